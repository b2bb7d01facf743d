import { translatePoint } from '../../model/geometry'
import { findOwner } from '../../model/owners'
import { getHexCentre } from '../../rules/map/map-geometry'
import type { HexPresence } from '../../rules/scoring/tracker-lines'
import type { DrawPrimitive, MapRenderState } from './primitives'
import { getContrastColour, MIN_DETAIL_SCALE, PALETTES, type SceneStyle } from './style'

const MAX_BADGES = 3
const BADGE_RADIUS = 0.18
const BADGE_SPACING = 0.39
/** Between the hex's centre and its name. */
const BADGE_OFFSET_Y = 0.33

/** A row of badges in each hex, with the highest values of the first tracker that `presences` has for it. */
export function createPresencePrimitives(
  mapState: MapRenderState,
  presences: readonly HexPresence[],
  style: SceneStyle,
): DrawPrimitive[] {
  if (style.scale < MIN_DETAIL_SCALE.numbers) return []
  const { ground } = PALETTES[style.theme]
  return [...Map.groupBy(presences, ({ hex }) => hex)].flatMap(([hex, [presence]]) => {
    const centre = getHexCentre(mapState.map, hex)
    if (!centre || !presence) return []
    return presence.values.slice(0, MAX_BADGES).flatMap(({ owner, value }, index, { length }): DrawPrimitive[] => {
      const position = translatePoint(centre, { x: (index - (length - 1) / 2) * BADGE_SPACING, y: BADGE_OFFSET_Y }, 1)
      const fill = findOwner(mapState, owner)?.colour ?? ground
      const text = String(value)
      return [
        { kind: 'disc', position, radius: BADGE_RADIUS, fill, stroke: ground, width: 0.035 },
        { kind: 'text', text, position, size: Math.min(0.25, 0.47 / text.length), colour: getContrastColour(fill) },
      ]
    })
  })
}
