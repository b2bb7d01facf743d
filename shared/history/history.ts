import type { Patch } from 'immer'
import { applyPatches } from '../util/configured-immer'
import '../util/immer'
import type { Campaign } from '../model/campaign'
import type { HistoryEntry } from '../game/reducer'

/** A correction replaces every entry from the index `from` onwards. */
export type HistoryChange =
  | { kind: 'entry'; entry: HistoryEntry }
  | { kind: 'correction'; label: string; from: number; entries: HistoryEntry[] }
  | { kind: 'undo' }
  | { kind: 'redo' }

/** A range of the uncorrected timeline's entries, from `start` inclusive to `end` exclusive. */
export interface EntryRange {
  start: number
  end: number
}

/** One line of the campaign file. A stored correction refers to the entries that it leaves as they were. */
export type LogRecord =
  HistoryChange | { kind: 'correction'; label: string; from: number; entries: (HistoryEntry | EntryRange)[] }

/** One undoable change: a replacement of the entries at the end of the timeline. */
export interface UndoStep {
  label: string
  removed: HistoryEntry[]
  added: HistoryEntry[]
}

export interface History {
  first: Campaign
  campaign: Campaign
  /** The timeline that leads from `first` to `campaign`. */
  entries: HistoryEntry[]
  undoSteps: UndoStep[]
  redoSteps: UndoStep[]
}

type HistoryLog = Pick<History, 'entries' | 'undoSteps' | 'redoSteps'>

export function createLog(): HistoryLog {
  return { entries: [], undoSteps: [], redoSteps: [] }
}

export function createHistory(first: Campaign): History {
  return { first, campaign: first, ...createLog() }
}

/** Rebuilds a history from a file's lines without running any rule. */
export function restoreHistory(first: Campaign, changes: readonly LogRecord[]): History {
  const log = createLog()
  for (const change of changes) applyRecord(log, change)
  // Patch values are plain data, so later patches mutate them without immer creating proxies.
  const copies = Object.entries(first).map(([key, value]): Patch => ({ op: 'replace', path: [key], value }))
  return { first, campaign: applyPatches(first, copies.concat(getForwardPatches(log.entries))), ...log }
}

export function applyHistoryChange(history: History, change: LogRecord): History {
  const log = { entries: [...history.entries], undoSteps: [...history.undoSteps], redoSteps: [...history.redoSteps] }
  const { removed, added } = applyRecord(log, change)
  const campaign = applyPatches(history.campaign, [...getInversePatches(removed), ...getForwardPatches(added)])
  return { first: history.first, campaign, ...log }
}

/** Appends `entry` without applying its patches, since `campaign` is already the resulting state. */
export function appendHistoryEntry(history: History, entry: HistoryEntry, campaign: Campaign): History {
  const step = { label: entry.label, removed: [], added: [entry] }
  return {
    first: history.first,
    campaign,
    entries: [...history.entries, entry],
    undoSteps: [...history.undoSteps, step],
    redoSteps: [],
  }
}

/** A state together with the number of entries that led to it. */
interface HistorySnapshot {
  entryCount: number
  campaign: Campaign
}

/** The state after `entryCount` entries, computed by applying patches from the nearest known state. */
export function getCampaignAtEntry(history: History, entryCount: number, nearbySnapshot?: HistorySnapshot): Campaign {
  const snapshots = [
    { entryCount: 0, campaign: history.first },
    { entryCount: history.entries.length, campaign: history.campaign },
  ]
  const from = [...snapshots, ...(nearbySnapshot ? [nearbySnapshot] : [])].reduce((a, b) =>
    Math.abs(b.entryCount - entryCount) <= Math.abs(a.entryCount - entryCount) ? b : a,
  )
  const patches =
    from.entryCount <= entryCount
      ? getForwardPatches(history.entries.slice(from.entryCount, entryCount))
      : getInversePatches(history.entries.slice(entryCount, from.entryCount))
  return applyPatches(from.campaign, patches)
}

/** Like `getCampaignAtEntry`, but each call starts from the previous call's state. */
export function createHistoryCursor(history: History): (entryCount: number) => Campaign {
  let nearbySnapshot: HistorySnapshot | undefined
  return (entryCount) => {
    nearbySnapshot = { entryCount, campaign: getCampaignAtEntry(history, entryCount, nearbySnapshot) }
    return nearbySnapshot.campaign
  }
}

/** The entry count at the end of `turn`, or the current count if `turn` is in progress. */
export function getTurnEndIndex(history: History, turn: number): number {
  if (turn >= history.campaign.turn) return history.entries.length
  // The turn's last entry is the one that starts the next.
  return Math.max(
    0,
    history.entries.findLastIndex((entry) => entry.turn <= turn),
  )
}

/** Mutates `log`, and returns the entries removed from and added to its timeline. */
export function applyRecord(log: HistoryLog, change: LogRecord): Omit<UndoStep, 'label'> {
  const swap = advanceUndoStacks(log, change)
  log.entries.length -= swap.removed.length
  for (const entry of swap.added) log.entries.push(entry)
  return swap
}

function advanceUndoStacks(log: HistoryLog, change: LogRecord): Omit<UndoStep, 'label'> {
  if (change.kind === 'undo' || change.kind === 'redo') {
    const [source, target] = change.kind === 'undo' ? [log.undoSteps, log.redoSteps] : [log.redoSteps, log.undoSteps]
    const step = source.pop()
    if (!step) throw new RangeError(`Nothing to ${change.kind}`)
    target.push(step)
    return change.kind === 'undo' ? { removed: step.added, added: step.removed } : step
  }
  const step =
    change.kind === 'entry'
      ? { label: change.entry.label, removed: [], added: [change.entry] }
      : { label: change.label, removed: log.entries.slice(change.from), added: resolveRanges(change, log.entries) }
  log.undoSteps.push(step)
  log.redoSteps.length = 0
  return step
}

function resolveRanges(
  correction: Extract<LogRecord, { kind: 'correction' }>,
  timeline: readonly HistoryEntry[],
): HistoryEntry[] {
  // Ranges must ascend without overlap, so that a small record cannot expand into a huge timeline.
  let minStart = correction.from
  return correction.entries.flatMap((item) => {
    if (!('start' in item)) return item
    if (item.start < minStart || item.end <= item.start || item.end > timeline.length) {
      throw new RangeError(`Entry range ${item.start}..${item.end} is outside ${minStart}..${timeline.length}`)
    }
    minStart = item.end
    return timeline.slice(item.start, item.end)
  })
}

export function getForwardPatches(entries: readonly HistoryEntry[]): Patch[] {
  return entries.flatMap((entry) => entry.patches)
}

export function getInversePatches(entries: readonly HistoryEntry[]): Patch[] {
  return entries.toReversed().flatMap((entry) => entry.inverse)
}
