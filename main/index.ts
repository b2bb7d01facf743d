import { app, Menu, nativeTheme } from 'electron'
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import * as z from 'zod/mini'
import { openExternalPath } from './files/loading'
import { campaignFileEvents } from './files/open-campaign'
import { CAMPAIGN_EXTENSION } from './files/paths'
import { recentFileEvents, getRecentFiles } from './files/recent'
import { handlers } from './ipc/handlers'
import { handleIpc, registerMasterHandlers, sendToMasterWindow } from './ipc/gateway'
import { logError } from './platform/log'
import { updateMenu } from './windows/menu'
import { hardenApp, hardenSession } from './platform/security'
import { closeStalePhoneService } from './server/handlers'
import { focusMasterWindow, openMasterWindow } from './windows/master'
import { registerPrintHandlers } from './windows/print'
import { registerProjectorHandlers } from './windows/projector'

/** The campaign on the command line. Unpackaged, the app's own directory or script comes before it. */
function getCommandLinePath(): string | null {
  const args = process.argv.slice(1).filter((arg) => !arg.startsWith('-') && !/\.[cm]?js$/.test(arg))
  const isFile = (arg: string): boolean => statSync(arg, { throwIfNoEntry: false })?.isFile() ?? false
  const arg = args.findLast((candidate) => candidate.toLowerCase().endsWith(CAMPAIGN_EXTENSION) || isFile(candidate))
  return arg ? resolve(arg) : null
}

function startApp(file: string | null): void {
  process.on('uncaughtException', logError)
  process.on('unhandledRejection', logError)
  hardenApp()
  // Spares Electron from building its default menu.
  Menu.setApplicationMenu(null)

  app.on('open-file', (event, path) => {
    event.preventDefault()
    openExternalPath(path)
  })
  app.on('second-instance', (_event, _argv, _workingDirectory, data) => {
    const { file: requestedPath } = data as { file: string | null }
    focusMasterWindow()
    if (requestedPath) openExternalPath(requestedPath)
  })
  campaignFileEvents.on('extended', () => sendToMasterWindow('fileExtended', null))
  // Deferred, because compacting or reloading a file releases it and opens the same campaign at once.
  campaignFileEvents.on('released', () => queueMicrotask(closeStalePhoneService))
  recentFileEvents.on('change', () => {
    sendToMasterWindow('recent', getRecentFiles())
    setImmediate(updateMenu)
  })

  void app.whenReady().then(() => {
    nativeTheme.themeSource = 'dark'
    hardenSession()
    openMasterWindow()
    if (file) openExternalPath(file)
    updateMenu()
    registerMasterHandlers(handlers)
    handleIpc('master', 'drop:campaign', z.string().check(z.minLength(1)), openExternalPath)
    registerProjectorHandlers()
    registerPrintHandlers()
  })
}

const file = getCommandLinePath()
// One process for each user, so that no campaign ever has two writers on one machine.
if (app.requestSingleInstanceLock({ file })) startApp(file)
else app.quit()
