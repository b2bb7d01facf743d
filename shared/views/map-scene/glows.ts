import type { Point } from '../../model/hex-grid'
import type { WarMap } from '../../model/map'
import { getMapGeometry } from '../../rules/map/map-geometry'
import { isCity } from '../../rules/map/world-terrain'
import type { DrawPrimitive } from './primitives'
import { applyOpacity, MIN_DETAIL_SCALE, type SceneStyle } from './style'

const CITY_GLOW = { colour: '#ffd98a', opacity: 0.7 }
const FIRE_GLOW = { colour: '#ff5a14', opacity: 0.8 }

/** The light of the cities and devastated hexes among `cells`, drawn above the owners' tints. */
export function createGlowPrimitives(map: WarMap, cells: readonly number[], style: SceneStyle): DrawPrimitive[] {
  if (style.scale < MIN_DETAIL_SCALE.grid) return []
  const { centres } = getMapGeometry(map)
  return cells.flatMap((cell): DrawPrimitive[] => {
    const hex = map.hexes[cell]
    if (!hex || !(hex.devastated || isCity(map, hex))) return []
    const { colour, opacity } = hex.devastated ? FIRE_GLOW : CITY_GLOW
    const stops: [number, string][] = [
      [0.3, applyOpacity(colour, opacity)],
      [0.6, applyOpacity(colour, opacity * 0.3)],
      [1, applyOpacity(colour, 0)],
    ]
    return [{ kind: 'disc', position: centres[cell] as Point, radius: 0.85, fill: { light: { x: 0, y: 0 }, stops } }]
  })
}
