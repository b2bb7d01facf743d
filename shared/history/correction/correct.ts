import { applyPatches } from '../../util/configured-immer'
import { getCampaignAtEntry, type HistoryChange, type History } from '../history'
import { requireValue, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { BattleMapping } from './battle-mapping'
import { getStrikeError } from './editable'
import { unwrapDecree, type Edit } from './edits'
import { RecordedAnswers, type AnswerRequest, type AnswerResponse } from './recorded-answers'
import { RecordedHonours } from './recorded-honours'
import { replayEntry } from './replay'
import { ReplayBuilder, type CorrectionNote } from './replay-builder'
import type { ReplayContext } from './replay-context'
import { isEquivalentEdit, reuseEntry } from './reuse-entry'

export interface Correction {
  /** An entry that the correction does not affect is the recorded object itself. */
  change: Extract<HistoryChange, { kind: 'correction' }>
  /** The state after `change`. */
  campaign: Campaign
  notes: CorrectionNote[]
}

/** Yields a request for an answer, or after each entry the progress from 0 to 1, so that the caller can pause. */
export type CorrectionTask = Generator<AnswerRequest | number, Correction, AnswerResponse>

/** Replays `history` from `edit.entry` onwards, without mutating it. The caller commits or discards the result. */
export function* computeCorrection(history: History, edit: Edit): CorrectionTask {
  const { change } = edit
  const edited = requireValue(history.entries[edit.entry], 'entry')
  if (!change) assertNoError(getStrikeError(edited))
  const initialState = getCampaignAtEntry(history, edit.entry)
  const builder = new ReplayBuilder(initialState, `It stands as played, after a correction to turn ${edited.turn}.`)
  const battles = new BattleMapping()
  const honours = new RecordedHonours(history, edit.entry)
  const context: ReplayContext = {
    builder,
    answers: new RecordedAnswers(builder, honours, battles),
    honours,
    battles,
    recordedState: initialState,
    recordedFinalState: history.campaign,
    editedCommands: edited.commands.map(unwrapDecree),
    originalOrders: {},
  }
  const isNoOp = change && isEquivalentEdit(initialState, edited, edited.commands.with(change.command, change.to))

  const entries = history.entries.slice(edit.entry)
  for (const [index, entry] of entries.entries()) {
    builder.timestamp = entry.at
    const recordedAfter = applyPatches(context.recordedState, entry.patches)
    if (index > 0 || isNoOp) {
      if (!reuseEntry(context, entry, recordedAfter)) yield* replayEntry(context, entry, undefined)
    } else if (change) yield* replayEntry(context, entry, change)
    context.recordedState = recordedAfter
    yield* context.answers.synchronizeQueues(recordedAfter)
    yield (index + 1) / entries.length
  }
  yield* context.answers.flushAnswers()
  builder.reportLiftedDecrees()

  const label = `${change ? 'correcting' : 'striking out'} ${edited.label} in turn ${edited.turn}`
  return {
    change: { kind: 'correction', label, from: edit.entry, entries: builder.entries },
    campaign: builder.campaign,
    notes: builder.notes.sort((a, b) => a.turn - b.turn),
  }
}
