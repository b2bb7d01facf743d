import { z } from 'zod'
import { HEX_ICONS } from './hex-types'
import { percentSchema, ruleEffectsSchema } from './rule-effects'
import {
  countSchema,
  createIntegerSchema,
  createRecordSchema,
  idSchema,
  labelSchema,
  nameSchema,
  noteSchema,
} from './schemas'
import { findRangeProblem, tableDiceSchema } from './table-dice'
import { MAX_TRACKER_VALUE } from './trackers'
import { battleListsSchema } from './battle-lists'

/** For each kind of rule data. */
export const MAX_RULE_ENTRIES = 500

const entryFields = { id: idSchema, order: countSchema }

/** An empty `codex` or `keyword` admits everyone. */
const conditionFields = { codex: labelSchema.default(''), keyword: labelSchema.default('') }

/** A null `tracker` means RP. */
const priceSchema = z.strictObject({
  tracker: idSchema.nullable(),
  amount: createIntegerSchema(0, MAX_TRACKER_VALUE, 'The amount'),
})
export type Price = z.infer<typeof priceSchema>

const tableRowSchema = z.strictObject({
  min: z.int('A roll must be a whole number.'),
  max: z.int('A roll must be a whole number.'),
  name: nameSchema,
  text: noteSchema.default(''),
  ...conditionFields,
  effects: ruleEffectsSchema.default([]),
})
export type CustomTableRow = z.infer<typeof tableRowSchema>

export const tableDetailsSchema = z
  .strictObject({
    name: nameSchema,
    dice: tableDiceSchema,
    /** The rows of a `rankUp` table are Battle Traits. */
    trigger: z.enum(['request', 'win', 'loss', 'battle', 'rankUp', 'turnStart', 'turnStartLeader', 'turnStartLast']),
    ...conditionFields,
    rows: z.array(tableRowSchema).max(36, 'A table can have at most 36 rows.'),
  })
  .superRefine(({ dice, rows }, context) => {
    const problem = findRangeProblem(dice, rows)
    if (problem) context.addIssue({ code: 'custom', path: ['rows', problem.index, 'min'], message: problem.message })
  })
export type TableDetails = z.infer<typeof tableDetailsSchema>
const tableSchema = tableDetailsSchema.safeExtend(entryFields)
export type CustomTable = z.infer<typeof tableSchema>

export const requisitionDetailsSchema = z.strictObject({
  name: nameSchema,
  text: noteSchema.default(''),
  cost: priceSchema,
  scope: z.enum(['force', 'unit']).default('force'),
  ...conditionFields,
  /** How often one force, or one unit, can buy it. Null means unlimited. */
  limit: createIntegerSchema(1, 99, 'The limit').nullable().default(null),
  /** An upgrade stays with its buyer, and is printed on their briefs. */
  isUpgrade: z.boolean().default(false),
  effects: ruleEffectsSchema.default([]),
})
const requisitionSchema = requisitionDetailsSchema.extend(entryFields)
export type CustomRequisition = z.infer<typeof requisitionSchema>

export const buildingDetailsSchema = z.strictObject({
  name: nameSchema,
  text: noteSchema.default(''),
  icon: z.enum(HEX_ICONS).default('tower'),
  cost: priceSchema,
  availability: z.enum(['afterWin', 'anyTime', 'byEffect']).default('afterWin'),
  /** Added to the points of its owner's side in a battle at its hex. */
  defenderPercent: percentSchema.default(0),
  /** Applied once, when it is built. */
  effects: ruleEffectsSchema.default([]),
})
const buildingSchema = buildingDetailsSchema.extend(entryFields)
export type Building = z.infer<typeof buildingSchema>

/** Each owned hex that has `hexType` and `building` yields `gain` at the start of a turn. Null matches any. */
export const incomeDetailsSchema = z.strictObject({
  name: nameSchema,
  hexType: idSchema.nullable().default(null),
  building: idSchema.nullable().default(null),
  gain: priceSchema,
})

/** The master's own rules, by kind and id. */
export const ruleDataSchema = z.strictObject({
  ...battleListsSchema.shape,
  tables: createRecordSchema(tableSchema).default({}),
  requisitions: createRecordSchema(requisitionSchema).default({}),
  buildings: createRecordSchema(buildingSchema).default({}),
  incomes: createRecordSchema(incomeDetailsSchema.extend(entryFields)).default({}),
})
export type RuleData = z.infer<typeof ruleDataSchema>

export function createEmptyRuleData(): RuleData {
  return ruleDataSchema.parse({})
}

/** A bought requisition. It has copies of the name and text, so that it outlasts its entry. */
export const purchaseSchema = z.strictObject({
  ...entryFields,
  requisition: idSchema,
  name: nameSchema,
  text: noteSchema,
  isUpgrade: z.boolean(),
  player: idSchema,
  unit: idSchema.nullable(),
})
export type Purchase = z.infer<typeof purchaseSchema>

/** A note or a points percentage for one battle of `player`. */
export const battleModifierSchema = z.strictObject({
  player: idSchema,
  name: z.string(),
  text: z.string(),
  percent: z.int(),
})
export type BattleModifier = z.infer<typeof battleModifierSchema>
export const pendingModifierSchema = battleModifierSchema.extend(entryFields)
