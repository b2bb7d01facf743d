import { useEffect, useState } from 'react'
import type { BattleId } from '@shared/model/schemas'
import type { Battle } from '@shared/model/turn'
import { navigateTo } from '../../state/navigation'

let requestedBattleId: BattleId | null = null

/** Opens `battle` on its result tab instead of its brief. */
export function openResultEntry(battle: BattleId): void {
  requestedBattleId = battle
  navigateTo('battles', { kind: 'battle', id: battle })
}

/** True if the battle was opened for this game's result. An escalation is a new game, which opens on its brief. */
export function useIsEnteringResult({ id, status, games }: Battle): boolean {
  const [game] = useState(() => (requestedBattleId === id && status === 'planned' ? games.length : null))
  useEffect(() => {
    requestedBattleId = null
  }, [])
  return game === games.length
}

let requestedBriefId: BattleId | null = null

/** Opens `battle` on its brief, even if it is ready for a result. */
export function openBrief(battle: BattleId): void {
  requestedBriefId = battle
  navigateTo('battles', { kind: 'battle', id: battle })
}

export function useIsBriefRequested(battle: BattleId): boolean {
  const [isRequested] = useState(() => requestedBriefId === battle)
  useEffect(() => {
    requestedBriefId = null
  }, [])
  return isRequested
}
