import { findAct, isLastTurnOfAct } from '../../model/acts'
import type { Campaign } from '../../model/campaign'
import { hasMap } from '../../model/capabilities'
import type { OwnerId } from '../../model/schemas'
import type { Scoring } from '../../model/scoring'
import { CAMPAIGN_POINTS } from '../../model/trackers'
import { formatCount } from '../../util/text-format'
import { getOwnedHexes, getVictoryPoints } from '../map/ownership'

/** The campaign's scoring. The default is the rule texts': victory points on a map, and victories without one. */
export function getScoring(campaign: Pick<Campaign, 'scoring' | 'mapMode'>): Scoring {
  const isOnMap = hasMap(campaign)
  const scoring = campaign.scoring ?? {
    hexes: 'value',
    hexTiming: 'current',
    actValues: {},
    results: isOnMap ? 'none' : 'wins',
    resultBands: {},
    maxGamesPerTurn: null,
    awards: {},
    target: null,
  }
  if (isOnMap) return scoring
  return { ...scoring, hexes: 'none', target: scoring.target?.kind === 'hexes' ? null : scoring.target }
}

/** The worth of the hexes that `owner` holds now. */
export function getHexScore(campaign: Campaign, owner: OwnerId): number {
  const { hexes } = getScoring(campaign)
  if (hexes === 'none') return 0
  return hexes === 'count' ? getOwnedHexes(campaign, owner).length : getVictoryPoints(campaign, owner)
}

/** The campaign points that `owner`'s hexes give at the end of the current turn, or null if they give none. */
export function findHexIncome(campaign: Campaign, owner: OwnerId): { amount: number; reason: string } | null {
  const { hexTiming, actValues } = getScoring(campaign)
  const hexScore = hexTiming === 'current' ? 0 : getHexScore(campaign, owner)
  if (hexScore === 0) return null
  const held = `${formatCount(getOwnedHexes(campaign, owner).length, 'hex', 'hexes')} held at the end of`
  if (hexTiming === 'eachTurn') return { amount: hexScore, reason: `${held} the turn` }
  const act = findAct(campaign, campaign.turn)
  if (!act || !isLastTurnOfAct(campaign)) return null
  const multiplier = actValues[act.id] ?? 1
  return { amount: hexScore * multiplier, reason: `${held} ${act.name}: ${hexScore} × ${multiplier}` }
}

/**
 * Hex income is stored when the next turn starts. From the close of the battles until then it is derived, so that
 * the turn's report includes it and a late result still changes it.
 */
export function findPendingHexIncome(campaign: Campaign, owner: OwnerId): ReturnType<typeof findHexIncome> {
  return campaign.phase === 'report' || campaign.phase === 'ended' ? findHexIncome(campaign, owner) : null
}

/** Whether results, awards or opening figures can give campaign points. */
function usesCampaignPoints(campaign: Campaign): boolean {
  const { results, awards } = getScoring(campaign)
  const accounts = Object.values(campaign.trackerAccounts[CAMPAIGN_POINTS.id] ?? {})
  return results === 'points' || Object.keys(awards).length > 0 || accounts.some(({ value }) => value !== 0)
}

const SCORE_UNITS = {
  victoryPoints: { title: 'Victory points', singular: 'victory point', plural: 'victory points' },
  hexes: { title: 'Hexes', singular: 'hex', plural: 'hexes' },
  victories: { title: 'Victories', singular: 'victory', plural: 'victories' },
  campaignPoints: { title: 'Campaign points', singular: 'campaign point', plural: 'campaign points' },
}

export type ScoreUnit = keyof typeof SCORE_UNITS

/** A score with one source is named after it. Any sum is in campaign points. */
export function getScoreUnit(campaign: Campaign): ScoreUnit {
  const { hexes, hexTiming, results } = getScoring(campaign)
  if (usesCampaignPoints(campaign)) return 'campaignPoints'
  if (hexes === 'none') return results === 'wins' ? 'victories' : 'campaignPoints'
  if (results !== 'none' || hexTiming !== 'current') return 'campaignPoints'
  return hexes === 'count' ? 'hexes' : 'victoryPoints'
}

export function getScoreTitle(unit: ScoreUnit): string {
  return SCORE_UNITS[unit].title
}

export function formatScore(unit: ScoreUnit, score: number): string {
  return formatCount(score, SCORE_UNITS[unit].singular, SCORE_UNITS[unit].plural)
}

export function formatTarget(campaign: Campaign): string | null {
  const { target } = getScoring(campaign)
  return target && formatScore(target.kind === 'hexes' ? 'hexes' : getScoreUnit(campaign), target.amount)
}
