import { describe, expect, test } from 'vitest'
import { buildPairingCommands } from '@shared/game/command-batches'
import type { CommandOf } from '@shared/game/commands'
import { createMalacusTemplate } from '@shared/game/create-campaign'
import { getUnpairedPlayers } from '@shared/rules/battles/challenges'
import { findPlannedBattle } from '@shared/rules/battles/extra-games'
import { planOrders } from '@shared/rules/turn/orders'
import { createPlayedOutcome, createTestCampaign, type CampaignDriver } from '../../../../support/campaign-driver'
import { createLeague } from '../../../../support/crusade/crusade-driver'
import { createEdit, runCorrection, runNoOpCorrection } from '../../../../support/history/corrections'
import { simulateCampaign } from '../../../../support/random/random-player'
import { createBorderCampaign, recordClassicResult, recordVictory, startAttack } from '../../../../support/rules/battle'
import { createTerritoryCampaign } from '../../../../support/rules/territory'

type ExtraGame = CommandOf<'addExtraGame'>

const OFF_MAP = { forces: true, score: true, map: false }
const ON_MAP = { forces: true, score: true, map: true }
const THREE_SIDES = [['p1'], ['p2'], ['p3']]

function createExtraGame(overrides: Partial<ExtraGame> = {}): ExtraGame {
  return { type: 'addExtraGame', sides: [['p1'], ['p2']], countsFor: OFF_MAP, ...overrides }
}

function getRecords(driver: CampaignDriver) {
  return Object.fromEntries(
    driver.view.standings.map(({ player, wins, draws, losses }) => [player, [wins, draws, losses]]),
  )
}

test('findPlannedBattle matches the same sides in any order, until the battle has a result', () => {
  const driver = createBorderCampaign()
    .dispatch({ type: 'processOrders' })
    .dispatchDecree({ type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_5' })
  expect(findPlannedBattle(driver.campaign, [['p2'], ['p1']])).toMatchObject({ wager: 'a_5' })
  expect(findPlannedBattle(driver.campaign, [['p1', 'p2']])).toBeUndefined()
  recordClassicResult(driver, 0)
  expect(findPlannedBattle(driver.campaign, [['p2'], ['p1']])).toBeUndefined()
})

describe('a planned battle', () => {
  test('played during challenges fixes its terms and remains its players’ game', () => {
    const driver = createBorderCampaign()
      .dispatch({ type: 'processOrders' })
      .dispatchDecree({ type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_5' })
    recordClassicResult(driver, 0)
    expect(driver.battle.terms?.defender).toBe(1)
    expect(driver.getCommandError({ type: 'closeChallenges' })).toMatch(/^Settle this first/)
    driver.waiveAllPrompts()
    expect(driver.getHex('a_5').owner).toBe('p1')
    expect(getUnpairedPlayers(driver.campaign)).toEqual([])
    expect(driver.dispatch({ type: 'closeChallenges' }).view.byes).toEqual([])
  })

  test('carried over and played during orders is that turn’s game', () => {
    const driver = startAttack(createBorderCampaign(), null)
    driver.dispatch({ type: 'carryOver', battle: driver.battle.id }).endTurn()
    expect(driver.getCommandError({ type: 'forfeit', battle: driver.battle.id, side: 0 })).toMatch(/Battles phase/)
    recordClassicResult(driver, 1).waiveAllPrompts().dispatch({ type: 'processOrders' })
    expect(buildPairingCommands(driver.campaign)).toEqual([])
  })
})

describe('an extra game', () => {
  test('is not its players’ game for the turn, and leaves the map alone', () => {
    const driver = createBorderCampaign().dispatch(createExtraGame({ date: '2027-03-08', points: 500 }))
    const { map } = driver.campaign
    expect(driver.brief.lines).toEqual(
      expect.arrayContaining([
        { label: 'Date', text: 'Mon 8 Mar 2027' },
        { label: 'Counts for', text: 'Only the forces and the score.' },
      ]),
    )
    expect(driver.brief.sides.map(({ points, role }) => [points, role])).toEqual([
      [500, null],
      [500, null],
    ])
    recordClassicResult(driver, 0)
    expect(driver.battle.status).toBe('settled')
    expect(driver.campaign.map).toBe(map)
    driver.dispatch(createExtraGame(), { type: 'processOrders' })
    expect(getUnpairedPlayers(driver.campaign).sort()).toEqual(['p1', 'p2'])
  })

  test('off the map does not consume an effect that waits for the next battle', () => {
    const driver = recordVictory().answerRolls(2, 2)
    const { effects } = driver.campaign
    expect(Object.keys(effects)).toHaveLength(2)
    expect(recordClassicResult(driver.dispatch(createExtraGame()), 0).campaign.effects).toEqual(effects)
  })

  test('that takes a refinery invalidates the order that it fuelled', () => {
    const driver = createTestCampaign({ a: '1r 1 1 1 1 -p 1* 2*' }, [['a_2'], ['a_8']])
    driver.dispatch({ type: 'order', army: 'p1-1', to: 'a_5' }, createExtraGame({ countsFor: ON_MAP, wager: 'a_1' }))
    expect(planOrders(driver.campaign)[0]!.problem).toBeNull()
    recordClassicResult(driver, 1).chooseOption('conquer').waiveAllPrompts()
    expect(planOrders(driver.campaign)[0]!.problem).not.toBeNull()
    expect(driver.dispatch({ type: 'processOrders' }).campaign.armies['p1-1']!.hex).toBe('a_2')
  })

  test('added during the report must be settled before the next turn', () => {
    const driver = createLeague().dispatch({ type: 'closeBattles' }, createExtraGame())
    expect(driver.getCommandError({ type: 'nextTurn' })).toMatch(/^Ash v Blue has no result/)
    expect(driver.recordResult(createPlayedOutcome(0)).dispatch({ type: 'nextTurn' }).campaign.turn).toBe(2)
  })

  test('that does not count for the forces leaves them unchanged', () => {
    const driver = createLeague().addUnit('p1', 'scouts')
    const { forces } = driver.campaign.crusade
    driver.dispatch(createExtraGame({ countsFor: { ...OFF_MAP, forces: false } }))
    driver.recordResult(createPlayedOutcome(0), { scouts: { destroyed: true, kills: 3 } })
    expect(driver.battle.status).toBe('settled')
    expect(driver.campaign.crusade.forces).toEqual(forces)
    expect(getRecords(driver)).toEqual({ p1: [1, 0, 0], p2: [0, 0, 1] })
  })

  test('does not change the id of a later paired battle', () => {
    expect(createLeague().dispatch(createExtraGame()).pairBattle().battle.id).toBe(
      createLeague().pairBattle().battle.id,
    )
  })

  test.each<[Partial<ExtraGame>, RegExp]>([
    [{ sides: [['p1']] }, /at least two sides/],
    [{ sides: [['p1'], ['p1']] }, /only one side/],
    [{ date: '2027-02-30' }, /A date is written/],
    [{ site: 'a_1' }, /no sites/],
    [{ wager: 'a_1' }, /has a wager/],
    [{ sides: THREE_SIDES, countsFor: ON_MAP }, /two sides/],
    [{ countsFor: ON_MAP, wager: 'a_4' }, /neither neutral nor held/],
  ])('with %j is refused', (overrides, expectedError) => {
    const driver = createTestCampaign({ a: '1* 2* 3* 3' }, [['a_1'], ['a_2'], ['a_3']])
    expect(driver.getCommandError(createExtraGame(overrides))).toMatch(expectedError)
  })
})

describe('with sites', () => {
  const createSiteCampaign = () => createTerritoryCampaign({ a: '- - -#' }, { battlesHaveSites: true })
  const createResult = (driver: CampaignDriver) =>
    ({ type: 'crusadeResult', battle: driver.battle.id, outcome: createPlayedOutcome(0) }) as const

  test('a battle that counts for the map needs an unlocked site before its result', () => {
    const driver = createSiteCampaign().dispatch(createExtraGame({ countsFor: ON_MAP }))
    const battle = driver.battle.id
    expect(driver.getCommandError(createResult(driver))).toMatch(/site/)
    expect(driver.getCommandError({ type: 'editBattle', battle, site: 'a_3' })).toMatch(/locked/)
    driver.dispatch({ type: 'editBattle', battle, site: 'a_2' }, createResult(driver))
    expect(driver.brief).toMatchObject({ site: 'a_2', location: expect.stringContaining('A 2') })
  })

  test('a game that does not count for the map needs no site and gives no claim', () => {
    const driver = createSiteCampaign().dispatch(createExtraGame())
    expect(driver.dispatch(createResult(driver)).battle.status).toBe('settled')
  })
})

describe('a battle of three sides', () => {
  test('has one winner and two losers', () => {
    const driver = createLeague(3).dispatch({ type: 'pairBattle', sides: THREE_SIDES, wager: null })
    expect(driver.getCommandError({ type: 'forfeit', battle: driver.battle.id, side: 2 })).toMatch(/two sides/)
    driver.recordResult({ ...createPlayedOutcome(2), scores: [10, 20, 30] })
    expect(driver.brief).toMatchObject({ title: 'Ash v Blue v Cog', result: 'Victory for Cog (30–10–20)' })
    expect(getRecords(driver)).toEqual({ p1: [0, 0, 1], p2: [0, 0, 1], p3: [1, 0, 0] })
  })

  test('continues with two sides when a player leaves', () => {
    const driver = createLeague(3).dispatch(createExtraGame({ sides: THREE_SIDES }), {
      type: 'removePlayer',
      player: 'p1',
    })
    expect(driver.brief).toMatchObject({ title: 'Blue v Cog', status: 'planned' })
  })

  test('keeps each player’s result when a correction replaces a side', () => {
    const driver = createLeague(4).dispatch(createExtraGame({ sides: THREE_SIDES }))
    driver.recordResult({ ...createPlayedOutcome(2), scores: [10, 20, 30] })
    const edit = createEdit(
      driver.history,
      ({ type }) => type === 'addExtraGame',
      () => ({ sides: [['p2'], ['p3'], ['p4']] }),
    )
    driver.history = runCorrection(driver.history, edit).history
    expect(driver.brief).toMatchObject({ title: 'Blue v Cog v Dusk', result: 'Victory for Cog (30–20–10)' })
  })
})

test.each(['classic', 'crusadeMap', 'league'] as const)(
  'the random player finishes a %s campaign with games in every phase',
  (preset) => {
    const template = { ...createMalacusTemplate(), settings: { turns: 4 } }
    const history = simulateCampaign({
      seed: `extra games ${preset}`,
      preset,
      players: 5,
      template,
      checksInvariants: true,
      includesExtraGames: true,
    })
    expect(history.campaign.phase).toBe('ended')
    const earlyResults = history.entries.filter(
      ({ phase, commands }) => phase !== 'battles' && commands.some((command) => 'outcome' in command),
    )
    expect(earlyResults.length).toBeGreaterThan(0)
    expect(runNoOpCorrection(history).history.campaign).toEqual(history.campaign)
  },
  60_000,
)

test('the random player finishes a territory war of teams with extra games', () => {
  const template = { ...createMalacusTemplate(), settings: { turns: 3 } }
  const options = { preset: 'crusadeMap', mapMode: 'territory', teamCount: 3, players: 6, template } as const
  const { campaign } = simulateCampaign({ ...options, seed: 'extra', checksInvariants: true, includesExtraGames: true })
  expect(campaign.phase).toBe('ended')
  expect(Object.values(campaign.battles).some(({ kind }) => kind === 'extra')).toBe(true)
}, 60_000)
