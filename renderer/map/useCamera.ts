import { useLayoutEffect, useRef, useState, type RefObject } from 'react'
import { CAPTION_WEIGHT } from '@shared/views/map-scene/primitives'
import type { MapGeometry } from '@shared/rules/map/map-geometry'
import { Camera, convertToScreen, convertToWorld, type Padding, type Viewport } from './camera'
import { createBoxAround, expandBox, mergeBoxes, type Box } from '@shared/model/geometry'

interface CameraOptions {
  geometry: MapGeometry
  frame: Box | null | undefined
  initialBounds: Box | null | undefined
  fixed: boolean
  padding: Padding
  onCameraIdle: ((box: Box | null) => void) | undefined
}

/** Pixels painted beyond each edge, so that a short pan exposes no unpainted area. */
const OVERSCAN_PX = 96

export function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value)
  useLayoutEffect(() => {
    latest.current = value
  })
  return latest
}

/** Binds a camera to the map's element, and transforms the painted canvases as the camera moves. */
export function useCamera(
  containerRef: RefObject<HTMLElement | null>,
  transformRef: RefObject<HTMLElement | null>,
  { geometry, frame, initialBounds, fixed, padding, onCameraIdle }: CameraOptions,
): { camera: Camera; paintedViewport: Viewport | undefined } {
  const [paintedViewport, setPaintedViewport] = useState<Viewport>()
  const latest = useLatest({ paintedViewport, onCameraIdle })
  const [{ camera, updateTransform }] = useState(() => {
    const updateTransform = (): void => {
      const { paintedViewport } = latest.current
      if (!paintedViewport || !transformRef.current) return
      const { x, y } = convertToScreen(camera.view, convertToWorld(paintedViewport, { x: 0, y: 0 }))
      const roundToDevicePixel = (length: number): number =>
        Math.round(length * paintedViewport.pixelRatio) / paintedViewport.pixelRatio
      transformRef.current.style.transform = `translate(${roundToDevicePixel(x)}px, ${roundToDevicePixel(y)}px) scale(${camera.view.scale / paintedViewport.scale})`
    }
    const camera: Camera = new Camera(
      {
        onRepaint: setPaintedViewport,
        onMove() {
          containerRef.current?.toggleAttribute('data-moving', true)
          updateTransform()
        },
        onIdle(box) {
          containerRef.current?.toggleAttribute('data-moving', false)
          latest.current.onCameraIdle?.(box)
        },
      },
      fixed ? 0 : OVERSCAN_PX,
      padding,
    )
    if (initialBounds) camera.setInitialBounds(initialBounds)
    return { camera, updateTransform }
  })
  useLayoutEffect(updateTransform, [updateTransform, paintedViewport])

  const home = frame ?? geometry.bounds
  useLayoutEffect(() => {
    const extent = mergeBoxes([
      expandBox(geometry.bounds, 2),
      ...geometry.orbits.map(({ position, radius }) => createBoxAround(position, radius)),
    ])
    camera.setHome(home, extent, fixed)
  }, [camera, home, geometry, fixed])

  useLayoutEffect(() => {
    const element = containerRef.current
    if (!element) return
    const updateSize = (): void => camera.resize(element.clientWidth, element.clientHeight)
    const observer = new ResizeObserver(updateSize)
    observer.observe(element)
    updateSize()
    return () => {
      observer.disconnect()
      camera.stop()
    }
  }, [camera, containerRef])

  useLayoutEffect(() => {
    const repaint = (): void => camera.repaint()
    // The event can be late, and list font faces that the last paint already used.
    const loadedFaces = new Set([...document.fonts].filter(({ status }) => status === 'loaded'))
    const handleFontsLoaded = ({ fontfaces }: FontFaceSetLoadEvent): void => {
      if (fontfaces.some((face) => face.weight === String(CAPTION_WEIGHT) && !loadedFaces.has(face))) repaint()
    }
    const display = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`)
    display.addEventListener('change', repaint)
    document.fonts.addEventListener('loadingdone', handleFontsLoaded)
    return () => {
      display.removeEventListener('change', repaint)
      document.fonts.removeEventListener('loadingdone', handleFontsLoaded)
    }
  }, [camera, paintedViewport?.pixelRatio])

  return { camera, paintedViewport }
}
