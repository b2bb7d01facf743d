import type { CommandContext } from '../../engine/command-context'
import { createUnitRef } from '../../engine/event'
import type { Campaign } from '../../model/campaign'
import { getOwnerId } from '../../model/owners'
import { getPlayerName } from '../../model/players'
import type { Price } from '../../model/rule-data'
import type { EffectTarget } from '../../model/rule-effects'
import { findPlayerTeam } from '../../model/teams'
import { findTracker, getTracker, getTrackerValue, type Tracker, type TrackerHolder } from '../../model/trackers'
import { formatNumber } from '../../util/text-format'
import { getInsufficientRpError, payRequisitionPoints } from '../crusade/ledger'
import { getHolderError } from '../scoring/tracker-holders'
import { changeTracker } from '../scoring/trackers'
import { findPlayerUnit } from './conditions'

type Payer = Pick<EffectTarget, 'player' | 'unit' | 'hex'>

/** The account of `tracker` that stands for `payer`, or null if they have none. */
export function findHolder(campaign: Campaign, tracker: Tracker, { player, unit, hex }: Payer): TrackerHolder | null {
  const id = { player, unit, team: findPlayerTeam(campaign, player)?.id, hex: getOwnerId(campaign, player) }[
    tracker.scope
  ]
  if (id === undefined) return null
  const holder = tracker.scope === 'hex' ? { id, hex } : { id }
  return getHolderError(campaign, tracker, holder) === null ? holder : null
}

export function formatPrice(state: Pick<Campaign, 'trackers'>, { tracker, amount }: Price): string {
  if (amount === 0) return 'Free'
  return `${formatNumber(amount)} ${tracker === null ? 'RP' : (findTracker(state, tracker)?.name ?? 'of a tracker')}`
}

/** What `payer` holds of the currency of `price`, such as "4 Resources". Null for RP, and for a secret tracker. */
export function formatPublicBalance(campaign: Campaign, price: Price, payer: Payer): string | null {
  const tracker = price.tracker === null ? undefined : findTracker(campaign, price.tracker)
  const holder = tracker?.visibility === 'public' ? findHolder(campaign, tracker, payer) : null
  return tracker && holder ? `${formatNumber(getTrackerValue(campaign, tracker.id, holder))} ${tracker.name}` : null
}

export function getPriceError(campaign: Campaign, price: Price, payer: Payer): string | null {
  if (price.amount === 0) return null
  const name = getPlayerName(campaign, payer.player)
  const force = campaign.crusade.forces[payer.player]
  if (price.tracker === null)
    return force ? getInsufficientRpError(campaign, force, price.amount) : `${name} has no RP.`
  const tracker = findTracker(campaign, price.tracker)
  const holder = tracker && findHolder(campaign, tracker, payer)
  const costText = `That costs ${formatPrice(campaign, price)}`
  if (!holder) return `${costText}, and ${name} has none.`
  const balance = getTrackerValue(campaign, tracker.id, holder) - (tracker.min ?? 0)
  if (balance >= price.amount) return null
  // The message can be on the projector, so it omits a secret balance.
  return `${costText}, and ${name} has ${tracker.visibility === 'public' ? formatNumber(Math.max(0, balance)) : 'too few'} to spend.`
}

/** In a decree, a payer who has too little pays what they have. */
export function payPrice(context: CommandContext, price: Price, target: EffectTarget): void {
  const { campaign } = context
  context.assertLegal(getPriceError(campaign, price, target))
  if (price.amount === 0) return
  if (price.tracker === null) {
    const force = campaign.crusade.forces[target.player]
    const unit = findPlayerUnit(campaign, target.player, target.unit)
    if (force) payRequisitionPoints(context, force, price.amount, target.reason, unit && createUnitRef(unit))
    return
  }
  const holder = findHolder(campaign, getTracker(campaign, price.tracker), target)
  if (holder) changeTracker(context, price.tracker, holder, -price.amount, target.reason)
}
