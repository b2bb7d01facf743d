import type { ArmyId, HexId } from '../../model/schemas'
import type { Point } from '../../model/hex-grid'
import type { MapRenderState, DrawPrimitive } from './primitives'
import { getHexCorner, createHexagon, getHexIndexes, traceOutline } from './outline'
import { getHexCentre, getMapGeometry } from '../../rules/map/map-geometry'
import { createArrowPrimitives, createSupplyPrimitives, type Arrow, type SupplyPath } from './routes'
import { layoutTokens, type ArmyToken } from './token-layout'
import { clampToMinPixels, MIN_DETAIL_SCALE, applyOpacity, PALETTES, type SceneStyle } from './style'
import { createTokenPrimitives, type TokenState } from './tokens'
import { translatePoint } from '../../model/geometry'
import type { HexPresence } from '../../rules/scoring/tracker-lines'
import { createPresencePrimitives } from './presence'

type HighlightTone = 'selected' | 'hover' | 'march' | 'fuel' | 'pick' | 'changed' | 'problem'

interface Highlight {
  hexes: readonly HexId[]
  tone: HighlightTone
}

/** What is drawn above the terrain, in addition to the armies. */
export interface Overlay {
  highlights?: readonly Highlight[]
  /** Every other hex is dimmed. */
  lit?: readonly HexId[] | null
  arrows?: readonly Arrow[]
  supply?: readonly SupplyPath[]
  wagers?: readonly HexId[]
  presences?: readonly HexPresence[]
  /** The centres of cells where a hex could be added. */
  ghosts?: readonly Point[]
  selectedArmy?: ArmyId | null
  liftedArmy?: ArmyId | null
  cutOff?: readonly ArmyId[]
  hiddenArmies?: readonly ArmyId[]
}

const HIGHLIGHT_STYLES: Record<
  HighlightTone,
  { colour: 'text' | 'accent' | 'danger'; fillOpacity: number; width: number; inset: number }
> = {
  selected: { colour: 'text', fillOpacity: 0.08, width: 0.09, inset: 0 },
  hover: { colour: 'text', fillOpacity: 0.1, width: 0.035, inset: 0 },
  march: { colour: 'text', fillOpacity: 0.16, width: 0.04, inset: 0.09 },
  fuel: { colour: 'accent', fillOpacity: 0.04, width: 0.08, inset: -0.04 },
  pick: { colour: 'accent', fillOpacity: 0.16, width: 0.045, inset: 0.09 },
  changed: { colour: 'accent', fillOpacity: 0, width: 0.11, inset: 0.02 },
  problem: { colour: 'danger', fillOpacity: 0.18, width: 0.06, inset: 0.06 },
}

/** Above this count, hexes share one outline, as a fuel range always does. */
const MAX_SEPARATE_OUTLINES = 400

function createHighlightPrimitive(
  { map }: MapRenderState,
  { hexes, tone }: Highlight,
  style: SceneStyle,
): DrawPrimitive {
  const { colour, fillOpacity, width, inset } = HIGHLIGHT_STYLES[tone]
  const geometry = getMapGeometry(map)
  const cells = getHexIndexes(geometry, hexes)
  const runs =
    cells.length > MAX_SEPARATE_OUTLINES || tone === 'fuel'
      ? traceOutline(geometry, cells, inset)
      : cells.map((cell) => createHexagon(geometry.centres[cell] as Point, 1 - inset))
  const stroke = PALETTES[style.theme][colour]
  const fill = fillOpacity > 0 ? applyOpacity(stroke, fillOpacity) : undefined
  return { kind: 'shape', runs, closed: true, fill, stroke, width: clampToMinPixels(style, 1, width) }
}

function createDimPrimitive({ map }: MapRenderState, lit: readonly HexId[], style: SceneStyle): DrawPrimitive {
  const undimmedIds = new Set(lit)
  const cells = map.hexes.flatMap((hex, index) => (undimmedIds.has(hex.id) ? [] : index))
  const fill = applyOpacity(PALETTES[style.theme].ground, 0.56)
  return { kind: 'shape', runs: traceOutline(getMapGeometry(map), cells), closed: true, fill }
}

/** The badge is on a hex corner, so that it overlaps no label, feature or token. */
function createWagerPrimitives(centre: Point, style: SceneStyle): DrawPrimitive[] {
  const { text, ground, accent } = PALETTES[style.theme]
  const [runs, position] = [[createHexagon(centre)], translatePoint(centre, getHexCorner(5), 1.02)]
  const ring: DrawPrimitive[] = [
    { kind: 'shape', runs, closed: true, stroke: applyOpacity(text, 0.14), width: clampToMinPixels(style, 6, 0.3) },
    { kind: 'shape', runs, closed: true, stroke: text, width: clampToMinPixels(style, 2, 0.085) },
  ]
  if (style.scale < MIN_DETAIL_SCALE.numbers) return ring
  return [
    ...ring,
    { kind: 'disc', position, radius: 0.24, fill: accent, stroke: ground, width: 0.04 },
    { kind: 'icon', icon: 'battle', position, size: 0.3, colour: ground },
  ]
}

/** The overlay without the armies. */
export function createAnnotationPrimitives(
  mapState: MapRenderState,
  overlay: Overlay,
  style: SceneStyle,
): DrawPrimitive[] {
  const { highlights = [], lit, arrows = [], supply = [], wagers = [], ghosts = [] } = overlay
  const tokens = arrows.length > 0 ? layoutTokens(mapState, style.scale, overlay.selectedArmy) : []
  const cells = ghosts.map((centre) => createHexagon(centre, 0.88))
  const primitives: DrawPrimitive[] = [
    { kind: 'shape', runs: cells, closed: true, stroke: PALETTES[style.theme].coast, width: 1 / style.scale },
    ...(lit ? [createDimPrimitive(mapState, lit, style)] : []),
    ...highlights.map((highlight) => createHighlightPrimitive(mapState, highlight, style)),
    ...wagers
      .flatMap((hex) => getHexCentre(mapState.map, hex) ?? [])
      .flatMap((centre) => createWagerPrimitives(centre, style)),
    ...createPresencePrimitives(mapState, overlay.presences ?? [], style),
    ...createSupplyPrimitives(mapState, supply, style),
    ...arrows.flatMap((arrow) => createArrowPrimitives(mapState, tokens, arrow, style)),
  ]
  return primitives.filter((primitive) => primitive.kind !== 'shape' || primitive.runs.length > 0)
}

/** Null if `overlay` hides `token`. */
export function getTokenState(token: ArmyToken, overlay: Overlay): TokenState | null {
  const id = token.armies.length === 1 ? (token.armies[0]?.id ?? '') : ''
  if (overlay.hiddenArmies?.includes(id)) return null
  return {
    selected: id === overlay.selectedArmy && id !== overlay.liftedArmy,
    isDragged: id === overlay.liftedArmy,
    cutOff: token.armies.some((army) => overlay.cutOff?.includes(army.id)),
  }
}

export function createOverlayPrimitives(
  mapState: MapRenderState,
  overlay: Overlay,
  style: SceneStyle,
): DrawPrimitive[] {
  const armies = layoutTokens(mapState, style.scale, overlay.selectedArmy).flatMap((token) => {
    const state = getTokenState(token, overlay)
    return state ? createTokenPrimitives(mapState, token, style, state) : []
  })
  return [...createAnnotationPrimitives(mapState, overlay, style), ...armies]
}
