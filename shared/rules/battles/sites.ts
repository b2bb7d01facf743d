import type { Campaign } from '../../model/campaign'
import { hasTerritoryMode } from '../../model/capabilities'
import { formatHexLabel, getHex } from '../../model/hexes'
import type { HexId } from '../../model/schemas'

/** Whether each battle that counts for the map is fought at a hex. With armies, the wager has that role. */
export function usesSites(state: Pick<Campaign, 'mapMode' | 'settings'>): boolean {
  return hasTerritoryMode(state) && state.settings.battlesHaveSites
}

export function getSiteError(campaign: Campaign, site: HexId | null): string | null {
  if (site === null) return null
  if (!usesSites(campaign)) return 'This campaign’s battles have no sites.'
  return getHex(campaign, site).locked ? `${formatHexLabel(site)} is locked, so it cannot be a site.` : null
}
