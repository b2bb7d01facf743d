import type { ProjectorStatus } from '@shared/ipc/contract'
import { powerSaveBlocker, screen, type BrowserWindow, type Rectangle } from 'electron'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod/mini'
import { handleIpc, sendToMasterWindow } from '../ipc/gateway'
import { logError } from '../platform/log'
import { selectProjectorDisplay, getWindowedBounds, type Screen } from './displays'
import { createWindow, loadPage, reloadOnCrash, getWindow } from './pages'

/** The projector's display, or null while it shares the display of the master's window. */
let displayId: number | null = null
let repositionQueue = Promise.resolve()
let isPresenting = false
let powerBlockerId: number | null = null

export function registerProjectorHandlers(): void {
  handleIpc('projector', 'projector:ready', z.undefined(), () => sendToMasterWindow('projectorReady', null))
  screen.on('display-added', scheduleReposition)
  screen.on('display-removed', scheduleReposition)
  screen.on('display-metrics-changed', scheduleReposition)
}

export function getProjectorStatus(): ProjectorStatus {
  const window = getWindow('projector')
  return {
    open: window !== null,
    fullScreen: window?.isFullScreen() ?? false,
    hasSecondDisplay: findExternalDisplay() !== null,
  }
}

export function openProjector(): void {
  const existingWindow = getWindow('projector')
  if (existingWindow) return existingWindow.show()
  displayId = null
  const window = createWindow('projector', {
    title: 'Hexmarshal projector',
    ...getProjectorBounds(findExternalDisplay()),
    webPreferences: { backgroundThrottling: false },
  })
  window.removeMenu()
  loadPage(window, 'projector').catch(logError)
  reloadOnCrash(window, 'projector', closeProjector)
  window.on('enter-full-screen', () => setImmediate(publishStatus))
  window.on('leave-full-screen', () => setImmediate(publishStatus))
  window.on('closed', publishStatus)
  // Handled in main, so that the projector page needs no IPC to main.
  window.webContents.on('before-input-event', (_, { type, key, control, meta, isAutoRepeat }) => {
    if (type !== 'keyDown' || control || meta || isAutoRepeat) return
    if (key.toLowerCase() === 'f' || key === 'F11') toggleProjectorFullScreen()
    if (key === 'Escape') window.setFullScreen(false)
  })
  scheduleReposition()
}

export function closeProjector(): void {
  getWindow('projector')?.destroy()
}

export function toggleProjectorFullScreen(): void {
  const window = getWindow('projector')
  window?.setFullScreen(!window.isFullScreen())
}

export function sendToProjector(json: string): void {
  getWindow('projector')?.webContents.send('projector:message', json)
}

/** With one mirrored display, the master's window presents in full screen. */
export function setPresenting(isEnabled: boolean): void {
  if (isEnabled === isPresenting) return
  isPresenting = isEnabled
  getWindow('master')?.setFullScreen(isEnabled)
  publishStatus()
}

function scheduleReposition(): void {
  repositionQueue = repositionQueue.then(repositionWindow).catch(logError).then(publishStatus)
}

/** Makes the projector full screen on the external display or, with none, windowed behind the master's window. */
async function repositionWindow(): Promise<void> {
  const window = getWindow('projector')
  const display = findExternalDisplay()
  if (!window || (display?.id ?? null) === displayId) return
  displayId = display?.id ?? null
  await leaveFullScreen(window)
  if (window.isDestroyed()) return
  window.setBounds(getProjectorBounds(display))
  if (display) window.setFullScreen(true)
  getWindow('master')?.focus()
}

/** A full-screen window cannot be moved, and macOS animates the transition. */
async function leaveFullScreen(window: BrowserWindow): Promise<void> {
  if (!window.isFullScreen()) return
  const exitPromise = once(window, 'leave-full-screen')
  window.setFullScreen(false)
  await Promise.race([exitPromise, sleep(1500)])
}

function findExternalDisplay(): Screen | null {
  return selectProjectorDisplay(screen.getAllDisplays(), getMasterBounds(), displayId)
}

function getProjectorBounds(display: Screen | null): Rectangle {
  return display?.bounds ?? getWindowedBounds(screen.getAllDisplays(), getMasterBounds())
}

function getMasterBounds(): Rectangle {
  return getWindow('master')?.getBounds() ?? screen.getPrimaryDisplay().bounds
}

function publishStatus(): void {
  const status = getProjectorStatus()
  if (status.open || isPresenting) powerBlockerId ??= powerSaveBlocker.start('prevent-display-sleep')
  else if (powerBlockerId !== null) {
    powerSaveBlocker.stop(powerBlockerId)
    powerBlockerId = null
  }
  sendToMasterWindow('projector', status)
}
