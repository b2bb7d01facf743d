import type { ReactElement } from 'react'
import type { HexScreenPosition } from '@renderer/map/props'
import type { Point } from '@shared/model/hex-grid'
import styles from './MasterMap.module.css'

export interface MapTooltipContent {
  title: string
  lines: string[]
  isError?: boolean
}

interface Props {
  tip: MapTooltipContent
  /** The screen position of the described hex. */
  position: HexScreenPosition
  /** The arrow's origin, which the tooltip must not cover. */
  from: Point | undefined
  /** True to skip the hover delay. */
  isImmediate: boolean
}

const MAX_WIDTH_PX = 290

export function MapTooltip({ tip, position, from, isImmediate }: Props): ReactElement {
  const gap = position.radius + 8
  const [fitsLeft, fitsRight] = [position.x - gap > MAX_WIDTH_PX, position.x + gap + MAX_WIDTH_PX < position.width]
  const left = fitsLeft && (!fitsRight || (from !== undefined && from.x > position.x))
  // Whole pixels keep the text sharp.
  const x = left ? `round(${position.x - gap}px - 100%, 1px)` : `${Math.round(position.x + gap)}px`
  return (
    <div
      className={styles.tip}
      role={isImmediate ? 'status' : 'tooltip'}
      data-bad={tip.isError || undefined}
      style={{ maxWidth: MAX_WIDTH_PX, translate: `${x} round(max(8px, ${position.y}px - 50%), 1px)` }}
    >
      <b>{tip.title}</b>
      {tip.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  )
}
