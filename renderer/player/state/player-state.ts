import { createContext, use, useMemo } from 'react'
import { useShallow } from 'zustand/react/shallow'
import type { Submission } from '@shared/formats/submission/schema'
import { projectSubmissions } from '@shared/formats/submission/walkthrough'
import type { Campaign } from '@shared/model/campaign'
import type { PlayerId } from '@shared/model/schemas'
import { requireValue } from '@shared/util/errors'
import { getPublicView, type PlayerView } from '@shared/views/player/player-view'
import type { PublicView } from '@shared/views/public/types'
import { getOutbox, getOutboxStatus, type OutboxItem, type OutboxStatus } from './outbox'
import { useStorage } from './storage'
import { getStorageScope, useDevice } from './store'

export interface PlayerState {
  view: PublicView
  /** Empty on an exported page until a name is picked. Only the map and the news are shown then. */
  player: PlayerId
  /** The state with the waiting submissions applied, except for reports, answers and challenges, which can be replaced. */
  campaign: Campaign
  /** The same with the reports too, so that a battle's RP can be spent before the master has accepted it. */
  forceCampaign: Campaign
  outbox: (OutboxItem & { status: OutboxStatus })[]
  /** The submissions that are neither accepted nor returned. */
  pending: Submission[]
}

export const PlayerStateContext = createContext<PlayerState | null>(null)

export function usePlayerState(): PlayerState {
  return requireValue(use(PlayerStateContext), 'campaign')
}

export function useDerivedPlayerState(playerView: PlayerView): PlayerState {
  const scope = useDevice(getStorageScope)
  const player = useDevice((state) => state.player ?? '')
  const statuses = useDevice((state) => state.statuses)
  const items = useStorage(useShallow((state) => getOutbox(scope, state)))
  return useMemo(() => {
    const { rulesState } = playerView
    const outbox = items
      .filter(({ isSent, submission }) => !isSent || submission.turn >= rulesState.turn - 1)
      .map((item) => ({ ...item, status: getOutboxStatus(item, rulesState, statuses) }))
    const pending = outbox.flatMap(({ submission, status: { state } }) =>
      state === 'unsent' || state === 'waiting' ? [submission] : [],
    )
    const projected = pending.filter(
      ({ kind, turn }) => turn >= rulesState.turn && !['answer', 'challenge', 'photo'].includes(kind),
    )
    const withoutReports = projected.filter(({ kind }) => kind !== 'report')
    const campaign = projectSubmissions(rulesState, withoutReports)
    const hasReports = withoutReports.length < projected.length
    const forceCampaign = hasReports ? projectSubmissions(rulesState, projected) : campaign
    return { view: getPublicView(playerView), player, campaign, forceCampaign, outbox, pending }
  }, [playerView, player, items, statuses])
}
