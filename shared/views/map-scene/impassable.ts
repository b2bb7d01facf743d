import { translatePoint } from '../../model/geometry'
import type { Point } from '../../model/hex-grid'
import { getHexType, getHexTypes } from '../../model/hex-types'
import type { Hex, WarMap } from '../../model/map'
import { getMapGeometry } from '../../rules/map/map-geometry'
import { createHatchLines } from './hatching'
import { traceOutline } from './outline'
import type { DrawPrimitive } from './primitives'
import { applyOpacity, clampToMinPixels, MIN_DETAIL_SCALE, PALETTES, type SceneStyle } from './style'

const FILLS = { dark: '#05080d8c', ink: '#14181f38' }

/** Shades and cross-hatches the impassable hexes among the indexes `cells`, inside one dashed outline. */
export function createImpassablePrimitives(map: WarMap, cells: readonly number[], style: SceneStyle): DrawPrimitive[] {
  if (!getHexTypes({ map }).some(({ isImpassable }) => isImpassable)) return []
  const impassableCells = cells.filter((cell) => getHexType({ map }, map.hexes[cell] as Hex).isImpassable)
  if (impassableCells.length === 0) return []
  const geometry = getMapGeometry(map)
  const { text } = PALETTES[style.theme]
  const width = Math.min(0.2, clampToMinPixels(style, 1, 0.045))
  const outline = traceOutline(geometry, impassableCells, width / 2)
  const ground: DrawPrimitive = { kind: 'shape', runs: outline, closed: true, fill: FILLS[style.theme] }
  if (style.scale < MIN_DETAIL_SCALE.grid) return [ground]
  const strokes = [30, 150].flatMap(createHatchLines)
  const runs = impassableCells.flatMap((cell) =>
    strokes.map((stroke) => stroke.map((point) => translatePoint(geometry.centres[cell] as Point, point))),
  )
  return [
    ground,
    { kind: 'shape', runs, stroke: applyOpacity(text, 0.3), width: 0.02 },
    { kind: 'shape', runs: outline, closed: true, stroke: applyOpacity(text, 0.7), width, dash: [0.16, 0.12] },
  ]
}
