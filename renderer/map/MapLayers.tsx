import { useMemo, type ReactElement, type Ref } from 'react'
import { Stage } from 'react-konva/es/ReactKonvaCore'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import type { ArmyToken } from '@shared/views/map-scene/token-layout'
import type { MapRenderState, DrawPrimitive } from '@shared/views/map-scene/primitives'
import { createAnnotationPrimitives, type Overlay } from '@shared/views/map-scene/overlay'
import { hasTerrainImage, type SceneStyle, type TerrainImages } from '@shared/views/map-scene/style'
import { getTerrainDirtyBoxes, createTerrainPrimitives } from '@shared/views/map-scene/terrain'
import type { Viewport } from './camera'
import { LiveCanvasLayer, type LiveLayerHandle } from './AnimationLayer'
import styles from './MapView.module.css'
import { CanvasLayer } from './CanvasLayer'
import { ArmyLayer } from './ArmyLayer'
import { useLoadedImageCount } from './images'
import { mergeBoxes, translateBox, type Box } from '@shared/model/geometry'

/** Supplies animated primitives without a React render. */
export type PrimitiveProvider = (style: SceneStyle) => DrawPrimitive[]

interface CanvasLayersProps {
  viewport: Viewport
  mapState: MapRenderState
  labels: boolean
  patterns: boolean
  terrain: TerrainImages | undefined
  tokens: readonly ArmyToken[]
  overlay: Overlay
  live: Overlay
  getTransientPrimitives: PrimitiveProvider
  ref: Ref<LiveLayerHandle>
}

/** Everything that the lowest layer is painted from. */
interface GroundScene {
  mapState: MapRenderState
  style: SceneStyle
  terrain: TerrainImages | undefined
  loadedImageCount: number
}

function getGroundDirtyBoxes(before: GroundScene, after: GroundScene): Box[] | null {
  if (before.style !== after.style || before.loadedImageCount !== after.loadedImageCount) return null
  if (!before.terrain !== !after.terrain || hasTerrainImage(before.terrain) !== hasTerrainImage(after.terrain))
    return null
  const boxes = getTerrainDirtyBoxes(before.mapState, after.mapState)
  if (!boxes) return null
  const imageBoxes = getMapGeometry(after.mapState.map).globes.flatMap(({ world, position }) => {
    const [previous = [], current = []] = [before, after].map(({ terrain }) => terrain?.get(world.id))
    const changed = [
      ...previous.filter((image) => !current.includes(image)),
      ...current.filter((image) => !previous.includes(image)),
    ]
    return changed.map(({ box }) => translateBox(box, position))
  })
  return imageBoxes.length > 0 ? [...boxes, mergeBoxes(imageBoxes)] : boxes
}

/** Three layers, ordered from least to most frequently repainted. */
export function CanvasLayers({
  viewport,
  mapState,
  labels,
  patterns,
  terrain,
  tokens,
  overlay,
  live,
  getTransientPrimitives,
  ref,
}: CanvasLayersProps): ReactElement {
  const { scale } = viewport
  const style = useMemo((): SceneStyle => ({ theme: 'dark', scale, labels, patterns }), [scale, labels, patterns])
  const loadedImageCount = useLoadedImageCount()
  const ground = useMemo(
    (): GroundScene => ({ mapState, style, terrain, loadedImageCount }),
    [mapState, style, terrain, loadedImageCount],
  )
  const livePrimitives = useMemo(() => createAnnotationPrimitives(mapState, live, style), [mapState, live, style])
  const key = `${viewport.width} ${viewport.height} ${viewport.pixelRatio}`
  return (
    <>
      <Stage key={key} width={viewport.width} height={viewport.height} listening={false}>
        <CanvasLayer
          viewport={viewport}
          subject={ground}
          getPrimitives={(scene, box) =>
            createTerrainPrimitives(scene.mapState, { ...scene.style, terrain: scene.terrain }, box)
          }
          getDirtyBoxes={getGroundDirtyBoxes}
          shouldFadeIn={(before, after) => !hasTerrainImage(before.terrain) && hasTerrainImage(after.terrain)}
        />
        <ArmyLayer {...{ viewport, mapState, style, tokens, overlay }} />
      </Stage>
      {/* The stage starts small, because `LiveCanvasLayer` sets its own size. */}
      <Stage key={`live ${key}`} className={styles.live} width={1} height={1} listening={false}>
        <LiveCanvasLayer
          ref={ref}
          viewport={viewport}
          getPrimitives={() => [...livePrimitives, ...getTransientPrimitives(style)]}
        />
      </Stage>
    </>
  )
}
