import type { PublicView } from '../public/types'
import type { Overlay } from '../map-scene/overlay'

/** The turn's moves, transfers and pending battles. Draft transfers are not highlighted, since they cover every hex. */
export function createTurnOverlay(view: PublicView): Overlay {
  return {
    highlights: [{ hexes: view.phase === 'setup' ? [] : view.handovers.map(({ hex }) => hex), tone: 'changed' }],
    arrows: view.moves.map(({ army, path }) => ({ army, path, kind: 'move' })),
    presences: view.hexPresences,
    wagers: view.battles.flatMap(({ wager, status }) => (wager !== null && status === 'planned' ? [wager] : [])),
  }
}
