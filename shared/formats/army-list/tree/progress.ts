import { sum } from '../../../util/collections'
import { sanitizeName } from '../../input/text'
import type { ListedHonour, ListedProgress } from '../army-list'
import { getDescendants, type Selection } from './selection'

const HONOURS = /battle honou?rs?|battle traits?|crusade relics?|weapon (modification|enhancement)s?/i
const SCARS = /battle scars?/i
/** BattleScribe has no `group`: there, choices sit inside a selection named after their table. */
const TABLE = new RegExp(`^(${HONOURS.source}|${SCARS.source})$`, 'i')

const MAX_WEAPON_HONOURS = 20
const WEAPON_TABLE = /weapon (?:modification|enhancement)/i

interface TableChoice {
  choice: Selection
  parent: Selection
  path: string
}

/** The outermost choices that belong to a table of honours or scars. */
function getTableChoices(parent: Selection, parentPath = ''): TableChoice[] {
  return parent.children.flatMap((choice): TableChoice[] => {
    const path = `${parentPath}::${choice.group}`
    if (TABLE.test(choice.name) || /^crusade relic upgrades?$/i.test(choice.name))
      return getTableChoices(choice, `${path}::${choice.name}`)
    return HONOURS.test(path) || SCARS.test(path) ? [{ choice, parent, path }] : getTableChoices(choice)
  })
}

/** One honour for each modified weapon. The results are under the weapon; a childless entry may hold the count. */
function getWeaponHonours(unit: Selection, results: readonly TableChoice[]): ListedHonour[] {
  const counters = getDescendants(unit).filter(
    ({ name, children }) => TABLE.test(name) && WEAPON_TABLE.test(name) && children.length === 0,
  )
  const weapons = [...Map.groupBy(results, ({ parent }) => parent)]
  const honourCount = Math.max(weapons.length, Math.min(MAX_WEAPON_HONOURS, sum(counters.map(({ number }) => number))))
  return Array.from({ length: honourCount }, (_, index) => {
    const [parent, choices = []] = weapons[index] ?? []
    const name = choices.map(({ choice }) => choice.name).join(' and ') || 'Weapon Modifications'
    return {
      name: sanitizeName(name),
      kind: 'weapon',
      crusadePoints: parent && TABLE.test(parent.name) ? parent.crusadePoints : null,
    }
  })
}

function getHonours(unit: Selection, choices: readonly TableChoice[]): ListedHonour[] {
  const isRelicUpgrade = ({ path }: TableChoice): boolean => /relic upgrade/i.test(path)
  const isWeaponResult = (choice: TableChoice): boolean => WEAPON_TABLE.test(choice.path) && !isRelicUpgrade(choice)
  // A relic's effect on a weapon is repeated under that weapon.
  const hasRelic = choices.some((choice) => /relic/i.test(choice.path) && !isRelicUpgrade(choice))
  const honours = choices
    .filter((choice) => !isWeaponResult(choice) && !(hasRelic && isRelicUpgrade(choice)))
    .map(({ choice, path }): ListedHonour => ({
      name: sanitizeName(choice.name),
      kind: /relic/i.test(path) ? 'relic' : 'trait',
      crusadePoints: choice.crusadePoints,
    }))
  return [...honours, ...getWeaponHonours(unit, choices.filter(isWeaponResult))]
}

export function findNumber(selections: readonly Selection[], name: RegExp): number | null {
  return selections.find((selection) => name.test(selection.name))?.number ?? null
}

/** Null unless the list is a Crusade one, where no entry for XP means none earned. */
export function readProgress(unit: Selection, crusade: boolean): ListedProgress | null {
  const descendants = getDescendants(unit)
  const xp = findNumber(descendants, /^(experience( points)?|xp)$/i)
  const choices = getTableChoices(unit)
  if (!crusade && xp === null && choices.length === 0) return null
  return {
    xp: xp ?? 0,
    kills: findNumber(descendants, /^enemy units destroyed$/i) ?? 0,
    honours: getHonours(
      unit,
      choices.filter(({ path }) => !SCARS.test(path)),
    ),
    scars: choices.filter(({ path }) => SCARS.test(path)).map(({ choice }) => sanitizeName(choice.name)),
    legendaryVeterans: descendants.some(({ name }) => /^legendary veterans$/i.test(name)),
  }
}
