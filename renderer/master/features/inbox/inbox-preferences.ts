import { getPreference, usePreference } from '../../state/preferences'
import { useSession } from '../../state/store'

/** Shared with the orders import. The inbox opens with orders already in it, so there it defaults to sealed. */
const SEALED_KEY = 'sealedOrders'
const AUTOMATIC_KEY = 'automaticAcceptanceCampaigns'
const NO_CAMPAIGN_IDS: string[] = []

export function useSealedOrders(): [boolean, (isSealed: boolean) => void] {
  return usePreference<boolean>(SEALED_KEY, true)
}

export function areOrdersSealed(): boolean {
  return getPreference<boolean>(SEALED_KEY, true)
}

export function useAutomaticAcceptance(): [boolean, (isEnabled: boolean) => void] {
  const campaignId = useSession(({ file }) => file?.campaignId ?? '')
  const [campaignIds, setCampaignIds] = usePreference(AUTOMATIC_KEY, NO_CAMPAIGN_IDS)
  const otherIds = campaignIds.filter((id) => id !== campaignId)
  return [
    campaignIds.includes(campaignId),
    (isEnabled) => setCampaignIds(isEnabled ? [...otherIds, campaignId] : otherIds),
  ]
}

export function isAutomaticAcceptanceEnabled(): boolean {
  return getPreference(AUTOMATIC_KEY, NO_CAMPAIGN_IDS).includes(useSession.getState().file?.campaignId ?? '')
}
