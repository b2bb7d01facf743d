import type { MapRulesState } from '../../model/campaign'
import type { HexId, PlayerId } from '../../model/schemas'
import { getHexLayout } from '../../model/hex-grid'
import { getHexes, memoizeByHexes } from '../../model/hexes'
import type { Hex } from '../../model/map'

export const isHexUnclaimed = (hex: Hex): boolean => hex.owner === null && !hex.locked

/**
 * Hexes are identified by index. A frontier maps each adjacent hex to the first edge that it shares with the player.
 */
interface Frontiers {
  free: Set<number>
  byPlayer: Map<PlayerId, Map<number, number>>
}

/** Updated incrementally, because scanning the whole map for each pick would make the draft quadratic. */
const getFrontiers = memoizeByHexes<Frontiers>(
  (hexes) => updateFrontiers({ free: new Set(), byPlayer: new Map() }, hexes, hexes.keys()),
  (frontiers, hexes, changed) => {
    const { neighbours } = getHexLayout(hexes)
    const affectedIndexes = changed.flatMap((index) => [index, ...neighbours.subarray(index * 6, index * 6 + 6)])
    for (const frontier of frontiers.byPlayer.values()) for (const index of affectedIndexes) frontier.delete(index)
    for (const index of changed) frontiers.free.delete(index)
    return updateFrontiers(frontiers, hexes, affectedIndexes)
  },
)

function updateFrontiers({ free, byPlayer }: Frontiers, hexes: readonly Hex[], indexes: Iterable<number>): Frontiers {
  const { neighbours } = getHexLayout(hexes)
  for (const index of indexes) {
    const hex = hexes[index]
    if (!hex || !isHexUnclaimed(hex)) continue
    free.add(index)
    neighbours.subarray(index * 6, index * 6 + 6).forEach((adjacentIndex, side) => {
      const owner = hexes[adjacentIndex]?.owner
      if (!owner) return
      const frontier = byPlayer.get(owner) ?? new Map<number, number>()
      const edge = adjacentIndex * 6 + ((side + 3) % 6)
      byPlayer.set(owner, frontier.set(index, Math.min(edge, frontier.get(index) ?? edge)))
    })
  }
  return { free, byPlayer }
}

/** The free hexes that touch one of the player's, in an order that depends on the map alone. */
export function getPlayerFrontier(mapState: MapRulesState, player: PlayerId): HexId[] {
  const hexes = getHexes(mapState)
  return [...(getFrontiers(mapState).byPlayer.get(player) ?? [])]
    .sort(([, one], [, other]) => one - other)
    .flatMap(([index]) => hexes[index]?.id ?? [])
}

export function hasUnclaimedHex(mapState: MapRulesState): boolean {
  return getFrontiers(mapState).free.size > 0
}
