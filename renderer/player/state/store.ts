import { create } from 'zustand'
import type { ReportedResult } from '@shared/formats/submission/battle-report'
import type { PhoneSession, SubmissionStatus } from '@shared/ipc/phone-protocol'
import type { PlayerId } from '@shared/model/schemas'
import type { PlayerView } from '@shared/views/player/player-view'
import type { PublicView } from '@shared/views/public/types'
import { writeEntry } from './storage'

interface DeviceState {
  transport: 'live' | 'exported'
  connection: 'connecting' | 'connected' | 'offline'
  session: PhoneSession | null
  view: PlayerView | null
  /** The turn that an exported page reports, if it is not the current one. */
  report: PublicView | null
  player: PlayerId | null
  statuses: Record<string, SubmissionStatus>
  results: ReportedResult[]
}

export const useDevice = create<DeviceState>(() => ({
  transport: 'live',
  connection: 'connecting',
  session: null,
  view: null,
  report: null,
  player: null,
  statuses: {},
  results: [],
}))

export function useIsLive(): boolean {
  return useDevice(({ transport }) => transport === 'live')
}

/** The prefix of the storage keys of this campaign and player. */
export function getStorageScope({ view, player }: DeviceState = useDevice.getState()): string {
  return `${view?.campaignKey}/${player}`
}

export function getPlayerStorageKey({ campaignKey }: PlayerView): string {
  return `${campaignKey}/player`
}

/** For an exported page, where the name proves nothing. */
export function selectPlayer(player: PlayerId | null): void {
  const { view } = useDevice.getState()
  if (view) writeEntry(getPlayerStorageKey(view), player)
  useDevice.setState({ player })
}
