import type { Page } from '@playwright/test'
import { writeFileSync } from 'node:fs'
import { clickButton, expectAccessible, openScreen, selectOption } from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'
import { readPdf } from '../support/e2e/pdf'
import { simulateCampaign } from '../support/random/random-player'
import { createTeamLeague } from '../support/rules/scoring'
import { createSampleHistory } from '@shared/sample'

test('the headline and awards are editable, and the story is formatted', async ({ app }) => {
  const page = await app.openCampaign(createSampleHistory())
  await openScreen(page, 'Reports')
  await selectOption(page, 'Turn', 'Turn 4')
  await clickButton(page, 'Headline and awards')
  await page.getByRole('textbox', { name: 'Headline' }).fill('The Schola burns')
  await clickButton(page, 'Add an award')
  await page.getByRole('group', { name: 'Award 4' }).getByRole('textbox', { name: 'Award' }).fill('Best painted')
  await expectAccessible(page)
  await clickButton(page, 'Save')
  await clickButton(page, 'Edit the story')
  await page.getByRole('textbox', { name: 'Story' }).fill('A **bold** raid. [Album](https://example.com/album)')
  await clickButton(page, 'Save the story')

  const bytes = await app.captureExport('report.pdf', () => clickButton(page, 'Save PDF'))
  const { pages, text } = await readPdf(bytes)
  expect(pages[0]).toMatch(/THE SCHOLA BURNS.*A bold raid\. Album/)
  expect(text.replaceAll(' ', '')).toMatch(/DEADLIEST.*BESTPAINTED/)
  expect(bytes.includes('example.com')).toBe(false)
})

test('the map, a result and a force are copied as images', async ({ app }) => {
  const page = await app.openCampaign(createSampleHistory())
  await openScreen(page, 'Reports')
  await selectOption(page, 'Turn', 'Turn 4')
  for (const name of ['Copy the map', 'Copy a battle’s result', 'Copy a force']) {
    await app.electronApp.evaluate(({ clipboard }) => clipboard.clear())
    await clickButton(page, name)
    if (name !== 'Copy the map') await page.getByRole('menuitem').first().click()
    await expect
      .poll(() => app.electronApp.evaluate(({ clipboard }) => clipboard.readImage().getSize().width), {
        timeout: 60_000,
      })
      .toBe(2000)
  }
})

test('a league’s standings are copied as an image', async ({ app }) => {
  const page = await app.openCampaign(createTeamLeague(4).history)
  await openScreen(page, 'Reports')
  await app.electronApp.evaluate(({ clipboard }) => clipboard.clear())
  await clickButton(page, 'Copy the standings')
  await expect
    .poll(() => app.electronApp.evaluate(({ clipboard }) => clipboard.readImage().getSize().width), { timeout: 60_000 })
    .toBe(2000)
})

/** A 12-megapixel JPEG of random shapes, which compresses about as poorly as a photo. */
async function createPhoto(page: Page, seed: number) {
  const dataUrl = await page.evaluate((state) => {
    const getRandom = (max: number) => (state = (state * 48271) % 2147483647) % max
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 })
    const context = canvas.getContext('2d')!
    for (let index = 0; index < 60_000; index++) {
      context.fillStyle = `hsl(${getRandom(360)} 40% ${getRandom(100)}%)`
      context.fillRect(getRandom(4000), getRandom(3000), getRandom(50), getRandom(50))
    }
    return canvas.toDataURL('image/jpeg')
  }, seed)
  return Buffer.from(dataUrl.split(',')[1]!, 'base64')
}

test('a report with six photos is under 8 MB, and embeds each image once', async ({ app }) => {
  const history = simulateCampaign({
    ...{ seed: 'photos', preset: 'crusadeMap', players: 8 },
    shouldStop: ({ turn, phase }) => turn === 2 && phase === 'battles',
  })
  const page = await app.openCampaign(history)
  const exportReport = () => app.captureExport('report.pdf', () => clickButton(page, 'Export turn report'))
  const countJpegs = (bytes: Buffer) => bytes.toString('latin1').split('/DCTDecode').length - 1
  expect(countJpegs(await exportReport())).toBe(history.campaign.map.worlds.length)

  await openScreen(page, 'Battles')
  const fileInput = page.getByRole('group', { name: 'Add photos' }).locator('input[type=file]')
  for (let seed = 1; seed <= 6; seed++) {
    writeFileSync(app.getTempPath(`${seed}.jpg`), await createPhoto(page, seed))
    await fileInput.setInputFiles(app.getTempPath(`${seed}.jpg`))
    await expect(page.getByRole('textbox', { name: /caption/i })).toHaveCount(seed)
  }
  const bytes = await exportReport()
  expect(countJpegs(bytes)).toBe(history.campaign.map.worlds.length + 6)
  expect(bytes.length).toBeLessThan(8_000_000)
})
