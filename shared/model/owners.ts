import { requireValue } from '../util/errors'
import type { Campaign, Team } from './campaign'
import { hasTerritoryMode } from './capabilities'
import { getActivePlayers } from './players'
import type { OwnerId, PlayerId } from './schemas'
import { findPlayerTeam, getTeamPlayers, getTeams, hasTeams, type TeamsState } from './teams'

/** A player or a team, as the holder of hexes. */
export type Owner = Pick<Team, 'id' | 'order' | 'name' | 'colour' | 'emblem'>

type OwnerLookupState = Pick<Campaign, 'players' | 'teams'>
export type OwnersState = TeamsState & Pick<Campaign, 'mapMode'>

export function findOwner(state: OwnerLookupState, id: OwnerId | null): Owner | undefined {
  return id === null ? undefined : (state.players[id] ?? state.teams[id])
}

export function getOwner(state: OwnerLookupState, id: OwnerId): Owner {
  return requireValue(findOwner(state, id), 'player or team')
}

/** The owner of the hexes that `playerId` takes: their team in territory mode, otherwise the player. */
export function getOwnerId(state: OwnersState, playerId: PlayerId): OwnerId {
  return (hasTerritoryMode(state) ? findPlayerTeam(state, playerId)?.id : undefined) ?? playerId
}

/** Everyone who can hold hexes now: the teams that own territory, then the players outside them. */
export function getActiveOwners(state: OwnersState): Owner[] {
  const teams = hasTerritoryMode(state) && hasTeams(state) ? getTeams(state) : []
  return [...teams, ...getActivePlayers(state).filter(({ id }) => getOwnerId(state, id) === id)]
}

/** Throws unless `id` is among `getActiveOwners`. */
export function getActiveOwner(state: OwnersState, id: OwnerId): Owner {
  return requireValue(
    getActiveOwners(state).find((owner) => owner.id === id),
    'player or team',
  )
}

/** The players who hold the hexes of owner `id`. */
export function getOwnerPlayerIds(state: OwnerLookupState, id: OwnerId): PlayerId[] {
  return state.teams[id] ? getTeamPlayers(state, id).map((player) => player.id) : [id]
}
