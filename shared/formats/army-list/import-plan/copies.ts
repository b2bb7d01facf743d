import type { ArmyList, ListedUnit } from '../army-list'
import type { ExistingUnit } from './match-units'

/** The relative change in a unit's points that a points update or new wargear can explain. */
const POINTS_TOLERANCE = 0.3

/** Whether `listed`, such as `2x Rhino`, costs about its count times `existingUnit`, and so may be that many units. */
export function mayBeCopies(listed: ListedUnit, existingUnit: ExistingUnit): boolean {
  const { countMayBeCopies, models, points } = listed
  if (!countMayBeCopies || models === existingUnit.models) return false
  const isNear = (value: number): boolean =>
    Math.abs(value - existingUnit.points) <= POINTS_TOLERANCE * existingUnit.points
  return isNear(points / models) || (existingUnit.models === 1 && isNear(points))
}

/** One unit for each of `listed`'s count. They cost `unitPoints` each, or else share its points. */
export function createCopies(listed: ListedUnit, unitPoints?: number): ListedUnit[] {
  const { models: copyCount, points } = listed
  return Array.from({ length: copyCount }, (_, index) => ({
    ...listed,
    points: unitPoints ?? Math.floor((points + index) / copyCount),
    countMayBeCopies: undefined,
    ...(index > 0 && { customName: '', warlord: false, enhancement: null, progress: null }),
  }))
}

/** `list` with its unit at `index` replaced by copies of `existingUnit`. A price nearer to one copy's is the price of each. */
export function splitIntoCopies(list: ArmyList, index: number, existingUnit: ExistingUnit): ArmyList {
  const listed = list.units[index] as ListedUnit
  const getDistance = (points: number): number => Math.abs(points - existingUnit.points)
  const isUnitPrice = getDistance(listed.points) < getDistance(listed.points / listed.models)
  const copies = createCopies(listed, isUnitPrice ? listed.points : undefined)
  const units = copies.map((copy) => ({ ...copy, models: existingUnit.models, modelsGuessed: false }))
  return { ...list, units: list.units.toSpliced(index, 1, ...units) }
}
