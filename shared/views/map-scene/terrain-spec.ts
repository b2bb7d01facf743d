import {
  containsPoint,
  createBoxAround,
  expandBox,
  intersectBoxes,
  translatePoint,
  type Box,
} from '../../model/geometry'
import { axialToPoint, type Axial, type Point } from '../../model/hex-grid'
import type { Hex, WarMap } from '../../model/map'
import { hasGround, isSphere, type HexTerrain, type TerrainKind } from '../../model/terrain'
import { getMapGeometry } from '../../rules/map/map-geometry'
import { findHexTerrain, getTerrainKind, getTerrainSeed, isCity, requiresLand } from '../../rules/map/world-terrain'

/** A way in which a hex alters the generated terrain. */
export type TerrainFeature = HexTerrain | 'land' | 'city' | 'fire'

export interface TerrainCell extends Axial {
  features: TerrainFeature[]
}

/** Every input of a world's terrain image. Lengths are in hex radii, and points are relative to the world's centre. */
export interface TerrainSpec {
  kind: TerrainKind
  seed: number
  colour: string
  radius: number
  /** The centre of the cell whose `q` and `r` are 0. */
  origin: Point
  cells: TerrainCell[]
}

/** A rectangle of terrain to generate. Equal requests give equal pixels. */
export interface TerrainRequest {
  spec: TerrainSpec
  /** Relative to the world's centre. */
  box: Box
  /** Pixels per hex radius. */
  resolution: number
}

const TILE_SIZE_PX = 256
/** The greatest distance from a cell's centre at which it affects a pixel. */
const CELL_INFLUENCE_RADIUS = 2.6
/** How far a hull may extend beyond its world's radius. */
const HULL_MARGIN = 0.7

function getTerrainFeatures(map: WarMap, hex: Hex, kind: TerrainKind): TerrainFeature[] {
  const features: TerrainFeature[] = hex.devastated ? ['fire'] : isCity(map, hex) ? ['city'] : []
  if (!hasGround(kind)) return features
  const terrain = findHexTerrain(map, hex)
  if (terrain && terrain !== 'sea') return [...features, 'land', terrain]
  if (requiresLand(map, hex)) return [...features, 'land']
  return terrain ? [...features, terrain] : features
}

/** Rounds away the floating-point error that moving a world causes, which would change its cache keys. */
function roundLength(length: number): number {
  return Math.round(length * 1000) / 1000
}

/** By world id. */
export function createTerrainSpecs(map: WarMap): Map<string, TerrainSpec> {
  const specs = new Map<string, TerrainSpec>()
  for (const { world, position, radius } of getMapGeometry(map).globes) {
    if (world.image) continue
    specs.set(world.id, {
      kind: getTerrainKind(world),
      seed: getTerrainSeed(world),
      colour: world.colour,
      radius: roundLength(radius),
      origin: { x: roundLength(world.x - position.x), y: roundLength(world.y - position.y) },
      cells: [],
    })
  }
  for (const hex of map.hexes) {
    if (hex.type === 'empty' && !hex.terrain && !hex.devastated) continue
    const spec = specs.get(hex.world)
    const features = spec ? getTerrainFeatures(map, hex, spec.kind) : []
    if (features.length > 0) spec?.cells.push({ q: hex.q, r: hex.r, features })
  }
  return specs
}

export function getTerrainBounds({ kind, radius }: TerrainSpec): Box {
  return createBoxAround({ x: 0, y: 0 }, radius + (isSphere(kind) ? 0 : HULL_MARGIN))
}

/** The whole world in one image, of at most `maxResolution` pixels per hex radius and `maxSidePx` pixels a side. */
export function createWholeWorldRequest(spec: TerrainSpec, maxResolution: number, maxSidePx = 8192): TerrainRequest {
  const box = getTerrainBounds(spec)
  return { spec, box, resolution: Math.min(maxResolution, maxSidePx / (box.right - box.left)) }
}

/**
 * The tiles that cover `visibleBox`, at the level of detail nearest to `pixelScale`. Each holds only the cells that
 * affect it, so editing a hex invalidates only the tiles around it.
 */
export function createTileRequests(spec: TerrainSpec, visibleBox: Box, pixelScale: number): TerrainRequest[] {
  const bounds = getTerrainBounds(spec)
  const visible = intersectBoxes(bounds, visibleBox)
  if (!visible) return []
  const resolution = 2 ** (Math.round(Math.log2(pixelScale) * 2 + 0.2) / 2)
  const tileSize = TILE_SIZE_PX / resolution
  const getTileStarts = (origin: number, from: number, to: number): number[] => {
    const firstIndex = Math.floor((from - origin) / tileSize)
    const length = Math.ceil((to - origin) / tileSize) - firstIndex
    return Array.from({ length }, (_, index) => origin + (firstIndex + index) * tileSize)
  }
  const centres = spec.cells.map((cell) => translatePoint(axialToPoint(cell), spec.origin))
  return getTileStarts(bounds.top, visible.top, visible.bottom).flatMap((top) =>
    getTileStarts(bounds.left, visible.left, visible.right).flatMap((left) => {
      const box = intersectBoxes(bounds, { left, top, right: left + tileSize, bottom: top + tileSize })
      if (!box) return []
      const distance = Math.hypot(Math.max(box.left, -box.right, 0), Math.max(box.top, -box.bottom, 0))
      if (distance > bounds.right) return []
      const influenceBox = expandBox(box, CELL_INFLUENCE_RADIUS)
      const cells = spec.cells.filter((_, index) => containsPoint(influenceBox, centres[index] as Point))
      return { spec: { ...spec, cells }, box, resolution }
    }),
  )
}
