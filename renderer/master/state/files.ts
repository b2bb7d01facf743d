import { showNotice } from '@renderer/ui/notices'
import { restoreHistory, createHistory, type History } from '@shared/history/history'
import { ValidationError } from '@shared/util/errors'
import type { Campaign } from '@shared/model/campaign'
import { validateCampaign } from '@shared/formats/campaign/validate'
import { readFormatVersion, CAMPAIGN_FORMAT } from '@shared/formats/campaign/header'
import { readHistory } from '@shared/formats/campaign/read'
import { findImageHashes } from '@shared/formats/campaign/compact'
import { serializeHistory } from '@shared/formats/campaign/write'
import type { ForkSource, NewerBackup, LoadedFile } from '@shared/ipc/contract'
import pLimit from 'p-limit'
import { create } from 'zustand'
import { commitFocusedField } from './actions'
import { callMain, logError, showError, tryCallMain } from './bridge'
import { beginSession, useSession } from './store'
import { hideUpgradeProgress, runUpgrade } from './upgrade'

/** A file problem to report in a dialog. `token` identifies the file's backups. */
export type FileNotice =
  | { kind: 'refused'; token: string; name: string; reason: string }
  | { kind: 'recovered'; token: string; name: string; damagedLineCount: number }
  | { kind: 'newerBackup'; name: string; backup: NewerBackup }
  | ({ kind: 'split' } & ForkSource)
  | { kind: 'recreated' }
  | { kind: 'backups' }

export const useFileNotice = create<{ notice: FileNotice | null }>(() => ({ notice: null }))

/** Main holds one file between reading and adoption, so only one may be opening at a time. */
const enqueueOpening = pLimit(1)

export function showFileNotice(notice: FileNotice | null): void {
  useFileNotice.setState({ notice })
}

/** Prompts for a path, then saves and opens the new campaign. Returns false if cancelled. */
export function createCampaign(first: Campaign): Promise<boolean> {
  return createCampaignFile(createHistory(first), first.name, true)
}

/** Opens a fresh copy of the sample. */
export async function openSample(): Promise<boolean> {
  const { first, entries } = JSON.parse((await import('./sample.ts?result')).default) as History
  const changes = entries.map((entry) => ({ kind: 'entry', entry }) as const)
  return createCampaignFile(restoreHistory(first, changes), 'Sample campaign', false)
}

export function openCampaign(): Promise<boolean> {
  return openFile(() => tryCallMain('chooseFile'))
}

/** Opens a recent file or a backup. */
export function openFileByToken(token: string): Promise<boolean> {
  return openFile(() => tryCallMain('readFile', token))
}

/** Calls `readFile` once every earlier file has finished opening, and opens its result. */
export function openFile(readFile: () => Promise<LoadedFile | null>): Promise<boolean> {
  return enqueueOpening(async () => openLoadedFile(await readFile()))
}

export function removeRecentFile(token: string): void {
  void tryCallMain('removeRecentFile', token)
}

export async function saveCopy(): Promise<void> {
  const name = await tryCallMain('saveCopy')
  if (name) showNotice(`Saved a copy as “${name}”.`)
}

/** Returns false if the master cancels because of unsaved changes. */
export async function closeCampaign(): Promise<boolean> {
  const closed = await tryCallMain('closeFile')
  if (closed) useSession.setState({ history: null, file: null, lineCount: 0 })
  return closed === true
}

async function openLoadedFile(loadedFile: LoadedFile | null): Promise<boolean> {
  if (!loadedFile) return false
  const { token, name } = loadedFile
  try {
    if ('refusal' in loadedFile) throw new ValidationError(loadedFile.refusal)
    if (!loadedFile.isReload) commitFocusedField()
    const isOutdated = readFormatVersion(loadedFile.verifiedContent) < CAMPAIGN_FORMAT.version
    const upgraded = isOutdated ? await runUpgrade(name, loadedFile.verifiedContent, loadedFile.campaignId) : null
    const history = upgraded?.history ?? readHistory(loadedFile.verifiedContent).history
    const file = await callMain('adoptFile', { token, upgradedLines: upgraded?.lines })
    if (!file) return false
    beginSession(history, file)
    // Before the reload, this would have conflicted with the appended lines.
    if (loadedFile.isReload) commitFocusedField()
    if (upgraded)
      showNotice(
        file.isCopy
          ? `You are now working in an upgraded copy, “${file.name}”, in ${file.directory}. The original is unchanged.`
          : `“${name}” was upgraded for this version. The original is among its backups.`,
      )
    reportLoadResult(loadedFile, file.token)
    return true
  } catch (error) {
    const isRefusal = error instanceof ValidationError
    if (!isRefusal || error.cause) logError(isRefusal ? error.cause : error)
    showFileNotice({
      kind: 'refused',
      token,
      name,
      reason: isRefusal ? error.message : 'Something went wrong in reading it.',
    })
    return false
  } finally {
    hideUpgradeProgress()
  }
}

/** Replaces the open campaign's file with `history`, after a permanent backup. */
export async function replaceWithCompacted(history: History): Promise<void> {
  const lines = serializeHistory(history, useSession.getState().file?.campaignId, Date.now())
  useSession.setState({ isFileFull: false })
  const file = await tryCallMain('compactFile', { lines, imageHashes: findImageHashes(history.campaign) })
  if (!file) return
  beginSession(history, file)
  showNotice('There is room again. Make your last change once more.')
}

function reportLoadResult(loadedFile: Exclude<LoadedFile, { refusal: string }>, fileToken: string): void {
  const { name, newerBackup, damagedLineCount } = loadedFile
  if (damagedLineCount > 0) return showFileNotice({ kind: 'recovered', token: fileToken, name, damagedLineCount })
  if (newerBackup) return showFileNotice({ kind: 'newerBackup', name, backup: newerBackup })
  showFileNotice(null)
  if (loadedFile.isReload) showNotice('Loaded the changes that were made on another computer.')
  else if (loadedFile.hasTornLine)
    showNotice('The file ends in the middle of a change. It has been opened up to the one before.')
}

async function createCampaignFile(history: History, name: string, shouldChoosePath: boolean): Promise<boolean> {
  try {
    validateCampaign(history.campaign)
    const lines = serializeHistory(history, crypto.randomUUID())
    const file = await callMain('createFile', { name, lines, shouldChoosePath })
    if (file) beginSession(history, file)
    return file !== null
  } catch (error) {
    showError(error)
    return false
  }
}
