import type { RecentFile } from '@shared/ipc/contract'
import { app } from 'electron'
import { EventEmitter } from 'node:events'
import { dirname } from 'node:path'
import { appConfig, updateAppConfig, type AppConfig } from '../platform/app-config'
import { campaignTokens, getDisplayName } from './paths'

const MAX_RECENT_FILES = 10

export const recentFileEvents = new EventEmitter<{ change: [] }>()

export function getRecentFiles(): RecentFile[] {
  return appConfig.recent.map(({ path, openedAt }) => ({
    token: campaignTokens.getToken(path),
    name: getDisplayName(path),
    directory: dirname(path),
    openedAt,
  }))
}

export function addRecentFile(path: string): void {
  app.addRecentDocument(path)
  setRecentFiles([{ path, openedAt: Date.now() }, ...getRecentFilesExcept(path)].slice(0, MAX_RECENT_FILES))
}

export function removeRecentFile(token: string): void {
  setRecentFiles(getRecentFilesExcept(campaignTokens.getPath(token)))
}

function getRecentFilesExcept(path: string): AppConfig['recent'] {
  return appConfig.recent.filter((file) => file.path !== path)
}

function setRecentFiles(recent: AppConfig['recent']): void {
  void updateAppConfig({ recent })
  recentFileEvents.emit('change')
}
