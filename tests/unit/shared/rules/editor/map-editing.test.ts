import { describe, expect, test } from 'vitest'
import { createDecree, type PlainCommand } from '@shared/game/commands'
import { beginStroke } from '@shared/game/editor-brush'
import { generateCampaignTemplate } from '@shared/game/generate-template'
import { getBoundaryHexes, getWorldHexes, getSurroundingCells } from '@shared/rules/editor/world-hexes'
import { createWorldCode } from '@shared/rules/editor/hex-labels'
import { findFreeWorldPosition } from '@shared/content/generator/planet-placement'
import { findMapProblems } from '@shared/rules/editor/map-problems'
import { getHexIds } from '@shared/rules/map/ownership'
import { getHexCentre } from '@shared/rules/map/map-geometry'
import {
  createBlankCampaign,
  createMalacusCampaign,
  createTestCampaign,
  type CampaignDriver,
} from '../../../../support/campaign-driver'

const getWorldHexIds = (driver: CampaignDriver, world: string) =>
  getHexIds(getWorldHexes(driver.campaign, world)).sort()
const getProblemTexts = (driver: CampaignDriver) => findMapProblems(driver.campaign).map(({ text }) => text)
const createAddPlanetCommand = (driver: CampaignDriver, name: string, rings: number): PlainCommand => {
  return { type: 'addPlanet', name, colour: '#112233', rings, at: findFreeWorldPosition(driver.campaign.map, rings) }
}

describe('before the draft', () => {
  test('a planet takes its initials as its code, or the next free letters', () => {
    expect(createWorldCode('New Cadia', [])).toBe('nc')
    expect(createWorldCode('Orrery', [{ id: 'or' }])).toBe('oe')
    expect(createWorldCode('Stygia', [])).toBe('sy')
    expect(createWorldCode('Москва', [])).toBe('aa')
    const driver = createBlankCampaign(2)
    driver.dispatch(createAddPlanetCommand(driver, 'New Cadia', 1))
    expect(getWorldHexIds(driver, 'nc')).toEqual(['nc_a1', 'nc_a2', 'nc_b1', 'nc_b2', 'nc_b3', 'nc_c1', 'nc_c2'])
    expect(driver.getCommandError(createAddPlanetCommand(driver, 'new cadia', 1))).toBe(
      'There is already a world called New Cadia.',
    )
  })

  test('growing a world relabels it, and notes and scenarios follow their hexes', () => {
    const driver = createBlankCampaign(2).dispatch(
      { type: 'setNote', about: 'or_c3', text: 'Schola' },
      { type: 'setNote', about: 'or_d4', text: 'City' },
      { type: 'setNote', about: 'p1', text: 'Player' },
    )
    driver.dispatch({ type: 'addHexes', world: 'or', cells: getSurroundingCells(driver.campaign, 'or') })
    expect(getWorldHexIds(driver, 'or')).toHaveLength(37)
    expect(driver.getHex('or_d4').type).toBe('schola')
    expect(driver.campaign.notes).toEqual({ or_d4: 'Schola', or_e5: 'City', p1: 'Player' })
    expect(driver.campaign.scenarios[0]!.unlocks).toEqual(['or_d4'])

    driver.dispatch({ type: 'eraseHexes', hexes: getHexIds(getBoundaryHexes(driver.campaign, 'or')) })
    expect(driver.campaign.map).toEqual(createBlankCampaign(2).campaign.map)
    expect(driver.campaign.notes).toEqual({ or_c3: 'Schola', or_d4: 'City', p1: 'Player' })
  })

  test('erasing a world’s last hex removes it, with its notes and its place in a scenario', () => {
    const driver = createBlankCampaign(2).dispatch({ type: 'setNote', about: 'iz_66', text: 'Storms' })
    const { campaign } = driver.dispatch({ type: 'eraseHexes', hexes: ['iz_66', 'st_2'] })
    expect(campaign.map.worlds.map(({ id }) => id)).toEqual(['mp', 'or', 'st_1', 'st_3'])
    expect(campaign.notes).toEqual({})
    expect(campaign.scenarios[1]!.unlocks).toEqual([])
    expect(driver.dispatch({ type: 'addStation', at: { x: 40, y: 0 } }).getHex('st_2').type).toBe('station')
  })

  test('erasing a hex writes little more than that hex to the history', () => {
    const { history } = createBlankCampaign(2).dispatch({ type: 'eraseHexes', hexes: ['mp_a5'] })
    expect(JSON.stringify(history.entries.at(-1)).length).toBeLessThan(1500)
  })

  test('a new code relabels a world’s hexes', () => {
    const driver = createBlankCampaign(2).dispatch({ type: 'setWorldCode', world: 'iz', code: 'KV' })
    expect(driver.getHex('kv_66').world).toBe('kv')
    expect(driver.campaign.scenarios[1]!.unlocks).toEqual(['kv_66'])
    expect(driver.getCommandError({ type: 'setWorldCode', world: 'kv', code: 'mp' })).toMatch(/Another world/)
    expect(driver.getCommandError({ type: 'setWorldCode', world: 'kv', code: 'to' })).toMatch(/misread/)
  })

  test('locking takes the owner away, and nobody is given a locked hex', () => {
    const driver = createBlankCampaign(2).dispatch(
      { type: 'paintOwner', hexes: ['mp_a1', 'mp_a2'], owner: 'p1' },
      { type: 'paintLock', hexes: ['mp_a1'], locked: true },
      { type: 'paintLock', hexes: ['mp_a2'], locked: false },
    )
    expect([driver.getHex('mp_a1').owner, driver.getHex('mp_a2').owner]).toEqual([null, 'p1'])
    expect(driver.getCommandError({ type: 'paintOwner', hexes: ['mp_a1'], owner: 'p2' })).toMatch(/locked/)
  })

  test('a map whose every hex has been handed out needs no draft', () => {
    const driver = createBlankCampaign(2)
    const open = driver.campaign.map.hexes.filter((hex) => !hex.locked)
    const getOpenHexIds = (prime: boolean) => getHexIds(open.filter(({ world }) => (world === 'mp') === prime))
    driver.dispatch(
      { type: 'paintOwner', hexes: getOpenHexIds(true), owner: 'p1' },
      { type: 'paintOwner', hexes: getOpenHexIds(false), owner: 'p2' },
    )
    expect(driver.dispatch({ type: 'startCampaign' }).question.title).toBe('Ash picks a capital')
  })

  test('the map cannot pass 10,000 hexes', () => {
    const driver = createBlankCampaign(2)
    expect(driver.getCommandError(createAddPlanetCommand(driver, 'Giant', 57))).toMatch(
      /at most 10,000 hexes, and that would make 10,003/,
    )
    expect(driver.getCommandError(createAddPlanetCommand(driver, 'Giant', 56))).toBeNull()
  })

  test('another map keeps the house rules, and ties the scenarios to its own prizes', () => {
    const { map, scenarios } = generateCampaignTemplate({ players: 2, hexes: 40, seed: 'other' })
    const { campaign } = createBlankCampaign(2).dispatch(
      { type: 'editHexType', hexType: 'city', details: { value: 7 } },
      { type: 'setNote', about: 'mp_a1', text: 'Gone' },
      { type: 'replaceMap', map, notes: {} },
    )
    expect(campaign).toMatchObject({ map: { ...map, hexTypes: { city: { value: 7 } } }, scenarios })
    expect(campaign.notes).toEqual({})
  })
})

describe('in mid-campaign', () => {
  test('painting and adding take a decree, and not even a decree erases or relabels', () => {
    const driver = createMalacusCampaign(4)
    const paint: PlainCommand = { type: 'paintType', hexes: ['mp_a1'], as: 'city' }
    for (const command of [paint, createAddPlanetCommand(driver, 'Late', 1)])
      expect(driver.getCommandError(command)).toMatch(/takes a decree/)
    const destructiveCommands: PlainCommand[] = [
      { type: 'eraseHexes', hexes: ['mp_a1'] },
      { type: 'setWorldCode', world: 'mp', code: 'xx' },
      { type: 'replaceMap', map: driver.campaign.map, notes: {} },
    ]
    for (const command of destructiveCommands)
      expect(driver.getCommandError(createDecree('No.', command))).toMatch(/keep their labels/)
    expect(driver.dispatchDecree(paint).view.events.at(-1)).toMatchObject({
      topic: 'decree',
      text: 'Changed to City: MP A1. By decree: For the test.',
    })
  })

  test('new hexes take new labels, and every old hex keeps its own', () => {
    const driver = createMalacusCampaign(4)
    const before = driver.campaign.map.hexes
    driver.dispatchDecree({ type: 'addHexes', world: 'or', cells: getSurroundingCells(driver.campaign, 'or') })
    const { hexes } = driver.campaign.map
    expect(hexes.slice(0, before.length)).toEqual(before)
    expect(new Set(getHexIds(hexes)).size).toBe(before.length + 18)
    expect(getHexIds(hexes.slice(before.length, before.length + 6))).toEqual(
      ['f1', 'f2', 'f3', 'f4', 'a4', 'a5'].map((coordinate) => `or_${coordinate}`),
    )
  })

  test('a capital that is painted over or locked is chosen again', () => {
    const changes: PlainCommand[] = [
      { type: 'paintOwner', hexes: ['a_1'], owner: 'p2' },
      { type: 'paintLock', hexes: ['a_1'], locked: true },
    ]
    for (const command of changes) {
      const driver = createTestCampaign({ a: '1* 1 1 2*' }, [['a_2'], ['a_4']]).dispatchDecree(command)
      expect(driver.question).toMatchObject({ player: 'p1', hexes: ['a_2', 'a_3'] })
      expect(driver.chooseHex('a_3').campaign.players.p1!.capital).toBe('a_3')
    }
  })

  test('a hex with an army or a wager on it cannot be locked, and the brush passes over it', () => {
    const driver = createTestCampaign({ a: '1* 1 2 2*' }, [['a_1'], ['a_4']]).dispatch(
      { type: 'processOrders' },
      { type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_3' },
    )
    const getLockError = (hex: string) =>
      driver.getCommandError(createDecree('Storm.', { type: 'paintLock', hexes: [hex], locked: true }))
    expect(getLockError('a_1')).toMatch(/^Move .* out of A 1/)
    expect(getLockError('a_3')).toMatch(/wager/)
    const { map } = driver.campaign
    const sketch = beginStroke(driver.campaign, { tool: 'lock', locked: true }, 2)([getHexCentre(map, 'a_2')!])
    expect(sketch.command).toEqual({ type: 'paintLock', hexes: ['a_2'], locked: true })
    expect(sketch.skipReason).toMatch(/^Move /)
  })
})

describe('a stroke', () => {
  const { campaign } = createBlankCampaign(2)
  const getCenter = (hex: string) => getHexCentre(campaign.map, hex)!

  test('is one command for the hexes that it changes, and shows what that will do', () => {
    const stroke = beginStroke(campaign, { tool: 'type', type: 'city' }, 0)
    const first = stroke([getCenter('mp_e1')])
    expect(stroke([getCenter('mp_e1'), getCenter('mp_e2'), getCenter('mp_e1'), { x: 99, y: 99 }])).toBe(first)
    const { command, map } = stroke([
      getCenter('mp_e1'),
      getCenter('mp_e2'),
      getCenter('mp_e1'),
      { x: 99, y: 99 },
      getCenter('or_a1'),
    ])
    expect(command).toEqual({ type: 'paintType', hexes: ['mp_e1', 'or_a1'], as: 'city' })
    expect(createBlankCampaign(2).dispatch(command!).campaign.map).toEqual(map)
  })

  test('adds to the nearest planet, round the hexes that are there', () => {
    const { command } = beginStroke(campaign, { tool: 'add' }, 1)([getCenter('iz_66')])
    expect(getWorldHexIds(createBlankCampaign(2).dispatch(command!), 'iz')).toEqual(
      ['66', 'a1', 'a2', 'b1', 'b2', 'c1', 'c2'].map((coordinate) => `iz_${coordinate}`),
    )
  })
})

describe('the checks', () => {
  test('pass Malacus and generated maps', () => {
    expect(getProblemTexts(createBlankCampaign(9))).toEqual([])
    expect(
      getProblemTexts(
        createBlankCampaign(20, { template: generateCampaignTemplate({ players: 20, hexes: 600, seed: 'a' }) }),
      ),
    ).toEqual([])
  })

  test.each<[PlainCommand, RegExp]>([
    [{ type: 'paintType', hexes: ['mp_c2'], as: 'city' }, /8 free ports for 9 players/],
    [{ type: 'editWorld', world: 'or', at: { x: 11, y: 3 } }, /^Malacus Prime and Orhum overlap/],
    [{ type: 'addHexes', world: 'iz', cells: [{ q: 1, r: 0 }] }, /only a space assault gets there: IZ A1/],
    [{ type: 'paintLock', hexes: ['mp_e5'], locked: true }, /No special scenario to come unlocks MP E5/],
    [{ type: 'paintLock', hexes: ['or_c3'], locked: false }, /cannot award it: OR C3/],
    [{ type: 'setSetting', key: 'turns', value: 5 }, /No special scenario to come unlocks IZ 66/],
  ])('notice %j', (command, expected) => {
    expect(getProblemTexts(createBlankCampaign(9).dispatch(command))).toEqual([expect.stringMatching(expected)])
  })
})
