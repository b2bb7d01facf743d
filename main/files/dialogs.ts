import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron'
import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { appConfig, updateAppConfig, type AppConfig } from '../platform/app-config'
import { getWindow } from '../windows/pages'
import { CAMPAIGN_EXTENSION, getUniquePath, sanitizeFileName } from './paths'

type DialogPurpose = keyof AppConfig['folders']

export async function showSaveDialog(
  purpose: DialogPurpose,
  suggestedName: string,
  preferredDirectory?: string,
): Promise<string | null> {
  const directory =
    preferredDirectory && existsSync(preferredDirectory) ? preferredDirectory : getLastDirectory(purpose)
  // Pressing Enter may replace an earlier export, but never an earlier campaign.
  const defaultPath =
    purpose === 'campaigns' ? getUniquePath(directory, suggestedName) : join(directory, sanitizeFileName(suggestedName))
  const extension = extname(defaultPath)
  const { canceled, filePath } = await dialog.showSaveDialog(requireMasterWindow(), {
    defaultPath,
    filters: extension ? [createFileFilter(extension)] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) return null
  setLastDirectory(purpose, dirname(filePath))
  // Linux dialogs do not add the extension, and so have not asked about replacing the file that has it.
  const hasExtension = extname(filePath).toLowerCase() === extension.toLowerCase()
  return hasExtension ? filePath : getUniquePath(dirname(filePath), basename(filePath) + extension)
}

export async function showOpenCampaignDialog(): Promise<string | null> {
  const filters = [createFileFilter(CAMPAIGN_EXTENSION), { name: 'All files', extensions: ['*'] }]
  const path = await showOpenDialog('campaigns', { filters, properties: ['openFile'] })
  if (path) setLastDirectory('campaigns', dirname(path))
  return path
}

export async function showExportDirectoryDialog(): Promise<string | null> {
  const path = await showOpenDialog('exports', {
    buttonLabel: 'Export here',
    properties: ['openDirectory', 'createDirectory'],
  })
  if (path) setLastDirectory('exports', path)
  return path
}

export async function showUnsavedDialog(name: string, cause: string): Promise<'elsewhere' | 'cancel' | 'discard'> {
  const { response } = await dialog.showMessageBox(requireMasterWindow(), {
    type: 'warning',
    message: `The last changes to “${name}” are not saved.`,
    detail: `${cause} Save the campaign somewhere else to keep them.`,
    buttons: ['Save elsewhere…', 'Keep working', 'Close without saving'],
    defaultId: 0,
    cancelId: 1,
    noLink: true,
  })
  return (['elsewhere', 'cancel', 'discard'] as const)[response] ?? 'cancel'
}

/** For a file that must be written before its campaign can open. `cause` is the write error, as a sentence. */
export async function confirmSaveElsewhere(message: string, cause: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(requireMasterWindow(), {
    type: 'warning',
    message,
    detail: `${cause} The original has not been changed. Save a copy somewhere else to carry on in it.`,
    buttons: ['Save elsewhere…', 'Cancel'],
    defaultId: 0,
    cancelId: 1,
    noLink: true,
  })
  return response === 0
}

async function showOpenDialog(purpose: DialogPurpose, options: OpenDialogOptions): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(requireMasterWindow(), {
    ...options,
    defaultPath: getLastDirectory(purpose),
  })
  return canceled ? null : (filePaths[0] ?? null)
}

function createFileFilter(extension: string): FileFilter {
  const name = extension === CAMPAIGN_EXTENSION ? 'Hexmarshal campaign' : `${extension.slice(1).toUpperCase()} file`
  return { name, extensions: [extension.slice(1)] }
}

function getLastDirectory(purpose: DialogPurpose): string {
  const directory = appConfig.folders[purpose]
  return directory && existsSync(directory) ? directory : app.getPath('documents')
}

function setLastDirectory(purpose: DialogPurpose, directory: string): void {
  void updateAppConfig({ folders: { ...appConfig.folders, [purpose]: directory } })
}

function requireMasterWindow(): BrowserWindow {
  const window = getWindow('master')
  if (!window) throw new Error('The master window is closed')
  return window
}
