import type { Campaign } from '../../model/campaign'
import type { OwnerId } from '../../model/schemas'
import { CAMPAIGN_POINTS, getTrackerLedger, type TrackerEntry } from '../../model/trackers'
import { sum } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { explainVictoryPoints, getContributingPlayers } from '../turn/standings'
import { getBattleRecords } from './battle-records'
import { findPendingHexIncome, getHexScore, getScoring } from './score'

/** The entries whose amounts add up to the score of player or team `owner`. Derived entries have turn 0. */
export function getScoreLedger(campaign: Campaign, owner: OwnerId): TrackerEntry[] {
  const { hexes, hexTiming, results } = getScoring(campaign)
  const wins = results === 'wins' ? (getBattleRecords(campaign).get(owner)?.wins ?? 0) : 0
  const hexScore = hexTiming === 'current' ? getHexScore(campaign, owner) : 0
  const income = findPendingHexIncome(campaign, owner)
  const derived = [
    { amount: wins, reason: formatCount(wins, 'victory', 'victories') },
    { amount: hexScore, reason: hexes === 'value' ? explainVictoryPoints(campaign, owner) : 'Hexes held' },
  ].filter(({ amount }) => amount !== 0)
  const players = getContributingPlayers(campaign, owner).map(({ id, name, hasLeft }) => ({
    amount: sum(getScoreLedger(campaign, id).map(({ amount }) => amount)),
    reason: hasLeft ? `${name}, who has left` : name,
  }))
  return [
    ...getTrackerLedger(campaign, CAMPAIGN_POINTS.id, { id: owner }),
    ...(income ? [{ ...income, turn: campaign.turn, battle: null }] : []),
    ...[...derived, ...players.filter(({ amount }) => amount !== 0)].map((part) => ({
      ...part,
      turn: 0,
      battle: null,
    })),
  ]
}
