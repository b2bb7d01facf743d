import { useMemo } from 'react'
import type { RecordedAnswer, Submission, SubmissionContent } from '@shared/formats/submission/schema'
import { createWalkthrough, type AnswerStep } from '@shared/formats/submission/walkthrough'
import type { FormattedEvent } from '@shared/game/event-format'
import type { Campaign } from '@shared/model/campaign'
import { createDraftSubmission } from '../state/outbox'
import { usePlayerState } from '../state/player-state'

export interface CheckedSubmission {
  /** A string is the reason why it is incomplete or illegal. */
  submission: Submission | string

  events: FormattedEvent[]
  steps: AnswerStep[]
}

/** Runs the rules on `content` with the draft's `answers`. A string `content` names the missing input. */
export function useWalkthrough(
  campaign: Campaign,
  content: SubmissionContent | string,
  answers: readonly RecordedAnswer[] = [],
): CheckedSubmission {
  const { player } = usePlayerState()
  // Callers build `content` on every render, so it is compared by value.
  const json = JSON.stringify([createDraftSubmission(campaign, player, content), answers])
  return useMemo(() => {
    const [draft, draftAnswers] = JSON.parse(json) as [Submission | string, RecordedAnswer[]]
    if (typeof draft === 'string') return { submission: draft, events: [], steps: [] }
    const { submission, preview, steps } = createWalkthrough(campaign, draft, draftAnswers)
    return { submission: preview.error ?? submission, events: preview.events, steps }
  }, [campaign, json])
}
