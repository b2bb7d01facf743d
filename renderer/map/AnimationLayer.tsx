import type Konva from 'konva'
import { useImperativeHandle, useLayoutEffect, useRef, type ReactElement, type Ref } from 'react'
import { Layer, Shape } from 'react-konva/es/ReactKonvaCore'
import { getPrimitiveBounds, type DrawPrimitive } from '@shared/views/map-scene/primitives'
import { getViewBounds, type Viewport } from './camera'
import { paintPrimitives, getPixelRect, getProjection, resetTransform } from './paint'
import { intersectBoxes, mergeBoxes } from '@shared/model/geometry'

export interface LiveLayerHandle {
  redraw(): void
}

/** The canvas size is rounded up to a multiple of this, to limit reallocations. */
const SIZE_INCREMENT_PX = 128

/**
 * The per-frame layer. The compositor copies a changed canvas in full, so this one covers only its primitives' bounds.
 */
export function LiveCanvasLayer({
  viewport,
  getPrimitives,
  ref,
}: {
  viewport: Viewport
  getPrimitives(): DrawPrimitive[]
  ref: Ref<LiveLayerHandle>
}): ReactElement {
  const layer = useRef<Konva.Layer>(null)
  useImperativeHandle(ref, () => ({ redraw: () => layer.current?.batchDraw() }), [])
  useLayoutEffect(() => void layer.current?.draw(), [viewport])

  function drawLayer(context: Konva.Context): void {
    const canvas = context.getCanvas()
    const primitives = getPrimitives()
    const projection = getProjection(viewport)
    const box =
      primitives.length > 0 && intersectBoxes(mergeBoxes(primitives.map(getPrimitiveBounds)), getViewBounds(viewport))
    const { left, top, width, height } = box ? getPixelRect(box, projection) : { left: 0, top: 0, width: 1, height: 1 }
    const getCanvasLength = (requiredLength: number, currentLength: number): number =>
      (requiredLength <= currentLength && currentLength < requiredLength + SIZE_INCREMENT_PX * 3
        ? currentLength
        : Math.ceil(requiredLength / SIZE_INCREMENT_PX) * SIZE_INCREMENT_PX) / viewport.pixelRatio
    canvas.setSizeIfChanged(getCanvasLength(width, canvas.width), getCanvasLength(height, canvas.height))
    const offset = `${left / viewport.pixelRatio}px ${top / viewport.pixelRatio}px`
    layer.current?.getNativeCanvasElement().style.setProperty('translate', offset)
    resetTransform(context)
    context.clearRect(0, 0, canvas.width, canvas.height)
    paintPrimitives(context, primitives, { ...projection, x: projection.x - left, y: projection.y - top })
  }

  return (
    <Layer ref={layer} listening={false} clearBeforeDraw={false}>
      <Shape listening={false} sceneFunc={drawLayer} />
    </Layer>
  )
}
