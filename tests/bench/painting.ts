import { generateCampaignTemplate } from '@shared/game/generate-template'
import { createBlankCampaign } from '../support/campaign-driver'
import { clickButton, openScreen } from '../support/e2e/controls'
import { getMapPoint } from '../support/e2e/map'
import { MAX_HEX_COUNT } from './campaigns'
import { getSampleCount } from './options'
import type { BenchmarkResults } from './results'
import { getPercentile } from './statistics'
import { measureFrameDurations, resizeToFullHd, runWithApp, waitForTerrain } from './windows'

const PLAYER_COUNT = 32
/** One circuit of the pointer. A second would repaint the same hexes. */
const FRAME_COUNT = 45

/** Measures frames while painting in the map editor with the 7-hex brush. */
export function measurePainting({ features }: BenchmarkResults) {
  const template = generateCampaignTemplate({ players: PLAYER_COUNT, hexes: MAX_HEX_COUNT, seed: 'painting' })
  return runWithApp(async (app) => {
    const page = await app.openCampaign(createBlankCampaign(PLAYER_COUNT, { template }).history)
    await resizeToFullHd(app.electronApp, page)
    await openScreen(page, 'Settings', 'Map editor')
    const from = await getMapPoint(page, template.map.hexes[0]!.id)
    for (const tool of ['Type', 'Add', 'Erase']) {
      await clickButton(page, tool)
      await page.getByRole('radio', { name: '7', exact: true }).check()
      await waitForTerrain(page)
      const frameDurations = await measureFrameDurations(page, getSampleCount(FRAME_COUNT), from, 150)
      features[`Map editor: 95th-percentile frame with ${tool}, limit`] = getPercentile(frameDurations, 0.95)
      await app.clickMenuItem('undo')
    }
  })
}
