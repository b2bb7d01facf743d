import type { ReactElement } from 'react'
import { createCircleCurvePath } from '@shared/views/map-scene/curves'

/** Row-major indexes in a 3 by 3 grid. */
const PIP_INDEXES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]
const FACE_PATHS = PIP_INDEXES.map((pips) =>
  pips.map((pip) => createCircleCurvePath(6.8 + (pip % 3) * 5.2, 6.8 + Math.floor(pip / 3) * 5.2, 1.95)).join(''),
)

interface Props {
  /** Null for a die that has not been rolled. */
  face: number | null
  size?: number | string
  /** Black on white with an outline, for paper. */
  ink?: boolean
}

export function Die({ face, size = 28, ink = false }: Props): ReactElement {
  const blank = face === null
  return (
    <svg
      viewBox="0 0 24 24"
      role="img"
      aria-label={blank ? 'Die not yet thrown' : `Die showing ${face}`}
      style={{ width: size, height: size, flex: 'none', verticalAlign: 'middle' }}
    >
      <rect
        x="1"
        y="1"
        width="22"
        height="22"
        rx="4.5"
        fill={blank ? 'none' : ink ? '#fff' : '#e9e6dc'}
        stroke={blank ? '#5d6a7d' : ink ? '#000' : 'none'}
        strokeDasharray={blank ? '2.5 2' : undefined}
      />
      {face !== null && <path d={FACE_PATHS[face - 1]} fill="#0b0f16" />}
    </svg>
  )
}
