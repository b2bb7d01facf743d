import { getFriendlyPlayerIds } from '../../model/players'
import type { MapRulesState } from '../../model/campaign'
import type { HexId, PlayerId } from '../../model/schemas'
import { getHex, isWorking } from '../../model/hexes'
import { searchHexes, getPathToStart, type SearchNode } from './path-search'
import type { Hex } from '../../model/map'

export interface SupplyLine {
  resource: 'refinery' | 'factory'
  source: Hex
  /** From the source to the target. Neighbours that do not touch are a hop between ports. */
  path: HexId[]
}

/** An army's own hex must be friendly; a battlefield need only touch the chain, or be a port. */
export type SupplyTarget = 'army' | 'battlefield'

/** The friendly hexes that have a line to the target, nearest first. */
export function findSupplyChain(
  mapState: MapRulesState,
  player: PlayerId,
  targetHexId: HexId,
  target: SupplyTarget,
): SearchNode[] {
  const friendlyIds = getFriendlyPlayerIds(mapState, player)
  const isFriendly = (hex: Hex): boolean => friendlyIds.has(hex.owner)
  const start = getHex(mapState, targetHexId)
  if (target === 'army' && !isFriendly(start)) return []
  const nodes = searchHexes(mapState, start, {
    canEnter: isFriendly,
    canUsePort: (hex) => hex === start || isFriendly(hex),
  })
  return [...nodes.values()].filter((node) => isFriendly(node.hex))
}

/** One shortest line from each friendly working refinery and factory, nearest first. */
export function findSupplyLines(
  mapState: MapRulesState,
  player: PlayerId,
  targetHexId: HexId,
  target: SupplyTarget,
): SupplyLine[] {
  return findSupplyChain(mapState, player, targetHexId, target).flatMap((node) => {
    const resource = (['refinery', 'factory'] as const).find((kind) => isWorking(mapState, node.hex, kind))
    return resource ? [{ resource, source: node.hex, path: getPathToStart(node) }] : []
  })
}
