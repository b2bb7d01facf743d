import { isDeepEqual } from '../../game/diff'
import type { HistoryChange, EntryRange, LogRecord } from '../../history/history'
import type { HistoryEntry } from '../../game/reducer'

function getMatchKey({ at, commands }: HistoryEntry): string {
  return JSON.stringify([at, commands])
}

/** The record to store for `change`: in a correction, each run of entries that `timeline` already has is a range. */
export function omitUnchangedEntries(change: HistoryChange, timeline: readonly HistoryEntry[]): LogRecord {
  if (change.kind !== 'correction') return change
  const replaced = timeline.slice(change.from).map((entry, offset) => ({ entry, index: change.from + offset }))
  const candidates = Map.groupBy(replaced, ({ entry }) => getMatchKey(entry))
  const entries: (HistoryEntry | EntryRange)[] = []
  let nextIndex = change.from
  for (const entry of change.entries) {
    const index = candidates
      .get(getMatchKey(entry))
      ?.find((candidate) => candidate.index >= nextIndex && isDeepEqual(candidate.entry, entry))?.index
    if (index === undefined) {
      entries.push(entry)
      continue
    }
    const last = entries.at(-1)
    nextIndex = index + 1
    if (last && 'start' in last && last.end === index) last.end = nextIndex
    else entries.push({ start: index, end: nextIndex })
  }
  return { ...change, entries }
}
