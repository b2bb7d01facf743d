import type { Campaign } from '../../model/campaign'
import { unitResultSchema, type CrusadeUnit, type UnitResult } from '../../model/crusade'
import type { Outcome } from '../../model/turn'
import { canGainXp } from './keywords'
import { getRankForXp, getRankName, getUnitRank } from './ranks'
import { getBattleXp } from './xp-awards'
import type { ChosenAgenda } from '../../model/agendas'

export interface XpPreview {
  gain: number
  /** Less than `gain` when a failed armour save would cost XP. */
  gainIfDestroyed: number
  /** Null unless `gain` promotes the unit. */
  newRankName: string | null
}

/** The XP that `input` would award. Null if `input` is invalid or `unit` cannot gain XP. */
export function previewBattleXp(
  campaign: Campaign,
  unit: CrusadeUnit,
  { kills, agenda, tallies, destroyed, reserve }: Partial<UnitResult>,
  ending: Outcome['ending'],
  isMarked: boolean,
  agendas: readonly ChosenAgenda[] = [],
): XpPreview | null {
  const unitResult = unitResultSchema.safeParse({ unit: unit.id, kills, agenda, tallies, destroyed, reserve }).data
  if (!unitResult || !canGainXp(unit)) return null
  const gain = getBattleXp(campaign, unit, unitResult, ending, isMarked, agendas)
  const rank = getRankForXp(campaign, unit.xp + gain)
  return {
    gain,
    gainIfDestroyed: getBattleXp(campaign, unit, { ...unitResult, destroyed: true }, ending, isMarked, agendas),
    newRankName: rank > getUnitRank(campaign, unit) ? getRankName(rank) : null,
  }
}
