import type { MapRulesState } from '../../model/campaign'
import type { Point } from '../../model/hex-grid'
import type { IconName } from './icons'
import { createBoxAround, getBoundingBox, expandBox, type Box } from '../../model/geometry'

/** All that is needed to draw a map. */
export type MapRenderState = Pick<MapRulesState, 'map' | 'players' | 'teams' | 'armies'>

interface StrokeStyle {
  stroke?: string
  width?: number
  dash?: number[]
}

export interface ShapePrimitive extends StrokeStyle {
  kind: 'shape'
  runs: Point[][]
  closed?: boolean
  fill?: string
  /** How `fill` combines with what is beneath it. */
  blendMode?: 'saturation'
}

/** The highlight's offset from the disc's centre is a fraction of its radius. */
interface RadialGradient {
  light: Point
  stops: [offset: number, colour: string][]
}

export interface DiscPrimitive extends StrokeStyle {
  kind: 'disc'
  position: Point
  radius: number
  fill?: string | RadialGradient
}

export interface IconPrimitive {
  kind: 'icon'
  icon: IconName
  position: Point
  size: number
  colour: string
}

export interface TextPrimitive {
  kind: 'text'
  text: string
  position: Point
  size: number
  colour: string
  heading?: boolean
  halo?: string
  /** The colour of a drop shadow. Canvas only: in a PDF it would duplicate the text. */
  shadow?: string
}

/** A URL, or a decoded bitmap, which only a canvas can draw. */
export type ImageSource = string | { readonly width: number; readonly height: number }

/** An image stretched to fill `box`. */
export interface ImagePrimitive {
  kind: 'image'
  source: ImageSource
  box: Box
  /** Closed polygons, outside which nothing is drawn. */
  clip?: Point[][]
  opacity?: number
}

/** The shapes that both the canvas and SVG renderers support. Lengths are in hex radii. */
export type DrawPrimitive = ShapePrimitive | DiscPrimitive | IconPrimitive | TextPrimitive | ImagePrimitive

export const CAPTION_WEIGHT = 600
export const HEADING_SPACING = 0.2

export function getFontFamily(primitive: TextPrimitive): string {
  return `${primitive.heading ? '"Barlow Condensed", ' : ''}Barlow, "Noto Sans", sans-serif`
}

/** A conservative bounding box. The width of text is overestimated. */
export function getPrimitiveBounds(primitive: DrawPrimitive): Box {
  if (primitive.kind === 'shape') return expandBox(getBoundingBox(primitive.runs.flat()), primitive.width ?? 0)
  if (primitive.kind === 'image') return primitive.box
  if (primitive.kind === 'disc') return createBoxAround(primitive.position, primitive.radius + (primitive.width ?? 0))
  return createBoxAround(
    primitive.position,
    primitive.kind === 'icon' ? primitive.size : primitive.size * primitive.text.length,
  )
}

/** Text primitives do not wrap, so long names are truncated. */
export function truncateText(text: string, maxLength: number): string {
  const characters = [...text]
  return characters.length > maxLength
    ? `${characters
        .slice(0, maxLength - 1)
        .join('')
        .trimEnd()}…`
    : text
}
