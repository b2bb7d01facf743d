import { canAcceptAutomatically, getPendingEntries, reviewInbox } from '@shared/formats/submission/review'
import { showNotice } from '@renderer/ui/notices'
import { useInbox } from '../../state/inbox'
import { useSession } from '../../state/store'
import { dispatchAcceptance } from './inbox-actions'
import { areOrdersSealed } from './inbox-preferences'

/**
 * Accepts each item that qualifies and has one of `candidateIds`, until none is left. It removes the ids that it tries,
 * so that an acceptance which the master undoes is not repeated.
 */
export function acceptAutomatically(candidateIds: Set<string>): void {
  for (;;) {
    const campaign = useSession.getState().history?.campaign
    if (!campaign) return
    const entries = getPendingEntries(campaign, useInbox.getState().entries)
    const item = reviewInbox(campaign, entries, areOrdersSealed()).find(
      (candidate) => canAcceptAutomatically(candidate) && candidate.submissions.some(({ id }) => candidateIds.has(id)),
    )
    if (!item) return
    for (const { id } of item.submissions) candidateIds.delete(id)
    if (dispatchAcceptance(item.submissions)) showNotice(`Accepted the ${item.title}.`, 'good')
  }
}
