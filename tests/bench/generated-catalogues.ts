// An invented BSData repository with about as many factions and units as a real one.
import * as catalogues from '../support/formats/catalogues'

const { createBounds, createCatalogueFile, createCondition, createCosts, createEntry, createGroup, createLink } =
  catalogues

const UNITS_PER_FACTION = 60
const WEAPONS_PER_MODEL = 4
const ABILITY_TEXT = 'Each time this unit is selected to fight, it may re-roll one of its dice. '.repeat(3)

const createList = <Item>(length: number, createItem: (index: number) => Item) =>
  Array.from({ length }, (_, index) => createItem(index))

function createProfile(name: string, typeName: string, characteristics: Record<string, string>) {
  return {
    id: `profile ${name}`,
    name,
    typeName,
    hidden: false,
    characteristics: Object.entries(characteristics).map(([key, $text]) => ({ name: key, typeId: key, $text })),
  }
}

function createModel(name: string, minCount: number, maxCount: number) {
  const weapons = createList(WEAPONS_PER_MODEL, (index) => {
    const weaponName = `${name} weapon ${index}`
    const statistics = { Range: '24"', A: '2', BS: '3+', S: String(4 + index), AP: '-1', D: '1', Keywords: 'Heavy' }
    return createEntry(weaponName, 'upgrade', {
      constraints: createBounds(0, 1),
      profiles: [createProfile(weaponName, 'Ranged Weapons', statistics)],
    })
  })
  return createEntry(name, 'model', {
    constraints: createBounds(minCount, maxCount),
    profiles: [createProfile(name, 'Unit', { M: '6"', T: '4', SV: '3+', W: '2', LD: '6+', OC: '2' })],
    selectionEntryGroups: [
      createGroup(`${name} wargear`, { constraints: createBounds(1, 2), selectionEntries: weapons }),
    ],
  })
}

function createUnit(name: string, index: number) {
  const points = 60 + 5 * index
  return createEntry(name, 'unit', {
    costs: createCosts(points),
    categoryLinks: ['Infantry', 'Faction: Ember Host'].map((category) => createLink(category)),
    profiles: createList(2, (number) =>
      createProfile(`${name} ability ${number}`, 'Abilities', { Description: ABILITY_TEXT }),
    ),
    modifiers: [
      catalogues.createPointsModifier('set', 2 * points, {
        conditions: [createCondition('atLeast', 'self', 'model', 6)],
      }),
    ],
    selectionEntries: [createModel(`${name} leader`, 1, 1), createModel(`${name} trooper`, 4, 9)],
    entryLinks: [createLink('Crusade'), createLink('Enhancements')],
  })
}

/** A zip of JSON files, the format that is quickest to parse and so gives the worst ratio. */
export function createCatalogueZip(factionCount: number) {
  const factionFiles = createList(factionCount, (factionIndex) => {
    const name = `Faction ${factionIndex}`
    const units = createList(UNITS_PER_FACTION, (index) => createUnit(`${name} unit ${index}`, index))
    const entryLinks = units.map((unit) => createLink(unit.name))
    return [name, createCatalogueFile(name, { entryLinks, sharedSelectionEntries: units })]
  })
  return catalogues.zipCatalogues({ ...catalogues.createCatalogueFiles(), ...Object.fromEntries(factionFiles) })
}
