import { useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { expandBox, getBoundingBox, getBoxCentre, translatePoint } from '@shared/model/geometry'
import type { Point } from '@shared/model/hex-grid'
import type { World, WorldImage } from '@shared/model/map'
import { getWorldImageBox } from '@shared/rules/map/map-geometry'
import { getImageUrl } from '@shared/util/image-url'
import { createHexagon } from '@shared/views/map-scene/outline'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { MutedText } from '@renderer/ui/Text'
import { CommandDialog } from '../../common/commands'
import styles from './AlignGridDialog.module.css'

/** The range of the slider: the base-2 logarithm of the grid's size relative to its size on opening. */
const MAX_ZOOM = 2
const ZOOM_PER_WHEEL_PIXEL = 0.0003
const KEY_DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

interface Props {
  world: World
  /** The centres of the world's hexes, relative to the world's. */
  centres: Point[]
  initialImage: WorldImage
  onClose(): void
}

/** Shows a fixed picture under a movable grid. The result moves the picture instead, so that no hex changes. */
export function AlignGridDialog({ world, centres, initialImage, onClose }: Props): ReactElement {
  const [offset, setOffset] = useState<Point>({ x: 0, y: 0 })
  const [zoom, setZoom] = useState(0)
  const svgRef = useRef<SVGSVGElement>(null)
  const lastPointerRef = useRef<Point>({ x: 0, y: 0 })
  const gridPath = useMemo(
    () =>
      centres
        .map(
          (centre) =>
            `M${createHexagon(centre)
              .map(({ x, y }) => `${x} ${y}`)
              .join(' ')}z`,
        )
        .join(''),
    [centres],
  )

  function moveGrid(pixels: Point): void {
    const pixelsPerUnit = svgRef.current?.getScreenCTM()?.a ?? 1
    setOffset((previous) => translatePoint(previous, pixels, 1 / pixelsPerUnit))
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const direction = KEY_DIRECTIONS[event.key]
    if (!direction) return
    event.preventDefault()
    moveGrid(direction)
  }

  // The grid scales about its centre: a point p of it is drawn at `translation` + `scale` × p.
  const scale = 2 ** zoom
  const translation = translatePoint(offset, getBoxCentre(getBoundingBox(centres)), 1 - scale)
  const { hash, x, y, width, height } = initialImage
  const image = {
    hash,
    x: (x - translation.x) / scale,
    y: (y - translation.y) / scale,
    width: width / scale,
    height: height / scale,
  }
  const imageBox = getWorldImageBox(initialImage, { x: 0, y: 0 })
  const view = expandBox(imageBox, height * 0.04)

  return (
    <CommandDialog
      title={`Align the grid of ${world.name}`}
      size="large"
      confirm="Use this picture"
      command={{ type: 'setWorldImage', world: world.id, image }}
      onClose={onClose}
    >
      <MutedText>Drag the grid, or click it and use the arrow keys. Scroll or use the slider to resize it.</MutedText>
      <div
        {...REPEATABLE_PROPS}
        role="application"
        aria-label="Grid position"
        tabIndex={0}
        className={styles.stage}
        onKeyDown={handleKeyDown}
        onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
          currentTarget.setPointerCapture(pointerId)
          lastPointerRef.current = { x: clientX, y: clientY }
        }}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          const pointer = { x: clientX, y: clientY }
          if (currentTarget.hasPointerCapture(pointerId)) moveGrid(translatePoint(pointer, lastPointerRef.current, -1))
          lastPointerRef.current = pointer
        }}
        onWheel={({ deltaY }) =>
          setZoom((previous) => Math.min(MAX_ZOOM, Math.max(-MAX_ZOOM, previous - deltaY * ZOOM_PER_WHEEL_PIXEL)))
        }
      >
        <svg
          ref={svgRef}
          viewBox={[view.left, view.top, view.right - view.left, view.bottom - view.top].join(' ')}
          aria-hidden
        >
          <image href={getImageUrl(hash)} x={imageBox.left} y={imageBox.top} width={width} height={height} />
          <g fill="none" transform={`translate(${translation.x} ${translation.y}) scale(${scale})`}>
            <path d={gridPath} stroke="#000" strokeWidth={3} strokeOpacity={0.6} />
            <path d={gridPath} stroke="#fff" />
          </g>
        </svg>
      </div>
      <label className={styles.size}>
        Grid size
        <input
          {...REPEATABLE_PROPS}
          type="range"
          min={-MAX_ZOOM}
          max={MAX_ZOOM}
          step={0.002}
          value={zoom}
          aria-valuetext={`${(scale * 100).toFixed(1)}%`}
          onChange={(event) => setZoom(event.target.valueAsNumber)}
        />
      </label>
    </CommandDialog>
  )
}
