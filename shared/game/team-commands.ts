import { z } from 'zod'
import { defineCommand, type CommandContext } from '../engine/command-context'
import { defineEvent } from '../engine/event'
import type { RuleModule } from '../engine/ruleset'
import { teamDetailsSchema, type Campaign, type Team } from '../model/campaign'
import { updateHexes } from '../model/hexes'
import { LIMITS } from '../model/limits'
import { createNamedTeam, isNamedTeam } from '../model/named-teams'
import { getOwnerId } from '../model/owners'
import { getActivePlayer, getActivePlayers, getPlayerName } from '../model/players'
import { idSchema, labelSchema, type PlayerId, type TeamId } from '../model/schemas'
import { getTeam, getTeamPlayers, getTeams } from '../model/teams'
import { getDuplicateHeroError } from '../rules/crusade/epic-heroes'
import { getForceUnits } from '../rules/crusade/units'
import { claimHexPrompt } from '../rules/map/claims'
import { getHexIds, getOwnedHexes } from '../rules/map/ownership'
import { transferHexes } from '../rules/map/territory-transfer'
import { assignDefined, getNextOrder, getUniqueName } from '../util/collections'
import { assertNoError, throwValidationError } from '../util/errors'
import { normalizeName } from '../util/text-format'
import { deleteTeamAccounts } from '../rules/scoring/tracker-holders'

const teamChangedEvent = defineEvent(
  'teamChanged',
  'campaign',
  z.strictObject({ player: idSchema, team: idSchema.nullable() }),
  ({ player, team }, names) =>
    `${names.player(player)} ${team === null ? 'leaves their team' : `now fights for ${names.player(team)}`}.`,
)

function findTeamByName(campaign: Campaign, name: string): Team | undefined {
  return getTeams(campaign).find((team) => normalizeName(team.name) === normalizeName(name))
}

function assertUniqueTeamName(campaign: Campaign, name: string, ignoredTeamId?: TeamId): void {
  const duplicate = findTeamByName(campaign, name)
  if (duplicate && duplicate.id !== ignoredTeamId)
    throwValidationError(`There is already a team called ${duplicate.name}.`)
}

/** Skips the ids of removed teams that have a ledger, which a new team must not inherit. */
function createTeamId({ teams, trackerAccounts }: Campaign): TeamId {
  const isTaken = (id: TeamId): boolean => id in teams || Object.values(trackerAccounts).some((all) => id in all)
  let number = 1
  while (isTaken(`team${number}`)) number++
  return `team${number}`
}

/** Gives the hexes that `player` holds in person to their team, if teams own the territory. */
function mergeTerritory(context: CommandContext, player: PlayerId): void {
  const { campaign } = context
  const owner = getOwnerId(campaign, player)
  if (owner === player) return
  const hexes = getOwnedHexes(campaign, player)
  const [hexIds, homeIds] = [getHexIds(hexes), getHexIds(hexes.filter(({ isHome }) => isHome))]
  if (campaign.phase === 'setup') updateHexes(campaign, hexIds, { owner })
  else transferHexes(context, hexIds, owner, 'grant')
  updateHexes(campaign, homeIds, { isHome: true })
}

/** A waiting claim belongs to a team and names its opponents. */
function assertMembershipCanChange({ campaign, prompts }: CommandContext): void {
  if (Object.values(campaign.prompts).some(({ kind }) => kind === claimHexPrompt.kind))
    assertNoError(prompts.getPendingPromptError(campaign))
}

function assignTeam(context: CommandContext, playerId: PlayerId, team: TeamId | null): void {
  const { campaign } = context
  const player = getActivePlayer(campaign, playerId)
  assertMembershipCanChange(context)
  if (campaign.teamsCompete && campaign.phase !== 'setup' && player.team !== team)
    context.emit(teamChangedEvent, { player: playerId, team })
  player.team = team === null ? null : getTeam(campaign, team).id
  mergeTerritory(context, playerId)
  const force = campaign.crusade.forces[playerId]
  if (!force) return
  for (const unit of getForceUnits(force)) context.assertLegal(getDuplicateHeroError(campaign, force, unit, unit.id))
}

const teamCommands = {
  /** The first team makes teams compete. */
  addTeam: defineCommand({
    schema: z.strictObject({ details: teamDetailsSchema, players: z.array(idSchema) }),
    label: ({ details }) => `adding the team ${details.name}`,
    apply(context, { details, players }) {
      const { campaign } = context
      const teamCount = Object.keys(campaign.teams).length
      if (teamCount >= LIMITS.teams) throwValidationError(`A campaign can have at most ${LIMITS.teams} teams.`)
      assertUniqueTeamName(campaign, details.name)
      const id = createTeamId(campaign)
      campaign.teams[id] = { id, order: getNextOrder(campaign.teams), ...details }
      if (teamCount === 0) campaign.teamsCompete = true
      for (const player of players) assignTeam(context, player, id)
    },
  }),

  editTeam: defineCommand({
    schema: z.strictObject({ team: idSchema, details: teamDetailsSchema.partial() }),
    label: ({ team }, campaign) => `the details of ${getTeam(campaign, team).name}`,
    apply({ campaign }, { team, details }) {
      if (details.name !== undefined) assertUniqueTeamName(campaign, details.name, team)
      assignDefined(getTeam(campaign, team), details)
    },
  }),

  /** During set-up its hexes turn neutral. Afterwards a competing team must first have no players and no hexes. */
  removeTeam: defineCommand({
    schema: z.strictObject({ team: idSchema }),
    label: ({ team }, campaign) => `removing the team ${getTeam(campaign, team).name}`,
    apply(context, { team }) {
      const { campaign } = context
      const { name } = getTeam(campaign, team)
      const hexIds = getHexIds(getOwnedHexes(campaign, team))
      assertMembershipCanChange(context)
      if (campaign.teamsCompete && campaign.phase !== 'setup') {
        if (getTeamPlayers(campaign, team).length > 0) throwValidationError(`Move the players out of ${name} first.`)
        if (hexIds.length > 0) throwValidationError(`${name} still holds hexes.`)
      }
      updateHexes(campaign, hexIds, { owner: null })
      for (const player of Object.values(campaign.players)) if (player.team === team) player.team = null
      delete campaign.teams[team]
      deleteTeamAccounts(campaign, team)
      if (Object.keys(campaign.teams).length === 0) campaign.teamsCompete = false
    },
  }),

  /** A team's hexes stay with it when `player` moves out. */
  setPlayerTeam: defineCommand({
    schema: z.strictObject({ player: idSchema, team: idSchema.nullable() }),
    label: ({ player }, campaign) => `the team of ${getPlayerName(campaign, player)}`,
    apply: (context, { player, team }) => assignTeam(context, player, team),
  }),

  setTeamsCompete: defineCommand({
    schema: z.strictObject({ compete: z.boolean() }),
    label: ({ compete }) => `${compete ? 'starting' : 'stopping'} the competition between teams`,
    apply(context, { compete }) {
      const { campaign } = context
      assertMembershipCanChange(context)
      const holder = getTeams(campaign).find(({ id }) => getOwnedHexes(campaign, id).length > 0)
      if (!compete && holder) throwValidationError(`${holder.name} holds hexes, so teams must compete.`)
      campaign.teamsCompete = compete
      for (const { id } of getActivePlayers(campaign)) mergeTerritory(context, id)
    },
  }),

  /** Assigns by name, creating a team that does not compete. An empty `team` is none. */
  setTeam: defineCommand({
    schema: z.strictObject({ force: idSchema, team: labelSchema }),
    label: ({ force }, campaign) => `the team of ${getPlayerName(campaign, force)}`,
    apply(context, { force: player, team: name }) {
      const { campaign } = context
      const previous = campaign.teams[getActivePlayer(campaign, player).team ?? '']
      let team = name === '' ? undefined : findTeamByName(campaign, name)
      if (name !== '' && !team) {
        if (campaign.teamsCompete) throwValidationError(`There is no team called ${name}. Add it in Settings.`)
        const created = createNamedTeam(name)
        // A renamed team keeps the id of its first name.
        const id = getUniqueName(created.id, '-', (candidate) => candidate in campaign.teams)
        team = campaign.teams[id] = { ...created, id }
      }
      assignTeam(context, player, team?.id ?? null)
      const isUnused = ({ id }: Team): boolean => Object.values(campaign.players).every((other) => other.team !== id)
      if (previous && !campaign.teamsCompete && isNamedTeam(previous) && isUnused(previous))
        delete campaign.teams[previous.id]
    },
  }),
}

export const teamModule = { commands: teamCommands, events: [teamChangedEvent] } satisfies RuleModule
