import type Konva from 'konva'
import 'konva/lib/shapes/Circle'
import 'konva/lib/shapes/Line'
import 'konva/lib/shapes/Path'
import 'konva/lib/shapes/Text'
import { memo, useLayoutEffect, useMemo, useRef, type ReactElement } from 'react'
import { Circle, Group, Layer, Line, Path, Shape, Text } from 'react-konva/es/ReactKonvaCore'
import { getIconPath, ICON_STROKE_WIDTH, ICON_VIEWBOX_SIZE } from '@shared/views/map-scene/icons'
import { createAnnotationPrimitives, getTokenState, type Overlay } from '@shared/views/map-scene/overlay'
import {
  CAPTION_WEIGHT,
  getFontFamily,
  type DrawPrimitive,
  type MapRenderState,
} from '@shared/views/map-scene/primitives'
import type { SceneStyle } from '@shared/views/map-scene/style'
import type { ArmyToken } from '@shared/views/map-scene/token-layout'
import { createTokenPrimitives, type TokenState } from '@shared/views/map-scene/tokens'
import { convertToScreen, type Viewport } from './camera'
import { useLoadedImageCount } from './images'
import { getProjection, paintPrimitives, resetTransform } from './paint'

interface SceneProps {
  viewport: Viewport
  mapState: MapRenderState
  style: SceneStyle
}

/** Paints `primitives` as one node. */
function PrimitiveBatch({ primitives, viewport }: { primitives: DrawPrimitive[]; viewport: Viewport }): ReactElement {
  const drawScene = useMemo(
    () => (context: Konva.Context) => {
      resetTransform(context)
      paintPrimitives(context, primitives, getProjection(viewport))
    },
    [primitives, viewport],
  )
  return <Shape sceneFunc={drawScene} />
}

function PrimitiveNode({ primitive, viewport }: { primitive: DrawPrimitive; viewport: Viewport }): ReactElement {
  const { scale } = viewport
  if (primitive.kind === 'image') return <PrimitiveBatch primitives={[primitive]} viewport={viewport} />
  if (primitive.kind === 'shape') {
    const { runs, closed, fill, stroke, width = 0 } = primitive
    const points = runs.flat().map((point) => convertToScreen(viewport, point))
    return (
      <Line
        points={points.flatMap(({ x, y }) => [x, y])}
        {...{ closed, fill, stroke }}
        strokeWidth={width * scale}
        lineJoin="round"
      />
    )
  }
  const position = convertToScreen(viewport, primitive.position)
  if (primitive.kind === 'disc') {
    const { radius, fill, stroke, width = 0 } = primitive
    const colour = typeof fill === 'string' ? fill : undefined
    return <Circle {...position} radius={radius * scale} fill={colour} stroke={stroke} strokeWidth={width * scale} />
  }
  const size = primitive.size * scale
  if (primitive.kind === 'icon')
    return (
      <Path
        {...position}
        data={getIconPath(primitive.icon)}
        offsetX={ICON_VIEWBOX_SIZE / 2}
        offsetY={ICON_VIEWBOX_SIZE / 2}
        scaleX={size / ICON_VIEWBOX_SIZE}
        scaleY={size / ICON_VIEWBOX_SIZE}
        stroke={primitive.colour}
        strokeWidth={ICON_STROKE_WIDTH}
        lineCap="round"
        lineJoin="round"
      />
    )
  return (
    <Text
      x={position.x - size * 2}
      y={position.y - size * 0.55}
      width={size * 4}
      align="center"
      text={primitive.text}
      fill={primitive.colour}
      fontSize={size}
      fontFamily={getFontFamily(primitive)}
      fontStyle={String(CAPTION_WEIGHT)}
    />
  )
}

const ArmyBanner = memo(function ArmyBannerContent(
  props: SceneProps & TokenState & { token: ArmyToken },
): ReactElement {
  const { viewport, mapState, style, token, ...state } = props
  return (
    <Group name="army" id={token.armies[0]?.id}>
      {createTokenPrimitives(mapState, token, style, state).map((primitive, index) => (
        <PrimitiveNode key={index} primitive={primitive} viewport={viewport} />
      ))}
    </Group>
  )
})

/** The annotations of `overlay`, and above them a banner for each of `tokens`. */
export function ArmyLayer({
  tokens,
  overlay,
  ...scene
}: SceneProps & { tokens: readonly ArmyToken[]; overlay: Overlay }): ReactElement {
  const { viewport, mapState, style } = scene
  const layer = useRef<Konva.Layer>(null)
  const loadedImageCount = useLoadedImageCount()
  const annotations = useMemo(() => createAnnotationPrimitives(mapState, overlay, style), [mapState, overlay, style])
  // Draw synchronously, so that the pixels and the viewport's transform update in the same frame.
  useLayoutEffect(() => void layer.current?.draw(), [viewport, loadedImageCount])
  return (
    <Layer ref={layer} listening={false}>
      <PrimitiveBatch primitives={annotations} viewport={viewport} />
      {tokens.map((token) => {
        const state = getTokenState(token, overlay)
        return state && <ArmyBanner key={token.armies[0]?.id} token={token} {...scene} {...state} />
      })}
    </Layer>
  )
}
