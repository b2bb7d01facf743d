import { buildSetupCommands, buildPairingCommands } from '@shared/game/command-batches'
import { createDecree, type Command } from '@shared/game/commands'
import { presetSchema } from '@shared/model/campaign'
import { createTurnView } from '@shared/views/public/public-view'
import { getMovementRange } from '@shared/rules/map/movement'
import { getTurnDates } from '@shared/rules/turn/calendar'
import { getUnpairedPlayers } from '@shared/rules/battles/challenges'
import { describe, expect, test } from 'vitest'
import { createOutcome, createLeague } from '../../../support/crusade/crusade-driver'
import { startAttack, createBorderCampaign, recordClassicResult } from '../../../support/rules/battle'
import {
  createBlankCampaign,
  createMalacusCampaign,
  createTestCampaign,
  createPlayedOutcome,
  type CampaignDriver,
} from '../../../support/campaign-driver'
import { simulateWithOverrides } from '../../../support/random/random-overrides'

const createThreePlayerCampaign = () => createTestCampaign({ a: '1* 2 2* 3* -k#' }, [['a_1'], ['a_3'], ['a_4']])
const createRemovePlayerCommand = (player: string) => ({ type: 'removePlayer', player }) as const
const scholaCommand = {
  type: 'setScenario',
  scenario: { id: 'schola', name: 'Schola', afterTurn: 1, briefing: '', rewards: '', unlocks: [], grantsArmy: false },
} satisfies Command
const createDueScenario = () =>
  createThreePlayerCampaign()
    .dispatch(
      { ...scholaCommand, scenario: { ...scholaCommand.scenario, unlocks: ['a_5'] } },
      { type: 'processOrders' },
    )
    .dispatchDecree({ type: 'closeChallenges' })
const createOpenScenarioCommand = (...sides: string[][]) =>
  ({ type: 'openScenario', scenario: 'schola', sides }) as const

describe('a player who leaves', () => {
  test('drops out of a special scenario, which the others still play for its prize', () => {
    const driver = createDueScenario().dispatch(
      createOpenScenarioCommand(['p1'], ['p2'], ['p3']),
      createRemovePlayerCommand('p1'),
    )
    expect(driver.brief).toMatchObject({ status: 'planned', sides: [{ name: 'Blue' }, { name: 'Cog' }] })
    expect(recordClassicResult(driver, 1).getHex('a_5').owner).toBe('p3')
  })

  test('as a team-mate leaves the battle to its leads, but as a lead voids it', () => {
    const createJoinedBattle = () => {
      const driver = startAttack(createThreePlayerCampaign(), 'a_2')
      return driver.dispatch({ type: 'joinSide', battle: driver.battle.id, side: 0, player: 'p3' })
    }
    expect(
      recordClassicResult(createJoinedBattle().dispatch(createRemovePlayerCommand('p3')), 0).getHex('a_2').owner,
    ).toBe('p1')
    expect(createJoinedBattle().dispatch(createRemovePlayerCommand('p1')).battle.status).toBe('void')
  })

  test('during challenges puts the odd player back in the pool', () => {
    const driver = createThreePlayerCampaign().dispatch(
      { type: 'processOrders' },
      { type: 'giveBye', player: 'p3' },
      createRemovePlayerCommand('p1'),
    )
    expect(getUnpairedPlayers(driver.campaign).sort()).toEqual(['p2', 'p3'])
  })
})

describe('a player whose own battle falls through', () => {
  const createPairedCampaign = () =>
    createTestCampaign({ a: '1 2 3 4' }, [[], [], [], []])
      .dispatch({ type: 'formAlliance', name: 'Pact', players: ['p2', 'p3'] }, { type: 'processOrders' })
      .dispatchDecree(
        { type: 'challenge', challenger: 'p1', target: 'p2', wager: null },
        { type: 'challenge', challenger: 'p3', target: 'p4', wager: null },
        { type: 'closeChallenges' },
      )
  const commands: Command[] = [
    { type: 'joinSide', battle: 't1-p1-p2', side: 1, player: 'p3' },
    { type: 'standIn', battle: 't1-p1-p2', player: 'p3' },
  ]
  const getAllowedFlags = (driver: CampaignDriver) =>
    commands.map((command) => driver.getCommandError(command) === null)

  test('may join a side or stand in', () => {
    expect(getAllowedFlags(createPairedCampaign().dispatch({ type: 'voidBattle', battle: 't1-p3-p4' }))).toEqual([
      true,
      true,
    ])
    expect(getAllowedFlags(createPairedCampaign().dispatch({ type: 'forfeit', battle: 't1-p3-p4', side: 1 }))).toEqual([
      true,
      true,
    ])
  })

  test('may not while it is to be played, carried over or settled', () => {
    for (const driver of [
      createPairedCampaign(),
      createPairedCampaign().dispatch({ type: 'carryOver', battle: 't1-p3-p4' }),
      recordClassicResult(createPairedCampaign(), 0).waiveAllPrompts(),
    ])
      expect(getAllowedFlags(driver)).toEqual([false, false])
  })
})

test('a stand-in with a team-mate wins the wager for the absent player, and the leads roll on the tables', () => {
  const driver = createTestCampaign({ a: '1 2 3 4' }, [['a_1'], ['a_1'], ['a_3'], ['a_4']])
  startAttack(driver.dispatch({ type: 'formAlliance', name: 'Pact', players: ['p2', 'p3'] }), 'a_1')
  const battle = driver.battle.id
  driver.dispatch({ type: 'joinSide', battle, side: 1, player: 'p4' }, { type: 'standIn', battle, player: 'p3' })
  expect(recordClassicResult(driver, 1).getHex('a_1').owner).toBe('p2')
  expect([driver.question.title, driver.answerRolls(2).question.title]).toEqual([
    'Spoils of war for Cog',
    'Inglorious defeats for Ash',
  ])
})

test('a house rule lets a devastated hex work as a port, factory or refinery, still for no points', () => {
  const driver = createTestCampaign({ a: '1r! 1s!', b: '1p! 1 2p' }, [['b_2'], []])
  const getFeatureEffects = ({ campaign, view }: CampaignDriver) => [
    getMovementRange(campaign, campaign.armies['p1-1']!).fuel,
    view.standings.filter(({ player }) => player === 'p1').map(({ score, factories }) => [score, factories]),
  ]
  expect(getFeatureEffects(driver)).toEqual([[], [[0, 0]]])
  expect(
    getFeatureEffects(driver.dispatch({ type: 'setSetting', key: 'devastatedHexesOperate', value: true })),
  ).toEqual([['a_1'], [[0, 1]]])
})

test('a special scenario is not set up with an absent player', () => {
  const driver = createDueScenario().dispatch({ type: 'setAbsent', player: 'p2', absent: true })
  expect(driver.getCommandError(createOpenScenarioCommand(['p1'], ['p2']))).toMatch(/^Blue is absent/)
})

test('two players who ally after a challenge do not supply each other for it', () => {
  const driver = createTestCampaign({ a: '1 2 2f', b: '1f' }, [[], []]).dispatch(
    { type: 'processOrders' },
    { type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_2' },
    { type: 'formAlliance', name: 'Pact', players: ['p1', 'p2'] },
    { type: 'closeChallenges' },
  )
  expect(driver.brief.sides.map(({ lines }) => lines.map(({ label }) => label))).toEqual([
    [],
    ['Extra Heavy Support choice'],
  ])
})

describe('a decree', () => {
  test('that moves an army does not turn its order to hold into a march back', () => {
    const driver = createBorderCampaign()
      .dispatch({ type: 'order', army: 'p1-1', to: 'a_2' })
      .dispatchDecree({ type: 'moveArmy', army: 'p1-1', to: 'a_3' })
    expect(driver.dispatch({ type: 'processOrders' }).campaign.armies['p1-1']!.hex).toBe('a_3')
  })

  test('cannot lock a wager, nor a prize that is being given', () => {
    const createLockDecree = (hex: string) => createDecree('Storms.', { type: 'setLocked', hex, locked: true })
    expect(startAttack(createThreePlayerCampaign(), 'a_2').getCommandError(createLockDecree('a_2'))).toMatch(
      /is the wager/,
    )
    expect(
      recordClassicResult(
        createDueScenario().dispatch(createOpenScenarioCommand(['p1', 'p2'], ['p3'])),
        0,
      ).getCommandError(createLockDecree('a_5')),
    ).toMatch(/is waiting/)
  })
})

describe('a battle that is carried over', () => {
  const createCarriedOverBattle = () => {
    const driver = startAttack(createBorderCampaign(), null)
    return driver.dispatch({ type: 'carryOver', battle: driver.battle.id }, { type: 'closeBattles' })
  }

  test('keeps a shortened campaign from ending until it is void', () => {
    const driver = createCarriedOverBattle().dispatch({ type: 'setSetting', key: 'turns', value: 1 })
    expect(driver.getCommandError({ type: 'nextTurn' })).toMatch(/last turn. Void it, or add a turn/)
    expect(driver.dispatch({ type: 'voidBattle', battle: driver.battle.id }, { type: 'nextTurn' }).campaign.phase).toBe(
      'ended',
    )
  })

  test('and then voided is no part of the next turn', () => {
    const driver = createCarriedOverBattle()
    expect(
      driver.dispatch({ type: 'voidBattle', battle: driver.battle.id }, { type: 'nextTurn' }).view.battles,
    ).toEqual([])
  })
})

describe('in a league', () => {
  const createEscalatedBattle = () => createLeague().recordResult(createOutcome('escalated'))
  const getWinLossRecords = ({ view }: ReturnType<typeof createLeague>) =>
    view.standings.map((row) => [row.wins, row.draws, row.losses].join('-'))

  test('an escalated battle is a draw, unless the chain is won', () => {
    const driver = createEscalatedBattle()
    expect(getWinLossRecords(driver.dispatch({ type: 'voidBattle', battle: driver.battle.id }))).toEqual([
      '0-1-0',
      '0-1-0',
    ])
    expect(getWinLossRecords(createEscalatedBattle().recordResult(createPlayedOutcome(0)))).toEqual(['2-0-0', '0-0-2'])
  })

  test('neither an escalation from an earlier turn nor a special scenario uses up a game', () => {
    const driver = createEscalatedBattle()
    driver.dispatch({ type: 'carryOver', battle: driver.battle.id }).endTurn()
    expect(buildPairingCommands(driver.campaign)).toHaveLength(1)
    expect(
      buildPairingCommands(createLeague().dispatch(scholaCommand, createOpenScenarioCommand(['p1'], ['p2'])).campaign),
    ).toHaveLength(1)
  })
})

test('the first report lists the set-up’s house rules and decrees, but not its draft', () => {
  const driver = createBlankCampaign(2)
    .dispatch({ type: 'editHexType', hexType: 'city', details: { value: 15 } })
    .dispatchDecree({ type: 'setDevastated', hex: 'mp_e5', devastated: true })
  const { events } = driver.dispatch(...buildSetupCommands(driver.campaign, 'everything')).view
  expect(events.map(({ topic }) => topic)).toEqual(['rules', 'decree'])
})

test('game night of a one-week turn comes before its special scenario', () => {
  const { campaign } = createMalacusCampaign(2).dispatch({ type: 'setSetting', key: 'weeksPerTurn', value: 1 })
  expect(getTurnDates(campaign, 3)).toMatchObject({ gameNights: ['2027-03-26'], special: '2027-03-27' })
})

test('an objective that is hidden again is hidden in earlier turns too', () => {
  const terms = { title: 'SECRET', text: '', scenario: null, hexes: 0 }
  const createRevealCommand = (revealed: boolean) => ({ type: 'revealObjective', player: 'p1', revealed }) as const
  const driver = createBorderCampaign()
    .dispatch({ type: 'setObjective', player: 'p1', terms }, createRevealCommand(true))
    .endTurn()
  expect(JSON.stringify(createTurnView(driver.history, 1))).toContain('SECRET')
  expect(JSON.stringify(createTurnView(driver.dispatch(createRevealCommand(false)).history, 1))).not.toContain('SECRET')
})

test.each(presetSchema.options)(
  'random decrees leave a %s campaign sound, and it can still be finished',
  (presetName) => {
    const { campaign, entries } = simulateWithOverrides('ci', presetName, 5, 2)
    expect(campaign.phase).toBe('ended')
    expect(entries.filter(({ label }) => label.startsWith('decree')).length).toBeGreaterThan(5)
  },
)
