import type { UnitId } from '../../../model/schemas'
import { normalizeName } from '../../../util/text-format'
import { getDatasheetKey } from '../../../rules/crusade/datasheet-name'
import type { ListedUnit } from '../army-list'
import { alignInOrder } from './align'

/** What matching needs of a unit that the force already has. */
export interface ExistingUnit {
  id: UnitId
  name: string
  datasheet: string
  points: number
  models: number
}

export interface UnitMatch {
  /** Null for a new unit. */
  unitId: UnitId | null
  /**
   * What the master must confirm. For `guess`, that the listed unit is `unitId`. For `rename`, whether it is that unit
   * under a new custom name; until then it is a new unit, so that it cannot inherit another's record.
   */
  question: { kind: 'guess' | 'rename'; unitId: UnitId } | null
}

interface Candidate {
  /** In the list, or among the force's units. */
  index: number
  datasheetKey: string
  nameKey: string
  /** Empty unless the name is more than the datasheet's, with or without a number. */
  customNameKey: string
  points: number
  /** Null where the list does not state it. */
  models: number | null
}

interface Pair {
  listed: Candidate
  existing: Candidate
  isGuess: boolean
}

/** The other half of `Datasheet (Name)` or `Name (Datasheet)`, if one half has `datasheetKey`. */
export function findBracketedName(text: string, datasheetKey: string): string | null {
  const [, outer, inner] = /^([^(]+) \(([^()]+)\)$/.exec(text) ?? []
  if (outer === undefined || inner === undefined) return null
  return getDatasheetKey(outer) === datasheetKey ? inner : getDatasheetKey(inner) === datasheetKey ? outer : null
}

function createCandidate(
  index: number,
  name: string,
  datasheet: string,
  points: number,
  models: number | null,
): Candidate {
  const datasheetKey = getDatasheetKey(datasheet || name)
  const nameKey = normalizeName(name)
  const isDefaultName = getDatasheetKey(name.replace(/ \d+$/, '')) === datasheetKey
  return { index, datasheetKey, nameKey, customNameKey: isDefaultName ? '' : nameKey, points, models }
}

const hasSameModels = (a: Candidate, b: Candidate): boolean =>
  a.models === null || b.models === null || a.models === b.models
const hasSameSize = (a: Candidate, b: Candidate): boolean => a.points === b.points && hasSameModels(a, b)

/** A list that omits a unit's custom name does not change it. */
const isUnchanged = (listed: Candidate, existing: Candidate): boolean =>
  listed.customNameKey === '' && hasSameSize(listed, existing)

/** The model count outweighs the points, and a name only breaks ties. */
function getPairCost(listed: Candidate, existing: Candidate): number {
  const nameCost = listed.customNameKey === existing.customNameKey ? 0 : 1
  return (hasSameModels(listed, existing) ? 0 : 1e7) + 2 * Math.abs(listed.points - existing.points) + nameCost
}

/** Pairs each listed unit with the first unpaired held unit that `isMatch` accepts. */
function pairFirstMatches(
  listedUnits: Iterable<Candidate>,
  existingUnits: Iterable<Candidate>,
  isMatch: (listed: Candidate, existing: Candidate) => boolean,
): [Candidate, Candidate][] {
  const unpaired = new Set(existingUnits)
  return [...listedUnits].flatMap((listed) => {
    const existing = [...unpaired].find((candidate) => isMatch(listed, candidate))
    return existing && unpaired.delete(existing) ? [[listed, existing]] : []
  })
}

/** Pairs units of one datasheet in their order, unless the list has the very same units in another order. */
function pairSameDatasheetUnits(listedGroup: readonly Candidate[], existingGroup: readonly Candidate[]): Pair[] {
  const unchanged = pairFirstMatches(listedGroup, existingGroup, isUnchanged)
  const isPermutation = unchanged.length === listedGroup.length && unchanged.length === existingGroup.length
  const pairs = isPermutation ? unchanged : alignInOrder(listedGroup, existingGroup, getPairCost)
  const pairedExisting = new Set(pairs.map(([, existing]) => existing))
  const unpairedExisting = existingGroup.filter((existing) => !pairedExisting.has(existing))
  return pairs.map(([listed, existing]) => {
    const hasAlternative =
      unpairedExisting.length > 0 ||
      listedGroup.some((other) => !hasSameSize(other, listed) || other.customNameKey !== listed.customNameKey)
    const isConfirmedByOrder =
      isUnchanged(listed, existing) &&
      listedGroup.indexOf(listed) === existingGroup.indexOf(existing) &&
      !unpairedExisting.some((other) => isUnchanged(listed, other))
    return { listed, existing, isGuess: hasAlternative && !isConfirmedByOrder }
  })
}

/** One match for each of `listedUnits`. `chosenIds` holds the master's own matches, by list index. */
export function matchUnits(
  listedUnits: readonly ListedUnit[],
  existingUnits: readonly ExistingUnit[],
  chosenIds: readonly (UnitId | null | undefined)[],
): UnitMatch[] {
  const matches = listedUnits.map((): UnitMatch => ({ unitId: null, question: null }))
  const unmatchedListed = new Set(
    listedUnits.map(({ customName, datasheet, points, models, modelsGuessed }, index) =>
      createCandidate(index, customName, datasheet, points, modelsGuessed ? null : models),
    ),
  )
  const unmatchedExisting = new Set(
    existingUnits.map(({ name, datasheet, points, models }, index) =>
      createCandidate(index, name, datasheet, points, models),
    ),
  )
  const getUnitId = (existing: Candidate): UnitId => (existingUnits[existing.index] as ExistingUnit).id
  function recordMatch(listed: Candidate, existing: Candidate, kind: 'guess' | 'rename' | null): void {
    const unitId = getUnitId(existing)
    matches[listed.index] = { unitId: kind === 'rename' ? null : unitId, question: kind && { kind, unitId } }
    unmatchedListed.delete(listed)
    unmatchedExisting.delete(existing)
  }

  for (const listed of unmatchedListed) if (chosenIds[listed.index] === null) unmatchedListed.delete(listed)
  const certainTests: ((listed: Candidate, existing: Candidate) => boolean)[] = [
    (listed, existing) => chosenIds[listed.index] === getUnitId(existing),
    (listed, existing) =>
      listed.customNameKey !== '' &&
      listed.nameKey === existing.nameKey &&
      listed.datasheetKey === existing.datasheetKey,
    // A roster that names one twin "X 2" means the unit that the app numbered so.
    (listed, existing) =>
      /\d$/.test(listed.nameKey) &&
      listed.nameKey === existing.nameKey &&
      listed.datasheetKey === existing.datasheetKey,
    // The unit was typed in under its custom name, with no datasheet.
    (listed, existing) =>
      listed.customNameKey !== '' && getDatasheetKey(listed.customNameKey) === existing.datasheetKey,
  ]
  for (const isMatch of certainTests)
    for (const [listed, existing] of pairFirstMatches(unmatchedListed, unmatchedExisting, isMatch))
      recordMatch(listed, existing, null)

  const hasSameCustomName = (listed: Candidate, existing: Candidate): boolean =>
    listed.customNameKey !== '' && listed.customNameKey === existing.customNameKey
  for (const [listed, existing] of pairFirstMatches(unmatchedListed, unmatchedExisting, hasSameCustomName))
    recordMatch(listed, existing, 'guess')

  const existingByDatasheet = Map.groupBy(unmatchedExisting, ({ datasheetKey }) => datasheetKey)
  for (const [datasheetKey, listedGroup] of Map.groupBy(unmatchedListed, (listed) => listed.datasheetKey))
    for (const { listed, existing, isGuess } of pairSameDatasheetUnits(
      listedGroup,
      existingByDatasheet.get(datasheetKey) ?? [],
    )) {
      const isRenamed = listed.customNameKey !== '' && existing.customNameKey !== ''
      recordMatch(listed, existing, isRenamed ? 'rename' : isGuess ? 'guess' : null)
    }

  const hasBracketedName = (listed: Candidate, existing: Candidate): boolean =>
    findBracketedName((listedUnits[listed.index] as ListedUnit).datasheet, existing.datasheetKey) !== null
  for (const [listed, existing] of pairFirstMatches(unmatchedListed, unmatchedExisting, hasBracketedName))
    recordMatch(listed, existing, 'rename')
  return matches
}
