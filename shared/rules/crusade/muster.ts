import { z } from 'zod'
import { getPlayerName } from '../../model/players'
import type { ForceRules } from '../../engine/force-rules'
import { sortByOrder } from '../../util/collections'
import { throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { countSchema, idSchema, nameSchema, type BattleId, type PlayerId, type UnitId } from '../../model/schemas'
import { formatNumber, formatCount } from '../../util/text-format'
import { getBattle, getSideLead, getBattlePlayers, getSide, getSideIndex, formatSideName } from '../battles/battles'
import type { Battle, Side } from '../../model/turn'
import { getPointsLimit, getBattleTerms, type PointsLimit } from '../battles/terms'
import {
  getEarlierUnitResults,
  countEscalations,
  getMusteredUnits,
  getOrCreateParticipation,
  getParticipation,
  getBattleRoster,
} from './games'
import { getTotalCrusadePoints } from './honours'
import { hasKeyword } from './keywords'
import { musteredIdsSchema, type CrusadeUnit } from '../../model/crusade'
import { getForce, KHAN_UNIT_ID, getUnitPoints, getTotalPoints } from './units'
import type { RuleModule } from '../../engine/ruleset'
import { agendaIdsSchema } from '../../model/agendas'
import { setAgendas } from './agendas'

export const getChoicePercent: ForceRules['getChoicePercent'] = (campaign) => campaign.settings.extraChoicePercent

export function getPlayerPointsLimit(campaign: Campaign, battle: Battle, player: PlayerId): PointsLimit {
  return getPointsLimit(
    campaign,
    battle,
    getBattleTerms(campaign, { getChoicePercent }, battle),
    getSideIndex(battle, player),
  )
}

export const BENCHED_REASON = 'Out of action until after the force’s next battle'

/** A few words with no full stop. */
export function getMusterUnavailability(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  unit: CrusadeUnit,
): string | null {
  const unitResults = getEarlierUnitResults(campaign, battle, player, unit.id)
  if (unitResults.some((unitResult) => unitResult?.destroyed)) return 'Destroyed before the stakes escalated'
  if (unit.benched) return BENCHED_REASON
  const missedPreviousGame = unitResults.length > 0 && !unitResults.at(-1)
  return missedPreviousGame && !getParticipation(campaign, battle, player).fee
    ? 'Did not fight in the last battle'
    : null
}

export function getAvailableUnits(campaign: Campaign, battle: Battle, player: PlayerId): CrusadeUnit[] {
  return getBattleRoster(campaign, battle, player).filter(
    (unit) => getMusterUnavailability(campaign, battle, player, unit) === null,
  )
}

export function canFightWithKhan(unit: CrusadeUnit): boolean {
  return hasKeyword(unit, 'Imperium', 'Unaligned Forces')
}

export function getMusterError(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  ids: readonly UnitId[],
): string | null {
  const requested = new Set(ids)
  const units = getBattleRoster(campaign, battle, player).filter((unit) => requested.has(unit.id))
  if (units.length < requested.size)
    return `One of those units is not in the force of ${getPlayerName(campaign, player)}.`
  for (const unit of units) {
    const unavailabilityReason = getMusterUnavailability(campaign, battle, player, unit)
    if (unavailabilityReason) return `${unit.name} cannot be mustered. ${unavailabilityReason}.`
    if (requested.has(KHAN_UNIT_ID) && !canFightWithKhan(unit))
      return `The Khan fights only beside Imperium or Unaligned Forces units, and ${unit.name} has neither keyword.`
  }
  const limit = getPlayerPointsLimit(campaign, battle, player).perPlayer
  const excessPoints = getTotalPoints(units) - limit
  return excessPoints > 0
    ? `That puts ${getPlayerName(campaign, player)} ${formatCount(excessPoints, 'point')} over this battle’s limit of ${formatNumber(limit)}.`
    : null
}

/** The available units that fit the limit, in roster order: `preferredIds` first, then the rest if `includeOthers`. */
function selectUnitsWithinLimit(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  preferredIds: readonly UnitId[],
  includeOthers: boolean,
): UnitId[] {
  const available = getAvailableUnits(campaign, battle, player)
  const requested = available.filter(({ id }) => preferredIds.includes(id))
  const chosen = new Set<UnitId>()
  let remainingPoints = getPlayerPointsLimit(campaign, battle, player).perPlayer
  for (const unit of includeOthers ? [...requested, ...available.filter(({ id }) => id !== KHAN_UNIT_ID)] : requested) {
    if (
      chosen.has(unit.id) ||
      getUnitPoints(unit) > remainingPoints ||
      (chosen.has(KHAN_UNIT_ID) && !canFightWithKhan(unit))
    )
      continue
    remainingPoints -= getUnitPoints(unit)
    chosen.add(unit.id)
  }
  return available.map(({ id }) => id).filter((unit) => chosen.has(unit))
}

/** Extends the muster with further units that fit, in roster order. */
export function fillMuster(campaign: Campaign, battle: Battle, player: PlayerId, units: readonly UnitId[]): UnitId[] {
  return selectUnitsWithinLimit(campaign, battle, player, units, true)
}

/** True if `battle` gives `player` more points, before bonuses, than their latest played battle did. */
function isLargerThanLastBattle(campaign: Campaign, battle: Battle, player: PlayerId): boolean {
  const getPointsPerPlayer = (game: Battle): number =>
    game.points / getSide(game, getSideIndex(game, player)).players.length
  const lastBattle = sortByOrder(campaign.battles).findLast(
    (other) => other.id !== battle.id && other.games[0]?.outcome && getBattlePlayers(other).includes(player),
  )
  return lastBattle !== undefined && getPointsPerPlayer(battle) > getPointsPerPlayer(lastBattle)
}

/**
 * The current muster or, without one, the legal part of the last muster. It is filled from the roster if there is no
 * last muster, or if the last battle was smaller.
 */
export function getProposedMuster(campaign: Campaign, battle: Battle, player: PlayerId): UnitId[] {
  if (getParticipation(campaign, battle, player).units)
    return getMusteredUnits(campaign, battle, player).map((unit) => unit.id)
  const previousMuster = countEscalations(battle) === 0 ? getForce(campaign, player).lastMuster : []
  return selectUnitsWithinLimit(
    campaign,
    battle,
    player,
    [KHAN_UNIT_ID, ...previousMuster],
    previousMuster.length === 0 || isLargerThanLastBattle(campaign, battle, player),
  )
}

/** Stores the muster in roster order. A decree omits units that no longer exist. */
export function setMuster(context: CommandContext, battle: Battle, player: PlayerId, ids: readonly UnitId[]): void {
  const { campaign } = context
  const participation = getOrCreateParticipation(campaign, battle, player)
  const allowed = participation.decreed && ids.every((unit) => participation.units?.includes(unit))
  if (!allowed) context.assertLegal(getMusterError(campaign, battle, player, ids))
  participation.decreed = allowed || context.decree !== null
  participation.units = getBattleRoster(campaign, battle, player)
    .map((unit) => unit.id)
    .filter((unit) => ids.includes(unit))
}

/** Null until every force of the side is mustered. */
export function getSideUnits(campaign: Campaign, battle: Battle, side: Side): CrusadeUnit[] | null {
  if (side.players.some((player) => !getParticipation(campaign, battle, player).units)) return null
  return side.players.flatMap((player) => getMusteredUnits(campaign, battle, player))
}

export interface BlessingAllowance {
  count: number
  own: number
  strongest: number
}

/** Null until everyone is mustered. With more than two sides, the gap is to the strongest. */
export function getBlessingAllowance(campaign: Campaign, battle: Battle, index: number): BlessingAllowance | null {
  const totals = battle.sides.flatMap((side) => {
    const units = getSideUnits(campaign, battle, side)
    return units ? getTotalCrusadePoints(campaign, units) : []
  })
  if (totals.length < battle.sides.length) return null
  const [own, strongest] = [totals[index] ?? 0, Math.max(...totals)]
  const { blessingGap, maxBlessings } = campaign.settings
  return { count: Math.min(maxBlessings, Math.floor((strongest - own) / blessingGap)), own, strongest }
}

/** The battle of a command that prepares one force for its current game. */
export function beginBattlePreparation(
  context: CommandContext,
  command: { battle: BattleId; player: PlayerId },
): Battle {
  const battle = getBattle(context.campaign, command.battle)
  getForce(context.campaign, command.player)
  if (battle.status !== 'planned') throwValidationError('That battle already has its result.')
  if (!getBattlePlayers(battle).includes(command.player))
    throwValidationError(`${getPlayerName(context.campaign, command.player)} fields no force in that battle.`)
  context.queue = battle.id
  return battle
}

const musterCommands = {
  muster: defineCommand({
    schema: z.strictObject({ battle: idSchema, player: idSchema, units: musteredIdsSchema }),
    label: ({ player }, campaign) => `the muster of ${getPlayerName(campaign, player)}`,
    apply: (context, command) =>
      setMuster(context, beginBattlePreparation(context, command), command.player, command.units),
  }),

  chooseAgendas: defineCommand({
    schema: z.strictObject({ battle: idSchema, player: idSchema, agendas: agendaIdsSchema }),
    label: ({ player }, campaign) => `the agendas of ${getPlayerName(campaign, player)}`,
    apply: (context, command) =>
      setAgendas(context, beginBattlePreparation(context, command), command.player, command.agendas),
  }),

  /** Blessings differ between Crusade books, so a name need not be in the campaign's list. */
  chooseBlessings: defineCommand({
    schema: z.strictObject({ battle: idSchema, side: countSchema, names: z.array(nameSchema).max(20) }),
    label: () => 'choosing Blessings',
    apply(context, command) {
      const { campaign } = context
      const side = getSide(getBattle(campaign, command.battle), command.side)
      const battle = beginBattlePreparation(context, { battle: command.battle, player: getSideLead(side) })
      const allowedCount = getBlessingAllowance(campaign, battle, command.side)?.count ?? 0
      context.assertLegal(
        command.names.length > allowedCount
          ? `${formatSideName(campaign, side)} can have ${formatCount(allowedCount, 'Blessing')}.`
          : null,
      )
      getOrCreateParticipation(campaign, battle, getSideLead(side)).blessings = command.names
    },
  }),
}

export const musterModule = { commands: musterCommands } satisfies RuleModule
