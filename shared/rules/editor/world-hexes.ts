import { LIMITS } from '../../model/limits'
import { requireValue } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import type { HexId } from '../../model/schemas'
import { formatNumber } from '../../util/text-format'
import { DIRECTIONS, getHexLayout, getNeighbors, type Axial } from '../../model/hex-grid'
import { getHexes, replaceHexes } from '../../model/hexes'
import type { Hex, WarMap, World } from '../../model/map'
import { getNormalizedLabels } from './hex-labels'
import { updateAccountHexes } from '../scoring/tracker-holders'

interface MapState {
  map: WarMap
}

export function getWorld({ map }: MapState, id: string): World {
  return requireValue(
    map.worlds.find((world) => world.id === id),
    'world',
  )
}

export function getWorldHexes(mapState: MapState, world: string): Hex[] {
  return getHexes(mapState).filter((hex) => hex.world === world)
}

export function getHexLimitError(mapState: MapState, added: number): string | null {
  const total = getHexes(mapState).length + added
  if (total <= LIMITS.hexes) return null
  return `A map can have at most ${formatNumber(LIMITS.hexes)} hexes, and that would make ${formatNumber(total)}.`
}

function getDistinctCells(cells: readonly Axial[]): Axial[] {
  return [...new Map(cells.map(({ q, r }) => [`${q} ${r}`, { q, r }])).values()]
}

export function getVacantCells(mapState: MapState, world: string, cells: readonly Axial[]): Axial[] {
  const { findIndex: indexAt } = getHexLayout(getHexes(mapState))
  return getDistinctCells(cells.filter((cell) => indexAt(world, cell) === undefined))
}

/** The ring of empty cells that a world grows into. */
export function getSurroundingCells(mapState: MapState, world: string): Axial[] {
  const adjacentCells = getWorldHexes(mapState, world).flatMap((hex) =>
    DIRECTIONS.map(({ q, r }) => ({ q: hex.q + q, r: hex.r + r })),
  )
  return getVacantCells(mapState, world, adjacentCells)
}

/** The ring of hexes that a world loses when it shrinks. */
export function getBoundaryHexes(mapState: MapState, world: string): Hex[] {
  return getWorldHexes(mapState, world).filter((hex) => getNeighbors(getHexes(mapState), hex.id).length < 6)
}

/** Fills each gap with one of the last hexes, because shifting the array would patch every later hex. */
export function removeHexes(hexes: readonly Hex[], erased: ReadonlySet<HexId>): Hex[] {
  const length = hexes.filter(({ id }) => !erased.has(id)).length
  const trailingHexes = hexes.slice(length).filter(({ id }) => !erased.has(id))
  return hexes.slice(0, length).map((hex) => (erased.has(hex.id) ? requireValue(trailingHexes.pop(), 'hex') : hex))
}

/** Updates notes and scenarios to the new hex ids. References to a hex with no new id are deleted. */
export function updateHexReferences(
  campaign: Campaign,
  before: readonly Hex[],
  getNewLabel: (id: HexId) => HexId | undefined,
): void {
  const { indexById: indexOf } = getHexLayout(before)
  const moved = Object.entries(campaign.notes).filter(([id]) => indexOf.has(id) && getNewLabel(id) !== id)
  for (const [id] of moved) delete campaign.notes[id]
  for (const [id, text] of moved) {
    const label = getNewLabel(id)
    if (label !== undefined) campaign.notes[label] = text
  }
  updateAccountHexes(campaign, getNewLabel)
  for (const scenario of campaign.scenarios) {
    const unlocks = scenario.unlocks.flatMap((id) => getNewLabel(id) ?? [])
    if (unlocks.join() !== scenario.unlocks.join()) scenario.unlocks = unlocks
  }
}

/**
 * Before the draft, makes these the map's hexes. The worlds that changed, given with their codes from now on, are
 * labelled afresh from their top left, and one with no hex left is removed.
 */
export function replaceAndRelabelHexes(
  campaign: Campaign,
  hexes: readonly Hex[],
  codes: ReadonlyMap<string, string>,
): void {
  const labels = new Map(hexes.map(({ id }) => [id, id]))
  const nonEmptyWorldIds = new Set(hexes.map((hex) => hex.world))
  for (const [world, code] of codes) {
    if (!nonEmptyWorldIds.has(world)) continue
    const worldHexes = hexes.filter((hex) => hex.world === world)
    for (const [id, label] of getNormalizedLabels(worldHexes, code)) labels.set(id, label)
    getWorld(campaign, world).id = code
    nonEmptyWorldIds.add(code)
  }
  updateHexReferences(campaign, getHexes(campaign), (id) => labels.get(id))
  const relabelled = hexes.map((hex) => {
    const id = labels.get(hex.id) ?? hex.id
    return id === hex.id ? hex : { ...hex, id, world: codes.get(hex.world) ?? hex.world }
  })
  replaceHexes(campaign, relabelled)
  const { worlds } = campaign.map
  if (worlds.some(({ id }) => !nonEmptyWorldIds.has(id)))
    campaign.map.worlds = worlds.filter(({ id }) => nonEmptyWorldIds.has(id))
}
