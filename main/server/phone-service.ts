import { parseSubmission, type Submission } from '@shared/formats/submission/schema'
import type { IpcPayload } from '@shared/ipc/contract'
import type { PhoneServerStatus } from '@shared/ipc/phone-contract'
import { randomUUID } from 'node:crypto'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { getShortHash } from '../files/campaign-id'
import { DeviceRegistry } from './device-registry'
import { startListener, type Listener } from './listener'
import { createLocalSubnetList, getLanAddresses } from './network'
import { preparePage } from './page'
import { PhoneHub } from './phone-hub'
import { SubmissionQueue } from './submission-queue'

const ALL_INTERFACES = '0.0.0.0'
const NETWORK_POLL_INTERVAL_MS = 3000
/** Joins and connections in this time cause one status message. */
const STATUS_DELAY_MS = 50
/** Below every system's ephemeral ports, and with none that browsers block. */
const PORT_RANGE = { first: 20_000, count: 10_000 }

interface ServiceOptions {
  campaignId: string
  directory: string
  /** The IPv4 address to listen on, or undefined for all. */
  host: string | undefined
  /** Resolves with the player app. */
  loadHtml(): Promise<string>
  readImage(hash: string): Uint8Array<ArrayBuffer> | null
  onSubmission(submission: Submission): void
  onStatusChange(status: PhoneServerStatus | null): void
  onError(error: unknown): void
}

interface RunningServer {
  serverId: string
  hub: PhoneHub
  listener: Listener
  hasPortChanged: boolean
  pollTimer: NodeJS.Timeout
}

/** One campaign's submission queue, devices and server. */
export class PhoneService {
  private server: RunningServer | null = null
  private interfaces = networkInterfaces()
  private statusTimer: NodeJS.Timeout | undefined
  private lastStatusJson = 'null'
  private readonly enqueueTransition = pLimit(1)

  private constructor(
    private readonly options: ServiceOptions,
    readonly queue: SubmissionQueue,
    private readonly devices: DeviceRegistry,
  ) {}

  /** Opens no port. */
  static async load(options: ServiceOptions): Promise<PhoneService> {
    const queue = await SubmissionQueue.load(join(options.directory, 'queue'), options.onError)
    return new PhoneService(
      options,
      queue,
      await DeviceRegistry.load(join(options.directory, 'devices.json'), options.onError),
    )
  }

  startServer({ lobby, acceptedIds }: Omit<IpcPayload<'startPhoneServer'>, 'campaignId'>): Promise<void> {
    return this.enqueueTransition(async () => {
      if (this.server) return
      const { devices, options } = this
      const campaignHash = getShortHash(options.campaignId)
      const hub = new PhoneHub(
        devices,
        this.queue,
        () => (this.statusTimer ??= setTimeout(() => this.reportStatus(), STATUS_DELAY_MS)),
      )
      hub.setLobby(lobby, acceptedIds)
      const listener = await startListener({
        ...options,
        hub,
        page: await preparePage(await options.loadHtml()),
        cookieName: `device-${campaignHash}`,
        host: options.host ?? ALL_INTERFACES,
        // A phone's storage is per origin, so each campaign keeps a port of its own.
        preferredPort: devices.port ?? PORT_RANGE.first + (parseInt(campaignHash, 16) % PORT_RANGE.count),
        isAllowedPeer: (address) => createLocalSubnetList(this.interfaces).check(address),
      })
      const pollNetwork = (): void => {
        this.interfaces = networkInterfaces()
        this.reportStatus()
      }
      const hasPortChanged = devices.port !== null && devices.port !== listener.port
      const pollTimer = setInterval(pollNetwork, NETWORK_POLL_INTERVAL_MS)
      this.server = { serverId: randomUUID(), hub, listener, hasPortChanged, pollTimer }
      pollNetwork()
      devices.port = listener.port
      await devices.saveFile()
    })
  }

  /** Resolves once the port is closed and every write has finished. */
  stopServer(): Promise<void> {
    return this.enqueueTransition(async () => {
      this.server?.listener.close()
      clearInterval(this.server?.pollTimer)
      this.server = null
      this.reportStatus()
      await Promise.all([this.queue.waitUntilIdle(), this.devices.waitUntilIdle()])
    })
  }

  /** Undefined unless `serverId` is the running server's. */
  findHub(serverId: string): PhoneHub | undefined {
    return this.server?.serverId === serverId ? this.server.hub : undefined
  }

  confirmDevices(ids: readonly string[]): Promise<void> {
    return this.notifyAfter(this.devices.confirmDevices(ids))
  }

  revokeDevice(id: string): Promise<void> {
    return this.notifyAfter(this.devices.revokeDevice(id))
  }

  queuePastedSubmissions(values: readonly unknown[]): Promise<void> {
    return this.notifyAfter(this.queue.addPasted(values.map(parseSubmission)))
  }

  returnSubmissions(ids: readonly string[], note: string): Promise<void> {
    return this.notifyAfter(this.queue.markReturned(ids, note))
  }

  private notifyAfter(write: Promise<void>): Promise<void> {
    return write.finally(() => this.server?.hub.notifyAll())
  }

  private getStatus(): PhoneServerStatus | null {
    if (!this.server) return null
    const { serverId, hub, listener, hasPortChanged } = this.server
    const addresses = this.options.host === undefined ? getLanAddresses(this.interfaces) : [this.options.host]
    const urls = addresses.map((address) => `http://${address}:${listener.port}`)
    return { serverId, urls, port: listener.port, hasPortChanged, devices: hub.getDeviceSummaries() }
  }

  private reportStatus(): void {
    clearTimeout(this.statusTimer)
    this.statusTimer = undefined
    const status = this.getStatus()
    const statusJson = JSON.stringify(status)
    if (statusJson === this.lastStatusJson) return
    this.lastStatusJson = statusJson
    this.options.onStatusChange(status)
  }
}
