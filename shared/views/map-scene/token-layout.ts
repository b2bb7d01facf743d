import type { ArmyId, HexId } from '../../model/schemas'
import type { Point } from '../../model/hex-grid'
import { findHex } from '../../model/hexes'
import type { Hex } from '../../model/map'
import type { Army } from '../../model/turn'
import type { IconName } from './icons'
import type { MapRenderState } from './primitives'
import { getHexCentre } from '../../rules/map/map-geometry'
import { MIN_DETAIL_SCALE } from './style'
import { getDistance, translatePoint } from '../../model/geometry'
import { getHexType } from '../../model/hex-types'

/** A position relative to the hex centre. An icon's side is twice its radius. */
export interface HexSlot extends Point {
  radius: number
}

function createSlots(radius: number, ...positions: [x: number, y: number][]): HexSlot[] {
  return positions.map(([x, y]) => ({ x, y, radius }))
}

// prettier-ignore
const TOKEN_SLOTS = [
  [],
  createSlots(0.44, [0, 0.08]),
  createSlots(0.39, [-0.43, 0.08], [0.41, 0.08]),
  createSlots(0.28, [-0.36, -0.16], [0.34, -0.16], [0, 0.45]),
  createSlots(0.26, [-0.32, -0.2], [0.32, -0.2], [-0.32, 0.42], [0.3, 0.42]),
]

// prettier-ignore
const TOKEN_SLOTS_BELOW_ICONS = [
  [],
  createSlots(0.4, [0, 0.42]),
  createSlots(0.36, [-0.366, 0.37], [0.366, 0.37]),
  createSlots(0.25, [-0.55, 0.27], [0, 0.6], [0.55, 0.27]),
]

/** Assigns non-overlapping slots below the hex label to icons and army tokens. */
export function layoutHexSlots(icons: number, armies: number): { icons: HexSlot[]; tokens: HexSlot[] } {
  if (icons === 0) return { icons: [], tokens: TOKEN_SLOTS[Math.min(armies, 4)] ?? [] }
  if (icons === 1 && armies === 1)
    return { icons: createSlots(0.26, [-0.46, 0.03]), tokens: createSlots(0.37, [0.26, 0.03]) }
  if (icons === 3) {
    const y = armies === 0 ? 0.07 : -0.22
    return {
      icons: createSlots(0.2, [-0.45, y], [0, y], [0.45, y]),
      tokens: TOKEN_SLOTS_BELOW_ICONS[Math.min(armies, 3)] ?? [],
    }
  }
  const [size, y] = armies === 0 ? [icons === 1 ? 0.33 : 0.28, 0.07] : [0.225, -0.22]
  return {
    icons: icons === 1 ? createSlots(size, [0, y]) : createSlots(size, [-size - 0.04, y], [size + 0.04, y]),
    tokens: TOKEN_SLOTS_BELOW_ICONS[Math.min(armies, 3)] ?? [],
  }
}

export function getCapitalHexIds({ players }: MapRenderState): Set<HexId | null> {
  return new Set(Object.values(players).map((player) => (player.hasLeft ? null : player.capital)))
}

export function getHexIcons(mapState: MapRenderState, hex: Hex, capitals: ReadonlySet<HexId | null>): IconName[] {
  const { icon, isImpassable } = getHexType(mapState, hex)
  const icons: IconName[] = icon === null ? [] : [icon]
  if (isImpassable) return icons
  if (hex.building) icons.push(hex.building.icon)
  if (hex.locked) icons.push('locked')
  else if (hex.isHome || capitals.has(hex.id)) icons.push('capital')
  return icons
}

export function groupArmiesByHex({ armies, players }: MapRenderState): Map<HexId, Army[]> {
  const getPlayerOrder = (army: Army): number => players[army.player]?.order ?? 0
  const byHex = new Map<HexId, Army[]>()
  for (const army of Object.values(armies).sort(
    (a, b) => getPlayerOrder(a) - getPlayerOrder(b) || a.number - b.number,
  )) {
    byHex.set(army.hex, [...(byHex.get(army.hex) ?? []), army])
  }
  return byHex
}

/** One army, or a stack of the armies that exceed the hex's slots. */
export interface ArmyToken {
  armies: Army[]
  position: Point
  radius: number
}

/** `topArmyId` is never stacked. At a small `scale`, tokens exceed their hexes to remain visible. */
export function layoutTokens(mapState: MapRenderState, scale: number, topArmyId?: ArmyId | null): ArmyToken[] {
  const capitals = getCapitalHexIds(mapState)
  const scaleFactor = scale < MIN_DETAIL_SCALE.icons ? Math.min(3, MIN_DETAIL_SCALE.icons / scale) : 1
  return [...groupArmiesByHex(mapState)].flatMap(([id, armies]) => {
    const [hex, centre] = [findHex(mapState, id), getHexCentre(mapState.map, id)]
    if (!hex || !centre) return []
    const icons = getHexIcons(mapState, hex, capitals).length
    const { tokens } = layoutHexSlots(icons, armies.length)
    // When labels are hidden, a hex's only token also uses the label's area.
    const isEnlarged = icons === 0 && armies.length === 1 && scale < MIN_DETAIL_SCALE.labels
    const topArmyIndex = armies.findIndex((army) => army.id === topArmyId)
    if (armies.length > tokens.length && topArmyIndex >= tokens.length - 1)
      armies.unshift(...armies.splice(topArmyIndex, 1))
    return tokens.map((slot, index) => ({
      armies: armies.slice(index, index === tokens.length - 1 ? undefined : index + 1),
      position: translatePoint(centre, slot, scaleFactor),
      radius: slot.radius * Math.max(scaleFactor, isEnlarged ? 1.45 : 1),
    }))
  })
}

export function findArmyToken(tokens: readonly ArmyToken[], army: ArmyId | null | undefined): ArmyToken | undefined {
  return tokens.find((token) => token.armies.some(({ id }) => id === army))
}

/** The army of the nearest token at `point`. `tolerance` enlarges the hit area of small tokens. */
export function findArmyAtPoint(tokens: readonly ArmyToken[], point: Point, tolerance = 0): Army | undefined {
  const hit = tokens.filter((token) => getDistance(token.position, point) <= Math.max(token.radius * 1.15, tolerance))
  const armies = hit.sort((a, b) => getDistance(a.position, point) - getDistance(b.position, point))[0]?.armies
  return armies?.length === 1 ? armies[0] : undefined
}
