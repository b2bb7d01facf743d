import type { Locator, Page } from '@playwright/test'
import { importList } from '../support/formats/import-list'
import { createRosterXml, RIFLES } from '../support/formats/rosters'
import { createMalacusCampaign } from '../support/campaign-driver'
import { clickButton, expectAccessible, openScreen } from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'

async function chooseOption(page: Page, field: RegExp, option: string | RegExp) {
  await page.getByRole('dialog').getByRole('button', { name: field }).click()
  await page.getByRole('option', { name: option }).click()
}

test('the preview asks about a guessed match and a missing type, and sells a Backstory Trait', async ({ app }) => {
  const driver = createMalacusCampaign(2, 'crusadeMap')
  driver.dispatch({ type: 'setBackstory', entry: 'exiles', details: { name: 'Exiles', text: '', crusadePoints: 1 } })
  importList(driver, 'p1', '5x Cinder Rifles (60 pts)\n5x Cinder Rifles (60 pts)')
  const page = await app.openCampaign(driver.history)
  await page.getByRole('navigation').getByText('Forces').click()
  await page.getByRole('button', { name: 'Import army list' }).first().click()
  const dialog = page.getByRole('dialog')
  await dialog
    .getByRole('textbox')
    .fill('10x Cinder Rifles (120 pts)\n5x Cinder Rifles (60 pts)\n1x Slag Tank (200 pts)')
  await dialog.getByRole('button', { name: 'Preview' }).click()

  const importButton = dialog.getByRole('button', { name: 'Import', exact: true })
  await expect(importButton).toBeDisabled()
  await chooseOption(page, /Type: Slag Tank/, 'Vehicle')
  await dialog.getByRole('checkbox', { name: 'Damaged rule' }).check()
  await chooseOption(page, /Backstory Trait: Slag Tank/, /Exiles/)
  await expectAccessible(page, 'A list with a guessed match')
  await dialog.getByRole('group', { name: 'Question: Cinder Rifles' }).getByRole('button', { name: 'Yes' }).click()
  await importButton.click()
  await expect(dialog).toBeHidden()
  expect(Object.values((await app.readSavedHistory()).campaign.crusade.forces.p1!.units)).toMatchObject([
    { name: 'Cinder Rifles', models: 10 },
    { name: 'Cinder Rifles 2', models: 5 },
    { name: 'Slag Tank', keywords: ['Vehicle'], damaged: true, backstory: { name: 'Exiles' } },
  ])
})

test('the preview names another game, and shows a priced line that was not understood', async ({ app }) => {
  const page = await app.openCampaign(createMalacusCampaign(2, 'crusadeMap').history)
  await page.getByRole('navigation').getByText('Forces').click()
  await page.getByRole('button', { name: 'Import army list' }).first().click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('textbox').fill('Age of Sigmar\n5x Cinder Rifles (60 pts)\nSlag Tank - 200')
  await dialog.getByRole('button', { name: 'Preview' }).click()
  await expect(dialog).toContainText('This list is for Age of Sigmar, not Warhammer 40,000.')
  await expect(dialog.getByRole('list', { name: 'Lines not understood' })).toHaveText('Line 3: Slag Tank - 200')
})

test('scrolling reaches every row of a long list and every card, and keeps an edit in progress', async ({ app }) => {
  const page = await app.openCampaign(createMalacusCampaign(2, 'crusadeMap').history)
  await openScreen(page, 'Forces')
  await clickButton(page, 'Import army list')
  const dialog = page.getByRole('dialog')
  const units = Array.from({ length: 40 }, (_, index) => ({
    ...RIFLES,
    name: `Rifles ${index + 1}`,
    inside: [{ name: 'Rifleman', type: 'model', pts: 10 }],
  }))
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.ros', mimeType: 'text/xml', buffer: Buffer.from(createRosterXml(units)) })
  const scrollUntilAttached = (target: Locator) =>
    expect(async () => {
      await page.mouse.wheel(0, 400)
      await expect(target).toBeAttached({ timeout: 200 })
    }).toPass({ intervals: [0] })

  const firstName = dialog.getByLabel('Name: Rifles 1', { exact: true })
  await firstName.fill('Vanguard')
  await dialog.getByText('What happens').hover()
  await scrollUntilAttached(dialog.getByLabel('Name: Rifles 40'))
  await expect(firstName).toBeFocused()
  await clickButton(dialog, /^Import/)

  await page.getByRole('article', { name: 'Vanguard' }).hover()
  await scrollUntilAttached(page.getByRole('article', { name: 'Rifles 40' }))
  await expect(page.getByRole('article')).toHaveCount(40)
})
