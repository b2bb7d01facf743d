import type { Page } from '@playwright/test'
import { getHex } from '@shared/model/hexes'
import { createMalacusCampaign } from '../support/campaign-driver'
import { expect, test } from '../support/e2e/app-driver'
import { clickButton, expectAccessible, openScreen, selectOption } from '../support/e2e/controls'
import { clickOnMap } from '../support/e2e/map'

/** The pixels of the lowest layer, once every tile is drawn. */
async function readGroundPixels(page: Page) {
  const map = page.locator('[data-map]').first()
  await expect(map).not.toHaveAttribute('data-moving')
  await expect(map).not.toHaveAttribute('data-terrain', 'loading', { timeout: 60_000 })
  return map
    .locator('canvas')
    .first()
    .evaluate((canvas: any) => canvas.toDataURL())
}

test('terrain follows the editor, and can be left off the map and the report', async ({ app }) => {
  const page = await app.openCampaign(createMalacusCampaign(2).history)
  const expectRedraw = async (action: () => Promise<unknown>) => {
    const before = await readGroundPixels(page)
    await action()
    await expect.poll(async () => (await readGroundPixels(page)) === before).toBe(false)
  }
  const hasJpegInReport = async () =>
    (await app.captureExport('report.pdf', () => clickButton(page, 'Export turn report'))).includes('/DCTDecode')

  await expectRedraw(() => clickButton(page, 'Plain'))
  await expect(page.locator('[data-map]')).not.toHaveAttribute('data-terrain')

  expect(await hasJpegInReport()).toBe(true)
  await openScreen(page, 'Reports')
  await clickButton(page, 'Save ink')
  expect(await hasJpegInReport()).toBe(false)

  await openScreen(page, 'Settings', 'Map editor')
  await clickOnMap(page, 'or_c1')
  await expectRedraw(() => selectOption(page, 'Kind of world', 'Ice'))
  await expectRedraw(() => clickButton(page, 'Reroll'))
  await clickButton(page, 'Terrain')
  await page.getByRole('radio', { name: 'Forest' }).check()
  await expectRedraw(() => clickOnMap(page, 'or_c2'))
  await expectAccessible(page)

  const { campaign } = await app.readSavedHistory()
  expect(getHex(campaign, 'or_c2').terrain).toBe('forest')
  expect(campaign.map.worlds[1]).toMatchObject({ terrainKind: 'ice', terrainSeed: expect.any(Number) })
})
