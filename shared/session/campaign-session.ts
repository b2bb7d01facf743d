import type { Command } from '../game/commands'
import { applyHistoryChange, appendHistoryEntry, type HistoryChange, type History } from '../history/history'
import { LIMITS } from '../model/limits'
import { applyCommands } from '../game/reducer'
import { ValidationError } from '../util/errors'
import { validateCampaign, validatePatchedCampaign } from '../formats/campaign/validate'
import { omitUnchangedEntries } from '../formats/campaign/correction-record'
import { FILE_TOO_LARGE_MESSAGE, MAX_CONTENT_BYTES } from '../formats/campaign/header'
import { getFramedByteCount } from '../formats/campaign/lines'
import { serializeLogRecord } from '../formats/campaign/write'
import { insertHeldAnswers } from '../formats/submission/answers'

export class FileFullError extends ValidationError {
  constructor() {
    super(FILE_TOO_LARGE_MESSAGE)
  }
}

export interface AppliedChange {
  change: HistoryChange
  before: History
  after: History
  /** The unframed line to append to the campaign file. */
  line: string
  /** The turn that this change ended, or null. */
  endedTurn: number | null
}

/** An open campaign. Each method applies one change and returns it, or throws and changes nothing. */
export class CampaignSession {
  constructor(
    public history: History,
    private byteCount: number,
  ) {}

  /** Applies `commands`, and the reported answers that they unblock, as one undo step. Null if they change nothing. */
  dispatchCommands(commands: readonly Command[], at: number, label?: string): AppliedChange | null {
    const batch = insertHeldAnswers(this.history.campaign, commands)
    const { campaign, entry } = applyCommands(this.history.campaign, batch, at, label)
    if (entry.patches.length === 0 && entry.events.length === 0) return null
    // A state that could not be opened again is never written.
    validatePatchedCampaign(campaign, entry.patches)
    return this.recordChange({ kind: 'entry', entry }, appendHistoryEntry(this.history, entry, campaign))
  }

  /** Null for an undo or a redo with no step to take. */
  applyChange(change: HistoryChange): AppliedChange | null {
    if (change.kind === 'undo' && this.history.undoSteps.length === 0) return null
    if (change.kind === 'redo' && this.history.redoSteps.length === 0) return null
    const after = applyHistoryChange(this.history, change)
    if (!isUndoOrRedo(change)) validateCampaign(after.campaign)
    return this.recordChange(change, after)
  }

  /** Accounts for lines that were appended outside this session. `byteCount` is a size that the file has reached. */
  raiseByteCount(byteCount: number): void {
    this.byteCount = Math.max(this.byteCount, byteCount)
  }

  private recordChange(change: HistoryChange, after: History): AppliedChange {
    const before = this.history
    const line = serializeLogRecord(omitUnchangedEntries(change, before.entries))
    const byteCount = this.byteCount + getFramedByteCount([line])
    if (byteCount > (isUndoOrRedo(change) ? LIMITS.fileBytes : MAX_CONTENT_BYTES)) throw new FileFullError()
    this.byteCount = byteCount
    this.history = after
    return { change, before, after, line, endedTurn: change.kind === 'undo' ? null : findEndedTurn(before, after) }
  }
}

function isUndoOrRedo({ kind }: HistoryChange): boolean {
  return kind === 'undo' || kind === 'redo'
}

function findEndedTurn({ campaign: before }: History, { campaign: after }: History): number | null {
  return after.turn > before.turn || (after.phase === 'ended' && before.phase !== 'ended') ? before.turn : null
}
