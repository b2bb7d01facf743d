import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { getActivePlayer, getActivePlayers, getPlayerName } from '../../model/players'
import { requireValue, throwValidationError } from '../../util/errors'
import type { Campaign, Player } from '../../model/campaign'
import { defineCommand } from '../../engine/command-context'
import { idSchema, nameSchema } from '../../model/schemas'
import { unique } from '../../util/collections'
import type { RuleModule } from '../../engine/ruleset'
import { getRuleOffError } from '../../model/settings/switches'
import { findPlayerTeam } from '../../model/teams'

export function getAllianceMembers(campaign: Pick<Campaign, 'players'>, alliance: string): Player[] {
  return getActivePlayers(campaign).filter((player) => player.alliance === alliance)
}

/** An alliance with one remaining member is dissolved. */
export function leaveAlliance(campaign: Campaign, player: Player): void {
  const { alliance } = player
  if (alliance === null) return
  player.alliance = null
  const rest = getAllianceMembers(campaign, alliance)
  if (rest.length > 1) return
  for (const last of rest) last.alliance = null
  delete campaign.alliances[alliance]
}

const alliedEvent = defineEvent(
  'allied',
  'campaign',
  z.strictObject({ players: z.array(idSchema), name: z.string() }),
  ({ players, name }, names) =>
    `${names.players(players)} ${players.length > 1 ? 'form' : 'joins'} the alliance “${name}”.`,
)
const allianceLeftEvent = defineEvent(
  'allianceLeft',
  'campaign',
  z.strictObject({ player: idSchema, name: z.string() }),
  ({ player, name }, names) => `${names.player(player)} leaves the alliance “${name}”.`,
)
const fuelSharedEvent = defineEvent(
  'fuelShared',
  'campaign',
  z.strictObject({ player: idSchema, shares: z.boolean() }),
  ({ player, shares }, names) =>
    `${names.player(player)} ${shares ? 'opens their refineries to' : 'closes their refineries to'} allies.`,
)

const allianceCommands = {
  formAlliance: defineCommand({
    schema: z.strictObject({ name: nameSchema, players: z.array(idSchema) }),
    label: (command) => `forming “${command.name}”`,
    apply(context, command) {
      context.assertLegal(getRuleOffError(context.campaign, 'usesAlliances'))
      const { campaign } = context
      const players = unique(command.players).map((player) => getActivePlayer(campaign, player))
      if (players.length < 2) throwValidationError('An alliance needs at least two players.')
      for (const player of players) leaveAlliance(campaign, player)
      let number = 1
      while (campaign.alliances[`a${number}`]) number++
      const alliance = `a${number}`
      campaign.alliances[alliance] = { id: alliance, name: command.name }
      for (const player of players) player.alliance = alliance
      context.emit(alliedEvent, { players: players.map((player) => player.id), name: command.name })
    },
  }),

  /** Joins an alliance, or with null leaves one. A player is in at most one. */
  setAlliance: defineCommand({
    schema: z.strictObject({ player: idSchema, alliance: idSchema.nullable() }),
    label: ({ player }, campaign) => `the alliance of ${getPlayerName(campaign, player)}`,
    apply(context, { player: playerId, alliance }) {
      const { campaign } = context
      const player = getActivePlayer(campaign, playerId)
      if (player.alliance === alliance) return
      const before = campaign.alliances[player.alliance ?? '']
      if (before) context.emit(allianceLeftEvent, { player: playerId, name: before.name })
      leaveAlliance(campaign, player)
      if (alliance === null) return
      context.emit(alliedEvent, {
        players: [playerId],
        name: requireValue(campaign.alliances[alliance], 'alliance').name,
      })
      player.alliance = alliance
    },
  }),

  renameAlliance: defineCommand({
    schema: z.strictObject({ alliance: idSchema, name: nameSchema }),
    label: () => 'renaming an alliance',
    apply({ campaign }, command) {
      requireValue(campaign.alliances[command.alliance], 'alliance').name = command.name
    },
  }),

  shareFuel: defineCommand({
    schema: z.strictObject({ player: idSchema, shares: z.boolean() }),
    label: ({ player }, campaign) => `the fuel permission of ${getPlayerName(campaign, player)}`,
    apply(context, { player, shares }) {
      if (!findPlayerTeam(context.campaign, player))
        context.assertLegal(getRuleOffError(context.campaign, 'usesAlliances'))
      getActivePlayer(context.campaign, player).sharesFuel = shares
      context.emit(fuelSharedEvent, { player, shares })
    },
  }),
}

export const alliancesModule = {
  commands: allianceCommands,
  events: [alliedEvent, allianceLeftEvent, fuelSharedEvent],
} satisfies RuleModule
