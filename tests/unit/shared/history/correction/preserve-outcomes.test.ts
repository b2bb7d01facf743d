import { expect, test } from 'vitest'
import { createEventFormatter } from '@shared/game/event-format'
import { createPublicView } from '@shared/views/public/public-view'
import { unwrapDecree } from '@shared/history/correction/edits'
import { createTestCampaign, type CampaignDriver } from '../../../../support/campaign-driver'
import { runCorrection, createEdit } from '../../../../support/history/corrections'
import {
  isResult,
  formatNotes,
  createSpoilsEdit,
  playBattle,
  createCompletedTurn,
} from '../../../../support/history/correction-scenarios'

/** Ash's two armies stand by one refinery, and Ash takes a second by Spoils 3 if `face` is 3. */
function createFuelShortage(face: number) {
  const driver = createTestCampaign({ a: '1r* 1 2r 2 2 2 2p 2c*' }, [['a_1', 'a_2'], ['a_2']])
  playBattle(driver, 'p1', 'p2', 'a_2', 0).answerRolls(face)
  if (face === 3) driver.chooseHex('a_3')
  driver.answerRolls(2).endTurn()
  return driver.dispatch(
    { type: 'order', army: 'p1-1', to: 'a_4' },
    { type: 'order', army: 'p1-2', to: 'a_5' },
    { type: 'processOrders' },
  )
}

test('a move that would now lack fuel stands by decree', () => {
  const driver = createFuelShortage(3)
  const result = runCorrection(driver.history, createSpoilsEdit(driver, 4))
  expect(['p1-1', 'p1-2'].map((army) => result.campaign.armies[army]!.hex)).toEqual(['a_4', 'a_5'])
  expect(result.notes.filter(({ kind }) => kind === 'decreed')).toMatchObject([
    { reason: expect.stringContaining('No fuel') },
  ])
})

test('an army that really held for want of fuel still holds', () => {
  const driver = createFuelShortage(4)
  const result = runCorrection(driver.history, createSpoilsEdit(driver, 3), () => ({ type: 'hex', hex: 'a_3' }))
  expect(result.campaign.armies).toEqual(driver.campaign.armies)
  expect(formatNotes(result.notes).at(-1)).toMatch(/^decreed: .* holds A/)
})

const getDecrees = ({ entries }: CampaignDriver['history']) =>
  entries.flatMap(({ commands }) => commands).filter(({ type }) => type === 'decree')

test.each([
  [3, 4],
  [4, 3],
])('correcting a %i to a %i and back lifts the decree that kept the moves', (recorded, other) => {
  const driver = createFuelShortage(recorded)
  const chooseRefinery = () => ({ type: 'hex', hex: 'a_3' }) as const
  const corrected = runCorrection(driver.history, createSpoilsEdit(driver, other), chooseRefinery)
  expect(getDecrees(corrected.history)).toHaveLength(1)

  const repeated = runCorrection(corrected.history, createSpoilsEdit(corrected, other))
  expect([repeated.notes, repeated.history.entries]).toEqual([[], corrected.history.entries])

  const reverted = runCorrection(corrected.history, createSpoilsEdit(corrected, recorded), chooseRefinery)
  expect(getDecrees(reverted.history)).toEqual([])
  expect(reverted.campaign).toEqual(driver.campaign)
  expect(reverted.notes.filter(({ kind }) => kind === 'lifted')).toHaveLength(1)
})

test('an order that is legal again stops being a decree, unless the decree was the master’s', () => {
  const driver = playBattle(createTestCampaign({ a: '1* 1 2r 2 2 2p 2c*' }, [['a_2'], ['a_2']]), 'p1', 'p2', 'a_2', 0)
  driver.answerRolls(3).chooseHex('a_3').answerRolls(2).endTurn().dispatch({ type: 'order', army: 'p1-1', to: 'a_5' })
  driver.dispatchDecree({ type: 'order', army: 'p2-1', to: 'a_3' })
  const corrected = runCorrection(driver.history, createSpoilsEdit(driver, 4))
  expect(getDecrees(corrected.history)).toHaveLength(2)
  const reverted = runCorrection(corrected.history, createSpoilsEdit(corrected, 3), () => ({ type: 'hex', hex: 'a_3' }))
  expect(reverted.history.entries).toEqual(driver.history.entries)
})

test('a correction’s decree that the master has since edited is still lifted', () => {
  const driver = playBattle(createTestCampaign({ a: '1* 1 2r 2 2 2p 2c*' }, [['a_2'], ['a_2']]), 'p1', 'p2', 'a_2', 0)
  driver.answerRolls(3).chooseHex('a_3').answerRolls(2).endTurn().dispatch({ type: 'order', army: 'p1-1', to: 'a_5' })
  const { history } = runCorrection(driver.history, createSpoilsEdit(driver, 4))
  const correctDestination = (to: string) =>
    runCorrection(
      history,
      createEdit(
        history,
        ({ type }) => type === 'order',
        ({ command }) => ({ command: { ...command, to } }),
      ),
    )
  const [near, far] = [correctDestination('a_3'), correctDestination('a_4')]
  expect([getDecrees(near.history), near.notes]).toMatchObject([[], [{ kind: 'lifted' }]])
  expect(getDecrees(far.history)).toHaveLength(1)
  expect(
    getDecrees(runCorrection(far.history, createSpoilsEdit(far, 3), () => ({ type: 'hex', hex: 'a_3' })).history),
  ).toEqual([])
})

test('an order that a correction made an army hold against can itself be corrected', () => {
  const driver = createFuelShortage(4)
  const { history } = runCorrection(driver.history, createSpoilsEdit(driver, 3), () => ({ type: 'hex', hex: 'a_3' }))
  const { army }: any = unwrapDecree(getDecrees(history)[0]!)
  const to = army === 'p1-1' ? 'a_2' : 'a_3'
  const edit = createEdit(
    history,
    (command) => command.army === army,
    () => ({ to }),
  )
  const result = runCorrection(history, edit)
  expect([result.campaign.armies[army]!.hex, getDecrees(result.history)]).toEqual([to, []])
})

test('a battle that one correction voided stays void through the next, and is not listed again', () => {
  const { history } = createCompletedTurn()
  const struck = runCorrection(history, { entry: createEdit(history, isResult, () => ({})).entry }).history
  const noOpEdit = createEdit(
    struck,
    ({ type }) => type === 'challenge',
    () => ({}),
  )
  const result = runCorrection(struck, noOpEdit)
  expect([result.notes, result.history.entries]).toEqual([[], struck.entries])
})

test('keeping a sealed order gives away its destination neither to the master nor in public', () => {
  const driver = playBattle(createTestCampaign({ a: '1* 1 2r 2 2 2p 2c*' }, [['a_2'], ['a_2']]), 'p1', 'p2', 'a_2', 0)
  driver
    .answerRolls(3)
    .chooseHex('a_3')
    .answerRolls(2)
    .endTurn()
    .dispatch({ type: 'order', army: 'p1-1', to: 'a_5', sealed: true })
  const result = runCorrection(driver.history, createSpoilsEdit(driver, 4))
  expect(result.campaign.orders['p1-1']).toEqual({ to: 'a_5', sealed: true, decreed: true })
  const displayedTexts = [
    result.notes.map(({ subject, reason }) => subject + reason),
    createPublicView(result.campaign, result.history.entries).events,
    result.change.entries.flatMap(({ events }) => events.map(createEventFormatter(result.campaign))),
  ]
  expect(JSON.stringify(displayedTexts)).not.toMatch(/a[ _]5/i)
})
