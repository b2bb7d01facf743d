import type { Campaign } from '../../model/campaign'
import type { CustomTable, CustomTableRow } from '../../model/rule-data'
import type { EffectTarget, RuleEffect } from '../../model/rule-effects'
import { sortByOrder } from '../../util/collections'
import { createHonourDetails, getHonourEligibilityError } from '../crusade/honours'
import { findUnit } from '../crusade/units'
import { getConditionError } from './conditions'

type Roller = Pick<EffectTarget, 'player' | 'unit'>

/** A row of a rank-up table is a Battle Trait, in addition to its own effects. */
export function getRowEffects({ trigger }: CustomTable, { name, text, effects }: CustomTableRow): RuleEffect[] {
  return trigger === 'rankUp' ? [{ kind: 'grantHonour', name, text }, ...effects] : effects
}

/** An ineligible row is rolled again. */
export function isRowEligible(campaign: Campaign, table: CustomTable, row: CustomTableRow, roller: Roller): boolean {
  if (getConditionError(campaign, row, roller) !== null) return false
  const unit = table.trigger === 'rankUp' && roller.unit ? findUnit(campaign, roller.unit)?.unit : undefined
  return !unit || getHonourEligibilityError(unit, createHonourDetails({ kind: 'trait', name: row.name })) === null
}

export function getTableRollError(campaign: Campaign, table: CustomTable, roller: Roller): string | null {
  const hasEligibleRow = table.rows.some((row) => isRowEligible(campaign, table, row, roller))
  return getConditionError(campaign, table, roller) ?? (hasEligibleRow ? null : `No row of ${table.name} can apply.`)
}

export function getTriggeredTables(campaign: Campaign, ...triggers: CustomTable['trigger'][]): CustomTable[] {
  return sortByOrder(campaign.ruleData.tables).filter(({ trigger }) => triggers.includes(trigger))
}
