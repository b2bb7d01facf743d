import type { Campaign } from './campaign'

/** The fields that select a campaign's rules. A campaign has them, and so has its public view. */
export type CampaignModes = Pick<Campaign, 'mapMode' | 'forceSystem'>

/** Whether there are hexes to own. */
export function hasMap({ mapMode }: Pick<CampaignModes, 'mapMode'>): boolean {
  return mapMode !== 'none'
}

/** Whether armies move on the map. The draft, orders, challenges, byes and the aftermath exist only with armies. */
export function hasArmies({ mapMode }: Pick<CampaignModes, 'mapMode'>): boolean {
  return mapMode === 'armies'
}

/** Whether the map has owners but no armies. Hexes change hands by claims. */
export function hasTerritoryMode({ mapMode }: Pick<CampaignModes, 'mapMode'>): boolean {
  return mapMode === 'territory'
}

/** Whether there are no pairings or challenges, so that every game is an extra game. */
export function hasSelfArrangedGames(state: Pick<Campaign, 'mapMode' | 'settings'>): boolean {
  return !hasArmies(state) && state.settings.playersArrangeGames
}

export function hasCrusadeForces({ forceSystem }: Pick<CampaignModes, 'forceSystem'>): boolean {
  return forceSystem === 'crusade'
}

export function hasClassicForces({ forceSystem }: Pick<CampaignModes, 'forceSystem'>): boolean {
  return forceSystem === 'classic'
}
