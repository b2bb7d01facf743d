import { useEffect, useMemo, useState } from 'react'
import { translateBox } from '@shared/model/geometry'
import type { WarMap } from '@shared/model/map'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import type { TerrainImage, TerrainImages } from '@shared/views/map-scene/style'
import {
  createTerrainSpecs,
  createTileRequests,
  createWholeWorldRequest,
  type TerrainRequest,
} from '@shared/views/map-scene/terrain-spec'
import { getViewBounds, type Viewport } from './camera'
import { findTerrainImage, loadTerrainImage } from './terrain-cache'

const PREVIEW_RESOLUTION = 14
const PREVIEW_SIDE_PX = 176
/** A world with a smaller radius on screen keeps its flat colour. */
const MIN_RADIUS_PX = 5
/** The delay between the previews and the first tiles, which leaves the processor to start-up. */
const REFINEMENT_DELAY_MS = 500
const IDLE_TIMEOUT_MS = 400
/** Each update repaints the map, so tiles are shown in batches. */
const UPDATE_INTERVAL_MS = 900

/** The images that one visible world needs. */
interface WorldPlan {
  worldId: string
  /** Equal for two plans whose images differ only around edited hexes. */
  baseKey: string
  preview: TerrainRequest
  tiles: TerrainRequest[]
}

/** The images last loaded for a world, which are shown while their replacements load. */
interface LoadedWorld {
  baseKey: string
  preview: TerrainImage
  tiles: TerrainImage[]
}

function createPlans(map: WarMap, viewport: Viewport): WorldPlan[] {
  const specs = createTerrainSpecs(map)
  const pixelScale = viewport.scale * viewport.pixelRatio
  return getMapGeometry(map).globes.flatMap(({ world, position, radius }) => {
    const spec = specs.get(world.id)
    if (!spec || radius * pixelScale < MIN_RADIUS_PX) return []
    const visibleBox = translateBox(getViewBounds(viewport), { x: -position.x, y: -position.y })
    const tiles = createTileRequests(spec, visibleBox, pixelScale)
    const preview = createWholeWorldRequest(spec, PREVIEW_RESOLUTION, PREVIEW_SIDE_PX)
    const baseKey = JSON.stringify({ ...spec, cells: [] })
    return tiles.length > 0 ? { worldId: world.id, baseKey, preview, tiles } : []
  })
}

function findTiles({ tiles }: WorldPlan): TerrainImage[] {
  return tiles.flatMap((tile) => findTerrainImage(tile) ?? [])
}

function isLoaded(plan: WorldPlan): boolean {
  return plan.tiles.every(findTerrainImage)
}

function getBestImages(plan: WorldPlan, previous: LoadedWorld | undefined): TerrainImage[] {
  const tiles = findTiles(plan)
  if (tiles.length === plan.tiles.length) return tiles
  return previous ? [...new Set([previous.preview, ...previous.tiles, ...tiles])] : []
}

function waitUntilIdle(): Promise<unknown> {
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: IDLE_TIMEOUT_MS }))
}

/** Loads every preview and then every tile of `plans` into `loadedWorlds`, calling `onProgress` after each batch. */
async function loadPlans(
  plans: readonly WorldPlan[],
  loadedWorlds: Map<string, LoadedWorld>,
  signal: AbortSignal,
  onProgress: () => void,
): Promise<void> {
  const isFirstLoad = loadedWorlds.size === 0
  if (isFirstLoad) await waitUntilIdle()
  let hasNewWorld = false
  for (const plan of plans) {
    const preview = await loadTerrainImage(plan.preview)
    if (signal.aborted) return
    const previous = loadedWorlds.get(plan.worldId)
    const isSameBase = previous?.baseKey === plan.baseKey
    hasNewWorld ||= !isSameBase
    const tiles = isLoaded(plan) ? findTiles(plan) : isSameBase ? previous.tiles : []
    loadedWorlds.set(plan.worldId, { baseKey: plan.baseKey, preview, tiles })
  }
  if (hasNewWorld) onProgress()
  if (isFirstLoad && !plans.every(isLoaded)) await new Promise((resolve) => setTimeout(resolve, REFINEMENT_DELAY_MS))
  let updatedAt = performance.now()
  for (const plan of plans) {
    const tiles: TerrainImage[] = []
    for (const tile of plan.tiles) {
      if (!findTerrainImage(tile)) await waitUntilIdle()
      if (signal.aborted) return
      tiles.push(await loadTerrainImage(tile))
      if (performance.now() - updatedAt < UPDATE_INTERVAL_MS) continue
      onProgress()
      updatedAt = performance.now()
    }
    const loadedWorld = loadedWorlds.get(plan.worldId)
    if (loadedWorld) loadedWorld.tiles = tiles
  }
}

/** The best terrain generated so far for what `viewport` shows. `images` is undefined if `viewport` is. */
export function useTerrainImages(
  map: WarMap,
  viewport: Viewport | undefined,
): { images: TerrainImages | undefined; isLoading: boolean } {
  const plans = useMemo(() => viewport && createPlans(map, viewport), [map, viewport])
  // `loadedWorlds` is mutated by `loadPlans`, and a new wrapper object triggers the render.
  const [progress, setProgress] = useState(() => ({ loadedWorlds: new Map<string, LoadedWorld>() }))
  const { loadedWorlds } = progress
  const result = useMemo(
    () => ({
      images:
        plans &&
        new Map(plans.map((plan) => [plan.worldId, getBestImages(plan, progress.loadedWorlds.get(plan.worldId))])),
      isLoading: !(plans ?? []).every(isLoaded),
    }),
    [plans, progress],
  )
  const { isLoading } = result

  useEffect(() => {
    const controller = new AbortController()
    const update = (): void => void (isLoading && !controller.signal.aborted && setProgress({ loadedWorlds }))
    if (plans) void loadPlans(plans, loadedWorlds, controller.signal, update).then(update)
    return () => controller.abort()
  }, [plans, loadedWorlds, isLoading])

  return result
}
