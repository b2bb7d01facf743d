import { expect, test } from '../support/e2e/app-driver'
import { clickButton, getButton } from '../support/e2e/controls'

const MAP_STEPS = ['Start the draft', 'Finish set-up', 'Process orders', 'Propose the rest', 'Close challenges']

for (const { template, dialogSteps, mainSteps } of [
  { template: 'Crusade on the map', dialogSteps: ['Next: the map'], mainSteps: [...MAP_STEPS, 'Enter results'] },
  {
    template: 'Team conquest',
    dialogSteps: ['Next: the teams', 'Next: the map'],
    mainSteps: ['Start the campaign', 'Record a game'],
  },
  { template: 'Points league', dialogSteps: [], mainSteps: ['Start the league', 'Propose pairings', 'Enter results'] },
])
  test(`${template}: the main buttons lead to a first battle with nothing typed`, async ({ app }) => {
    const page = await app.launch()
    await app.stubSaveDialog('First.campaign')
    await clickButton(page, 'New campaign')
    await page.getByRole('radio', { name: new RegExp(`^${template}`) }).check()
    for (const name of [...dialogSteps, 'Create campaign']) await clickButton(page, name)
    for (const name of mainSteps) await getButton(page, name).and(page.locator('[data-main]')).click()
    await expect(page.getByRole('radio', { name: 'Draw' }).or(page.getByRole('dialog')).first()).toBeVisible()
  })
