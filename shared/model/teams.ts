import { sortByOrder } from '../util/collections'
import { requireValue } from '../util/errors'
import type { Campaign, Player, Team } from './campaign'
import type { PlayerId, TeamId } from './schemas'

export type TeamsState = Pick<Campaign, 'players' | 'teams' | 'teamsCompete'>

/** Whether teams compete. Teams that do not compete only limit Assassins. */
export function hasTeams({ teams, teamsCompete }: Pick<TeamsState, 'teams' | 'teamsCompete'>): boolean {
  return teamsCompete && Object.keys(teams).length > 0
}

export function getTeam(state: Pick<TeamsState, 'teams'>, id: TeamId): Team {
  return requireValue(state.teams[id], 'team')
}

export function getTeams(state: Pick<TeamsState, 'teams'>): Team[] {
  return sortByOrder(state.teams)
}

/** The players of team `id` who have not left, in set-up order. */
export function getTeamPlayers(state: Pick<TeamsState, 'players'>, id: TeamId): Player[] {
  return sortByOrder(state.players).filter((player) => player.team === id && !player.hasLeft)
}

/** The team for which `playerId` competes. Undefined if they have none, or if teams do not compete. */
export function findPlayerTeam(state: TeamsState, playerId: PlayerId): Team | undefined {
  const teamId = state.players[playerId]?.team
  return teamId && state.teamsCompete ? state.teams[teamId] : undefined
}

/** Whether two different players compete for the same team. */
export function areTeammates(state: TeamsState, one: PlayerId, other: PlayerId): boolean {
  const team = findPlayerTeam(state, one)
  return one !== other && team !== undefined && team.id === state.players[other]?.team
}
