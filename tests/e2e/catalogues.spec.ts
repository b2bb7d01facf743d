import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { createPlayedOutcome } from '../support/campaign-driver'
import { createLeague } from '../support/crusade/crusade-driver'
import { expect, test, type AppDriver } from '../support/e2e/app-driver'
import { clickButton, expectAccessible, openScreen, selectOption, pickBySearch } from '../support/e2e/controls'
import { createCatalogueFiles, LONG_EFFECT, serializeCatalogues, zipCatalogues } from '../support/formats/catalogues'

async function importZip(page: Page, zip: Uint8Array) {
  await openScreen(page, 'Settings', 'Catalogues')
  await page
    .locator('input[type=file][accept]')
    .setInputFiles({ name: 'data.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) })
}

const readUnits = async (app: AppDriver) =>
  Object.values((await app.readSavedHistory()).campaign.crusade.forces.p1!.units)

test('units are picked from imported catalogues, repriced from newer ones, and outlast them', async ({ app }) => {
  let page = await app.openCampaign(createLeague().history)
  await importZip(page, zipCatalogues(createCatalogueFiles()).slice(0, -40))
  await expect(page.getByRole('alert')).toContainText('data.zip is cut off or damaged')
  await importZip(page, zipCatalogues(createCatalogueFiles(), 'xml'))
  await expect(page.getByText('2 factions: Ember Host and Free Lances.')).toBeVisible()

  await app.restart()
  page = app.page
  await openScreen(page, 'Forces')
  await pickBySearch(page, 'Faction', 'Ember')
  await pickBySearch(page, 'Find a unit', 'Cinder')
  await selectOption(page, 'Size', '10 models, 110 points')
  await expectAccessible(page)
  await clickButton(page, 'Add unit')
  await clickButton(page, 'Import army list')
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('textbox').fill('Cinder Rifles - 110\nPyre Queen - 150\nSlag Tank - 120')
  await clickButton(dialog, 'Preview')
  await expect(dialog.getByRole('checkbox', { name: 'Epic Hero: Pyre Queen' })).toBeChecked()
  await expect(dialog.locator('abbr')).toHaveCount(0)
  await clickButton(dialog, 'Import')
  await expect
    .poll(() => readUnits(app))
    .toMatchObject([
      { name: 'Cinder Rifles', models: 10, points: 110, keywords: ['Ember Host', 'Infantry'] },
      { keywords: expect.arrayContaining(['Epic Hero']) },
      { damaged: true },
    ])

  const directory = app.getTempPath('newer')
  mkdirSync(directory)
  for (const { path, bytes } of serializeCatalogues(createCatalogueFiles({ riflePoints: 65 }), 'json').slice(0, 2))
    writeFileSync(join(directory, path), bytes)
  await openScreen(page, 'Settings', 'Catalogues')
  await page.locator('input[webkitdirectory]').setInputFiles(directory)
  await expect(page.getByText('Missing from the import: Free Lances.')).toBeVisible()
  await expect(page.getByRole('row', { name: /Cinder Rifles/ })).toContainText('+10')
  await expectAccessible(page)
  await clickButton(page, 'Reprice 1 unit')

  const removeButtons = page.getByRole('button', { name: /^Remove Invented/ })
  for (const expectedCount of [1, 0]) {
    await removeButtons.first().click()
    await clickButton(dialog, 'Remove')
    await expect(removeButtons).toHaveCount(expectedCount)
  }
  await openScreen(page, 'Forces')
  await clickButton(page, 'Add units')
  await expect(page.getByRole('form', { name: 'Add units' }).getByRole('combobox')).toHaveCount(0)
  expect(await readUnits(app)).toMatchObject([{ points: 120 }, { points: 150 }, { points: 120 }])
})

test('a scar and an honour are picked from the unit’s lists', async ({ app }) => {
  const driver = createLeague().addUnit('p1', 'Squad', 'Infantry', { datasheet: 'Cinder Rifles', xp: 5 })
  driver.recordResult(createPlayedOutcome(0), { squad: { destroyed: true } }).answerRolls(1)
  const page = await app.openCampaign(driver.history)
  await openScreen(page, 'Battles')
  await expect(page.getByRole('button', { name: /^Battle Scar/ })).toBeVisible()
  await expect(page.getByRole('button', { name: /^Codex Battle Scar/ })).toBeHidden()
  await importZip(page, zipCatalogues(createCatalogueFiles()))
  await expect(page.getByText('In use')).toBeVisible()

  await openScreen(page, 'Battles')
  await clickButton(page, /^Codex Battle Scar/)
  await pickBySearch(page, 'Pick from the catalogue', 'Quenched')
  await clickButton(page, 'Confirm')
  await clickButton(page, /^Codex Battle Trait/)
  await page.getByRole('combobox', { name: 'Pick from the catalogue' }).press('ArrowDown')
  await expect(page.getByRole('option')).toHaveText([/^Stoked Fury \(Codex\)/, /^Dust Walkers \(Ash Wastes\)/])
  await page.getByRole('option').first().click()
  await clickButton(page, 'Confirm')
  await expect
    .poll(() => readUnits(app))
    .toMatchObject([{ scars: ['codex:Quenched'], honours: [{ name: 'Stoked Fury', text: LONG_EFFECT }] }])
})

test('Cancel stops an import and stores nothing', async ({ app }) => {
  const page = await app.openCampaign(createLeague().history)
  // A worker that receives no message never finishes, so the test does not race it.
  await page.evaluate(() => void (Worker.prototype.postMessage = () => undefined))
  await importZip(page, zipCatalogues(createCatalogueFiles()))
  await expect(page.getByRole('progressbar', { name: 'Importing catalogues' })).toBeVisible()
  await clickButton(page, 'Cancel')
  await expect(page.getByText('Drop the zip here')).toBeVisible()
  await expect(page.getByText('On this computer')).toBeHidden()
})
