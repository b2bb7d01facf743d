import { z } from 'zod'
import {
  countSchema,
  idSchema,
  createRecordSchema,
  labelSchema,
  loreSchema,
  nameSchema,
  noteSchema,
  pointsSchema,
  createIntegerSchema,
} from './schemas'

export const CHARACTERISTICS = ['WS', 'BS', 'S', 'T', 'W', 'I', 'A', 'Ld'] as const
export const characteristicSchema = z.enum(CHARACTERISTICS)
export type Characteristic = z.infer<typeof characteristicSchema>

export const advanceColumnSchema = z.enum(['heroes', 'shooty', 'fighty', 'bikes', 'vehicles'])
export type AdvanceColumn = z.infer<typeof advanceColumnSchema>

/** The unit fields that the master enters or imports. */
export const classicDetailsSchema = z.strictObject({
  name: nameSchema,
  /** The codex entry, where the unit has a name of its own. */
  datasheet: labelSchema,
  points: pointsSchema,
  models: createIntegerSchema(1, 1000, 'Models'),
  /** An independent character. */
  character: z.boolean(),
  psyker: z.boolean(),
  /** As printed in the codex; advances and injuries are added on top. */
  characteristics: z.partialRecord(characteristicSchema, createIntegerSchema(0, 10, 'A characteristic')),
  /** The special rules of the advances table that the unit's codex entry already grants. */
  specialRules: z.array(nameSchema).max(50),
  notes: noteSchema,
})
export type ClassicDetails = z.infer<typeof classicDetailsSchema>

export const classicUnitSchema = classicDetailsSchema.extend({
  id: idSchema,
  order: countSchema,
  column: advanceColumnSchema.nullable(),
  /** Keys of rows of the advances table. */
  advances: z.array(z.string()),
  /** One entry for each permanently lost characteristic point. */
  injuries: z.array(characteristicSchema),
  /** Wounds missing at the start of its next battle. */
  woundsLost: countSchema,
  missesNextBattle: z.boolean(),
  prisoner: z.strictObject({ holder: idSchema, attempts: countSchema, attemptTurn: countSchema }).nullable(),
  dead: z.boolean(),
  lore: loreSchema.optional(),
})
export type ClassicUnit = z.infer<typeof classicUnitSchema>

export const classicForceSchema = z.strictObject({
  id: idSchema,
  army: idSchema,
  lore: loreSchema.optional(),
  units: createRecordSchema(classicUnitSchema),
})
export type ClassicForce = z.infer<typeof classicForceSchema>

export const classicSchema = z.strictObject({ forces: createRecordSchema(classicForceSchema) })

export function createClassicState(): z.infer<typeof classicSchema> {
  return { forces: {} }
}
