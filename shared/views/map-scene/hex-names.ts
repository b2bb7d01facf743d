import type { Point } from '../../model/hex-grid'
import type { WarMap } from '../../model/map'
import { getMapGeometry } from '../../rules/map/map-geometry'
import type { DrawPrimitive } from './primitives'
import { clampToMinPixels, MIN_DETAIL_SCALE, PALETTES, type SceneStyle } from './style'

/** In hex radii. A wider name would touch the next name in its row, and leave its hex's redraw region. */
const MAX_NAME_WIDTH = 2.8
/** A character's mean width, as a fraction of the font size. */
const CHARACTER_WIDTH = 0.5

function truncateName(name: string, maxLength: number): string {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
  return characters.length > maxLength
    ? `${characters
        .slice(0, maxLength - 1)
        .join('')
        .trimEnd()}…`
    : name
}

/** The name of each named hex among the indexes `cells`, along its lower edge. */
export function createHexNamePrimitives(map: WarMap, cells: readonly number[], style: SceneStyle): DrawPrimitive[] {
  if (style.scale < MIN_DETAIL_SCALE.icons) return []
  const { centres } = getMapGeometry(map)
  const { text: colour, ground: halo } = PALETTES[style.theme]
  const size = Math.min(0.45, clampToMinPixels(style, 10, 0.25))
  return cells.flatMap((cell): DrawPrimitive[] => {
    const name = map.hexes[cell]?.name
    if (!name) return []
    const { x, y } = centres[cell] as Point
    const text = truncateName(name, Math.floor(MAX_NAME_WIDTH / (size * CHARACTER_WIDTH)))
    return [{ kind: 'text', text, position: { x, y: y + 0.66 }, size, colour, halo }]
  })
}
