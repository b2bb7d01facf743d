import { app, session, shell } from 'electron'
import { readFile } from 'node:fs/promises'
import { release } from 'node:os'
import {
  appendLine,
  closeFile,
  compactFile,
  createFile,
  getSaver,
  listBackups,
  saveCopy,
  saveElsewhere,
} from '../files/open-campaign'
import { listCatalogues, readCatalogue, removeCatalogue, saveCatalogue } from '../files/catalogues'
import { showOpenCampaignDialog } from '../files/dialogs'
import { createOutputDirectory, exportFile, exportToDirectory, getLatestExportPath } from '../files/exports'
import { storeImage } from '../files/images'
import { adoptFile, loadFile, getStartupFile, reloadOpenFile } from '../files/loading'
import { campaignTokens } from '../files/paths'
import { removeRecentFile, getRecentFiles } from '../files/recent'
import type { Handlers } from './gateway'
import { logError, getLogPath } from '../platform/log'
import { appConfig, updateAppConfig } from '../platform/app-config'
import { closePhoneService, phoneHandlers } from '../server/handlers'
import { updateMenu } from '../windows/menu'
import * as projector from '../windows/projector'

export const handlers: Handlers = {
  async start() {
    projector.setPresenting(false)
    closePhoneService()
    const loadedFile = await getStartupFile()
    return {
      loadedFile,
      recent: getRecentFiles(),
      preferences: appConfig.preferences,
      projector: projector.getProjectorStatus(),
    }
  },
  async chooseFile() {
    const path = await showOpenCampaignDialog()
    return path === null ? null : loadFile(path)
  },
  readFile: (token) => loadFile(campaignTokens.getPath(token)),
  reloadFile: reloadOpenFile,
  adoptFile,
  createFile,
  compactFile,
  append: appendLine,
  storeImage: ({ file, bytes }) => storeImage(file, bytes),
  retrySave: () => getSaver()?.saveChanges(),
  saveElsewhere,
  saveCopy,
  async closeFile() {
    if (!(await closeFile())) return false
    projector.closeProjector()
    updateMenu()
    return true
  },
  removeRecentFile,
  listBackups,
  reveal(target) {
    const path = target === 'campaign' ? getSaver()?.journal.path : getLatestExportPath()
    if (path) shell.showItemInFolder(path)
  },
  async saveLog() {
    const versionInfo = `Hexmarshal ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${release()} ${process.arch}`
    const entries = await readFile(getLogPath(), 'utf8').catch(() => 'Nothing has been logged.\n')
    return exportFile({ name: 'Hexmarshal log.txt', source: `${versionInfo}\n\n${entries}` })
  },
  log: (text) => logError(`master: ${text}`),

  save: exportFile,
  createOutputDirectory,
  saveInDirectory: exportToDirectory,
  flushStorage: () => session.defaultSession.flushStorageData(),
  setPreference: ({ key, json }) => updateAppConfig({ preferences: { ...appConfig.preferences, [key]: json } }),

  listCatalogues,
  readCatalogue,
  saveCatalogue,
  removeCatalogue,

  openProjector: projector.openProjector,
  closeProjector: projector.closeProjector,
  toggleProjectorFullScreen: projector.toggleProjectorFullScreen,
  project: projector.sendToProjector,
  setPresenting: projector.setPresenting,

  ...phoneHandlers,
}
