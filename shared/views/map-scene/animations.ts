import type { ArmyId, HexId } from '../../model/schemas'
import type { Point } from '../../model/hex-grid'
import type { MapRenderState, DrawPrimitive } from './primitives'
import { clipPolygon, createHexagon } from './outline'
import { getHexCentre } from '../../rules/map/map-geometry'
import { getPolylineLength, trimPolylineStart, createRoutePolyline } from './routes'
import { findArmyToken, layoutTokens } from './token-layout'
import { clampToMinPixels, applyOpacity, getLineColour, PALETTES, type SceneStyle } from './style'
import { createTokenPrimitives } from './tokens'
import { interpolatePoint } from '../../model/geometry'
import type { ArmyMove } from '../../rules/map/movement'
import type { HexTransfer } from '../../rules/map/territory-transfer'
import { findOwner } from '../../model/owners'

/** A temporary overlay on a map that already shows the final state. */
export interface MapAnimation {
  durationMs: number
  /** Armies that the animation draws in place of their static tokens. */
  armies: ArmyId[]
  /** `progress` runs from 0 to 1. */
  createPrimitives(progress: number, style: SceneStyle): DrawPrimitive[]
}

export const MARCH_DURATION_MS = 2200

export function easeInOut(progress: number): number {
  return progress * progress * (3 - 2 * progress)
}

export function createMarchAnimation(
  before: MapRenderState,
  after: MapRenderState,
  moves: readonly Pick<ArmyMove, 'army' | 'path'>[],
): MapAnimation {
  return {
    durationMs: MARCH_DURATION_MS,
    armies: moves.map((move) => move.army),
    createPrimitives(progress, style) {
      const [starts, ends] = [layoutTokens(before, style.scale), layoutTokens(after, style.scale)]
      const fraction = easeInOut(progress)
      return moves.flatMap(({ army: id, path }) => {
        const [army, start, end] = [after.armies[id], findArmyToken(starts, id), findArmyToken(ends, id)]
        if (!army || !start || !end) return []
        const route = createRoutePolyline(after, path, start.position, end.position)
        const [position = end.position] = trimPolylineStart(route, getPolylineLength(route) * fraction)
        const radius = start.radius + (end.radius - start.radius) * fraction + 0.1 * Math.sin(Math.PI * fraction)
        return createTokenPrimitives(after, { armies: [army], position, radius }, style)
      })
    },
  }
}

export function createSnapBackAnimation(mapState: MapRenderState, army: ArmyId, from: Point): MapAnimation {
  return {
    durationMs: 260,
    armies: [army],
    createPrimitives(progress, style) {
      const token = findArmyToken(layoutTokens(mapState, style.scale, army), army)
      return token
        ? createTokenPrimitives(
            mapState,
            { ...token, position: interpolatePoint(from, token.position, easeInOut(progress)) },
            style,
          )
        : []
    },
  }
}

/** Wipes the previous owner's colour off each hex, then expands a ring in the new owner's colour. */
export function createTransferAnimation(mapState: MapRenderState, transfers: readonly HexTransfer[]): MapAnimation {
  const getPlayerColour = (player: string | null): string =>
    getLineColour(findOwner(mapState, player)?.colour ?? '#3a4554', 'dark')
  return {
    durationMs: 1800,
    armies: [],
    createPrimitives: (progress, style) =>
      transfers.flatMap(({ hex, from, to }): DrawPrimitive[] => {
        const centre = getHexCentre(mapState.map, hex)
        if (!centre) return []
        const wipeX = centre.x - 1 + 2 * easeInOut(Math.min(1, progress / 0.6))
        const { part, cut } = clipPolygon(createHexagon(centre), { x: 1, y: 0 }, wipeX)
        if (progress > 0.6) return [createRipplePrimitive(centre, (progress - 0.6) / 0.4, getPlayerColour(to), style)]
        return [
          { kind: 'shape', runs: [part], closed: true, fill: applyOpacity(getPlayerColour(from), 0.7) },
          { kind: 'shape', runs: [cut], stroke: getPlayerColour(to), width: 0.24 },
          { kind: 'shape', runs: [cut], stroke: PALETTES.dark.text, width: 0.07 },
        ]
      }),
  }
}

export function createPingAnimation(mapState: MapRenderState, hex: HexId): MapAnimation {
  const centre = getHexCentre(mapState.map, hex)
  return {
    durationMs: 2700,
    armies: [],
    createPrimitives: (progress, style) =>
      centre
        ? [0, 0.5].map((phaseOffset) =>
            createRipplePrimitive(centre, (progress * 3 + phaseOffset) % 1, PALETTES.dark.accent, style),
          )
        : [],
  }
}

function createRipplePrimitive(centre: Point, progress: number, colour: string, style: SceneStyle): DrawPrimitive {
  const runs = [createHexagon(centre, 1 + progress * clampToMinPixels(style, 50, 1.2))]
  return {
    kind: 'shape',
    runs,
    closed: true,
    stroke: applyOpacity(colour, 1 - progress),
    width: clampToMinPixels(style, 3, 0.14),
  }
}
