import { z } from 'zod'
import { hasArmies } from '../../model/capabilities'
import { defineEvent } from '../../engine/event'
import { getActivePlayer, getArmy, isAbsent, getPlayerName, getCurrentTurnRecord } from '../../model/players'
import { throwValidationError, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { countSchema, dateSchema, idSchema, labelSchema, pointsSchema, type PlayerId } from '../../model/schemas'
import { assignDefined } from '../../util/collections'
import { formatList } from '../../util/text-format'
import {
  getBattleArmyId,
  getBattle,
  addPlayerToSide,
  getInvolvedPlayers,
  getSideLead,
  findNearestArmies,
  getSide,
  getSideIndex,
  getBattleEditError,
  isArmyBattle,
  isTurnGame,
} from './battles'
import { tableNumberSchema, battleFormatSchema, type Battle, type Side } from '../../model/turn'

import {
  removeBye,
  isOpposingAlly,
  getAllowedFormats,
  giveBye,
  isUnpaired,
  MAX_TEAM_SIZE,
  getEligibleStandIns,
} from './pairings'
import type { RuleModule } from '../../engine/ruleset'
import { getSiteError } from './sites'

const stoodInEvent = defineEvent(
  'stoodIn',
  'battle',
  z.strictObject({ player: idSchema, absent: idSchema }),
  ({ player, absent }, names) => `${names.player(player)} stands in for ${names.player(absent)}.`,
)
const joinedSideEvent = defineEvent(
  'joinedSide',
  'battle',
  z.strictObject({ player: idSchema, lead: idSchema }),
  ({ player, lead }, names) => `${names.player(player)} joins the side of ${names.player(lead)}.`,
)

const leftBattleEvent = defineEvent(
  'leftBattle',
  'battle',
  z.strictObject({ player: idSchema, returning: idSchema.nullable() }),
  ({ player, returning }, names) =>
    returning === null
      ? `${names.player(player)} leaves the battle.`
      : `${names.player(returning)} takes the battle back from the stand-in, ${names.player(player)}.`,
)

/** The stand-ins and team-mates of `side`. On the map, any other lead is the challenger or the challenged. */
export function getRemovablePlayers(campaign: Campaign, battle: Battle, side: Side): PlayerId[] {
  if (getBattleEditError(battle)) return []
  const isLeadReplaceable = side.players.length > 1 && !isArmyBattle(campaign, battle)
  return side.players.slice(side.standsInFor !== null || isLeadReplaceable ? 0 : 1)
}

function requireEditableBattle(context: CommandContext, battleId: string): Battle {
  const battle = getBattle(context.campaign, battleId)
  assertNoError(getBattleEditError(battle))
  context.queue = battle.id
  return battle
}

function assertNotInBattle(campaign: Campaign, battle: Battle, player: PlayerId): void {
  if (getInvolvedPlayers(battle).includes(getActivePlayer(campaign, player).id))
    throwValidationError(`${getPlayerName(campaign, player)} is already in that battle.`)
}

/** Commands that edit a battle between its declaration and its first game. */
const participantCommands = {
  standIn: defineCommand({
    schema: z.strictObject({ battle: idSchema, player: idSchema }),
    label: ({ player }, campaign) => `${getPlayerName(campaign, player)} standing in`,
    apply(context, { battle: battleId, player }) {
      const { campaign } = context
      const battle = requireEditableBattle(context, battleId)
      assertNotInBattle(campaign, battle, player)
      context.assertLegal(
        getEligibleStandIns(campaign, battle).includes(player)
          ? null
          : 'A stand-in must be an ally of the challenged player with no game this turn.',
      )
      const side = getSide(battle, 1)
      const [replaced = '', ...others] = side.players
      side.standsInFor ??= replaced
      delete side.armies[replaced]
      side.players = []
      addPlayerToSide(campaign, side, player, battle.wager)
      side.players.push(...others)
      removeBye(campaign, player)
      context.emit(stoodInEvent, { player, absent: side.standsInFor })
    },
  }),

  /** Adds a player to a side, as an alternative to a bye. */
  joinSide: defineCommand({
    schema: z.strictObject({ battle: idSchema, side: countSchema, player: idSchema }),
    label: ({ player }, campaign) => `${getPlayerName(campaign, player)} joining a side`,
    apply(context, { battle: battleId, side: index, player }) {
      const { campaign } = context
      const battle = requireEditableBattle(context, battleId)
      const side = getSide(battle, index)
      assertNotInBattle(campaign, battle, player)
      if (battle.kind !== 'scenario' && side.players.length >= MAX_TEAM_SIZE)
        throwValidationError('A side has at most three players.')
      if (isTurnGame(battle)) {
        context.assertLegal(
          !hasArmies(campaign) || isUnpaired(campaign, player)
            ? null
            : 'Only a player with a bye, or otherwise left without a game, can join a side.',
        )
        context.assertLegal(isOpposingAlly(campaign, battle, side, player) ? 'Nobody fights against an ally.' : null)
        removeBye(campaign, player)
      }
      if (battle.kind !== 'extra')
        context.assertLegal(
          isAbsent(campaign, player) ? `${getPlayerName(campaign, player)} is absent this turn.` : null,
        )
      addPlayerToSide(campaign, side, player, battle.wager)
      context.emit(joinedSideEvent, { player, lead: getSideLead(side) })
    },
  }),

  /** Takes out a team-mate, or a stand-in, whose battle returns to the player they stood in for. */
  leaveBattle: defineCommand({
    schema: z.strictObject({ battle: idSchema, player: idSchema }),
    label: ({ player }, campaign) => `taking ${getPlayerName(campaign, player)} out of a battle`,
    apply(context, { battle: battleId, player }) {
      const { campaign } = context
      const battle = requireEditableBattle(context, battleId)
      const side =
        battle.sides[getSideIndex(battle, player)] ??
        throwValidationError(`${getPlayerName(campaign, player)} is not in that battle.`)
      if (!getRemovablePlayers(campaign, battle, side).includes(player))
        throwValidationError(
          `${getPlayerName(campaign, player)} is neither a stand-in nor a team-mate. Void the battle instead.`,
        )
      const returning = getSideLead(side) === player ? side.standsInFor : null
      const others = side.players.filter((other) => other !== player)
      delete side.armies[player]
      side.players = []
      if (returning !== null) {
        side.standsInFor = null
        addPlayerToSide(campaign, side, returning, battle.wager)
      }
      side.players.push(...others)
      context.emit(leftBattleEvent, { player, returning })
      context.forces.handlePlayerWithdrawn(context, battle)
      // Until challenges close, the player is back in the pool instead.
      const needsBye = hasArmies(campaign) && campaign.phase === 'battles' && isTurnGame(battle)
      const hasBye = getCurrentTurnRecord(campaign).byes.includes(player)
      if (needsBye && !hasBye && isUnpaired(campaign, player) && !isAbsent(campaign, player)) giveBye(context, player)
    },
  }),

  chooseArmy: defineCommand({
    schema: z.strictObject({ battle: idSchema, army: idSchema }),
    label: ({ army }, campaign) => `sending ${getArmy(campaign, army).name} to battle`,
    apply(context, command) {
      const battle = requireEditableBattle(context, command.battle)
      const army = getArmy(context.campaign, command.army)
      const side = getSide(battle, getSideIndex(battle, army.player))
      const nearest = findNearestArmies(context.campaign, army.player, battle.wager)
      const isAllowed = nearest.includes(army) || getBattleArmyId(battle, army.player) === army.id
      context.assertLegal(
        isAllowed
          ? null
          : `The army nearest the wager fights: ${formatList(
              nearest.map(({ name }) => name),
              'or',
            )}.`,
      )
      side.armies[army.player] = army.id
    },
  }),

  editBattle: defineCommand({
    schema: z.strictObject({
      battle: idSchema,
      points: pointsSchema.optional(),
      mission: labelSchema.optional(),
      tableNumber: tableNumberSchema.nullable().optional(),
      format: battleFormatSchema.optional(),
      fortifications: z.boolean().optional(),
      site: idSchema.nullable().optional(),
      date: dateSchema.nullable().optional(),
    }),
    label: () => 'the terms of a battle',
    apply(context, { battle: battleId, mission, date, tableNumber, ...terms }) {
      const battle = getBattle(context.campaign, battleId)
      if (Object.keys(terms).length > 0) requireEditableBattle(context, battleId)
      const isFormatAllowed =
        terms.format === undefined || getAllowedFormats(context.campaign, battle).includes(terms.format)
      context.assertLegal(isFormatAllowed ? null : 'That format is only for battles on a station or at the Schola.')
      assertNoError(getSiteError(context.campaign, terms.site ?? null))
      assignDefined(battle, { mission, date, tableNumber, ...terms })
    },
  }),
}

export const participantModule = {
  commands: participantCommands,
  events: [stoodInEvent, joinedSideEvent, leftBattleEvent],
} satisfies RuleModule
