import { z } from 'zod'
import { LIMITS } from './limits'
import { formatNumber } from '../util/text-format'

export type PlayerId = string
export type TeamId = string
/** A player's id or, in territory mode with teams, a team's. */
export type OwnerId = string
export type ArmyId = string
export type HexId = string
export type BattleId = string
export type ForceId = string
export type UnitId = string

/** Ids are keys of plain objects, so properties of `Object.prototype` are rejected. */
export const idSchema = z
  .string()
  .regex(/^[a-z0-9][\w-]{0,199}$/, 'That is not a valid id.')
  .refine((value) => !(value in Object.prototype), 'That is not a valid id.')

/** A short text that may be empty. */
export const labelSchema = z.string().trim().max(LIMITS.name, `A name can have at most ${LIMITS.name} characters.`)
export const nameSchema = labelSchema.min(1, 'A name cannot be empty.')
export const noteSchema = z
  .string()
  .max(LIMITS.note, `A note can have at most ${formatNumber(LIMITS.note)} characters.`)
/** Public text about a force or unit, short enough for its card. */
export const loreSchema = z
  .string()
  .trim()
  .max(LIMITS.lore, `Lore can have at most ${formatNumber(LIMITS.lore)} characters.`)
export const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i, 'A colour is written like #e8743b.')
export const dateSchema = z.iso.date('A date is written like 2027-03-08.')
/** The text of a date field that may be left empty. */
export const optionalDateSchema = z.union([dateSchema, z.literal('')], 'A date is written like 2027-03-08.')

export function createIntegerSchema(min: number, max: number, fieldName = 'That'): z.ZodInt {
  const message = `${fieldName} must be a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`
  return z.int(message).min(min, message).max(max, message)
}

export const countSchema = z.int().min(0)
export const pointsSchema = createIntegerSchema(0, LIMITS.points, 'Points')
export const dieFaceSchema = createIntegerSchema(1, 6, 'A die')

export function createRecordSchema<Item extends z.ZodType>(item: Item): z.ZodRecord<z.ZodString, Item> {
  return z.record(z.string(), item)
}
