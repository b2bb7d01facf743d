import { getActivePlayers } from '../../model/players'
import type { Campaign } from '../../model/campaign'
import type { HexId } from '../../model/schemas'
import { formatCount } from '../../util/text-format'
import { getNeighbors } from '../../model/hex-grid'
import { findHex, formatHexLabel, isWorking, getHexValue, getWorkingPorts } from '../../model/hexes'
import { getOwnedHexes, getHexIds } from '../map/ownership'
import type { Hex, WarMap, World } from '../../model/map'
import { getMapGeometry } from '../map/map-geometry'
import { hasDraftStarted } from '../turn/player-commands'
import { getPortShortageError } from '../turn/territory-draft'
import { formatTruncatedList } from './hex-labels'
import { isScenarioFinished } from './scenario-commands'
import { getDistance } from '../../model/geometry'
import { getHexType } from '../../model/hex-types'
import { hasArmies } from '../../model/capabilities'
import { getActiveOwners } from '../../model/owners'
import { hasClaims } from '../battles/result-claims'
import { CLAIM_FALLBACKS } from '../../model/settings/territory'

export interface MapProblem {
  /** True for an error that blocks play, false for a warning. */
  isBlocking: boolean
  text: string
  hexes: HexId[]
}

const formatLabels = (hexes: readonly Hex[]): string => formatTruncatedList(hexes.map(({ id }) => formatHexLabel(id)))
const formatNames = (named: readonly { name: string }[]): string => formatTruncatedList(named.map(({ name }) => name))

function findOverlappingWorlds(map: WarMap): World[] {
  const globes = getMapGeometry(map).globes.toSorted((a, b) => a.position.x - a.radius - (b.position.x - b.radius))
  const worlds = new Set<World>()
  globes.forEach((globe, index) => {
    for (let next = index + 1, other = globes[next]; other; other = globes[++next]) {
      if (other.position.x - other.radius > globe.position.x + globe.radius) break
      if (getDistance(globe.position, other.position) < globe.radius + other.radius - 0.25)
        worlds.add(globe.world).add(other.world)
    }
  })
  return [...worlds]
}

/** The unlocked hexes that no overland path from `origins` reaches. */
function findUnreachableHexes(campaign: Campaign, origins: readonly Hex[]): Hex[] {
  const { hexes } = campaign.map
  const reached = new Set(origins)
  for (const { id } of reached) for (const hex of getNeighbors(hexes, id)) if (!hex.locked) reached.add(hex)
  return hexes.filter((hex) => !hex.locked && !reached.has(hex))
}

/** The warnings that follow from the rule that a claim must touch the claimant's territory. */
function findClaimProblems(campaign: Campaign): MapProblem[] {
  const { claimsMustTouch, claimFallback, winnerClaimsSite } = campaign.settings
  if (!hasClaims(campaign) || !claimsMustTouch) return []
  const landless = getActiveOwners(campaign).filter(({ id }) => getOwnedHexes(campaign, id).length === 0)
  if (landless.length > 0) {
    const text = `With no hex, so the first claim may lie anywhere: ${formatNames(landless)}.`
    return [{ isBlocking: false, text, hexes: [] }]
  }
  if (winnerClaimsSite || CLAIM_FALLBACKS[claimFallback] === 'ignoreAdjacency') return []
  const unreachable = findUnreachableHexes(
    campaign,
    campaign.map.hexes.filter(({ owner }) => owner !== null),
  )
  const text = `No territory leads overland to these hexes, so nobody can claim them: ${formatLabels(unreachable)}.`
  return unreachable.length > 0 ? [{ isBlocking: false, text, hexes: getHexIds(unreachable) }] : []
}

/** The map's errors and warnings, most severe first. */
export function findMapProblems(campaign: Campaign): MapProblem[] {
  const { map, settings } = campaign
  if (map.hexes.length === 0) return [{ isBlocking: true, text: 'The map has no worlds yet. Add a planet.', hexes: [] }]
  const problems: MapProblem[] = []
  const addProblem = (isBlocking: boolean, text: string | null | false, hexes: readonly Hex[] = []): void => {
    if (text) problems.push({ isBlocking, text, hexes: getHexIds(hexes) })
  }

  if (!hasArmies(campaign)) {
    problems.push(...findClaimProblems(campaign))
  } else if (!hasDraftStarted(campaign)) {
    addProblem(true, getPortShortageError(campaign)?.replace(/ Add .*/, ' Paint spaceports or add stations.') ?? null)
  } else if (campaign.phase !== 'setup') {
    const playersWithoutHexes = getActivePlayers(campaign).filter(({ id }) => getOwnedHexes(campaign, id).length === 0)
    addProblem(
      true,
      playersWithoutHexes.length > 0 && `Without a hex, and so without a capital: ${formatNames(playersWithoutHexes)}.`,
    )
  }
  const overlappingWorlds = findOverlappingWorlds(map)
  const codes = new Set(overlappingWorlds.map(({ id }) => id))
  addProblem(
    true,
    overlappingWorlds.length > 0 && `${formatNames(overlappingWorlds)} overlap. Move them apart.`,
    map.hexes.filter((hex) => codes.has(hex.world)),
  )
  addProblem(
    hasArmies(campaign),
    map.hexes.every((hex) => getHexValue(campaign, hex) === 0) && 'No hex is worth victory points.',
  )

  if (hasArmies(campaign)) {
    const unreachableHexes = findUnreachableHexes(campaign, getWorkingPorts(campaign))
    const assault = `No port leads overland to ${formatCount(unreachableHexes.length, 'hex', 'hexes')}, so only a space assault gets there`
    addProblem(false, unreachableHexes.length > 0 && `${assault}: ${formatLabels(unreachableHexes)}.`, unreachableHexes)
    const lacksFacility = (kind: 'factory' | 'refinery'): boolean =>
      !map.hexes.some((hex) => isWorking(campaign, hex, kind))
    addProblem(false, lacksFacility('refinery') && 'There is no working refinery, so no army can make a fuelled move.')
    addProblem(
      false,
      lacksFacility('factory') && 'There is no working factory, so no battle will have a factory bonus.',
    )
  }

  if (!settings.usesScenarios) return problems
  const upcomingScenarios = campaign.scenarios.filter(
    (candidate) => candidate.afterTurn <= settings.turns && !isScenarioFinished(campaign, candidate.id),
  )
  const prizes = new Set(upcomingScenarios.flatMap((scenario) => scenario.unlocks))
  const permanentlyLockedHexes = map.hexes.filter(
    (hex) => hex.locked && !prizes.has(hex.id) && !getHexType(campaign, hex).isImpassable,
  )
  addProblem(
    false,
    permanentlyLockedHexes.length > 0 && `No special scenario to come unlocks ${formatLabels(permanentlyLockedHexes)}.`,
    permanentlyLockedHexes,
  )
  const open = [...prizes].flatMap((id) => findHex(campaign, id) ?? []).filter((hex) => !hex.locked)
  addProblem(
    false,
    open.length > 0 && `Not locked, so a special scenario cannot award it: ${formatLabels(open)}.`,
    open,
  )
  return problems
}
