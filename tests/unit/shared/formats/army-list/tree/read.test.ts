import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readArmyList } from '@shared/formats/army-list/read'
import {
  MARSHAL,
  RIFLES,
  RULES_TEXT,
  createRosterJson,
  createRosterXml,
  type RosterSelection,
} from '../../../../../support/formats/rosters'

const summarizeUnits = (source: string) =>
  readArmyList(source).units.map((unit) => [unit.datasheet, unit.points, unit.models])
const createHero = (name: string, pts: number): RosterSelection => ({
  name,
  pts,
  type: 'model',
  categories: ['Character', 'Infantry'],
})

test.each([
  ['XML', createRosterXml([MARSHAL, RIFLES])],
  ['JSON', createRosterJson([MARSHAL, RIFLES])],
  ['JSON fenced for chat', '```json\n' + createRosterJson([MARSHAL, RIFLES]) + '\n```'],
  ['XML with a byte order mark', strToU8(`\ufeff${createRosterXml([MARSHAL, RIFLES])}`)],
  [
    'a zip',
    zipSync({ 'other name.ros': strToU8(createRosterXml([MARSHAL, RIFLES])), '__MACOSX/._a.ros': strToU8('x') }),
  ],
])('%s gives names, points, models, keywords and the warlord, and no rules text', (_, source) => {
  const list = readArmyList(source)
  expect(list.units).toMatchObject([
    {
      datasheet: 'Ash Marshal',
      customName: 'Old Soot & Sons',
      points: 85,
      models: 1,
      character: true,
      epicHero: false,
      warlord: true,
      keywords: ['Character', 'Infantry', 'Imperium'],
      enhancement: { name: 'Ember Crown', points: 15 },
      progress: null,
    },
    { datasheet: 'Cinder Rifles', customName: '', points: 105, models: 10, character: false, keywords: ['Infantry'] },
  ])
  expect(JSON.stringify(list)).not.toContain(RULES_TEXT)
})

test('settings are no units, whatever their type, while a tank typed as an upgrade and a bare fortification are', () => {
  const selections = [
    { name: 'Gametype', type: 'unit', categories: ['Configuration'] },
    { name: 'Detachment CP', categories: ['No Force Org Slot'] },
    { name: 'Slag Tank', pts: 150, profile: 'Unit', categories: ['No Force Org Slot', 'Vehicle'] },
    { name: 'Ash Wall', pts: 40, categories: ['Fortification'] },
  ]
  expect(summarizeUnits(createRosterXml(selections))).toEqual([
    ['Slag Tank', 150, 1],
    ['Ash Wall', 40, 1],
  ])
})

test('units of nested forces are read, and the stated total is kept apart from the sum', () => {
  const list = readArmyList(createRosterXml([MARSHAL], { nested: [RIFLES], total: 200 }))
  expect(list.units.map((unit) => unit.points)).toEqual([85, 105])
  expect(list.statedPoints).toBe(200)
})

test('a slot that holds characters or a squad gives the units inside it', () => {
  const pair = {
    name: 'Adjutants',
    type: 'unit',
    pts: 5,
    categories: ['HQ'],
    inside: [createHero('Ensign', 40), createHero('Scribe', 30)],
  }
  const bound = { name: 'Retinue', categories: ['No Force Org Slot'], inside: [RIFLES] }
  expect(summarizeUnits(createRosterXml([pair, bound]))).toEqual([
    ['Ensign', 45, 1],
    ['Scribe', 30, 1],
    ['Cinder Rifles', 105, 10],
  ])
})

test('a lord with attendants stays one unit, and takes its keywords from its models', () => {
  const inside = [createHero('The King', 0), { name: 'Pillar', type: 'model', number: 2, categories: ['Biker'] }]
  const [unit] = readArmyList(
    createRosterXml([{ name: 'Court of Ash', type: 'unit', pts: 400, inside }], { edition: '9th' }),
  ).units
  expect(unit).toMatchObject({ datasheet: 'Court of Ash', models: 3, character: true, epicHero: null })
  expect(unit!.keywords).toContain('Mounted')
})

test('only a choice named Warlord marks the warlord', () => {
  const decoy = { ...createHero('Ensign', 40), categories: ['Pyre Warlord'], inside: [{ name: 'Warlord Trait: Grim' }] }
  expect(readArmyList(createRosterXml([decoy])).units[0]).toMatchObject({ warlord: false, keywords: [] })
})

test('in the 7th edition the unit type tells a character, and a sergeant does not make one of his squad', () => {
  const formatModelXml = (name: string, number: number, points: number, type: string) =>
    `<selection name="${name}" type="model" number="${number}" points="${points}.0"><profiles><profile type="Unit">
     <characteristics><characteristic name="Unit Type" value="${type}"/></characteristics></profile></profiles></selection>`
  const squad = `<selection name="Riders" type="model" number="1" points="0.0"><selections>
    ${formatModelXml('Leader', 1, 30, 'Bike (Character)')}${formatModelXml('Rider', 4, 80, 'Bike')}</selections></selection>`
  const list =
    readArmyList(`<roster points="200.0" gameSystemName="7th Edition"><forces><force><categories><category name="HQ">
    <selections>${formatModelXml('Seer', 1, 90, 'Infantry (Character)')}${squad}</selections></category></categories></force></forces></roster>`)
  expect(list.statedPoints).toBe(200)
  expect(list.units).toMatchObject([
    { datasheet: 'Seer', points: 90, character: true },
    { datasheet: 'Riders', points: 110, models: 5, character: false, keywords: ['Mounted'] },
  ])
})

test('a Crusade list gives XP, kills, honours, scars and the supply limit', () => {
  const inside = [
    { name: 'Nine and a sergeant', inside: RIFLES.inside },
    { name: 'Experience Points', number: 17, group: 'Crusade' },
    { name: 'Enemy Units Destroyed', number: 4, group: 'Crusade::Battle Tallies' },
    { name: 'Keen', group: 'Crusade::Battle Honours::Battle Traits' },
    { name: 'Old Lamp', group: 'Crusade::Battle Honours::Crusade Relics::Artificer' },
    { name: 'Fatigued', group: 'Crusade::Battle Scars' },
    { name: 'Legend', group: 'Crusade::Mighty Champions' },
  ]
  const order = { name: 'Order of Battle', inside: [{ name: 'Supply Limit', number: 1400 }] }
  const list = readArmyList(
    createRosterJson([order, { ...RIFLES, name: 'Cinder Rifles (Battle-hardened)', inside }, MARSHAL], 'Crusade Force'),
  )
  expect(list.supplyLimit).toBe(1400)
  expect(list.units).toMatchObject([
    {
      datasheet: 'Cinder Rifles',
      models: 10,
      progress: {
        xp: 17,
        kills: 4,
        honours: [
          { name: 'Keen', kind: 'trait' },
          { name: 'Old Lamp', kind: 'relic' },
        ],
        scars: ['Fatigued'],
      },
    },
    { progress: { xp: 0, honours: [], scars: [] } },
  ])
})
