import { hasArmies, hasMap } from '../../model/capabilities'
import { assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { requireDecree, type CommandContext } from '../../engine/command-context'
import { hasDraftStarted } from '../turn/player-commands'

/** True if the campaign's play state refers to hexes. Until then, hexes can be erased and relabelled. */
export function isMapInPlay(campaign: Campaign): boolean {
  return (
    hasDraftStarted(campaign) ||
    Object.keys(campaign.armies).length > 0 ||
    Object.values(campaign.players).some((player) => player.capital !== null)
  )
}

export function getMissingMapError(campaign: Campaign): string | null {
  return hasMap(campaign) ? null : 'A league has no map.'
}

export function getReshapeError(campaign: Campaign): string | null {
  const inPlayMessage = `Once the ${hasArmies(campaign) ? 'draft' : 'campaign'} has begun, hexes keep their labels and stay on the map. Lock a hex to take it out of play.`
  return getMissingMapError(campaign) ?? (isMapInPlay(campaign) ? inPlayMessage : null)
}

/** Editing requires a decree once the draft has begun. Returns true if the edit must emit an event. */
export function beginMapEdit(context: CommandContext): boolean {
  assertNoError(getMissingMapError(context.campaign))
  if (!isMapInPlay(context.campaign)) return false
  requireDecree(context)
  return true
}
