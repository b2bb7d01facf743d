import { throwValidationError } from '@shared/util/errors'
import type { ScanResult } from '@shared/formats/campaign/lines'
import { dirname } from 'node:path'
import { appConfig } from '../platform/app-config'
import { describeError } from '../ipc/gateway'
import { isBackupOfPath, parseBackupPath } from './backup-names'
import type { CampaignSnapshot } from './backups'
import { confirmSaveElsewhere } from './dialogs'
import { readFileWithinLimit, writeFileAtomically } from './disk'
import { findImageLines } from './image-lines'
import { Journal } from './journal'
import { backupStore, frameWithinLimit, writeToChosenPath } from './open-campaign'
import { CAMPAIGN_EXTENSION, getDisplayName, getUniquePath } from './paths'

export interface ScannedFile extends CampaignSnapshot {
  content: Uint8Array
  scanResult: ScanResult
}

/**
 * A journal for the verified lines of `file`, or for `upgradedLines` if given. A backup or a
 * damaged file continues in a copy. Null if the user cancels a dialog.
 */
export async function createJournal(file: ScannedFile, upgradedLines?: readonly string[]): Promise<Journal | null> {
  const { content, scanResult } = file
  const { bytes, chain } = upgradedLines
    ? frameWithinLimit([...upgradedLines, ...findImageLines(content.subarray(0, scanResult.end))])
    : { bytes: content.subarray(0, scanResult.end), chain: scanResult.chain }

  const backup = parseBackupPath(file.path)
  let path: string | null
  if (backup) {
    const source = appConfig.recent.find((recentFile) => isBackupOfPath(backup, recentFile.path))
    path = await writeToChosenPath(`${backup.name} (restored)`, bytes, source && dirname(source.path))
  } else if (scanResult.damagedLineCount > 0) path = await writeRecoveredCopy(file, bytes)
  else if (upgradedLines) path = await writeUpgrade(file, bytes)
  else return new Journal(file.path, bytes, chain, content.subarray(scanResult.end))
  return path === null ? null : new Journal(path, bytes, chain)
}

async function writeRecoveredCopy(file: ScannedFile, content: Uint8Array): Promise<string | null> {
  const name = getDisplayName(file.path)
  const path = getUniquePath(dirname(file.path), `${name} (recovered)${CAMPAIGN_EXTENSION}`)
  try {
    await writeFileAtomically(path, content)
    return path
  } catch (error) {
    const message = `“${name}” is damaged, and a recovered copy cannot be saved beside it.`
    const isConfirmed = await confirmSaveElsewhere(message, describeError(error))
    return isConfirmed ? writeToChosenPath(`${name} (recovered)`, content) : null
  }
}

/** The original is on disk as a backup before it is replaced, so a kill at any point loses nothing. */
async function writeUpgrade(file: ScannedFile, content: Uint8Array): Promise<string | null> {
  const name = getDisplayName(file.path)
  try {
    await backupStore.createBackup(file, { reason: 'upgraded', turn: null })
    if (!(await readFileWithinLimit(file.path)).equals(file.content))
      throwValidationError('Another program changed it during the upgrade.')
    await writeFileAtomically(file.path, content)
    return file.path
  } catch (error) {
    const message = `“${name}” is from an earlier Hexmarshal, and cannot be upgraded where it is.`
    const isConfirmed = await confirmSaveElsewhere(message, describeError(error))
    return isConfirmed ? writeToChosenPath(`${name} (upgraded)`, content) : null
  }
}
