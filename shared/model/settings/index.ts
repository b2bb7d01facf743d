import { z } from 'zod'
import { classicSettings } from './classic'
import { crusadeSettings } from './crusade'
import { calendarSettings, deadlineSettings, pairingSettings, siteSettings, mapSettings } from './turn'
import type { Setting } from './definition'
import { claimSettings } from './territory'
import { RULE_SWITCHES } from './switches'

export const SETTINGS = {
  ...calendarSettings,
  ...deadlineSettings,
  ...pairingSettings,
  ...siteSettings,
  ...mapSettings,
  ...claimSettings,
  ...classicSettings,
  ...crusadeSettings,
  ...RULE_SWITCHES,
}

export type SettingKey = keyof typeof SETTINGS
export type Settings = { [Key in SettingKey]: (typeof SETTINGS)[Key]['initial'] }

function mapSettingValues<Value>(selectValue: (setting: Setting) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(SETTINGS).map(([key, setting]) => [key, selectValue(setting)]))
}

/** An upgraded campaign gets `initial`, so a new setting's must give the behaviour from before it existed. */
export const settingsSchema = z.strictObject(
  mapSettingValues(({ schema, initial }) => (schema as z.ZodType).default(initial)),
) as unknown as z.ZodType<Settings>

export function createInitialSettings(): Settings {
  return mapSettingValues((setting) => setting.initial) as Settings
}
