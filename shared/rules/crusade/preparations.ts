import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { getPlayerName } from '../../model/players'
import { requireValue, throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { countSchema, noteSchema, pointsSchema, idSchema, type PlayerId, type UnitId } from '../../model/schemas'
import { getBattle, getOpponents, getBattlePlayers } from '../battles/battles'
import type { Battle } from '../../model/turn'
import {
  countEscalations,
  getLatestGameIndex,
  getMusteredUnits,
  getOrCreateParticipation,
  getParticipation,
} from './games'
import { getCallKhanError } from './khan'
import { gainRequisitionPoints, payRequisitionPoints } from './ledger'
import { getAvailableUnits, beginBattlePreparation, setMuster, getMusterError, getMusterUnavailability } from './muster'
import { emitForceEvent } from './events'
import { buyRequisition } from './requisition-costs'
import { PURCHASE_NAMES, PURCHASES, refundPurchase } from './refunds'
import { gloryRewardSchema, glorySchema, type CrusadeUnit, type Participation } from '../../model/crusade'
import { getForce, KHAN_UNIT_ID } from './units'
import type { RuleModule } from '../../engine/ruleset'
import { getRuleOffError } from '../../model/settings/switches'

const participationCommandSchema = z.strictObject({ battle: idSchema, player: idSchema })
const duelCommandSchema = participationCommandSchema.extend({ own: idSchema.nullable(), enemy: idSchema.nullable() })

/** The mustered units or, before the muster, the available ones. */
export function getFieldedUnits(campaign: Campaign, battle: Battle, player: PlayerId): CrusadeUnit[] {
  return (getParticipation(campaign, battle, player).units ? getMusteredUnits : getAvailableUnits)(
    campaign,
    battle,
    player,
  )
}

type Duellists = Pick<z.infer<typeof duelCommandSchema>, 'own' | 'enemy'>

/** The units of `duel` that are in the battle. One that has left its muster is null, and can be picked again. */
export function getDuellists(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  duel: Duellists,
): Record<keyof Duellists, CrusadeUnit | null> {
  const findFielded = (unitId: UnitId | null, owners: PlayerId[]): CrusadeUnit | null =>
    owners.flatMap((owner) => getFieldedUnits(campaign, battle, owner)).find(({ id }) => id === unitId) ?? null
  return { own: findFielded(duel.own, [player]), enemy: findFielded(duel.enemy, getOpponents(battle, player)) }
}

function validateDuellists(context: CommandContext, battle: Battle, duel: z.infer<typeof duelCommandSchema>): void {
  const { own, enemy } = getDuellists(context.campaign, battle, duel.player, duel)
  const isValid = (duel.own === null || own !== null) && (duel.enemy === null || enemy !== null)
  context.assertLegal(
    isValid ? null : 'A Fated Duel is between one of the player’s units and an enemy unit, both in this battle.',
  )
}

type Glory = NonNullable<Participation['glory']>

export function formatGloryText({ reward, reason }: Glory): string {
  return `a ${reward === 'commandPoint' ? 'command' : 'requisition'} point: ${reason.replace(/[^.!?]$/, '$&.')}`
}

/** The players who have not yet awarded a Moment of Glory in the game with index `game`. */
export function getEligibleGloryGivers(campaign: Campaign, battle: Battle, game: number): PlayerId[] {
  return getBattlePlayers(battle).filter((player) => !getParticipation(campaign, battle, player, game).glory)
}

const gloryGivenEvent = defineEvent(
  'momentOfGlory',
  'battle',
  glorySchema.extend({ giver: idSchema }),
  (glory, names) =>
    `Moment of Glory: ${names.player(glory.giver)} gives ${names.player(glory.to)} ${formatGloryText(glory)}`,
)

/** Commands for what a force buys for one game, or awards during it. */
const preparationCommands = {
  callKhan: defineCommand({
    schema: participationCommandSchema.extend({ points: pointsSchema }),
    label: () => 'calling upon the Khan',
    apply(context, command) {
      const { campaign } = context
      const { player } = command
      const battle = beginBattlePreparation(context, command)
      context.assertLegal(getCallKhanError(campaign, battle, player))
      if (getBattlePlayers(battle).some((other) => getParticipation(campaign, battle, other).khan))
        throwValidationError('The Khan is already in that battle.')
      const participation = getOrCreateParticipation(campaign, battle, player)
      const mustered = getMusteredUnits(campaign, battle, player).map((unit) => unit.id)
      participation.khan = { points: command.points, paid: buyRequisition(context, 'khan', getForce(campaign, player)) }
      if (participation.units) setMuster(context, battle, player, [KHAN_UNIT_ID, ...mustered])
      else context.assertLegal(getMusterError(campaign, battle, player, [KHAN_UNIT_ID]))
    },
  }),

  /** The units are picked after deployment, so they can be named later. */
  fatedDuel: defineCommand({
    schema: duelCommandSchema,
    label: () => 'a Fated Duel',
    apply(context, command) {
      const { campaign } = context
      const { player, own, enemy } = command
      const battle = beginBattlePreparation(context, command)
      const participation = getOrCreateParticipation(campaign, battle, player)
      if (participation.duel)
        throwValidationError(`${getPlayerName(campaign, player)} already has a Fated Duel in this battle.`)
      validateDuellists(context, battle, command)
      participation.duel = { own, enemy, paid: buyRequisition(context, 'duel', getForce(campaign, player)) }
    },
  }),

  nameDuellists: defineCommand({
    schema: duelCommandSchema,
    label: () => 'naming the duellists',
    apply(context, command) {
      const battle = beginBattlePreparation(context, command)
      const duel = requireValue(getOrCreateParticipation(context.campaign, battle, command.player).duel, 'Fated Duel')
      validateDuellists(context, battle, command)
      Object.assign(duel, { own: command.own, enemy: command.enemy })
    },
  }),

  /** The fee is not a requisition, so it can be paid between the games of a chain. */
  payEscalationFee: defineCommand({
    schema: participationCommandSchema,
    label: ({ player }, campaign) => `fresh units for ${getPlayerName(campaign, player)}`,
    apply(context, command) {
      const { campaign } = context
      const battle = beginBattlePreparation(context, command)
      const participation = getOrCreateParticipation(campaign, battle, command.player)
      if (countEscalations(battle) === 0) throwValidationError('That fee belongs to an escalation.')
      if (participation.fee) throwValidationError('That fee has been paid.')
      const paid = payRequisitionPoints(
        context,
        getForce(campaign, command.player),
        campaign.settings.escalationFee,
        PURCHASE_NAMES.fee,
      )
      participation.fee = { paid }
      emitForceEvent(context, command.player, `spends ${paid} RP to bring fresh units to the escalation`)
    },
  }),

  cancelPurchase: defineCommand({
    schema: participationCommandSchema.extend({ purchase: z.enum(PURCHASES) }),
    label: ({ purchase }) => `cancelling ${PURCHASE_NAMES[purchase]}`,
    apply(context, command) {
      const { campaign } = context
      const { player, purchase } = command
      const battle = beginBattlePreparation(context, command)
      requireValue(getParticipation(campaign, battle, player)[purchase], 'purchase')
      refundPurchase(context, battle, player, purchase)
      const participation = getOrCreateParticipation(campaign, battle, player)
      const remainingUnits = getMusteredUnits(campaign, battle, player).filter(
        (unit) => !getMusterUnavailability(campaign, battle, player, unit),
      )
      if (purchase === 'fee' && participation.units) participation.units = remainingUnits.map((unit) => unit.id)
    },
  }),

  /** Often entered after the result, so it is accepted for a settled battle and for any game of a chain. */
  momentOfGlory: defineCommand({
    schema: participationCommandSchema.extend({
      game: countSchema.optional(),
      to: idSchema,
      reward: gloryRewardSchema,
      reason: noteSchema.trim().min(1, 'Say what earned it.'),
    }),
    label: () => 'a Moment of Glory',
    apply(context, { battle: battleId, player, game, ...glory }) {
      context.assertLegal(getRuleOffError(context.campaign, 'usesMomentsOfGlory'))
      const { campaign } = context
      const battle = getBattle(campaign, battleId)
      const force = getForce(campaign, glory.to)
      if (battle.status === 'void' || battle.status === 'forfeited') throwValidationError('That battle was not played.')
      if (!getBattlePlayers(battle).includes(player) || !getOpponents(battle, player).includes(glory.to))
        throwValidationError('A Moment of Glory goes from a player in the battle to an opponent.')
      const index = game ?? getLatestGameIndex(campaign, battle)
      requireValue(battle.games[index], 'game')
      const participation = getOrCreateParticipation(campaign, battle, player, index)
      context.assertLegal(
        participation.glory && `${getPlayerName(campaign, player)} has already given a Moment of Glory in this battle.`,
      )
      context.queue = battle.id
      participation.glory = glory
      context.emit(gloryGivenEvent, { giver: player, ...glory })
      if (glory.reward === 'requisitionPoint')
        gainRequisitionPoints(context, force, campaign.settings.gloryRequisition, 'Moment of Glory')
    },
  }),
}

export const preparationsModule = { commands: preparationCommands, events: [gloryGivenEvent] } satisfies RuleModule
