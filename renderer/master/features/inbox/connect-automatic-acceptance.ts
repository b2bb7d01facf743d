import { subscribeToArrivals } from '../../state/inbox'
import { subscribeToChanges } from '../../state/store'
import { isAutomaticAcceptanceEnabled } from './inbox-preferences'

/** Runs automatic acceptance whenever a device's submission arrives. Call it once. */
export function connectAutomaticAcceptance(): void {
  const candidateIds = new Set<string>()

  subscribeToArrivals(({ id, kind }) => {
    if (!isAutomaticAcceptanceEnabled()) {
      candidateIds.clear()
      // A player's own open roll or choice needs no approval, and the next prompt waits for it.
      if (kind !== 'answer') return
    }
    candidateIds.add(id)
    void import('./automatic-acceptance').then(({ acceptAutomatically }) => acceptAutomatically(candidateIds))
  })

  // Undoing an acceptance by hand must not make the submission a candidate again either.
  subscribeToChanges((_change, _before, { campaign }) => {
    for (const id of candidateIds) if (campaign.submissions.accepted[id]) candidateIds.delete(id)
  })
}
