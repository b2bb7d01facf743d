import type { Owner } from '../../model/owners'
import type { Point } from '../../model/hex-grid'
import type { ShapePrimitive } from './primitives'
import { APOTHEM, clipPolygon, createHexagon } from './outline'
import { applyOpacity, getLineColour, type Theme } from './style'
import { translatePoint } from '../../model/geometry'

const DOTTED = [0.001, 0.27]
const DASHED = [0.17, 0.17]

/** The most distinct patterns come first, since most campaigns use only those. */
const PATTERNS: { angles: number[]; dash?: number[] }[] = [
  { angles: [120] },
  { angles: [0], dash: DOTTED },
  { angles: [90] },
  { angles: [0] },
  { angles: [60, 120] },
  { angles: [30], dash: DASHED },
  { angles: [0, 90] },
  { angles: [30] },
  { angles: [90], dash: DASHED },
  { angles: [0], dash: DASHED },
  { angles: [150], dash: DASHED },
  { angles: [0, 60, 120] },
]

/** The lines across one hex, spaced so that they meet those of its neighbours. */
export function createHatchLines(angle: number): Point[][] {
  const normal = { x: -Math.sin((angle * Math.PI) / 180), y: Math.cos((angle * Math.PI) / 180) }
  const gap = angle % 60 === 0 ? APOTHEM / 3 : 0.3
  return [-3, -2, -1, 0, 1, 2]
    .map((line) => clipPolygon(createHexagon({ x: 0, y: 0 }), normal, (line + 0.5) * gap).cut)
    .filter((cut) => cut.length === 2)
}

/** Real lines rather than a fill pattern, which a PDF would turn into pixels. */
export function createHatchShape(player: Owner, centres: readonly Point[], theme: Theme): ShapePrimitive {
  const playerIndex = Math.max(0, player.order - 1)
  const { angles, dash } = PATTERNS[playerIndex % PATTERNS.length] ?? { angles: [] }
  const strokes = angles.flatMap(createHatchLines)
  const weight = 1 + (Math.floor(playerIndex / PATTERNS.length) % 3)
  return {
    kind: 'shape',
    runs: centres.flatMap((centre) => strokes.map((stroke) => stroke.map((point) => translatePoint(centre, point)))),
    stroke: applyOpacity(getLineColour(player.colour, theme), 0.48),
    width: (dash === DOTTED ? 0.06 : 0.008) + 0.018 * weight,
    dash,
  }
}
