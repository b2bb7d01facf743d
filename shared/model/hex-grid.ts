import { defineHex, hexToPoint, Orientation, pointToCube } from 'honeycomb-grid'
import type { HexId } from './schemas'
import type { Hex } from './map'

export interface Axial {
  q: number
  r: number
}

/** In hex radii, with y growing downwards. */
export interface Point {
  x: number
  y: number
}

/** Clockwise from the lower right, so that direction `i` lies across the edge from corner `i` to corner `i + 1`. */
export const DIRECTIONS: readonly Axial[] = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
]

const Tile = defineHex({ dimensions: 1, orientation: Orientation.FLAT })
const ALONG_Q = hexToPoint(new Tile({ q: 1, r: 0 }))
const ALONG_R = hexToPoint(new Tile({ q: 0, r: 1 }))

/** Relative to the world's centre. */
export function axialToPoint({ q, r }: Axial): Point {
  return { x: q * ALONG_Q.x + r * ALONG_R.x, y: q * ALONG_Q.y + r * ALONG_R.y }
}

export function pointToAxial(offset: Point): Axial {
  const { q, r } = pointToCube(Tile.settings, offset)
  // Adding zero turns a negative zero, which JSON cannot hold, into zero.
  return { q: q + 0, r: r + 0 }
}

export function getAxialDistance(a: Axial, b: Axial): number {
  return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r))
}

/** Array indices and adjacency of hexes. Valid until a hex is added or removed. */
export interface HexLayout {
  indexById: ReadonlyMap<HexId, number>
  /** Six entries for each hex, in the order of `DIRECTIONS`: an index, or -1 at the world's edge. */
  neighbours: Int32Array
  findIndex(world: string, cell: Axial): number | undefined
}

const layoutCache = new WeakMap<readonly Hex[], HexLayout>()
let latestLayout: { hexes: readonly Hex[]; layout: HexLayout } | undefined

export function getHexLayout(hexes: readonly Hex[]): HexLayout {
  let layout = layoutCache.get(hexes)
  if (!layout) {
    layout = latestLayout && haveSamePositions(latestLayout.hexes, hexes) ? latestLayout.layout : buildLayout(hexes)
    layoutCache.set(hexes, layout)
    latestLayout = { hexes, layout }
  }
  return layout
}

/** Tries the index from the latest layout first, which avoids comparing the whole array. */
export function findHexIndex(hexes: readonly Hex[], id: HexId): number | undefined {
  const cachedIndex = latestLayout?.layout.indexById.get(id)
  return cachedIndex !== undefined && hexes[cachedIndex]?.id === id
    ? cachedIndex
    : getHexLayout(hexes).indexById.get(id)
}

/**
 * Returns true, and shares the cached layout, if two arrays that differ only at the given indices have equal layouts.
 */
export function shareLayoutIfUnchanged(
  before: readonly Hex[],
  after: readonly Hex[],
  changed: readonly number[],
): boolean {
  if (!changed.every((index) => hasSamePosition(before[index], after[index]))) return false
  const layout = layoutCache.get(before)
  if (layout) layoutCache.set(after, layout)
  return true
}

function haveSamePositions(before: readonly Hex[], after: readonly Hex[]): boolean {
  return before.length === after.length && after.every((hex, index) => hasSamePosition(before[index], hex))
}

function hasSamePosition(a: Hex | undefined, b: Hex | undefined): boolean {
  return Object.is(a, b) || (a?.id === b?.id && a?.world === b?.world && a?.q === b?.q && a?.r === b?.r)
}

function buildLayout(hexes: readonly Hex[]): HexLayout {
  const getCellKey = (q: number, r: number): number => q * 4096 + r
  const indexById = new Map<HexId, number>()
  const worlds = new Map<string, Map<number, number>>()
  hexes.forEach((hex, index) => {
    indexById.set(hex.id, index)
    const cells = worlds.get(hex.world) ?? new Map<number, number>()
    worlds.set(hex.world, cells.set(getCellKey(hex.q, hex.r), index))
  })
  const neighbours = new Int32Array(hexes.length * 6)
  hexes.forEach((hex, index) => {
    const cells = worlds.get(hex.world)
    DIRECTIONS.forEach(({ q, r }, side) => {
      neighbours[index * 6 + side] = cells?.get(getCellKey(hex.q + q, hex.r + r)) ?? -1
    })
  })
  return { indexById, neighbours, findIndex: (world, { q, r }) => worlds.get(world)?.get(getCellKey(q, r)) }
}

/** Only hexes of the same world are adjacent. */
export function getNeighbors(hexes: readonly Hex[], id: HexId): Hex[] {
  const { indexById, neighbours } = getHexLayout(hexes)
  const index = indexById.get(id)
  const adjacentHexes: Hex[] = []
  for (let side = 0; index !== undefined && side < 6; side++) {
    const neighbourIndex = neighbours[index * 6 + side] ?? -1
    const neighbour = neighbourIndex < 0 ? undefined : hexes[neighbourIndex]
    if (neighbour) adjacentHexes.push(neighbour)
  }
  return adjacentHexes
}
