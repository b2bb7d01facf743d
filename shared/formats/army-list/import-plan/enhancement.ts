import { normalizeName, formatCount } from '../../../util/text-format'
import type { CrusadeUnit } from '../../../model/crusade'
import { getUnitPoints } from '../../../rules/crusade/units'
import type { ResolvedUnit } from './unit-importer'

/** A listed unit's points, divided between the unit and its Enhancement. */
export interface PointsSplit {
  points: number
  enhancement: CrusadeUnit['enhancement']
  /** The unit's points already covered `enhancement`, which an earlier list did not name. */
  wasIncluded?: true
  remark?: string
}

/** Where `fallbackPrice` is 0 and the list gives none, the Enhancement's cost stays in the unit's points. */
function splitListedPoints({ points, enhancement }: ResolvedUnit, fallbackPrice = 0): PointsSplit {
  if (!enhancement) return { points, enhancement }
  const price = Math.min(points, enhancement.points ?? fallbackPrice)
  return { points: points - price, enhancement: { name: enhancement.name, points: price } }
}

function formatUnearnedRemark(unit: ResolvedUnit, enhancementName: string): string {
  return `${enhancementName} is not taken: that needs ${unit.character ? 'Renowned Heroes' : 'a decree'}.`
}

const UNPRICED_REMARK = 'The list does not price it: take its cost off the points.'

/** A new unit brings its Enhancement only if `isGainFree`. */
export function splitAddedPoints(unit: ResolvedUnit, isGainFree: boolean): PointsSplit {
  const split = splitListedPoints(unit)
  if (isGainFree || !unit.enhancement) return split
  const remark = formatUnearnedRemark(unit, unit.enhancement.name)
  const isPriced = unit.enhancement.points !== null || unit.hasEditedPoints
  return { points: split.points, enhancement: null, remark: isPriced ? remark : `${remark} ${UNPRICED_REMARK}` }
}

/** A list never removes or replaces the Enhancement of `held`, and adds one only if `isGainFree` or it is paid for. */
export function splitUpdatedPoints(existingUnit: CrusadeUnit, unit: ResolvedUnit, isGainFree: boolean): PointsSplit {
  const { enhancement } = existingUnit
  const listed = unit.enhancement
  const hasSameTotal = unit.points === getUnitPoints(existingUnit)
  if (!listed) {
    // Some formats count an Enhancement's points without naming it.
    if (hasSameTotal) return { points: existingUnit.points, enhancement }
    if (!enhancement?.points) return { points: unit.points, enhancement }
    const remark = `The list does not name ${enhancement.name}, so its ${formatCount(enhancement.points, 'point')} are added.`
    return { points: unit.points, enhancement, remark }
  }
  if (enhancement && normalizeName(enhancement.name) === normalizeName(listed.name))
    return splitListedPoints({ ...unit, enhancement: { ...listed, name: enhancement.name } }, enhancement.points)
  if (!enhancement && isGainFree) return splitListedPoints(unit)
  if (!enhancement && hasSameTotal && !unit.hasEditedPoints && listed.points !== 0)
    return { ...splitListedPoints(unit), wasIncluded: true }

  const remark = enhancement
    ? `${listed.name} is not taken: it has ${enhancement.name}.`
    : formatUnearnedRemark(unit, listed.name)
  if (listed.points !== null || unit.hasEditedPoints)
    return { points: splitListedPoints(unit).points, enhancement, remark }
  return unit.models === existingUnit.models
    ? {
        points: existingUnit.points,
        enhancement,
        remark: `${remark} The list does not price it, so the unit’s points stay.`,
      }
    : {
        points: unit.points,
        enhancement,
        remark: `${remark} ${UNPRICED_REMARK}`,
      }
}
