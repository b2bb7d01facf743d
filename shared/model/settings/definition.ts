import { z } from 'zod'
import { createIntegerSchema } from '../schemas'

/** `text` if the rule text specifies the value, `ours` if the app supplies it. */
export type SettingOrigin = 'text' | 'ours'

interface SettingMetadata {
  group: string
  label: string
  origin: SettingOrigin
}

export interface NumberSetting extends SettingMetadata {
  initial: number
  min: number
  max: number
  schema: z.ZodInt
  /** Option labels, indexed by value. */
  names?: readonly string[]
}

export interface BooleanSetting extends SettingMetadata {
  initial: boolean
  schema: z.ZodBoolean
}

export type Setting = NumberSetting | BooleanSetting

export function defineNumberSetting(
  group: string,
  label: string,
  origin: SettingOrigin,
  initial: number,
  [min, max]: [number, number],
): NumberSetting {
  return { group, label, origin, initial, min, max, schema: createIntegerSchema(min, max, label) }
}

export function defineEnumSetting(
  group: string,
  label: string,
  origin: SettingOrigin,
  initial: number,
  names: readonly string[],
): NumberSetting {
  return { ...defineNumberSetting(group, label, origin, initial, [0, names.length - 1]), names }
}

export function defineBooleanSetting(
  group: string,
  label: string,
  origin: SettingOrigin,
  initial: boolean,
): BooleanSetting {
  return { group, label, origin, initial, schema: z.boolean() }
}

/** A row of a rule table. A campaign can override its text, but not its effect. */
export interface TableRow {
  key: string
  name: string
  text: string
}

export interface RuleTable {
  title: string
  rows: readonly TableRow[]
}

export function getRowText(campaign: { textOverrides: Readonly<Record<string, string>> }, row: TableRow): string {
  return campaign.textOverrides[row.key] ?? row.text
}

export function getRowForFace<Row>(rows: readonly Row[], face: number): Row {
  const row = rows[face - 1]
  if (row === undefined) throw new RangeError(`face ${face} is outside the table's rows 1..${rows.length}`)
  return row
}
