import { getCampaignAtEntry, restoreHistory, type History } from '../../history/history'
import type { Campaign } from '../../model/campaign'
import { unique } from '../../util/collections'
import { LIMITS } from '../../model/limits'
import { getFramedByteCount } from './lines'
import type { HistoryEntry } from '../../game/reducer'
import { MAX_CONTENT_BYTES } from './header'

export function isFileFull(lines: readonly string[]): boolean {
  return getFramedByteCount(lines) > MAX_CONTENT_BYTES
}

/** Half of what the images leave of the limit, so that a compacted file has room for as much again. */
export function getMaxCompactedBytes(imageByteCount = 0): number {
  return (LIMITS.fileBytes - imageByteCount) / 2
}

/**
 * Removes redo steps and entries replaced by corrections. If the timeline still exceeds `maxBytes`, merges the oldest
 * entries into the first state.
 */
export function compactHistory(history: History, maxBytes = getMaxCompactedBytes()): History {
  let byteCount = 0
  const exceedsLimit = (entry: HistoryEntry): boolean =>
    (byteCount += getFramedByteCount([JSON.stringify(entry)])) > maxBytes
  const start = history.entries.findLastIndex(exceedsLimit) + 1
  return restoreHistory(
    getCampaignAtEntry(history, start),
    history.entries.slice(start).map((entry) => ({ kind: 'entry', entry })),
  )
}

/** The hashes of the images in use. It searches the whole of `campaign`, so that no new image field can be missed. */
export function findImageHashes(campaign: Campaign): string[] {
  return unique(JSON.stringify(campaign).match(/\b[0-9a-f]{64}\b/g) ?? [])
}
