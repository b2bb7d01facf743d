import { hasCrusadeForces } from '../../../model/capabilities'
import type { Campaign } from '../../../model/campaign'
import type { ForceId } from '../../../model/schemas'
import { getForce, getSupplyLimit, getUsedSupply } from '../../../rules/crusade/units'
import { pointsOf, type ArmyList } from '../army-list'
import type { ImportPlan } from './plan'

export interface SupplyReport {
  /** After the import. */
  used: number
  limit: number
  /** A limit that the master could set with the import: the list's own, or else one that would hold it all. */
  suggestion: { limit: number; fromList: boolean } | null
}

/** Null for a Classic force, which has no Supply Limit. */
export function createSupplyReport(
  campaign: Campaign,
  id: ForceId,
  list: ArmyList,
  plan: ImportPlan,
): SupplyReport | null {
  if (!hasCrusadeForces(campaign)) return null
  const [before, after] = [getForce(campaign, id), getForce(plan.after, id)]
  const refused = plan.units.filter(({ status }) => status === 'refused')
  const used = getUsedSupply(after)
  const requiredSupply =
    used + pointsOf(refused.map(({ unit }) => unit)) - pointsOf(refused.flatMap(({ match }) => match ?? []))
  const currentLimit = getSupplyLimit(campaign, before)
  const fromList = list.supplyLimit !== null && list.supplyLimit > currentLimit
  const suggestedLimit = fromList ? (list.supplyLimit ?? 0) : requiredSupply
  // After its first battle a force buys supply with requisition points.
  const suggestion = before.battles === 0 && suggestedLimit > currentLimit ? { limit: suggestedLimit, fromList } : null
  return { used, limit: getSupplyLimit(plan.after, after), suggestion }
}
