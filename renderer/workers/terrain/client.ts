import { wrap, type Remote } from 'comlink'
import type { TerrainWorker } from './worker'

let terrainWorker: Remote<TerrainWorker> | undefined

/** This window's terrain worker, started on first use. */
export function getTerrainWorker(): Remote<TerrainWorker> {
  terrainWorker ??= wrap<TerrainWorker>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))
  return terrainWorker
}
