import type { MapRulesState } from '../../model/campaign'
import type { ArmyId, HexId, PlayerId } from '../../model/schemas'
import { findSupplyLines } from '../../rules/map/supply'
import type { Army } from '../../model/turn'
import type { SupplyPath } from './routes'

export interface SupplyOverlay {
  supply: SupplyPath[]
  cutOff: ArmyId[]
}

/** The lines that would supply a player's battle in a hex. */
export function getSupplyPaths(mapState: MapRulesState, player: PlayerId, hex: HexId): SupplyPath[] {
  return findSupplyLines(mapState, player, hex, 'battlefield').map(({ resource, path }) => ({
    kind: resource === 'refinery' ? 'fuel' : 'factory',
    path,
  }))
}

export function createSupplyOverlay(mapState: MapRulesState, armies: readonly Army[]): SupplyOverlay {
  const lines = armies.map((army) => getSupplyPaths(mapState, army.player, army.hex))
  return { supply: lines.flat(), cutOff: armies.filter((_, index) => lines[index]?.length === 0).map(({ id }) => id) }
}

export function createPlayerSupplyOverlay(mapState: MapRulesState, player: PlayerId): SupplyOverlay {
  const armies = Object.values(mapState.armies).filter((army) => army.player === player)
  return createSupplyOverlay(mapState, armies)
}
