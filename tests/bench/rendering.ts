import type { Page } from '@playwright/test'
import type { History } from '@shared/history/history'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import { getSampleCount } from './options'
import type { BenchmarkResults } from './results'
import { getMean, measureMedians } from './statistics'
import { measureFrameDurations, resizeToFullHd, runWithApp, runWithPeer, waitForTerrain } from './windows'

/** Sets `drawnMs` and `terrainMs` on the window. Both count from the campaign being in memory. */
const FIRST_DRAW_SCRIPT = `new MutationObserver(() => {
  const recordPaint = (name) => requestAnimationFrame(() =>
    requestAnimationFrame(() => (window[name] = performance.now() - window.openedAt)))
  if (document.documentElement?.dataset.save === 'saved') window.openedAt ??= performance.now()
  if (!document.querySelector('[data-map] canvas') || !document.querySelector('[aria-label="Side panel"] button')) return
  window.drawnRequest ??= recordPaint('drawnMs')
  if (document.querySelector('[data-terrain=loaded]')) window.terrainRequest ??= recordPaint('terrainMs')
}).observe(document, { childList: true, subtree: true, attributeFilter: ['data-save', 'data-terrain'] })`

/** Not `waitForFunction`, whose polling needs the `eval` that the app's content policy forbids. */
function waitForWindowValue(page: Page, name: string) {
  return page.evaluate(async (name) => {
    while (!(window as any)[name]) await new Promise((resolve) => setTimeout(resolve, 500))
    return (window as any)[name] as number
  }, name)
}

/** Measures the first draw and panning of the same hexes, in the app and in react-hexgrid. */
export async function measureRendering(results: BenchmarkResults, history: History) {
  const ours = await runWithApp(async (app) => {
    const page = await app.openCampaign(history)
    await resizeToFullHd(app.electronApp, page)
    await page.addInitScript(FIRST_DRAW_SCRIPT)
    const [firstDraw] = await measureMedians(getSampleCount(5), async () => {
      await page.reload()
      return waitForWindowValue(page, 'drawnMs')
    })
    results.features['Terrain: all of it drawn after opening, limit'] = await waitForWindowValue(page, 'terrainMs')
    await waitForTerrain(page)
    const map = page.locator('[data-map]')
    const { x, y, height } = (await map.boundingBox())!
    const getCameraX = () =>
      map.evaluate((element: any, hex) => element.locate(hex).x, history.campaign.map.hexes[0]!.id)
    const initialCameraX = await getCameraX()
    const pan = getMean(await measureFrameDurations(page, getSampleCount(120), { x: x + 20, y: y + height / 2 }))
    if ((await getCameraX()) === initialCameraX) throw new Error(`The map did not pan: x is still ${initialCameraX}.`)
    return { firstDraw: firstDraw!, pan }
  })
  await runWithPeer(['--page=hexgrid'], async (peerApp, page) => {
    await resizeToFullHd(peerApp, page)
    // The page is empty until `draw` is called.
    results.comparisons.panVsIdle = [ours.pan, getMean(await measureFrameDurations(page, getSampleCount(120)))]
    const [firstDraw] = await measureMedians(getSampleCount(5), async () => {
      await page.reload()
      return page.evaluate(
        async (json) => {
          const [board, start] = [JSON.parse(json), performance.now()]
          ;(window as any).draw(board)
          await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
          return performance.now() - start
        },
        JSON.stringify(createHexgridInput(history)),
      )
    })
    results.comparisons.firstDrawVsHexgrid = [ours.firstDraw, firstDraw!]
    const pan = getMean(await measureFrameDurations(page, getSampleCount(40), { x: 20, y: 500 }))
    results.comparisons.panVsHexgrid = [ours.pan, pan]
  })
}

function createHexgridInput({ campaign: { map, players } }: History) {
  const { left, top, right, bottom } = getMapGeometry(map).bounds
  const worlds = map.worlds.map(({ id, x, y }) => ({
    origin: { x, y },
    cells: map.hexes
      .filter((hex) => hex.world === id)
      .map(({ q, r, owner }) => ({ q, r, colour: players[owner ?? '']?.colour ?? '#444' })),
  }))
  return { worlds, box: [left, top, right - left, bottom - top] }
}
