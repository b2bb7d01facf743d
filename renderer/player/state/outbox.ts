import {
  createSubmission,
  createSubmissionId,
  getSubmissionSubject,
  type Submission,
  type SubmissionContent,
} from '@shared/formats/submission/schema'
import { isSubmissionAccepted } from '@shared/formats/submission/acceptance'
import { catchRefusal } from '@shared/history/correction/edits'
import type { SubmissionStatus } from '@shared/ipc/phone-protocol'
import type { Campaign } from '@shared/model/campaign'
import type { PlayerId } from '@shared/model/schemas'
import { ValidationError } from '@shared/util/errors'
import type { Route } from './navigation'
import { useStorage, writeEntry } from './storage'
import { getStorageScope, useDevice } from './store'

export interface OutboxItem {
  storageKey: string
  submission: Submission
  title: string
  /** The screen on which it was made. */
  route: Route
  /** True once the laptop has acknowledged it, or its message has been copied. */
  isSent: boolean
  /** Why the laptop refused it permanently. */
  refusal: string | null
}

export type OutboxStatus = SubmissionStatus | { state: 'unsent' }

export function createRandomId(): string {
  return createSubmissionId(crypto.getRandomValues(new Uint8Array(12)))
}

/** Oldest first. */
export function getOutbox(scope = getStorageScope(), { entries } = useStorage.getState()): OutboxItem[] {
  return Object.entries(entries)
    .flatMap(([key, item]) => (key.startsWith(`${scope}/outbox/`) ? [item as OutboxItem] : []))
    .sort((a, b) => a.submission.createdAt - b.submission.createdAt)
}

export function getOutboxStatus(
  { submission: { id }, isSent, refusal }: OutboxItem,
  campaign: Campaign,
  statuses: Record<string, SubmissionStatus>,
): OutboxStatus {
  if (isSubmissionAccepted(campaign, id)) return { state: 'accepted' }
  if (refusal !== null) return { state: 'returned', note: refusal }
  return statuses[id] ?? { state: isSent ? 'waiting' : 'unsent' }
}

/** A submission to preview, or the reason why `content` is incomplete. `addToOutbox` gives it its id and time. */
export function createDraftSubmission(
  campaign: Campaign,
  player: PlayerId,
  content: SubmissionContent | string,
): Submission | string {
  if (typeof content === 'string') return content
  const result = catchRefusal(() => createSubmission(campaign, { id: 'draft', player, createdAt: 0 }, content))
  return result instanceof ValidationError ? result.message : result
}

/** Removes the items that `draft` replaces, and those that were sent before the previous turn. */
export function addToOutbox(draft: Submission, title: string, route: Route): OutboxItem {
  const items = getOutbox()
  const createdAt = Math.max(Date.now(), (items.at(-1)?.submission.createdAt ?? 0) + 1)
  const submission = { ...draft, id: createRandomId(), createdAt }
  const storageKey = `${getStorageScope()}/outbox/${submission.id}`
  const item = { storageKey, submission, title, route, isSent: false, refusal: null }
  const subject = getSubmissionSubject(submission)
  const turn = useDevice.getState().view?.rulesState.turn ?? 0
  writeEntry(storageKey, item)
  for (const other of items) {
    const isReplaced = subject !== '' && getSubmissionSubject(other.submission) === subject
    if (isReplaced || (other.isSent && other.submission.turn < turn - 1)) removeFromOutbox(other)
  }
  return item
}

export function removeFromOutbox({ storageKey }: OutboxItem): void {
  writeEntry(storageKey, null)
}

/** Drops a photo's bytes, which would fill the storage. Does nothing if `item` has been replaced. */
export function markAsSent(item: OutboxItem, refusal: string | null = null): void {
  if (!(item.storageKey in useStorage.getState().entries)) return
  const submission = item.submission.kind === 'photo' ? { ...item.submission, base64: '' } : item.submission
  writeEntry(item.storageKey, { ...item, submission, isSent: true, refusal })
}
