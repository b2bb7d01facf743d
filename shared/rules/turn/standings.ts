import { hasMap, hasTerritoryMode } from '../../model/capabilities'
import { getActivePlayers } from '../../model/players'
import type { Campaign, Player } from '../../model/campaign'
import type { OwnerId, PlayerId } from '../../model/schemas'
import { formatCount } from '../../util/text-format'
import { getHexValue } from '../../model/hexes'
import { getWorkingFactories, getOwnedHexes, getWorkingRefineries, getVictoryPoints } from '../map/ownership'
import { getHexTypes } from '../../model/hex-types'
import type { BattleRecord } from '../../model/scoring'
import { findPlayerTeam, getTeams, hasTeams, type TeamsState } from '../../model/teams'
import { CAMPAIGN_POINTS, getTrackerValue } from '../../model/trackers'
import { sortByOrder, sum } from '../../util/collections'
import { EMPTY_RECORD, getBattleRecords } from '../scoring/battle-records'
import { findPendingHexIncome, getHexScore, getScoring } from '../scoring/score'

interface Figures extends BattleRecord {
  score: number
  hexes: number
  factories: number
  refineries: number
}

export interface RankedFigures extends Figures {
  /** Tied rows share a rank. */
  rank: number
}

export interface Standing extends RankedFigures {
  player: PlayerId
}

export interface TeamStanding extends RankedFigures {
  /** A team's id, or that of a player who has no team and competes alone. */
  team: OwnerId
}

/** The figures of `owner` alone. A team's exclude its players'. */
function getOwnFigures(campaign: Campaign, owner: OwnerId, record: BattleRecord = EMPTY_RECORD): Figures {
  const { hexTiming, results } = getScoring(campaign)
  const hexScore =
    hexTiming === 'current' ? getHexScore(campaign, owner) : findPendingHexIncome(campaign, owner)?.amount
  const campaignPoints = getTrackerValue(campaign, CAMPAIGN_POINTS.id, { id: owner })
  return {
    ...record,
    score: (hexScore ?? 0) + (results === 'wins' ? record.wins : 0) + campaignPoints,
    hexes: getOwnedHexes(campaign, owner).length,
    factories: getWorkingFactories(campaign, owner).length,
    refineries: getWorkingRefineries(campaign, owner).length,
  }
}

/** Sorts `rows` by the numbers from `getSortKeys`, highest first. */
function rankRows<Row extends Figures>(rows: Row[], getSortKeys: (row: Row) => number[]): (Row & { rank: number })[] {
  const sortKeys = new Map(rows.map((row) => [row, getSortKeys(row)]))
  const compareRows = (a: Row, b: Row): number =>
    sortKeys
      .get(b)
      ?.map((key, index) => key - (sortKeys.get(a)?.[index] ?? 0))
      .find((difference) => difference !== 0) ?? 0
  return rows
    .sort(compareRows)
    .map((row) => ({ ...row, rank: rows.findIndex((other) => compareRows(row, other) === 0) + 1 }))
}

/** The figure that separates equal scores, if any. */
export function findTieBreak(campaign: Campaign): 'hexes' | 'draws' | null {
  if (hasMap(campaign)) return campaign.settings.breakTiesByHexCount ? 'hexes' : null
  return getScoring(campaign).results === 'wins' ? 'draws' : null
}

/** Reaching a target of hexes outranks any score. */
function getContenderSortKeys(campaign: Campaign, row: Figures): number[] {
  const { target } = getScoring(campaign)
  const tieBreak = findTieBreak(campaign)
  const targetHexes = target?.kind === 'hexes' && row.hexes >= target.amount ? row.hexes : 0
  return [targetHexes, row.score, tieBreak ? row[tieBreak] : 0]
}

/** Whether teams hold the hexes, so that their players have none. */
export function hasTeamTerritory(state: TeamsState & Pick<Campaign, 'mapMode'>): boolean {
  return hasTerritoryMode(state) && hasTeams(state)
}

/** False if only teams score, so that players have only their records. */
export function hasPlayerScores(campaign: Campaign): boolean {
  if (!hasTeamTerritory(campaign)) return true
  const { results, awards } = getScoring(campaign)
  const hasPoints = ({ id }: Player): boolean => getTrackerValue(campaign, CAMPAIGN_POINTS.id, { id }) !== 0
  return results !== 'none' || Object.keys(awards).length > 0 || getActivePlayers(campaign).some(hasPoints)
}

export function getStandings(campaign: Campaign): Standing[] {
  const records = getBattleRecords(campaign)
  const rows = getActivePlayers(campaign).map(({ id }) => ({
    player: id,
    ...getOwnFigures(campaign, id, records.get(id)),
  }))
  return rankRows(rows, (row) =>
    hasTeamTerritory(campaign) ? [row.score, row.wins, row.draws] : getContenderSortKeys(campaign, row),
  )
}

/** The players whose figures count for `team`. Those who have left are included, so that a team keeps their points. */
export function getContributingPlayers(campaign: Campaign, team: OwnerId): Player[] {
  return sortByOrder(campaign.players).filter((player) => player.team === team)
}

/** Empty unless teams compete. A team's figures are its own plus its players'. */
export function getTeamStandings(campaign: Campaign): TeamStanding[] {
  if (!hasTeams(campaign)) return []
  const records = getBattleRecords(campaign)
  const soloPlayers = getActivePlayers(campaign).filter(({ id }) => !findPlayerTeam(campaign, id))
  const rows = [...getTeams(campaign), ...soloPlayers].map(({ id: team }) => {
    const ids = [team, ...getContributingPlayers(campaign, team).map(({ id }) => id)]
    const parts = ids.map((id) => getOwnFigures(campaign, id, records.get(id)))
    const getTotal = (key: keyof Figures): number => sum(parts.map((part) => part[key]))
    return {
      team,
      score: getTotal('score'),
      hexes: getTotal('hexes'),
      factories: getTotal('factories'),
      refineries: getTotal('refineries'),
      wins: getTotal('wins'),
      draws: getTotal('draws'),
      losses: getTotal('losses'),
    }
  })
  return rankRows(rows, (row) => getContenderSortKeys(campaign, row))
}

export type OwnerStanding = RankedFigures & { owner: OwnerId }

/** The rows that decide the winner: the teams' if they compete, otherwise the players'. */
export function selectContenders(tables: { standings: Standing[]; teamStandings: TeamStanding[] }): OwnerStanding[] {
  return tables.teamStandings.length > 0
    ? tables.teamStandings.map(({ team, ...row }) => ({ ...row, owner: team }))
    : tables.standings.map(({ player, ...row }) => ({ ...row, owner: player }))
}

export function getContenders(campaign: Campaign): OwnerStanding[] {
  return selectContenders({ standings: getStandings(campaign), teamStandings: getTeamStandings(campaign) })
}

/** By player id and team id. */
export function getScores(campaign: Campaign): Record<OwnerId, number> {
  return Object.fromEntries([
    ...getStandings(campaign).map(({ player, score }) => [player, score] as const),
    ...getTeamStandings(campaign).map(({ team, score }) => [team, score] as const),
  ])
}

export function getWinners(campaign: Campaign): OwnerId[] {
  return getContenders(campaign)
    .filter(({ rank }) => rank === 1)
    .map(({ owner }) => owner)
}

export function isTargetReached(campaign: Campaign): boolean {
  const { target } = getScoring(campaign)
  return target !== null && getContenders(campaign).some((row) => row[target.kind] >= target.amount)
}

/** Whether the campaign ends with the current turn, by its length or by its target. */
export function isLastTurn(campaign: Campaign): boolean {
  return campaign.turn >= campaign.settings.turns || isTargetReached(campaign)
}

/** Such as "25 victory points = 2 × 10 (city) + 1 × 5 (factory)". */
export function explainVictoryPoints(campaign: Campaign, player: PlayerId): string {
  const scoring = getOwnedHexes(campaign, player).filter((hex) => getHexValue(campaign, hex) > 0)
  const parts = getHexTypes(campaign).flatMap(({ id, name, value }) => {
    const hexCount = scoring.filter((hex) => hex.type === id).length
    return hexCount > 0 ? [`${hexCount} × ${value} (${name})`] : []
  })
  const total = formatCount(getVictoryPoints(campaign, player), 'victory point')
  return parts.length > 0 ? `${total} = ${parts.join(' + ')}` : total
}
