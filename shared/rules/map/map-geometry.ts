import type { HexId } from '../../model/schemas'
import { pointToAxial, getHexLayout, axialToPoint, type HexLayout, type Point } from '../../model/hex-grid'
import type { Hex, WarMap, World, WorldImage } from '../../model/map'
import {
  createBoxAround,
  getBoundingBox,
  getDistance,
  expandBox,
  getBoxCentre,
  translateBox,
  translatePoint,
  mergeBoxes,
  type Box,
} from '../../model/geometry'
import { memoizeByIdentity } from '../../util/memoize'

export interface WorldGeometry {
  world: World
  position: Point
  radius: number
  titleSize: number
  /** Includes the glow and the title. */
  box: Box
}

interface Orbit {
  position: Point
  radius: number
}

/** The positions of a map's worlds and hexes. */
export interface MapGeometry {
  layout: HexLayout
  /** In the order of the hexes. */
  centres: Point[]
  globes: WorldGeometry[]
  orbits: Orbit[]
  /** The bounds used by zoom-to-fit. */
  bounds: Box
}

// A campaign and its public view share a layout but have separate `worlds` arrays.
const getGeometryCache = memoizeByIdentity<readonly World[], WeakMap<HexLayout, MapGeometry>>(() => new WeakMap())

export function getMapGeometry({ worlds, hexes }: WarMap): MapGeometry {
  const layout = getHexLayout(hexes)
  const geometryCache = getGeometryCache(worlds)
  const cached = geometryCache.get(layout)
  if (cached) return cached
  const origins = new Map(worlds.map((world) => [world.id, { world, points: [] as Point[] }]))
  const centres = hexes.map((hex) => {
    const origin = origins.get(hex.world)
    const centre = translatePoint(axialToPoint(hex), origin?.world ?? { x: 0, y: 0 })
    origin?.points.push(centre)
    return centre
  })
  const globes = [...origins.values()].map(({ world, points }) => includeImage(createWorldGeometry(world, points)))
  const bounds = globes.length > 0 ? mergeBoxes(globes.map((globe) => globe.box)) : createBoxAround({ x: 0, y: 0 }, 8)
  const geometry = { layout, centres, globes, orbits: createOrbits(globes), bounds }
  geometryCache.set(layout, geometry)
  return geometry
}

/** The bounds of `image`, for a world whose centre is `origin`. */
export function getWorldImageBox({ x, y, width, height }: WorldImage, origin: Point): Box {
  return translateBox(
    { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 },
    origin,
  )
}

function includeImage(globe: WorldGeometry): WorldGeometry {
  const { world, box, titleSize } = globe
  if (!world.image) return globe
  const imageBox = getWorldImageBox(world.image, world)
  return { ...globe, box: mergeBoxes([box, { ...imageBox, top: imageBox.top - titleSize * 2 }]) }
}

function createWorldGeometry(world: World, points: readonly Point[]): WorldGeometry {
  const position = points.length > 0 ? getBoxCentre(getBoundingBox(points)) : { x: world.x, y: world.y }
  const maxDistance = points.reduce((furthest, point) => Math.max(furthest, getDistance(position, point)), 0)
  if (world.kind === 'station')
    return { world, position, radius: maxDistance + 1, titleSize: 0, box: createBoxAround(position, maxDistance + 1.2) }
  const radius = Math.max(2.2, maxDistance * 1.01 + 1.3)
  const titleSize = Math.max(0.54, radius * 0.05)
  const box = expandBox(createBoxAround(position, radius), 0.3)
  return { world, position, radius, titleSize, box: { ...box, top: box.top - titleSize * 1.6 } }
}

/** A ring round each planet, through the nearest station that is close enough to belong to it. */
function createOrbits(globes: readonly WorldGeometry[]): Orbit[] {
  const stations = globes.filter((globe) => globe.world.kind === 'station').slice(0, 64)
  return globes.flatMap(({ world, position, radius }) => {
    const nearest = Math.min(...stations.map((station) => getDistance(position, station.position)))
    return world.kind === 'planet' && nearest < radius * 1.45 ? [{ position, radius: nearest }] : []
  })
}

export function getHexCentre(map: WarMap, hex: HexId): Point | undefined {
  const { layout, centres } = getMapGeometry(map)
  return centres[layout.indexById.get(hex) ?? -1]
}

export function findHexAtPoint(map: WarMap, point: Point): Hex | undefined {
  const { layout, globes } = getMapGeometry(map)
  for (const { world, position, radius } of globes) {
    if (getDistance(position, point) > radius) continue
    const hex = map.hexes[layout.findIndex(world.id, pointToAxial(translatePoint(point, world, -1))) ?? -1]
    if (hex) return hex
  }
  return undefined
}

export function findWorldAtPoint(map: WarMap, point: Point): WorldGeometry | undefined {
  const { globes } = getMapGeometry(map)
  const world = findHexAtPoint(map, point)?.world
  return globes.findLast((globe) =>
    world ? globe.world.id === world : getDistance(globe.position, point) <= globe.radius,
  )
}

/** The nearest hex that lies roughly in a direction, on this world or across space. */
export function findHexInDirection(map: WarMap, from: HexId, direction: Point): Hex | undefined {
  const start = getHexCentre(map, from)
  let best = { cost: Infinity, index: -1 }
  getMapGeometry(map).centres.forEach((centre, index) => {
    if (!start) return
    const { x, y } = translatePoint(centre, start, -1)
    const forwardDistance = x * direction.x + y * direction.y
    const lateralDistance = Math.abs(x * direction.y - y * direction.x)
    // A hex has two neighbours on each side. Even columns prefer the lower and odd columns the upper, to stay in one
    // row.
    const tieBreak = (Math.round(start.x / 1.5) % 2 === 0 ? -y : y) * 0.01
    const cost = forwardDistance + lateralDistance * 1.5 + tieBreak
    if (forwardDistance > 0.9 && lateralDistance < forwardDistance * 1.5 && cost < best.cost) best = { cost, index }
  })
  return map.hexes[best.index]
}
