import { SCREENS, type NativeMenuAction } from '@shared/ipc/actions'
import { app, Menu, type MenuItemConstructorOptions as MenuItemOptions } from 'electron'
import { getSaver } from '../files/open-campaign'
import { openExternalPath } from '../files/loading'
import { campaignTokens } from '../files/paths'
import { getRecentFiles } from '../files/recent'
import { sendToMasterWindow } from '../ipc/gateway'
import { devServerUrl, getWindow } from './pages'
import { closeProjector, openProjector } from './projector'

const isMac = process.platform === 'darwin'
const separator: MenuItemOptions = { type: 'separator' }

function createActionItem(label: string, action: NativeMenuAction, accelerator?: string): MenuItemOptions {
  return { id: action, label, accelerator, click: () => sendToMasterWindow('action', action) }
}

function requireCampaign(entry: MenuItemOptions): MenuItemOptions {
  return { ...entry, enabled: getSaver() !== null }
}

function buildFileMenu(): MenuItemOptions[] {
  const recent = getRecentFiles().map(({ name, token }): MenuItemOptions => {
    // A single ampersand would mark a mnemonic.
    return { label: name.replaceAll('&', '&&'), click: () => openExternalPath(campaignTokens.getPath(token)) }
  })
  return [
    createActionItem('New campaign…', 'new', 'CmdOrCtrl+N'),
    createActionItem('Open…', 'open', 'CmdOrCtrl+O'),
    { id: 'recent', label: 'Open recent', enabled: recent.length > 0, submenu: recent },
    createActionItem('Open sample campaign', 'sample'),
    createActionItem('Restore a backup…', 'backups'),
    separator,
    requireCampaign(createActionItem('Save a copy…', 'saveCopy', 'CmdOrCtrl+Shift+S')),
    requireCampaign(createActionItem('Export turn report…', 'exportReport', 'CmdOrCtrl+E')),
    separator,
    requireCampaign({
      ...createActionItem('Close campaign', 'close', 'CmdOrCtrl+W'),
      // macOS has one menu for all windows, so the shortcut also fires while the projector has the focus.
      click: (_, window) =>
        window === getWindow('projector') ? closeProjector() : sendToMasterWindow('action', 'close'),
    }),
    ...(isMac ? [] : [{ role: 'quit' } as const]),
  ]
}

function buildEditMenu(): MenuItemOptions[] {
  return [
    // Not the native roles: the renderer chooses between campaign undo and text undo.
    createActionItem('Undo', 'undo', 'CmdOrCtrl+Z'),
    createActionItem('Redo', 'redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
    separator,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
  ]
}

function buildViewMenu(): MenuItemOptions[] {
  const capitalize = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1)
  return [
    ...SCREENS.map((name, index) =>
      requireCampaign(createActionItem(capitalize(name), name, `CmdOrCtrl+${index + 1}`)),
    ),
    separator,
    requireCampaign({ id: 'projector', label: 'Projector', accelerator: 'CmdOrCtrl+Shift+P', click: openProjector }),
    separator,
    ...(['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'] as const).map((role) => ({ role })),
    ...(devServerUrl ? [{ role: 'toggleDevTools' } as const] : []),
  ]
}

export function updateMenu(): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: 'An unofficial fan tool, under the MIT licence.',
  })
  const help = [createActionItem('Manual', 'help', 'F1'), createActionItem('Save the log…', 'saveLog')]
  const menu = Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: buildFileMenu() },
    { label: '&Edit', submenu: buildEditMenu() },
    { label: '&View', submenu: buildViewMenu() },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    { label: '&Help', role: 'help', submenu: isMac ? help : [...help, { role: 'about' }] },
  ])
  Menu.setApplicationMenu(menu)
  getWindow('projector')?.removeMenu()
}
