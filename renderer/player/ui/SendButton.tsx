import type { ReactElement } from 'react'
import { SUBMISSION_NOUNS } from '@shared/formats/submission/message'
import type { Submission, SubmissionKind } from '@shared/formats/submission/schema'
import type { Route } from '../state/navigation'
import { useIsLive } from '../state/store'
import { sendSubmission } from '../transport/submit'
import { Button } from './controls'

interface Props {
  kind: SubmissionKind
  /** A string is the reason why it cannot be sent. */
  submission: Submission | string
  /** Its name in the list of sent submissions. */
  title: string
  nextRoute?: Route
  onSent?(): void
}

export function SendButton({ kind, submission, title, nextRoute, onSent }: Props): ReactElement {
  const isLive = useIsLive()
  function handlePress(): void {
    if (typeof submission === 'string') return
    sendSubmission(submission, title, nextRoute)
    onSent?.()
  }
  return (
    <Button isPrimary disabledReason={typeof submission === 'string' ? submission : null} onPress={handlePress}>
      {isLive ? 'Send to the master' : `Copy my ${SUBMISSION_NOUNS[kind]}`}
    </Button>
  )
}
