import { isSubmissionAccepted } from '@shared/formats/submission/acceptance'
import { parseSubmissionMessages } from '@shared/formats/submission/message'
import { formatCount } from '@shared/util/text-format'
import { queuePastedSubmissions, useInbox } from '../../state/inbox'
import { getCurrentHistory } from '../../state/store'

export interface PasteResult {
  /** Null if the text has no intact message. */
  notice: string | null
  errors: string[]
  otherText: string
}

/** Adds the messages in `text` to the inbox. Rejects with a `ValidationError` if `text` is too long. */
export async function pasteMessages(text: string): Promise<PasteResult> {
  const { campaign } = getCurrentHistory()
  const { submissions, errors, otherText } = parseSubmissionMessages(campaign, text)
  const queuedIds = new Set(useInbox.getState().entries.map(({ submission }) => submission.id))
  const unaccepted = submissions.filter(({ id }) => !isSubmissionAccepted(campaign, id))
  const added = unaccepted.filter(({ id }) => !queuedIds.has(id))
  if (added.length > 0) await queuePastedSubmissions(added)
  const counts: [number, string][] = [
    [added.length, 'added to the inbox'],
    [unaccepted.length - added.length, 'already in the inbox'],
    [submissions.length - unaccepted.length, 'already accepted'],
  ]
  const sentences = counts.flatMap(([count, state]) => (count > 0 ? `${formatCount(count, 'message')} ${state}.` : []))
  return { notice: sentences.join(' ') || null, errors, otherText }
}
