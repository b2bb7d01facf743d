import { createDecree, type Command, type Decree, type PlainCommand } from '../../game/commands'
import { applyCommands, type HistoryEntry } from '../../game/reducer'
import { ValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { catchRefusal } from './edits'

/** A side effect of a correction on the history. */
export interface CorrectionNote {
  /**
   * `decreed`: kept by a new decree. `terms`: a played game keeps its terms. `lifted`: a decree is no longer needed.
   * `dropped`: not kept. `carried`: applies to other players. `moved`: used in another battle. `answered`: newly entered.
   */
  kind: 'decreed' | 'terms' | 'lifted' | 'dropped' | 'carried' | 'moved' | 'answered'
  turn: number
  subject: string
  reason: string
  /** The recorded command that the note is about, if any. */
  command?: Command
}

/** Accumulates the entries, state and notes of the corrected history. */
export class ReplayBuilder {
  readonly entries: HistoryEntry[] = []
  readonly notes: CorrectionNote[] = []
  /** The `at` of the recorded entry being replayed. */
  timestamp = 0
  private openBatch: { source: HistoryEntry; entry: HistoryEntry } | null = null
  /** Decrees of earlier corrections that this replay has skipped and not reissued. */
  private readonly suspendedDecrees = new Map<string, { reason: string; subject: string; turn: number }>()

  constructor(
    public campaign: Campaign,
    /** Decrees are public, so this must not reveal what they preserve. */
    private readonly decreeReason: string,
  ) {}

  /** Returns the validation error, or null. Consecutive commands with the same `source` form one entry. */
  applyCommand(command: Command, source?: HistoryEntry): string | null {
    const result = catchRefusal(() => applyCommands(this.campaign, [command], this.timestamp))
    if (result instanceof ValidationError) return result.message
    this.campaign = result.campaign
    this.appendEntry(result.entry, source)
    return null
  }

  /** Appends a complete `entry`, which leads to `campaign`. */
  appendRecordedEntry(entry: HistoryEntry, campaign: Campaign): void {
    this.campaign = campaign
    this.openBatch = null
    this.entries.push(entry)
  }

  /** A decree that the master chose. No later correction lifts it. */
  applyMasterDecree(command: PlainCommand): string | null {
    return this.applyCommand(createDecree(this.decreeReason, command))
  }

  /** Preserves a recorded outcome by decree. A reissued decree adds no note. */
  applyCorrectionDecree(
    command: PlainCommand,
    { subject, reason, kind = 'decreed' }: { subject: string; reason: string; kind?: CorrectionNote['kind'] },
    source?: HistoryEntry,
  ): string | null {
    const key = this.getDecreeKey(command)
    const issued = createDecree(this.suspendedDecrees.get(key)?.reason ?? this.decreeReason, command)
    const error = this.applyCommand({ ...issued, correction: source ? 'wrapped' : 'added' }, source)
    if (error === null && !this.suspendedDecrees.delete(key)) this.addNote(kind, subject, reason)
    return error
  }

  /** Skips a decree of an earlier correction. It is reported as lifted unless it is reissued. */
  suspendDecree({ command, reason }: Decree, subject: string): void {
    this.suspendedDecrees.set(this.getDecreeKey(command), { reason, subject, turn: this.campaign.turn })
  }

  /** Prevents the `lifted` note for a suspended decree whose command was dropped or reissued with other fields. */
  discardSuspendedDecree({ command }: Decree): void {
    this.suspendedDecrees.delete(this.getDecreeKey(command))
  }

  reportLiftedDecrees(): void {
    for (const { subject, turn } of this.suspendedDecrees.values()) this.addNote('lifted', subject, '', undefined, turn)
  }

  addNote(
    kind: CorrectionNote['kind'],
    subject: string,
    reason: string,
    command?: Command,
    turn = this.campaign.turn,
  ): void {
    this.notes.push({ kind, turn, subject, reason, ...(command && { command }) })
  }

  private getDecreeKey(command: PlainCommand): string {
    return JSON.stringify([this.campaign.turn, command.type === 'keepTerms' ? command.battle : command])
  }

  private appendEntry(entry: HistoryEntry, source: HistoryEntry | undefined): void {
    if (source && this.openBatch?.source === source) {
      const batch = this.openBatch.entry
      batch.commands.push(...entry.commands)
      batch.events = batch.events.concat(entry.events)
      batch.patches = batch.patches.concat(entry.patches)
      batch.inverse = entry.inverse.concat(batch.inverse)
      return
    }
    if (source && source.commands.length > 1) entry.label = source.label
    this.openBatch = source ? { source, entry } : null
    this.entries.push(entry)
  }
}
