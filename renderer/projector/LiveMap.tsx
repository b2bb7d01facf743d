import { useEffect, useMemo, useState, type ReactElement } from 'react'
import type { HexId } from '@shared/model/schemas'
import type { MapRenderState } from '@shared/views/map-scene/primitives'
import {
  createMarchAnimation,
  MARCH_DURATION_MS,
  createPingAnimation,
  createTransferAnimation,
  type MapAnimation,
} from '@shared/views/map-scene/animations'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { revertHexTransfers, revertMoves } from '@shared/views/projector/animation-events'
import type { AnimationEvent, ProjectorState } from '@shared/views/projector/projector-state'
import { MapView } from '../map/MapView'
import { prefersReducedMotion } from '../map/animation'

interface Props {
  projectorState: ProjectorState
  /** Set in presentation mode, where the map can be panned and pinged. */
  onPing?: ((hex: HexId) => void) | undefined
}

const PADDING = { top: 24, bottom: 24, sides: 22 }

function createEventAnimation(
  mapState: MapRenderState,
  animationEvent: AnimationEvent,
  isMoving: boolean,
): MapAnimation | null {
  if (animationEvent.ping) return createPingAnimation(mapState, animationEvent.ping)
  if (isMoving) return createMarchAnimation(revertMoves(mapState, animationEvent.moves), mapState, animationEvent.moves)
  return animationEvent.handovers.length > 0 ? createTransferAnimation(mapState, animationEvent.handovers) : null
}

/** Animates an event in two stages: army moves, then hex transfers. */
export function ProjectorMap({ projectorState, onPing }: Props): ReactElement {
  const {
    map,
    players,
    teams,
    armies,
    cue: animationEvent,
    wagers,
    presences,
    lines,
    frame,
    labels,
    patterns,
    plain,
  } = projectorState
  const [completedMoveEvent, setCompletedMoveEvent] = useState<number>()
  const isMoving =
    animationEvent !== null &&
    animationEvent.moves.length > 0 &&
    completedMoveEvent !== animationEvent.number &&
    !prefersReducedMotion()
  const number = animationEvent?.number
  useEffect(() => {
    const timer = setTimeout(() => setCompletedMoveEvent(number), MARCH_DURATION_MS)
    return () => clearTimeout(timer)
  }, [number])

  const mapState = useMemo(() => {
    const currentBoard = { map, players, teams, armies }
    return animationEvent && isMoving ? revertHexTransfers(currentBoard, animationEvent.handovers) : currentBoard
  }, [map, players, teams, armies, animationEvent, isMoving])

  const animationKey = `${number} ${isMoving}`
  const [playing, setPlaying] = useState<{ animationKey: string; animation: MapAnimation | null }>()
  if (playing?.animationKey !== animationKey)
    setPlaying({ animationKey, animation: animationEvent && createEventAnimation(mapState, animationEvent, isMoving) })

  const overlay = useMemo(
    (): Overlay => ({
      wagers: isMoving ? [] : wagers,
      presences,
      ...lines,
      arrows: animationEvent?.moves.map((move) => ({ ...move, kind: 'move' })),
      // The ring persists after the animation, and is the only ping indicator under reduced motion.
      highlights: animationEvent?.ping ? [{ hexes: [animationEvent.ping], tone: 'changed' }] : [],
    }),
    [wagers, presences, lines, animationEvent, isMoving],
  )
  return (
    <MapView
      label="Campaign map"
      {...{ mapState, overlay, labels, patterns, plain }}
      animation={playing?.animation}
      padding={PADDING}
      fixed={!onPing}
      frame={onPing ? null : frame}
      onClick={({ hex }) => hex && onPing?.(hex)}
    />
  )
}
