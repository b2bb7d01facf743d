import { z } from 'zod'
import { idSchema, labelSchema, nameSchema } from './schemas'

export const MAX_MENTIONS = 6
const MAX_TEXT_LENGTH = 300

export const gazetteTextSchema = z
  .string()
  .trim()
  .max(MAX_TEXT_LENGTH, `This text can have at most ${MAX_TEXT_LENGTH} characters.`)

/** An award in a report's "Mentioned in dispatches". It affects no rule. */
export const mentionSchema = z.strictObject({
  title: labelSchema,
  player: idSchema,
  /** Null if the award is for the player. The name is a fallback, because a unit can be deleted from the state. */
  unit: z.strictObject({ id: idSchema, name: nameSchema }).nullable(),
  text: gazetteTextSchema,
})
export type Mention = z.infer<typeof mentionSchema>

/** The master's edits to a turn report. A null field means that the report proposes its value. */
export const gazetteEditsSchema = z.strictObject({
  headline: gazetteTextSchema.min(1).nullable(),
  mentions: z.array(mentionSchema).max(MAX_MENTIONS, `A report can have at most ${MAX_MENTIONS} awards.`).nullable(),
})
export type GazetteEdits = z.infer<typeof gazetteEditsSchema>
