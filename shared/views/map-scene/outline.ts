import type { HexId } from '../../model/schemas'
import type { Point } from '../../model/hex-grid'
import type { MapGeometry } from '../../rules/map/map-geometry'
import { interpolatePoint, translatePoint } from '../../model/geometry'

/** From a hex's centre to the middle of an edge. */
export const APOTHEM = Math.sqrt(3) / 2

const CORNERS = [0, 1, 2, 3, 4, 5].map((index) => ({
  x: Math.cos((index * Math.PI) / 3),
  y: Math.sin((index * Math.PI) / 3),
}))

export function getHexCorner(index: number): Point {
  return CORNERS[index % 6] as Point
}

export function createHexagon(centre: Point, radius = 1): Point[] {
  return CORNERS.map((point) => translatePoint(centre, point, radius))
}

export function getHexIndexes({ layout }: MapGeometry, hexes: Iterable<HexId>): number[] {
  return [...hexes].flatMap((hex) => layout.indexById.get(hex) ?? [])
}

/** The boundary loops of `cells`, offset inwards by `inset`. Holes have the opposite winding, for filling. */
export function traceOutline({ layout, centres }: MapGeometry, cells: readonly number[], inset = 0): Point[][] {
  const inside = new Set(cells)
  const visitedEdges = new Set<number>()
  const getNeighborIndex = (cell: number, side: number): number => layout.neighbours[cell * 6 + side] ?? -1
  const step = inset / APOTHEM
  const loops: Point[][] = []
  for (const first of cells) {
    for (let firstSide = 0; firstSide < 6; firstSide++) {
      if (inside.has(getNeighborIndex(first, firstSide))) continue
      const loop: Point[] = []
      for (let cell = first, side = firstSide; !visitedEdges.has(cell * 6 + side);) {
        visitedEdges.add(cell * 6 + side)
        const centre = centres[cell] as Point
        const next = (side + 1) % 6
        if (inside.has(getNeighborIndex(cell, next))) {
          loop.push(translatePoint(centre, interpolatePoint(getHexCorner(next), getHexCorner(next + 1), step)))
          cell = getNeighborIndex(cell, next)
          side = (side + 5) % 6
        } else {
          loop.push(translatePoint(centre, getHexCorner(next), 1 - step))
          side = next
        }
      }
      if (loop.length > 0) loops.push(loop)
    }
  }
  return loops
}

/** Clips a convex `polygon` to the half-plane beyond the line at `offset` along `normal`. */
export function clipPolygon(polygon: readonly Point[], normal: Point, offset: number): { part: Point[]; cut: Point[] } {
  const getSignedDistance = (point: Point): number => point.x * normal.x + point.y * normal.y - offset
  const part: Point[] = []
  const cut: Point[] = []
  polygon.forEach((from, index) => {
    const to = polygon[(index + 1) % polygon.length] as Point
    if (getSignedDistance(from) >= 0) part.push(from)
    if (getSignedDistance(from) >= 0 === getSignedDistance(to) >= 0) return
    const crossing = interpolatePoint(
      from,
      to,
      getSignedDistance(from) / (getSignedDistance(from) - getSignedDistance(to)),
    )
    part.push(crossing)
    cut.push(crossing)
  })
  return { part, cut }
}
