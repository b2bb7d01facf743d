import { test as base, _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import type { History } from '@shared/history/history'
import { readHistory } from '@shared/formats/campaign/read'
import { serializeHistory } from '@shared/formats/campaign/write'
import { clickMenuItemById, stubDialog } from 'electron-playwright-helpers'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { frameLines } from '../../../main/files/journal'

export { expect }

export function writeCampaign(path: string, history: History) {
  writeFileSync(path, frameLines(serializeHistory(history, crypto.randomUUID())).bytes)
  return path
}

/** Drives the real app, with its own user data directory and temporary directory. */
export class AppDriver {
  electronApp!: ElectronApplication
  page!: Page
  readonly tempDirectory = mkdtempSync(join(tmpdir(), 'hexmarshal-'))
  readonly userDataDirectory = this.getTempPath('user-data')
  /** Uncaught errors of all windows. Any entry fails the test. */
  uncaughtErrors: string[] = []
  /** An installed executable to run instead of this checkout. */
  executablePath: string | undefined
  private isRunning = false
  /** The pid of Electron itself, which is a child process of an installed command. */
  private pid = 0

  getTempPath(name: string) {
    return join(this.tempDirectory, name)
  }

  getLaunchArguments(...files: string[]) {
    const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
    return [
      ...(this.executablePath ? [] : [resolve('.')]),
      `--user-data-dir=${this.userDataDirectory}`,
      ...sandboxFlags,
      ...files,
    ]
  }

  async launch(...files: string[]) {
    const { executablePath, tempDirectory: cwd } = this
    this.electronApp = await _electron.launch({
      executablePath,
      cwd,
      env: { ...(process.env as Record<string, string>), HEXMARSHAL_PHONE_HOST: '127.0.0.1' },
      args: this.getLaunchArguments(...files),
      timeout: 120_000,
    })
    this.isRunning = true
    this.pid = this.electronApp.process().pid!
    this.electronApp.on('close', () => (this.isRunning = false))
    this.electronApp.context().setDefaultTimeout(60_000)
    this.electronApp
      .context()
      .on('weberror', (error) => this.uncaughtErrors.push(error.error().stack ?? String(error.error())))
    this.pid = await this.electronApp.evaluate(() => process.pid)
    this.page = await this.electronApp.firstWindow()
    await this.page.waitForLoadState()
    return this.page
  }

  async openSample() {
    if (!this.isRunning) await this.launch()
    await this.page.getByRole('button', { name: 'Open sample campaign' }).click()
    await this.waitUntilSaved()
    return this.page
  }

  /** Writes a history to a file, and starts the app on it. */
  async openCampaign(history: History, name = 'Test') {
    await this.quit()
    await this.launch(writeCampaign(this.getTempPath(`${name}.campaign`), history))
    await this.waitUntilSaved()
    return this.page
  }

  /** Restarts the app on the same campaign. The previous `page` becomes invalid. */
  async restart() {
    await this.quit()
    await this.launch(this.getCampaignPath())
    await this.waitUntilSaved()
    return this.page
  }

  async quit() {
    if (this.isRunning) await this.electronApp.close()
  }

  async kill() {
    if (!this.isRunning) return
    const closed = this.electronApp.waitForEvent('close')
    process.kill(this.pid, 'SIGKILL')
    await closed
  }

  /** Waits until a campaign is open and every change is on disk. */
  async waitUntilSaved() {
    await expect(this.page.locator('html')).toHaveAttribute('data-save', 'saved', { timeout: 90_000 })
  }

  /** The path of the most recently opened campaign. */
  getCampaignPath(): string {
    return JSON.parse(readFileSync(join(this.userDataDirectory, 'memory.json'), 'utf8')).recent[0].path
  }

  async readSavedHistory() {
    await this.waitUntilSaved()
    await expect.poll(() => existsSync(join(this.userDataDirectory, 'memory.json'))).toBe(true)
    return readHistory(readFileSync(this.getCampaignPath())).history
  }

  /** Stubs save dialogs to return `name` in the temporary directory, and returns that path. */
  async stubSaveDialog(name: string) {
    await stubDialog(this.electronApp, 'showSaveDialog', { canceled: false, filePath: this.getTempPath(name) })
    return this.getTempPath(name)
  }

  /** Stubs the campaign and directory open dialogs to return `path`. */
  async stubOpenDialog(path: string) {
    await stubDialog(this.electronApp, 'showOpenDialog', { canceled: false, filePaths: [path] })
  }

  /** Runs `triggerExport` with a stubbed save dialog, and returns the saved file's bytes. */
  async captureExport(name: string, triggerExport: () => Promise<unknown>) {
    const path = await this.stubSaveDialog(name)
    rmSync(path, { force: true })
    await triggerExport()
    await expect.poll(() => existsSync(path), { timeout: 120_000 }).toBe(true)
    return readFileSync(path)
  }

  async clickMenuItem(id: string) {
    await clickMenuItemById(this.electronApp, id)
  }

  async waitForProjector() {
    const findProjector = () => this.electronApp.windows().find((page) => page.url().endsWith('projector.html'))
    await expect.poll(() => findProjector() !== undefined, { timeout: 60_000 }).toBe(true)
    return findProjector()!
  }

  async resizeViewport(width: number, height: number, page = this.page) {
    await page.setViewportSize({ width, height })
    await page.evaluate(
      () => new Promise((resolvePromise) => requestAnimationFrame(() => requestAnimationFrame(resolvePromise))),
    )
  }

  async saveScreenshot(path: string, width = 1280, height = 720, page = this.page) {
    await this.resizeViewport(width, height, page)
    await page.screenshot({ path, animations: 'disabled' })
  }
}

/** `app` is not yet launched: call `launch`, `openSample` or `openCampaign` first. */
export const test = base.extend<{ app: AppDriver }>({
  // eslint-disable-next-line no-empty-pattern
  async app({}, use) {
    const app = new AppDriver()
    await use(app)
    await app.kill()
    rmSync(app.tempDirectory, { recursive: true, force: true, maxRetries: 10 })
    expect(app.uncaughtErrors).toEqual([])
  },
})
