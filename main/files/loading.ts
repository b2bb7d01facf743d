import { throwValidationError } from '@shared/util/errors'
import { readFormatVersion, HEADER_DAMAGED_MESSAGE } from '@shared/formats/campaign/header'
import { scanLines, type ChecksumChain } from '@shared/formats/campaign/lines'
import type { IpcResults, NewerBackup, LoadedFile, IpcPayload } from '@shared/ipc/contract'
import { crc32 } from 'node:zlib'
import { describeError, sendToMasterWindow } from '../ipc/gateway'
import { logError } from '../platform/log'
import { countMissingChanges } from './backup-comparison'
import { parseBackupPath } from './backup-names'
import { readBackup } from './backups'
import { getCampaignId } from './campaign-id'
import { createJournal, type ScannedFile } from './destination'
import { readFileWithinLimit } from './disk'
import { omitImageFields } from './image-lines'
import { backupStore, confirmClose, getSaver, isOpenPath, openJournal, serializeBackup } from './open-campaign'
import { campaignTokens, getDisplayName } from './paths'

/** Read, but not yet validated by the renderer. Until it is, the open campaign stays open and this file is not written. */
let pendingFile: (ScannedFile & { isReload: boolean }) | null = null
/** A file that was requested before the renderer could receive events. */
let startupFile: Promise<LoadedFile | null> | null = null
let hasRendererStarted = false

/** Null if `path` is the open campaign. */
export async function loadFile(path: string): Promise<LoadedFile | null> {
  return (await isOpenPath(path)) ? null : readCampaignFile(path, false)
}

/** For a path from the command line, the system, a menu or a drop. */
export function openExternalPath(path: string): void {
  if (hasRendererStarted) sendToMasterWindow('fileRequested', campaignTokens.getToken(path))
  // Chained, so that the last path requested is also the last one read.
  else startupFile = Promise.resolve(startupFile).then(() => loadFile(path))
}

/** Reads the open campaign's file again, if another computer has appended to it. */
export async function reloadOpenFile(): Promise<LoadedFile | null> {
  const saver = getSaver()
  return saver?.isExtended ? readCampaignFile(saver.journal.path, true) : null
}

/** What a renderer that has just loaded should show: after a crash, the open campaign with its pending lines. */
export async function getStartupFile(): Promise<LoadedFile | null> {
  hasRendererStarted = true
  const saver = getSaver()
  if (saver) {
    const { token, name, campaignId } = saver.status
    const verifiedContent = Buffer.concat(saver.journal.getChunks().map(omitImageFields))
    return {
      token,
      name,
      campaignId,
      verifiedContent,
      damagedLineCount: 0,
      hasTornLine: false,
      newerBackup: null,
      isReload: false,
    }
  }
  const loadedFile = startupFile
  startupFile = null
  return loadedFile
}

export async function adoptFile({ token, upgradedLines }: IpcPayload<'adoptFile'>): Promise<IpcResults['adoptFile']> {
  const saver = getSaver()
  if (saver?.token === token) return { ...saver.status, isCopy: false }
  if (pendingFile?.path !== campaignTokens.getPath(token)) throwValidationError('Open that file again.')

  const file = pendingFile
  pendingFile = null
  if (!(await confirmClose())) return null
  // A change made during a reload has forked the campaign, and the user stays in the fork.
  if (file.isReload && !(await isOpenPath(file.path))) return null
  const journal = await createJournal(file, upgradedLines)
  return journal && { ...openJournal(journal, file.campaignId), isCopy: journal.path !== file.path }
}

async function readCampaignFile(path: string, isReload: boolean): Promise<LoadedFile> {
  const backup = parseBackupPath(path)
  const identity = { token: campaignTokens.getToken(path), name: backup?.name ?? getDisplayName(path) }
  try {
    const content = await (backup ? readBackup(path) : readFileWithinLimit(path))
    readFormatVersion(content)
    const scanResult = scanLines(content, crc32)
    if (scanResult.chain.lineCount === 0) throwValidationError(HEADER_DAMAGED_MESSAGE)
    const campaignId = backup?.campaignId ?? getCampaignId(path, content)
    const { end, damagedLineCount, isTruncated: hasTornLine } = scanResult
    const verifiedContent = omitImageFields(content.subarray(0, end))
    const newerBackup = backup ? null : await findNewerBackup(campaignId, path, verifiedContent, scanResult.chain)
    pendingFile = { path, campaignId, content, scanResult, isReload }
    return { ...identity, campaignId, verifiedContent, damagedLineCount, hasTornLine, newerBackup, isReload }
  } catch (error) {
    return { ...identity, refusal: describeError(error) }
  }
}

/** An unreadable backup must not prevent the campaign from opening. */
async function findNewerBackup(
  campaignId: string,
  path: string,
  content: Uint8Array,
  chain: ChecksumChain,
): Promise<NewerBackup | null> {
  try {
    const backup = await backupStore.findNewestBackup(campaignId, path, chain)
    // The user chose to replace that content with this file's.
    if (backup?.reason === 'replaced') return null
    const missingChangeCount = backup && (await countMissingChanges(content, backup))
    return missingChangeCount ? { ...serializeBackup(backup), missingChangeCount } : null
  } catch (error) {
    void logError(error)
    return null
  }
}
