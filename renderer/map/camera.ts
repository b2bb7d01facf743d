import Konva from 'konva/lib/Core'
import type { Point } from '@shared/model/hex-grid'
import { easeInOut } from '@shared/views/map-scene/animations'
import { runAnimation } from './animation'
import {
  createBoxAround,
  interpolatePoint,
  containsPoint,
  getBoxCentre,
  intersectBoxes,
  type Box,
} from '@shared/model/geometry'

/** The visible region: its centre in map coordinates, its scale in pixels per hex radius, and its size in pixels. */
export interface CameraView extends Point {
  scale: number
  width: number
  height: number
}

/** The view that the canvases were last painted for. */
export interface Viewport extends CameraView {
  pixelRatio: number
}

/** The margin around a fitted map, in pixels. */
export interface Padding {
  top: number
  bottom: number
  sides: number
}

const MAX_SCALE = 150
/** The maximum hex radius of a fitted map, as a fraction of the view's size. */
const MAX_FIT_RADIUS_RATIO = 0.14
const MAX_CANVAS_SIZE_PX = 8192
const IDLE_DELAY_MS = 140

export function getViewBounds({ x, y, scale, width, height }: CameraView): Box {
  const [marginX, marginY] = [width / scale / 2, height / scale / 2]
  return { left: x - marginX, top: y - marginY, right: x + marginX, bottom: y + marginY }
}

export function convertToScreen(view: CameraView, { x, y }: Point): Point {
  return { x: (x - view.x) * view.scale + view.width / 2, y: (y - view.y) * view.scale + view.height / 2 }
}

export function convertToWorld(view: CameraView, { x, y }: Point): Point {
  return { x: (x - view.width / 2) / view.scale + view.x, y: (y - view.height / 2) / view.scale + view.y }
}

interface CameraListeners {
  /** Called on every view change. The painted canvases need only a translation and a scale. */
  onMove(view: CameraView): void
  /** Called when the canvases must be repainted for `viewport`. */
  onRepaint(viewport: Viewport): void
  /** Called when movement stops, with the visible bounds, or null in the home view. */
  onIdle(box: Box | null): void
}

/** Applies view changes immediately, and requests a repaint only when idle or when an unpainted area is visible. */
export class Camera {
  view: CameraView = { x: 0, y: 0, scale: 1, width: 0, height: 0 }
  /** The bounds of all drawn content. */
  private extent = createBoxAround({ x: 0, y: 0 }, 1)
  private home = this.extent
  /** While true, a resize refits the home bounds. User movement clears it. */
  private atHome = true
  private createInitialView: ((width: number, height: number) => CameraView) | undefined
  private paintedViewport: Viewport | undefined
  private paintedAt = 0
  private idleTimer = 0
  private stopAnimation = (): void => {}

  constructor(
    private readonly listeners: CameraListeners,
    private readonly margin: number,
    private readonly padding: Padding,
  ) {}

  /** Starts at `box` instead of the home bounds. Call it before the first paint. */
  setInitialBounds(box: Box): void {
    const { x, y } = getBoxCentre(box)
    this.createInitialView = (width, height) => ({ x, y, width, height, scale: width / (box.right - box.left) })
    this.atHome = false
  }

  resize(width: number, height: number): void {
    if (width < 1 || height < 1 || (width === this.view.width && height === this.view.height)) return
    this.stopAnimation()
    this.view = (!this.paintedViewport && this.createInitialView?.(width, height)) || { ...this.view, width, height }
    this.setView(this.atHome ? this.getFittedView(this.home) : this.view)
  }

  /** If `follow` is true, fits `home` even if the user has moved the camera. */
  setHome(home: Box, extent: Box, follow: boolean): void {
    this.home = home
    this.extent = extent
    if (this.paintedViewport && follow) this.fit()
  }

  fit(): void {
    this.animateTo(this.getFittedView(this.home))
    this.atHome = true
  }

  panBy(x: number, y: number): void {
    this.setClampedView({ ...this.view, x: this.view.x - x / this.view.scale, y: this.view.y - y / this.view.scale })
  }

  /** `pivot` is the screen point that stays fixed. */
  zoomBy(factor: number, pivot: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    const fitted = this.getFittedView(this.home).scale
    const scale = Math.min(Math.max(MAX_SCALE, fitted), Math.max(fitted * 0.4, this.view.scale * factor))
    const centre = interpolatePoint(convertToWorld(this.view, pivot), this.view, this.view.scale / scale)
    this.setClampedView({ ...this.view, ...centre, scale })
  }

  /** Pans to `point` if it is outside the view. */
  revealPoint(point: Point): void {
    const inner = { ...this.view, width: this.view.width - 60, height: this.view.height - 60 }
    if (containsPoint(getViewBounds(inner), point)) return
    this.atHome = false
    this.animateTo({ ...this.view, ...point })
  }

  /** Forces a repaint, as after a font or display change. */
  repaint(): void {
    const { width, height } = this.view
    if (width === 0) return
    const size = { width: width + this.margin * 2, height: height + this.margin * 2 }
    const pixelRatio = Math.min(window.devicePixelRatio, MAX_CANVAS_SIZE_PX / Math.max(size.width, size.height))
    // Konva caches the pixel ratio and applies it to every new canvas.
    Konva.pixelRatio = pixelRatio
    this.paintedViewport = { ...this.view, ...size, pixelRatio }
    this.paintedAt = performance.now()
    this.listeners.onRepaint(this.paintedViewport)
  }

  stop(): void {
    this.stopAnimation()
    clearTimeout(this.idleTimer)
  }

  private getFittedView(box: Box): CameraView {
    const { width, height } = this.view
    const { top, bottom, sides } = this.padding
    const scale = Math.min(
      Math.max(1, width - sides * 2) / (box.right - box.left),
      Math.max(1, height - top - bottom) / (box.bottom - box.top),
      Math.max(width, height) * MAX_FIT_RADIUS_RATIO,
    )
    const { x, y } = getBoxCentre(box)
    return { x, y: y + (bottom - top) / 2 / scale, scale, width, height }
  }

  /** Clamps `view` so that part of the map stays visible. */
  private setClampedView(view: CameraView): void {
    this.stopAnimation()
    this.atHome = false
    const { left, top, right, bottom } = this.extent
    const [marginX, marginY] = [(view.width * 0.35) / view.scale, (view.height * 0.35) / view.scale]
    const x = Math.min(right + marginX, Math.max(left - marginX, view.x))
    this.setView({ ...view, x, y: Math.min(bottom + marginY, Math.max(top - marginY, view.y)) })
  }

  private animateTo(to: CameraView): void {
    const from = this.view
    this.stopAnimation()
    this.stopAnimation = runAnimation(320, (progress) => {
      const easedProgress = easeInOut(progress)
      const scale = 1 / (1 / from.scale + (1 / to.scale - 1 / from.scale) * easedProgress)
      this.setView(progress < 1 ? { ...to, ...interpolatePoint(from, to, easedProgress), scale } : to)
    })
  }

  private setView(view: CameraView): void {
    this.view = view
    if (!this.paintedViewport || (this.hasUnpaintedArea() && performance.now() - this.paintedAt > IDLE_DELAY_MS))
      this.repaint()
    this.listeners.onMove(view)
    clearTimeout(this.idleTimer)
    this.idleTimer = window.setTimeout(() => {
      if (this.paintedViewport?.scale !== view.scale || this.hasUnpaintedArea()) this.repaint()
      this.listeners.onIdle(this.atHome ? null : getViewBounds(view))
    }, IDLE_DELAY_MS)
  }

  /** True if a visible part of the map is outside the painted viewport. */
  private hasUnpaintedArea(): boolean {
    const visibleBounds = intersectBoxes(getViewBounds(this.view), this.extent)
    if (!visibleBounds || !this.paintedViewport) return false
    const { left, top, right, bottom } = getViewBounds(this.paintedViewport)
    return (
      visibleBounds.left < left ||
      visibleBounds.top < top ||
      visibleBounds.right > right ||
      visibleBounds.bottom > bottom
    )
  }
}
