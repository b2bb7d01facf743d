import type { CommandOf } from '../../game/commands'
import type { Campaign } from '../../model/campaign'
import type { CrusadeForce, CrusadeUnit } from '../../model/crusade'
import { getActivePlayers, getPlayer } from '../../model/players'
import type { ForceId } from '../../model/schemas'
import { getDatasheetKey } from '../../rules/crusade/datasheet-name'
import { getForce, getForceUnits, getUnitPoints } from '../../rules/crusade/units'
import type { CatalogueSet } from './catalogue'
import {
  countCopies,
  findCatalogueUnit,
  findFactionCatalogue,
  getDatasheetName,
  getSizePoints,
  type FactionCatalogue,
} from './lookup'
import { listOptions } from './options'

/** Both prices include any Enhancement. */
export interface PriceChange {
  forceId: ForceId
  unit: CrusadeUnit
  oldPoints: number
  newPoints: number
  command: CommandOf<'editCrusadeUnit'>
}

/** The faction of a force, by its player's codex or its units. `listedDatasheets` are those of a list being imported. */
export function findForceCatalogue(
  set: CatalogueSet,
  campaign: Campaign,
  forceId: ForceId,
  listedDatasheets?: readonly string[],
): FactionCatalogue | null {
  const datasheets = listedDatasheets ?? getForceUnits(getForce(campaign, forceId)).map(getDatasheetName)
  return findFactionCatalogue(set, getPlayer(campaign, forceId).codex, datasheets)
}

function findPriceChange(
  catalogue: FactionCatalogue,
  force: CrusadeForce,
  unit: CrusadeUnit,
  earlierUnits: CrusadeUnit[],
): PriceChange | null {
  const datasheet = findCatalogueUnit(catalogue, getDatasheetName(unit))
  const size = datasheet?.sizes.find(({ models }) => models === unit.models)
  if (!datasheet || !size) return null
  let { enhancement } = unit
  if (enhancement) {
    const key = getDatasheetKey(enhancement.name)
    const option = listOptions(catalogue, unit, 'enhancement').find(({ name }) => getDatasheetKey(name) === key)
    // An unpriced Enhancement's cost is in the unit's points, and cannot be told apart from a change.
    if (!option && enhancement.points === 0) return null
    if (option) enhancement = { ...enhancement, points: option.points }
  }
  const points = getSizePoints(size, countCopies(earlierUnits, datasheet))
  const [oldPoints, newPoints] = [getUnitPoints(unit), getUnitPoints({ ...unit, points, enhancement })]
  if (oldPoints === newPoints) return null
  const command = { type: 'editCrusadeUnit', unit: unit.id, details: { points }, enhancement } as const
  return { forceId: force.id, unit, oldPoints, newPoints, command }
}

/** The units whose points differ from those in `set`, by force. */
export function findPriceChanges(set: CatalogueSet, campaign: Campaign): PriceChange[] {
  return getActivePlayers(campaign).flatMap(({ id }) => {
    const force = getForce(campaign, id)
    const units = getForceUnits(force)
    const catalogue = findForceCatalogue(set, campaign, id)
    if (!catalogue) return []
    return units.flatMap((unit, index) => findPriceChange(catalogue, force, unit, units.slice(0, index)) ?? [])
  })
}

/** Reductions come first, so that only a force that ends above its Supply Limit is refused. */
export function createRepriceCommands(changes: readonly PriceChange[]): CommandOf<'editCrusadeUnit'>[] {
  const getIncrease = ({ oldPoints, newPoints }: PriceChange): number => newPoints - oldPoints
  return changes.toSorted((a, b) => getIncrease(a) - getIncrease(b)).map(({ command }) => command)
}
