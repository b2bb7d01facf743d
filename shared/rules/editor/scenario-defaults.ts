import { hasMap } from '../../model/capabilities'
import type { Campaign } from '../../model/campaign'
import { unique } from '../../util/collections'
import type { WarMap } from '../../model/map'
import { createMalacusScenarios } from '../turn/malacus-defaults'
import type { Scenario } from '../../model/turn'
import type { HexTypeId } from '../../model/hex-types'

const PRIZE_HEX_TYPES: Record<string, HexTypeId> = { schola: 'schola', refinery: 'refinery66' }

/** The rule text's four scenarios, tied to this map's own Schola and Refinery 66. */
export function createMapScenarios({ worlds, hexes }: WarMap): Scenario[] {
  const scholaWorldId = hexes.find((hex) => hex.type === 'schola')?.world
  const planet = worlds.find(({ id }) => id === scholaWorldId)?.name.slice(0, 100) ?? 'Orhum'
  return createMalacusScenarios().map((scenario) => ({
    ...scenario,
    name: scenario.name.replace('Orhum', () => planet),
    unlocks: hexes.filter((hex) => hex.type === PRIZE_HEX_TYPES[scenario.id]).map((hex) => hex.id),
  }))
}

/** The scenarios that a reset restores. Empty if the campaign has none of them, and the map none of their prizes. */
export function createInitialScenarios(campaign: Campaign): Scenario[] {
  const scenarios = hasMap(campaign) ? createMapScenarios(campaign.map) : []
  const isApplicable = scenarios.some(
    ({ id, unlocks }) => unlocks.length > 0 || campaign.scenarios.some((scenario) => scenario.id === id),
  )
  return isApplicable ? scenarios : []
}

/** The number of scenarios changed, added or removed, compared with the defaults. */
export function countChangedScenarios(campaign: Campaign): number {
  const lists = [createInitialScenarios(campaign), campaign.scenarios]
  const getVersions = (id: string): string[] =>
    lists.map((list) => JSON.stringify(Object.entries(list.find((candidate) => candidate.id === id) ?? {}).sort()))
  return unique(lists.flat().map(({ id }) => id)).filter((id) => unique(getVersions(id)).length > 1).length
}
