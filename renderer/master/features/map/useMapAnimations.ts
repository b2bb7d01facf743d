import { useEffect, useState } from 'react'
import { filterEventData } from '@shared/engine/event'
import { createMarchAnimation, createTransferAnimation, type MapAnimation } from '@shared/views/map-scene/animations'
import { diffHexOwners } from '@shared/views/projector/animation-events'
import { armyMovedEvent } from '@shared/rules/turn/orders'
import { subscribeToChanges } from '../../state/store'

/** Shorter than on the projector, because the master is waiting to continue. */
const ANIMATION_DURATION_MS = 900

/** Animates new moves and conquests. Undo and corrections are not animated. */
export function useChangeAnimation(): MapAnimation | null {
  const [animation, setAnimation] = useState<MapAnimation | null>(null)
  useEffect(
    () =>
      subscribeToChanges((change, { campaign: before }, { campaign: after }) => {
        if (change.kind !== 'entry' || before.phase === 'setup') return setAnimation(null)
        const [moves, transfers] = [filterEventData(change.entry.events, armyMovedEvent), diffHexOwners(before, after)]
        const next =
          moves.length > 0
            ? createMarchAnimation(before, after, moves)
            : transfers.length > 0 && createTransferAnimation(after, transfers)
        setAnimation(next ? { ...next, durationMs: ANIMATION_DURATION_MS } : null)
      }),
    [],
  )
  return animation
}
