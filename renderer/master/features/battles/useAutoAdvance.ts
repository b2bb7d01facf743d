import { useEffect, useState } from 'react'
import type { Campaign } from '@shared/model/campaign'
import type { BattleId } from '@shared/model/schemas'
import { getBattlesToSettle, isBattleOpen, getOpenBattles } from '@shared/rules/battles/battles'
import type { Battle } from '@shared/model/turn'
import { subscribeToChanges } from '../../state/store'
import { openResultEntry } from './result-entry-state'
import type { HistoryEntry } from '@shared/game/reducer'

/** An automatic navigation: the finished battle, the entry that finished it, and the destination. */
export interface BattleTransition {
  from: BattleId
  to: BattleId
  entry: HistoryEntry
}

function findFinishedBattle(earlier: Campaign, later: Campaign): Battle | undefined {
  return getOpenBattles(earlier).find(({ id }) => later.battles[id] && !isBattleOpen(later.battles[id]))
}

/** Selects the next battle when the displayed one finishes, and returns to a battle that an undo reopens. */
export function useBattleAutoAdvance(displayedBattleId: BattleId | undefined): BattleTransition | null {
  const [transition, setTransition] = useState<BattleTransition | null>(null)
  if (transition && displayedBattleId !== transition.from && displayedBattleId !== transition.to) setTransition(null)
  useEffect(
    () =>
      subscribeToChanges(({ kind }, before, after) => {
        if (kind === 'undo') {
          const reopened = findFinishedBattle(after.campaign, before.campaign)
          if (!reopened) return
          setTransition(null)
          if (reopened.id !== displayedBattleId) openResultEntry(reopened.id)
        } else if (kind === 'entry' || kind === 'redo') {
          const finished = findFinishedBattle(before.campaign, after.campaign)
          const [next, entry] = [getBattlesToSettle(after.campaign)[0], after.entries.at(-1)]
          // Keep the summary while this battle is prepared, to avoid a layout shift.
          if (after.campaign.battles[displayedBattleId ?? '']?.status !== 'planned') setTransition(null)
          if (!finished || finished.id !== displayedBattleId || !next || !entry) return
          openResultEntry(next.id)
          setTransition({ from: finished.id, to: next.id, entry })
        } else setTransition(null)
      }),
    [displayedBattleId],
  )
  return transition?.to === displayedBattleId ? transition : null
}
