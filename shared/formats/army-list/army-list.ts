import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import { sum } from '../../util/collections'

export interface ListedHonour {
  name: string
  kind: 'trait' | 'weapon' | 'relic'
  crusadePoints: number | null
}

/** What a Crusade list records of a unit's past. */
export interface ListedProgress {
  xp: number
  kills: number
  honours: ListedHonour[]
  scars: string[]
  legendaryVeterans: boolean
}

/** A unit as a list gives it. Null is what the format cannot say. */
export interface ListedUnit {
  datasheet: string
  /** The player's own name for it, or empty. */
  customName: string
  /** With wargear and any Enhancement. */
  points: number
  models: number
  modelsGuessed: boolean
  /** Set where `models` is a hand-typed count, as in `2x Rhino`, which can also be a number of units. */
  countMayBeCopies?: true
  character: boolean | null
  epicHero: boolean | null
  warlord: boolean
  keywords: string[]
  /** Whether the datasheet has a Damaged rule. Only BattleScribe and New Recruit files state it. */
  damaged: boolean | null
  /** `name` has no "(Upgrade)" suffix. `points` is included in the unit's `points`, and null where the format omits it. */
  enhancement: { name: string; points: number | null } | null
  /** Whether `enhancement` is an Upgrade, which a unit that is not a Character can have. */
  enhancementIsUpgrade: boolean
  /**
   * Wargear names of which one may be an Enhancement, in formats that do not label it (New Recruit's native text).
   * When this is not empty, a null `enhancement` means unknown, and `points` may include its cost.
   */
  enhancementCandidates: string[]
  progress: ListedProgress | null
  /** From a catalogue. They apply where neither the list nor the force has a value. */
  datasheetDefaults?: { models: number; character: boolean; epicHero: boolean; damaged: boolean }
}

/** A line or table row with points that was not imported as a unit. The preview must show it. */
export interface UnparsedLine {
  /** 1-based. */
  lineNumber: number
  text: string
  points: number | null
}

export interface ArmyList {
  format: string
  name: string
  /** The total that the list gives for itself, which can be wrong. */
  statedPoints: number | null
  statedUnits: number | null
  supplyLimit: number | null
  /** Whether `keywords` is each unit's whole set, and not only what its heading implies. */
  hasKeywords: boolean
  /** The game that the list is for, by name, when that is not Warhammer 40,000. The preview must show it. */
  otherGame: string | null
  units: ListedUnit[]
  unparsedLines: UnparsedLine[]
}

export function pointsOf(units: readonly { points: number }[]): number {
  return sum(units.map((unit) => unit.points))
}

export function checkUnitCount(count: number): void {
  if (count > LIMITS.unitsPerForce)
    throwValidationError(`That list has more than ${LIMITS.unitsPerForce} units, the most that a force can hold.`)
}

/** An early bound before parsing. `count` includes settings and titles, which never outnumber the unit limit. */
export function checkEntryCount(count: number): void {
  checkUnitCount(count / 2)
}

const RANK = /\s?\((battle[- ]ready|blooded|battle[- ]hardened|heroic|legendary)\)$/i

/** New Recruit appends a Crusade rank to the datasheet's name. */
export function removeRank(name: string): string {
  return name.replace(RANK, '')
}
