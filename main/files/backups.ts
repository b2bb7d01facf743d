import { LIMITS } from '@shared/model/limits'
import type { ImageLine } from '@shared/formats/campaign/image-record'
import { scanLines, type ChecksumChain } from '@shared/formats/campaign/lines'
import type { Backup } from '@shared/ipc/contract'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual, promisify } from 'node:util'
import { crc32, gunzip, gzip } from 'node:zlib'
import pLimit from 'p-limit'
import {
  formatBackupDirectoryName,
  formatBackupFileName,
  isBackupOfPath,
  parseBackupPath,
  type BackupMetadata,
  type BackupTrigger,
} from './backup-names'
import { readFileWithinLimit, TEMPORARY_SUFFIX, writeFileAtomically } from './disk'
import { getErrorCode } from './disk-errors'
import { startsWithChain } from './journal'
import { decodeImage, findImageLines, getImageHash, insertImageFields, omitImageFields } from './image-lines'

/** Counted for each reason, and for each turn, so that backups of one kind never displace those of another. */
const RETAINED_COUNTS: Record<Backup['reason'], number> = {
  opened: 10,
  closed: 10,
  periodic: 3,
  unsaved: 1,
  turn: 1,
  replaced: Infinity,
  upgraded: Infinity,
  compacted: Infinity,
}

/** A backup for one of these reasons is skipped if the newest has the same content. */
const DEDUPLICATED_REASONS: readonly Backup['reason'][] = ['opened', 'closed', 'periodic', 'unsaved']

const IMAGE_DIRECTORY_NAME = 'Pictures'

export interface CampaignSnapshot {
  campaignId: string
  path: string
  /** The bytes of the file, whole or in chunks of whole lines. */
  content: Uint8Array | Uint8Array[]
}

/** Gzipped copies of campaign files, in a directory for each source path. Operations run in the order of the calls. */
export class BackupStore {
  private readonly enqueue = pLimit(1)

  constructor(private readonly rootDirectory: string) {}

  /** Resolves once the backup is on disk. */
  createBackup(snapshot: CampaignSnapshot, trigger: BackupTrigger): Promise<void> {
    return this.enqueue(() => this.writeBackup(snapshot, trigger))
  }

  /** The backups of every campaign, newest first. */
  listBackups(): Promise<BackupMetadata[]> {
    return this.enqueue(async () => {
      const names = await listDirectory(this.rootDirectory)
      const lists = await Promise.all(names.map((name) => listBackupDirectory(join(this.rootDirectory, name))))
      return lists.flat().sort(compareNewestFirst)
    })
  }

  /**
   * The newest backup of a campaign at `path` or, if it was never open there, at any path. Backups that end in
   * `excludedChain` are skipped, so that a backup of a truncated file does not hide the complete one before it.
   */
  async findNewestBackup(
    campaignId: string,
    path: string,
    excludedChain?: ChecksumChain,
  ): Promise<BackupMetadata | undefined> {
    const backups = (await this.listBackups()).filter((backup) => backup.campaignId === campaignId)
    const pathBackups = backups.filter((backup) => isBackupOfPath(backup, path))
    if (pathBackups.length === 0) return backups[0]
    return pathBackups.find(({ chain }) => !isDeepStrictEqual(chain, excludedChain))
  }

  waitUntilIdle(): Promise<void> {
    return this.enqueue(() => undefined)
  }

  /** Writes those of `lines` that no earlier backup has, each to a file named by its hash. */
  private async writeImages(lines: readonly ImageLine[]): Promise<void> {
    const directory = join(this.rootDirectory, IMAGE_DIRECTORY_NAME)
    const storedHashes = new Set(await listDirectory(directory))
    for (const line of lines) {
      const image = storedHashes.has(line.hash) ? null : decodeImage(line)
      if (!image) continue
      await mkdir(directory, { recursive: true })
      await writeFileAtomically(join(directory, line.hash), image)
    }
  }

  private async writeBackup(snapshot: CampaignSnapshot, trigger: BackupTrigger): Promise<void> {
    const { campaignId, path } = snapshot
    const chunks = [snapshot.content].flat()
    await this.writeImages(chunks.flatMap(findImageLines))
    const content = Buffer.concat(chunks.map(omitImageFields))
    const directory = join(this.rootDirectory, formatBackupDirectoryName(path))
    const previous = (await listBackupDirectory(directory)).filter((backup) => backup.campaignId === campaignId)
    const { chain } = scanLines(content, crc32)
    const newest = previous.at(0)
    const isDuplicate = newest?.chain?.lineCount === chain.lineCount && newest.chain.sum === chain.sum
    if (isDuplicate && DEDUPLICATED_REASONS.includes(trigger.reason)) return

    // Timestamps order the backups, so they must increase even if the clock is set back.
    const takenAt = Math.max(Date.now(), (newest?.takenAt ?? 0) + 1)
    await mkdir(directory, { recursive: true })
    await writeFileAtomically(
      join(directory, formatBackupFileName(takenAt, campaignId, chain, trigger)),
      await promisify(gzip)(content, { level: 1 }),
    )

    const expiredPaths = previous
      .filter(({ reason, turn }) => reason === trigger.reason && turn === trigger.turn)
      .slice(RETAINED_COUNTS[trigger.reason] - 1)
      // A backup with lines that `content` lacks may be their only copy.
      .filter((backup) => backup.chain !== null && startsWithChain(content, backup.chain))
      .map((backup) => backup.path)
    const temporaryPaths = (await listDirectory(directory))
      .filter((name) => name.endsWith(TEMPORARY_SUFFIX))
      .map((name) => join(directory, name))
    await Promise.allSettled([...expiredPaths, ...temporaryPaths].map((obsoletePath) => rm(obsoletePath)))
  }
}

/** The campaign file that was backed up. An image whose file is missing or damaged is omitted. */
export async function readBackup(path: string): Promise<Buffer> {
  return insertImageFields(await readBackupWithoutImages(path), async (hash) => {
    const image = await readFile(join(path, '../..', IMAGE_DIRECTORY_NAME, hash)).catch(() => null)
    return image && getImageHash(image) === hash ? image : null
  })
}

export async function readBackupWithoutImages(path: string): Promise<Buffer> {
  return promisify(gunzip)(await readFileWithinLimit(path), { maxOutputLength: LIMITS.fileBytes })
}

function compareNewestFirst(first: BackupMetadata, second: BackupMetadata): number {
  return second.takenAt - first.takenAt
}

async function listBackupDirectory(directory: string): Promise<BackupMetadata[]> {
  const names = await listDirectory(directory)
  return names.flatMap((name) => parseBackupPath(join(directory, name)) ?? []).sort(compareNewestFirst)
}

async function listDirectory(directory: string): Promise<string[]> {
  try {
    return await readdir(directory)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(getErrorCode(error))) return []
    throw error
  }
}
