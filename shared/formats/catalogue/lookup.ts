import { getDatasheetKey } from '../../rules/crusade/datasheet-name'
import { normalizeKeywords } from '../../rules/crusade/keywords'
import type { UnitDetails } from '../../model/crusade'
import type { CatalogueSet, CatalogueUnit, Faction, UnitSize } from './catalogue'

/** A faction with its units resolved. */
export interface FactionCatalogue {
  set: CatalogueSet
  faction: Faction
  ownUnits: CatalogueUnit[]
  allies: CatalogueUnit[]
  unitsByKey: ReadonlyMap<string, CatalogueUnit>
}

/** `Necrons` for `Xenos - Necrons`. */
export function getFactionLabel({ name }: Pick<Faction, 'name'>): string {
  return name.split(' - ').findLast((segment) => segment !== 'Library') ?? name
}

const unitKeysBySet = new WeakMap<CatalogueSet, string[]>()

/** The `getDatasheetKey` of each of the set's units. */
function getUnitKeys(set: CatalogueSet): string[] {
  const keys = unitKeysBySet.get(set) ?? set.units.map(({ name }) => getDatasheetKey(name))
  unitKeysBySet.set(set, keys)
  return keys
}

export function createFactionCatalogue(set: CatalogueSet, faction: Faction): FactionCatalogue {
  const keys = getUnitKeys(set)
  const unitsByKey = new Map<string, CatalogueUnit>()
  // Of two units with one name, a current one comes before one in Legends, and the faction's own before an ally.
  for (const unitIndex of [...faction.units, ...faction.allies]) {
    const [key = '', unit] = [keys[unitIndex], set.units[unitIndex]]
    if (unit && (!unitsByKey.has(key) || (unitsByKey.get(key)?.tag && !unit.tag))) unitsByKey.set(key, unit)
  }
  const getUnits = (indexes: number[]): CatalogueUnit[] => indexes.flatMap((unitIndex) => set.units[unitIndex] ?? [])
  return { set, faction, ownUnits: getUnits(faction.units), allies: getUnits(faction.allies), unitsByKey }
}

/** The faction that `codex` names, or else the one that has most of `datasheets`, if it has at least half. */
export function findFactionCatalogue(
  set: CatalogueSet,
  codex: string,
  datasheets: readonly string[],
): FactionCatalogue | null {
  const codexKey = getDatasheetKey(codex.replace(/^codex:? /i, ''))
  const named = set.factions.find((faction) =>
    [faction.name, getFactionLabel(faction)].map(getDatasheetKey).includes(codexKey),
  )
  if (named) return createFactionCatalogue(set, named)
  const keys = getUnitKeys(set)
  const datasheetKeys = new Set(datasheets.map(getDatasheetKey))
  const countMatches = (indexes: number[]): number =>
    new Set(indexes.map((unitIndex) => keys[unitIndex] ?? '').filter((key) => datasheetKeys.has(key))).size
  const [best] = set.factions
    .map((faction) => ({
      faction,
      ownCount: countMatches(faction.units),
      count: countMatches([...faction.units, ...faction.allies]),
    }))
    .filter(({ ownCount, count }) => ownCount > 0 && count * 2 >= datasheetKeys.size)
    // A Chapter has all the units of its parent faction, so a tie goes to the smaller faction.
    .sort((a, b) => b.count - a.count || b.ownCount - a.ownCount || a.faction.units.length - b.faction.units.length)
  return best ? createFactionCatalogue(set, best.faction) : null
}

export function getDatasheetName({ name, datasheet }: Pick<UnitDetails, 'name' | 'datasheet'>): string {
  return datasheet || name
}

export function findCatalogueUnit({ unitsByKey }: FactionCatalogue, datasheet: string): CatalogueUnit | undefined {
  return unitsByKey.get(getDatasheetKey(datasheet))
}

export function getSizePoints({ pointsByCopy }: UnitSize, earlierCopyCount: number): number {
  return pointsByCopy[Math.min(earlierCopyCount, pointsByCopy.length - 1)] ?? 0
}

/** The smallest size, and the largest at each price. The sizes between cost the same as the next larger one. */
export function getStandardSizes({ sizes }: CatalogueUnit): UnitSize[] {
  return sizes.filter(
    (size, sizeIndex) => sizeIndex === 0 || size.pointsByCopy[0] !== sizes[sizeIndex + 1]?.pointsByCopy[0],
  )
}

/** How many of `units` have the datasheet of `unit`. A later copy can cost more. */
export function countCopies(units: readonly Pick<UnitDetails, 'name' | 'datasheet'>[], unit: CatalogueUnit): number {
  const key = getDatasheetKey(unit.name)
  return units.filter((other) => getDatasheetKey(getDatasheetName(other)) === key).length
}

export function getCatalogueDetails(
  unit: CatalogueUnit,
  size: UnitSize,
  earlierCopyCount: number,
): Omit<UnitDetails, 'name' | 'notes'> {
  return {
    datasheet: unit.name,
    points: getSizePoints(size, earlierCopyCount),
    models: size.models,
    keywords: normalizeKeywords(unit.keywords),
    damaged: unit.damaged,
  }
}
