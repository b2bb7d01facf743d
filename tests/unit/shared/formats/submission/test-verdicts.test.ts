import { expect, test } from 'vitest'
import { insertHeldAnswers } from '@shared/formats/submission/answers'
import { buildVerdictCommands, getPendingTests } from '@shared/formats/submission/test-verdicts'
import { getOpenPrompts } from '@shared/game/ruleset'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import { createLeague } from '../../../../support/crusade/crusade-driver'
import { createEdit, runCorrection } from '../../../../support/history/corrections'

function createPendingTests() {
  const driver = createLeague().addUnit('p1', 'Axes').addUnit('p1', 'Bows')
  driver.addUnit('p1', 'Carts', 'Infantry', { scars: ['weary'] }).addUnit('p2', 'Horde')
  const destroyed = { destroyed: true }
  return driver.recordResult(createPlayedOutcome(0), {
    axes: destroyed,
    bows: destroyed,
    carts: destroyed,
    horde: destroyed,
  })
}

function answerOpenPrompt(driver, answer) {
  const prompt = getOpenPrompts(driver.campaign)[0]!.prompt.id
  driver.dispatch(...insertHeldAnswers(driver.campaign, [{ type: 'answer', prompt, answer }]))
}

test('getPendingTests lists one force’s tests with the face that each needs', () => {
  const driver = createPendingTests()
  const tests = getPendingTests(driver.campaign, driver.battle.id)
  expect(tests.map(({ unit, passFace }) => [unit, passFace])).toEqual([
    ['axes', 2],
    ['bows', 2],
    ['carts', 3],
  ])
})

test('verdicts behind a failure apply after its scar, and record no die', () => {
  const driver = createPendingTests()
  driver.dispatch(...buildVerdictCommands(driver.campaign, driver.battle.id, ['bows']))
  answerOpenPrompt(driver, { type: 'one', id: 'scar' })
  answerOpenPrompt(driver, { type: 'dice', faces: [3] })
  expect(driver.getUnit('bows').scars).toEqual(['fatigued'])
  expect(driver.question.title).toBe('Out of Action test for Horde')
  expect(driver.view.events.filter(({ text }) => text.startsWith('Out of Action'))).toMatchObject([
    { text: 'Out of Action, Axes: die not recorded. Passed.', roll: null },
    { text: 'Out of Action, Bows: die not recorded. Failed.', roll: null },
    { text: 'Out of Action, Carts: die not recorded. Passed.', roll: null },
  ])
  expect(driver.campaign.submissions.heldAnswers).toEqual({})
})

test.each([
  { passed: true, passFace: 3, isAccepted: true },
  { passed: true, passFace: 1, isAccepted: false },
  { passed: false, passFace: 2, isAccepted: true },
  { passed: false, passFace: 3, isAccepted: false },
  { passed: true, passFace: 7, isAccepted: false },
])('passed $passed against $passFace answers a test of 2 or more: $isAccepted', ({ isAccepted, ...verdict }) => {
  const driver = createPendingTests()
  const prompt = getOpenPrompts(driver.campaign)[0]!.prompt.id
  expect(driver.getCommandError({ type: 'answer', prompt, answer: { type: 'verdict', ...verdict } }) === null).toBe(
    isAccepted,
  )
})

test('a correction keeps the verdicts of the other units', () => {
  const driver = createPendingTests()
  driver.dispatch(...buildVerdictCommands(driver.campaign, driver.battle.id, ['bows']))
  answerOpenPrompt(driver, { type: 'one', id: 'scar' })
  answerOpenPrompt(driver, { type: 'dice', faces: [3] })
  driver.answerRolls(4)
  const edit = createEdit(
    driver.history,
    ({ answer }) => answer?.passed === false,
    () => ({ answer: { type: 'dice', faces: [5] } }),
  )
  const { history, requests } = runCorrection(driver.history, edit)
  expect(requests).toEqual([])
  expect(history.campaign.crusade.forces.p1!.units.bows!.scars).toEqual([])
  expect(history.campaign.battles[driver.battle.id]!.status).toBe('settled')
  expect(history.campaign.submissions.heldAnswers).toEqual({})
})
