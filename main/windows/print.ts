import type { PrintJob } from '@shared/ipc/contract'
import type { BrowserWindow, WebContents } from 'electron'
import * as z from 'zod/mini'
import { handleIpc } from '../ipc/gateway'
import { createWindow, loadPage } from './pages'

const LAYOUT_TIMEOUT_MS = 180_000
/** A hidden window is kept this long, for the next document of a batch. */
const IDLE_TIMEOUT_MS = 1500

/** Keyed by page: each print job has its own hidden window, so jobs can run concurrently. */
const layoutCallbacks = new Map<WebContents, (failure: string | null) => void>()
const idleWindows = new Map<BrowserWindow, NodeJS.Timeout>()

export function registerPrintHandlers(): void {
  handleIpc('print', 'print:done', z.nullable(z.string()), (failure, sender) => layoutCallbacks.get(sender)?.(failure))
}

export async function printPdf({ job, paper }: PrintJob): Promise<Uint8Array> {
  const { window, loaded } = acquireHiddenWindow()
  try {
    await loaded
    await waitForLayout(window.webContents, job)
    const pdf = await window.webContents.printToPDF({
      pageSize: paper,
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
    idleWindows.set(window, setTimeout(destroyWindow, IDLE_TIMEOUT_MS, window))
    return pdf
  } catch (error) {
    destroyWindow(window)
    throw error
  }
}

/** `printToPDF` does not wait for layout, so the page signals when it is complete. */
function waitForLayout(page: WebContents, job: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const timeout = setTimeout(
      () => layoutCallbacks.get(page)?.(`Layout timed out after ${LAYOUT_TIMEOUT_MS} ms`),
      LAYOUT_TIMEOUT_MS,
    )
    layoutCallbacks.set(page, (failure) => {
      layoutCallbacks.delete(page)
      clearTimeout(timeout)
      if (failure === null) resolve()
      else reject(new Error(`Printing: ${failure}`))
    })
    page.send('print:job', job)
  })
}

function acquireHiddenWindow(): { window: BrowserWindow; loaded?: Promise<void> } {
  const [idleWindow] = idleWindows.keys()
  if (idleWindow) {
    clearTimeout(idleWindows.get(idleWindow))
    idleWindows.delete(idleWindow)
    return { window: idleWindow }
  }
  const window = createWindow('print', {
    show: false,
    backgroundColor: '#ffffff',
    webPreferences: { backgroundThrottling: false },
  })
  const page = window.webContents
  page.on('render-process-gone', (_, { reason }) => {
    if (idleWindows.has(window)) destroyWindow(window)
    else layoutCallbacks.get(page)?.(reason)
  })
  return { window, loaded: loadPage(window, 'print') }
}

function destroyWindow(window: BrowserWindow): void {
  idleWindows.delete(window)
  if (!window.isDestroyed()) window.destroy()
}
