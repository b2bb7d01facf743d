import { proxy, wrap } from 'comlink'
import { useEffect } from 'react'
import { awaitWorkerTask } from '@renderer/workers/worker-task'
import { create } from 'zustand'
import type { CatalogueReader } from '@renderer/workers/catalogue-reader'
import { catalogueSetSchema, type CatalogueSet } from '@shared/formats/catalogue/catalogue'
import type { ReadProgress } from '@shared/formats/catalogue/read'
import type { StoredCatalogue } from '@shared/ipc/contract'
import { ValidationError } from '@shared/util/errors'
import { callMain, logError, tryCallMain } from './bridge'
import { usePreference } from './preferences'
import { useSession } from './store'

interface CatalogueState {
  /** The sets on this computer, newest first. Null until requested. */
  stored: StoredCatalogue[] | null
  /** The last set that was requested, since a campaign uses one. */
  loaded: { id: string; set: CatalogueSet | null; isUnreadable: boolean } | null
  runningImport: (ReadProgress & { cancel(): void }) | null
  importError: string | null
}

export const useCatalogueState = create<CatalogueState>(() => ({
  stored: null,
  loaded: null,
  runningImport: null,
  importError: null,
}))

async function refreshStoredCatalogues(): Promise<void> {
  useCatalogueState.setState({ stored: (await tryCallMain('listCatalogues')) ?? [] })
}

async function loadCatalogueSet(id: string): Promise<void> {
  if (useCatalogueState.getState().loaded?.id === id) return
  useCatalogueState.setState({ loaded: { id, set: null, isUnreadable: false } })
  const set = await callMain('readCatalogue', id)
    .then((json) => catalogueSetSchema.parse(JSON.parse(json)))
    .catch((error: unknown) => void logError(error))
  if (useCatalogueState.getState().loaded?.id === id)
    useCatalogueState.setState({ loaded: { id, set: set ?? null, isUnreadable: !set } })
}

/** The id of the set that the open campaign uses on this computer: the chosen one, or else the newest. */
export function useActiveCatalogueId(): [string | null, (id: string) => void] {
  const stored = useCatalogueState((state) => state.stored)
  const campaignId = useSession((session) => session.file?.campaignId ?? '')
  const [chosenId, setChosenId] = usePreference(`catalogue${campaignId.replace(/\W/g, '').slice(0, 24)}`, '')
  useEffect(() => {
    if (!stored) void refreshStoredCatalogues()
  }, [stored])
  return [(stored?.find(({ id }) => id === chosenId) ?? stored?.[0])?.id ?? null, setChosenId]
}

/** Null while loading, and if there is none. */
export function useCatalogueSet(): CatalogueSet | null {
  const [id] = useActiveCatalogueId()
  useEffect(() => {
    if (id !== null) void loadCatalogueSet(id)
  }, [id])
  return useCatalogueState(({ loaded }) => (loaded?.id === id ? loaded.set : null))
}

/** Reads `files` in a worker and stores the result. Returns the new set's id, or null on an error or cancellation. */
export async function importCatalogues(files: File[]): Promise<string | null> {
  const worker = new Worker(new URL('../../workers/catalogue-reader.ts', import.meta.url), { type: 'module' })
  const controller = new AbortController()
  const cancel = (): void => controller.abort()
  useCatalogueState.setState({ runningImport: { fraction: 0, fileName: '', cancel }, importError: null })
  // Progress arrives on a channel of its own, and so can follow the result.
  const updateProgress = (progress: ReadProgress): void =>
    useCatalogueState.setState(({ runningImport }) =>
      runningImport?.cancel === cancel ? { runningImport: { ...progress, cancel } } : {},
    )
  try {
    const task = wrap<CatalogueReader>(worker)(files, proxy(updateProgress))
    const result = await awaitWorkerTask(worker, task, controller.signal)
    if (!result) return null
    const id = await callMain('saveCatalogue', result)
    await refreshStoredCatalogues()
    return id
  } catch (error) {
    if (!(error instanceof ValidationError)) logError(error)
    const importError =
      error instanceof ValidationError ? error.message : 'Something went wrong while reading those files.'
    useCatalogueState.setState({ importError })
    return null
  } finally {
    useCatalogueState.setState({ runningImport: null })
  }
}

export async function removeCatalogue(id: string): Promise<void> {
  await tryCallMain('removeCatalogue', id)
  await refreshStoredCatalogues()
}
