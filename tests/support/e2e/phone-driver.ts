import { _electron, expect, type CDPSession, type ElectronApplication, type Page } from '@playwright/test'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { test as appTest, type AppDriver } from './app-driver'
import { clickButton, expectAccessible, openScreen } from './controls'

/** Unlike `localhost`, this name is not a secure context. The browser resolves no other. */
const HOST_NAME = 'laptop.test'
const VIEWPORT = { width: 360, height: 740 }

export interface UnitTally {
  kills?: number
  destroyed?: boolean
  marked?: boolean
}

/** One player's phone, with its own cookies and storage. */
class PhoneDriver {
  private cdpSession: CDPSession | undefined

  constructor(
    readonly page: Page,
    private readonly electronApp: ElectronApplication,
  ) {}

  /** Presses the button with exactly this name, or the one that matches. A row's name includes its detail. */
  press(name: string | RegExp) {
    return clickButton(this.page.getByRole('main'), name)
  }

  openTab(name: 'To do' | 'Map' | 'Force' | 'News') {
    return openScreen(this.page, name)
  }

  getGroup(name: string | RegExp) {
    return this.page.getByRole('group', { name, exact: true })
  }

  getSentList() {
    return this.page.getByRole('region', { name: 'Sent' })
  }

  /** A live phone then waits for the master. */
  pickName(name: string) {
    const names = this.page.getByRole('region', { name: 'Who are you?' })
    return names.getByText(name, { exact: true }).click()
  }

  waitUntilConnected() {
    return expect(this.page.getByRole('banner')).toContainText('· connected')
  }

  /** Affects this phone only. */
  async setOffline(offline: boolean) {
    this.cdpSession ??= await this.page.context().newCDPSession(this.page)
    await this.cdpSession.send('Network.enable')
    const conditions = { offline, latency: 0, downloadThroughput: -1, uploadThroughput: -1 }
    await this.cdpSession.send('Network.emulateNetworkConditions', conditions)
  }

  async tallyUnit(name: string, { kills = 0, destroyed, marked }: UnitTally) {
    const card = this.getGroup(name)
    for (let count = 0; count < kills; count++) await clickButton(card, `One more: Kills of ${name}`)
    if (destroyed) await clickButton(card, 'Destroyed')
    if (marked) await clickButton(card, 'Marked for Greatness')
  }

  /** `scores` is keyed by the name of each side. */
  async enterScores(scores: Record<string, number>) {
    for (const [side, score] of Object.entries(scores))
      await this.page.getByLabel(`Score of ${side}`, { exact: true }).fill(String(score))
  }

  /** The card of the next unanswered roll or choice. */
  getOpenStep() {
    return this.page.locator('[role=group][data-open=true]')
  }

  /** Answers the next steps in order. A number is the face of one die, and text is an option. */
  async answerSteps(...answers: (number | string | RegExp)[]) {
    for (const answer of answers)
      await clickButton(this.getOpenStep(), typeof answer === 'number' ? String(answer) : answer)
  }

  /** Presses an exported page's copy button, and returns the clipboard's text. */
  async copyMessage(buttonName: string | RegExp = /^Copy my /) {
    await this.press(buttonName)
    await expect(this.page.getByText(/^Copied\./)).toBeVisible()
    const message = await this.electronApp.evaluate(({ clipboard }) => clipboard.readText())
    await this.press('Done')
    return message
  }

  /** Checks axe and the width. With `PHONE_SHOTS` set to a directory, it also saves a screenshot there. */
  async expectUsable(screenName: string) {
    const directory = process.env.PHONE_SHOTS
    if (directory) await this.page.screenshot({ path: resolve(directory, `${screenName}.png`) })
    expect.soft(await this.page.evaluate(() => document.documentElement.scrollWidth), screenName).toBe(VIEWPORT.width)
    await expectAccessible(this.page, screenName)
  }
}

export type { PhoneDriver }

/** A second Electron, without the app's code, whose windows are phones. */
export class PhoneBrowser {
  readonly uncaughtErrors: string[] = []
  private electronApp: ElectronApplication | undefined
  private phoneCount = 0

  constructor(private readonly app: AppDriver) {}

  /** `port` is from `startPhoneServer`. */
  openLive(port: number) {
    return this.openUrl(`http://${HOST_NAME}:${port}/`)
  }

  openFile(path: string, { javascript = true } = {}) {
    return this.openUrl(pathToFileURL(path).href, javascript)
  }

  async close() {
    await this.electronApp?.close()
    this.electronApp = undefined
  }

  private async launch() {
    const electronApp = await _electron.launch({
      args: [
        resolve('tests/support/e2e/phone-browser.cjs'),
        `--user-data-dir=${this.app.getTempPath('phone-data')}`,
        `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
        '--no-proxy-server',
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
      timeout: 120_000,
    })
    electronApp.context().setDefaultTimeout(60_000)
    electronApp
      .context()
      .on('weberror', (error) => this.uncaughtErrors.push(error.error().stack ?? String(error.error())))
    return electronApp
  }

  private async openUrl(url: string, javascript = true) {
    const electronApp = (this.electronApp ??= await this.launch())
    const webPreferences = { partition: `phone-${++this.phoneCount}`, backgroundThrottling: false }
    const opened = electronApp.waitForEvent('window')
    await electronApp.evaluate(({ BrowserWindow }, options) => void new BrowserWindow(options).loadURL('about:blank'), {
      ...VIEWPORT,
      webPreferences,
    })
    const page = await opened
    await page.setViewportSize(VIEWPORT)
    if (!javascript) {
      const session = await page.context().newCDPSession(page)
      await session.send('Emulation.setScriptExecutionDisabled', { value: true })
    }
    await page.goto(url)
    return new PhoneDriver(page, electronApp)
  }
}

/** Exports the turn page of the open campaign, and returns its path. */
export async function exportTurnPage(app: AppDriver) {
  await openScreen(app.page, 'Reports')
  await app.captureExport('turn.html', () => clickButton(app.page, 'Export turn page'))
  return app.getTempPath('turn.html')
}

export const test = appTest.extend<{ phones: PhoneBrowser }>({
  async phones({ app }, use) {
    const phones = new PhoneBrowser(app)
    await use(phones)
    await phones.close()
    expect(phones.uncaughtErrors).toEqual([])
  },
})
