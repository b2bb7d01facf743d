import type { WarMap } from '../../model/map'
import { getMapGeometry } from '../../rules/map/map-geometry'
import { traceOutline } from './outline'
import type { DrawPrimitive, ShapePrimitive } from './primitives'
import { applyOpacity, clampToMinPixels, MIN_DETAIL_SCALE, mixColours, PALETTES, type SceneStyle } from './style'

const TINT_OPACITY = 0.54
/** The tint is darkened by this fraction, so that borders and labels contrast with it. */
const TINT_DARKENING = 0.4
const DESATURATION_COLOUR = '#808080d8'
const OUTLINE_COLOUR = '#070a0fcc'
/** Translucent strokes inside a border, which overlap into a glow. */
const GLOW_WIDTHS = [0.4, 0.24]

/**
 * Removes most of the terrain's hue from `ownedCells`. Under a red-green deficiency, sea and land
 * would otherwise differ more than two owners do. Fires keep their colour.
 */
export function createDesaturationPrimitive(map: WarMap, ownedCells: readonly number[]): DrawPrimitive {
  const cells = ownedCells.filter((cell) => !map.hexes[cell]?.devastated)
  const runs = traceOutline(getMapGeometry(map), cells)
  return { kind: 'shape', runs, closed: true, fill: DESATURATION_COLOUR, blendMode: 'saturation' }
}

/** A territory over terrain: a tint, and a bright border between a glow and a dark outline. */
export function createTintedTerritory(
  map: WarMap,
  colour: string,
  cells: readonly number[],
  style: SceneStyle,
): { ground: DrawPrimitive[]; border: DrawPrimitive[] } {
  const createOutline = (inset: number): ShapePrimitive => ({
    kind: 'shape',
    runs: traceOutline(getMapGeometry(map), cells, inset),
    closed: true,
  })
  const isDetailed = style.scale >= MIN_DETAIL_SCALE.icons
  const width = Math.min(0.3, clampToMinPixels(style, 1.5, 0.085))
  const gap = isDetailed ? 0.018 : 0
  const outline = createOutline(gap + width / 2)
  const fill = applyOpacity(mixColours(colour, PALETTES.dark.ground, TINT_DARKENING), TINT_OPACITY)
  const ground = [{ ...outline, fill }]
  const border = [{ ...outline, stroke: mixColours(colour, '#ffffff', 0.15), width }]
  if (!isDetailed) return { ground, border }
  const glows = GLOW_WIDTHS.map((glowWidth) => ({
    ...createOutline(glowWidth / 2),
    stroke: applyOpacity(colour, 0.14),
    width: glowWidth,
  }))
  return { ground: [...ground, ...glows, { ...outline, stroke: OUTLINE_COLOUR, width: width + gap * 2.4 }], border }
}
