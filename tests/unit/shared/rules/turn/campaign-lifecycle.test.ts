import { getDefaultAppearance } from '@shared/game/create-campaign'
import { getPlayerArmies } from '@shared/model/players'
import { getTurnDates } from '@shared/rules/turn/calendar'
import { areObjectiveConditionsMet, getSuggestedObjectives } from '@shared/rules/turn/objectives'
import { getWinners } from '@shared/rules/turn/standings'
import { describe, expect, test } from 'vitest'
import { startAttack, createBorderCampaign, recordClassicResult } from '../../../../support/rules/battle'
import { createMalacusCampaign, createTestCampaign, type CampaignDriver } from '../../../../support/campaign-driver'

const SCENARIOS = { 3: 'schola', 6: 'refinery', 9: 'listening-post', 12: 'hulk' }

/** Advances to the battles phase of `turn`, skipping special scenarios. */
function advanceToBattles(turn: number, driver = createMalacusCampaign(3)): CampaignDriver {
  for (;;) {
    if (driver.campaign.phase === 'orders')
      driver.dispatch({ type: 'processOrders' }).dispatchDecree({ type: 'closeChallenges' })
    if (driver.campaign.turn === turn) return driver
    if (SCENARIOS[driver.campaign.turn])
      driver.dispatch({ type: 'skipScenario', scenario: SCENARIOS[driver.campaign.turn] })
    driver.endTurn()
  }
}

describe('the calendar', () => {
  test('follows the table from a start Monday', () => {
    expect(getTurnDates(createMalacusCampaign(2).campaign, 1)).toEqual({
      start: '2027-03-08',
      ordersDue: '2027-03-09',
      challengesStart: '2027-03-10',
      challengesEnd: '2027-03-11',
      battlesStart: '2027-03-12',
      gameNights: ['2027-03-14'],
      battlesEnd: '2027-03-21',
      special: null,
      end: '2027-03-21',
    })
  })

  test('ends battles on Friday when a special game takes the Saturday', () => {
    expect(getTurnDates(createMalacusCampaign(2).campaign, 3)).toMatchObject({
      start: '2027-04-05',
      battlesEnd: '2027-04-16',
      special: '2027-04-17',
    })
  })

  test('can slip without moving past turns', () => {
    const { campaign } = advanceToBattles(2).dispatch({ type: 'setTurnStart', start: '2027-04-01' })
    expect([1, 2, 3].map((turn) => getTurnDates(campaign, turn).start)).toEqual([
      '2027-03-08',
      '2027-03-29',
      '2027-04-12',
    ])
  })
})

describe('special scenarios', () => {
  const openScholaScenario = (...sides: string[][]) =>
    advanceToBattles(3).dispatch({ type: 'openScenario', scenario: 'schola', sides })

  test('follow turns 3, 6, 9 and 12, before the report', () => {
    expect(
      Object.fromEntries(createMalacusCampaign(2).campaign.scenarios.map(({ id, afterTurn }) => [afterTurn, id])),
    ).toEqual(SCENARIOS)
    expect(advanceToBattles(3).getCommandError({ type: 'closeBattles' })).toMatch(
      /Schola Progenium Orhum asks for help/,
    )
  })

  test('the first gives the Schola to its winner, with no bonuses, Spoils or Defeats', () => {
    const driver = recordClassicResult(openScholaScenario(['p1'], ['p2'], ['p3']), 2)
    expect(driver.getHex('or_c3')).toMatchObject({ owner: 'p3', locked: false })
    expect(driver.brief).toMatchObject({ status: 'settled', sides: [{ lines: [] }, { lines: [] }, { lines: [] }] })
  })

  test('the master names the one winner of a team, and with none it opens neutral', () => {
    expect(
      recordClassicResult(openScholaScenario(['p1', 'p2'], ['p3']), 0)
        .chooseOption('p2')
        .getHex('or_c3').owner,
    ).toBe('p2')
    expect(recordClassicResult(openScholaScenario(['p1'], ['p3']), null).getHex('or_c3')).toMatchObject({
      owner: null,
      locked: false,
    })
  })

  test('characters take injuries as usual', () => {
    expect(
      recordClassicResult(openScholaScenario(['p1'], ['p2'], ['p3']), 0, ['p2-1-w1']).answerRolls(5).question.title,
    ).toMatch(/^Who holds/)
  })

  test('the second opens Izmak and gives everyone an army', () => {
    const driver = recordClassicResult(
      advanceToBattles(6).dispatch({ type: 'openScenario', scenario: 'refinery', sides: [['p1'], ['p2']] }),
      1,
    ).waiveAllPrompts()
    expect(driver.getHex('iz_66')).toMatchObject({ owner: 'p2', locked: false })
    expect(['p1', 'p2', 'p3'].map((player) => getPlayerArmies(driver.campaign, player).length)).toEqual([3, 3, 3])
  })

  test('the Schola’s owner retrains one warlord a turn', () => {
    const driver = recordClassicResult(openScholaScenario(['p1'], ['p2']), 0)
    expect(driver.getCommandError({ type: 'retrain', army: 'p2-1' })).toMatch(/Only the owner/)
    driver.dispatch({ type: 'retrain', army: 'p1-1' }).answerRolls(6).chooseOption('command')
    expect(driver.campaign.armies['p1-1']!.trait).toEqual({ table: 'command', face: 6 })
    expect(driver.getCommandError({ type: 'retrain', army: 'p1-2' })).toMatch(/this turn/)
    expect(driver.endTurn().getCommandError({ type: 'retrain', army: 'p1-2' })).toBeNull()
  })

  test('an objective looks met with its scenario won and its hexes held, and gives an army once', () => {
    const terms = { title: 'Headmaster', text: '', scenario: 'schola', hexes: 20 }
    const driver = openScholaScenario(['p1'], ['p2']).dispatch(
      { type: 'setObjective', player: 'p1', terms },
      { type: 'setObjective', player: 'p2', terms },
    )
    expect(areObjectiveConditionsMet(driver.campaign, 'p1')).toBe(false)
    expect(['p1', 'p2'].map(areObjectiveConditionsMet.bind(null, recordClassicResult(driver, 0).campaign))).toEqual([
      true,
      false,
    ])
    driver
      .dispatch({ type: 'confirmObjective', player: 'p1' })
      .chooseHex('or_c3')
      .answerRolls(1)
      .chooseOption('command')
    expect(getPlayerArmies(driver.campaign, 'p1')[2]).toMatchObject({ hex: 'or_c3', warlord: 'p1-3-w1' })
    expect(driver.getCommandError({ type: 'confirmObjective', player: 'p1' })).toMatch(/only once/)
  })

  test('a dozen objectives come ready-made', () => {
    expect(getSuggestedObjectives(createMalacusCampaign(6).campaign)).toHaveLength(12)
  })
})

describe('the end', () => {
  test('comes after twelve turns, and the master may play on', () => {
    const driver = advanceToBattles(12).dispatch({ type: 'skipScenario', scenario: 'hulk' }).endTurn()
    expect(driver.view).toMatchObject({ turn: 12, phase: 'ended', winners: [driver.view.standings[0]!.player] })
    expect(driver.dispatch({ type: 'playOn', turns: 2 }).campaign).toMatchObject({
      turn: 13,
      phase: 'orders',
      settings: { turns: 14 },
    })
  })

  test.each([
    ['1c 2f 2 2', ['p1']],
    ['1c 2f 2f', ['p2']],
    ['1c 2c', ['p1', 'p2']],
  ])('with %s goes to %j', (a, winners) => {
    expect(getWinners(createTestCampaign({ a }, [[], []]).campaign)).toEqual(winners)
  })
})

describe('real clubs', () => {
  test('a player who leaves turns their hexes neutral, voids their battle and frees their prisoners', () => {
    const driver = createTestCampaign({ a: '1* 1 2* 3*' }, [['a_1'], ['a_3'], []])
    recordClassicResult(startAttack(driver, null), 0, ['p2-1-w1']).answerRolls(2, 2, 5).endTurn()
    startAttack(driver, null).dispatch({ type: 'removePlayer', player: 'p1' })
    expect([driver.getHex('a_1').owner, driver.getHex('a_2').owner, driver.battle.status]).toEqual([null, null, 'void'])
    expect(driver.view.standings.map(({ player }) => player)).toEqual(['p2', 'p3'])
    expect(driver.view.forces).toMatchObject([{ units: [{ unavailable: null }] }])
  })

  test('a latecomer is granted a port and hexes, then picks a capital and places two armies', () => {
    const driver = createTestCampaign({ a: '1* 1p - 2*' }, [[], []])
    const createAddPlayerCommand = (...hexes: string[]) =>
      ({
        type: 'addPlayer',
        hexes,
        details: { name: 'Late', person: '', codex: '', ...getDefaultAppearance(2) },
      }) as const
    expect([
      driver.getCommandError(createAddPlayerCommand('a_3')),
      driver.getCommandError(createAddPlayerCommand('a_1', 'a_2')),
    ]).toEqual([expect.stringMatching(/port/), expect.stringMatching(/capital/)])
    driver.dispatch(createAddPlayerCommand('a_2', 'a_3')).chooseHex('a_3').waiveAllPrompts()
    expect(getPlayerArmies(driver.campaign, 'p3').map(({ hex }) => hex)).toEqual(['a_3', 'a_3'])
  })

  test('a force is handed over as it stands', () => {
    const driver = createBorderCampaign().dispatch({ type: 'handOverForce', player: 'p1', person: 'Noor' })
    expect(driver.campaign.players.p1).toMatchObject({ person: 'Noor', capital: 'a_1' })
    expect(driver.view.events[0]!.text).toBe('Noor takes over Ash.')
  })

  test('a player is in one alliance at most, and an alliance of one dissolves', () => {
    const driver = createTestCampaign({ a: '1 2 3' }, [[], [], []])
    driver.dispatch(
      { type: 'formAlliance', name: 'Old', players: ['p1', 'p2'] },
      { type: 'formAlliance', name: 'New', players: ['p2', 'p3'] },
    )
    expect(Object.values(driver.campaign.alliances).map(({ name }) => name)).toEqual(['New'])
    expect(driver.campaign.players.p1!.alliance).toBeNull()
  })
})
