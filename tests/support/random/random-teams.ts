import type { RandomGenerator } from '@shared/engine/dice'
import type { Command } from '@shared/game/commands'
import { getDefaultAppearance, type TeamOptions } from '@shared/game/create-campaign'
import type { Campaign } from '@shared/model/campaign'
import { hasTerritoryMode } from '@shared/model/capabilities'
import { getActiveOwners } from '@shared/model/owners'
import { getActivePlayers } from '@shared/model/players'
import type { SettingKey } from '@shared/model/settings'
import { claimSettings } from '@shared/model/settings/territory'
import { getTeams } from '@shared/model/teams'
import { getOwnedHexes } from '@shared/rules/map/ownership'
import { pickRandom, rollOneIn } from './random-values'

/** Assigns player `index` to team `index % teamCount`. */
export function createTeamOptions(teamCount: number, playerCount: number): TeamOptions[] {
  return Array.from({ length: teamCount }, (_, teamIndex) => ({
    name: ['Crimson', 'Azure', 'Verdant'][teamIndex] ?? `Team ${teamIndex + 1}`,
    ...getDefaultAppearance(teamIndex),
    playerIndexes: [...Array(playerCount).keys()].filter((index) => index % teamCount === teamIndex),
  }))
}

/** Random claim rules, and a home hex for most owners. Empty outside territory mode. */
export function createTerritorySetupCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  if (!hasTerritoryMode(campaign)) return []
  const settings = Object.entries(claimSettings).map(([key, setting]): Command => ({
    type: 'setSetting',
    key: key as SettingKey,
    value: 'max' in setting ? random.nextInteger(0, Math.min(setting.max, 3)) : !rollOneIn(random, 5),
  }))
  const hexes = random.shuffle(getOwnedHexes(campaign, null).map(({ id }) => id))
  const homes = getActiveOwners(campaign).flatMap(({ id }, index): Command[] =>
    hexes[index] && !rollOneIn(random, 6) ? [{ type: 'paintHome', hexes: [hexes[index]], owner: id }] : [],
  )
  return [...settings, ...homes]
}

/** Random commands that manage the teams of a campaign that has some. Any of them may be invalid. */
export function createRandomTeamCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  const teams = getTeams(campaign).filter(({ id }) => id.startsWith('team'))
  if (teams.length === 0) return []
  const team = pickRandom(random, teams).id
  const player = pickRandom(random, getActivePlayers(campaign)).id
  const details = { name: `Team of turn ${campaign.turn}`, ...getDefaultAppearance(teams.length) }
  const candidates: [odds: number, Command][] = [
    [8, { type: 'setPlayerTeam', player, team: rollOneIn(random, 4) ? null : team }],
    [20, { type: 'addTeam', details, players: [player] }],
    [20, { type: 'editTeam', team, details }],
    [10, { type: 'removeTeam', team }],
    [20, { type: 'setTeamsCompete', compete: !campaign.teamsCompete }],
  ]
  return candidates.filter(([odds]) => rollOneIn(random, odds)).map(([, command]) => command)
}
