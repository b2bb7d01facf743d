import type { Answer } from '../../engine/prompt'
import type { OpenPrompt } from '../../engine/prompt-queues'
import type { FormattedEvent } from '../../game/event-format'
import type { Campaign } from '../../model/campaign'
import { getAnswerKey } from './answers'
import { appendAnswer, previewSubmission, type SubmissionPreview } from './preview'
import type { RecordedAnswer, Submission } from './schema'

export interface AnswerStep {
  open: OpenPrompt
  /** The state in which the prompt is open. */
  campaign: Campaign
  /** The index of the step's entry in the draft's answers, which is their length if it has none. */
  index: number
  /** Null if the prompt has no valid answer. Only the last step can be unanswered. */
  answer: Answer | null
  /** Why the entry at `index` is invalid. */
  error: string | null
  events: FormattedEvent[]
}

export interface Walkthrough {
  /** Has only the answers that were used. */
  submission: Submission
  preview: SubmissionPreview
  steps: AnswerStep[]
}

/**
 * Matches a draft's `answers` to the prompts of `unanswered`, one at a time. An answer whose prompt does not open is
 * omitted, so that editing the submission or an earlier answer keeps the other answers.
 */
export function createWalkthrough(
  campaign: Campaign,
  unanswered: Submission,
  answers: readonly RecordedAnswer[],
): Walkthrough {
  let submission = unanswered
  let preview = previewSubmission(campaign, submission)
  const steps: AnswerStep[] = []
  while (preview.prompt && 'answers' in submission) {
    const open = preview.prompt
    const index = answers.findIndex(
      ({ key }, candidate) => key === getAnswerKey(open.prompt) && steps.every((step) => step.index !== candidate),
    )
    const step = { open, campaign: preview.campaign, index, answer: null, error: null, events: [] }
    const answer = answers[index]?.answer
    if (!answer) return { submission, preview, steps: [...steps, { ...step, index: answers.length }] }
    const answered: Submission = appendAnswer(submission, open, answer)
    const next = previewSubmission(campaign, answered)
    if (next.error !== null) return { submission, preview, steps: [...steps, { ...step, error: next.error }] }
    steps.push({ ...step, answer, events: next.events.slice(preview.events.length) })
    submission = answered
    preview = next
  }
  return { submission, preview, steps }
}

export function setStepAnswer(
  answers: readonly RecordedAnswer[],
  { open, index }: AnswerStep,
  answer: Answer,
): RecordedAnswer[] {
  return answers.toSpliced(index, 1, { key: getAnswerKey(open.prompt), answer })
}

/** The state if the master accepted `submissions` in order. An illegal submission is skipped. */
export function projectSubmissions(campaign: Campaign, submissions: readonly Submission[]): Campaign {
  return submissions.reduce((state, submission) => previewSubmission(state, submission).campaign, campaign)
}
