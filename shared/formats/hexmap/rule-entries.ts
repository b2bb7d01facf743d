import type { z } from 'zod'
import type { Command } from '../../game/commands'
import type { Campaign } from '../../model/campaign'
import { ruleDataSchema, type RuleData } from '../../model/rule-data'
import { sortByOrder } from '../../util/collections'

export const sharedRuleEntriesSchema = ruleDataSchema.pick({
  tables: true,
  requisitions: true,
  buildings: true,
  incomes: true,
})
type SharedRuleEntries = z.infer<typeof sharedRuleEntriesSchema>

export function createSharedRuleEntries({ ruleData }: Campaign): SharedRuleEntries {
  const { tables, requisitions, buildings, incomes } = ruleData
  return { tables, requisitions, buildings, incomes }
}

function splitEntries<Entry extends RuleData[keyof SharedRuleEntries][string]>(
  entries: Record<string, Entry>,
): { id: string; details: Omit<Entry, 'id' | 'order'> }[] {
  return sortByOrder(entries).map((entry) => {
    const details: Partial<Entry> = { ...entry }
    delete details.id
    delete details.order
    return { id: entry.id, details: details as Entry }
  })
}

/** Tables can refer to each other, so each is first added without its effects. */
export function createRuleEntryCommands({ tables, requisitions, buildings, incomes }: SharedRuleEntries): Command[] {
  return [
    ...splitEntries(tables).map(({ id, details }): Command => {
      const rows = details.rows.map((row) => ({ ...row, effects: [] }))
      return { type: 'setTable', id, details: { ...details, rows } }
    }),
    ...splitEntries(tables).map((entry): Command => ({ type: 'setTable', ...entry })),
    ...splitEntries(requisitions).map((entry): Command => ({ type: 'setRequisition', ...entry })),
    ...splitEntries(buildings).map((entry): Command => ({ type: 'setBuilding', ...entry })),
    ...splitEntries(incomes).map((entry): Command => ({ type: 'setIncome', ...entry })),
  ]
}
