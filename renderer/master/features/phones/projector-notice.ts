import { findReportedBattle, getStaleReportReason } from '@shared/formats/submission/battle-report'
import type { Campaign } from '@shared/model/campaign'
import { createPhoneNotice, type PhoneNotice } from '@shared/views/projector/phone-notice'
import { useInbox } from '../../state/inbox'
import { getPhoneUrl, usePhones } from '../../state/phones'

/** Null while the server is off, or the master has hidden the code. */
export function getPhoneNotice(campaign: Campaign): PhoneNotice | null {
  const phones = usePhones.getState()
  const url = getPhoneUrl(phones)
  if (url === null || !phones.isShownOnProjector) return null
  const waitingReports = useInbox.getState().entries.flatMap(({ submission }) => {
    if (submission.kind !== 'report' || getStaleReportReason(campaign, submission) !== null) return []
    const battle = findReportedBattle(campaign, submission)
    return battle ? { player: submission.player, battle: battle.id } : []
  })
  return createPhoneNotice(campaign, url, waitingReports)
}

export function subscribeToPhoneNotice(listener: () => void): void {
  for (const store of [usePhones, useInbox]) store.subscribe(listener)
}
