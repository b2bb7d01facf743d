import type { UnitId } from '../../../model/schemas'
import { normalizeName } from '../../../util/text-format'
import { findUnitType, usesDamagedRule } from '../../../rules/crusade/unit-type'
import { containsKeyword } from '../keywords'
import type { ListedUnit } from '../army-list'
import type { KnownUnit, ResolvedUnit } from './unit-importer'

/** What the master has filled in or changed about one listed unit. */
export interface UnitChoice extends Partial<
  Pick<ResolvedUnit, 'name' | 'points' | 'models' | 'character' | 'epicHero' | 'keywords' | 'damaged' | 'backstoryId'>
> {
  leftOut?: boolean
  /** Which of the force's units it is. Null makes it a new one. */
  match?: UnitId | null
  /** Which of its `enhancementCandidates` is an Enhancement. Null for none. */
  enhancementName?: string | null
}

const RESOLVABLE_FIELDS = ['models', 'character', 'epicHero', 'unitType', 'damaged', 'enhancement'] as const
export type UnresolvedField = (typeof RESOLVABLE_FIELDS)[number]

/** Undefined while it is unknown whether one of `enhancementCandidates` is an Enhancement. */
function resolveEnhancement(
  listed: ListedUnit,
  existingUnit: KnownUnit | null,
  choice: UnitChoice,
): ListedUnit['enhancement'] | undefined {
  if (listed.enhancement || listed.enhancementCandidates.length === 0) return listed.enhancement
  const existingName = listed.enhancementCandidates.find(
    (name) => normalizeName(name) === normalizeName(existingUnit?.enhancementName ?? ''),
  )
  const name = existingName ?? choice.enhancementName
  if (name) return { name, points: null }
  return name === null || existingUnit?.points === listed.points ? null : undefined
}

/** The master's word comes first, then the list's, then what the force already knows. `open` is what none settles. */
export function resolveListedUnit(
  listed: ListedUnit,
  match: KnownUnit | null,
  choice: UnitChoice,
): { unit: ResolvedUnit; open: UnresolvedField[] } {
  const existingUnit = match?.placeholder ? null : match
  const ownName =
    existingUnit && normalizeName(existingUnit.name) !== normalizeName(existingUnit.datasheet) ? existingUnit.name : ''
  const knownModels = listed.modelsGuessed
    ? existingUnit?.points === listed.points
      ? existingUnit.models
      : null
    : listed.models
  const defaults = listed.datasheetDefaults
  const models = choice.models ?? knownModels ?? defaults?.models ?? null
  const character = choice.character ?? listed.character ?? match?.character ?? defaults?.character ?? null
  const epicHero =
    choice.epicHero ??
    listed.epicHero ??
    existingUnit?.epicHero ??
    defaults?.epicHero ??
    (character === false ? false : null)
  const damaged = choice.damaged ?? listed.damaged ?? existingUnit?.damaged ?? defaults?.damaged ?? null
  const enhancement = resolveEnhancement(listed, existingUnit, choice)
  const kept = existingUnit?.keywords ?? []
  const added = listed.keywords.filter((keyword) => !containsKeyword(kept, keyword))
  const unit: ResolvedUnit = {
    ...listed,
    name: choice.name ?? (listed.customName || ownName || listed.datasheet),
    points: choice.points ?? listed.points,
    hasEditedPoints: choice.points !== undefined,
    models: models ?? listed.models,
    character: character ?? false,
    epicHero: epicHero ?? false,
    damaged: damaged ?? false,
    enhancement: enhancement ?? null,
    backstoryId: existingUnit || epicHero ? null : (choice.backstoryId ?? null),
    // These two have boxes of their own.
    keywords: (choice.keywords ?? [...kept, ...added]).filter(
      (word) => !containsKeyword(['Character', 'Epic Hero'], word),
    ),
  }
  // An Epic Hero gains no Battle Traits and has no Enhancement.
  const isUnresolved: Record<UnresolvedField, boolean> = {
    models: models === null,
    character: character === null,
    epicHero: epicHero === null,
    unitType: !epicHero && !defaults && findUnitType(unit) === null,
    damaged: !epicHero && damaged === null && usesDamagedRule(unit),
    enhancement: !epicHero && enhancement === undefined && !existingUnit?.enhancementName,
  }
  return { unit, open: RESOLVABLE_FIELDS.filter((field) => isUnresolved[field]) }
}
