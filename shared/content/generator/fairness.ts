import { createInitialSettings } from '../../model/settings'
import type { MapRulesState } from '../../model/campaign'
import { sum, unique } from '../../util/collections'
import { getNeighbors } from '../../model/hex-grid'
import { updateHexes, getHexes, getWorkingPorts } from '../../model/hexes'
import {
  getWorkingFactories,
  getOwnedHexes,
  getHexIds,
  getWorkingRefineries,
  getVictoryPoints,
} from '../../rules/map/ownership'
import type { Hex } from '../../model/map'
import { findBestDraftPick } from '../../rules/turn/territory-draft'
import { createBuiltInHexTypes } from '../../model/hex-types'

/** The total hex count of a planet's candidates. Small planets get more candidates, since one city matters more. */
const TRIAL_HEXES = 600

/** The imbalance in victory points, factories and refineries after an automatic draft. 0 is balanced. */
function getDraftImbalance(hexes: Hex[], playerCount: number): number {
  const mapState: MapRulesState = {
    map: { name: '', hexTypes: createBuiltInHexTypes(), worlds: [], hexes },
    players: {},
    teams: {},
    teamsCompete: false,
    armies: {},
    settings: createInitialSettings(),
  }
  const players = Array.from({ length: playerCount }, (_, playerIndex) => `p${playerIndex}`)
  const isFree = (hex: Hex): boolean => hex.owner === null && !hex.locked
  for (let pick = 0; pick < hexes.length && getOwnedHexes(mapState, null).some((hex) => hex.type !== 'empty'); pick++) {
    const player = `p${pick % playerCount}`
    const ownedHexes = getOwnedHexes(mapState, player)
    const adjacentHexes =
      ownedHexes.length > 0
        ? ownedHexes.flatMap(({ id }) => getNeighbors(getHexes(mapState), id))
        : getWorkingPorts(mapState)
    const options = unique(getHexIds(adjacentHexes.filter(isFree)))
    const hex = findBestDraftPick(mapState, { type: 'hex', title: '', player, hexes: options })
    if (hex !== undefined) updateHexes(mapState, [hex], { owner: player })
  }
  const measures = [
    players.map((player) => getVictoryPoints(mapState, player) / 5),
    players.map((player) => getWorkingFactories(mapState, player).length),
    players.map((player) => getWorkingRefineries(mapState, player).length),
  ]
  return sum(measures.map((shares) => Math.max(...shares) - Math.min(...shares)))
}

/** Returns the candidate with the lowest draft imbalance. */
export function selectFairestCandidate(playerCount: number, size: number, createCandidate: () => Hex[]): Hex[] {
  let best = { hexes: createCandidate(), imbalance: Infinity }
  const trials = Math.floor(TRIAL_HEXES / size)
  for (let trial = 0; trials > 2 && trial < trials && best.imbalance > 0; trial++) {
    const hexes = trial === 0 ? best.hexes : createCandidate()
    const candidate = { hexes, imbalance: getDraftImbalance(hexes, playerCount) }
    if (candidate.imbalance < best.imbalance) best = candidate
  }
  return best.hexes
}
