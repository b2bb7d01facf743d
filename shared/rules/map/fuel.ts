import { getAllies } from '../../model/players'
import type { MapRulesState } from '../../model/campaign'
import type { ArmyId, HexId, PlayerId } from '../../model/schemas'
import { unique } from '../../util/collections'
import type { Army } from '../../model/turn'
import { getHex, isWorking } from '../../model/hexes'
import { getHexIds, getWorkingRefineries } from './ownership'
import { findSupplyChain } from './supply'

/** Every refinery that the army could draw on, those with the shortest lines first. */
export function getFuelSources(mapState: MapRulesState, army: Pick<Army, 'player' | 'hex'>): HexId[] {
  const sharing = getAllies(mapState, army.player).filter((ally) => ally.sharesFuel)
  const suppliers = new Set<PlayerId | null>([army.player, ...sharing.map((ally) => ally.id)])
  const connectedRefineries = findSupplyChain(mapState, army.player, army.hex, 'army')
    .map((node) => node.hex)
    .filter((hex) => isWorking(mapState, hex, 'refinery') && suppliers.has(hex.owner))
  const isInPort = isWorking(mapState, getHex(mapState, army.hex), 'port')
  const portRefineries = getWorkingRefineries(mapState, army.player).filter(
    (hex) => isInPort || isWorking(mapState, hex, 'port'),
  )
  return unique(getHexIds([...connectedRefineries, ...portRefineries]))
}

interface FuelRequest {
  army: Army
  all: HexId[]
  own: HexId[]
}

/** Fuels as many of the armies as possible, one refinery each. An ally never takes one that its owner needs. */
export function assignFuel(mapState: MapRulesState, armies: readonly Army[]): Map<ArmyId, HexId> {
  const requests = armies.map((army): FuelRequest => {
    const all = getFuelSources(mapState, army)
    return { army, all, own: all.filter((id) => getHex(mapState, id).owner === army.player) }
  })
  const requestsByRefinery = new Map<HexId, FuelRequest>()
  const getUnfuelledRequests = (): FuelRequest[] => {
    const fuelled = new Set(requestsByRefinery.values())
    return requests.filter((request) => !fuelled.has(request))
  }

  /** Augmenting-path search: reassigns other armies if necessary. At its own refinery, an owner displaces an ally. */
  function assignRefinery(request: FuelRequest, scope: 'own' | 'all', visitedRefineries = new Set<HexId>()): boolean {
    const isAvailable = (id: HexId): boolean => {
      const assignedRequest = requestsByRefinery.get(id)
      return !assignedRequest || (scope === 'own' && assignedRequest.army.player !== request.army.player)
    }
    const tryReassign = (id: HexId): boolean => {
      const assignedRequest = requestsByRefinery.get(id)
      return (
        !visitedRefineries.has(id) &&
        assignedRequest !== undefined &&
        assignRefinery(assignedRequest, scope, visitedRefineries.add(id))
      )
    }
    const refinery = request[scope].find(isAvailable) ?? request[scope].find(tryReassign)
    if (refinery !== undefined) requestsByRefinery.set(refinery, request)
    return refinery !== undefined
  }

  for (const request of requests) assignRefinery(request, 'own')
  for (const request of getUnfuelledRequests()) assignRefinery(request, 'all')
  // A reassignment may have given an ally a refinery that another army of its owner needs.
  while (getUnfuelledRequests().some((request) => assignRefinery(request, 'own')));
  return new Map([...requestsByRefinery].map(([refinery, request]) => [request.army.id, refinery]))
}
