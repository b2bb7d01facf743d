import { sum } from '../../../util/collections'
import { getChildren, getString, type Element } from '../../input/element'
import { getNumber } from '../roster-document'
import { getNameStems, resemblesModelName } from '../unit-name'

/** One choice in a roster, with only the facts that an import uses: it has no rules text. */
export interface Selection {
  name: string
  customName: string
  type: string
  /** Already the total over all of its parent's models. */
  number: number
  /** New Recruit's `::`-separated path of option groups. */
  group: string
  ownPoints: number
  crusadePoints: number | null
  categories: string[]
  /** One for each model profile: the 7th edition's unit type, such as "Infantry (Character)", or empty. */
  profiles: string[]
  /** The names of the same profiles. */
  profileNames: string[]
  psyker: boolean
  /** Whether it has a Damaged rule, or the wound track that preceded it. */
  damaged: boolean
  /** Whether it counts against the roster's Enhancement limit. */
  hasEnhancementCost: boolean
  children: Selection[]
}

const POINTS = /^(pts|points)$/i
const DAMAGED_RULE = /^damaged(?:$|:| ?\(?\d)|wound track|stat damage/i
const MODEL_PROFILE = /^(unit|model|vehicle|walker|flyer)$/i

function getCost(element: Element, name: RegExp): number | null {
  const cost = getChildren(element, 'costs').find((each) => name.test(getString(each, 'name')))
  return cost ? getNumber(cost, 'value') : null
}

export function getPoints(element: Element): number | null {
  return getCost(element, POINTS) ?? getNumber(element, 'points')
}

function getProfileType(profile: Element): string {
  return getString(profile, 'typeName') || getString(profile, 'profileTypeName') || getString(profile, 'type')
}

function getUnitType(profile: Element): string {
  const type = getChildren(profile, 'characteristics').find((each) => /^(unit )?type$/i.test(getString(each, 'name')))
  const written = type ? getString(type, 'value') || getString(type, '$text') : ''
  return /^(unit|model)$/i.test(getProfileType(profile)) ? written : `Vehicle, ${written}`
}

export function readSelection(element: Element, role = ''): Selection {
  const profiles = getChildren(element, 'profiles')
  const categories = getChildren(element, 'categories', 'category').map((category) => getString(category, 'name'))
  const modelProfiles = profiles.filter((profile) => MODEL_PROFILE.test(getProfileType(profile)))
  const ruleNames = [...getChildren(element, 'rules'), ...profiles].map((rule) => getString(rule, 'name'))
  return {
    name: getString(element, 'name'),
    customName: getString(element, 'customName'),
    type: getString(element, 'type').toLowerCase(),
    number: Math.max(0, Math.round(getNumber(element, 'number') ?? 1)),
    group: getString(element, 'group'),
    ownPoints: getPoints(element) ?? 0,
    crusadePoints: getCost(element, /^crusade points$/i),
    categories: [role, ...categories].filter(Boolean),
    profiles: modelProfiles.map(getUnitType),
    profileNames: modelProfiles.map((profile) => getString(profile, 'name')),
    damaged: [...ruleNames, ...profiles.map(getProfileType)].some((name) => DAMAGED_RULE.test(name)),
    hasEnhancementCost: (getCost(element, /^enhancements?$/i) ?? 0) > 0,
    psyker: [
      ...profiles.map(getProfileType),
      ...getChildren(element, 'rules').map((rule) => getString(rule, 'name')),
    ].some((name) => /^psyker\b/i.test(name)),
    children: getChildren(element, 'selections').map((child) => readSelection(child)),
  }
}

export function getDescendants(selection: Selection): Selection[] {
  return selection.children.flatMap((child) => [child, ...getDescendants(child)])
}

export function getSelectionPoints(selection: Selection): number {
  return selection.ownPoints + sum(selection.children.map(getSelectionPoints))
}

/** `type` is not sufficient: tanks, characters and whole squads of troopers are typed `upgrade`. */
export function isModel(selection: Selection): boolean {
  return selection.type === 'model' || selection.profiles.length > 0
}

export function containsModels(selection: Selection): boolean {
  return isModel(selection) || selection.children.some(containsModels)
}

function getNameKey(name: string): string {
  return getNameStems(name).join(' ')
}

/** The deepest models, since a squad can itself be marked as one. An unmarked model is named after a profile. */
export function getModels(selection: Selection): Selection[] {
  const names = [...selection.profileNames, ...selection.children.filter(isModel).map(({ name }) => name)]
  const modelKeys = new Set(names.map(getNameKey))
  const isUnmarkedModel = (child: Selection): boolean =>
    modelKeys.has(getNameKey(child.name)) ||
    // A squad leader may have no profile of its own, but unlike wargear it has selections.
    (selection.type === 'unit' && child.children.length > 0 && resemblesModelName(child.name, selection.name))
  const findModels = (child: Selection): Selection[] => {
    if (containsModels(child)) return getModels(child)
    const nested = child.children.filter(({ name }) => modelKeys.has(getNameKey(name)))
    return nested.length > 0 ? nested : isUnmarkedModel(child) ? [child] : []
  }
  const models = selection.children.flatMap(findModels)
  return models.length > 0 ? models : isModel(selection) ? [selection] : []
}

/** Whether `unit` is itself a model beside `models`: each of them has a profile, and none has the unit's. */
export function hasRetinue(unit: Selection, models: readonly Selection[]): boolean {
  const unitKey = getNameKey(unit.name)
  const profileKeys = unit.profileNames.map(getNameKey)
  return (
    profileKeys.includes(unitKey) &&
    models.every((model) => {
      const modelKeys = [model.name, ...model.profileNames].map(getNameKey)
      const hasProfile = model.profiles.length > 0 || modelKeys.some((key) => profileKeys.includes(key))
      return hasProfile && !modelKeys.some((key) => unitKey.includes(key) || key.includes(unitKey))
    })
  )
}
