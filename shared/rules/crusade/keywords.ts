import type { Settings } from '../../model/settings'
import { normalizeName } from '../../util/text-format'

/** The keywords that affect a rule. */
// prettier-ignore
const RULE_KEYWORDS = [
  'Character', 'Epic Hero', 'Infantry', 'Mounted', 'Monster', 'Vehicle', 'Titanic', 'Swarm', 'Fortification',
  'Imperium', 'Unaligned Forces', 'Officio Assassinorum',
] as const
export type Keyword = (typeof RULE_KEYWORDS)[number]

/** `RULE_KEYWORDS` without those that only a disabled optional rule reads. */
export function getUsedRuleKeywords({ usesKhan, usesUniqueEpicHeroes }: Settings): Keyword[] {
  const usage: Partial<Record<Keyword, boolean>> = {
    Imperium: usesKhan,
    'Unaligned Forces': usesKhan,
    'Officio Assassinorum': usesUniqueEpicHeroes,
  }
  return RULE_KEYWORDS.filter((keyword) => usage[keyword] ?? true)
}

export interface HasKeywords {
  keywords: readonly string[]
}

const toSingularKey = (keyword: string): string => normalizeName(keyword).replace(/(?<=hero)es$|s$/, '')
const CANONICAL_KEYWORDS = new Map<string, string>(RULE_KEYWORDS.map((keyword) => [toSingularKey(keyword), keyword]))

/** Removes duplicates, and converts rule keywords to their canonical spelling. */
export function normalizeKeywords(keywords: readonly string[]): string[] {
  const canonical = keywords.map((keyword) => CANONICAL_KEYWORDS.get(toSingularKey(keyword)) ?? keyword)
  return [...new Map(canonical.map((keyword) => [normalizeName(keyword), keyword])).values()]
}

export function splitKeywords(text: string): string[] {
  return normalizeKeywords(
    text
      .split(/[,;]/)
      .map((keyword) => keyword.trim())
      .filter(Boolean),
  )
}

export function hasKeyword(unit: HasKeywords, ...anyOf: Keyword[]): boolean {
  return anyOf.some((keyword) => unit.keywords.includes(keyword))
}

/** For a keyword that the master typed. */
export function hasTypedKeyword(unit: HasKeywords, keyword: string): boolean {
  return unit.keywords.some((own) => toSingularKey(own) === toSingularKey(keyword))
}

export function isCharacter(unit: HasKeywords): boolean {
  return hasKeyword(unit, 'Character', 'Epic Hero')
}

/** A unit for which this is false gains neither XP nor honours. */
export function canGainXp(unit: HasKeywords): boolean {
  return !hasKeyword(unit, 'Epic Hero', 'Fortification', 'Swarm')
}
