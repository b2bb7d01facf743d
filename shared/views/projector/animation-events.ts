import type { PublicView } from '../public/types'
import type { MapRenderState } from '../map-scene/primitives'
import type { ProjectedRoll, AnimationEvent } from './projector-state'
import type { HexTransfer } from '../../rules/map/territory-transfer'

/** A larger change is a draft or a map edit, and is not animated. */
const MAX_ANIMATED_TRANSFERS = 200

export interface ViewChanges extends Pick<AnimationEvent, 'moves' | 'handovers'> {
  rolls: Omit<ProjectedRoll, 'number'>[]
}

/** The changes to animate on the projector, derived from the public views `before` and `after`. */
export function getViewChanges(before: PublicView, after: PublicView): ViewChanges {
  const sameTurn = before.turn === after.turn
  const newEvents = after.events.slice(sameTurn ? before.events.length : 0)
  return {
    moves: getAnimatedMoves(after).slice(sameTurn ? getAnimatedMoves(before).length : 0),
    handovers: diffHexOwners(before, after),
    rolls: newEvents.flatMap(({ roll, players, battle, hexes }) => {
      const brief = after.battles.find(({ id }) => id === battle)
      // A roll for the wager hex already names that hex in its title.
      const where = brief?.wager && !hexes.includes(brief.wager) ? brief.location : null
      return roll ? { ...roll, players, where } : []
    }),
  }
}

export function getAnimatedMoves({ moves }: PublicView): AnimationEvent['moves'] {
  return moves.filter(({ path }) => path.length > 1).map(({ army, path }) => ({ army, path }))
}

export function diffHexOwners(before: MapRenderState, after: MapRenderState): HexTransfer[] {
  const [previousHexes, currentHexes] = [before.map.hexes, after.map.hexes]
  if (previousHexes === currentHexes) return []
  const handovers = currentHexes.flatMap(({ id, owner }, index) => {
    const previousHex = previousHexes[index]
    return previousHex?.id === id && previousHex.owner !== owner ? { hex: id, from: previousHex.owner, to: owner } : []
  })
  return handovers.length > MAX_ANIMATED_TRANSFERS ? [] : handovers
}

export function revertMoves(mapState: MapRenderState, moves: AnimationEvent['moves']): MapRenderState {
  const armies = { ...mapState.armies }
  for (const { army: id, path } of moves) {
    const army = armies[id]
    if (army) armies[id] = { ...army, hex: path[0] ?? army.hex }
  }
  return { ...mapState, armies }
}

export function revertHexTransfers(mapState: MapRenderState, handovers: readonly HexTransfer[]): MapRenderState {
  const owners = new Map(handovers.toReversed().map(({ hex, from }) => [hex, from]))
  const hexes = mapState.map.hexes.map((hex) =>
    owners.has(hex.id) ? { ...hex, owner: owners.get(hex.id) ?? null } : hex,
  )
  return { ...mapState, map: { ...mapState.map, hexes } }
}
