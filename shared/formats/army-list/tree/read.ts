import { sum } from '../../../util/collections'
import { sanitizeName } from '../../input/text'
import { getChildren, getString, type Element } from '../../input/element'
import { parseEnhancement } from '../enhancement'
import { getOtherGameSystem } from '../games'
import { containsKeyword } from '../keywords'
import { getKeywords, getOwnKeywords } from './keywords'
import { checkEntryCount, checkUnitCount, removeRank, type ArmyList, type ListedUnit } from '../army-list'
import { findNumber, readProgress } from './progress'
import {
  getDescendants,
  containsModels,
  getModels,
  getPoints,
  hasRetinue,
  readSelection,
  getSelectionPoints,
  type Selection,
} from './selection'

const SETTING = /^(configuration|stratagems?|order of battle|reference|rules?)$/i
const KNOWN_WRAPPER = /^((.* )?lieutenants|dynastic advisor|bound creation)$/i
const UNIT_KIND = /^(infantry|vehicle|monster|character|mounted|biker|cavalry|beasts?|swarm|building)$/i

interface RosterContext {
  crusade: boolean
  /** Epic Heroes and Enhancements began with the 10th edition. */
  isModernEdition: boolean
}

/** Reads the tree that BattleScribe and New Recruit share. */
export function readTree(roster: Element): ArmyList {
  const forces = getForces(roster)
  checkEntryCount(sum(forces.map((force) => getChildren(force, 'selections').length)))
  const selections = forces.flatMap(getSelections)
  const units = selections.filter(isUnit).flatMap(unwrapUnits)
  checkUnitCount(units.length)
  const context = {
    crusade: forces.some((force) => /^crusade (force|army)/i.test(getString(force, 'name'))),
    isModernEdition: !/\b[1-9]th\b/i.test(getString(roster, 'gameSystemName')),
  }
  const settings = selections.filter((selection) => !isUnit(selection)).flatMap(getDescendants)
  const stated = getPoints(roster)
  return {
    format: /newrecruit/i.test(getString(roster, 'generatedBy')) ? 'New Recruit' : 'BattleScribe',
    name: getString(roster, 'name'),
    statedPoints: stated === null ? null : Math.round(stated),
    statedUnits: null,
    supplyLimit: findNumber(settings, /^supply limit$/i),
    hasKeywords: true,
    otherGame: getOtherGameSystem(getString(roster, 'gameSystemName')),
    unparsedLines: [],
    units: units.map((unit) => readUnit(unit, context)),
  }
}

function getForces(parent: Element): Element[] {
  return getChildren(parent, 'forces').flatMap((force) => [force, ...getForces(force)])
}

/** Until BattleScribe 2.01, selections were categorized under the force's categories. */
function getSelections(force: Element): Selection[] {
  const categorized = getChildren(force, 'categories', 'category').flatMap((category) =>
    getChildren(category, 'selections').map((selection) => readSelection(selection, getString(category, 'name'))),
  )
  return [...getChildren(force, 'selections').map((selection) => readSelection(selection)), ...categorized]
}

/** Fortifications can lack any mark of a model, but unlike settings they cost points. */
function isUnit(selection: Selection): boolean {
  const isSetting = [selection.name, ...selection.categories].some((name) => SETTING.test(name))
  if (isSetting) return [selection, ...getDescendants(selection)].some((part) => part.profiles.length > 0)
  return containsModels(selection) || getSelectionPoints(selection) > 0
}

/** Whether something inside a selection is a unit in its own right, and not one of a squad's models. */
function isStandaloneUnit(inner: Selection): boolean {
  const character = inner.number === 1 && containsKeyword(inner.categories, 'Character')
  const squad = inner.type === 'unit' && inner.categories.some((category) => UNIT_KIND.test(category))
  return (character || squad) && getSelectionPoints(inner) > 0
}

/** Some entries only hold a slot for the real units. What they cost themselves goes to the first. */
function unwrapUnits(outer: Selection): Selection[] {
  const inner = outer.children.filter(containsModels)
  const isWrapper = outer.profiles.length === 0 && !getOwnKeywords(outer).some((keyword) => UNIT_KIND.test(keyword))
  const [first, ...rest] = inner
  if (!first || !(KNOWN_WRAPPER.test(outer.name) || (isWrapper && inner.every(isStandaloneUnit)))) return [outer]
  const children = [...first.children, ...outer.children.filter((child) => !containsModels(child))]
  const customName = first.customName || (rest.length === 0 ? outer.customName : '')
  return [{ ...first, customName, ownPoints: first.ownPoints + outer.ownPoints, children }, ...rest].flatMap(
    unwrapUnits,
  )
}

function readUnit(unit: Selection, context: RosterContext): ListedUnit {
  const name = sanitizeName(unit.name)
  const models = getModels(unit)
  const keywords = getKeywords(unit)
  const character = containsKeyword(keywords, 'Character')
  const parts = [unit, ...getDescendants(unit)]
  const leaderCount = character && hasRetinue(unit, models) ? 1 : 0
  const enhancement = findEnhancement(unit, character && context.isModernEdition)
  return {
    datasheet: removeRank(name),
    customName: removeRank(sanitizeName(unit.customName)),
    points: Math.round(getSelectionPoints(unit)),
    models: Math.max(1, leaderCount + sum(models.map((model) => model.number))),
    // A model with attendants, such as drones, looks just like a squad that is marked as a model.
    modelsGuessed: models.length === 0 || (unit.type === 'model' && unit.profiles.length > 0 && models[0] !== unit),
    character,
    epicHero: containsKeyword(keywords, 'Epic Hero') || (context.isModernEdition || !character ? false : null),
    warlord: getDescendants(unit).some((part) => part.name.toLowerCase() === 'warlord'),
    keywords,
    damaged: parts.some((part) => part.damaged) || (parts.some((part) => part.profiles.length > 0) ? false : null),
    ...parseEnhancement(
      enhancement && `${enhancement.name} (${Math.round(getSelectionPoints(enhancement))})`,
      character,
    ),
    enhancementCandidates: [],
    progress: readProgress(unit, context.crusade || name !== removeRank(name)),
  }
}

/** BattleScribe records no `group`. There, a Character's one priced option is its Enhancement, because wargear is free. */
function findEnhancement(unit: Selection, canInfer: boolean): Selection | undefined {
  const parts = getDescendants(unit)
  const isEnhancementGroup = (name: string): boolean => /\benhancements?\b/i.test(name) && !/weapon enh/i.test(name)
  const marked =
    parts.find(({ name, children }) => isEnhancementGroup(name) && children.length > 0)?.children[0] ??
    parts.find(
      ({ name, group, hasEnhancementCost }) =>
        hasEnhancementCost || isEnhancementGroup(group) || /\(upgrade\)$/i.test(name),
    )
  if (marked || !canInfer || parts.some(({ group }) => group !== '')) return marked
  const priced = parts.filter((part) => part.ownPoints > 0 && !containsModels(part))
  return priced.length === 1 ? priced[0] : undefined
}
