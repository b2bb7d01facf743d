import type { Page } from '@playwright/test'
import { getHex } from '@shared/model/hexes'
import { createBlankCampaign } from '../support/campaign-driver'
import { createLeague } from '../support/crusade/crusade-driver'
import { expect, test } from '../support/e2e/app-driver'
import {
  clickButton,
  expectAccessible,
  getButton,
  openScreen,
  selectOption,
  submitField,
} from '../support/e2e/controls'
import { clickOnMap } from '../support/e2e/map'

async function startHexType(page: Page, name: string) {
  await clickButton(page, 'Add a hex type')
  await page.getByRole('dialog').getByLabel('Name').fill(name)
}

test('a castle and a lake are defined and painted', async ({ app }) => {
  await app.openCampaign(createBlankCampaign(2).history)
  const { page } = app
  await openScreen(page, 'Settings', 'Map editor')
  await clickButton(page, 'Type')

  await startHexType(page, 'Castle')
  await selectOption(page, 'Icon', 'Castle')
  await page.getByLabel('Victory points').fill('300')
  await page.getByLabel('Rule for the briefs').fill('One free re-roll.')
  await expect(page.getByText('That must be a whole number from 0 to 100.')).toBeVisible()
  await page.getByLabel('Victory points').fill('3')
  await expectAccessible(page)
  await clickButton(page, 'Save')

  await startHexType(page, 'Lake')
  await selectOption(page, 'Icon', 'Water')
  await page.getByRole('checkbox', { name: 'Impassable' }).check()
  await clickButton(page, 'Save')

  await page.getByRole('radio', { name: 'Lake' }).check()
  for (const hex of ['mp_e4', 'mp_d4']) await clickOnMap(page, hex)
  await page.getByRole('radio', { name: 'Castle' }).check()
  await clickOnMap(page, 'mp_g4')
  await clickButton(page, 'Select')
  await clickOnMap(page, 'mp_g4')
  await submitField(page, 'Name of the hex', 'Greywatch Keep')

  const { campaign } = await app.readSavedHistory()
  expect(campaign.map.hexTypes[getHex(campaign, 'mp_g4').type]).toMatchObject({ name: 'Castle', value: 3 })
  expect(getHex(campaign, 'mp_e4').locked).toBe(true)

  await openScreen(page, 'Map')
  await expect(page.getByText('Lake (impassable)')).toBeVisible()
  await clickButton(page, 'Set up for me')
  await openScreen(page, 'Reports')
  const legendEntry = page.getByText('Castle: One free re-roll.').first()
  await expect(legendEntry).toBeVisible()
})

test('one button turns a league into standard Crusade', async ({ app }) => {
  await app.openCampaign(createLeague().addUnit('p1', 'Squad').pairBattle().history)
  const { page } = app
  const corusilText = page.getByText(/Khan|Glory|Fated Duel|Backstory|Emerging|No Victors|Retreat|Escalat|register/)
  await openScreen(page, 'Battles')
  await expect(corusilText.first()).toBeVisible()

  await openScreen(page, 'Settings', 'House rules')
  await clickButton(page, /Optional rules/)
  await clickButton(page, 'Turn all off')
  await expect(getButton(page, 'Turn all on')).toBeVisible()
  await expectAccessible(page)

  await openScreen(page, 'Battles')
  for (const name of ['Brief', 'Muster', 'Result']) {
    await page.getByRole('tab', { name }).click()
    await expect(page.getByRole('tab', { name, selected: true })).toBeVisible()
    await expect(corusilText).toHaveCount(0)
  }
  await openScreen(page, 'Forces')
  await clickButton(page, 'Requisitions for Squad')
  await expect(page.getByRole('menuitem', { name: /Fresh Recruits/ })).toBeVisible()
  await expect(corusilText).toHaveCount(0)
})
