import { app, BrowserWindow, type BrowserWindowConstructorOptions, type WebContents } from 'electron'
import { join } from 'node:path'
import { logError } from '../platform/log'

export type Page = 'master' | 'projector' | 'print'

export const SCHEME = 'app'
/** Set by `npm run dev`. */
export const devServerUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const ORIGIN = devServerUrl ?? `${SCHEME}://hexmarshal`

const windows = new Map<Page, BrowserWindow>()
const pages = new WeakMap<WebContents, Page>()

export function getPage(contents: WebContents): Page | undefined {
  return pages.get(contents)
}

export function getWindow(page: Exclude<Page, 'print'>): BrowserWindow | null {
  const window = windows.get(page)
  return window && !window.isDestroyed() ? window : null
}

export function createWindow(page: Page, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    backgroundColor: '#0b0f16',
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: join(__dirname, `../preload/${page}.js`),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spell checker downloads its dictionaries.
      spellcheck: false,
    },
  })
  windows.set(page, window)
  pages.set(window.webContents, page)
  window.webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') void logError(`${page}: ${message}`)
  })
  return window
}

export function loadPage(window: BrowserWindow, page: Page): Promise<void> {
  return window.loadURL(`${ORIGIN}/${page}.html`)
}

/** Reloads a crashed page, unless it keeps crashing. */
export function reloadOnCrash(window: BrowserWindow, page: Page, onRepeatedCrash: () => void): void {
  let crashTimes: number[] = []
  window.webContents.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return
    void logError(`The ${page} window crashed: ${reason} (${exitCode})`)
    crashTimes = [...crashTimes.filter((crashTime) => Date.now() - crashTime < 30_000), Date.now()]
    if (crashTimes.length > 3) onRepeatedCrash()
    // Deferred, because Chromium is still destroying the old process during this event.
    setImmediate(() => window.isDestroyed() || loadPage(window, page).catch(logError))
  })
}
