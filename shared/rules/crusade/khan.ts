import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { getPlayerName } from '../../model/players'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import type { PlayerId } from '../../model/schemas'
import { getOpenBattles, getBattlePlayers } from '../battles/battles'
import type { Battle } from '../../model/turn'
import { getParticipation } from './games'
import { canFightWithKhan } from './muster'
import { getPaymentError } from './requisition-costs'
import { refundPurchase } from './refunds'
import { khanStatusSchema, type KhanStatus } from '../../model/crusade'
import { getForce, getForceUnits } from './units'
import type { RuleModule } from '../../engine/ruleset'

export const KHAN_STATUS_MESSAGES: Record<KhanStatus, string> = {
  locked: 'Jaghatai Khan has not been found, so nobody can call upon him.',
  available: 'Jaghatai Khan will answer the Imperium’s call.',
  dead: 'Jaghatai Khan is dead, and nobody can call upon him again.',
}

const khanChangedEvent = defineEvent(
  'khanChanged',
  'campaign',
  z.strictObject({ status: khanStatusSchema }),
  ({ status }) => KHAN_STATUS_MESSAGES[status],
)

/** Refunds the RP of any player who called the Khan for an unplayed battle. */
export function setKhanStatus(context: CommandContext, status: KhanStatus): void {
  const { campaign } = context
  if (campaign.crusade.khan !== status) context.emit(khanChangedEvent, { status })
  campaign.crusade.khan = status
  if (status === 'available') return
  for (const battle of getOpenBattles(campaign).filter((open) => open.status === 'planned'))
    for (const player of getBattlePlayers(battle)) refundPurchase(context, battle, player, 'khan')
}

export function getCallKhanError(campaign: Campaign, battle: Battle, player: PlayerId): string | null {
  if (campaign.crusade.khan !== 'available') return KHAN_STATUS_MESSAGES[campaign.crusade.khan]
  const caller = getBattlePlayers(battle).find((other) => getParticipation(campaign, battle, other).khan)
  if (caller) return `${getPlayerName(campaign, caller)} has already called the Khan to this battle.`
  const force = getForce(campaign, player)
  const units = getForceUnits(force)
  if (units.length > 0 && !units.some(canFightWithKhan))
    return `No unit of ${getPlayerName(campaign, player)} has the Imperium or Unaligned Forces keyword.`
  return getPaymentError(campaign, 'khan', force)
}

export const khanModule = { events: [khanChangedEvent] } satisfies RuleModule
