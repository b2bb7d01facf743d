import { assignFuel, getFuelSources } from '@shared/rules/map/fuel'
import { getMovementRange } from '@shared/rules/map/movement'
import { findSupplyLines } from '@shared/rules/map/supply'
import { planOrders } from '@shared/rules/turn/orders'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createTestCampaign, type CampaignDriver } from '../../../../support/campaign-driver'

const getArmyRange = ({ campaign }: CampaignDriver, army = 'p1-1') => getMovementRange(campaign, campaign.armies[army]!)
const formAlliance = (driver: CampaignDriver) =>
  driver.dispatch({ type: 'formAlliance', name: 'Pact', players: ['p1', 'p2'] })
const createOrderCommand = (army: string, to: string) => ({ type: 'order', army, to }) as const

describe('supply', () => {
  test('runs through own and allied hexes, and only ownership cuts it', () => {
    const driver = createTestCampaign({ a: '1r 2 1 3' }, [['a_3'], [], ['a_1']])
    expect(findSupplyLines(driver.campaign, 'p1', 'a_3', 'army')).toEqual([])
    expect(findSupplyLines(formAlliance(driver).campaign, 'p1', 'a_3', 'army')).toMatchObject([
      { resource: 'refinery', path: ['a_1', 'a_2', 'a_3'] },
    ])
  })

  test('crosses between worlds by friendly working ports', () => {
    expect(
      findSupplyLines(createTestCampaign({ a: '1f 1p', b: '1p 1' }, [[], []]).campaign, 'p1', 'b_2', 'army')[0]?.path,
    ).toEqual(['a_1', 'a_2', 'b_1', 'b_2'])
    expect(
      findSupplyLines(createTestCampaign({ a: '1f 1p!', b: '1p 1' }, [[], []]).campaign, 'p1', 'b_2', 'army'),
    ).toEqual([])
  })

  test('passes overland through a devastated hex', () => {
    expect(findSupplyLines(createTestCampaign({ a: '1r 1c! 1' }, [[], []]).campaign, 'p1', 'a_3', 'army')).toHaveLength(
      1,
    )
  })

  test('reaches a hostile battlefield that touches the chain or is a port, but no army there', () => {
    const { campaign } = createTestCampaign({ a: '1r 1p 2 2', b: '2p' }, [[], []])
    const isSupplied = (hex: string) => findSupplyLines(campaign, 'p1', hex, 'battlefield').length > 0
    expect(['a_3', 'a_4', 'b_1'].map(isSupplied)).toEqual([true, false, true])
    expect(findSupplyLines(campaign, 'p1', 'a_3', 'army')).toEqual([])
  })
})

describe('movement', () => {
  test('is one hex, or three with a line to a refinery', () => {
    expect(getArmyRange(createTestCampaign({ a: '1 2 2 2 2p' }, [['a_1'], []]))).toMatchObject({
      march: ['a_2'],
      fuelled: [],
    })
    expect(getArmyRange(createTestCampaign({ a: '1r 2 2 2 2p' }, [['a_1'], []])).fuelled).toEqual(['a_2', 'a_3', 'a_4'])
  })

  test('treats friendly ports as touching, but not enemy ones', () => {
    expect(getArmyRange(createTestCampaign({ a: '1r 1p', b: '1p 1', c: '2p' }, [['a_1'], []])).fuelled).toEqual([
      'a_2',
      'b_1',
      'b_2',
    ])
  })

  test('from any working port is a space assault on any unlocked hex', () => {
    const route = getArmyRange(createTestCampaign({ a: '1 2p', b: '2 2 -k#' }, [['a_2'], []])).findRoute
    expect(route('b_2')).toEqual({ kind: 'assault', path: ['a_2', 'b_2'] })
    expect(route('a_1')).toMatchObject({ kind: 'march' })
    expect(route('b_3')).toMatch(/locked/)
  })

  test('never strands an army on a world with no working port', () => {
    expect(getArmyRange(createTestCampaign({ a: '1 1p!', b: '2' }, [['a_1'], []])).assault).toBe(true)
  })

  test('cannot cross a locked hex', () => {
    expect(
      createTestCampaign({ a: '1r -k# 2p' }, [['a_1'], []]).getCommandError(createOrderCommand('p1-1', 'a_3')),
    ).toMatch(/too far/)
  })
})

describe('fuel', () => {
  const getFirstArmyFuelSources = ({ campaign }: CampaignDriver) => getFuelSources(campaign, campaign.armies['p1-1']!)

  test('reaches an army in a port from any refinery of its player', () => {
    expect(getFirstArmyFuelSources(createTestCampaign({ a: '1r 2 2p' }, [['a_3'], []]))).toEqual(['a_1'])
  })

  test('from Refinery 66 reaches an army anywhere', () => {
    expect(getFirstArmyFuelSources(createTestCampaign({ a: '2 2p', z: '1z' }, [['a_1'], []]))).toEqual(['z_1'])
  })

  test('comes from an ally only with their permission', () => {
    const driver = formAlliance(createTestCampaign({ a: '2r 1 2p' }, [['a_2'], []]))
    expect(getFirstArmyFuelSources(driver)).toEqual([])
    expect(getFirstArmyFuelSources(driver.dispatch({ type: 'shareFuel', player: 'p2', shares: true }))).toEqual(['a_1'])
  })

  test('is one refinery for each army; the order left without is flagged, and holds', () => {
    const driver = createTestCampaign({ a: '1r 1 2 2 2p' }, [['a_1', 'a_2'], []]).dispatch(
      createOrderCommand('p1-1', 'a_3'),
      createOrderCommand('p1-2', 'a_4'),
    )
    expect(planOrders(driver.campaign).map(({ fuel, problem }) => [fuel, problem !== null])).toEqual([
      ['a_1', false],
      [null, true],
    ])
    expect(driver.dispatch({ type: 'processOrders' }).campaign.armies).toMatchObject({
      'p1-1': { hex: 'a_3' },
      'p1-2': { hex: 'a_2' },
    })
  })

  test('goes to as many armies as possible, and never to an ally while its owner goes without', async () => {
    const hex = fc
      .tuple(fc.constantFrom('1', '2', '3', '-'), fc.constantFrom('', 'r', 'r', 'p', 'z'))
      .map((parts) => parts.join(''))
    const placementsArbitrary = fc.array(
      fc.integer({ min: 1, max: 8 }).map((n) => `a_${n}`),
      { maxLength: 3 },
    )
    const property = fc.property(
      fc.array(hex, { minLength: 6, maxLength: 6 }),
      placementsArbitrary,
      placementsArbitrary,
      (hexes, first, second) => {
        const driver = formAlliance(createTestCampaign({ a: ['1', ...hexes, '2'].join(' ') }, [first, second, []]))
        const { campaign } = driver.dispatch(
          { type: 'shareFuel', player: 'p1', shares: true },
          { type: 'shareFuel', player: 'p2', shares: true },
        )
        const armies = Object.values(campaign.armies)
        const findMaxFuelledCount = ([army, ...rest]: typeof armies, used: string[]): number =>
          army
            ? Math.max(
                findMaxFuelledCount(rest, used),
                ...getFuelSources(campaign, army).map((id) =>
                  used.includes(id) ? 0 : 1 + findMaxFuelledCount(rest, [...used, id]),
                ),
              )
            : 0
        const assigned = assignFuel(campaign, armies)
        expect(new Set(assigned.values()).size).toBe(findMaxFuelledCount(armies, []))
        for (const [user, refinery] of assigned) {
          const { owner } = driver.getHex(refinery)
          const armiesNeedingFuel = armies.filter(
            (army) =>
              army.player === owner && !assigned.has(army.id) && getFuelSources(campaign, army).includes(refinery),
          )
          if (campaign.armies[user]!.player !== owner) expect(armiesNeedingFuel).toEqual([])
        }
      },
    )
    await fc.assert(property, { seed: 66, numRuns: 150 })
  })
})

describe('processing orders', () => {
  test('moves everyone at once, lets armies pass and takes no owned hex', () => {
    const driver = createTestCampaign({ a: '1 2 2p' }, [['a_1'], ['a_2', 'a_3']]).dispatch(
      createOrderCommand('p1-1', 'a_2'),
      createOrderCommand('p2-1', 'a_1'),
      {
        type: 'processOrders',
      },
    )
    expect(Object.values(driver.campaign.armies).map(({ hex }) => hex)).toEqual(['a_2', 'a_1', 'a_3'])
    expect([driver.getHex('a_1').owner, driver.getHex('a_2').owner]).toEqual(['p1', 'p2'])
  })

  test('gives a neutral hex to a player who is alone on it', () => {
    const driver = createTestCampaign({ a: '- 1 - 2p' }, [['a_2', 'a_2'], ['a_4']])
    driver.dispatch(
      createOrderCommand('p1-1', 'a_1'),
      createOrderCommand('p1-2', 'a_3'),
      createOrderCommand('p2-1', 'a_3'),
      { type: 'processOrders' },
    )
    expect([driver.getHex('a_1').owner, driver.getHex('a_3').owner]).toEqual(['p1', null])
  })

  test('carries out an illegal order that was decreed', () => {
    const driver = createTestCampaign({ a: '1 2 2 2p' }, [['a_1'], []])
      .dispatchDecree(createOrderCommand('p1-1', 'a_4'))
      .dispatch({ type: 'processOrders' })
    expect(driver.view.moves).toMatchObject([{ kind: 'decree', path: ['a_1', 'a_4'] }])
  })
})
