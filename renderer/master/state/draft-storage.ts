import { z } from 'zod'
import { logError, tryCallMain } from './bridge'

const KEY_PREFIX = 'draft:'
const MAX_AGE_MS = 180 * 24 * 60 * 60 * 1000
const FLUSH_DELAY_MS = 250

let isFlushScheduled = false

const recordSchema = z.object({ base: z.string(), value: z.unknown(), updatedAt: z.number() })

function readRecord(storageKey: string): z.infer<typeof recordSchema> | undefined {
  try {
    return recordSchema.safeParse(JSON.parse(localStorage.getItem(storageKey) ?? 'null')).data
  } catch {
    return undefined
  }
}

/** Undefined if the draft is missing, fails `schema`, or was typed over a saved value other than `base`. */
export function readStoredDraft<Value>(key: string, base: string, schema: z.ZodType<Value>): Value | undefined {
  const record = readRecord(KEY_PREFIX + key)
  return record?.base === base ? schema.safeParse(record.value).data : undefined
}

/** Local storage is held outside the renderer process, so it survives a crash of that process. */
export function writeStoredDraft(key: string, base: string, value: unknown): void {
  // A number field reports unreadable text as NaN. It is restored as an empty field.
  const json = JSON.stringify({ base, value, updatedAt: Date.now() }, (_, item: unknown) =>
    Number.isNaN(item) ? undefined : item,
  )
  try {
    localStorage.setItem(KEY_PREFIX + key, json)
    scheduleFlush()
  } catch (error) {
    // Over the storage quota, editing continues from memory.
    logError(error)
  }
}

export function removeStoredDraft(key: string): void {
  localStorage.removeItem(KEY_PREFIX + key)
  scheduleFlush()
}

/** Chromium delays writing local storage to disk by up to a minute, and a killed process would lose that interval. */
function scheduleFlush(): void {
  if (isFlushScheduled) return
  isFlushScheduled = true
  setTimeout(() => {
    isFlushScheduled = false
    void tryCallMain('flushStorage')
  }, FLUSH_DELAY_MS)
}

/** Frees the quota held by unreadable drafts and by those older than `MAX_AGE_MS`. */
export function pruneStoredDrafts(): void {
  for (const storageKey of Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX))) {
    if (Date.now() - (readRecord(storageKey)?.updatedAt ?? 0) > MAX_AGE_MS) localStorage.removeItem(storageKey)
  }
}
