import { hasTypedKeyword, type HasKeywords } from './keywords'

/** The keywords that decide a unit's Battle Trait table, and whether it gains XP. */
export const UNIT_TYPES = ['Infantry', 'Mounted', 'Monster', 'Vehicle', 'Beast', 'Swarm', 'Fortification'] as const
export type UnitType = (typeof UNIT_TYPES)[number]

export function findUnitType(unit: HasKeywords): UnitType | null {
  return UNIT_TYPES.find((type) => hasTypedKeyword(unit, type)) ?? null
}

/** Only the Monster and Vehicle table reads the Damaged rule, for Failsafe Infrastructure. */
export function usesDamagedRule(unit: HasKeywords): boolean {
  return hasTypedKeyword(unit, 'Monster') || hasTypedKeyword(unit, 'Vehicle')
}

/** The keywords of `unit`, with `type` as the only type keyword. */
export function replaceUnitType(unit: HasKeywords, type: UnitType): string[] {
  return [type, ...unit.keywords.filter((keyword) => findUnitType({ keywords: [keyword] }) === null)]
}
