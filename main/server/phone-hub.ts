import type { DeviceSummary } from '@shared/ipc/phone-contract'
import {
  applyViewUpdate,
  type Lobby,
  type PhoneEvents,
  type PhoneSession,
  type ViewUpdate,
} from '@shared/ipc/phone-protocol'
import { LIMITS } from '@shared/model/limits'
import type { PlayerId } from '@shared/model/schemas'
import type { PlayerView } from '@shared/views/player/player-view'
import type { Device, DeviceRegistry } from './device-registry'
import type { SubmissionQueue } from './submission-queue'

/** A device may have several tabs, or streams that died without closing. */
const MAX_STREAMS_PER_DEVICE = 4

interface StreamEvent {
  event: keyof PhoneEvents
  data: string
}

/** One open event stream. */
export interface Subscriber {
  token: string | undefined
  /** Called when `takeNextEvent` may have an event. */
  notify(): void
  disconnect(): void
}

/** What a subscriber has been sent. */
interface Cursor {
  deviceId: string | undefined
  session?: string
  statuses?: string
  results?: string
  viewRevision?: number
}

interface PublishedView {
  view: PlayerView
  revision: number
  /** The `ViewUpdate` from the previous revision. */
  updateJson: string
}

function containsString(value: unknown, candidates: readonly string[]): boolean {
  if (typeof value === 'string') return candidates.includes(value)
  return (
    typeof value === 'object' && value !== null && Object.values(value).some((item) => containsString(item, candidates))
  )
}

/** Decides what each device may know, and what each stream has yet to be sent. */
export class PhoneHub {
  private lobby: Lobby = { campaignName: '', players: [] }
  private readonly views = new Map<PlayerId, PublishedView>()
  private readonly cursors = new Map<Subscriber, Cursor>()

  constructor(
    readonly devices: DeviceRegistry,
    readonly queue: SubmissionQueue,
    private readonly onDevicesChange: () => void,
  ) {}

  setLobby(lobby: Lobby, acceptedIds: Record<PlayerId, string[]>): void {
    this.lobby = lobby
    this.queue.setAcceptedIds(acceptedIds)
    this.notifyAll()
  }

  updateView(player: PlayerId, updateJson: string): void {
    const previous = this.views.get(player)
    const view = applyViewUpdate(previous?.view ?? null, JSON.parse(updateJson) as ViewUpdate)
    this.views.set(player, { view, revision: (previous?.revision ?? 0) + 1, updateJson })
    this.notifyPlayer(player)
  }

  hasPlayer(player: PlayerId): boolean {
    return this.lobby.players.some(({ id }) => id === player)
  }

  /** A device is unknown while its player is not in the campaign. */
  findDevice(token: string | undefined): Device | undefined {
    const device = this.devices.findByToken(token)
    return device && this.hasPlayer(device.player) ? device : undefined
  }

  getSession(device: Device | undefined): PhoneSession {
    return { ...this.lobby, device: device ? { player: device.player, state: device.state, code: device.code } : null }
  }

  isImageInView(player: PlayerId, imageHash: string): boolean {
    return containsString(this.views.get(player)?.view, [imageHash, `image:${imageHash}`])
  }

  getDeviceSummaries(): DeviceSummary[] {
    const devices = this.devices
      .getDevices()
      .filter(({ state, player }) => state !== 'revoked' && this.hasPlayer(player))
    const connectedIds = new Set(Array.from(this.cursors.values(), ({ deviceId }) => deviceId))
    return devices.map(({ id, player, state, code, model }) => ({
      id,
      player,
      state,
      code,
      model,
      isConnected: connectedIds.has(id),
      isContested: state === 'pending' && devices.some((other) => other.id !== id && other.player === player),
    }))
  }

  /** False at the limit on streams, where a confirmed device displaces its own oldest stream or an unconfirmed one. */
  addSubscriber(subscriber: Subscriber): boolean {
    const device = this.devices.findByToken(subscriber.token)
    const others = [...this.cursors.keys()]
    const siblings = device ? others.filter(({ token }) => token === subscriber.token) : []
    if (siblings.length >= MAX_STREAMS_PER_DEVICE || others.length >= LIMITS.connectedPhones) {
      const isConfirmed = ({ token }: Subscriber): boolean => this.findDevice(token)?.state === 'confirmed'
      const displaced =
        siblings[0] ?? (isConfirmed(subscriber) ? others.find((other) => !isConfirmed(other)) : undefined)
      if (!displaced) return false
      this.cursors.delete(displaced)
      displaced.disconnect()
    }
    this.cursors.set(subscriber, { deviceId: device?.id })
    this.onDevicesChange()
    return true
  }

  removeSubscriber(subscriber: Subscriber): void {
    if (this.cursors.delete(subscriber)) this.onDevicesChange()
  }

  /** Access is checked for each event, so nothing is sent after a revocation. A slow stream skips revisions. */
  takeNextEvent(subscriber: Subscriber): StreamEvent | null {
    const cursor = this.cursors.get(subscriber)
    if (!cursor) return null
    const device = this.findDevice(subscriber.token)
    const session = JSON.stringify(this.getSession(device))
    if (session !== cursor.session) {
      const retained = device?.state === 'confirmed' ? cursor : { deviceId: cursor.deviceId }
      this.cursors.set(subscriber, { ...retained, session })
      return { event: 'session', data: session }
    }
    if (device?.state !== 'confirmed') return null
    const published = this.views.get(device.player)
    if (published && published.revision !== cursor.viewRevision) {
      const isConsecutive = cursor.viewRevision === published.revision - 1
      cursor.viewRevision = published.revision
      const completeUpdate: ViewUpdate = [{ path: [], value: published.view }]
      return { event: 'view', data: isConsecutive ? published.updateJson : JSON.stringify(completeUpdate) }
    }
    const takeChange = (event: 'statuses' | 'results', value: unknown): StreamEvent | null => {
      const data = JSON.stringify(value)
      if (data === cursor[event]) return null
      cursor[event] = data
      return { event, data }
    }
    return (
      takeChange('statuses', this.queue.getStatuses(device.player)) ??
      takeChange('results', this.queue.getOtherResults(device.player))
    )
  }

  notifyPlayer(player: PlayerId): void {
    const deviceIds = this.devices.getDevices().flatMap((device) => (device.player === player ? device.id : []))
    for (const [subscriber, { deviceId = '' }] of this.cursors) if (deviceIds.includes(deviceId)) subscriber.notify()
  }

  notifyAll(): void {
    for (const subscriber of this.cursors.keys()) subscriber.notify()
    this.onDevicesChange()
  }
}
