import type { UnitRef } from '../../engine/event'
import { getPlayerName } from '../../model/players'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { canGainXp } from './keywords'
import { getXpCap } from './ranks'
import type { CrusadeForce, CrusadeUnit, LedgerEntry } from '../../model/crusade'
import { findUnit } from './units'
import { getFirstTurn } from '../../model/first-turn'

function createLedgerEntry({ campaign, queue }: CommandContext, amount: number, reason: string): LedgerEntry {
  return { turn: campaign.turn, amount, reason, battle: Object.hasOwn(campaign.battles, queue) ? queue : null }
}

/** Changes the unit's XP, ignoring the XP caps. */
export function changeXp(context: CommandContext, unit: CrusadeUnit, amount: number, reason: string): void {
  unit.xp += amount
  unit.ledger.push(createLedgerEntry(context, amount, reason))
}

/** The part of `amount` that `unit` can gain. */
export function clampXpGain(campaign: Campaign, unit: CrusadeUnit, amount: number): number {
  return canGainXp(unit) ? Math.min(amount, Math.max(0, getXpCap(campaign, unit) - unit.xp)) : 0
}

/** Returns the XP gained after the cap is applied. */
export function gainXp(context: CommandContext, unit: CrusadeUnit, amount: number, reason: string): number {
  if (amount <= 0 || !canGainXp(unit)) return 0
  const gained = clampXpGain(context.campaign, unit, amount)
  changeXp(context, unit, gained, gained < amount ? `${reason} (${amount - gained} lost to the cap)` : reason)
  return gained
}

/** The entry's `reason`, with the current name of its `unit`. */
export function formatLedgerReason(campaign: Campaign, { reason, unit }: LedgerEntry): string {
  return unit ? `${reason} for ${findUnit(campaign, unit.id)?.unit.name ?? unit.name}` : reason
}

export function getRequisitionPoints({ settings }: Campaign, force: CrusadeForce): number {
  return force.requisitionPoints ?? Math.min(settings.startingRequisition, settings.requisitionCap)
}

/** Includes the opening balance, which is stored only when the first transaction is. */
export function getForceLedger(campaign: Campaign, force: CrusadeForce): LedgerEntry[] {
  if (force.requisitionPoints !== null) return force.ledger
  return [
    {
      turn: getFirstTurn(campaign),
      amount: getRequisitionPoints(campaign, force),
      reason: 'At the start',
      battle: null,
    },
  ]
}

export function changeRequisitionPoints(
  context: CommandContext,
  force: CrusadeForce,
  amount: number,
  reason: string,
  unit?: UnitRef,
): void {
  if (force.requisitionPoints === null) force.ledger = getForceLedger(context.campaign, force)
  force.requisitionPoints = getRequisitionPoints(context.campaign, force) + amount
  force.ledger.push({ ...createLedgerEntry(context, amount, reason), ...(unit && { unit }) })
}

/** Returns the RP gained after the cap is applied. */
export function gainRequisitionPoints(
  context: CommandContext,
  force: CrusadeForce,
  amount: number,
  reason: string,
): number {
  if (amount <= 0) return 0
  const remainingCapacity = context.campaign.settings.requisitionCap - getRequisitionPoints(context.campaign, force)
  const gained = Math.min(amount, Math.max(0, remainingCapacity))
  const excessAmount = amount - gained
  changeRequisitionPoints(
    context,
    force,
    gained,
    excessAmount > 0 ? `${reason} (${excessAmount} lost to the cap)` : reason,
  )
  return gained
}

export function getInsufficientRpError(campaign: Campaign, force: CrusadeForce, cost: number): string | null {
  const balance = getRequisitionPoints(campaign, force)
  return cost > balance ? `That costs ${cost} RP, and ${getPlayerName(campaign, force.id)} has ${balance}.` : null
}

/** Returns the RP paid. In a decree, a force with too few RP pays its whole balance. */
export function payRequisitionPoints(
  context: CommandContext,
  force: CrusadeForce,
  cost: number,
  reason: string,
  unit?: UnitRef,
): number {
  context.assertLegal(getInsufficientRpError(context.campaign, force, cost))
  const paid = Math.min(cost, getRequisitionPoints(context.campaign, force))
  changeRequisitionPoints(context, force, 0 - paid, reason, unit)
  return paid
}
