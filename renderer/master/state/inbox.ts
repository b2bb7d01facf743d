import { create } from 'zustand'
import { getWithdrawnEntries, type InboxEntry } from '@shared/formats/submission/review'
import type { Submission } from '@shared/formats/submission/schema'
import { callMain, showError, tryCallMain } from './bridge'
import { useSession } from './store'

/** A copy of main's durable queue, without returned submissions. Accepted ones stay, so that undo brings them back. */
export const useInbox = create<{ entries: InboxEntry[] }>(() => ({ entries: [] }))

const arrivalListeners = new Set<(submission: Submission) => void>()

function getCampaignId(): string {
  return useSession.getState().file?.campaignId ?? ''
}

/** Adds the entries whose ids are not in the inbox. Does nothing if the campaign of `campaignId` has been closed. */
function receiveSubmissions(campaignId: string, received: readonly InboxEntry[]): void {
  if (campaignId !== getCampaignId() || received.length === 0) return
  const { entries } = useInbox.getState()
  const knownIds = new Set(entries.map(({ submission }) => submission.id))
  useInbox.setState({ entries: [...entries, ...received.filter(({ submission }) => !knownIds.has(submission.id))] })
}

/** Calls `listener` when a device's submission enters the inbox, but not for those loaded with the campaign. */
export function subscribeToArrivals(listener: (submission: Submission) => void): void {
  arrivalListeners.add(listener)
}

export async function queuePastedSubmissions(submissions: readonly Submission[]): Promise<void> {
  const campaignId = getCampaignId()
  await callMain('queuePastedSubmissions', { campaignId, submissions: [...submissions] })
  receiveSubmissions(
    campaignId,
    submissions.map((submission) => ({ submission, isPasted: true })),
  )
}

/** Removes `submissions` from the inbox, and restores them if that cannot be saved. `note` is for their senders. */
export async function returnSubmissions(submissions: readonly Submission[], note: string): Promise<void> {
  const campaignId = getCampaignId()
  const ids = submissions.map(({ id }) => id)
  const { entries } = useInbox.getState()
  const returned = entries.filter(({ submission }) => ids.includes(submission.id))
  useInbox.setState({ entries: entries.filter((entry) => !returned.includes(entry)) })
  await callMain('returnSubmissions', { campaignId, ids, note }).catch((error: unknown) => {
    showError(error)
    receiveSubmissions(campaignId, returned)
  })
}

/** Submissions that were accepted before the previous turn are deleted, so that the queue stays small. */
async function loadInbox(campaignId: string): Promise<void> {
  const entries = await tryCallMain('loadSubmissions', { campaignId })
  const campaign = useSession.getState().history?.campaign
  if (!entries || !campaign || campaignId !== getCampaignId()) return
  const isExpired = ({ submission }: InboxEntry): boolean =>
    (campaign.submissions.accepted[submission.id]?.turn ?? Infinity) < campaign.turn - 1
  receiveSubmissions(
    campaignId,
    entries.filter((entry) => !isExpired(entry)),
  )
  const ids = entries.filter(isExpired).map(({ submission }) => submission.id)
  if (ids.length > 0) await tryCallMain('deleteSubmissions', { campaignId, ids })
}

function deleteWithdrawnEntries(): void {
  const campaign = useSession.getState().history?.campaign
  const { entries } = useInbox.getState()
  const withdrawn = campaign ? getWithdrawnEntries(campaign, entries) : []
  if (withdrawn.length === 0) return
  useInbox.setState({ entries: entries.filter((entry) => !withdrawn.includes(entry)) })
  const ids = withdrawn.map(({ submission }) => submission.id)
  void tryCallMain('deleteSubmissions', { campaignId: getCampaignId(), ids })
}

/** Keeps the inbox equal to the open campaign's queue. Call it once. */
export function connectInbox(): void {
  useSession.subscribe(({ file }, before) => {
    if (file?.campaignId === before.file?.campaignId) return
    useInbox.setState({ entries: [] })
    if (file) void loadInbox(file.campaignId)
  })
  window.hexmarshal.on('submissionQueued', ({ campaignId, entry }) => {
    receiveSubmissions(campaignId, [entry])
    deleteWithdrawnEntries()
    for (const listener of arrivalListeners) listener(entry.submission)
  })
}
