import { buildSetupCommands } from '@shared/game/command-batches'
import { createInitialCampaign, getDefaultAppearance } from '@shared/game/create-campaign'
import { generateCampaignTemplate } from '@shared/game/generate-template'
import { applyCommands } from '@shared/game/reducer'
import { createHistory } from '@shared/history/history'
import { expect, test } from '../support/e2e/app-driver'

function createUndraftedCampaign(hexes: number) {
  const players = ['Ash', 'Blue', 'Cog', 'Dusk'].map((name, index) => ({
    name,
    person: '',
    codex: '',
    ...getDefaultAppearance(index),
  }))
  const template = generateCampaignTemplate({ players: players.length, hexes, seed: 'draft' })
  return createInitialCampaign({
    name: 'Draft',
    preset: 'crusadeMap',
    seed: 'draft',
    start: '2027-03-08',
    players,
    template,
  })
}

test('a large map is drafted in a worker, to the same state as on the UI thread', async ({ app }) => {
  const first = createUndraftedCampaign(600)
  const page = await app.openCampaign(createHistory(first))
  await page.getByRole('button', { name: 'Set up for me' }).click()
  await expect(page.getByRole('button', { name: 'Process orders' })).toBeVisible()
  const { campaign, entries } = await app.readSavedHistory()
  const expected = applyCommands(first, buildSetupCommands(first, 'everything'), entries[0]!.at, 'the automatic set-up')
  expect({ campaign, entry: entries[0] }).toEqual(expected)
})

test('cancelling the automatic draft changes nothing', async ({ app }) => {
  const page = await app.openCampaign(createHistory(createUndraftedCampaign(600)))
  // A worker that never answers keeps the dialog open for as long as the test needs.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}))
  await page.getByRole('button', { name: 'Set up for me' }).click()
  await page.getByRole('dialog', { name: 'Drafting the map' }).getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect((await app.readSavedHistory()).entries).toEqual([])
})

test('a long pasted list is read in a worker', async ({ app }) => {
  const page = await app.openSample()
  await page.getByRole('button', { name: 'Forces' }).click()
  await page
    .getByRole('button', { name: /^Import/ })
    .first()
    .click()
  await page.getByLabel('Or paste the list').fill(`Lantern Bearers - 95 pts${' '.repeat(200_000)}\n`)
  const workerStart = page.waitForEvent('worker', (worker) => worker.url().includes('army-list-reader'))
  await page.getByRole('button', { name: 'Preview' }).click()
  await workerStart
  await expect(page.getByRole('dialog').getByText('Lantern Bearers').first()).toBeVisible()
})
