import { formatHexesCsv } from '@shared/formats/csv/write'
import { createUpgrader } from '@shared/formats/campaign/migrations'
import { parseSharedMap } from '@shared/formats/hexmap/read'
import { serializeSharedMap } from '@shared/formats/hexmap/write'
import { buildSetupCommands } from '@shared/game/command-batches'
import { createDecree, type PlainCommand } from '@shared/game/commands'
import { DEFAULT_HEX_TYPE_DETAILS, type HexTypeDetails } from '@shared/model/hex-types'
import { getWorkingPorts } from '@shared/model/hexes'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import { getDestinations } from '@shared/rules/map/movement'
import { getVictoryPoints } from '@shared/rules/map/ownership'
import { getSupplyPaths } from '@shared/views/map-scene/supply'
import { createTerrainPrimitives } from '@shared/views/map-scene/terrain'
import { describe, expect, test } from 'vitest'
import { createBlankCampaign, createTestCampaign } from '../../../../support/campaign-driver'
import { recordClassicResult, startAttack } from '../../../../support/rules/battle'
import { createTerritoryCampaign } from '../../../../support/rules/territory'

const createAddCommand = (name: string, details: Partial<HexTypeDetails> = {}): PlainCommand => ({
  type: 'addHexType',
  hexType: name.toLowerCase(),
  details: { ...DEFAULT_HEX_TYPE_DETAILS, name, ...details },
})
const createEditCommand = (hexType: string, details: Partial<HexTypeDetails>): PlainCommand => ({
  type: 'editHexType',
  hexType,
  details,
})
const createPaintCommand = (as: string, ...hexes: string[]): PlainCommand => ({ type: 'paintType', as, hexes })

const ADD_CASTLE = createAddCommand('Castle', { icon: 'castle', value: 3, publicRule: 'One free re-roll.' })
const ADD_LAKE = createAddCommand('Lake', { icon: 'water', isImpassable: true })

test('a custom type scores its value until it is removed', () => {
  const driver = createTestCampaign({ a: '1* 1 2*' }, [[], []]).dispatch(ADD_CASTLE)
  expect(getVictoryPoints(driver.dispatchDecree(createPaintCommand('castle', 'a_2')).campaign, 'p1')).toBe(3)
  expect(getVictoryPoints(driver.dispatch(createEditCommand('empty', { value: 1 })).campaign, 'p1')).toBe(4)
  driver.dispatch({ type: 'removeHexType', hexType: 'castle' })
  expect(driver.getHex('a_2')).toMatchObject({ type: 'empty', owner: 'p1' })
  expect(getVictoryPoints(driver.campaign, 'p1')).toBe(2)
})

test('a change of isPort applies while the hexes are unchanged', () => {
  const driver = createTestCampaign({ a: '1c 2p' }, [[], []])
  expect(getWorkingPorts(driver.campaign).map(({ id }) => id)).toEqual(['a_2'])
  driver.dispatch(createEditCommand('city', { isPort: true }), createEditCommand('spaceport', { isPort: false }))
  expect(getWorkingPorts(driver.campaign).map(({ id }) => id)).toEqual(['a_1'])
})

test.each<[PlainCommand, string]>([
  [createEditCommand('city', { value: 101 }), 'The value of a hex must be a whole number from 0 to 100.'],
  [createEditCommand('castle', { name: ' city ' }), 'There is already a hex type called city.'],
  [createEditCommand('empty', { isImpassable: true }), 'Open ground is built in'],
  [createEditCommand('castle', { isImpassable: true }), 'Castle cannot be impassable while A 2 has an owner.'],
  [{ type: 'removeHexType', hexType: 'city' }, 'The built-in hex type City cannot be removed.'],
  [{ type: 'setLocked', hex: 'a_3', locked: false }, 'A 3 is impassable (Lake).'],
  [{ type: 'paintLock', hexes: ['a_3'], locked: false }, 'A 3 is impassable (Lake).'],
  [{ type: 'setOwner', hexes: ['a_3'], owner: 'p1' }, 'A 3 is impassable (Lake).'],
  [{ type: 'order', army: 'p1-1', to: 'a_3' }, 'A 3 is impassable (Lake).'],
  [createPaintCommand('lake', 'a_1'), 'out of A 1'],
])('%j is rejected, even by decree', (command, message) => {
  const driver = createTestCampaign({ a: '1* 1 - 2*' }, [['a_1'], []])
    .dispatch(ADD_CASTLE, ADD_LAKE)
    .dispatchDecree(createPaintCommand('castle', 'a_2'), createPaintCommand('lake', 'a_3'))
  expect(driver.getCommandError(createDecree('Because.', command))).toContain(message)
})

describe('an impassable hex', () => {
  test('blocks movement and supply', () => {
    const driver = createTestCampaign({ a: '1* 1 1 1f 2p*', b: '1r' }, [['a_1'], []]).dispatch(ADD_LAKE)
    const getReach = () => getDestinations(driver.campaign, driver.campaign.armies['p1-1']!)
    expect(getReach()).toContain('a_2')
    expect(getSupplyPaths(driver.campaign, 'p1', 'a_1')).toHaveLength(1)
    driver.dispatchDecree(createPaintCommand('lake', 'a_2'))
    expect(getReach()).toEqual([])
    expect(getSupplyPaths(driver.campaign, 'p1', 'a_1')).toEqual([])
  })

  test('is left out of the draft', () => {
    const driver = createBlankCampaign(2).dispatch(ADD_LAKE, createPaintCommand('lake', 'mp_e4'))
    expect(driver.dispatch(...buildSetupCommands(driver.campaign, 'everything')).getHex('mp_e4').owner).toBeNull()
  })

  test.each<PlainCommand>([
    createPaintCommand('empty', 'mp_e4'),
    createEditCommand('lake', { isImpassable: false }),
    { type: 'removeHexType', hexType: 'lake' },
  ])('is unlocked by $type', (command) => {
    const driver = createBlankCampaign(2).dispatch(ADD_LAKE, createPaintCommand('lake', 'mp_e4'), command)
    expect(driver.getHex('mp_e4').locked).toBe(false)
  })
})

test('a public rule is on the brief for the site and for its holder, until the result', () => {
  const driver = createTestCampaign({ a: '1* 2 2*' }, [['a_1'], ['a_3']])
    .dispatch(ADD_CASTLE, { type: 'nameHex', hex: 'a_2', name: 'Greywatch' })
    .dispatchDecree(createPaintCommand('castle', 'a_2'))
  const getRuleLabels = () =>
    [driver.brief, ...driver.brief.sides].map(({ lines }) =>
      lines.filter(({ text }) => text === 'One free re-roll.').map(({ label }) => label),
    )
  startAttack(driver, 'a_2')
  expect(getRuleLabels()).toEqual([['Fought at Greywatch (A 2)'], [], ['Holds Castle (Greywatch)']])
  recordClassicResult(driver, 0)
  expect(getRuleLabels()).toEqual([[], [], []])
})

test('a public rule applies to every player of the team that holds the hex', () => {
  const { brief } = createTerritoryCampaign({ a: '1* 1c 2* 3*' })
    .dispatch(createEditCommand('city', { publicRule: 'One free re-roll.' }))
    .dispatch({ type: 'pairBattle', sides: [['p4'], ['p2']], wager: null })
  expect(brief.sides.map(({ lines }) => lines)).toEqual([
    [
      { label: 'Fights for', text: 'Crimson' },
      { label: 'Holds City (A 2)', text: 'One free re-roll.' },
    ],
    [{ label: 'Fights for', text: 'Azure' }],
  ])
})

describe('a map with custom types', () => {
  const createCastleCampaign = () =>
    createBlankCampaign(2).dispatch(
      ADD_CASTLE,
      ADD_LAKE,
      createEditCommand('city', { value: 7 }),
      createPaintCommand('castle', 'mp_a1'),
      createPaintCommand('lake', 'mp_a2'),
      { type: 'nameHex', hex: 'mp_a1', name: 'Greywatch' },
    )

  test('round-trips through a shared map', () => {
    const { campaign } = createCastleCampaign()
    expect(parseSharedMap(new TextEncoder().encode(serializeSharedMap(campaign, false))).map).toEqual(campaign.map)
  })

  test('is exported as CSV', () => {
    expect(formatHexesCsv(createCastleCampaign().view).split('\r\n').slice(1, 3)).toEqual([
      'MP A1,Malacus Prime,Greywatch,Castle,3,,,One free re-roll.',
      'MP A2,Malacus Prime,,Lake,0,,Impassable,',
    ])
  })

  test('is drawn with its icons and names', () => {
    const { view } = createCastleCampaign()
    const style = { theme: 'ink', scale: 30, labels: true, patterns: true } as const
    const primitives = createTerrainPrimitives(view, style, getMapGeometry(view.map).bounds)
    expect(primitives).toContainEqual(expect.objectContaining({ kind: 'icon', icon: 'castle' }))
    expect(primitives).toContainEqual(expect.objectContaining({ kind: 'text', text: 'Greywatch' }))
  })
})

test('a value setting stored by format 1 replays as a change of the hex type', () => {
  const command = createUpgrader(1).upgradeCommand({ type: 'setSetting', key: 'valueCity', value: 25 }) as PlainCommand
  expect(getVictoryPoints(createTestCampaign({ a: '1c 2' }, [[], []]).dispatch(command).campaign, 'p1')).toBe(25)
})
