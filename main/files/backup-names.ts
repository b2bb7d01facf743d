import type { ChecksumChain } from '@shared/formats/campaign/lines'
import { BACKUP_REASONS, type Backup } from '@shared/ipc/contract'
import { basename, dirname } from 'node:path'
import { getShortHash } from './campaign-id'
import { getDisplayName, sanitizeFileName } from './paths'

const DIRECTORY_PATTERN = /^(.*) ([0-9a-f]{8})$/
/** Timestamp, campaign id, line count and checksum, reason, turn. Version 0.1 wrote a header hash and no line count. */
const FILE_PATTERN = new RegExp(
  String.raw`^(\d+) ([\w-]+)(?: (\d+)-([0-9a-f]+))? (${BACKUP_REASONS.join('|')})(?: (\d+))?\.campaign\.gz$`,
)

export type BackupTrigger = Pick<Backup, 'reason' | 'turn'>

/** What the path of a backup encodes. */
export interface BackupMetadata extends BackupTrigger, Pick<Backup, 'name' | 'takenAt'> {
  path: string
  campaignId: string
  /** The line count and final checksum of the content. Null for a backup by version 0.1. */
  chain: ChecksumChain | null
}

export function formatBackupDirectoryName(campaignPath: string): string {
  return `${sanitizeFileName(getDisplayName(campaignPath))} ${getShortHash(campaignPath)}`
}

export function formatBackupFileName(
  takenAt: number,
  campaignId: string,
  chain: ChecksumChain,
  { reason, turn }: BackupTrigger,
): string {
  const turnSuffix = turn === null ? '' : ` ${turn}`
  return `${takenAt} ${campaignId} ${chain.lineCount}-${chain.sum.toString(16)} ${reason}${turnSuffix}.campaign.gz`
}

/** Null if `path` is not that of a backup. */
export function parseBackupPath(path: string): BackupMetadata | null {
  const match = FILE_PATTERN.exec(basename(path))
  if (!match) return null
  const [, takenAt, id = '', lineCount, checksum, reason, turn] = match
  const [, name = 'Campaign', pathHash = ''] = DIRECTORY_PATTERN.exec(basename(dirname(path))) ?? []
  return {
    path,
    name,
    takenAt: Number(takenAt),
    campaignId: checksum === undefined ? `${pathHash}-${id}` : id,
    chain: checksum === undefined ? null : { lineCount: Number(lineCount), sum: parseInt(checksum, 16) },
    reason: reason as Backup['reason'],
    turn: turn === undefined ? null : Number(turn),
  }
}

export function isBackupOfPath(backup: BackupMetadata, campaignPath: string): boolean {
  return basename(dirname(backup.path)) === formatBackupDirectoryName(campaignPath)
}
