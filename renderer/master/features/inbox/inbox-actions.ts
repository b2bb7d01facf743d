import { buildAcceptance } from '@shared/formats/submission/acceptance'
import type { ResultCommand } from '@shared/formats/submission/battle-report'
import type { InboxItem } from '@shared/formats/submission/review'
import type { Submission, SubmissionOf } from '@shared/formats/submission/schema'
import { formatSubmissionTitle } from '@shared/formats/submission/summary'
import { catchRefusal } from '@shared/history/correction/edits'
import type { ImageHash } from '@shared/model/pictures'
import { ValidationError } from '@shared/util/errors'
import { formatCount } from '@shared/util/text-format'
import { showNotice } from '@renderer/ui/notices'
import { showError } from '../../state/bridge'
import { importImage } from '../../state/images'
import { dispatchCommands, getCurrentHistory, useSession } from '../../state/store'
import { areOrdersSealed } from './inbox-preferences'

interface Overrides {
  result?: ResultCommand
  images?: Record<string, ImageHash>
}

/** Dispatches the acceptance of `submissions` as one undo step. On a validation error, shows it and returns false. */
export function dispatchAcceptance(submissions: InboxItem['submissions'], overrides: Overrides = {}): boolean {
  const { campaign } = getCurrentHistory()
  const [first] = submissions
  const sealsOrders = areOrdersSealed()
  const title = formatSubmissionTitle(campaign, first)
  const acceptance = catchRefusal(() => buildAcceptance(campaign, submissions, { sealsOrders, ...overrides }))
  if (!(acceptance instanceof ValidationError)) return dispatchCommands(acceptance.batch.commands, `the ${title}`)
  const reason = first.kind === 'orders' && sealsOrders ? '' : ` ${acceptance.message}`
  showNotice(`The ${title} cannot be accepted.${reason}`, 'bad')
  return false
}

function createPhotoBlob({ base64 }: SubmissionOf<'photo'>): Blob {
  return new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))])
}

/** Like `dispatchAcceptance`, but first stores the image of a photo. */
export async function acceptSubmissions(submissions: InboxItem['submissions']): Promise<boolean> {
  const [first] = submissions
  if (first.kind !== 'photo') return dispatchAcceptance(submissions)
  const token = useSession.getState().file?.token
  try {
    const { hash } = await importImage(createPhotoBlob(first), 'photo')
    return (
      token === useSession.getState().file?.token && dispatchAcceptance(submissions, { images: { [first.id]: hash } })
    )
  } catch (error) {
    showError(error)
    return false
  }
}

/** Each item is its own undo step, so that one battle can be undone or corrected without the others. */
export async function acceptItems(items: readonly InboxItem[]): Promise<void> {
  const token = useSession.getState().file?.token
  let acceptedCount = 0
  for (const { submissions } of items)
    if (token === useSession.getState().file?.token && (await acceptSubmissions(submissions))) acceptedCount++
  if (acceptedCount === items.length) showNotice(`${formatCount(acceptedCount, 'item')} accepted.`, 'good')
}

/** `submissions` with `preferred` first, so that its outcome is the one recorded. */
export function preferSubmission(submissions: readonly Submission[], preferred: Submission): InboxItem['submissions'] {
  return [preferred, ...submissions.filter((submission) => submission !== preferred)]
}
