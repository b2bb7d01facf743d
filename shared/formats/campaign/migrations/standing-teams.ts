import type { Team } from '../../../model/campaign'
import { createNamedTeam } from '../../../model/named-teams'
import { transformFields, transformItems, type Fields } from './transform'

const removeForceTeams = transformFields({
  crusade: transformFields({
    forces: transformItems((force) =>
      Object.fromEntries(Object.entries(force as Fields).filter(([key]) => key !== 'team')),
    ),
  }),
})

/** Replaces the team names typed on Crusade forces with teams that do not compete, so no score or pairing changes. */
export function upgradeStandingTeams(stored: unknown): unknown {
  const { crusade, players: storedPlayers } = stored as {
    crusade?: { forces?: Record<string, Fields> }
    players: Fields
  }
  const upgraded = removeForceTeams(stored) as Fields
  const [teams, players]: [Record<string, Team>, Fields] = [{}, { ...storedPlayers }]
  for (const [id, { team: name }] of Object.entries(crusade?.forces ?? {})) {
    if (typeof name !== 'string' || name === '') continue
    const team = createNamedTeam(name)
    teams[team.id] ??= team
    players[id] = { ...(players[id] as Fields), team: team.id }
  }
  return Object.keys(teams).length > 0 ? { ...upgraded, teams, players } : upgraded
}
