import type { ReactElement } from 'react'
import type { PlayerDetails } from '@shared/model/campaign'
import { createCircleCurvePath, getIconCurvePath } from '@shared/views/map-scene/curves'
import { getEmblemUrl, isImageEmblem } from '@shared/views/map-scene/emblems'

const DISC_PATH = createCircleCurvePath(12, 12, 12)

/** A dark foreground colour, or a light one if `colour` is dark. */
function getContrastColour(colour: string): string {
  const parseChannel = (offset: number): number => parseInt(colour.slice(offset, offset + 2), 16)
  return 0.299 * parseChannel(1) + 0.587 * parseChannel(3) + 0.114 * parseChannel(5) < 100 ? '#fff' : '#0b0f16'
}

interface Props {
  player: Pick<PlayerDetails, 'colour' | 'emblem'>
  size?: number | string
}

/** A player's emblem. Decorative, so render the name beside it. It needs no stylesheet, and so can be printed. */
export function Emblem({ player, size = 22 }: Props): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden style={{ width: size, height: size, flex: 'none', verticalAlign: 'middle' }}>
      <path d={DISC_PATH} fill={player.colour} />
      {isImageEmblem(player.emblem) ? (
        <image href={getEmblemUrl(player.emblem)} x={2} y={2} width={20} height={20} />
      ) : (
        <path
          d={getIconCurvePath(player.emblem)}
          transform="translate(5 5) scale(0.5833)"
          fill="none"
          stroke={getContrastColour(player.colour)}
          strokeWidth={2.3}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      )}
    </svg>
  )
}

export function PlayerBadge({ player, size = 20 }: Props & { player: Pick<PlayerDetails, 'name'> }): ReactElement {
  return (
    <span
      style={{ display: 'inline-flex', alignItems: 'center', gap: '0.5em', maxWidth: '100%', verticalAlign: 'bottom' }}
    >
      <Emblem player={player} size={size} />
      <span style={{ minWidth: 0, overflowWrap: 'anywhere' }}>{player.name}</span>
    </span>
  )
}
