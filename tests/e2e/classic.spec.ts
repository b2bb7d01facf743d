import { startAttack, addClassicUnit } from '../support/rules/battle'
import { createMalacusCampaign } from '../support/campaign-driver'
import { openScreen } from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'

test('a character goes from injury through capture to execution', async ({ app }) => {
  const driver = createMalacusCampaign(2).dispatch({ type: 'renameArmy', army: 'p2-1', name: 'Second Watch' })
  addClassicUnit(driver, 'p2-1', 'squad', { name: 'Tactical squad', models: 10, points: 170 })
  const page = await app.openCampaign(startAttack(driver, driver.campaign.players.p2!.capital).history)
  const enterRoll = async (title: RegExp, face: number) => {
    await expect(page.getByRole('group', { name: title })).toBeVisible()
    await page.keyboard.press(String(face))
  }

  await openScreen(page, 'Forces')
  await page.getByRole('button', { name: /^Second Watch/ }).click()
  await page.getByRole('button', { name: 'Edit Warlord' }).click()
  await page.getByRole('dialog').getByLabel('Name').fill('Captain Oren')
  await page.getByRole('dialog').getByLabel('WS').fill('6')
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await page.getByLabel('New unit').fill('Scout squad')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: 'Scout squad' })).toBeVisible()
  await expect(page.getByLabel('New unit')).toBeFocused()

  await openScreen(page, 'Battles')
  await page.getByRole('radio', { name: 'Ash' }).check()
  await page.getByRole('checkbox', { name: 'Captain Oren' }).check()
  await page.getByRole('button', { name: 'Record result' }).click()
  await enterRoll(/Destruction roll/, 1)
  await enterRoll(/Spoils of war for Ash/, 2)
  await enterRoll(/Inglorious defeats for Blue/, 4)
  await enterRoll(/Injury for Captain Oren/, 5)
  await expect(page.getByText('Captain Oren of Blue is taken prisoner by Ash.').first()).toBeVisible()

  await openScreen(page, 'Forces')
  await expect(page.getByText('Of Blue, held by Ash')).toBeVisible()
  await page.getByRole('button', { name: 'Execute' }).click()
  await enterRoll(/Execution for Captain Oren/, 6)
  await enterRoll(/Warlord trait for Second Watch/, 2)
  await page.getByRole('button', { name: /Night Attacker/ }).click()

  await page.getByRole('button', { name: /^Second Watch/ }).click()
  await expect(page.getByRole('group', { name: 'Captain Oren' })).toContainText('Dead')
  await expect(page.getByRole('group', { name: 'New warlord' })).toContainText('Warlord: Night Attacker')
  await expect(page.getByText(/2D6 Strength 4/)).toBeVisible()
  expect((await app.readSavedHistory()).campaign.classic.forces['p2-1']!.units['p2-1-w1']).toMatchObject({
    dead: true,
    prisoner: null,
  })
})
