import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { renderTerrainPixels } from '@renderer/workers/terrain/render'
import { createMalacusMap } from '@shared/content/malacus'
import { createBoxAround } from '@shared/model/geometry'
import { axialToPoint } from '@shared/model/hex-grid'
import { TERRAIN_KINDS } from '@shared/model/terrain'
import {
  createTerrainSpecs,
  createTileRequests,
  createWholeWorldRequest,
  getTerrainBounds,
  type TerrainFeature,
  type TerrainSpec,
} from '@shared/views/map-scene/terrain-spec'

const SPEC = createTerrainSpecs(createMalacusMap()).get('mp')!
const renderSmallWorld = (spec: TerrainSpec) => renderTerrainPixels(createWholeWorldRequest(spec, 2)).data

/** Whether the centre of a hex with `feature` is blue, which on a temperate world only the sea is. */
function isSeaAtCentre(seed: number, q: number, r: number, feature: TerrainFeature) {
  const spec = { ...SPEC, seed, cells: [{ q, r, features: ['forest' as const, feature] }] }
  const { data } = renderTerrainPixels({ spec, box: createBoxAround(axialToPoint({ q, r }), 0.02), resolution: 25 })
  return data[2]! > data[1]!
}

test('the centre of a land hex is land and that of a sea hex is sea, for any seed', async () => {
  const coordinate = fc.integer({ min: -2, max: 2 })
  await fc.assert(
    fc.property(fc.nat(999_999), coordinate, coordinate, (seed, q, r) => {
      expect([isSeaAtCentre(seed, q, r, 'land'), isSeaAtCentre(seed, q, r, 'sea')]).toEqual([false, true])
    }),
    { seed: 1, numRuns: 60 },
  )
})

test.each(TERRAIN_KINDS)('%s terrain is determined by its seed', (kind) => {
  const pixels = renderSmallWorld({ ...SPEC, kind, seed: 5 })
  expect(renderSmallWorld({ ...SPEC, kind, seed: 5 })).toEqual(pixels)
  expect(renderSmallWorld({ ...SPEC, kind, seed: 6 })).not.toEqual(pixels)
})

test('the cells that a tile omits would not change its pixels', () => {
  const tile = createTileRequests(SPEC, createBoxAround({ x: 1, y: 1 }, 0.1), 64)[0]!
  expect(tile.spec.cells.length).toBeLessThan(SPEC.cells.length)
  const [partial, complete] = [tile.spec, SPEC].map((spec) => renderTerrainPixels({ ...tile, spec, resolution: 8 }))
  expect(partial).toEqual(complete)
})

test('zooming in raises the resolution without enlarging a tile', () => {
  for (const pixelScale of [3, 40, 300]) {
    const tiles = createTileRequests(SPEC, getTerrainBounds(SPEC), pixelScale)
    expect(tiles.length).toBeGreaterThan(0)
    for (const { box, resolution } of tiles) {
      expect(resolution).toBeGreaterThan(pixelScale * 0.85)
      expect(Math.round((box.right - box.left) * resolution)).toBeLessThanOrEqual(256)
    }
  }
})
