import { expect, test } from 'vitest'
import { createRandomGenerator } from '@shared/engine/dice'
import { getCampaignAtEntry, applyHistoryChange } from '@shared/history/history'
import { getOpenPrompts, RULESET } from '@shared/game/ruleset'
import type { Campaign } from '@shared/model/campaign'
import { getDifferences } from '@shared/history/correction/differences'
import { createUnitDetails } from '@shared/rules/crusade/units'
import { HONOUR_PROMPTS } from '@shared/history/correction/recorded-honours'
import { getHex } from '@shared/model/hexes'
import { getOpenBattles } from '@shared/rules/battles/battles'
import { createRandomAnswer } from '../../../../support/random/random-values'
import { createBlankCampaign, createTestCampaign, createPlayedOutcome } from '../../../../support/campaign-driver'
import { runCorrection, createEdit } from '../../../../support/history/corrections'
import {
  isResult,
  formatNotes,
  createSpoilsEdit,
  createBorderBattle,
  createCompletedTurn,
} from '../../../../support/history/correction-scenarios'

test('with another winner the same dice fall to the other player, and the hex stays', () => {
  const { history } = createCompletedTurn()
  const result = runCorrection(
    history,
    createEdit(history, isResult, () => ({ outcome: createPlayedOutcome(1) })),
  )
  expect(result.requests).toEqual([])
  expect(getHex(result.campaign, 'a_3').owner).toBe('p2')
  expect(Object.keys(result.campaign.effects).sort()).toEqual(['p1-1-stupidity', 'p2-1-bastion'])
  expect(Object.fromEntries(getDifferences(history.campaign, result.campaign))).toMatchObject({
    Hexes: [{ subject: 'A 3', now: 'Ash', corrected: 'Blue' }],
    Battles: [{ now: 'Victory for Ash', corrected: 'Victory for Blue' }],
  })
  expect(result.history.undoSteps.length).toBe(history.undoSteps.length + 1)
  expect(applyHistoryChange(result.history, { kind: 'undo' }).entries).toEqual(history.entries)
})

test('a choice that is now another player’s is asked again, and the old one is listed', () => {
  const { history } = createBorderBattle('1* 1 2 2 - 2c*').answerRolls(3).chooseHex('a_5').answerRolls(2).endTurn()
  const edit = createEdit(history, isResult, () => ({ outcome: createPlayedOutcome(1) }))
  const result = runCorrection(history, edit, () => ({ type: 'hex', hex: 'a_2' }))
  expect(formatNotes(result.notes)).toEqual([
    'dropped: Ash takes an extra hex: A 5',
    'answered: Blue takes an extra hex: A 2',
  ])
  expect(['a_2', 'a_5'].map((hex) => getHex(result.campaign, hex).owner)).toEqual(['p2', null])
})

test('a changed die asks what its row calls for, and asks again after an answer that will not do', () => {
  const { history } = createCompletedTurn()
  const edit = createSpoilsEdit({ history }, 3)
  const result = runCorrection(history, edit, ({ error }) => ({ type: 'hex', hex: error ? 'a_4' : 'a_6' }))
  expect(result.requests.map(({ error }) => error)).toEqual([null, expect.stringContaining('A 6 cannot be chosen')])
  expect(getHex(result.campaign, 'a_4').owner).toBe('p1')
  expect(Object.keys(result.campaign.effects)).toEqual(['p2-1-stupidity'])
})

test('an answer whose prompt no longer comes is listed', () => {
  const { history } = createBorderBattle().answerRolls(3).chooseHex('a_4').answerRolls(2).endTurn()
  const edit = createSpoilsEdit({ history }, 4)
  const result = runCorrection(history, edit)
  expect(formatNotes(result.notes)).toEqual(['dropped: Ash takes an extra hex: A 4'])
  expect(getHex(result.campaign, 'a_4').owner).toBe('p2')
})

test('a roll that is still waiting in the present is left waiting', () => {
  const { history } = createBorderBattle().answerRolls(4)
  const result = runCorrection(
    history,
    createEdit(history, isResult, () => ({ outcome: createPlayedOutcome(1) })),
  )
  expect(result.requests).toEqual([])
  expect(getOpenPrompts(result.campaign).map(({ question }) => question.title)).toEqual(['Inglorious defeats for Ash'])
})

test('a struck-out result leaves its battle void once the turn is over, and says so', () => {
  const { history } = createCompletedTurn()
  const result = runCorrection(history, { entry: createEdit(history, isResult, () => ({})).entry })
  expect(formatNotes(result.notes)).toEqual([
    'dropped: Spoils of war for Ash: rolled 4',
    'dropped: Inglorious defeats for Blue: rolled 2',
    'decreed: Ash v Blue is void',
  ])
  expect(result.campaign.turn).toBe(2)
})

test('the change itself must be legal, and a change of phase cannot be struck out', () => {
  const { history } = createCompletedTurn()
  const wager = createEdit(
    history,
    ({ type }) => type === 'challenge',
    () => ({ wager: 'a_6' }),
  )
  expect(() => runCorrection(history, wager)).toThrow('A 6 cannot be the wager')
  expect(() => runCorrection(history, { entry: 0 })).toThrow('everything later depends on it')
})

test('a correction that changes the next turn’s challenge order keeps that turn’s battles and XP', () => {
  const driver = createTestCampaign(
    { a: '1f* 1 2c 2* 3c* 3f 4c* 4c 4p' },
    [['a_3'], ['a_4'], ['a_5'], ['a_7']],
    'crusadeMap',
  )
  const players = ['p1', 'p2', 'p3', 'p4']
  for (const force of players) {
    driver.dispatch({
      type: 'addCrusadeUnit',
      force,
      unit: `${force}-squad`,
      details: { ...createUnitDetails('Squad'), points: 100 },
    })
  }
  function playTurn(...challenges: [string, string, string][]) {
    driver.dispatch({ type: 'processOrders' })
    const order = driver.campaign.challengeOrder
    for (const [challenger, target, wager] of challenges)
      driver.dispatch({ type: 'challenge', challenger, target, wager })
    driver.dispatch({ type: 'closeChallenges' })
    for (const { id, sides } of getOpenBattles(driver.campaign)) {
      const forces = sides.map(({ players: [player] }) => ({ player: player!, units: [{ unit: `${player}-squad` }] }))
      driver.dispatch({ type: 'crusadeResult', battle: id, outcome: createPlayedOutcome(0), forces })
      while (driver.question) {
        if (driver.question.type === 'one') driver.chooseOption('conquer')
        else driver.answerRolls(2)
      }
    }
    driver.endTurn()
    return order
  }
  // Ash starts with 5 victory points and Blue with 10. Ash takes Blue's city, and so has 15 to Blue's none.
  playTurn(['p1', 'p2', 'a_3'], ['p3', 'p4', 'a_7'])
  expect(playTurn(['p2', 'p1', 'a_3'], ['p3', 'p4', 'a_7'])[0]).toBe('p2')
  const { history } = driver

  const result = runCorrection(
    history,
    createEdit(history, isResult, () => ({ outcome: createPlayedOutcome(1) })),
  )

  const processed = result.history.entries.findLastIndex(({ commands }) => commands[0]!.type === 'processOrders')
  expect(getCampaignAtEntry(result.history, processed + 1).challengeOrder).toEqual(['p1', 'p2', 'p3', 'p4'])
  expect(result.notes).toContainEqual(
    expect.objectContaining({
      kind: 'decreed',
      turn: 2,
      subject: 'Blue’s challenge to Ash',
      reason: 'It is for Ash to challenge.',
    }),
  )
  for (const id of ['t2-p1-p2', 't2-p3-p4']) {
    const { sides, games } = history.campaign.battles[id]!
    expect(result.campaign.battles[id]).toMatchObject({ status: 'settled', sides, games })
  }
  const getSquadXp = ({ crusade }: Campaign) =>
    players.map((force) => crusade.forces[force]!.units[`${force}-squad`]!.xp)
  expect(Math.min(...getSquadXp(history.campaign))).toBeGreaterThanOrEqual(2)
  expect(getSquadXp(result.campaign)).toEqual(getSquadXp(history.campaign))
})

/** A league unit with 3 XP fights three games, for 1 XP each. Marked for Greatness in the first, it is Blooded at once. */
test.each([true, false])('an honour follows a unit that now ranks up in another battle (marked: %s)', (wasMarked) => {
  const driver = createBlankCampaign(2, { preset: 'league' }).dispatch({ type: 'startCampaign' })
  const random = createRandomGenerator('honours', 'answers')
  const details = { ...createUnitDetails('Squad'), points: 100, keywords: ['Infantry'] }
  driver.dispatch({ type: 'addCrusadeUnit', force: 'p1', unit: 'squad', details, past: { xp: 3 } })
  const createForceResults = (marked: boolean) => [
    { player: 'p1', units: [{ unit: 'squad' }], marked: marked ? 'squad' : null },
  ]
  for (const game of [1, 2, 3]) {
    driver.dispatch({ type: 'pairBattle', sides: [['p1'], ['p2']], wager: null })
    driver.dispatch({
      type: 'crusadeResult',
      battle: driver.battle.id,
      outcome: createPlayedOutcome(1),
      forces: createForceResults(wasMarked && game === 1),
    })
    while (driver.question) driver.answerPrompt(createRandomAnswer(driver.question, random))
    driver.endTurn()
  }
  const getHonours = ({ crusade }: Campaign) => crusade.forces.p1!.units.squad!.honours
  expect(getHonours(driver.campaign)).toHaveLength(1)

  const result = runCorrection(
    driver.history,
    createEdit(driver.history, isResult, () => ({ forces: createForceResults(!wasMarked) })),
  )
  expect(result.requests).toEqual([])
  expect(result.notes).toMatchObject([{ kind: 'moved', turn: wasMarked ? 3 : 1 }])
  expect(getHonours(result.campaign)).toEqual(getHonours(driver.campaign))
  expect([...RULESET.prompts.keys()]).toEqual(expect.arrayContaining(HONOUR_PROMPTS))
})
