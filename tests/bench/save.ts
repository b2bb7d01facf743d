import type { Page } from '@playwright/test'
import type { History } from '@shared/history/history'
import type { Campaign } from '@shared/model/campaign'
import { getAllArmies } from '@shared/model/players'
import { getMovementRange } from '@shared/rules/map/movement'
import { getButton } from '../support/e2e/controls'
import { startDragOnMap } from '../support/e2e/map'
import { truncateAfterSetup } from './campaigns'
import { measureClick } from './gestures'
import { getSampleCount } from './options'
import { createPhoto, writeCampaignWithPhotos } from './photos'
import type { BenchmarkResults } from './results'
import { measureMedians } from './statistics'
import { runWithApp, waitForTerrain } from './windows'

const PHOTO_COUNT = 200
const SAVE_TIMEOUT_MS = 10_000

/** From releasing the dragged army until the order is on disk and the next frame is painted. */
async function measureDrop(page: Page) {
  const pending = await page.evaluateHandle((timeoutMs) => {
    let startTime = 0
    window.addEventListener('pointerup', () => (startTime = performance.now()), { capture: true, once: true })
    const duration = new Promise((resolve, reject) => {
      const observer = new MutationObserver(() => {
        if (startTime === 0 || document.documentElement.dataset.save !== 'saved') return
        observer.disconnect()
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - startTime)))
      })
      observer.observe(document.documentElement, { attributeFilter: ['data-save'] })
      setTimeout(() => reject(new Error(`No order was saved within ${timeoutMs} ms.`)), timeoutMs)
    })
    return { duration }
  }, SAVE_TIMEOUT_MS)
  await page.mouse.up()
  return pending.evaluate(({ duration }) => duration as Promise<number>)
}

/** Orders one army to two hexes alternately, and returns the median duration. */
async function measureOrderSaves(page: Page, campaign: Campaign) {
  const army = getAllArmies(campaign).find(
    (candidate) => !campaign.orders[candidate.id] && getMovementRange(campaign, candidate).march.length >= 2,
  )!
  const { march } = getMovementRange(campaign, army)
  await waitForTerrain(page)
  let orderCount = 0
  const [median] = await measureMedians(getSampleCount(21), async () => {
    await startDragOnMap(page, army.id, march[orderCount++ % 2]!)
    return measureDrop(page)
  })
  return median!
}

export async function measureSave(results: BenchmarkResults, history: History) {
  const lateMs = await runWithApp(async (app) => {
    const page = await app.launch()
    const jpeg = await createPhoto(page, 1600, 1200)
    await app.stubOpenDialog(writeCampaignWithPhotos(app.getTempPath('Late.campaign'), history, jpeg, PHOTO_COUNT))
    results.features[`Pictures: open with ${PHOTO_COUNT} photos, large`] = await measureClick(getButton(page, 'Open…'))
    return measureOrderSaves(page, history.campaign)
  })
  const earlyHistory = truncateAfterSetup(history)
  const earlyMs = await runWithApp(async (app) =>
    measureOrderSaves(await app.openCampaign(earlyHistory), earlyHistory.campaign),
  )
  results.comparisons.saveLateVsEarly = [lateMs, earlyMs]
}
