import { getHex } from '@shared/model/hexes'
import { createSampleHistory } from '@shared/sample'
import { createTestCampaign, createPlayedOutcome } from '../support/campaign-driver'
import { getButton, selectOption, expectAccessible, openScreen, clickButton } from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'

/** Ash beats Blue at A 3 and takes A 5 as spoils. In turn 2 Ash moves on with fuel from A 3, and a sealed order waits. */
function createTwoTurnHistory() {
  const driver = createTestCampaign({ a: '1* 1 2r 2 - 2 2c 2p*' }, [['a_3'], ['a_8']])
  driver.dispatch({ type: 'processOrders' }, { type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_3' })
  driver.dispatch(
    { type: 'closeChallenges' },
    { type: 'classicResult', battle: driver.battle.id, outcome: createPlayedOutcome(0), fallen: [] },
  )
  driver.chooseOption('conquer').answerRolls(1, 3).chooseHex('a_5').answerRolls(2).endTurn()
  driver.dispatch({ type: 'order', army: 'p1-1', to: 'a_6' }).endTurn()
  return driver.dispatch({ type: 'order', army: 'p2-1', to: 'a_1', sealed: true }).history
}

test('a result typed wrongly is corrected, previewed, kept over a restart and undone', async ({ app }) => {
  const history = createTwoTurnHistory()
  let page = await app.openCampaign(history)
  await openScreen(page, 'History')
  const timeline = page.getByRole('region', { name: 'Timeline' })
  await expect(timeline).toContainText('has a sealed order')
  await expect(timeline).not.toContainText('A 1')

  await selectOption(page, 'Turn', 'Turn 1')
  await page.getByRole('searchbox', { name: 'Search the history' }).fill('victory')
  await expect(timeline.getByRole('status')).toContainText(`1 of ${history.entries.length} entries`)
  await clickButton(page, 'Correct…')
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('radio', { name: 'Blue' }).check()
  await clickButton(dialog, 'Show what would change')

  await expect(dialog.getByRole('group', { name: 'Blue takes an extra hex' })).toContainText('another player’s')
  await expectAccessible(page, 'a question')
  await dialog.getByRole('combobox').fill('A 2')
  await page.getByRole('option', { name: /A 2/ }).click()

  await expect(dialog.getByRole('table', { name: 'Hexes' }).getByRole('row')).toHaveText([
    /Now/,
    /A 2.*Ash.*Blue/,
    /A 3.*Ash.*Blue/,
    /A 5.*Ash.*Neutral/,
  ])
  await expect(dialog.getByRole('list', { name: 'Kept by decree' })).toContainText('can draw on no refinery')
  await expect(dialog.getByRole('list', { name: 'Cannot be kept' })).toContainText('Ash takes an extra hex: A 5')
  await expectAccessible(page, 'the preview')
  expect((await app.readSavedHistory()).campaign).toEqual(history.campaign)

  await clickButton(dialog, 'Accept the correction')
  await app.waitUntilSaved()
  page = await app.restart()
  const { campaign } = await app.readSavedHistory()
  expect([getHex(campaign, 'a_3').owner, campaign.armies['p1-1']!.hex, campaign.turn]).toEqual(['p2', 'a_6', 3])

  await getButton(page, /^Undo/).click()
  await expect.poll(async () => (await app.readSavedHistory()).campaign).toEqual(history.campaign)
})

test('the standings follow the chosen entry, and an entry can be struck out', async ({ app }) => {
  const page = await app.openCampaign(createTwoTurnHistory())
  await openScreen(page, 'History')
  const scores = page.getByRole('heading', { name: 'Victory points then' }).locator('xpath=../..')
  await expect(scores).toContainText('Ash 5')
  await page.getByRole('button', { name: /^Ash’s challenge to Blue/ }).click()
  await expect(scores).toContainText('Ash 0')
  await page.keyboard.press('ArrowDown')
  await expect(page.getByRole('region', { name: 'The chosen entry' })).toContainText('Processing orders')
  await expect(getButton(page, 'Strike out…')).toHaveAttribute('aria-disabled', 'true')

  await page.getByRole('button', { name: /^Inglorious defeats for Blue/ }).click()
  await clickButton(page, 'Strike out…')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Vengeance/ })
    .click()
  await clickButton(page, 'Accept the correction')
  await expect.poll(async () => Object.keys((await app.readSavedHistory()).campaign.effects)).toEqual(['p2-1-hatred'])
})

test('a unit’s kills in an old Crusade result are corrected', async ({ app }) => {
  const history = createSampleHistory()
  const result: any = history.entries
    .flatMap(({ commands }) => commands)
    .findLast(({ type }) => type === 'crusadeResult')
  const [{ player, units }] = result.forces
  const unit = history.campaign.crusade.forces[player]!.units[units[0].unit]!
  const page = await app.openCampaign(history)
  await openScreen(page, 'History')
  await page.getByRole('searchbox').fill('the result of')
  await expect(page.getByRole('region', { name: 'The chosen entry' })).toContainText('The result of')
  await clickButton(page, 'Correct…')
  const dialog = page.getByRole('dialog')
  await dialog
    .getByRole('textbox', { name: `Kills of ${unit.name}`, exact: true })
    .fill(String((units[0].kills ?? 0) + 1))
  await clickButton(dialog, 'Show what would change')
  await expect(dialog.getByRole('table', { name: 'Forces' })).toContainText(`Kills: ${unit.kills + 1}`)
  await clickButton(dialog, 'Accept the correction')
  await expect
    .poll(async () => (await app.readSavedHistory()).campaign.crusade.forces[player]!.units[unit.id]!.kills)
    .toBe(unit.kills + 1)
})

test('an order is corrected after it was carried out, and a challenge’s wager before its battle', async ({ app }) => {
  const driver = createTestCampaign({ a: '1* 1 2 2 2p*' }, [['a_2', 'a_3', 'a_4'], ['a_5']])
  driver.dispatch({ type: 'order', army: 'p1-1', to: 'a_3' }, { type: 'processOrders' })
  driver.dispatch({ type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_3' })
  const page = await app.openCampaign(driver.history)
  await openScreen(page, 'History')
  const dialog = page.getByRole('dialog')
  async function correctEntry(entry: RegExp, hex: string) {
    await page.getByRole('button', { name: entry }).click()
    await clickButton(page, 'Correct…')
    await dialog.getByRole('combobox').fill(hex)
    await page.getByRole('option', { name: hex }).click()
  }

  await correctEntry(/^The order for/, 'A 1')
  await expect(dialog.getByRole('table', { name: 'Armies' })).toContainText('At A 1')
  await clickButton(dialog, 'Accept the correction')
  await correctEntry(/^Ash’s challenge/, 'A 4')
  await clickButton(dialog, 'Show what would change')
  await clickButton(dialog, 'Accept the correction')
  await expect(page.getByText('Corrections made: 2')).toBeVisible()
  const { armies, battles } = (await app.readSavedHistory()).campaign
  expect([armies['p1-1']!.hex, battles['t1-p1-p2']!.wager]).toEqual(['a_1', 'a_4'])
})

test('a result is corrected from its battle, without a search of the history', async ({ app }) => {
  const page = await app.openCampaign(createTwoTurnHistory())
  await openScreen(page, 'Battles')
  await selectOption(page, 'Turn', 'Battles of turn 1')
  await clickButton(page, 'Correct the result…')
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Score of Ash').fill('70')
  await dialog.getByLabel('Score of Blue').fill('45')
  await clickButton(dialog, 'Show what would change')
  await clickButton(dialog, 'Accept the correction')
  await expect(page.getByText('Victory for Ash (70–45).', { exact: true })).toBeVisible()
})

test('two challenges are corrected in turn, and both results carry over', async ({ app }) => {
  const driver = createTestCampaign({ a: '1* 2 2* 3 3* 4 4*' }, [['a_2', 'a_4'], ['a_3'], ['a_5'], ['a_7']])
  driver.dispatch({ type: 'processOrders' }, { type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_2' })
  driver.dispatch({ type: 'challenge', challenger: 'p3', target: 'p4', wager: 'a_6' }, { type: 'closeChallenges' })
  for (const battle of ['t1-p1-p2', 't1-p3-p4'])
    driver.dispatch({ type: 'classicResult', battle, outcome: createPlayedOutcome(1), fallen: [] }).answerRolls(4, 2)
  const page = await app.openCampaign(driver.endTurn().history)
  await openScreen(page, 'History')
  const dialog = page.getByRole('dialog')

  await page.getByRole('button', { name: /^Ash’s challenge/ }).click()
  await clickButton(page, 'Correct…')
  await selectOption(page, 'Ash challenges', 'Cog')
  await clickButton(dialog, 'Show what would change')
  await expect(dialog.getByRole('list', { name: 'Results carried over' })).toContainText('stands for Ash v Cog')
  await expect(dialog.getByRole('list', { name: 'Kept by decree' })).toContainText('Cog’s challenge to Dusk')
  await clickButton(dialog, 'Accept the correction')

  await page.getByRole('button', { name: /Cog’s challenge/ }).click()
  await clickButton(page, 'Correct…')
  await selectOption(page, 'Challenger', 'Blue')
  await clickButton(dialog, 'Show what would change')
  await clickButton(dialog, 'Accept the correction')
  await expect(page.getByText('Corrections made: 2')).toBeVisible()
  const { battles } = (await app.readSavedHistory()).campaign
  expect(Object.values(battles).map(({ id, victor }) => [id, victor])).toEqual([
    ['t1-p1-p3', 1],
    ['t1-p2-p4', 1],
  ])
})

test('the preview lists the played games that keep their terms', async ({ app }) => {
  const page = await app.openCampaign(createSampleHistory())
  await openScreen(page, 'Battles')
  await selectOption(page, 'Turn', 'Battles of turn 2')
  await page
    .getByRole('main')
    .getByRole('button', { name: /9th Lancers.*Star Reavers/ })
    .first()
    .click()
  await clickButton(page, 'Correct the result…')
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('radio', { name: 'Star Reavers' }).first().check()
  await clickButton(dialog, 'Show what would change')
  await clickButton(dialog, 'Take nothing')
  await clickButton(dialog, /^Spindrift/)
  await expect(dialog.getByRole('list', { name: 'Played games keep their terms' })).toContainText(
    'Wounded for 9th Lancers',
  )
})
