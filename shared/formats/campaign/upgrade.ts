import { applyPatches } from '../../util/configured-immer'
import type { Command } from '../../game/commands'
import { diffStates } from '../../game/diff'
import type { CampaignEvent } from '../../engine/event'
import {
  applyRecord,
  createLog,
  getForwardPatches,
  getInversePatches,
  type History,
  type LogRecord,
} from '../../history/history'
import type { Campaign } from '../../model/campaign'
import { validateCampaign } from './validate'
import { omitUnchangedEntries } from './correction-record'
import { CAMPAIGN_FORMAT } from './header'
import { getLogLines } from './lines'
import { createUpgrader, type Upgrader } from './migrations'
import { createMismatchError, parseLineData, parseRecord } from './records'
import type { HistoryEntry } from '../../game/reducer'

export interface UpgradedCampaign {
  history: History
  /** Unframed, the header first. */
  lines: string[]
}

/** Replays an older log in its own shape, and builds the same log in the current shape beside it. */
class LogUpgrade {
  private readonly storedLog = createLog()
  readonly upgradedLog = createLog()

  constructor(
    private storedState: object,
    private readonly upgrader: Upgrader,
  ) {}

  getUpgradedState(): Campaign {
    return this.upgrader.upgradeState(this.storedState) as Campaign
  }

  /** Yields after each entry, since one correction can hold a whole campaign. */
  *upgradeRecord(record: LogRecord): Generator<void, LogRecord> {
    const { removed, added } = applyRecord(this.storedLog, record)
    this.storedState = applyPatches(this.storedState, getInversePatches(removed))
    let upgraded = record
    if (record.kind === 'entry') upgraded = { kind: 'entry', entry: this.upgradeEntry(record.entry) }
    else if (record.kind === 'correction') {
      const entries: HistoryEntry[] = []
      for (const entry of added) {
        entries.push(this.upgradeEntry(entry))
        yield
      }
      upgraded = omitUnchangedEntries({ ...record, entries }, this.upgradedLog.entries)
    } else this.storedState = applyPatches(this.storedState, getForwardPatches(added))
    applyRecord(this.upgradedLog, upgraded)
    yield
    return upgraded
  }

  private upgradeEntry(entry: HistoryEntry): HistoryEntry {
    const before = this.getUpgradedState()
    this.storedState = applyPatches(this.storedState, entry.patches)
    return {
      ...entry,
      commands: entry.commands.map(this.upgrader.upgradeCommand) as Command[],
      events: entry.events.map(this.upgrader.upgradeEvent) as CampaignEvent[],
      ...diffStates(before, this.getUpgradedState()),
    }
  }
}

/** Converts verified lines of an older format one to one. Yields the fraction of bytes processed. */
export function* upgradeCampaign(verifiedBytes: Uint8Array, campaignId: string): Generator<number, UpgradedCampaign> {
  const [header, ...storedLines] = getLogLines(verifiedBytes)
  try {
    const stored = parseLineData(header?.bytes) as { version: number; first: object }
    const upgrade = new LogUpgrade(stored.first, createUpgrader(stored.version))
    const first = upgrade.getUpgradedState()
    validateCampaign(first)
    const lines = [JSON.stringify({ ...CAMPAIGN_FORMAT, id: campaignId, first })]
    for (const { bytes, end } of storedLines) {
      const steps = upgrade.upgradeRecord(parseRecord(bytes))
      let step = steps.next()
      for (; !step.done; step = steps.next()) yield (end - bytes.length) / verifiedBytes.length
      lines.push(JSON.stringify(step.value))
    }
    const campaign = upgrade.getUpgradedState()
    validateCampaign(campaign)
    return { history: { first, campaign, ...upgrade.upgradedLog }, lines }
  } catch (error) {
    throw createMismatchError(error)
  }
}
