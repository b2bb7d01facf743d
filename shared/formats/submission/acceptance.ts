import type { Campaign } from '../../model/campaign'
import { throwValidationError } from '../../util/errors'
import { applyHeldAnswers, type AnswerProgress } from './answers'
import { applyReports, applySubmission, type ApplyOptions } from './apply'
import { BatchBuilder } from './batch-builder'
import type { ResultCommand } from './battle-report'
import { getSubmissionSubject, type Submission } from './schema'

export interface AcceptanceOptions extends ApplyOptions {
  /** Replaces the merged result of reports. */
  result?: ResultCommand
}

export interface Acceptance extends AnswerProgress {
  /** `batch.commands` are one undo step. */
  batch: BatchBuilder
}

export function isSubmissionAccepted(campaign: Campaign, id: string): boolean {
  return Object.hasOwn(campaign.submissions.accepted, id)
}

/**
 * The commands that accept `submissions`: one submission, or halves of one game with the decisive outcome first.
 * Throws a `ValidationError` if they are illegal in `campaign`, or if one of them has been accepted.
 */
export function buildAcceptance(
  campaign: Campaign,
  submissions: readonly Submission[],
  options: AcceptanceOptions,
): Acceptance {
  const [first = throwValidationError('There is nothing to accept.')] = submissions
  const batch = new BatchBuilder(campaign)
  if (submissions.some(({ id }) => isSubmissionAccepted(campaign, id)))
    throwValidationError('That has already been accepted.')
  const reports = submissions.filter((submission) => submission.kind === 'report')
  const progress =
    first.kind === 'report' ? applyReports(batch, reports, options.result) : applySubmission(batch, first, options)
  applyHeldAnswers(batch)
  for (const submission of first.kind === 'report' ? reports : [first]) {
    const { id, player, createdAt } = submission
    const subject = getSubmissionSubject(submission)
    batch.applyCommand({ type: 'recordSubmission', submission: id, player, subject, createdAt })
  }
  return { ...progress, batch }
}
