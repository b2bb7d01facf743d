import { createUnitRef } from '../../engine/event'
import { getPlayerName } from '../../model/players'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { formatCount } from '../../util/text-format'
import { isBetweenGames } from './games'
import { getScarRestrictionError } from './honours'
import { hasKeyword, isCharacter, canGainXp, type HasKeywords } from './keywords'
import { payRequisitionPoints, getInsufficientRpError } from './ledger'
import { emitForceEvent } from './events'
import { isXpUncapped, getMinRankError } from './ranks'
import type { CrusadeForce, CrusadeUnit } from '../../model/crusade'
import { REQUISITIONS, type Requisition } from './tables'
import type { UnitWithForce } from './units'
import { findRowSwitch, getRuleOffError } from '../../model/settings/switches'

export interface RequisitionPrice {
  cost: number
  /** The calculation of a variable cost, as text. */
  reason: string | null
}

export function getRequisitionPrice(
  { settings }: Campaign,
  requisition: Requisition,
  force: CrusadeForce,
  unit?: CrusadeUnit,
): RequisitionPrice {
  const createScaledPrice = (base: number, extra: number, description: string, maxCost: number): RequisitionPrice => ({
    cost: Math.min(base + extra, maxCost),
    reason: extra === 0 && base <= maxCost ? null : `${base} + ${extra} for ${description}, at most ${maxCost}`,
  })
  const honours = unit?.honours.length ?? 0
  switch (requisition) {
    case 'renowned': {
      const enhancementCount = Object.values(force.units).filter(({ enhancement }) => enhancement).length
      return createScaledPrice(
        settings.renownedCost,
        enhancementCount,
        `${formatCount(enhancementCount, 'Enhancement')} in the force`,
        settings.maxRenownedCost,
      )
    }
    case 'repair':
      return createScaledPrice(settings.repairCost, honours, formatCount(honours, 'honour'), settings.maxRepairCost)
    case 'recruits':
      return createScaledPrice(
        settings.recruitsCost,
        Math.ceil(honours / settings.recruitsHonours),
        formatCount(honours, 'honour'),
        settings.maxRecruitsCost,
      )
    default:
      return { cost: settings[`${requisition}Cost`], reason: null }
  }
}

/** Why `force` cannot pay for `requisition` now, or null. It does not check the requisition’s own conditions. */
export function getPaymentError(
  campaign: Campaign,
  requisition: Requisition,
  force: CrusadeForce,
  unit?: CrusadeUnit,
): string | null {
  const switchKey = findRowSwitch(REQUISITIONS[requisition])
  if (switchKey && !campaign.settings[switchKey]) return getRuleOffError(campaign, switchKey)
  return isBetweenGames(campaign, force.id)
    ? `${getPlayerName(campaign, force.id)} can buy no requisitions until its escalation has been fought.`
    : getInsufficientRpError(campaign, force, getRequisitionPrice(campaign, requisition, force, unit).cost)
}

/** Returns the RP paid. */
export function buyRequisition(
  context: CommandContext,
  requisition: Requisition,
  force: CrusadeForce,
  unit?: CrusadeUnit,
): number {
  context.assertLegal(getPaymentError(context.campaign, requisition, force, unit))
  const title = REQUISITIONS[requisition].name
  const reference = unit && createUnitRef(unit)
  const paid = payRequisitionPoints(
    context,
    force,
    getRequisitionPrice(context.campaign, requisition, force, unit).cost,
    title,
    reference,
  )
  emitForceEvent(context, force.id, `spends ${paid} RP on ${title}`, reference)
  return paid
}

export function getEnhancementError(unit: CrusadeUnit): string | null {
  if (!isCharacter(unit)) return 'Only a Character can have an Enhancement.'
  if (hasKeyword(unit, 'Epic Hero')) return 'An Epic Hero cannot have an Enhancement.'
  return unit.enhancement ? `${unit.name} already has an Enhancement.` : getScarRestrictionError(unit)
}

export const NO_STORIED_PAST_MESSAGE = 'Write a Storied Past list in the house rules first.'

export function getBackstoryError(unit: HasKeywords & Partial<Pick<CrusadeUnit, 'backstory'>>): string | null {
  if (hasKeyword(unit, 'Epic Hero')) return 'An Epic Hero cannot have a Backstory Trait.'
  return unit.backstory ? 'A unit can have only one Backstory Trait.' : null
}

export function getEmergingHeroError(campaign: Campaign, unit: CrusadeUnit, rank: number): string | null {
  return isCharacter(unit) ? `${unit.name} is a Character already.` : getMinRankError(campaign, unit, rank)
}

/** The requisitions that are bought for a unit of the force. */
export const UNIT_REQUISITIONS = [
  'repair',
  'recruits',
  'rearm',
  'renowned',
  'veterans',
  'emerging',
  'backstory',
] as const
export type UnitRequisition = (typeof UNIT_REQUISITIONS)[number]

function getEligibilityError(
  campaign: Campaign,
  requisition: UnitRequisition,
  { unit, force }: UnitWithForce,
): string | null {
  switch (requisition) {
    case 'repair':
      return unit.scars.length > 0 ? null : `${unit.name} has no scar.`
    case 'renowned':
      if (getEnhancementError(unit) || force.firstCharacter === unit.id) return getEnhancementError(unit)
      return 'Only the force’s first Character can buy it outright. The others are offered it as they gain a rank.'
    case 'veterans':
      if (!canGainXp(unit)) return `${unit.name} gains no XP.`
      if (isXpUncapped(unit)) return `${unit.name} has no XP cap to lose.`
      return unit.xp >= campaign.settings.xpCap ? null : `${unit.name} needs ${campaign.settings.xpCap} XP first.`
    case 'backstory':
      if (Object.keys(campaign.crusade.storiedPast).length === 0) return NO_STORIED_PAST_MESSAGE
      return getBackstoryError(unit) ?? (force.battles > 0 ? 'It is bought only as a unit joins the force.' : null)
    case 'emerging':
      return getEmergingHeroError(campaign, unit, campaign.settings.emergingRank)
    default:
      return null
  }
}

export function getUnitRequisitionError(
  campaign: Campaign,
  requisition: UnitRequisition,
  unitWithForce: UnitWithForce,
): string | null {
  return (
    getEligibilityError(campaign, requisition, unitWithForce) ??
    getPaymentError(campaign, requisition, unitWithForce.force, unitWithForce.unit)
  )
}

export function buyUnitRequisition(
  context: CommandContext,
  requisition: UnitRequisition,
  unitWithForce: UnitWithForce,
): void {
  context.assertLegal(getEligibilityError(context.campaign, requisition, unitWithForce))
  buyRequisition(context, requisition, unitWithForce.force, unitWithForce.unit)
}
