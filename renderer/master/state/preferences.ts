import { paperSchema } from '@shared/ipc/contract'
import type { ZodMiniType } from 'zod/mini'
import { create } from 'zustand'
import { tryCallMain } from './bridge'

/** For preferences with fewer valid values than their JavaScript type has. */
const VALUE_SCHEMAS: Record<string, ZodMiniType> = { paper: paperSchema }

const usePreferences = create<Record<string, unknown>>(() => ({}))

export function loadPreferences(stored: Record<string, string>): void {
  for (const [key, json] of Object.entries(stored)) {
    try {
      const value: unknown = JSON.parse(json)
      usePreferences.setState({ [key]: VALUE_SCHEMAS[key]?.parse(value) ?? value })
    } catch {
      // An invalid value is ignored, so its default applies.
    }
  }
}

/** A small JSON value that belongs to this computer, not to a campaign. */
export function getPreference<Value>(key: string, defaultValue: Value): Value {
  return getValueOrDefault(usePreferences.getState()[key], defaultValue)
}

export function usePreference<Value>(key: string, defaultValue: Value): [Value, (value: Value) => void] {
  const stored = usePreferences((all) => all[key])
  const setValue = (value: Value): void => {
    usePreferences.setState({ [key]: value })
    void tryCallMain('setPreference', { key, json: JSON.stringify(value) })
  }
  return [getValueOrDefault(stored, defaultValue), setValue]
}

function getValueOrDefault<Value>(stored: unknown, defaultValue: Value): Value {
  return stored !== null && typeof stored === typeof defaultValue ? (stored as Value) : defaultValue
}
