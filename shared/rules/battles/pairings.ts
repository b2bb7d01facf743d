import { z } from 'zod'
import { hasArmies, hasMap } from '../../model/capabilities'
import { defineEvent } from '../../engine/event'
import {
  getActivePlayer,
  getAllies,
  areAllied,
  isAbsent,
  getPlayerName,
  getCurrentTurnRecord,
} from '../../model/players'
import { throwValidationError, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema, type HexId, type PlayerId } from '../../model/schemas'
import { unique } from '../../util/collections'
import { formatList } from '../../util/text-format'
import { getHex, formatHexLabel } from '../../model/hexes'
import {
  declareBattle,
  getInvolvedPlayers,
  getRegularTurnBattles,
  getSideLead,
  formatMatchup,
  getBattleEditError,
} from './battles'
import {
  CRITERION_DESCRIPTIONS,
  needsByeSelection,
  findNextChallenge,
  getUnpairedPlayers,
  getLegalWagers,
} from './challenges'
import { getPhaseError } from '../turn/phases'
import { type Battle, type BattleFormat, type Side } from '../../model/turn'
import { computeBattleTerms } from './terms'
import type { RuleModule } from '../../engine/ruleset'
import { areTeammates } from '../../model/teams'

export const MAX_TEAM_SIZE = 3
const MAX_SIDES = 8

const challengedEvent = defineEvent(
  'challenged',
  'battle',
  z.strictObject({ challenger: idSchema, target: idSchema, wager: idSchema.nullable() }),
  ({ challenger, target, wager }, names) =>
    `${names.player(challenger)} challenges ${names.player(target)}${wager === null ? ', with no wager' : ` over ${names.hex(wager)}`}.`,
)
const pairedEvent = defineEvent(
  'paired',
  'battle',
  z.strictObject({ sides: z.array(z.array(idSchema)), wager: idSchema.nullable() }),
  ({ sides, wager }, names) =>
    `A battle is arranged: ${formatMatchup(sides, names)}${wager === null ? '' : `, over ${names.hex(wager)}`}.`,
)
export const byeGivenEvent = defineEvent(
  'byeGiven',
  'battle',
  z.strictObject({ player: idSchema }),
  ({ player }, names) => `${names.player(player)} has a bye.`,
)
export const byeWithdrawnEvent = defineEvent(
  'byeWithdrawn',
  'battle',
  z.strictObject({ player: idSchema }),
  ({ player }, names) => `${names.player(player)} no longer has a bye.`,
)

export function giveBye(context: CommandContext, player: PlayerId): void {
  getCurrentTurnRecord(context.campaign).byes.push(player)
  context.emit(byeGivenEvent, { player })
}

export function removeBye(campaign: Campaign, player: PlayerId): void {
  const record = getCurrentTurnRecord(campaign)
  if (record.byes.includes(player)) record.byes = record.byes.filter((other) => other !== player)
}

/** True for a player with a bye or, after challenges close, with no game for any other reason. */
export function isUnpaired(campaign: Campaign, player: PlayerId): boolean {
  if (campaign.phase !== 'battles') return getCurrentTurnRecord(campaign).byes.includes(player)
  return !getRegularTurnBattles(campaign).some(
    (battle) => battle.status !== 'forfeited' && getInvolvedPlayers(battle).includes(player),
  )
}

/** Allies of the challenged player who have no game of their own. */
export function getEligibleStandIns(campaign: Campaign, battle: Battle): PlayerId[] {
  const side = battle.sides[1]
  if (battle.kind !== 'challenge' || !side || side.standsInFor !== null || getBattleEditError(battle)) return []
  const pool = campaign.phase === 'challenges' ? getUnpairedPlayers(campaign) : []
  return getAllies(campaign, getSideLead(side))
    .map((ally) => ally.id)
    .filter((ally) => pool.includes(ally) || isUnpaired(campaign, ally))
    .filter((ally) => !isAbsent(campaign, ally) && !isOpposingAlly(campaign, battle, side, ally))
}

export function isOpposingAlly(campaign: Campaign, battle: Battle, side: Side, player: PlayerId): boolean {
  const opponents = battle.sides.flatMap((other) => (other === side ? [] : other.players))
  const areFriendly = hasMap(campaign) ? areAllied : areTeammates
  return opponents.some((opponent) => areFriendly(campaign, player, opponent))
}

export const BATTLE_FORMAT_NAMES: Record<BattleFormat, string> = {
  standard: 'Standard battle',
  murderZone: 'Murder zone',
  specialTerrain: 'The Schola’s special terrain',
  zonaInterficio: 'Zona interficio',
}

export function getAllowedFormats(campaign: Campaign, battle: Battle): BattleFormat[] {
  const type = battle.wager === null ? null : getHex(campaign, battle.wager).type
  if (type === 'station') return ['standard', 'murderZone']
  return type === 'schola' ? ['standard', 'specialTerrain', 'zonaInterficio'] : ['standard']
}

/** Checks that also apply to a decree, because the state would otherwise be inconsistent. */
export function assertValidBattleSetup(campaign: Campaign, sides: readonly PlayerId[][], wager: HexId | null): void {
  const players = sides.flat()
  for (const player of players) getActivePlayer(campaign, player)
  if (unique(players).length < players.length) throwValidationError('A player can be on only one side of a battle.')
  if (wager !== null && getHex(campaign, wager).locked)
    throwValidationError(`${formatHexLabel(wager)} is locked, so it cannot be a wager.`)
}

function getChallengeError(
  campaign: Campaign,
  challenger: PlayerId,
  target: PlayerId,
  wager: HexId | null,
): string | null {
  if (needsByeSelection(campaign))
    return 'With an odd number of players, first name the one who has a bye or joins a side.'
  const next = findNextChallenge(campaign)
  if (!next) return 'Nobody has a challenge left to make.'
  if (next.player !== challenger) return `It is for ${getPlayerName(campaign, next.player)} to challenge.`
  if (!next.targets.includes(target)) {
    const targets = formatList(
      next.targets.map((player) => getPlayerName(campaign, player)),
      'or',
    )
    return `${getPlayerName(campaign, challenger)} must challenge ${targets}. ${CRITERION_DESCRIPTIONS[next.criterion]}.`
  }
  const wagers = getLegalWagers(campaign, next, target)
  if (wager === null) return wagers.length > 0 ? 'Choose the hex that is wagered.' : null
  return wagers.includes(wager) ? null : `${formatHexLabel(wager)} cannot be the wager of this challenge.`
}

function getOpposedTeammatesError(campaign: Campaign, sides: readonly PlayerId[][]): string | null {
  for (const [index, side] of sides.entries()) {
    for (const opponent of sides.slice(index + 1).flat()) {
      const player = side.find((candidate) => areTeammates(campaign, candidate, opponent))
      if (player !== undefined)
        return `${getPlayerName(campaign, player)} and ${getPlayerName(campaign, opponent)} are team-mates, so they are not paired.`
    }
  }
  return null
}

const teamSchema = z
  .array(idSchema)
  .min(1, 'Each side needs a player.')
  .max(MAX_TEAM_SIZE, 'A side has at most three players.')

export const sidesSchema = z
  .array(teamSchema)
  .min(2, 'A battle needs at least two sides.')
  .max(MAX_SIDES, `A battle has at most ${MAX_SIDES} sides.`)

const pairingCommands = {
  giveBye: defineCommand({
    schema: z.strictObject({ player: idSchema }),
    label: ({ player }, campaign) => `the bye for ${getPlayerName(campaign, player)}`,
    apply(context, { player }) {
      const { campaign } = context
      assertNoError(getPhaseError(campaign, 'challenges'))
      if (!getUnpairedPlayers(campaign).includes(player))
        throwValidationError(`${getPlayerName(campaign, player)} already has a game or a bye.`)
      context.assertLegal(
        needsByeSelection(campaign)
          ? null
          : 'A bye is named only with an odd number of players, before the first challenge.',
      )
      giveBye(context, player)
    },
  }),

  challenge: defineCommand({
    schema: z.strictObject({ challenger: idSchema, target: idSchema, wager: idSchema.nullable() }),
    label: ({ challenger, target }, campaign) =>
      `${getPlayerName(campaign, challenger)}’s challenge to ${getPlayerName(campaign, target)}`,
    apply(context, { challenger, target, wager }) {
      const { campaign } = context
      assertNoError(getPhaseError(campaign, 'challenges'))
      const sides = [[challenger], [target]]
      assertValidBattleSetup(campaign, sides, wager)
      context.assertLegal(getChallengeError(campaign, challenger, target, wager))
      const criterion = context.decree === null ? (findNextChallenge(campaign)?.criterion ?? null) : null
      for (const player of sides.flat()) removeBye(campaign, player)
      declareBattle(context, sides, { kind: 'challenge', wager, criterion })
      context.emit(challengedEvent, { challenger, target, wager })
    },
  }),

  /** Creates a battle in a league. On a map it requires a decree. */
  pairBattle: defineCommand({
    schema: z.strictObject({
      sides: sidesSchema,
      wager: idSchema.nullable(),
    }),
    label: () => 'arranging a battle',
    apply(context, { sides, wager }) {
      const { campaign } = context
      assertNoError(getPhaseError(campaign, 'battles', 'challenges'))
      assertNoError(hasArmies(campaign) && sides.length > 2 ? 'A battle on the map has two sides.' : null)
      assertValidBattleSetup(campaign, sides, wager)
      context.assertLegal(
        hasArmies(campaign)
          ? 'On the map, battles come from challenges. Pairing players yourself takes a decree.'
          : null,
      )
      context.assertLegal(getOpposedTeammatesError(campaign, sides))
      for (const player of sides.flat()) removeBye(campaign, player)
      const battle = declareBattle(context, sides, { kind: 'paired', wager })
      if (campaign.phase === 'battles') battle.terms = computeBattleTerms(campaign, context.forces, battle)
      context.emit(pairedEvent, { sides, wager })
    },
  }),
}

export const pairingsModule = {
  commands: pairingCommands,
  events: [challengedEvent, pairedEvent, byeGivenEvent, byeWithdrawnEvent],
} satisfies RuleModule
