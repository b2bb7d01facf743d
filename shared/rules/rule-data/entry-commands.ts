import { z } from 'zod'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import type { RuleModule } from '../../engine/ruleset'
import {
  buildingDetailsSchema,
  incomeDetailsSchema,
  MAX_RULE_ENTRIES,
  requisitionDetailsSchema,
  tableDetailsSchema,
} from '../../model/rule-data'
import { idSchema } from '../../model/schemas'
import { getNextOrder } from '../../util/collections'
import { assertNoError, requireValue, throwValidationError } from '../../util/errors'
import { updateBuiltHexes } from './buildings'
import { getCurrencyError, getInUseError, getReferenceError } from './references'

const entryChangedEvent = defineEvent(
  'ruleEntryChanged',
  'rules',
  z.strictObject({ name: z.string(), change: z.enum(['added', 'changed', 'removed']) }),
  ({ name, change }) => `The rule “${name}” is ${change}.`,
)

/** Adds or replaces entry `id` of `entries`, which is a collection of `campaign.ruleData`. */
function setRuleEntry<Details extends { name: string }>(
  context: CommandContext,
  entries: Record<string, NoInfer<Details> & { id: string; order: number }>,
  id: string,
  details: Details,
): void {
  const existing = entries[id]
  if (!existing && Object.keys(entries).length >= MAX_RULE_ENTRIES)
    throwValidationError(`A campaign can have at most ${MAX_RULE_ENTRIES} of these.`)
  entries[id] = { ...details, id, order: existing?.order ?? getNextOrder(entries) }
  // Checked after the write, because a table may refer to itself.
  assertNoError(getReferenceError(context.campaign, details))
  context.emit(entryChangedEvent, { name: details.name, change: existing ? 'changed' : 'added' })
}

const formatSetLabel = ({ details }: { details: { name: string } }): string => `saving ${details.name}`

const entryCommands = {
  setTable: defineCommand({
    schema: z.strictObject({ id: idSchema, details: tableDetailsSchema }),
    label: formatSetLabel,
    apply: (context, { id, details }) => setRuleEntry(context, context.campaign.ruleData.tables, id, details),
  }),

  setRequisition: defineCommand({
    schema: z.strictObject({ id: idSchema, details: requisitionDetailsSchema }),
    label: formatSetLabel,
    apply(context, { id, details }) {
      const unitScopes = details.scope === 'unit' ? (['unit'] as const) : []
      assertNoError(getCurrencyError(context.campaign, details.cost, ['player', 'team', ...unitScopes]))
      setRuleEntry(context, context.campaign.ruleData.requisitions, id, details)
    },
  }),

  setBuilding: defineCommand({
    schema: z.strictObject({ id: idSchema, details: buildingDetailsSchema }),
    label: formatSetLabel,
    apply(context, { id, details }) {
      assertNoError(getCurrencyError(context.campaign, details.cost, ['player', 'team']))
      setRuleEntry(context, context.campaign.ruleData.buildings, id, details)
      updateBuiltHexes(context.campaign, id)
    },
  }),

  setIncome: defineCommand({
    schema: z.strictObject({ id: idSchema, details: incomeDetailsSchema }),
    label: formatSetLabel,
    apply(context, { id, details }) {
      if (details.gain.amount === 0) throwValidationError('An income must be at least 1.')
      assertNoError(getCurrencyError(context.campaign, details.gain, ['player', 'team']))
      setRuleEntry(context, context.campaign.ruleData.incomes, id, details)
    },
  }),

  removeRuleEntry: defineCommand({
    schema: z.strictObject({ kind: z.enum(['tables', 'requisitions', 'buildings', 'incomes']), id: idSchema }),
    label: ({ kind, id }, campaign) => `removing ${requireValue(campaign.ruleData[kind][id], 'rule').name}`,
    apply(context, { kind, id }) {
      const { campaign } = context
      const { name } = requireValue(campaign.ruleData[kind][id], 'rule')
      if (kind === 'tables') assertNoError(getInUseError(campaign, 'table', id, name))
      if (kind === 'buildings') assertNoError(getInUseError(campaign, 'building', id, name))
      delete campaign.ruleData[kind][id]
      if (kind === 'buildings') updateBuiltHexes(campaign, id)
      context.emit(entryChangedEvent, { name, change: 'removed' })
    },
  }),
}

export const ruleEntryModule = { commands: entryCommands, events: [entryChangedEvent] } satisfies RuleModule
