import type { Point } from '@shared/model/hex-grid'
import type { DrawPrimitive } from '@shared/views/map-scene/primitives'
import { createSnapBackAnimation, type MapAnimation } from '@shared/views/map-scene/animations'
import { traceOutline } from '@shared/views/map-scene/outline'
import { findWorldAtPoint, getMapGeometry } from '@shared/rules/map/map-geometry'
import { clampToMinPixels, applyOpacity, PALETTES, type SceneStyle } from '@shared/views/map-scene/style'
import { createTokenPrimitives } from '@shared/views/map-scene/tokens'
import type { Camera } from './camera'
import type { Brush, MapViewProps, HitTarget } from './props'
import { interpolatePoint, getDistance, translatePoint } from '@shared/model/geometry'

/** A pointer drag in progress. */
export interface Gesture {
  move(target: HitTarget, movement: Point): void
  /** `target` is null if the gesture was cancelled. */
  end(target: HitTarget | null): void
}

export interface GestureContext {
  camera: Camera
  getProps(): MapViewProps
  /** Sets the drag preview's primitives. Null clears the preview. */
  setDragPreview(getPrimitives: ((style: SceneStyle) => DrawPrimitive[]) | null): void
  playAnimation(animation: MapAnimation): void
}

export function createPanGesture({ camera }: GestureContext): Gesture {
  return { move: (_, { x, y }) => camera.panBy(x, y), end() {} }
}

export function createBrushGesture(context: GestureContext, start: HitTarget): Gesture {
  const getBrush = (): Brush | null | undefined => context.getProps().brush
  const points = [start.point]
  getBrush()?.onStroke([...points])
  return {
    move({ point }) {
      const last = points.at(-1) ?? point
      const steps = Math.ceil(getDistance(last, point) / 0.4)
      for (let step = 1; step <= steps; step++) points.push(interpolatePoint(last, point, step / steps))
      getBrush()?.onStroke([...points])
    },
    end: (target) => getBrush()?.onEnd(target && points),
  }
}

export function createArmyDragGesture(context: GestureContext, start: HitTarget): Gesture | undefined {
  const { mapState, armyDrag } = context.getProps()
  const army = mapState.armies[start.army ?? '']
  if (!army || !armyDrag?.onDragStart(army.id)) return undefined
  let position = start.point
  return {
    move({ point }) {
      position = point
      context.setDragPreview((style) =>
        createTokenPrimitives(mapState, { armies: [army], position, radius: clampToMinPixels(style, 9, 0.44) }, style),
      )
    },
    end(target) {
      context.setDragPreview(null)
      if (!context.getProps().armyDrag?.onDrop(army.id, target?.hex ?? null))
        context.playAnimation(createSnapBackAnimation(mapState, army.id, position))
    },
  }
}

export function createWorldDragGesture(context: GestureContext, start: HitTarget): Gesture | undefined {
  const { mapState, onWorldMove } = context.getProps()
  const globe = findWorldAtPoint(mapState.map, start.point)
  if (!globe || !onWorldMove) return undefined
  const cells = mapState.map.hexes.flatMap((hex, index) => (hex.world === globe.world.id ? index : []))
  const outlineLoops = traceOutline(getMapGeometry(mapState.map), cells)
  const { accent } = PALETTES.dark
  return {
    move({ point }) {
      const offset = translatePoint(point, start.point, -1)
      const runs = outlineLoops.map((loop) => loop.map((corner) => translatePoint(corner, offset)))
      context.setDragPreview(({ scale }) => [
        {
          kind: 'disc',
          position: translatePoint(globe.position, offset),
          radius: globe.radius,
          stroke: applyOpacity(accent, 0.6),
          width: 1 / scale,
        },
        { kind: 'shape', runs, closed: true, fill: applyOpacity(accent, 0.2), stroke: accent, width: 2 / scale },
      ])
    },
    end(target) {
      context.setDragPreview(null)
      if (target)
        context
          .getProps()
          .onWorldMove?.(globe.world.id, translatePoint(globe.world, translatePoint(target.point, start.point, -1)))
    },
  }
}
