import type { Point } from '../../model/hex-grid'
import { createBoxAround, getDistance, mergeBoxes } from '../../model/geometry'

export interface Circle extends Point {
  radius: number
}

/** Width over height of the area in which a map is usually shown. */
const ASPECT_RATIO = 1.5
const BEARING_COUNT = 36

export function translateByAngle(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length }
}

/** The free position next to `occupiedCircles` that maximizes the scale at which the whole map fits on screen. */
export function findFreePosition(radius: number, occupiedCircles: readonly Circle[], startAngle = 0): Point {
  const bounds = mergeBoxes(occupiedCircles.map((circle) => createBoxAround(circle, circle.radius)))
  let best = { cost: Infinity, position: { x: occupiedCircles.length > 0 ? bounds.right + radius : 0, y: 0 } }
  // Only the largest circles are anchors, which bounds the cost with thousands of stations.
  for (const anchorCircle of occupiedCircles.toSorted((a, b) => b.radius - a.radius).slice(0, 24)) {
    for (let bearing = 0; bearing < BEARING_COUNT; bearing++) {
      const position = translateByAngle(
        anchorCircle,
        startAngle + (bearing * 2 * Math.PI) / BEARING_COUNT,
        anchorCircle.radius + radius + 0.2,
      )
      const { left, top, right, bottom } = mergeBoxes([bounds, createBoxAround(position, radius)])
      const cost = Math.max(right - left, (bottom - top) * ASPECT_RATIO) + 0.1 * (right - left + bottom - top)
      if (
        cost < best.cost &&
        occupiedCircles.every((circle) => getDistance(circle, position) >= circle.radius + radius)
      )
        best = { cost, position }
    }
  }
  return best.position
}

/** `count` evenly spaced angles, excluding the top of the planet, where its name is drawn. */
export function getStationAngles(count: number): number[] {
  const gap = Math.max(1.7, (2 * Math.PI) / count)
  const step = count > 1 ? (2 * Math.PI - gap) / (count - 1) : 0
  return Array.from({ length: count }, (_, index) => -Math.PI / 2 + gap / 2 + index * step)
}
