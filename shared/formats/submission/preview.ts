import type { Answer } from '../../engine/prompt'
import type { OpenPrompt } from '../../engine/prompt-queues'
import { createDecree } from '../../game/commands'
import { createEventFormatter, type FormattedEvent } from '../../game/event-format'
import { findOpenPrompt } from '../../game/ruleset'
import { catchRefusal } from '../../history/correction/edits'
import type { Campaign } from '../../model/campaign'
import { assertNoError, ValidationError } from '../../util/errors'
import { applyRecordedAnswers, findPromptOwner, getAnswerKey } from './answers'
import { applySubmission } from './apply'
import { BatchBuilder } from './batch-builder'
import { createHalfResult, prepareReportedBattle, type Report } from './battle-report'
import type { Submission, SubmissionOf } from './schema'

export interface SubmissionPreview {
  /** Why the submission, or one of its answers, is illegal. `campaign` is then unchanged. */
  error: string | null
  campaign: Campaign
  events: FormattedEvent[]
  /** The player's next roll or choice in a report, purchase or roster change. Null when none is left. */
  prompt: OpenPrompt | null
}

/** Runs `submission` on a player's `rulesState`. An answer that asks for the app's dice has no preview. */
export function previewSubmission(campaign: Campaign, submission: Submission): SubmissionPreview {
  const unchanged = { error: null, campaign, events: [], prompt: null }
  if (submission.kind === 'answer' && submission.answer === null) return unchanged
  const isForNextTurn = submission.kind === 'orders' && submission.turn > campaign.turn
  const batch = new BatchBuilder(isForNextTurn ? { ...campaign, phase: 'orders' } : campaign)
  const prompt = catchRefusal(() => {
    if (submission.kind === 'report') return applyOwnHalf(batch, submission)
    assertNoError(applySubmission(batch, submission, { sealsOrders: false }).rejected[0]?.reason ?? null)
    const open = 'answers' in submission ? findOpenPrompt(batch.campaign, submission.player) : null
    return open && findPromptOwner(batch.campaign, open) === submission.player ? open : null
  })
  if (prompt instanceof ValidationError) return { ...unchanged, error: prompt.message }
  const events = batch.steps.flatMap((step) => step.events).filter(({ decree }) => decree === undefined)
  return {
    error: null,
    campaign: isForNextTurn ? { ...batch.campaign, phase: campaign.phase } : batch.campaign,
    events: events.map(createEventFormatter(batch.campaign)),
    prompt,
  }
}

/** Waives the other players' prompts, which share the battle's queue, and stops at the first unanswered own prompt. */
function applyOwnHalf(batch: BatchBuilder, report: Report): OpenPrompt | null {
  const { player } = report
  const battle = prepareReportedBattle(batch, [report])
  batch.applyCommand(createHalfResult(batch.campaign, battle, report))
  let answers = report.answers.map((answer) => ({ ...answer, player }))
  for (;;) {
    const { remaining, rejected } = applyRecordedAnswers(batch, battle.id, answers)
    assertNoError(rejected[0]?.reason ?? null)
    answers = remaining
    const open = findOpenPrompt(batch.campaign, battle.id)
    if (!open || findPromptOwner(batch.campaign, open) === player) return open
    batch.applyCommand(createDecree('It is in another half.', { type: 'waivePrompt', prompt: open.prompt.id }))
  }
}

/** `submission` with `answer` recorded for `open`, which is the `prompt` of its preview. */
export function appendAnswer<Answerable extends SubmissionOf<'report' | 'purchase' | 'roster'>>(
  submission: Answerable,
  open: OpenPrompt,
  answer: Answer,
): Answerable {
  return { ...submission, answers: [...submission.answers, { key: getAnswerKey(open.prompt), answer }] }
}
