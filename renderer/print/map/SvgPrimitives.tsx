import { useId, type ReactElement, type SVGAttributes } from 'react'
import type { Point } from '@shared/model/hex-grid'
import { createCircleCurvePath, getIconCurvePath } from '@shared/views/map-scene/curves'
import { ICON_VIEWBOX_SIZE, ICON_STROKE_WIDTH } from '@shared/views/map-scene/icons'
import {
  CAPTION_WEIGHT,
  getFontFamily,
  HEADING_SPACING,
  type TextPrimitive,
  type DiscPrimitive,
  type DrawPrimitive,
  type ImagePrimitive,
  type ShapePrimitive,
} from '@shared/views/map-scene/primitives'
import { PALETTES } from '@shared/views/map-scene/style'
import type { Box } from '@shared/model/geometry'

/** SVG units to a hex radius. Browsers lay out text badly at sizes below one unit. */
const SVG_UNITS_PER_RADIUS = 40

function convertToSvgUnits(length: number): number {
  return Math.round(length * SVG_UNITS_PER_RADIUS * 10) / 10
}

export function formatViewBox({ left, top, right, bottom }: Box): string {
  return [left, top, right - left, bottom - top].map(convertToSvgUnits).join(' ')
}

export function formatSvgPath(polylines: readonly Point[][], closed = false): string {
  return polylines
    .filter((polyline) => polyline.length > 1)
    .map(
      (polyline) =>
        `M${polyline.map(({ x, y }) => `${convertToSvgUnits(x)} ${convertToSvgUnits(y)}`).join(' ')}${closed ? 'z' : ''}`,
    )
    .join('')
}

/** In a PDF each round-capped dash is a path of many curves. Below this width the caps are not visible. */
const THIN_LINE_WIDTH = 0.12

function getStrokeAttributes({ stroke, width = 0, dash }: ShapePrimitive | DiscPrimitive): SVGAttributes<SVGElement> {
  if (!stroke) return {}
  const strokeDasharray = dash?.map((gap) => convertToSvgUnits(gap) || 0.01).join(' ')
  return {
    stroke,
    strokeWidth: convertToSvgUnits(width),
    strokeDasharray,
    strokeLinecap: dash && width < THIN_LINE_WIDTH ? 'square' : undefined,
  }
}

export function SvgPrimitives({ primitives }: { primitives: readonly DrawPrimitive[] }): ReactElement {
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round" textAnchor="middle" fontWeight={CAPTION_WEIGHT}>
      {primitives.map((primitive, key) => {
        if (primitive.kind === 'disc') return <SvgDisc key={key} disc={primitive} />
        if (primitive.kind === 'image') return <SvgImage key={key} image={primitive} />
        if (primitive.kind === 'text') return <SvgCaption key={key} caption={primitive} />
        if (primitive.kind === 'shape')
          return (
            <path
              key={key}
              d={formatSvgPath(primitive.runs, primitive.closed)}
              fill={primitive.fill}
              style={primitive.blendMode && { mixBlendMode: primitive.blendMode }}
              {...getStrokeAttributes(primitive)}
            />
          )
        const { position, size } = primitive
        const transform = `translate(${convertToSvgUnits(position.x - size / 2)} ${convertToSvgUnits(position.y - size / 2)}) scale(${(convertToSvgUnits(size) / ICON_VIEWBOX_SIZE).toFixed(3)})`
        return (
          <path
            key={key}
            d={getIconCurvePath(primitive.icon)}
            transform={transform}
            stroke={primitive.colour}
            strokeWidth={ICON_STROKE_WIDTH}
          />
        )
      })}
    </g>
  )
}

/** The background of the `dark` theme. */
export function SvgBackground({ box }: { box: Box }): ReactElement {
  const [x, y, width, height] = formatViewBox(box).split(' ')
  return <rect {...{ x, y, width, height }} fill={PALETTES.dark.ground} />
}

function SvgImage({ image: { source, box, clip, opacity } }: { image: ImagePrimitive }): ReactElement | null {
  const id = useId()
  if (typeof source !== 'string') return null
  const [x, y, width, height] = formatViewBox(box).split(' ')
  return (
    <>
      {clip && (
        <clipPath id={id}>
          <path d={formatSvgPath(clip, true)} />
        </clipPath>
      )}
      <image
        href={source}
        {...{ x, y, width, height, opacity }}
        preserveAspectRatio="none"
        clipPath={clip && `url(#${id})`}
      />
    </>
  )
}

function SvgDisc({ disc }: { disc: DiscPrimitive }): ReactElement {
  const id = useId()
  const { position, radius, fill } = disc
  const hasGradient = typeof fill === 'object'
  return (
    <>
      {hasGradient && (
        <radialGradient id={id} fx={0.5 + fill.light.x / 2} fy={0.5 + fill.light.y / 2}>
          {fill.stops.map(([offset, colour]) => (
            <stop key={offset} offset={offset} stopColor={colour} />
          ))}
        </radialGradient>
      )}
      <path
        d={createCircleCurvePath(
          convertToSvgUnits(position.x),
          convertToSvgUnits(position.y),
          convertToSvgUnits(radius),
        )}
        fill={hasGradient ? `url(#${id})` : fill}
        {...getStrokeAttributes(disc)}
      />
    </>
  )
}

function SvgCaption({ caption }: { caption: TextPrimitive }): ReactElement {
  const { text, position, size, colour, heading, halo } = caption
  const width = size * (text.length * 0.56 + 0.3)
  return (
    <>
      {halo && (
        <rect
          x={convertToSvgUnits(position.x - width / 2)}
          y={convertToSvgUnits(position.y - size / 2)}
          width={convertToSvgUnits(width)}
          height={convertToSvgUnits(size)}
          fill={halo}
          fillOpacity={0.85}
        />
      )}
      <text
        x={convertToSvgUnits(position.x)}
        y={convertToSvgUnits(position.y + size * 0.35)}
        fill={colour}
        fontSize={convertToSvgUnits(size)}
        fontFamily={getFontFamily(caption)}
        letterSpacing={heading ? convertToSvgUnits(size * HEADING_SPACING) : undefined}
      >
        {text}
      </text>
    </>
  )
}
