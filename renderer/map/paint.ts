import type Konva from 'konva'
import { ICON_VIEWBOX_SIZE, ICON_STROKE_WIDTH, getIconPath, type IconName } from '@shared/views/map-scene/icons'
import {
  CAPTION_WEIGHT,
  getFontFamily,
  HEADING_SPACING,
  type TextPrimitive,
  type DiscPrimitive,
  type IconPrimitive,
  type ImagePrimitive,
  type DrawPrimitive,
  type ShapePrimitive,
} from '@shared/views/map-scene/primitives'
import { convertToScreen, type Viewport } from './camera'
import { getDrawableImage } from './images'
import type { Box } from '@shared/model/geometry'

type CanvasContext = Konva.Context | OffscreenCanvasRenderingContext2D

/** Converts map coordinates (hex radii) to canvas pixels. */
interface Projection {
  x: number
  y: number
  scale: number
}

export function getProjection(viewport: Viewport): Projection {
  const { x, y } = convertToScreen(viewport, { x: 0, y: 0 })
  return { x: x * viewport.pixelRatio, y: y * viewport.pixelRatio, scale: viewport.scale * viewport.pixelRatio }
}

/** Rounds outwards to whole pixels, with a margin, to avoid seams around a repainted region. */
export function getPixelRect(
  box: Box,
  { x, y, scale }: Projection,
): Record<'left' | 'top' | 'width' | 'height', number> {
  return {
    left: Math.floor(x + box.left * scale) - 2,
    top: Math.floor(y + box.top * scale) - 2,
    width: Math.ceil((box.right - box.left) * scale) + 5,
    height: Math.ceil((box.bottom - box.top) * scale) + 5,
  }
}

/** Konva's context has no `resetTransform`, and its `reset` keeps the pixel ratio as a scale. */
export function resetTransform(canvas: CanvasContext): void {
  canvas.setTransform(1, 0, 0, 1, 0, 0)
}

const iconPaths = new Map<IconName, Path2D>()

/** One long path rasterises far more slowly than the same lines in short batches. */
const MAX_POLYLINES_PER_STROKE = 32

export function paintPrimitives(
  canvas: CanvasContext,
  primitives: readonly DrawPrimitive[],
  projection: Projection,
): void {
  canvas.lineCap = canvas.lineJoin = 'round'
  canvas.textAlign = 'center'
  let font = ''
  for (const primitive of primitives) {
    if (primitive.kind === 'shape') paintShape(canvas, primitive, projection)
    else if (primitive.kind === 'disc') paintDisc(canvas, primitive, projection)
    else if (primitive.kind === 'icon') paintIcon(canvas, primitive, projection)
    else if (primitive.kind === 'image') paintImage(canvas, primitive, projection)
    else {
      const size = Math.round(primitive.size * projection.scale * 2) / 2
      const requiredFont = `${CAPTION_WEIGHT} ${size}px ${getFontFamily(primitive)}`
      if (font !== requiredFont) {
        canvas.font = font = requiredFont
        canvas.letterSpacing = `${primitive.heading ? size * HEADING_SPACING : 0}px`
      }
      paintCaption(canvas, primitive, projection)
    }
  }
}

function strokePath(
  canvas: CanvasContext,
  { stroke: colour, width = 0, dash = [] }: ShapePrimitive | DiscPrimitive,
  scale: number,
): void {
  if (!colour) return
  canvas.strokeStyle = colour
  canvas.lineWidth = width * scale
  canvas.setLineDash(dash.map((length) => length * scale))
  canvas.stroke()
}

function paintShape(canvas: CanvasContext, shape: ShapePrimitive, { x, y, scale }: Projection): void {
  const tracePolylines = (polylines: ShapePrimitive['runs']): void => {
    canvas.beginPath()
    for (const polyline of polylines) {
      polyline.forEach((point, index) =>
        canvas[index === 0 ? 'moveTo' : 'lineTo'](x + point.x * scale, y + point.y * scale),
      )
      // `closePath` takes time in proportion to the whole path so far, and with round joins a line looks the same.
      if (shape.closed && polyline[0]) canvas.lineTo(x + polyline[0].x * scale, y + polyline[0].y * scale)
    }
  }
  if (shape.fill) {
    tracePolylines(shape.runs)
    canvas.fillStyle = shape.fill
    canvas.globalCompositeOperation = shape.blendMode ?? 'source-over'
    canvas.fill()
    canvas.globalCompositeOperation = 'source-over'
  }
  for (let startIndex = 0; shape.stroke && startIndex < shape.runs.length; startIndex += MAX_POLYLINES_PER_STROKE) {
    tracePolylines(shape.runs.slice(startIndex, startIndex + MAX_POLYLINES_PER_STROKE))
    strokePath(canvas, shape, scale)
  }
}

function paintDisc(canvas: CanvasContext, disc: DiscPrimitive, { x, y, scale }: Projection): void {
  const [left, top, radius] = [x + disc.position.x * scale, y + disc.position.y * scale, disc.radius * scale]
  canvas.beginPath()
  canvas.arc(left, top, radius, 0, Math.PI * 2)
  if (typeof disc.fill === 'object') {
    const { light, stops } = disc.fill
    const gradient = canvas.createRadialGradient(left + light.x * radius, top + light.y * radius, 0, left, top, radius)
    for (const [offset, colour] of stops) gradient.addColorStop(offset, colour)
    canvas.fillStyle = gradient
  } else if (disc.fill) canvas.fillStyle = disc.fill
  if (disc.fill) canvas.fill()
  strokePath(canvas, disc, scale)
}

function paintImage(canvas: CanvasContext, primitive: ImagePrimitive, { x, y, scale }: Projection): void {
  const { source, box, clip, opacity = 1 } = primitive
  const image = getDrawableImage(source)
  if (!image) return
  canvas.save()
  if (clip) {
    canvas.beginPath()
    for (const polygon of clip)
      polygon.forEach((point, index) =>
        canvas[index === 0 ? 'moveTo' : 'lineTo'](x + point.x * scale, y + point.y * scale),
      )
    canvas.clip()
  }
  canvas.globalAlpha = opacity
  // Edges are rounded to whole pixels, so that adjacent tiles leave no seam.
  const [left, top] = [Math.round(x + box.left * scale), Math.round(y + box.top * scale)]
  canvas.drawImage(image, left, top, Math.round(x + box.right * scale) - left, Math.round(y + box.bottom * scale) - top)
  canvas.restore()
}

function paintIcon(
  canvas: CanvasContext,
  { icon, position, size, colour }: IconPrimitive,
  { x, y, scale }: Projection,
): void {
  const path = iconPaths.get(icon) ?? new Path2D(getIconPath(icon))
  iconPaths.set(icon, path)
  const unit = (size * scale) / ICON_VIEWBOX_SIZE
  canvas.setTransform(unit, 0, 0, unit, x + (position.x - size / 2) * scale, y + (position.y - size / 2) * scale)
  canvas.strokeStyle = colour
  canvas.lineWidth = ICON_STROKE_WIDTH
  canvas.setLineDash([])
  canvas.stroke(path)
  resetTransform(canvas)
}

function paintCaption(
  canvas: CanvasContext,
  { text, position, size, colour, shadow }: TextPrimitive,
  { x, y, scale }: Projection,
): void {
  const [centre, baseline] = [x + position.x * scale, y + (position.y + size * 0.35) * scale]
  if (shadow) {
    const offset = Math.max(1, size * scale * 0.06)
    canvas.fillStyle = shadow
    canvas.fillText(text, centre + offset / 2, baseline + offset)
  }
  canvas.fillStyle = colour
  canvas.fillText(text, centre, baseline)
}
