import { z } from 'zod'
import { createIntegerSchema, idSchema, labelSchema, nameSchema, noteSchema } from './schemas'
import { CLAIM_TARGETS } from './settings/territory'
import { createAmountSchema } from './trackers'

export const MAX_EFFECTS = 10
const MAX_ROLL_EFFECTS = 3
export const PERCENT_RANGE = { min: -90, max: 200 }
export const percentSchema = createIntegerSchema(PERCENT_RANGE.min, PERCENT_RANGE.max, 'A percentage')

/** Everything that rule data can do. `applyRuleEffects` is the only interpreter. */
export const ruleEffectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('tracker'), tracker: idSchema, amount: createAmountSchema('The amount') }),
  z.strictObject({ kind: z.literal('rp'), amount: createIntegerSchema(-99, 99, 'RP') }),
  z.strictObject({ kind: z.literal('xp'), amount: createIntegerSchema(-99, 99, 'XP') }),
  /** With an empty `name`, the player chooses the honour as for a rank. */
  z.strictObject({ kind: z.literal('grantHonour'), name: labelSchema, text: noteSchema }),
  z.strictObject({ kind: z.literal('removeHonour') }),
  z.strictObject({ kind: z.literal('grantScar'), name: nameSchema, text: noteSchema }),
  z.strictObject({ kind: z.literal('removeScar') }),
  z.strictObject({
    kind: z.literal('claimHex'),
    count: createIntegerSchema(1, 10, 'The number of hexes'),
    target: z.enum(CLAIM_TARGETS),
  }),
  z.strictObject({ kind: z.literal('loseHex') }),
  z.strictObject({ kind: z.literal('build'), isFree: z.boolean() }),
  z.strictObject({ kind: z.literal('repairHex') }),
  z.strictObject({ kind: z.literal('battleNote'), text: noteSchema.trim().min(1, 'A note cannot be empty.') }),
  z.strictObject({ kind: z.literal('battlePercent'), percent: percentSchema }),
  z.strictObject({ kind: z.literal('rollTable'), table: idSchema }),
])
export type RuleEffect = z.infer<typeof ruleEffectSchema>

export const ruleEffectsSchema = z
  .array(ruleEffectSchema)
  .max(MAX_EFFECTS, `There can be at most ${MAX_EFFECTS} effects.`)
  .refine(
    (effects) => effects.filter(({ kind }) => kind === 'rollTable').length <= MAX_ROLL_EFFECTS,
    `At most ${MAX_ROLL_EFFECTS} effects can roll on a table.`,
  )

/** Whom effects apply to. If an effect needs a `unit` or `hex` that is absent, `player` is asked for one. */
export const effectTargetSchema = z.strictObject({
  player: idSchema,
  /** The name of the rule, for ledgers and briefs. */
  reason: z.string(),
  unit: idSchema.optional(),
  hex: idSchema.optional(),
  opponent: idSchema.optional(),
  army: idSchema.optional(),
  /** Restricts the units that can be chosen. */
  keyword: z.string().optional(),
  /** The number of table rolls that led here. */
  depth: z.int().optional(),
})
export type EffectTarget = z.infer<typeof effectTargetSchema>
