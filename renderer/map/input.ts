import type { HexId } from '@shared/model/schemas'
import type { Point } from '@shared/model/hex-grid'
import { findHex } from '@shared/model/hexes'
import { getHexCentre, findWorldAtPoint, findHexInDirection, findHexAtPoint } from '@shared/rules/map/map-geometry'
import { findArmyAtPoint, type ArmyToken } from '@shared/views/map-scene/token-layout'
import { convertToWorld } from './camera'
import {
  createBrushGesture,
  createArmyDragGesture,
  createWorldDragGesture,
  createPanGesture,
  type Gesture,
  type GestureContext,
} from './gestures'
import type { HitTarget } from './props'
import { interpolatePoint, getDistance, translatePoint } from '@shared/model/geometry'

export const ZOOM_STEP = 1.35

/** The maximum pointer movement during a click. */
const CLICK_TOLERANCE_PX = 4

const ARROW_DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

interface MapInputContext extends GestureContext {
  getTokens(): ArmyToken[]
  onHover(target: HitTarget | null): void
}

/** Translates pointer and keyboard events into gestures, clicks and camera moves. Returns a cleanup function. */
export function attachMapInput(element: HTMLElement, context: MapInputContext): () => void {
  const { camera } = context
  const abortController = new AbortController()
  const addListener = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: abortController.signal, passive: false })
  const pointers = new Map<number, Point>()
  let press: { target: HitTarget; position: Point; gesture?: Gesture } | undefined
  let hovered: HitTarget | null = null
  /** Keyboard navigation starts from the hovered hex or the `cursor` prop, whichever changed last. */
  let cursorAtHover: HexId | null | undefined

  function getScreenPoint(event: MouseEvent): Point {
    const { left, top, width } = element.getBoundingClientRect()
    // Presentation mode scales the map with a CSS transform.
    const scale = Math.round(width) / element.offsetWidth
    return { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale }
  }

  function getPointTarget(screen: Point): HitTarget {
    const point = convertToWorld(camera.view, screen)
    const { map } = context.getProps().mapState
    const army = press?.gesture
      ? undefined
      : findArmyAtPoint(context.getTokens(), point, (CLICK_TOLERANCE_PX * 1.5) / camera.view.scale)
    const hex = army?.hex ?? findHexAtPoint(map, point)?.id ?? null
    return { point, hex, army: army?.id ?? null, world: findWorldAtPoint(map, point)?.world.id ?? null }
  }

  function getHexTarget(hex: HexId | null | undefined): HitTarget | null {
    const { mapState } = context.getProps()
    const [found, point] = [findHex(mapState, hex ?? ''), getHexCentre(mapState.map, hex ?? '')]
    return found && point ? { point, hex: found.id, army: null, world: found.world } : null
  }

  function setHoverTarget(target: HitTarget | null): void {
    if (target?.hex !== hovered?.hex || target?.army !== hovered?.army) context.onHover(target)
    hovered = target
    cursorAtHover = context.getProps().cursor
  }

  function endPress(target: HitTarget | null): void {
    const ended = press
    press = undefined
    element.removeAttribute('data-held')
    if (ended?.gesture) ended.gesture.end(target)
    else if (ended && target) context.getProps().onClick?.(ended.target)
  }

  addListener('pointerdown', (event) => {
    const position = getScreenPoint(event)
    element.setPointerCapture(event.pointerId)
    pointers.set(event.pointerId, position)
    if (pointers.size > 1) return endPress(null)
    const target = getPointTarget(position)
    const gesture =
      event.button !== 0
        ? createPanGesture(context)
        : context.getProps().brush
          ? createBrushGesture(context, target)
          : undefined
    press = { target, position, gesture }
  })

  addListener('pointermove', (event) => {
    const position = getScreenPoint(event)
    const last = pointers.get(event.pointerId)
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1]
    if (press && !press.gesture) {
      if (getDistance(press.position, position) < CLICK_TOLERANCE_PX) return
      press.gesture =
        createArmyDragGesture(context, press.target) ??
        createWorldDragGesture(context, press.target) ??
        createPanGesture(context)
      element.setAttribute('data-held', '')
    }
    if (last) pointers.set(event.pointerId, position)
    if (last && other) {
      camera.panBy((position.x - last.x) / 2, (position.y - last.y) / 2)
      return camera.zoomBy(
        getDistance(position, other) / Math.max(1, getDistance(last, other)),
        interpolatePoint(position, other, 0.5),
      )
    }
    if (last) press?.gesture?.move(getPointTarget(position), translatePoint(position, last, -1))
    setHoverTarget(getPointTarget(position))
  })

  addListener('pointerup', (event) => {
    const position = getScreenPoint(event)
    pointers.delete(event.pointerId)
    // A captured pointer can be released over a panel that covers the map.
    const outside =
      position.x < 0 || position.y < 0 || position.x > camera.view.width || position.y > camera.view.height
    endPress(outside ? { ...getPointTarget(position), hex: null } : getPointTarget(position))
  })

  addListener('pointercancel', (event) => {
    pointers.delete(event.pointerId)
    endPress(null)
  })
  addListener('pointerleave', () => setHoverTarget(null))
  addListener('blur', () => setHoverTarget(null))
  addListener('contextmenu', (event) => event.preventDefault())

  addListener('wheel', (event) => {
    event.preventDefault()
    // A trackpad pinch arrives as wheel events with small deltas and `ctrlKey` set.
    const wheelDelta = Math.max(-240, Math.min(240, event.deltaY * (event.ctrlKey ? 6 : 1)))
    camera.zoomBy(Math.exp(-wheelDelta * 0.0018), getScreenPoint(event))
  })

  function handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { mapState, cursor, brush, onClick } = context.getProps()
    const currentTarget = (cursor === cursorAtHover ? getHexTarget(hovered?.hex) : null) ?? getHexTarget(cursor)
    const arrow = ARROW_DIRECTIONS[key]
    if (arrow && shiftKey) camera.panBy(arrow.x * -80, arrow.y * -80)
    else if (arrow) {
      const next = currentTarget?.hex
        ? findHexInDirection(mapState.map, currentTarget.hex, arrow)
        : findHexAtPoint(mapState.map, camera.view)
      const target = getHexTarget(next?.id ?? currentTarget?.hex ?? mapState.map.hexes[0]?.id)
      if (target) camera.revealPoint(target.point)
      setHoverTarget(target)
    } else if ((key === 'Enter' || key === ' ') && currentTarget) {
      if (brush) createBrushGesture(context, currentTarget).end(currentTarget)
      else onClick?.(currentTarget)
    } else if (key === 'Escape' && press) endPress(null)
    else if (key === '+' || key === '=') camera.zoomBy(ZOOM_STEP)
    else if (key === '-') camera.zoomBy(1 / ZOOM_STEP)
    else if (key === '0' || key === 'Home') camera.fit()
    else return false
    return true
  }

  addListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !handleKey(event)) return
    event.preventDefault()
    event.stopPropagation()
  })

  return () => abortController.abort()
}
