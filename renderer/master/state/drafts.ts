import { useCallback, useSyncExternalStore } from 'react'
import { z } from 'zod'
import { pruneStoredDrafts, readStoredDraft, removeStoredDraft, writeStoredDraft } from './draft-storage'
import { useSession } from './store'

interface DraftOptions<Value> {
  /** Unique within the scope, such as `battle-story/<battle id>`. */
  field: string
  /** `app` is for a form that belongs to no campaign. */
  scope?: 'campaign' | 'app'
  /** The saved state that the draft edits, as JSON data. A draft typed over a different `base` is ignored. */
  base?: unknown
  /** Validates a draft read from storage. It must accept incomplete input. */
  schema: z.ZodType<Value>
  /** The value while there is no draft. */
  initialValue: Value
}

export interface Draft<Value> {
  value: Value
  hasDraft: boolean
  setValue(update: Value | ((previous: Value) => Value)): void
  /** Call it when the value is committed or explicitly cancelled. */
  discard(): void
  /** Like `discard`, but keeps the value in memory, so that undoing its commit refills the form. */
  removeFromStorage(): void
}

/** By key and base. `undefined` records that storage has no valid draft. */
const cache = new Map<string, unknown>()
const listeners = new Set<() => void>()

function subscribeToCache(listener: () => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

function updateCache(cacheKey: string, value: unknown): void {
  cache.set(cacheKey, value)
  for (const listener of listeners) listener()
}

/** Form state that survives unmounting, opening another campaign, a renderer crash and quitting. */
export function useDraft<Value>(options: DraftOptions<Value>): Draft<Value> {
  const { field, scope = 'campaign', schema, initialValue } = options
  const scopeId = useSession((session) => (scope === 'app' ? scope : session.file?.campaignId))
  const key = `${scopeId}/${field}`
  const base = JSON.stringify(options.base ?? null)
  const cacheKey = `${key}\n${base}`

  const draft = useSyncExternalStore(subscribeToCache, () => {
    if (cache.size === 0) pruneStoredDrafts()
    if (!cache.has(cacheKey)) cache.set(cacheKey, readStoredDraft(key, base, schema))
    return cache.get(cacheKey) as Value | undefined
  })

  const setValue = useCallback<Draft<Value>['setValue']>(
    (update) => {
      const previous = (cache.get(cacheKey) as Value | undefined) ?? initialValue
      const value = update instanceof Function ? update(previous) : update
      if (value === initialValue) removeStoredDraft(key)
      else writeStoredDraft(key, base, value)
      updateCache(cacheKey, value === initialValue ? undefined : value)
    },
    [base, cacheKey, initialValue, key],
  )

  return {
    value: draft ?? initialValue,
    hasDraft: draft !== undefined,
    setValue,
    discard: () => setValue(initialValue),
    removeFromStorage: () => removeStoredDraft(key),
  }
}

/** Whether storage has a valid draft of `field`, which has no `base`, for the open campaign. */
export function hasCampaignDraft(field: string, schema: z.ZodType): boolean {
  return readStoredDraft(`${useSession.getState().file?.campaignId}/${field}`, 'null', schema) !== undefined
}

const textSchema = z.string()

/** A draft of the text whose saved value is `savedText`. */
export function useTextDraft(field: string, savedText = ''): Draft<string> {
  return useDraft({ field, base: savedText, schema: textSchema, initialValue: savedText })
}
