import { intersectBoxes, translateBox, translatePoint, type Box } from '../../model/geometry'
import type { Point } from '../../model/hex-grid'
import type { WarMap } from '../../model/map'
import { isSphere, type TerrainKind } from '../../model/terrain'
import { getMapGeometry, type WorldGeometry } from '../../rules/map/map-geometry'
import { getTerrainKind } from '../../rules/map/world-terrain'
import { traceOutline } from './outline'
import type { DrawPrimitive } from './primitives'
import { applyOpacity, mixColours, PALETTES, type SceneStyle } from './style'

const ATMOSPHERE_COLOURS: Partial<Record<TerrainKind, string>> = {
  temperate: '#6fb1e6',
  desert: '#dba36b',
  ice: '#a5cdf0',
  volcanic: '#d9603a',
  hive: '#a3a68c',
  jungle: '#6cc4ad',
}
const CIRCLE_VERTEX_COUNT = 180

export function getAtmosphereColour(kind: TerrainKind, worldColour: string): string {
  return ATMOSPHERE_COLOURS[kind] ?? worldColour
}

function createCirclePolygon({ position, radius }: WorldGeometry): Point[] {
  return Array.from({ length: CIRCLE_VERTEX_COUNT }, (_, index) => {
    const angle = (index / CIRCLE_VERTEX_COUNT) * 2 * Math.PI
    return translatePoint(position, { x: Math.cos(angle), y: Math.sin(angle) }, radius)
  })
}

/** The outline of the world's hexes, enlarged. A hulk's is irregular. */
function traceHull(map: WarMap, { world, position }: WorldGeometry): Point[][] {
  const cells = map.hexes.flatMap((hex, index) => (hex.world === world.id ? index : []))
  if (getTerrainKind(world) === 'station') return traceOutline(getMapGeometry(map), cells, -0.16)
  const displace = (point: Point): Point => {
    const { x, y } = translatePoint(point, position, -1)
    return translatePoint(point, { x: Math.sin(x * 12.9 + y * 78.2), y: Math.sin(x * 39.3 + y * 11.1) }, 0.2)
  }
  return traceOutline(getMapGeometry(map), cells, -0.36).map((loop) => loop.map(displace))
}

function isInsideSphere({ left, top, right, bottom }: Box, radius: number): boolean {
  return Math.hypot(Math.max(-left, right), Math.max(-top, bottom)) < radius
}

export function createAtmospherePrimitive({ position, radius }: WorldGeometry, colour: string): DrawPrimitive {
  const outerRadius = radius * 1.03 + 0.55
  const rim = radius / outerRadius
  return {
    kind: 'disc',
    position,
    radius: outerRadius,
    fill: {
      light: { x: 0, y: 0 },
      stops: [
        [rim, applyOpacity(colour, 0.3)],
        [rim + (1 - rim) * 0.35, applyOpacity(colour, 0.11)],
        [1, applyOpacity(colour, 0)],
      ],
    },
  }
}

/** A world's terrain images within `box`, clipped to its outline. A flat colour stands in until they exist. */
export function createSurfacePrimitives(
  map: WarMap,
  globe: WorldGeometry,
  style: SceneStyle,
  box: Box,
): DrawPrimitive[] {
  const { world, position, radius } = globe
  const kind = getTerrainKind(world)
  const colour = getAtmosphereColour(kind, world.colour)
  const outline = isSphere(kind) ? [createCirclePolygon(globe)] : traceHull(map, globe)
  const images = style.terrain?.get(world.id) ?? []
  const surface = images.flatMap((image): DrawPrimitive[] => {
    const imageBox = translateBox(image.box, position)
    const clip = isSphere(kind) && isInsideSphere(image.box, radius * 0.999) ? undefined : outline
    return intersectBoxes(imageBox, box) ? [{ kind: 'image', source: image.source, box: imageBox, clip }] : []
  })
  if (images.length === 0)
    surface.push({ kind: 'shape', runs: outline, closed: true, fill: mixColours(PALETTES.dark.ground, colour, 0.2) })
  return isSphere(kind)
    ? [createAtmospherePrimitive(globe, colour), ...surface]
    : [...surface, { kind: 'shape', runs: outline, closed: true, stroke: '#8b94a199', width: 0.035 }]
}
