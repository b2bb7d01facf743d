import { useStorage, writeEntry } from './storage'
import { getStorageScope, useDevice } from './store'

interface Draft<Value> {
  value: Value
  isStarted: boolean
  update(changes: Partial<Value>): void
  discard(): void
}

/** Form state that survives a reload. `field` is unique within the campaign and the player. */
export function useDraft<Value extends object>(field: string, initialValue: Value): Draft<Value> {
  const key = `${useDevice(getStorageScope)}/draft/${field}`
  const stored = useStorage(({ entries }) => entries[key] as Value | undefined)
  const value = stored ?? initialValue
  return {
    value,
    isStarted: stored !== undefined,
    update: (changes) => writeEntry(key, { ...value, ...changes }),
    discard: () => writeEntry(key, null),
  }
}
