import type { History } from '@shared/history/history'
import { getPlayerName } from '@shared/model/players'
import { getPlayersBySide } from '@shared/rules/battles/battles'
import { clickButton, getButton } from '../support/e2e/controls'
import { PhoneBrowser } from '../support/e2e/phone-driver'
import { getPhonesPanel, startPhoneServer } from '../support/e2e/phones'
import { PhoneClient } from '../support/phones/phone-client'
import { measureClick } from './gestures'
import type { BenchmarkResults } from './results'
import { LOCATOR_TIMEOUT_MS, runWithApp, waitForTerrain } from './windows'

const CPU_SLOWDOWN = 4

/** `usableTime` resolves with the time from navigation to the first frame that offers the tally. */
const LOAD_SCRIPT = `window.usableTime = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('main')?.textContent.includes('Start the tally')) return
    observer.disconnect()
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
  })
  observer.observe(document, { childList: true, subtree: true })
})`

/** `history` must have planned battles. */
export function measurePlayerApp(results: BenchmarkResults, history: History) {
  const { campaign } = history
  const battle = Object.values(campaign.battles).find(({ status }) => status === 'planned')!
  return runWithApp(async (app) => {
    const masterPage = await app.openCampaign(history)
    const port = await startPhoneServer(masterPage)
    const { bytes } = await new PhoneClient(port).sendRequest('/', { headers: { 'Accept-Encoding': 'gzip, deflate' } })
    results.playerAppKilobytes = bytes.length / 1024

    const browser = new PhoneBrowser(app)
    try {
      const phone = await browser.openLive(port)
      const { page } = phone
      page.setDefaultTimeout(LOCATOR_TIMEOUT_MS)
      await phone.pickName(getPlayerName(campaign, getPlayersBySide(battle)[0]![0]!))
      await clickButton(getPhonesPanel(masterPage), 'Confirm 1 device')
      await phone.waitUntilConnected()
      await waitForTerrain(masterPage)

      const session = await page.context().newCDPSession(page)
      await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN })
      await page.addInitScript(LOAD_SCRIPT)
      await page.reload()
      const recordRow = (action: string, durationMs: number) =>
        (results.features[`Player app: ${action}, large`] = durationMs)
      recordRow('load', await page.evaluate(() => (window as any).usableTime))
      for (const tab of ['Map', 'Force', 'News', 'To do'])
        recordRow(`show ${tab}`, await measureClick(getButton(page.getByRole('navigation'), tab)))
      recordRow('start the tally', await measureClick(getButton(page, 'Start the tally')))
      recordRow('count a kill', await measureClick(getButton(page, /^One more: Kills/)))
    } finally {
      await browser.close()
    }
  })
}
