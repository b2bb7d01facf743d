import { z } from 'zod'
import { hasArmies, hasMap } from '../../model/capabilities'
import { defineEvent } from '../../engine/event'
import { LIMITS } from '../../model/limits'
import {
  getActivePlayer,
  getActivePlayers,
  getPlayerArmies,
  getPlayerName,
  getPlayer,
  getCurrentTurnRecord,
} from '../../model/players'
import { throwValidationError, assertNoError } from '../../util/errors'
import { playerDetailsSchema, type Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema, labelSchema, type HexId, type PlayerId } from '../../model/schemas'
import { assignDefined, getNextOrder, unique } from '../../util/collections'
import { normalizeName } from '../../util/text-format'
import { getHex, formatHexLabel, isWorking } from '../../model/hexes'
import { getOwnedHexes, getHexIds, isCapital } from '../map/ownership'
import { leaveAlliance } from './alliances'
import { removeArmy } from './armies'
import { formatBattleTitle, getInvolvedPlayers, getOpenBattles, getSideIndex, isArmyBattle } from '../battles/battles'
import { getPresentByes, getUnpairedPlayers } from '../battles/challenges'
import { capitalChoicePrompt } from './territory-draft'
import { enqueueArmyPrompts } from './phase-commands'
import { byeWithdrawnEvent } from '../battles/pairings'
import { getPhaseError } from './phases'
import { voidBattle } from '../battles/results'
import type { Battle } from '../../model/turn'
import { transferHexes } from '../map/territory-transfer'
import type { RuleModule } from '../../engine/ruleset'
import { getOwner } from '../../model/owners'
import { areTeammates, getTeam } from '../../model/teams'

const playerJoinedEvent = defineEvent(
  'playerJoined',
  'campaign',
  z.strictObject({ player: idSchema }),
  ({ player }, names) => `${names.player(player)} joins the campaign.`,
)
const playerLeftEvent = defineEvent(
  'playerLeft',
  'campaign',
  z.strictObject({ player: idSchema }),
  ({ player }, names) => `${names.player(player)} leaves the campaign.`,
)
export const attendanceEvent = defineEvent(
  'attendance',
  'campaign',
  z.strictObject({ player: idSchema, absent: z.boolean() }),
  ({ player, absent }, names) => `${names.player(player)} is ${absent ? 'absent this turn' : 'present after all'}.`,
)
const handedOverEvent = defineEvent(
  'handedOver',
  'campaign',
  z.strictObject({ player: idSchema, person: z.string() }),
  ({ player, person }, names) => `${person} takes over ${names.player(player)}.`,
)

/** The kinds of event that record a change of membership. */
export const MEMBERSHIP_EVENT_KINDS = new Set([
  playerJoinedEvent.kind,
  playerLeftEvent.kind,
  handedOverEvent.kind,
  attendanceEvent.kind,
])

/** Orders are matched by name, so two players cannot share one. */
function assertUniquePlayerName(campaign: Campaign, name: string, ignoredPlayerId?: PlayerId): void {
  const duplicate = getActivePlayers(campaign).find(
    (other) => other.id !== ignoredPlayerId && normalizeName(other.name) === normalizeName(name),
  )
  if (duplicate) throwValidationError(`There is already a player called ${duplicate.name}.`)
}

export function hasDraftStarted(campaign: Campaign): boolean {
  return campaign.phase !== 'setup' || Object.keys(campaign.prompts).length > 0
}

function grantStartingHexes(context: CommandContext, player: PlayerId, ids: HexId[], usesUnusedNames?: true): void {
  const hexes = ids.map((hex) => getHex(context.campaign, hex))
  const ungrantableHex = hexes.find((hex) => hex.locked || hex.isHome || isCapital(context.campaign, hex))
  if (ungrantableHex)
    throwValidationError(
      `${formatHexLabel(ungrantableHex.id)} is ${ungrantableHex.locked ? 'locked' : ungrantableHex.isHome ? 'a home hex' : 'a capital'}, so it cannot be granted.`,
    )
  if (!hasArmies(context.campaign)) return transferHexes(context, ids, player, 'grant')
  context.assertLegal(
    hexes.some((hex) => isWorking(context.campaign, hex, 'port'))
      ? null
      : 'Grant the new player a working port, and any other hexes.',
  )
  transferHexes(context, ids, player, 'grant')
  context.enqueuePrompt(capitalChoicePrompt, { player })
  enqueueArmyPrompts(context, player, usesUnusedNames)
}

/** A bye depends on who is present in the pool, so it is withdrawn when the attendance of `player` changes that. */
function reopenByes(context: CommandContext, player: PlayerId): void {
  const { campaign } = context
  if (campaign.phase !== 'challenges') return
  const [record, pool] = [getCurrentTurnRecord(campaign), getUnpairedPlayers(campaign)]
  const canReplaceAbsentee =
    getPresentByes(record).includes(player) && pool.some((other) => record.absent.includes(other))
  if (!pool.includes(player) && !canReplaceAbsentee) return
  for (const other of getPresentByes(record)) context.emit(byeWithdrawnEvent, { player: other })
  record.byes = []
}

/** One warning for each conflict caused by granting `hexes` to a new player. */
export function getGrantWarnings(campaign: Campaign, hexes: readonly HexId[]): string[] {
  return hexes.flatMap((hex) => {
    const { owner } = getHex(campaign, hex)
    const battle = getOpenBattles(campaign).find(({ wager }) => wager === hex)
    return [
      ...(owner === null ? [] : [`${formatHexLabel(hex)} is taken from ${getOwner(campaign, owner).name}.`]),
      ...(battle
        ? [
            `${formatHexLabel(hex)} is the wager of ${formatBattleTitle(campaign, battle)}, whose winner could no longer take it.`,
          ]
        : []),
    ]
  })
}

/** The battle continues if the player was only a team-mate, or if enough other sides remain. */
function withdrawFromBattle(context: CommandContext, battle: Battle, player: PlayerId): void {
  const index = getSideIndex(battle, player)
  const side = battle.sides[index]
  const scenario = battle.kind === 'scenario'
  // On the map, a battle cannot continue without its lead players.
  const isLead = isArmyBattle(context.campaign, battle) && side?.players[0] === player
  if (side && side.players.length > 1 && !isLead) {
    side.players = side.players.filter((other) => other !== player)
    delete side.armies[player]
  } else if (side && battle.sides.length > (scenario ? 1 : 2)) {
    battle.sides.splice(index, 1)
    battle.terms?.bonuses.splice(index, 1)
    for (const { outcome } of battle.games) outcome?.scores.splice(index, 1)
  } else voidBattle(context, battle)
}

/** Commands for membership and attendance. */
const playerCommands = {
  /** After the draft, the master grants a port and hexes. */
  addPlayer: defineCommand({
    schema: z.strictObject({
      details: playerDetailsSchema,
      hexes: z.array(idSchema),
      team: idSchema.optional(),
      /** Keeps the new armies from taking the names of disbanded ones. Commands stored by format 1 lack it. */
      usesUnusedNames: z.literal(true).optional(),
    }),
    label: ({ details }) => `adding ${details.name}`,
    apply(context, { details, hexes, team, usesUnusedNames }) {
      const { campaign } = context
      if (Object.keys(campaign.players).length >= LIMITS.players)
        throwValidationError(`A campaign can have at most ${LIMITS.players} players.`)
      if (campaign.phase === 'setup' && hasDraftStarted(campaign))
        throwValidationError('Finish the set-up first, or undo to before the draft.')
      assertUniquePlayerName(campaign, details.name)
      let number = Object.keys(campaign.players).length + 1
      while (campaign.players[`p${number}`]) number++
      const player = `p${number}`
      const order = getNextOrder(campaign.players)
      campaign.players[player] = {
        id: player,
        order,
        ...details,
        capital: null,
        alliance: null,
        team: team === undefined ? null : getTeam(campaign, team).id,
        sharesFuel: false,
        hasLeft: false,
      }
      context.queue = player
      context.emit(playerJoinedEvent, { player })
      context.forces.handlePlayerJoined(context, player)
      if (campaign.phase !== 'setup' && hasMap(campaign)) grantStartingHexes(context, player, hexes, usesUnusedNames)
    },
  }),

  editPlayer: defineCommand({
    schema: z.strictObject({ player: idSchema, details: playerDetailsSchema.partial() }),
    label: ({ player }, campaign) => `the details of ${getPlayerName(campaign, player)}`,
    apply({ campaign }, { player, details }) {
      if (details.name !== undefined) assertUniquePlayerName(campaign, details.name, player)
      assignDefined(getPlayer(campaign, player), details)
    },
  }),

  arrangePlayers: defineCommand({
    schema: z.strictObject({ order: z.array(idSchema) }),
    label: () => 'the set-up order',
    apply({ campaign }, { order }) {
      if (hasDraftStarted(campaign)) throwValidationError('The set-up order is fixed once the draft begins.')
      if (unique(order).length !== getActivePlayers(campaign).length) throwValidationError('List every player once.')
      order.forEach((player, index) => (getActivePlayer(campaign, player).order = index + 1))
    },
  }),

  setAbsent: defineCommand({
    schema: z.strictObject({
      player: idSchema,
      absent: z.boolean(),
      /** Commands stored by format 1 lack it, and leave the byes unchanged. */
      reopensByes: z.literal(true).optional(),
    }),
    label: ({ player, absent }, campaign) =>
      `marking ${getPlayerName(campaign, player)} ${absent ? 'absent' : 'present'}`,
    apply(context, { player, absent, reopensByes }) {
      assertNoError(getPhaseError(context.campaign, 'orders', 'challenges', 'battles', 'report'))
      getActivePlayer(context.campaign, player)
      const record = getCurrentTurnRecord(context.campaign)
      if (record.absent.includes(player) === absent) return
      record.absent = absent ? [...record.absent, player] : record.absent.filter((other) => other !== player)
      context.emit(attendanceEvent, { player, absent })
      if (reopensByes) reopenByes(context, player)
    },
  }),

  /** Another person takes over the force, its hexes and its objective, unchanged. */
  handOverForce: defineCommand({
    schema: z.strictObject({ player: idSchema, person: labelSchema.min(1, 'Say who takes over.') }),
    label: ({ player }, campaign) => `handing over ${getPlayerName(campaign, player)}`,
    apply(context, { player, person }) {
      getActivePlayer(context.campaign, player).person = person
      context.emit(handedOverEvent, { player, person })
    },
  }),

  /** Their hexes pass to a team-mate or turn neutral, their armies disband and they drop out of their battles. */
  removePlayer: defineCommand({
    schema: z.strictObject({ player: idSchema }),
    label: ({ player }, campaign) => `${getPlayerName(campaign, player)} leaving`,
    apply(context, command) {
      const { campaign } = context
      const player = getActivePlayer(campaign, command.player)
      assertNoError(context.prompts.getPendingPromptError(campaign))
      if (getActivePlayers(campaign).length <= 2) throwValidationError('A campaign needs at least two players.')
      context.emit(playerLeftEvent, { player: player.id })
      leaveAlliance(campaign, player)
      const heir = getActivePlayers(campaign).find(({ id }) => areTeammates(campaign, player.id, id))
      transferHexes(
        context,
        getHexIds(getOwnedHexes(campaign, player.id)),
        heir?.id ?? null,
        heir ? 'grant' : 'leaving',
      )
      context.forces.handlePlayerLeft(context, player.id)
      for (const army of getPlayerArmies(campaign, player.id)) removeArmy(campaign, army.id)
      for (const effect of Object.values(campaign.effects))
        if (effect.player === player.id) delete campaign.effects[effect.id]
      const record = getCurrentTurnRecord(campaign)
      record.byes = record.byes.filter((other) => other !== player.id)
      player.hasLeft = true
      for (const battle of getOpenBattles(campaign))
        if (getInvolvedPlayers(battle).includes(player.id)) withdrawFromBattle(context, battle, player.id)
      // Withdraw the bye, because another player would otherwise have no opponent.
      if (campaign.phase === 'challenges' && getUnpairedPlayers(campaign).length % 2 === 1) record.byes = []
    },
  }),
}

export const playerModule = {
  commands: playerCommands,
  events: [playerJoinedEvent, playerLeftEvent, attendanceEvent, handedOverEvent],
} satisfies RuleModule
