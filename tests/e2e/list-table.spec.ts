import { createMalacusCampaign } from '../support/campaign-driver'
import { expect, test } from '../support/e2e/app-driver'
import { createWorkbook } from '../support/formats/workbook'

test('a roster in a workbook imports with its XP, kills, honours and scars', async ({ app }) => {
  const page = await app.openCampaign(createMalacusCampaign(2, 'crusadeMap').history)
  await page.getByRole('navigation').getByText('Forces').click()
  await page.getByRole('button', { name: 'Import army list' }).first().click()
  const dialog = page.getByRole('dialog')
  const workbook = createWorkbook({
    Roster: [
      ['Unit', 'Type', 'Models', 'Points', 'XP', 'Kills', 'Battle Honours', 'Battle Scars'],
      ['Cinder Rifles', 'Infantry', 10, 105, 7, 2, 'Steady Hand', 'Disgraced'],
    ],
  })
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'roster.xlsx', mimeType: 'application/zip', buffer: Buffer.from(workbook) })
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
  expect(Object.values((await app.readSavedHistory()).campaign.crusade.forces.p1!.units)).toMatchObject([
    { name: 'Cinder Rifles', models: 10, xp: 7, kills: 2, honours: [{ name: 'Steady Hand' }], scars: ['disgraced'] },
  ])
})
