import type { ArmyId, HexId } from '../../model/schemas'
import type { Point } from '../../model/hex-grid'
import { findHex } from '../../model/hexes'
import type { MapRenderState, DrawPrimitive } from './primitives'
import { createHexagon } from './outline'
import { getHexCentre } from '../../rules/map/map-geometry'
import { getCapitalHexIds, findArmyToken, type ArmyToken } from './token-layout'
import { clampToMinPixels, applyOpacity, getLineColour, PALETTES, type SceneStyle } from './style'
import { interpolatePoint, getDistance, translatePoint } from '../../model/geometry'

export interface Arrow {
  path: readonly HexId[]
  /** An order is dashed, a move solid, a preview white and a problem red. */
  kind: 'order' | 'move' | 'preview' | 'problem'
  /** Sets the arrow's colour, and anchors one end at the army's token. */
  army?: ArmyId
}

export interface SupplyPath {
  /** From the refinery or factory. */
  path: readonly HexId[]
  kind: 'fuel' | 'factory'
}

/** Hexes whose centres are further apart are not adjacent, so the segment between them is a flight. */
const MAX_ADJACENT_DISTANCE = 1.8

function createSegmentPoints(from: Point, to: Point, isCurved: boolean): Point[] {
  if (!isCurved) return [from, to]
  const controlPoint = translatePoint(interpolatePoint(from, to, 0.5), { x: to.y - from.y, y: from.x - to.x }, 0.2)
  return Array.from({ length: 25 }, (_, index) =>
    interpolatePoint(
      interpolatePoint(from, controlPoint, index / 24),
      interpolatePoint(controlPoint, to, index / 24),
      index / 24,
    ),
  )
}

/** The polyline through a path's hex centres, with optional start and end points. */
export function createRoutePolyline(
  mapState: MapRenderState,
  path: readonly HexId[],
  start?: Point,
  end?: Point,
): Point[] {
  const centres = path.flatMap((hex) => getHexCentre(mapState.map, hex) ?? [])
  return centres.slice(1).flatMap((to, index) => {
    const from = centres[index] as Point
    const ends = [(index === 0 && start) || from, (index === centres.length - 2 && end) || to] as const
    return createSegmentPoints(...ends, getDistance(from, to) > MAX_ADJACENT_DISTANCE).slice(index === 0 ? 0 : 1)
  })
}

export function getPolylineLength(route: readonly Point[]): number {
  return route.reduce((length, point, index) => length + getDistance(route[index - 1] ?? point, point), 0)
}

/** Returns `route` without its first `trimLength` hex radii. */
export function trimPolylineStart(route: readonly Point[], trimLength: number): Point[] {
  let remainingLength = trimLength
  for (let index = 1; index < route.length; index++) {
    const [from, to] = [route[index - 1] as Point, route[index] as Point]
    const length = getDistance(from, to)
    if (remainingLength < length) return [interpolatePoint(from, to, remainingLength / length), ...route.slice(index)]
    remainingLength -= length
  }
  return route.slice(-1)
}

function trimPolyline(route: readonly Point[], start: number, end: number): Point[] {
  return trimPolylineStart(trimPolylineStart(route, start).reverse(), end).reverse()
}

export function createArrowPrimitives(
  mapState: MapRenderState,
  tokens: readonly ArmyToken[],
  arrow: Arrow,
  style: SceneStyle,
): DrawPrimitive[] {
  const palette = PALETTES[style.theme]
  const army = mapState.armies[arrow.army ?? '']
  const [start, end] = [arrow.path[0], arrow.path.at(-1)].map((hex) =>
    army?.hex === hex ? findArmyToken(tokens, arrow.army) : undefined,
  )
  const route = createRoutePolyline(mapState, arrow.path, start?.position, end?.position)
  const line = trimPolyline(route, start ? start.radius + 0.04 : 0.3, end ? end.radius + 0.06 : 0.42)
  const width = clampToMinPixels(style, 2, 0.09)
  const shaft = trimPolyline(line, 0, width * 3.4)
  const [tip, neck] = [line.at(-1), shaft.at(-1)]
  if (line.length < 2 || !tip || !neck) return []
  const headOffset = { x: (tip.y - neck.y) * 0.6, y: (neck.x - tip.x) * 0.6 }
  const head = [[tip, translatePoint(neck, headOffset), translatePoint(neck, headOffset, -1)]]
  const player = style.theme === 'dark' && arrow.kind !== 'preview' ? mapState.players[army?.player ?? ''] : undefined
  const colour =
    arrow.kind === 'problem' ? palette.danger : player ? getLineColour(player.colour, 'dark') : palette.text
  const dash = arrow.kind === 'move' ? undefined : [width * 1.5, width * 2.1]
  const outlineColour = applyOpacity(palette.ground, 0.85)
  return [
    { kind: 'shape', runs: [shaft], stroke: outlineColour, width: width * 1.9, dash },
    { kind: 'shape', runs: head, closed: true, stroke: outlineColour, width: width * 0.9 },
    { kind: 'shape', runs: [shaft], stroke: colour, width, dash },
    { kind: 'shape', runs: head, closed: true, fill: colour },
  ]
}

/** Supply paths overlap, so each segment is drawn once. Segments end before a feature's icon. */
export function createSupplyPrimitives(
  mapState: MapRenderState,
  lines: readonly SupplyPath[],
  style: SceneStyle,
): DrawPrimitive[] {
  const palette = PALETTES[style.theme]
  const width = clampToMinPixels(style, 2, 0.1)
  const capitals = getCapitalHexIds(mapState)
  const getClearance = (hex: HexId): number =>
    findHex(mapState, hex)?.type === 'empty' && !capitals.has(hex) ? 0.1 : 0.46
  const drawn = new Set<string>()
  return (['fuel', 'factory'] as const).flatMap((kind): DrawPrimitive[] => {
    const paths = lines.filter((line) => line.kind === kind).map((line) => line.path)
    const runs = paths.flatMap((path) =>
      path.slice(1).flatMap((hex, index) => {
        const [from, to] = [path[index] ?? hex, hex].sort() as [HexId, HexId]
        if (drawn.has(`${from} ${to}`)) return []
        drawn.add(`${from} ${to}`)
        return [trimPolyline(createRoutePolyline(mapState, [from, to]), getClearance(from), getClearance(to))]
      }),
    )
    const stroke = kind === 'fuel' ? palette.accent : palette.factory
    const sources = [...new Set(paths.map((path) => path[0]))].flatMap(
      (hex) => getHexCentre(mapState.map, hex ?? '') ?? [],
    )
    const rings = sources.map((centre) => createHexagon(centre, 0.9))
    return [
      { kind: 'shape', runs: rings, closed: true, fill: applyOpacity(stroke, 0.14), stroke, width: width * 0.35 },
      { kind: 'shape', runs, stroke, width, dash: [0.001, width * 2.1] },
    ]
  })
}
