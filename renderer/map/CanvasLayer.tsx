import type Konva from 'konva'
import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { Layer, Shape } from 'react-konva/es/ReactKonvaCore'
import type { DrawPrimitive } from '@shared/views/map-scene/primitives'
import { prefersReducedMotion } from './animation'
import { getViewBounds, type Viewport } from './camera'
import { paintPrimitives, getPixelRect, getProjection, resetTransform } from './paint'
import { expandBox, type Box } from '@shared/model/geometry'

interface CanvasLayerProps<Subject> {
  viewport: Viewport
  /** Compared by identity: an unchanged `subject` is not repainted. */
  subject: Subject
  getPrimitives(subject: Subject, box: Box): DrawPrimitive[]
  /** The regions that differ between two subjects, or null for a full repaint. */
  getDirtyBoxes(before: Subject, after: Subject): Box[] | null
  /** Whether `after` should fade in over `before`. */
  shouldFadeIn(before: Subject, after: Subject): boolean
}

const FADE_DURATION_MS = 350

/** Puts a copy of the present pixels of `canvas` beneath it, and fades `canvas` in over the copy. */
function startCrossFade(canvas: HTMLCanvasElement): void {
  const copy = canvas.cloneNode() as HTMLCanvasElement
  copy.getContext('2d')?.drawImage(canvas, 0, 0)
  copy.style.zIndex = '-1'
  canvas.parentElement?.append(copy)
  const fade = canvas.animate({ opacity: [0, 1] }, FADE_DURATION_MS)
  fade.onfinish = fade.oncancel = () => copy.remove()
}

/** A single-shape layer that retains its pixels and repaints only dirty regions. */
export function CanvasLayer<Subject>({
  viewport,
  subject,
  getPrimitives,
  getDirtyBoxes,
  shouldFadeIn,
}: CanvasLayerProps<Subject>): ReactElement {
  const layer = useRef<Konva.Layer>(null)
  const painted = useRef<{ viewport: Viewport; subject: Subject }>(null)
  // Draw synchronously, so that the pixels and the viewport's transform update in the same frame.
  useLayoutEffect(() => void layer.current?.draw(), [viewport, subject])

  function drawLayer(context: Konva.Context): void {
    const before = painted.current
    if (before?.viewport === viewport && before.subject === subject) return
    painted.current = { viewport, subject }
    if (before?.viewport === viewport && shouldFadeIn(before.subject, subject) && !prefersReducedMotion())
      startCrossFade((layer.current as Konva.Layer).getNativeCanvasElement())
    const projection = getProjection(viewport)
    for (const box of (before?.viewport === viewport && getDirtyBoxes(before.subject, subject)) || [
      getViewBounds(viewport),
    ]) {
      const { left, top, width, height } = getPixelRect(box, projection)
      context.save()
      resetTransform(context)
      context.beginPath()
      context.rect(left, top, width, height)
      context.clip()
      if (before) context.clearRect(left, top, width, height)
      paintPrimitives(context, getPrimitives(subject, expandBox(box, 4 / viewport.scale)), projection)
      context.restore()
    }
  }

  return (
    <Layer ref={layer} listening={false} clearBeforeDraw={false}>
      <Shape listening={false} sceneFunc={drawLayer} />
    </Layer>
  )
}
