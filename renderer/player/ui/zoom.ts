interface Point {
  x: number
  y: number
}

export interface ZoomController {
  /** Fits `shapes` with a margin, or the whole map if `shapes` is empty. */
  fitShapes(shapes: readonly SVGGraphicsElement[]): void
  zoomBy(factor: number): void
  /** Removes the listeners and restores the whole view. */
  dispose(): void
}

/** The narrowest view, in map units: about three hexes. */
const MIN_VIEW_WIDTH = 220
/** Pointer movement beyond this distance is a drag, not a tap. */
const TAP_TOLERANCE_PX = 8

/** Pinch, wheel and drag. `onTap` gets the element under a press that did not move. */
export function enableZoom(svg: SVGSVGElement, onTap: (target: Element) => void): ZoomController {
  const { x, y, width, height } = svg.viewBox.baseVal
  const middle = { x: x + width / 2, y: y + height / 2 }
  let centre = middle
  let zoom = 1
  const pointers = new Map<number, Point>()
  let dragDistance = 0
  const listeners = new AbortController()
  const { signal } = listeners

  function setView(position: Point, requestedZoom: number): void {
    zoom = Math.max(1, Math.min(requestedZoom, width / MIN_VIEW_WIDTH))
    const clampAxis = (value: number, mid: number, size: number): number => {
      const maxOffset = zoom === 1 ? 0 : size / 2
      return Math.max(mid - maxOffset, Math.min(value, mid + maxOffset))
    }
    centre = { x: clampAxis(position.x, middle.x, width), y: clampAxis(position.y, middle.y, height) }
    const [viewWidth, viewHeight] = [width / zoom, height / zoom]
    svg.setAttribute('viewBox', `${centre.x - viewWidth / 2} ${centre.y - viewHeight / 2} ${viewWidth} ${viewHeight}`)
    // At minimum zoom, a touch on the map scrolls the page.
    svg.style.touchAction = zoom === 1 ? 'pan-y' : 'none'
  }

  const convertToMapPoint = (point: Point): Point =>
    new DOMPoint(point.x, point.y).matrixTransform(svg.getScreenCTM()?.inverse())

  /** Moves the map point at `from` to `to`, both in screen coordinates. */
  function moveView(from: Point, to: Point, factor: number): void {
    const anchor = convertToMapPoint(from)
    setView(centre, zoom * factor)
    const current = convertToMapPoint(to)
    setView({ x: centre.x + anchor.x - current.x, y: centre.y + anchor.y - current.y }, zoom)
  }

  svg.addEventListener(
    'pointerdown',
    (event) => {
      dragDistance = pointers.size > 0 ? Infinity : 0
      pointers.set(event.pointerId, { x: event.clientX, y: event.clientY })
    },
    { signal },
  )
  addEventListener(
    'pointermove',
    (event) => {
      const from = pointers.get(event.pointerId)
      if (!from) return
      const to = { x: event.clientX, y: event.clientY }
      const other = [...pointers.values()].find((point) => point !== from)
      const getDistance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)
      const getMidpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
      pointers.set(event.pointerId, to)
      dragDistance += getDistance(from, to)
      if (other)
        moveView(
          getMidpoint(from, other),
          getMidpoint(to, other),
          getDistance(to, other) / Math.max(1, getDistance(from, other)),
        )
      else moveView(from, to, 1)
    },
    { signal },
  )
  for (const end of ['pointerup', 'pointercancel'] as const)
    addEventListener(end, (event) => pointers.delete(event.pointerId), { signal })
  svg.addEventListener('click', (event) => dragDistance < TAP_TOLERANCE_PX && onTap(event.target as Element), {
    signal,
  })
  svg.addEventListener(
    'wheel',
    (event) => {
      if (zoom === 1 && event.deltaY > 0) return
      event.preventDefault()
      const position = { x: event.clientX, y: event.clientY }
      moveView(position, position, event.deltaY > 0 ? 0.85 : 1 / 0.85)
    },
    { passive: false, signal },
  )
  setView(middle, 1)

  return {
    zoomBy: (factor) => setView(centre, zoom * factor),
    dispose() {
      listeners.abort()
      setView(middle, 1)
    },
    fitShapes(shapes) {
      if (shapes.length === 0) return setView(middle, 1)
      const boxes = shapes.map((shape) => shape.getBBox())
      const [left, top] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))]
      const right = Math.max(...boxes.map((box) => box.x + box.width))
      const bottom = Math.max(...boxes.map((box) => box.y + box.height))
      const { clientWidth, clientHeight } = svg
      const fitted = Math.min(clientWidth / width, clientHeight / height)
      const scale = Math.min(clientWidth / (right - left + 100), clientHeight / (bottom - top + 100))
      setView({ x: (left + right) / 2, y: (top + bottom) / 2 }, scale / fitted)
    },
  }
}
