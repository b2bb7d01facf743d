import { describe, expect, test } from 'vitest'
import type { CatalogueListKind } from '@shared/engine/prompt'
import { readArmyList } from '@shared/formats/army-list/read'
import { completeList } from '@shared/formats/catalogue/complete-list'
import { findFactionCatalogue } from '@shared/formats/catalogue/lookup'
import { listOptions } from '@shared/formats/catalogue/options'
import { readCatalogueSet } from '@shared/formats/catalogue/read'
import { createRepriceCommands, findPriceChanges } from '@shared/formats/catalogue/reprice'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import { createLeague } from '../../../../support/crusade/crusade-driver'
import { createCatalogueFiles, LONG_EFFECT, serializeCatalogues } from '../../../../support/formats/catalogues'
import { importList, previewList } from '../../../../support/formats/import-list'

const readSet = (riflePoints?: number) =>
  readCatalogueSet(serializeCatalogues(createCatalogueFiles({ riflePoints }), 'xml'))
const SET = readSet()
const EMBER_HOST = findFactionCatalogue(SET, 'Ember Host', [])!
const readCompletedList = (text: string) => completeList(readArmyList(text), EMBER_HOST)

test('a faction is found by its name, or else by most of the datasheets', () => {
  const findName = (codex: string, ...datasheets: string[]) =>
    findFactionCatalogue(SET, codex, datasheets)?.faction.name
  expect(findName('codex: free lance', 'Slag Tank')).toBe('Free Lances')
  expect(findName('Fire people', 'Slag Tank', 'Hired Scouts')).toBe('Forge - Ember Host')
  expect(findName('', 'Hired Scouts')).toBe('Free Lances')
  expect(findName('', 'Slag Tank', 'Brood Queen', 'Skitterlings')).toBeUndefined()
})

describe('listOptions', () => {
  const list = (kind: CatalogueListKind, name: string, ...keywords: string[]) =>
    listOptions(EMBER_HOST, { name, datasheet: '', keywords }, kind)
  const listNames = (...args: Parameters<typeof list>) => list(...args).map(({ name }) => name)

  test('gives the codex’s and the campaign book’s traits that fit the unit', () => {
    expect(list('trait', 'Cinder Rifles')).toMatchObject([
      { name: 'Stoked Fury', source: 'Codex', text: LONG_EFFECT },
      { name: 'Dust Walkers', source: 'Ash Wastes' },
    ])
    expect(listNames('trait', 'Slag Tank')).toEqual(['Molten Tracks', 'Dust Walkers'])
    expect(listNames('trait', 'Home-made Walker', 'Vehicle')).toEqual(['Molten Tracks', 'Dust Walkers'])
  })

  test('gives Relics and Enhancements only to the units that can take them', () => {
    expect(list('relic', 'Ash Marshal')).toMatchObject([
      { tier: 'artificer', text: 'A keen blade.' },
      { tier: 'legendary' },
    ])
    expect(list('enhancement', 'Ash Marshal')).toMatchObject([
      { name: 'Ember Crown', points: 15, source: 'Furnace Guard' },
    ])
    expect([list('relic', 'Slag Tank'), list('enhancement', 'Slag Tank')]).toEqual([[], []])
  })

  test('omits the core scars', () => expect(listNames('scar', 'Slag Tank')).toEqual(['Quenched']))
})

describe('completeList', () => {
  test('leaves no open field in a typed list', () => {
    const text = 'Pyre Queen - 150\nAsh Marshal (Grim) - 70\nCinder Rifles - 110\n2x Slag Tank - 240\nHired Scouts - 50'
    const { units } = previewList(createLeague(), 'p1', readCompletedList(text))
    expect(units.flatMap(({ open }) => open)).toEqual([])
    expect(units.map(({ unit }) => unit)).toMatchObject([
      { epicHero: true, character: true },
      { name: 'Grim', datasheet: 'Ash Marshal', epicHero: false, character: true },
      { models: 10, character: false, keywords: ['Ember Host', 'Infantry'] },
      { name: 'Slag Tank', models: 1, points: 120, damaged: true },
      { name: 'Slag Tank 2', models: 1, points: 120 },
      { models: 2 },
    ])
  })

  test('keeps the model count that the force has for the same points', () => {
    const driver = createLeague()
    importList(driver, 'p1', readCompletedList('7x Cinder Rifles - 110 pts'))
    expect(previewList(driver, 'p1', readCompletedList('Cinder Rifles - 110 pts')).statuses).toEqual(['same'])
  })

  test('finds an Enhancement among unlabelled wargear', () => {
    const text = '++ Army Roster ++ [85 pts]\n\n## Character [85 pts]\nAsh Marshal [85 pts]: Ember Crown, Sabre'
    expect(readCompletedList(text).units).toMatchObject([{ enhancement: { name: 'Ember Crown', points: 15 } }])
  })

  test('does not change an unknown datasheet', () => {
    expect(readCompletedList('Brood Queen - 200 pts')).toEqual(readArmyList('Brood Queen - 200 pts'))
  })
})

test('findPriceChanges compares by size, copy and Enhancement, and its commands reprice', () => {
  const driver = createLeague()
  importList(
    driver,
    'p1',
    'Ash Marshal - 85 pts\n• Enhancement: Ember Crown\n10x Cinder Rifles - 110 pts\n3x Cinder Rifles - 1 pts',
  )
  for (const name of ['One', 'Two', 'Three'])
    driver.addUnit('p1', name, 'Vehicle', { datasheet: 'Slag Tank', points: 120 })
  const changes = findPriceChanges(readSet(55), driver.campaign)
  expect(changes.map(({ unit, oldPoints, newPoints }) => [unit.name, oldPoints, newPoints])).toEqual([
    ['Cinder Rifles', 110, 100],
    ['Three', 120, 135],
  ])
  for (const command of createRepriceCommands(changes)) driver.dispatch(command)
  expect([findPriceChanges(readSet(55), driver.campaign), driver.getUnit('three').points]).toEqual([[], 135])
})

test('a codex scar is stored with its effect, is taken once, and can be repaired', () => {
  const driver = createLeague().addUnit('p1', 'Squad')
  const failTest = () =>
    driver
      .recordResult(createPlayedOutcome(0), { squad: { destroyed: true } })
      .answerRolls(1)
      .chooseOption('codexScar')
  failTest().answerForm({ name: 'Quenched', text: LONG_EFFECT })
  expect(driver.view.forces[0]!.units[0]!.lines).toEqual([{ label: 'Quenched', text: LONG_EFFECT, tone: 'bad' }])
  expect(() => failTest().answerForm({ name: 'Quenched' })).toThrow(/already has the scar Quenched/)
  driver.answerForm({ name: 'Fatigued' }).dispatch({ type: 'repair', unit: 'squad', scar: 'codex:Quenched' })
  expect(driver.getUnit('squad').scars).toEqual(['fatigued'])
})
