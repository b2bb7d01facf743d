// prettier-ignore
import {
  Anchor, Axe, Bird, Bug, Building2, Cog, Crown, Droplet, Eye, Factory, Flame, Fuel, Gem, GraduationCap, Hammer, Lock,
  MoonStar, Orbit, Rocket, Satellite, Shield, Skull, Sun, Sword, Swords, Zap, Castle, TowerControl, Church, Landmark,
  Tent, Pickaxe, Wheat, Warehouse, RadioTower, FlaskConical, Sparkles, Flag, Trees, Mountain, Waves, Tornado, Radiation,
  type IconNode,
} from 'lucide'
import type { Emblem } from '../../model/campaign'
import type { HexIcon } from '../../model/hex-types'

/** Excludes uploaded emblems. Draw an `Emblem` with `createEmblemPrimitive`. */
export type IconName = Exclude<Emblem, `image:${string}`> | HexIcon | 'capital' | 'locked' | 'battle'

// prettier-ignore
const ICONS: Record<Exclude<IconName, `icon:${string}`>, IconNode> = {
  flame: Flame, shield: Shield, skull: Skull, sword: Sword, bug: Bug, 'moon-star': MoonStar, eye: Eye, zap: Zap,
  anchor: Anchor, axe: Axe, bird: Bird, cog: Cog, droplet: Droplet, gem: Gem, hammer: Hammer, sun: Sun,
  city: Building2, factory: Factory, refinery: Fuel, spaceport: Rocket, station: Satellite, schola: GraduationCap,
  refinery66: Orbit, capital: Crown, locked: Lock, battle: Swords,
  castle: Castle, tower: TowerControl, shrine: Church, ruins: Landmark, camp: Tent, mine: Pickaxe, farm: Wheat,
  depot: Warehouse, antenna: RadioTower, laboratory: FlaskConical, relic: Sparkles, flag: Flag, forest: Trees,
  mountain: Mountain, water: Waves, storm: Tornado, radiation: Radiation,
}

/** The viewBox size and stroke width of an icon's path. */
export const ICON_VIEWBOX_SIZE = 24
export const ICON_STROKE_WIDTH = 2.1

export function getIconPath(name: IconName): string {
  return isPathIcon(name) ? name.slice('icon:'.length) : convertIconToPath(ICONS[name])
}

function isPathIcon(name: IconName): name is `icon:${string}` {
  return name.startsWith('icon:')
}

export function convertIconToPath(icon: IconNode): string {
  return icon.map(convertElementToPath).join('')
}

export function createCirclePath(x: number, y: number, radius: number): string {
  return createEllipsePath(x, y, radius, radius)
}

function createEllipsePath(x: number, y: number, radiusX: number, radiusY: number): string {
  const createHalfArc = (direction: number): string => `a${radiusX} ${radiusY} 0 1 0 ${direction * 2 * radiusX} 0`
  return `M${x - radiusX} ${y}${createHalfArc(1)}${createHalfArc(-1)}z`
}

function convertElementToPath([tag, attributes]: IconNode[number]): string {
  const {
    x = 0,
    y = 0,
    cx = 0,
    cy = 0,
    r = 0,
    rx = 0,
    ry = 0,
    width = 0,
    height = 0,
    x1,
    y1,
    x2,
    y2,
    points,
    d,
  } = attributes
  if (tag === 'line') return `M${x1} ${y1}L${x2} ${y2}`
  if (tag === 'rect') return `M${x} ${y}h${width}v${height}h-${width}z`
  if (tag === 'ellipse') return createEllipsePath(+cx, +cy, +rx, +ry)
  if (tag === 'circle') return createCirclePath(+cx, +cy, +r)
  if (points) return `M${points}${tag === 'polygon' ? 'z' : ''}`
  // Resets the origin, since `d` may start with a relative move.
  return `M0 0${d}`
}
