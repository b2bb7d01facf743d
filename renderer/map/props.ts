import type { ReactNode, Ref } from 'react'
import type { ArmyId, HexId } from '@shared/model/schemas'
import type { Point } from '@shared/model/hex-grid'
import type { MapRenderState } from '@shared/views/map-scene/primitives'
import type { MapAnimation } from '@shared/views/map-scene/animations'
import type { Overlay } from '@shared/views/map-scene/overlay'
import type { Padding } from './camera'
import type { Box } from '@shared/model/geometry'

/** The result of a hit test. `point` is in hex radii, like a world's `x` and `y`. */
export interface HitTarget {
  point: Point
  hex: HexId | null
  army: ArmyId | null
  world: string | null
}

/** A hex's centre in pixels from the map's top left corner, with its radius and the map's width. */
export interface HexScreenPosition extends Point {
  radius: number
  width: number
}

export interface MapHandle {
  fit(): void
  zoomBy(factor: number): void
  revealHex(hex: HexId): void
  getScreenPosition(hex: HexId): HexScreenPosition | undefined
}

export interface Brush {
  /** `points` is the whole stroke so far, interpolated so that no hex is skipped. */
  onStroke(points: Point[]): void
  /** `points` is null if the stroke was cancelled. */
  onEnd(points: Point[] | null): void
}

export interface ArmyDragHandlers {
  /** Returns true if `army` can be dragged. */
  onDragStart(army: ArmyId): boolean
  /** Returns true if the drop is accepted. `hex` is null outside the hexes or if the drag was cancelled. */
  onDrop(army: ArmyId, hex: HexId | null): boolean
}

export interface MapViewProps {
  mapState: MapRenderState
  /** The accessible name. */
  label: string
  /** Describes additional keyboard shortcuts for screen readers. */
  keyboardHelp?: string
  labels?: boolean
  patterns?: boolean
  /** Draws flat colours instead of terrain. */
  plain?: boolean
  /** Memoise it: a new object repaints the armies' layer. */
  overlay?: Overlay
  /** For what changes with every move of the pointer: it is drawn above the armies, and repainted cheaply. */
  liveOverlay?: Overlay
  /** Plays once, whenever it is a new object. */
  animation?: MapAnimation | null
  /** Disables input and always fits `frame`, or the whole map. */
  fixed?: boolean
  frame?: Box | null
  /** The initial view, such as the last box passed to `onCameraIdle`. Defaults to the whole map. */
  initialBounds?: Box | null
  padding?: Padding
  onClick?(target: HitTarget): void
  /** Called when the hex or army under the pointer, or the keyboard's cursor, changes. */
  onHover?(target: HitTarget | null): void
  /** Called with the visible bounds when the camera stops, or null if the whole map is fitted. */
  onCameraIdle?(box: Box | null): void
  /** The main button paints instead of panning. The other buttons still pan. */
  brush?: Brush | null
  /** Makes worlds draggable. Called on drop with the world's new position. */
  onWorldMove?: ((world: string, to: Point) => void) | null
  armyDrag?: ArmyDragHandlers
  /** The initial hex of the keyboard cursor. */
  cursor?: HexId | null
  ref?: Ref<MapHandle>
  children?: ReactNode
}
