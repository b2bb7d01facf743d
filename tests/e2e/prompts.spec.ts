import { createEventFormatter } from '@shared/game/event-format'
import type { History } from '@shared/history/history'
import { createUnitDetails, findUnit } from '@shared/rules/crusade/units'
import { getHex } from '@shared/model/hexes'
import {
  createBlankCampaign,
  createMalacusCampaign,
  createTestCampaign,
  createPlayedOutcome,
} from '../support/campaign-driver'
import {
  getButton,
  selectOption,
  selectMenuItem,
  submitField,
  expectAccessible,
  openScreen,
  clickButton,
  getSidePanel,
} from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'
import { clickOnMap } from '../support/e2e/map'

const formatLastEvents = ({ campaign, entries }: History) =>
  entries.at(-1)!.events.map((event) => createEventFormatter(campaign)(event).text)

test('a die is typed, re-rolled on the record, and the same when rolled again after an undo', async ({ app }) => {
  const page = await app.openCampaign(createMalacusCampaign(2, 'crusadeMap').history)
  await clickButton(getSidePanel(page), 'Vanguard')
  await clickButton(page, 'Roll a trait')
  await clickButton(page, 'Roll')
  const rolled = formatLastEvents(await app.readSavedHistory())
  await clickButton(page, 'Undo')
  await clickButton(page, 'Roll')
  expect(formatLastEvents(await app.readSavedHistory())).toEqual(rolled)

  await clickButton(page, 'Undo')
  await expect(page.locator('[data-prompt=dice]')).toBeVisible()
  await page.keyboard.press('1')
  await expect(getButton(page, /^Inspiring Presence/)).toBeVisible()
  await clickButton(page, 'Re-roll')
  await clickButton(page, 'Die showing 5')
  expect(formatLastEvents(await app.readSavedHistory())[0]).toBe('Warlord trait for Vanguard: rolled again after 1.')

  await openScreen(page, 'Settings')
  await clickButton(page, 'Answer')
  await clickButton(page.getByRole('dialog'), /^Tenacity/)
  await expect(page.getByRole('dialog')).toBeHidden()
  expect((await app.readSavedHistory()).campaign.armies['p1-1']!.trait).toEqual({ table: 'personal', face: 5 })
})

test('a decree’s optional reason goes on the record', async ({ app }) => {
  const page = await app.openCampaign(createTestCampaign({ a: '1* 1c 2*' }, [['a_1'], ['a_3']]).history)
  await clickOnMap(page, 'a_2')
  await selectMenuItem(page, 'Overrule', 'Set the owner of a hex…')
  await selectOption(page, 'New owner', 'Blue')
  await expect(getButton(page, 'Issue the decree')).toBeEnabled()
  await submitField(page, 'Reason', 'Lost in a bet.')
  const history = await app.readSavedHistory()
  expect(getHex(history.campaign, 'a_2').owner).toBe('p2')
  expect(formatLastEvents(history)[0]).toContain('Lost in a bet.')

  await clickButton(page, 'Decree')
  await selectOption(page, 'What to decree', 'Grant an army')
  await selectOption(page, 'Player', 'Blue')
  await submitField(page, 'Reason', 'Reinforcements.')
  await clickButton(page, 'Waive by decree')
  await submitField(page, 'Reason', 'At the capital will do.')
  expect((await app.readSavedHistory()).campaign.armies['p2-2']!.hex).toBe('a_3')

  await clickButton(page, 'Close the inspector')
  await clickButton(page.getByRole('list', { name: 'Standings' }), /Blue/)
  await expect(page.getByRole('dialog')).toContainText('10 victory points = 1 × 10 (City)')
})

test('the panel flags an order with no fuel, and does not show where a sealed one leads', async ({ app }) => {
  const driver = createTestCampaign({ a: '1r* 1 1 1 2 2 2p*', b: '2p' }, [['a_1', 'a_2'], ['a_7']])
  driver.dispatch({ type: 'order', army: 'p1-1', to: 'a_3' }, { type: 'order', army: 'p1-2', to: 'a_4' })
  const page = await app.openCampaign(driver.dispatch({ type: 'order', army: 'p2-1', to: 'b_1', sealed: true }).history)
  const orders = page.getByRole('group', { name: 'Orders given' }).getByRole('button')
  await expect(orders).toHaveText([/No fuel$/, /→ A \d\s*A 1$/, /Sealed order\s*In and legal$/])
  await orders.last().click()
  await expect(getSidePanel(page).getByRole('group', { name: /Inspector/ })).toContainText('Sealed order')
  await expect(page.locator('body')).not.toContainText('B 1')
})

test('a hex is picked without leaving the Battles screen, and "Roll the rest" is one undo step', async ({ app }) => {
  const driver = createTestCampaign({ a: '1* 2 2 2c*' }, [['a_2'], ['a_4']]).dispatch({ type: 'processOrders' })
  driver.dispatch({ type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_2' }, { type: 'closeChallenges' })
  const page = await app.openCampaign(
    driver.dispatch({ type: 'classicResult', battle: 't1-p1-p2', outcome: createPlayedOutcome(0), fallen: [] }).history,
  )
  await openScreen(page, 'Battles')
  const frame = page.locator('[data-prompt]')
  await expect(frame).toContainText('Spoils of war')
  await clickButton(page, 'Roll the rest')
  await clickButton(page, 'Undo')
  expect((await app.readSavedHistory()).campaign).toEqual(driver.campaign)

  await page.keyboard.press('3')
  await expect(frame.getByRole('combobox')).toHaveValue('')
  await clickOnMap(frame, 'a_4')
  await expect(page.getByRole('alert')).toContainText('A 4 cannot be chosen')
  await clickOnMap(frame, 'a_3')
  expect(getHex((await app.readSavedHistory()).campaign, 'a_3').owner).toBe('p1')
})

test('some of a list, a modified die, a form and two dice are all answered in the one frame', async ({ app }) => {
  const driver = createBlankCampaign(2, { preset: 'league' }).dispatch({ type: 'startCampaign' })
  for (const unit of ['scouts', 'guards', 'gunners']) {
    const details = { ...createUnitDetails(unit), points: 100, keywords: ['Infantry'] }
    driver.dispatch({ type: 'addCrusadeUnit', force: 'p1', unit, details })
  }
  // One unit escapes, which gives one automatic pass, and earns enough XP to be Blooded.
  const units = [
    { unit: 'scouts', agenda: 5 },
    { unit: 'guards', destroyed: true },
    { unit: 'gunners', destroyed: true },
  ]
  driver.dispatch(
    { type: 'pairBattle', sides: [['p1'], ['p2']], wager: null },
    {
      type: 'crusadeResult',
      battle: 't1-p1-p2',
      outcome: { ending: 'retreat', winner: null, retreater: 0, scores: [] },
      forces: [{ player: 'p1', units }],
    },
  )
  const page = await app.openCampaign(driver.history)
  const frame = page.locator('[data-prompt]')
  await frame.getByRole('checkbox', { name: 'guards' }).check()
  await frame.getByRole('checkbox', { name: 'gunners' }).check()
  await expect(getButton(frame, 'Confirm')).toBeDisabled()
  await expectAccessible(page, 'Some of a list')
  await frame.getByRole('checkbox', { name: 'gunners' }).uncheck()
  await clickButton(frame, 'Confirm')

  await expect(frame).toContainText('Out of Action test for gunners')
  await clickButton(frame, 'One more')
  await page.keyboard.press('1')
  await expect(getSidePanel(page).getByRole('status')).toContainText(/2 in all\s*Passed/)

  await clickButton(frame, /^Weapon Modification/)
  await expect(getButton(frame, 'Confirm')).toBeDisabled()
  await expectAccessible(page, 'A form')
  await submitField(frame, 'Weapon', 'Long rifle')
  await expect(getButton(frame, 'Roll 2D6')).toBeFocused()
  for (const key of ['6', 'Backspace', '2', '3']) await page.keyboard.press(key)
  await expect(frame).toBeHidden()
  expect(findUnit((await app.readSavedHistory()).campaign, 'scouts')!.unit.honours).toMatchObject([
    { name: 'Brutal and Armour Piercing', weapon: 'Long rifle' },
  ])
})
