import type { WarMap } from '@shared/model/map'
import { sum } from '@shared/util/collections'
import { memoizeByIdentity } from '@shared/util/memoize'
import type { TerrainImage } from '@shared/views/map-scene/style'
import { createTerrainSpecs, createWholeWorldRequest, type TerrainRequest } from '@shared/views/map-scene/terrain-spec'
import type { DocumentJob } from '@shared/views/reports/print-jobs'
import { getTerrainWorker } from '../../workers/terrain/client'
import type { TerrainLookup } from './terrain-context'

/** About 170 dots per inch for a map that fills the page's width. */
const MAX_RESOLUTION = 40
/** For all of a map's worlds together. It bounds both the time to generate them and the size of the PDF. */
const MAX_PIXEL_COUNT = 1_200_000

/** The key is a serialized `TerrainRequest`. */
export type TerrainCacheEntry = [key: string, image: TerrainImage]

const pendingImages = new Map<string, Promise<TerrainImage>>()
const loadedImages = new Map<string, TerrainImage>()

/** By world id. Omits fires, so that every turn of a chronicle shares one JPEG for each world. Their glow is a vector. */
const getTerrainRequests = memoizeByIdentity((map: WarMap) => {
  const hexes = map.hexes.map((hex) => (hex.devastated ? { ...hex, devastated: false } : hex))
  const specs = [...createTerrainSpecs({ ...map, hexes })]
  const area = sum(specs.map(([, { radius }]) => (radius * 2) ** 2))
  const resolution = Math.min(MAX_RESOLUTION, Math.sqrt(MAX_PIXEL_COUNT / area))
  return specs.map(([worldId, spec]) => {
    const request = createWholeWorldRequest(spec, resolution)
    return {
      worldId,
      request,
      key: JSON.stringify(request),
      worldKey: JSON.stringify([worldId, { ...spec, cells: [] }]),
    }
  })
})

/**
 * By `worldKey`. A world keeps its latest image in every turn of a chronicle, since building a hex would otherwise add
 * a nearly identical image for each turn.
 */
function getJobRequests(job: DocumentJob): Map<string, { key: string; request: TerrainRequest }> {
  const views = [...(job.kind === 'chronicle' ? job.earlier : []), job.view]
  return new Map(views.flatMap(({ map }) => getTerrainRequests(map).map((entry) => [entry.worldKey, entry] as const)))
}

async function loadJpeg(key: string, request: TerrainRequest): Promise<void> {
  if (loadedImages.has(key)) return
  const image =
    pendingImages.get(key) ??
    getTerrainWorker()
      .renderJpeg(request)
      .then((blob) => ({ source: URL.createObjectURL(blob), box: request.box }))
      .finally(() => pendingImages.delete(key))
  pendingImages.set(key, image)
  loadedImages.set(key, await image)
}

/** Whether `job` is read in colour. Briefs and dossiers are printed for the table, so they are always ink on white. */
export function canBeInColour(job: DocumentJob): boolean {
  return job.kind === 'report' || job.kind === 'chronicle'
}

/** The images for `job` that this window has generated so far. */
export function getCachedTerrain(job: DocumentJob): TerrainCacheEntry[] {
  const keys = new Set([...getJobRequests(job).values()].map(({ key }) => key))
  return [...loadedImages].filter(([key]) => keys.has(key))
}

export function addCachedTerrain(entries: readonly TerrainCacheEntry[]): void {
  for (const [key, image] of entries) loadedImages.set(key, image)
}

/** Generates a JPEG for each world of each map in `job`, unless it is cached. */
export async function loadDocumentTerrain(job: DocumentJob): Promise<TerrainLookup> {
  const requests = getJobRequests(job)
  for (const { key, request } of requests.values()) await loadJpeg(key, request)
  return (map) =>
    new Map(
      getTerrainRequests(map).map(({ worldId, worldKey }) => {
        const image = loadedImages.get(requests.get(worldKey)?.key ?? '')
        return [worldId, image ? [image] : []]
      }),
    )
}
