import { describe, expect, test } from 'vitest'
import { readArmyList } from '@shared/formats/army-list/read'
import { DEFAULT_IMPORT_CHOICES, planImport } from '@shared/formats/army-list/import-plan/plan'
import { createMalacusCampaign, type CampaignDriver } from '../../../../../support/campaign-driver'
import { importList } from '../../../../../support/formats/import-list'
import {
  APP_TEXT,
  MARSHAL,
  RIFLES,
  createRosterJson,
  type RosterSelection,
} from '../../../../../support/formats/rosters'

const setPoints = (selection: RosterSelection, pts: number): RosterSelection => ({ ...selection, pts })
const createNamedSquad = (customName: string): RosterSelection => ({ ...RIFLES, customName })

describe('a Crusade force', () => {
  const getUnits = (driver: CampaignDriver, force = 'p1') => Object.values(driver.campaign.crusade.forces[force]!.units)
  const VETERANS = {
    ...createNamedSquad('The Sootbacks'),
    inside: [
      ...RIFLES.inside!,
      { name: 'Experience Points', number: 17 },
      { name: 'Keen', group: 'Crusade::Battle Honours::Battle Traits' },
      { name: 'Battle-Weary', group: 'Crusade::Battle Scars' },
      { name: 'Rusted', group: 'Crusade::Battle Scars' },
    ],
  }

  test('takes units with their past, their Enhancement and the warlord', () => {
    const driver = createMalacusCampaign(2, 'crusadeMap')
    const plan = importList(driver, 'p1', [MARSHAL, VETERANS])
    expect(getUnits(driver)).toMatchObject([
      {
        name: 'Old Soot & Sons',
        datasheet: 'Ash Marshal',
        points: 70,
        enhancement: { points: 15 },
        keywords: ['Character', 'Infantry', 'Imperium'],
      },
      { name: 'The Sootbacks', points: 105, models: 10, xp: 17, honours: [{ name: 'Keen' }], scars: ['weary'] },
    ])
    expect(driver.campaign.armies['p1-1']!.warlord).toBe(getUnits(driver)[0]!.id)
    expect(plan.units[1]!.remarks).toEqual([expect.stringMatching(/Rusted is not on the table/)])
    expect(plan.supply).toEqual({ used: 190, limit: 1200, suggestion: null })
    expect(importList(driver, 'p1', [MARSHAL, VETERANS]).commands).toEqual([])
  })

  test('numbers units that would share a name, and knows them again', () => {
    const driver = createMalacusCampaign(2, 'crusadeMap')
    const list = '5x Cinder Rifles (60 pts)\n10x Cinder Rifles (110 pts)'
    importList(driver, 'p1', list)
    expect(getUnits(driver).map(({ name }) => name)).toEqual(['Cinder Rifles', 'Cinder Rifles 2'])
    expect(importList(driver, 'p1', `${list}\n5x Cinder Rifles (60 pts)`).statuses).toEqual(['same', 'same', 'new'])
    expect(getUnits(driver).at(-1)).toMatchObject({ name: 'Cinder Rifles 3', datasheet: 'Cinder Rifles' })
  })

  test('a newer list changes points and keeps names, XP, honours, scars and the Enhancement', () => {
    const driver = createMalacusCampaign(2, 'crusadeMap')
    importList(driver, 'p1', [MARSHAL, VETERANS])
    const before = getUnits(driver)
    const plan = importList(driver, 'p1', '1x Ash Marshal (85 pts)\n5x Cinder Rifles (60 pts): 2x Experience Points')
    expect(plan.statuses).toEqual(['same', 'changed'])
    expect(plan.units[1]!.changes).toEqual(['Points 105 → 60', 'Models 10 → 5'])
    expect(plan.units[1]!.remarks).toEqual([expect.stringMatching(/list has 2 XP/)])
    expect(getUnits(driver)).toEqual([before[0], { ...before[1], points: 60, models: 5 }])
  })

  test('a unit costs the same whether or not its list prices the Enhancement', () => {
    const driver = createMalacusCampaign(2, 'crusadeMap')
    importList(driver, 'p1', 'Ash Marshal (85 Points)\n  • Enhancement: Ember Crown')
    expect(importList(driver, 'p1', [MARSHAL]).supply!.used).toBe(85)
  })

  test('units that the list lacks stay, and one with a record cannot be removed by an import', () => {
    const driver = createMalacusCampaign(2, 'crusadeMap')
    importList(driver, 'p1', [VETERANS, createNamedSquad('The Greenhorns')])
    importList(driver, 'p1', [MARSHAL])
    expect(getUnits(driver)).toHaveLength(3)
    importList(driver, 'p1', [MARSHAL], { remove: getUnits(driver).map(({ id }) => id) })
    expect(getUnits(driver).map(({ name }) => name)).toEqual(['The Sootbacks', 'Old Soot & Sons'])
  })

  test('twins are told apart by their own names, then by size, and the master has the last word', () => {
    const driver = createMalacusCampaign(2, 'crusadeMap')
    importList(driver, 'p1', [createNamedSquad('First'), setPoints(createNamedSquad('Second'), 20)])
    const [first, second] = getUnits(driver).map(({ id }) => id)
    const getMatches = (source: RosterSelection[], choices = {}) =>
      planImport(
        driver.campaign,
        'p1',
        readArmyList(createRosterJson(source)),
        { ...DEFAULT_IMPORT_CHOICES, ...choices },
        String,
      ).units.map(({ match }) => match?.id)
    expect(getMatches([createNamedSquad('second'), setPoints(createNamedSquad('First'), 20)])).toEqual([second, first])
    expect(getMatches([setPoints(RIFLES, 20), RIFLES])).toEqual([second, first])
    expect(getMatches([createNamedSquad('Third')])).toEqual([undefined])
    expect(getMatches([createNamedSquad('Third'), RIFLES], { units: { 0: { match: first } } })).toEqual([first, second])
  })

  test('the Supply Limit refuses what does not fit, until the master raises it', () => {
    const plan = importList(createMalacusCampaign(2, 'crusadeMap'), 'p1', APP_TEXT)
    expect(plan.statuses).toEqual(['new', 'new', 'refused'])
    expect(plan.units[2]!.problem).toMatch(/65 points over its Supply Limit of 1,200/)
    expect(plan.supply!.suggestion).toEqual({ limit: 1265, fromList: false })
    expect(importList(createMalacusCampaign(2, 'crusadeMap'), 'p1', APP_TEXT, { supplyLimit: 1265 }).statuses).toEqual([
      'new',
      'new',
      'new',
    ])
  })

  test('points freed later in the list make room for a unit earlier in it', () => {
    const driver = createMalacusCampaign(2, 'crusadeMap')
    importList(driver, 'p1', '1x Titan (1200 pts)')
    expect(importList(driver, 'p1', '1x Scout (100 pts)\n1x Titan (1100 pts)').statuses).toEqual(['new', 'changed'])
  })

  test('the register of Epic Heroes holds, even for a text list that does not mark them', () => {
    const driver = createMalacusCampaign(2, 'crusadeMap')
    expect(
      importList(driver, 'p1', 'Char1: 1x Kâr’vo (90 pts)', { units: { 0: { epicHero: true } } }).statuses,
    ).toEqual(['new'])
    expect(importList(driver, 'p2', "Char1: 1x KAR'VO (90 pts)").units[0]!.problem).toMatch(/Ash already has/)
    expect(getUnits(driver, 'p2')).toEqual([])
  })

  test('what a list leaves open is asked once, and then known', () => {
    const driver = createMalacusCampaign(2, 'crusadeMap')
    const text = 'ALLIED UNITS\nHired Blades (60 Points)\n- 3x Knife'
    expect(importList(createMalacusCampaign(2, 'crusadeMap'), 'p1', text).units[0]!.open).toEqual([
      'models',
      'character',
      'epicHero',
      'unitType',
    ])
    importList(driver, 'p1', text, { units: { 0: { models: 3, character: false, keywords: ['Infantry'] } } })
    expect(importList(driver, 'p1', text).units[0]).toMatchObject({
      open: [],
      status: 'same',
      unit: { models: 3, keywords: ['Infantry'] },
    })
  })
})

describe('a Classic force', () => {
  const getUnits = (driver: CampaignDriver) => Object.values(driver.campaign.classic.forces['p1-1']!.units)

  test("the list's warlord fills in the army's nameless one, who keeps what they earned", () => {
    const driver = createMalacusCampaign(2)
    const { warlord } = driver.campaign.armies['p1-1']!
    driver.dispatchDecree({ type: 'setClassicAdvance', unit: warlord!, advance: 'WS', has: true })
    importList(driver, 'p1-1', [MARSHAL, RIFLES])
    expect(getUnits(driver)).toMatchObject([
      { id: warlord, name: 'Old Soot & Sons', points: 85, character: true, advances: ['WS'] },
      { name: 'Cinder Rifles', points: 105, models: 10, character: false },
    ])
  })

  test('another warlord takes over only if the master says so', () => {
    const driver = createMalacusCampaign(2)
    importList(driver, 'p1-1', [MARSHAL])
    const rival = [{ ...MARSHAL, name: 'Ensign', customName: 'Young Flint' }]
    const getWarlordName = () => getUnits(driver).find(({ id }) => id === driver.campaign.armies['p1-1']!.warlord)!.name
    importList(driver, 'p1-1', rival)
    expect(getWarlordName()).toBe('Old Soot & Sons')
    importList(driver, 'p1-1', rival, { changeWarlord: true })
    expect(getWarlordName()).toBe('Young Flint')
  })

  test("a newer list keeps a veteran's advances, within the cap on veterans", () => {
    const driver = createMalacusCampaign(2)
    importList(driver, 'p1-1', [MARSHAL, RIFLES])
    driver.dispatchDecree({ type: 'setClassicAdvance', unit: getUnits(driver)[1]!.id, advance: 'BS', has: true })
    expect(importList(driver, 'p1-1', [setPoints(RIFLES, 1000)]).units[0]!.problem).toMatch(
      /past 1,000 points of veterans/,
    )
    importList(driver, 'p1-1', [setPoints(RIFLES, 10)])
    expect(getUnits(driver)[1]).toMatchObject({ points: 115, advances: ['BS'] })
  })
})
