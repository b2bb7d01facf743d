import type { History, LogRecord } from '../../history/history'
import { CAMPAIGN_FORMAT } from './header'

export function serializeLogRecord(change: LogRecord): string {
  return JSON.stringify(change)
}

/**
 * Serializes the timeline of `history` as the lines of a new file. `campaignId` links the file to its backups, and
 * `compactedAt` distinguishes it from backups taken before a compaction.
 */
export function serializeHistory(history: History, campaignId?: string, compactedAt?: number): string[] {
  const header = JSON.stringify({ ...CAMPAIGN_FORMAT, id: campaignId, compactedAt, first: history.first })
  return [header, ...history.entries.map((entry) => serializeLogRecord({ kind: 'entry', entry }))]
}
