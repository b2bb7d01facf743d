import type { Campaign } from '../../model/campaign'
import { isCharacter } from './keywords'
import type { CrusadeUnit } from '../../model/crusade'
import { RANK_NAMES } from '../../model/settings/crusade'

export function getRankName(rank: number): string {
  return RANK_NAMES[rank] ?? 'Legendary'
}

/** The XP at which each rank starts. */
export function getRankThresholds({ settings }: Campaign): number[] {
  return [0, settings.bloodedXp, settings.hardenedXp, settings.heroicXp, settings.legendaryXp]
}

export function getRankForXp(campaign: Campaign, xp: number): number {
  const unreached = getRankThresholds(campaign).findIndex((threshold) => xp < threshold)
  return unreached === -1 ? RANK_NAMES.length - 1 : unreached - 1
}

export function getUnitRank(campaign: Campaign, unit: CrusadeUnit): number {
  return Math.max(unit.rank, getRankForXp(campaign, unit.xp))
}

export function isXpUncapped(unit: CrusadeUnit): boolean {
  return isCharacter(unit) || unit.legendaryVeterans
}

export function getXpCap(campaign: Campaign, unit: CrusadeUnit): number {
  return isXpUncapped(unit) ? Infinity : campaign.settings.xpCap
}

export function getMinRankError(campaign: Campaign, unit: CrusadeUnit, rank: number): string | null {
  return getUnitRank(campaign, unit) >= rank ? null : `${unit.name} is not yet ${getRankName(rank)}.`
}
