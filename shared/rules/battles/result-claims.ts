import type { CommandContext } from '../../engine/command-context'
import type { Campaign } from '../../model/campaign'
import { hasTerritoryMode } from '../../model/capabilities'
import { getOwnerId } from '../../model/owners'
import type { OwnerId, PlayerId } from '../../model/schemas'
import type { Settings } from '../../model/settings'
import { CLAIM_TARGETS } from '../../model/settings/territory'
import type { Battle, Outcome, Side } from '../../model/turn'
import { unique } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { enqueueClaims, type ClaimRequest } from '../map/claims'
import { getSidePrincipal } from './battles'

/** Whether results change the owners of hexes. */
export function hasClaims(state: Pick<Campaign, 'mapMode' | 'settings'>): boolean {
  return hasTerritoryMode(state) && state.settings.claimsEnabled
}

export function givesClaims(campaign: Campaign, battle: Battle): boolean {
  return hasClaims(campaign) && battle.countsFor.map && battle.kind !== 'scenario'
}

function getMarginThresholds({ firstClaimMargin, secondClaimMargin, thirdClaimMargin }: Settings): number[] {
  return [firstClaimMargin, secondClaimMargin, thirdClaimMargin].filter((margin) => margin > 0).sort((a, b) => a - b)
}

/** Such as "A win claims 1 hex, or 2 by more than 25." */
export function describeClaimRule(settings: Settings): string {
  const formatHexCount = (count: number): string => formatCount(count, 'hex', 'hexes')
  const extra = getMarginThresholds(settings)
    .map((margin, index) => `, or ${settings.claimsPerWin + index + 1} by more than ${margin}`)
    .join('')
  return [
    `A win claims ${formatHexCount(settings.claimsPerWin)}${extra}.`,
    settings.claimsPerDraw > 0 && `A draw claims ${formatHexCount(settings.claimsPerDraw)} for each side.`,
    settings.claimsPerLoss > 0 && `A loss claims ${formatHexCount(settings.claimsPerLoss)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** The first player of `side` for each owner that it represents. */
function getClaimants(campaign: Campaign, side: Side): Map<OwnerId, PlayerId> {
  const claimants = new Map<OwnerId, PlayerId>()
  for (const player of [getSidePrincipal(side), ...side.players.slice(1)]) {
    const ownerId = getOwnerId(campaign, player)
    if (!claimants.has(ownerId)) claimants.set(ownerId, player)
  }
  return claimants
}

type SideClaims = Omit<ClaimRequest, 'player' | 'opponents'>

/** A side whose opponents all belong to its own team claims nothing. */
function enqueueSideClaims(context: CommandContext, battle: Battle, sideIndex: number, claims: SideClaims): void {
  const claimantsBySide = battle.sides.map((side) => getClaimants(context.campaign, side))
  const claimants = claimantsBySide[sideIndex] ?? new Map<OwnerId, PlayerId>()
  const opponents = unique(claimantsBySide.flatMap((side) => [...side.keys()])).filter((id) => !claimants.has(id))
  if (opponents.length === 0) return
  for (const player of claimants.values()) enqueueClaims(context, { ...claims, player, opponents })
}

function getWinClaims({ settings }: Campaign, battle: Battle, margin: number): SideClaims {
  const extraCount = getMarginThresholds(settings).filter((threshold) => margin > threshold).length
  return {
    count: settings.claimsPerWin + extraCount,
    reason: extraCount > 0 ? `For winning by ${margin}` : 'For the win',
    target: CLAIM_TARGETS[settings.winClaimTarget],
    site: settings.winnerClaimsSite ? battle.site : null,
  }
}

/** The winner claims first, then the others in the order of the sides. The margin is over the next best score. */
export function enqueueResultClaims(context: CommandContext, battle: Battle, outcome: Outcome): void {
  const { campaign } = context
  const { winner, scores, ending } = outcome
  if (!givesClaims(campaign, battle) || ending === 'noVictors') return
  const { claimsPerDraw, claimsPerLoss, drawClaimTarget } = campaign.settings
  if (winner !== null) {
    const margin = scores.length > 1 ? (scores[winner] ?? 0) - Math.max(...scores.toSpliced(winner, 1)) : 0
    enqueueSideClaims(context, battle, winner, getWinClaims(campaign, battle, margin))
  }
  const otherClaims: SideClaims =
    winner === null
      ? { count: claimsPerDraw, reason: 'For the draw', target: CLAIM_TARGETS[drawClaimTarget] }
      : { count: claimsPerLoss, reason: 'For playing', target: 'neutral' }
  for (const index of battle.sides.keys()) if (index !== winner) enqueueSideClaims(context, battle, index, otherClaims)
}

/** A forfeit has no margin, and gives the forfeiting side nothing. */
export function enqueueForfeitClaims(context: CommandContext, battle: Battle): void {
  const { campaign } = context
  if (givesClaims(campaign, battle) && campaign.settings.forfeitsGiveClaims && battle.victor !== null)
    enqueueSideClaims(context, battle, battle.victor, getWinClaims(campaign, battle, 0))
}
