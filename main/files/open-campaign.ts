import { LIMITS } from '@shared/model/limits'
import { throwValidationError } from '@shared/util/errors'
import { FILE_TOO_LARGE_MESSAGE } from '@shared/formats/campaign/header'
import type { Backup, FileStatus, IpcPayload } from '@shared/ipc/contract'
import { app } from 'electron'
import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sendToMasterWindow } from '../ipc/gateway'
import { logError } from '../platform/log'
import { isBackupOfPath, type BackupMetadata } from './backup-names'
import { BackupScheduler } from './backup-scheduler'
import { BackupStore, type CampaignSnapshot } from './backups'
import { getCampaignId } from './campaign-id'
import { showSaveDialog, showUnsavedDialog } from './dialogs'
import { resolveRealPath, writeFileAtomically } from './disk'
import { frameLines, Journal, type UnframedLine } from './journal'
import { CAMPAIGN_EXTENSION, campaignTokens, getDisplayName, getUniquePath } from './paths'
import { addRecentFile } from './recent'
import { Saver } from './saver'

export const backupStore = new BackupStore(join(app.getPath('userData'), 'Backups'))
export const campaignFileEvents = new EventEmitter<{ extended: []; released: [] }>()

let openCampaign: { saver: Saver; backupScheduler: BackupScheduler } | null = null

/** The saver of the one campaign that is open. */
export function getSaver(): Saver | null {
  return openCampaign?.saver ?? null
}

export async function isOpenPath(path: string): Promise<boolean> {
  const openPath = getSaver()?.journal.path
  return openPath !== undefined && (await resolveRealPath(path)) === (await resolveRealPath(openPath))
}

/** Replaces the open campaign, which `confirmClose` must have allowed. */
export function openJournal(journal: Journal, campaignId: string): FileStatus {
  releaseFile()
  const saver = new Saver(journal, campaignId, {
    onStatusChange: (status) => sendToMasterWindow('fileStatus', status),
    onPathChange(path) {
      addRecentFile(path)
      void backupScheduler.backUp('opened')
    },
    onFailure(error) {
      void logError(error)
      backupScheduler.backUpUnsavedChanges()
    },
    onFileExtended: () => campaignFileEvents.emit('extended'),
  })
  const backupScheduler = new BackupScheduler(backupStore, () => getSnapshot(saver), logError)
  openCampaign = { saver, backupScheduler }
  addRecentFile(journal.path)
  return saver.status
}

export function frameWithinLimit(lines: readonly UnframedLine[]): ReturnType<typeof frameLines> {
  const result = frameLines(lines)
  if (result.bytes.length > LIMITS.fileBytes) throwValidationError(FILE_TOO_LARGE_MESSAGE)
  return result
}

export async function createFile({
  name,
  lines,
  shouldChoosePath,
}: IpcPayload<'createFile'>): Promise<FileStatus | null> {
  const { bytes, chain } = frameWithinLimit(lines)
  const path = shouldChoosePath ? await chooseCampaignPath(name) : await createInternalPath(name)
  if (!path || !(await confirmClose())) return null
  await writeFileAtomically(path, bytes)
  return openJournal(new Journal(path, bytes, chain), getCampaignId(path, bytes))
}

export function appendLine({ file, line, endedTurn }: IpcPayload<'append'>): void {
  void updateJournal(file, (journal) => journal.appendLine(line), endedTurn)
}

/** Calls `update` at once, then saves. Throws if `fileToken` is not the open file's. Resolves with whether it was saved. */
export function updateJournal(
  fileToken: string,
  update: (journal: Journal) => void,
  endedTurn: number | null = null,
): Promise<boolean> {
  if (openCampaign?.saver.token !== fileToken)
    throwValidationError('That change was not saved, because its campaign has been closed.')
  const { saver, backupScheduler } = openCampaign
  update(saver.journal)
  const savePromise = saver.saveChanges()
  backupScheduler.recordChange(endedTurn)
  if (saver.status.errorMessage !== null) backupScheduler.backUpUnsavedChanges()
  return savePromise
}

export async function compactFile({ lines, imageHashes }: IpcPayload<'compactFile'>): Promise<FileStatus> {
  const { saver, backupScheduler } = openCampaign ?? throwValidationError('No campaign is open.')
  const { lineCount } = saver.journal
  const imageLines = imageHashes.flatMap((hash) => saver.journal.imageLines.get(hash) ?? [])
  const { bytes, chain } = frameWithinLimit([...lines, ...imageLines])
  backupScheduler.backUpOpenedContent()
  await backupStore.createBackup(getSnapshot(saver), { reason: 'compacted', turn: null })
  await saver.replaceFile(bytes, lineCount)
  return openJournal(new Journal(saver.journal.path, bytes, chain), saver.campaignId)
}

export async function saveCopy(): Promise<string | null> {
  const journal = getSaver()?.journal
  const path = journal && (await chooseCampaignPath(`${getDisplayName(journal.path)} (copy)`))
  if (!path) return null
  await writeFileAtomically(path, journal.getContent())
  return getDisplayName(path)
}

export async function saveElsewhere(): Promise<boolean> {
  const saver = getSaver()
  const path = saver && (await chooseCampaignPath(saver.status.name))
  return path ? saver.moveToPath(path) : false
}

/** True once every change is on disk, or the user has chosen to close without saving. */
export async function confirmClose(): Promise<boolean> {
  while (openCampaign && hasUnsavedChanges(openCampaign.saver)) {
    const { saver, backupScheduler } = openCampaign
    if (await saver.saveChanges()) continue
    // During a system shutdown the process is killed with the dialog unanswered.
    await backupScheduler.backUp('unsaved')
    const choice = await showUnsavedDialog(saver.status.name, saver.status.errorMessage ?? '')
    if (choice === 'discard') break
    if (choice === 'cancel' || !(await saveElsewhere())) return false
  }
  return true
}

/** Closes the open campaign without confirmation, and queues its last backup. */
export function releaseFile(): void {
  openCampaign?.saver.close()
  void openCampaign?.backupScheduler.backUp('closed')
  openCampaign = null
  campaignFileEvents.emit('released')
}

export async function closeFile(): Promise<boolean> {
  if (!(await confirmClose())) return false
  releaseFile()
  return true
}

/** Newest first: the backups of the open campaign, of the path behind another `token`, or all of them for null. */
export async function listBackups(token: string | null): Promise<Backup[]> {
  openCampaign?.backupScheduler.backUpOpenedContent()
  const saver = getSaver()
  const backups = await backupStore.listBackups()
  if (token === null) return backups.map(serializeBackup)
  if (token === saver?.token)
    return backups.filter(({ campaignId }) => campaignId === saver.campaignId).map(serializeBackup)
  return backups.filter((backup) => isBackupOfPath(backup, campaignTokens.getPath(token))).map(serializeBackup)
}

export function serializeBackup({ path, name, takenAt, reason, turn }: BackupMetadata): Backup {
  return { token: campaignTokens.getToken(path), name, takenAt, reason, turn }
}

/** Shows a save dialog. A file that the user agrees to replace is backed up first. */
async function chooseCampaignPath(name: string): Promise<string | null> {
  const path = await showSaveDialog('campaigns', name + CAMPAIGN_EXTENSION)
  if (path === null) return null
  if (await isOpenPath(path)) throwValidationError('That is the campaign that is open. Choose another name or folder.')
  await backUpReplacedFile(path)
  return path
}

/** Writes a campaign that is about to be opened to a path from a save dialog, which may be the open campaign's. */
export async function writeToChosenPath(name: string, content: Uint8Array, directory?: string): Promise<string | null> {
  const path = await showSaveDialog('campaigns', name + CAMPAIGN_EXTENSION, directory)
  if (path === null) return null
  openCampaign?.backupScheduler.backUpOpenedContent()
  await backUpReplacedFile(path)
  const saver = getSaver()
  if (saver && (await isOpenPath(path))) await saver.replaceFile(content, saver.journal.lineCount)
  else await writeFileAtomically(path, content)
  return path
}

async function backUpReplacedFile(path: string): Promise<void> {
  if (!existsSync(path)) return
  const content = await readFile(path)
  const snapshot = { campaignId: getCampaignId(path, content), path, content }
  await backupStore.createBackup(snapshot, { reason: 'replaced', turn: null })
}

function hasUnsavedChanges({ journal, status }: Saver): boolean {
  return journal.pendingLineCount > 0 || status.errorMessage !== null
}

function getSnapshot({ campaignId, journal }: Saver): CampaignSnapshot {
  return { campaignId, path: journal.path, content: journal.getChunks() }
}

/** An unused path in the app's own directory, for a copy of the sample. */
async function createInternalPath(name: string): Promise<string> {
  const directory = join(app.getPath('userData'), 'Campaigns')
  await mkdir(directory, { recursive: true })
  return getUniquePath(directory, name + CAMPAIGN_EXTENSION)
}
