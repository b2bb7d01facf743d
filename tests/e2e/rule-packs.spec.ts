import { createLeague } from '../support/crusade/crusade-driver'
import { expect, test } from '../support/e2e/app-driver'
import { clickButton, expectAccessible, openScreen, selectMenuItem } from '../support/e2e/controls'
import { readPdf } from '../support/e2e/pdf'

test('a mission and an agenda of the starter pack pay out, and lists are pasted and imported', async ({ app }) => {
  const page = await app.openCampaign(createLeague().addUnit('p1', 'Axes').pairBattle().history)
  page.setDefaultTimeout(10_000)
  await app.resizeViewport(1280, 720)
  await openScreen(page, 'Settings', 'Missions and packs')
  await clickButton(page, 'Add the starter pack')
  await expectAccessible(page, 'Missions and packs')
  await clickButton(page.getByRole('group', { name: 'Blessings' }), 'Paste a list')
  await page.getByLabel('Rows from a spreadsheet').fill('Name\tRules\nDug In\tMore cover.\nFog\tLess range.')
  await expect(page.getByRole('dialog')).toContainText('Replaces: Dug In.Adds: Fog.')
  await clickButton(page, 'Add to the campaign')
  await clickButton(page, 'Add an agenda')
  await page.getByLabel('Name', { exact: true }).fill('Scout')
  await clickButton(page, 'Save')
  await clickButton(page, 'Export a pack…')
  const buffer = await app.captureExport('rules.hexpack', () => clickButton(page, 'Save file…'))
  expect(JSON.parse(buffer.toString()).agendas).toHaveLength(13)
  await clickButton(page, 'Import a pack…')
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'rules.hexpack', mimeType: 'application/json', buffer })
  await expect(page.getByRole('dialog')).toContainText('Replaces: Signal Towers')
  await clickButton(page, 'Add to the campaign')

  await openScreen(page, 'Battles', 'Brief')
  await selectMenuItem(page, 'Pick a mission', /^Salvage Rights/)
  await expect(page.getByText(/Place six wrecks/).first()).toBeVisible()
  await page.getByRole('tab', { name: 'Muster' }).click()
  await selectMenuItem(page, 'Choose agenda 1 of 2', /^Giant Killers/)
  await clickButton(page, 'Confirm the musters')
  await page.getByRole('radio', { name: 'Ash', exact: true }).click()
  await clickButton(page, 'One more: Giant Killers of Axes')
  await clickButton(page, 'Record result')
  const { campaign } = await app.readSavedHistory()
  expect(campaign.crusade.forces.p1).toMatchObject({ requisitionPoints: 5 + 1 + 2, units: { axes: { xp: 1 + 2 } } })
})

test('the agenda columns of a brief do not break the words of a unit’s name', async ({ app }) => {
  const page = await app.openCampaign(
    createLeague().addUnit('p1', 'Doomhammer Crew', 'Vehicle', { points: 200 }).pairBattle().history,
  )
  await openScreen(page, 'Settings', 'Missions and packs')
  await clickButton(page, 'Add the starter pack')
  await openScreen(page, 'Battles')
  const { text } = await readPdf(await app.captureExport('brief.pdf', () => clickButton(page, 'Export brief')))
  expect(text).toMatch(/Agenda\s+2.*Doomhammer/s)
})
