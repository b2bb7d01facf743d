import type { Campaign } from '../../model/campaign'
import type { Battle } from '../../model/turn'
import { getTurnBattles } from './battles'

/**
 * The stored `tableNumber` of `battle`, or else the lowest unassigned number, in order of declaration. An extra game has
 * no automatic number. Closed battles keep theirs, so that a result or a forfeit renumbers no other battle.
 */
export function getTableNumber(campaign: Campaign, battle: Battle): number | null {
  if (battle.tableNumber !== null || battle.kind === 'extra') return battle.tableNumber
  const battles = getTurnBattles(campaign, Math.min(battle.turn, campaign.turn))
  const assignedNumbers = new Set(battles.map(({ tableNumber }) => tableNumber))
  let candidate = 0
  for (const { id, kind, tableNumber } of battles) {
    if (tableNumber !== null || kind === 'extra') continue
    do candidate++
    while (assignedNumbers.has(candidate))
    if (id === battle.id) return candidate
  }
  return null
}
