import icon from '@assets/icon/window.png?asset'
import { app, dialog, Menu, screen, type BrowserWindow } from 'electron'
import { setTimeout as sleep } from 'node:timers/promises'
import { backupStore, closeFile, getSaver, releaseFile } from '../files/open-campaign'
import { describeError } from '../ipc/gateway'
import { logError } from '../platform/log'
import { appConfig, MIN_WINDOW_SIZE, updateAppConfig } from '../platform/app-config'
import { createWindow, loadPage, reloadOnCrash, getWindow } from './pages'

export function openMasterWindow(): void {
  const workArea = screen.getPrimaryDisplay().workAreaSize
  const { width, height, maximised } = appConfig.window ?? { width: 1440, height: 900, maximised: false }
  const window = createWindow('master', {
    title: 'Hexmarshal',
    width: Math.max(MIN_WINDOW_SIZE.width, Math.min(width, workArea.width)),
    height: Math.max(MIN_WINDOW_SIZE.height, Math.min(height, workArea.height)),
    minWidth: MIN_WINDOW_SIZE.width,
    minHeight: MIN_WINDOW_SIZE.height,
    show: false,
  })
  loadPage(window, 'master').catch(logError)
  // Set after `loadPage`, so that it overlaps the renderer process's start-up.
  if (process.platform === 'linux') window.setIcon(icon)
  window.show()
  if (maximised) window.maximize()
  reloadOnCrash(window, 'master', () => getSaver()?.journal.pendingLineCount === 0 && releaseFile())
  installCloseGuard(window)
  // Another program may have changed the file while the window was unfocused.
  window.on('focus', () => void getSaver()?.saveChanges())
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const)
    if (isEditable || selectionText) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window })
  })
  // Windows sends no `close` on shutdown. It waits for a window that vetoes the query, and continues once that is gone.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    window.close()
  })
  window.on('closed', () => app.quit())
}

export function focusMasterWindow(): void {
  const window = getWindow('master')
  if (window?.isMinimized()) window.restore()
  window?.focus()
}

function installCloseGuard(window: BrowserWindow): void {
  let isClosing = false
  window.on('close', (event) => {
    event.preventDefault()
    if (isClosing) return
    isClosing = true
    saveAndClose(window)
      .catch((error: unknown) => dialog.showErrorBox('The campaign is not saved', describeError(error)))
      .finally(() => (isClosing = false))
  })
}

async function saveAndClose(window: BrowserWindow): Promise<void> {
  // A text field commits when it loses focus, so what is being typed is saved too.
  const blurPromise = window.webContents.executeJavaScript(
    'document.activeElement?.blur(); new Promise((done) => setTimeout(done))',
  )
  await Promise.race([blurPromise.catch(() => undefined), sleep(2000)])
  if (!(await closeFile())) return
  const { width, height } = window.getNormalBounds()
  await Promise.all([
    updateAppConfig({ window: { width, height, maximised: window.isMaximized() } }),
    backupStore.waitUntilIdle(),
  ])
  window.destroy()
}
