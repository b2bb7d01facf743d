import { create } from 'zustand'

/** Change the version if a stored shape changes: pages exported by different releases can share one origin. */
const KEY_PREFIX = 'hexmarshal/1/'

interface StorageState {
  /** A mirror of local storage. Each value has its own key, so that two tabs do not overwrite each other. */
  entries: Record<string, unknown>
  /** The keys whose values are in memory only, because storage is full or blocked. */
  unsavedKeys: string[]
}

export const useStorage = create<StorageState>(() => ({ entries: {}, unsavedKeys: [] }))

function setEntryInMemory(key: string, value: unknown, isSaved: boolean): void {
  useStorage.setState((state) => {
    const entries = { ...state.entries, [key]: value }
    if (value === null) delete entries[key]
    const unsavedKeys = state.unsavedKeys.filter((other) => other !== key)
    return { entries, unsavedKeys: isSaved || value === null ? unsavedKeys : [...unsavedKeys, key] }
  })
}

function tryStorage(access: () => void): boolean {
  try {
    access()
    return true
  } catch {
    return false
  }
}

/** A null `value` removes the entry. */
export function writeEntry(key: string, value: unknown): void {
  const isSaved = tryStorage(() =>
    value === null
      ? localStorage.removeItem(KEY_PREFIX + key)
      : localStorage.setItem(KEY_PREFIX + key, JSON.stringify(value)),
  )
  setEntryInMemory(key, value, isSaved)
}

function readEntry(storageKey: string | null): void {
  if (!storageKey?.startsWith(KEY_PREFIX)) return
  const key = storageKey.slice(KEY_PREFIX.length)
  tryStorage(() => setEntryInMemory(key, JSON.parse(localStorage.getItem(storageKey) ?? 'null'), true))
}

export function connectStorage(): void {
  tryStorage(() => Object.keys(localStorage).forEach(readEntry))
  addEventListener('storage', ({ key }) => readEntry(key))
}
