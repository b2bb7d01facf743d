import type { MapRulesState } from '../../model/campaign'
import type { HexId } from '../../model/schemas'
import { getNeighbors } from '../../model/hex-grid'
import { getHexes, isWorking, getWorkingPorts } from '../../model/hexes'
import type { Hex } from '../../model/map'

export interface SearchNode {
  hex: Hex
  steps: number
  previous: SearchNode | null
}

interface SearchOptions {
  canEnter(hex: Hex): boolean
  /** Working ports for which this returns true are linked to each other. */
  canUsePort(hex: Hex): boolean
  maxSteps?: number
  /** The search stops at the distance of the nearest of these hexes. */
  goals?: ReadonlySet<HexId>
}

/** Every hex that can be reached from the start, nearest first, the start included. */
export function searchHexes(
  mapState: MapRulesState,
  start: Hex,
  { canEnter, canUsePort, maxSteps = Infinity, goals }: SearchOptions,
): Map<HexId, SearchNode> {
  const hexes = getHexes(mapState)
  const nodes = new Map<HexId, SearchNode>([[start.id, { hex: start, steps: 0, previous: null }]])
  let portsUsed = false
  for (const node of nodes.values()) {
    if (node.steps >= maxSteps || goals?.has(node.hex.id)) break
    const next = getNeighbors(hexes, node.hex.id)
    if (!portsUsed && isWorking(mapState, node.hex, 'port') && canUsePort(node.hex)) {
      portsUsed = true
      next.push(...getWorkingPorts(mapState).filter(canUsePort))
    }
    for (const hex of next) {
      if (hex.locked || nodes.has(hex.id) || !canEnter(hex)) continue
      nodes.set(hex.id, { hex, steps: node.steps + 1, previous: node })
    }
  }
  return nodes
}

/** From the visited hex back to the start. */
export function getPathToStart(node: SearchNode): HexId[] {
  const path: HexId[] = []
  for (let current: SearchNode | null = node; current; current = current.previous) path.push(current.hex.id)
  return path
}
