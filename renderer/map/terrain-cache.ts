import type { TerrainImage } from '@shared/views/map-scene/style'
import type { TerrainRequest } from '@shared/views/map-scene/terrain-spec'
import { getTerrainWorker } from '../workers/terrain/client'

/** 96 MB, or 384 full tiles. A 4K display that is filled with terrain needs up to about 300. */
const MAX_CACHED_PIXELS = 384 * 256 * 256

interface CacheEntry {
  loading: Promise<TerrainImage>
  image?: TerrainImage
  pixelCount: number
}

/** In order from least to most recently used. */
const entries = new Map<string, CacheEntry>()
const keysByRequest = new WeakMap<TerrainRequest, string>()
let cachedPixelCount = 0

function getCacheKey(request: TerrainRequest): string {
  const key = keysByRequest.get(request) ?? JSON.stringify(request)
  keysByRequest.set(request, key)
  return key
}

function findEntry(request: TerrainRequest): CacheEntry | undefined {
  const key = getCacheKey(request)
  const entry = entries.get(key)
  if (entry && entries.delete(key)) entries.set(key, entry)
  return entry
}

export function findTerrainImage(request: TerrainRequest): TerrainImage | undefined {
  return findEntry(request)?.image
}

function evictEntries(): void {
  for (const [key, { pixelCount }] of entries) {
    if (cachedPixelCount <= MAX_CACHED_PIXELS) return
    entries.delete(key)
    cachedPixelCount -= pixelCount
  }
}

/** Generates `request` in the worker, unless it is cached or in progress. */
export function loadTerrainImage(request: TerrainRequest): Promise<TerrainImage> {
  const cached = findEntry(request)
  if (cached) return cached.loading
  const entry: CacheEntry = {
    pixelCount: 0,
    loading: getTerrainWorker()
      .renderBitmap(request)
      .then((source) => {
        entry.image = { source, box: request.box }
        entry.pixelCount = source.width * source.height
        cachedPixelCount += entry.pixelCount
        evictEntries()
        return entry.image
      }),
  }
  entries.set(getCacheKey(request), entry)
  return entry.loading
}
