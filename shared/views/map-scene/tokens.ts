import type { MapRenderState, DrawPrimitive } from './primitives'
import type { ArmyToken } from './token-layout'
import {
  MIN_DETAIL_SCALE,
  applyOpacity,
  getContrastColour,
  getLineColour,
  mixColours,
  PALETTES,
  type SceneStyle,
} from './style'
import { translatePoint } from '../../model/geometry'
import { createEmblemPrimitive } from './emblems'

export interface TokenState {
  selected?: boolean
  /** True for the placeholder at the origin of a dragged army. */
  isDragged?: boolean
  cutOff?: boolean
}

/** In token radii. */
const BANNER_OUTLINE = [
  { x: -0.78, y: -0.86 },
  { x: 0.78, y: -0.86 },
  { x: 0.78, y: 0.52 },
  { x: 0, y: 1.04 },
  { x: -0.78, y: 0.52 },
]

export function createTokenPrimitives(
  mapState: MapRenderState,
  token: ArmyToken,
  style: SceneStyle,
  state: TokenState = {},
): DrawPrimitive[] {
  const { armies, position, radius } = token
  const [army] = armies
  const player = army && mapState.players[army.player]
  if (!army || !player) return []
  const palette = PALETTES[style.theme]
  const { ground, text } = PALETTES.dark
  const isStack = armies.length > 1
  const isPrintTheme = style.theme === 'ink'
  const playerColour = isPrintTheme ? mixColours(player.colour, '#ffffff', 0.45) : getLineColour(player.colour, 'dark')
  const colour = isStack ? text : playerColour
  const opacity = state.isDragged ? 0.45 : 1
  const createBanner = (size: number, fill: string, stroke: string, width: number): DrawPrimitive => ({
    kind: 'shape',
    runs: [BANNER_OUTLINE.map((point) => translatePoint(position, point, radius * size))],
    closed: true,
    fill: applyOpacity(fill, opacity),
    stroke: applyOpacity(stroke, opacity),
    width: radius * width,
  })
  const highlight = state.selected ? palette.accent : state.cutOff ? palette.danger : null
  const primitives: DrawPrimitive[] = [
    highlight ? createBanner(1.24, ground, highlight, 0.18) : createBanner(1, ground, ground, 0.26),
    createBanner(0.96, colour, isPrintTheme ? colour : text, 0.09),
  ]
  if (style.scale < MIN_DETAIL_SCALE.icons) return primitives
  if (isStack)
    return [...primitives, { kind: 'text', text: `+${armies.length}`, position, size: radius * 0.85, colour: ground }]
  primitives.push(
    createEmblemPrimitive(
      player.emblem,
      translatePoint(position, { x: 0, y: -0.08 }, radius),
      radius * 1.15,
      applyOpacity(getContrastColour(colour), opacity),
    ),
  )
  const addBadge = (y: number, badgeText: string, fill: string): void => {
    const badgePosition = translatePoint(position, { x: 0.72, y }, radius)
    primitives.push({ kind: 'disc', position: badgePosition, radius: radius * 0.42, fill })
    primitives.push({
      kind: 'text',
      text: badgeText,
      position: badgePosition,
      size: radius * 0.68,
      colour: applyOpacity(getContrastColour(fill), opacity),
    })
  }
  if (style.scale >= MIN_DETAIL_SCALE.numbers) addBadge(0.7, String(army.number), ground)
  if (state.cutOff) addBadge(-0.7, '!', palette.danger)
  return primitives
}
