import { useEffect, useImperativeHandle, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import type { Point } from '@shared/model/hex-grid'
import { formatLockLabel, findHex, formatHexTitle } from '@shared/model/hexes'
import type { MapRenderState } from '@shared/views/map-scene/primitives'
import type { MapAnimation } from '@shared/views/map-scene/animations'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { getHexCentre, getMapGeometry } from '@shared/rules/map/map-geometry'
import { findArmyToken, layoutTokens } from '@shared/views/map-scene/token-layout'
import { convertToScreen } from './camera'
import { attachMapInput } from './input'
import styles from './MapView.module.css'
import type { LiveLayerHandle } from './AnimationLayer'
import { CanvasLayers, type PrimitiveProvider } from './MapLayers'
import { runAnimation } from './animation'
import type { MapViewProps, HitTarget } from './props'
import { useCamera, useLatest } from './useCamera'
import { useTerrainImages } from './useTerrainImages'
import { findOwner } from '@shared/model/owners'

const EMPTY_OVERLAY: Overlay = {}
const PADDING = { top: 14, bottom: 14, sides: 14 }
const KEYBOARD_HELP = 'Arrow keys move from hex to hex and Enter chooses. Plus and minus zoom, and 0 fits the map.'

/** A canvas map that fills its parent. It is independent of the rules and the stores. */
export function MapView(props: MapViewProps): ReactElement {
  const {
    label,
    labels = true,
    patterns = false,
    overlay = EMPTY_OVERLAY,
    liveOverlay: live = EMPTY_OVERLAY,
    fixed = false,
    ref,
  } = props
  const { map, players, teams, armies } = props.mapState
  const mapState = useMemo(() => ({ map, players, teams, armies }), [map, players, teams, armies])
  const containerRef = useRef<HTMLDivElement>(null)
  const transformRef = useRef<HTMLDivElement>(null)
  const layersRef = useRef<LiveLayerHandle>(null)
  const { frame, initialBounds, padding = PADDING, onCameraIdle } = props
  const { camera, paintedViewport } = useCamera(containerRef, transformRef, {
    geometry: getMapGeometry(map),
    frame,
    initialBounds,
    fixed,
    padding,
    onCameraIdle,
  })
  const scale = paintedViewport?.scale ?? 1
  const tokens = useMemo(
    () => layoutTokens(mapState, scale, overlay.selectedArmy),
    [mapState, scale, overlay.selectedArmy],
  )
  const terrain = useTerrainImages(map, props.plain ? undefined : paintedViewport)
  const latest = useLatest({ props, tokens })

  const [hovered, setHovered] = useState<HitTarget | null>(null)
  const [animation, setAnimation] = useState<MapAnimation | null>(null)
  const transientPrimitives = useRef<{
    dragPreview?: PrimitiveProvider | null
    animationFrame?: PrimitiveProvider | null
  }>({})
  useLayoutEffect(() => setAnimation(props.animation ?? null), [props.animation])
  useLayoutEffect(() => {
    if (!animation) return
    const setAnimationFrame = (animationFrame: PrimitiveProvider | null): void => {
      transientPrimitives.current.animationFrame = animationFrame
      layersRef.current?.redraw()
    }
    const stopAnimation = runAnimation(animation.durationMs, (progress) => {
      setAnimationFrame((style) => animation.createPrimitives(progress, style))
      if (progress === 1) setAnimation(null)
    })
    return () => {
      stopAnimation()
      setAnimationFrame(null)
    }
  }, [animation])

  useEffect(() => {
    if (fixed || !containerRef.current) return
    return attachMapInput(containerRef.current, {
      camera,
      getProps: () => latest.current.props,
      getTokens: () => latest.current.tokens,
      playAnimation: setAnimation,
      setDragPreview(getPrimitives) {
        transientPrimitives.current.dragPreview = getPrimitives
        layersRef.current?.redraw()
      },
      onHover(target) {
        setHovered(target)
        latest.current.props.onHover?.(target)
      },
    })
  }, [camera, fixed, latest])

  useImperativeHandle(ref, () => ({
    fit: () => camera.fit(),
    zoomBy: (factor) => camera.zoomBy(factor),
    revealHex: (hex) => camera.revealPoint(getHexCentre(map, hex) ?? camera.view),
    getScreenPosition(hex) {
      const centre = getHexCentre(map, hex)
      return centre && { ...convertToScreen(camera.view, centre), radius: camera.view.scale, width: camera.view.width }
    },
  }))

  // A canvas has no child elements, so automation locates hexes and armies through the map's element.
  useEffect(() => {
    const locate = (name: string): Point | undefined => {
      const army = Object.values(armies).find((each) => each.id === name || each.name === name)
      const point = getHexCentre(map, name) ?? findArmyToken(tokens, army?.id)?.position
      return point && convertToScreen(camera.view, point)
    }
    Object.assign(containerRef.current ?? {}, { locate })
  }, [camera, map, armies, tokens])

  const staticOverlay = useMemo(
    () => (animation ? { ...overlay, hiddenArmies: animation.armies } : overlay),
    [overlay, animation],
  )
  const hex = hovered?.hex
  const liveOverlay = useMemo(
    (): Overlay =>
      hex ? { ...live, highlights: [{ hexes: [hex], tone: 'hover' }, ...(live.highlights ?? [])] } : live,
    [live, hex],
  )
  return (
    <div className={styles.map}>
      <div
        ref={containerRef}
        className={styles.viewport}
        role={fixed ? 'img' : 'application'}
        aria-label={label}
        aria-description={fixed ? undefined : `${KEYBOARD_HELP} ${props.keyboardHelp ?? ''}`}
        tabIndex={fixed ? undefined : 0}
        data-map
        data-terrain={terrain.images && (terrain.isLoading ? 'loading' : 'loaded')}
        data-playing={animation ? '' : undefined}
        data-cursor={fixed ? undefined : getCursorStyle(props, hovered)}
      >
        <div ref={transformRef} className={styles.canvasStack}>
          {paintedViewport && (
            <CanvasLayers
              ref={layersRef}
              {...{ viewport: paintedViewport, mapState, labels, patterns, tokens }}
              terrain={terrain.images}
              overlay={staticOverlay}
              live={liveOverlay}
              getTransientPrimitives={(style) =>
                Object.values(transientPrimitives.current).flatMap((getPrimitives) => getPrimitives?.(style) ?? [])
              }
            />
          )}
        </div>
      </div>
      {!fixed && (
        <p className={styles.liveRegion} aria-live="polite">
          {hex && formatHexAnnouncement(mapState, hex)}
        </p>
      )}
      {props.children}
    </div>
  )
}

function getCursorStyle({ brush, armyDrag, onWorldMove, onClick }: MapViewProps, target: HitTarget | null): string {
  if (brush) return 'crosshair'
  if (onWorldMove) return 'move'
  return target?.army && armyDrag ? 'grab' : target?.hex && onClick ? 'pointer' : 'default'
}

function formatHexAnnouncement(mapState: MapRenderState, id: string): string {
  const hex = findHex(mapState, id)
  if (!hex) return ''
  const armies = Object.values(mapState.armies).filter((army) => army.hex === id)
  const ownerName = hex.locked
    ? formatLockLabel(mapState, hex).toLowerCase()
    : (findOwner(mapState, hex.owner)?.name ?? 'neutral')
  return [
    formatHexTitle(mapState, hex),
    ownerName,
    ...(hex.devastated ? ['devastated'] : []),
    ...armies.map((army) => army.name),
  ].join(', ')
}
