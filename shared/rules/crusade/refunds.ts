import type { CommandContext } from '../../engine/command-context'
import type { PlayerId } from '../../model/schemas'
import type { Battle } from '../../model/turn'
import { getGame, getOrCreateParticipation, getParticipation } from './games'
import { gainRequisitionPoints } from './ledger'
import { emitForceEvent } from './events'
import { REQUISITIONS } from './tables'
import { getForce, KHAN_UNIT_ID } from './units'

export const PURCHASES = ['khan', 'duel', 'fee'] as const
export type Purchase = (typeof PURCHASES)[number]

export const PURCHASE_NAMES: Record<Purchase, string> = {
  khan: REQUISITIONS.khan.name,
  duel: REQUISITIONS.duel.name,
  fee: 'Fresh units for an escalation',
}

/** Refunds a purchase for a game that has not been played. */
export function refundPurchase(context: CommandContext, battle: Battle, player: PlayerId, purchase: Purchase): void {
  const { campaign } = context
  const purchaseRecord = getParticipation(campaign, battle, player)[purchase]
  if (!purchaseRecord) return
  const name = PURCHASE_NAMES[purchase]
  const refundedPoints = gainRequisitionPoints(
    context,
    getForce(campaign, player),
    purchaseRecord.paid,
    `Refund of ${name}`,
  )
  if (purchaseRecord.paid > 0) emitForceEvent(context, player, `gets back ${refundedPoints} RP for ${name}`)
  const participation = getOrCreateParticipation(campaign, battle, player)
  participation[purchase] = null
  if (purchase === 'khan' && participation.units)
    participation.units = participation.units.filter((unit) => unit !== KHAN_UNIT_ID)
}

/** Refunds every player who prepared for the current game, except those who play it. */
export function refundAllPurchases(
  context: CommandContext,
  battle: Battle,
  exemptPlayerIds: readonly PlayerId[] = [],
): void {
  const others = Object.keys(getGame(context.campaign, battle).participations).filter(
    (player) => !exemptPlayerIds.includes(player),
  )
  for (const player of others.sort())
    for (const purchase of PURCHASES) refundPurchase(context, battle, player, purchase)
}
