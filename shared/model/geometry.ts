import type { Point } from './hex-grid'

export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

export function createBoxAround({ x, y }: Point, radius: number): Box {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius }
}

export function expandBox(box: Box, offset: number): Box {
  return { left: box.left - offset, top: box.top - offset, right: box.right + offset, bottom: box.bottom + offset }
}

export function translateBox({ left, top, right, bottom }: Box, { x, y }: Point): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
}

export function containsPoint(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom
}

export function intersectBoxes(a: Box, b: Box): Box | null {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)]
  const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)]
  return left < right && top < bottom ? { left, top, right, bottom } : null
}

export function getBoundingBox(points: Iterable<Point>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x)
    box.top = Math.min(box.top, y)
    box.right = Math.max(box.right, x)
    box.bottom = Math.max(box.bottom, y)
  }
  return box.left <= box.right ? box : createBoxAround({ x: 0, y: 0 }, 0)
}

export function mergeBoxes(boxes: readonly Box[]): Box {
  return getBoundingBox(
    boxes.flatMap((box) => [
      { x: box.left, y: box.top },
      { x: box.right, y: box.bottom },
    ]),
  )
}

export function getBoxCentre(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }
}

export function translatePoint(point: Point, offset: Point, factor = 1): Point {
  return { x: point.x + offset.x * factor, y: point.y + offset.y * factor }
}

export function interpolatePoint(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction }
}

export function getDistance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}
