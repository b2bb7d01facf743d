import { z } from 'zod'
import { formatNumber } from '../util/text-format'
import { createIntegerSchema, idSchema, labelSchema, nameSchema } from './schemas'

export const MAX_CHOSEN_AGENDAS = 5
const MAX_RULE_TEXT_LENGTH = 2000

/** Short enough for a one-page brief. */
export const briefTextSchema = z
  .string()
  .trim()
  .max(MAX_RULE_TEXT_LENGTH, `The text can have at most ${formatNumber(MAX_RULE_TEXT_LENGTH)} characters.`)

export const agendaDetailsSchema = z.strictObject({
  name: nameSchema,
  text: briefTextSchema.default(''),
  /** Empty for everyone. */
  codex: labelSchema.default(''),
  marksPerReward: createIntegerSchema(1, 99, 'Marks for each reward').default(1),
  /** For each unit's XP, and for the force's tracker. Null means unbounded. */
  maxRewards: createIntegerSchema(1, 99, 'Most rewards').nullable().default(null),
  xp: createIntegerSchema(0, 99, 'XP').default(0),
  tracker: idSchema.nullable().default(null),
  amount: createIntegerSchema(0, 999, 'The amount').default(0),
})
export type AgendaDetails = z.infer<typeof agendaDetailsSchema>

/** The copy that a game keeps, so that editing the agenda does not change it. */
export const chosenAgendaSchema = agendaDetailsSchema.extend({ id: idSchema })
export type ChosenAgenda = z.infer<typeof chosenAgendaSchema>

export const agendaIdsSchema = z.array(idSchema).max(MAX_CHOSEN_AGENDAS)

/** By agenda id, the marks of one unit. */
export const talliesSchema = z.record(idSchema, createIntegerSchema(0, 99, 'An agenda’s tally'))
