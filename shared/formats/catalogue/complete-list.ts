import { getDatasheetKey } from '../../rules/crusade/datasheet-name'
import { hasKeyword, isCharacter, normalizeKeywords } from '../../rules/crusade/keywords'
import { checkUnitCount, type ArmyList, type ListedUnit } from '../army-list/army-list'
import { createCopies } from '../army-list/import-plan/copies'
import type { CatalogueUnit, UnitSize } from './catalogue'
import { findCatalogueUnit, getSizePoints, getStandardSizes, type FactionCatalogue } from './lookup'
import { listOptions } from './options'

/** `list` with what `catalogue` knows of its datasheets. Points are never changed. */
export function completeList(list: ArmyList, catalogue: FactionCatalogue): ArmyList {
  const units = list.units.flatMap((source) => {
    const listed = separateBracketedName(source, catalogue)
    const unit = findCatalogueUnit(catalogue, listed.datasheet)
    // A roster file has its own keywords, which its detachment can change.
    if (!unit || list.hasKeywords) return listed
    return splitCopies(listed, unit).map((copy) => completeUnit(copy, unit, catalogue))
  })
  checkUnitCount(units.length)
  return { ...list, units }
}

/** Reads `Captain (Grim)` as a Captain named Grim, unless the whole text is a datasheet. Wargear ends in lower case. */
function separateBracketedName(listed: ListedUnit, catalogue: FactionCatalogue): ListedUnit {
  const [, outer = '', inner = ''] = /^([^(]+) \((\p{Lu}(?:[^()]* \p{Lu})?[^() ]*)\)$/u.exec(listed.datasheet) ?? []
  if (outer === '' || listed.customName || findCatalogueUnit(catalogue, listed.datasheet)) return listed
  if (findCatalogueUnit(catalogue, outer)) return { ...listed, datasheet: outer, customName: inner }
  return findCatalogueUnit(catalogue, inner) ? { ...listed, datasheet: inner, customName: outer } : listed
}

/** The standard size whose price is nearest to `points`, and the difference. */
function findNearestSize(unit: CatalogueUnit, points: number): { size: UnitSize; difference: number } {
  return getStandardSizes(unit)
    .map((size) => ({ size, difference: Math.min(...size.pointsByCopy.map((price) => Math.abs(price - points))) }))
    .reduce((nearest, candidate) => (candidate.difference < nearest.difference ? candidate : nearest))
}

/** Reads the count of `2x Rhino` as a number of units if the datasheet has no such size, and the price agrees. */
function splitCopies(listed: ListedUnit, unit: CatalogueUnit): ListedUnit[] {
  if (!listed.countMayBeCopies) return [listed]
  if (unit.sizes.some(({ models }) => models === listed.models)) return [{ ...listed, countMayBeCopies: undefined }]
  const { size, difference } = findNearestSize(unit, listed.points / listed.models)
  const isTotalPrice = difference / getSizePoints(size, 0) <= 0.3
  return isTotalPrice ? createCopies(listed).map((copy) => ({ ...copy, models: size.models })) : [listed]
}

/** Identifies an Enhancement among unlabelled wargear, and prices one that the list does not. */
function completeEnhancement(listed: ListedUnit, catalogue: FactionCatalogue): Partial<ListedUnit> {
  const { enhancement, enhancementCandidates, datasheet, keywords } = listed
  if (enhancement ? enhancement.points !== null : enhancementCandidates.length === 0) return {}
  const nameKeys = (enhancement ? [enhancement.name] : enhancementCandidates).map(getDatasheetKey)
  const options = listOptions(catalogue, { name: datasheet, datasheet, keywords }, 'enhancement')
  const option = options.find(({ name }) => nameKeys.includes(getDatasheetKey(name)))
  if (option)
    return { enhancement: { name: enhancement?.name ?? option.name, points: option.points }, enhancementCandidates: [] }
  return options.length > 0 ? { enhancementCandidates: [] } : {}
}

function completeUnit(source: ListedUnit, unit: CatalogueUnit, catalogue: FactionCatalogue): ListedUnit {
  const keywords = normalizeKeywords([...unit.keywords, ...source.keywords])
  const listed = { ...source, keywords, ...completeEnhancement(source, catalogue) }
  const { size } = findNearestSize(unit, listed.points - (listed.enhancement?.points ?? 0))
  const guessedSize = unit.sizes.find(({ models }) => models === listed.models)
  const isGuessPlausible = listed.models > 1 && guessedSize?.pointsByCopy[0] === size.pointsByCopy[0]
  return {
    ...listed,
    character: isCharacter({ keywords }) || listed.character,
    epicHero: hasKeyword({ keywords }, 'Epic Hero') || listed.epicHero,
    damaged: unit.damaged || listed.damaged,
    datasheetDefaults: {
      models: isGuessPlausible ? listed.models : size.models,
      character: false,
      epicHero: false,
      damaged: false,
    },
  }
}
