import { expect, test } from 'vitest'
import { createDecree } from '@shared/game/commands'
import type { History } from '@shared/history/history'
import { getHex } from '@shared/model/hexes'
import { getBattleArmyId } from '@shared/rules/battles/battles'
import { createAddUnitCommand, CrusadeDriver } from '../../../../support/crusade/crusade-driver'
import { addClassicUnit } from '../../../../support/rules/battle'
import { createTestCampaign, createPlayedOutcome } from '../../../../support/campaign-driver'
import { runCorrection, createEdit } from '../../../../support/history/corrections'

const createChallengeCommand = (challenger: string, target: string, wager: string | null) =>
  ({ type: 'challenge', challenger, target, wager }) as const

const correctChallenge = (history: History, challengerId: string, change: object) =>
  runCorrection(
    history,
    createEdit(
      history,
      ({ challenger }) => challenger === challengerId,
      (command) => (command.type === 'decree' ? { command: { ...command.command, ...change } } : change),
    ),
  )

/** Ash has armies in hexes of Blue and of Cog, so may challenge either. Cog has one in a hex of Dusk. */
const createFourPlayerCampaign = (preset?: 'crusadeMap') =>
  createTestCampaign({ a: '1* 2 2* 3 3* 4 4*' }, [['a_2', 'a_4'], ['a_3'], ['a_6'], ['a_7']], preset)

function createTwoBattles() {
  const driver = createFourPlayerCampaign()
  addClassicUnit(addClassicUnit(driver, 'p1-1', 'ash', { character: true }), 'p2-1', 'blue', { character: true })
  driver.dispatch(
    { type: 'processOrders' },
    createChallengeCommand('p1', 'p2', 'a_2'),
    createChallengeCommand('p3', 'p4', 'a_6'),
  )
  driver.dispatch({ type: 'closeChallenges' })
  driver
    .dispatch({ type: 'classicResult', battle: 't1-p1-p2', outcome: createPlayedOutcome(0), fallen: ['ash', 'blue'] })
    .answerRolls(4, 2, 3, 3)
  const outcome = { ...createPlayedOutcome(1), scores: [20, 60] }
  return driver.dispatch({ type: 'classicResult', battle: 't1-p3-p4', outcome, fallen: [] }).answerRolls(2, 5).endTurn()
}

test('a challenge with a new target keeps its result and its dice, without the old target’s casualties', () => {
  const { campaign, requests, notes } = correctChallenge(createTwoBattles().history, 'p1', {
    target: 'p3',
    wager: 'a_4',
  })
  expect(campaign.battles['t1-p1-p3']).toMatchObject({ status: 'settled', victor: 0 })
  expect(['a_2', 'a_4'].map((hex) => getHex(campaign, hex).owner)).toEqual(['p2', 'p1'])
  expect(requests).toEqual([])
  // Cog's game against Dusk was played without Defeat 2, so the effect waits for a later battle.
  expect(campaign.battles['t1-p3-p4']!.effects).toEqual([])
  expect(Object.values(campaign.effects)).toContainEqual(expect.objectContaining({ player: 'p3', kind: 'stupidity' }))
  expect(campaign.classic.forces['p1-1']!.units.ash!.missesNextBattle).toBe(true)
  expect(campaign.classic.forces['p2-1']!.units.blue!.missesNextBattle).toBe(false)
  expect(notes).toContainEqual(expect.objectContaining({ kind: 'carried', subject: 'The result of Ash v Blue' }))
  expect(notes).toContainEqual(expect.objectContaining({ kind: 'dropped', subject: 'The result of Ash v Blue: blue' }))
})

test('a player who now challenges instead of being challenged keeps their score and their win', () => {
  const first = correctChallenge(createTwoBattles().history, 'p1', { target: 'p3', wager: 'a_4' })
  const { campaign } = correctChallenge(first.history, 'p3', { challenger: 'p4', target: 'p2', wager: null })
  expect(campaign.battles['t1-p2-p4']).toMatchObject({
    sides: [{ players: ['p4'] }, { players: ['p2'] }],
    games: [{ outcome: { winner: 0, scores: [60, 20] } }],
  })
  expect(campaign.turnRecords[0]!.byes).toEqual([])
})

test('each result stays with its own battle when two have the same players', () => {
  const driver = createFourPlayerCampaign().dispatch({ type: 'processOrders' })
  driver.dispatchDecree(createChallengeCommand('p1', 'p2', null), createChallengeCommand('p3', 'p1', null), {
    type: 'closeChallenges',
  })
  driver.dispatch({ type: 'forfeit', battle: 't1-p1-p2', side: 0 }, { type: 'voidBattle', battle: 't1-p1-p3' })
  const { battles } = correctChallenge(driver.history, 'p1', { target: 'p3' }).campaign
  expect([battles['t1-p1-p3']!.status, battles['t1-p1-p3-2']!.status]).toEqual(['forfeited', 'void'])
})

test('a Crusade result carries over with the challenger’s units, and its open rolls stay open', () => {
  const driver = new CrusadeDriver(createFourPlayerCampaign('crusadeMap').history)
  driver.dispatch(
    createAddUnitCommand('p1', 'A'),
    createAddUnitCommand('p2', 'B'),
    { type: 'processOrders' },
    createChallengeCommand('p1', 'p2', 'a_2'),
  )
  driver.dispatchDecree({ type: 'closeChallenges' })
  driver
    .recordResult(createPlayedOutcome(0), { a: { kills: 3, destroyed: true }, b: { marked: true } })
    .answerRolls(4, 2)

  const result = correctChallenge(driver.history, 'p1', { target: 'p3', wager: 'a_4' })
  const after = new CrusadeDriver(result.history)
  expect(result.requests).toEqual([])
  expect([after.getUnit('a').xp, after.getUnit('b').xp]).toEqual([2, 0])
  expect(['p1', 'p2', 'p3'].map((player) => after.getRequisitionPoints(player))).toEqual([6, 5, 6])
  expect(after.question.title).toBe(driver.question.title)
  expect(result.notes.filter(({ kind }) => kind === 'decreed')).toMatchObject([
    { reason: expect.stringContaining('The army nearest the wager fights') },
  ])
})

test('a stand-in does not follow a player who is now the challenger', () => {
  const driver = createFourPlayerCampaign().dispatch({ type: 'processOrders' })
  driver.dispatchDecree(createChallengeCommand('p1', 'p2', null), { type: 'standIn', battle: 't1-p1-p2', player: 'p3' })
  const { campaign, notes } = correctChallenge(driver.history, 'p1', { challenger: 'p2', target: 'p1' })
  expect(campaign.battles['t1-p1-p2']!.sides).toMatchObject([{ players: ['p2'] }, { players: ['p1'] }])
  expect(notes).toMatchObject([{ kind: 'dropped', subject: 'Decree: Cog standing in' }])
})

test('a forfeit that passes to another player is listed, and Blessings do not pass', () => {
  const driver = createFourPlayerCampaign('crusadeMap').dispatch(
    { type: 'processOrders' },
    createChallengeCommand('p1', 'p2', 'a_2'),
  )
  const battle = 't1-p1-p2'
  driver.dispatchDecree({ type: 'closeChallenges' }, { type: 'chooseBlessings', battle, side: 1, names: ['Fortune'] })
  const blessed = correctChallenge(driver.history, 'p1', { target: 'p3', wager: 'a_4' })
  expect(JSON.stringify(blessed.campaign)).not.toContain('Fortune')
  expect(blessed.notes).toContainEqual(
    expect.objectContaining({ kind: 'dropped', subject: 'Decree: choosing Blessings' }),
  )

  driver.dispatch({ type: 'forfeit', battle, side: 1 })
  const { notes } = correctChallenge(driver.history, 'p1', { target: 'p3', wager: 'a_4' })
  expect(notes).toContainEqual(expect.objectContaining({ kind: 'carried', subject: 'Forfeiting Ash v Blue' }))
})

test('striking out one player’s choice of army leaves the other’s army in the battle', () => {
  const driver = createTestCampaign({ a: '1* 1 2 2 2 2*' }, [
    ['a_3', 'a_5'],
    ['a_3', 'a_5'],
  ])
  driver.dispatch({ type: 'processOrders' }, createChallengeCommand('p1', 'p2', 'a_3'), { type: 'closeChallenges' })
  driver.dispatchDecree({ type: 'chooseArmy', battle: 't1-p1-p2', army: 'p1-2' })
  driver.dispatch({ type: 'classicResult', battle: 't1-p1-p2', outcome: createPlayedOutcome(1), fallen: [] })
  const { history } = correctChallenge(driver.history, 'p1', { wager: 'a_5' })
  const { entry } = createEdit(
    history,
    ({ army }) => army === 'p1-2',
    (command) => command,
  )
  expect(getBattleArmyId(runCorrection(history, { entry }).campaign.battles['t1-p1-p2']!, 'p2')).toBe('p2-1')
})

test('a decree whose command can no longer be kept is not listed as lifted', () => {
  const driver = createFourPlayerCampaign()
  const result = { type: 'forfeit', battle: 't1-p1-p2', side: 1 } as const
  driver
    .dispatch({ type: 'processOrders' }, createChallengeCommand('p1', 'p2', 'a_2'))
    .dispatchDecree({ type: 'closeChallenges' })
  driver.dispatch({ ...createDecree('It stands as played.', result), correction: 'wrapped' })
  const { entry } = createEdit(
    driver.history,
    ({ type }) => type === 'challenge',
    (command) => command,
  )
  expect(runCorrection(driver.history, { entry }).notes.map(({ kind }) => kind)).toEqual(['dropped'])
})
