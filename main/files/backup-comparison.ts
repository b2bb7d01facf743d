import { iterateByteLines, scanLines } from '@shared/formats/campaign/lines'
import { crc32 } from 'node:zlib'
import type { BackupMetadata } from './backup-names'
import { readBackupWithoutImages } from './backups'
import { parseHeaderPrefix } from './campaign-id'
import { startsWithChain } from './journal'

/** How many changes `backup` holds that `content`, a file's verified lines without image bytes, lacks. */
export async function countMissingChanges(content: Uint8Array, backup: BackupMetadata): Promise<number> {
  if (backup.chain && startsWithChain(content, backup.chain)) return 0
  const backupContent = await readBackupWithoutImages(backup.path)
  const [fileHeader, backupHeader] = [parseHeaderPrefix(content), parseHeaderPrefix(backupContent)]
  // An upgrade or a compaction, on this computer or another, rewrites the lines on purpose.
  if (backupHeader.version < fileHeader.version || backupHeader.compactedAt < fileHeader.compactedAt) return 0
  // Different headers mean that one file was rewritten, so only the line counts are comparable.
  const commonLineCount = countCommonLines(content, backupContent) || scanLines(content, crc32).chain.lineCount
  return Math.max(0, scanLines(backupContent, crc32).chain.lineCount - commonLineCount)
}

function countCommonLines(firstContent: Uint8Array, secondContent: Uint8Array): number {
  const secondLines = iterateByteLines(secondContent)
  let lineCount = 0
  for (const firstLine of iterateByteLines(firstContent)) {
    const secondLine = secondLines.next()
    if (secondLine.done || Buffer.compare(firstLine.bytes, secondLine.value.bytes) !== 0) break
    lineCount++
  }
  return lineCount
}
