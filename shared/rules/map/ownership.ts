import type { MapRulesState } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { sum } from '../../util/collections'
import { getHexValuation, isWorking, memoizeByHexes, getHexValue } from '../../model/hexes'
import type { Hex } from '../../model/map'

const getHexesByOwner = memoizeByHexes((hexes) => {
  const hexesByOwner = new Map<PlayerId | null, Hex[]>()
  for (const hex of hexes) {
    if (hex.locked) continue
    const list = hexesByOwner.get(hex.owner)
    if (list) list.push(hex)
    else hexesByOwner.set(hex.owner, [hex])
  }
  return hexesByOwner
})

/** For a null player, returns the neutral hexes that are not locked. */
export function getOwnedHexes(mapState: MapRulesState, player: PlayerId | null): readonly Hex[] {
  return getHexesByOwner(mapState).get(player) ?? []
}

/** The value of the hexes currently owned. Victory points do not accumulate between turns. */
export function getVictoryPoints(mapState: MapRulesState, player: PlayerId): number {
  const valuation = getHexValuation(mapState)
  return sum(getOwnedHexes(mapState, player).map((hex) => getHexValue(valuation, hex)))
}

export function getWorkingFactories(mapState: MapRulesState, player: PlayerId): Hex[] {
  return getOwnedHexes(mapState, player).filter((hex) => isWorking(mapState, hex, 'factory'))
}

export function getWorkingRefineries(mapState: MapRulesState, player: PlayerId): Hex[] {
  return getOwnedHexes(mapState, player).filter((hex) => isWorking(mapState, hex, 'refinery'))
}

export function isCapital(mapState: MapRulesState, hex: Hex): boolean {
  return hex.owner !== null && mapState.players[hex.owner]?.capital === hex.id
}

/** The player's hexes, except the capital and home hexes. */
export function getNonCapitalHexes(mapState: MapRulesState, player: PlayerId): Hex[] {
  const capital = mapState.players[player]?.capital
  return getOwnedHexes(mapState, player).filter((hex) => hex.id !== capital && !hex.isHome)
}

export function getHexIds(hexes: readonly Hex[]): string[] {
  return hexes.map((hex) => hex.id)
}
