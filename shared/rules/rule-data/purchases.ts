import type { LabelledLine } from '../../engine/force-rules'
import type { Campaign } from '../../model/campaign'
import type { CustomRequisition } from '../../model/rule-data'
import type { PlayerId, UnitId } from '../../model/schemas'
import { sortByOrder } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { canAffectUnit } from './apply-effects'
import { findPlayerUnit, getConditionError, getPlayerUnits, hasCodex } from './conditions'

/** The requisitions for the codex of `player`. */
export function getOfferedRequisitions(campaign: Campaign, player: PlayerId): CustomRequisition[] {
  return sortByOrder(campaign.ruleData.requisitions).filter(({ codex }) => hasCodex(campaign, player, codex))
}

/** Every reason but the price. */
export function getPurchaseError(
  campaign: Campaign,
  requisition: CustomRequisition,
  { player, unit }: { player: PlayerId; unit?: UnitId },
): string | null {
  const { id, name, limit, scope, keyword, effects } = requisition
  const purchaseCount = Object.values(campaign.purchases).filter(
    (purchase) => purchase.requisition === id && purchase.player === player && purchase.unit === (unit ?? null),
  ).length
  if (limit !== null && purchaseCount >= limit)
    return `A ${scope} can buy ${name} only ${limit === 1 ? 'once' : formatCount(limit, 'time')}.`
  const unitIds =
    unit === undefined ? getPlayerUnits(campaign, player, keyword).map((candidate) => candidate.id) : [unit]
  // The empty id stands for no unit, which suffices for an effect on the force.
  const hasEffect = effects.some((effect) => ['', ...unitIds].some((unitId) => canAffectUnit(campaign, effect, unitId)))
  const isUseless = effects.length > 0 && !hasEffect
  return (
    getConditionError(campaign, requisition, { player, unit }) ?? (isUseless ? `${name} would change nothing.` : null)
  )
}

/** The upgrades of `player` and of their remaining units. */
export function createUpgradeLines(campaign: Campaign, player: PlayerId): LabelledLine[] {
  return sortByOrder(campaign.purchases)
    .filter((purchase) => purchase.isUpgrade && purchase.player === player)
    .flatMap(({ name, text, unit: unitId }) => {
      const unit = findPlayerUnit(campaign, player, unitId)
      if (unitId !== null && !unit) return []
      return { label: unit ? `${name} (${unit.name})` : name, text: text || 'Upgrade.', tone: 'good' }
    })
}
