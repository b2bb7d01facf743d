import type { Team } from '../../model/campaign'
import { hasArmies, hasMap } from '../../model/capabilities'
import { getActiveOwners, type Owner } from '../../model/owners'
import type { OwnerId } from '../../model/schemas'
import { findPlayerTeam, hasTeams, type TeamsState } from '../../model/teams'
import { getScoreTitle } from '../../rules/scoring/score'
import { hasTeamTerritory, selectContenders, type OwnerStanding } from '../../rules/turn/standings'
import { unique } from '../../util/collections'
import type { PublicView } from '../public/types'

interface FigureColumn {
  heading: string
  key: 'hexes' | 'factories' | 'refineries'
}

export interface StandingsTable {
  kind: 'teams' | 'players'
  /** Null if the rows have no score. */
  scoreTitle: string | null
  /** The columns between the score and the battle record. */
  columns: FigureColumn[]
  rows: OwnerStanding[]
}

const HEX_COLUMN: FigureColumn = { heading: 'Hexes', key: 'hexes' }
const SUPPLY_COLUMNS: FigureColumn[] = [
  { heading: 'Factories', key: 'factories' },
  { heading: 'Refineries', key: 'refineries' },
]

/** The teams' table if they compete, then the players'. The first table decides the winner. */
export function getStandingsTables(view: PublicView): StandingsTable[] {
  const scoreTitle = getScoreTitle(view.scoreUnit)
  const columns = [
    ...(hasMap(view) && view.scoreUnit !== 'hexes' ? [HEX_COLUMN] : []),
    ...(hasArmies(view) ? SUPPLY_COLUMNS : []),
  ]
  const players: StandingsTable = {
    kind: 'players',
    scoreTitle: view.hasPlayerScores ? scoreTitle : null,
    columns: hasTeamTerritory(view) ? [] : columns,
    rows: selectContenders({ standings: view.standings, teamStandings: [] }),
  }
  return hasTeams(view) ? [{ kind: 'teams', scoreTitle, columns, rows: selectContenders(view) }, players] : [players]
}

/** More tracker columns would not fit a page. Dossiers and force cards list them all. */
const MAX_TRACKER_COLUMNS = 3

export function getTrackerColumns(view: PublicView, rows: readonly OwnerStanding[]): string[] {
  const labels = rows.flatMap(({ owner }) => view.trackerLines[owner] ?? []).map(({ label }) => label)
  return unique(labels).slice(0, MAX_TRACKER_COLUMNS)
}

export function formatTrackerCell(view: PublicView, owner: OwnerId, trackerName: string): string {
  return view.trackerLines[owner]?.find(({ label }) => label === trackerName)?.text ?? '–'
}

/** The owners that have a line in the score chart: the teams and players without one, or else every player. */
export function getChartedOwners(state: TeamsState): Record<OwnerId, Team> {
  if (!hasTeams(state)) return state.players
  const soloPlayers = Object.entries(state.players).filter(([id]) => !findPlayerTeam(state, id))
  return { ...state.teams, ...Object.fromEntries(soloPlayers) }
}

export function formatChartTitle({ scoreUnit }: Pick<PublicView, 'scoreUnit'>): string {
  return `${getScoreTitle(scoreUnit)} by turn`
}

export function formatStandingsTitle({ phase }: Pick<PublicView, 'phase'>): string {
  return phase === 'ended' ? 'Final standings' : 'Standings'
}

/** The change in the score of `owner` since the previous turn. Zero if they had no score then. */
export function getScoreChange({ scoresByTurn }: PublicView, { owner, score }: OwnerStanding): number {
  return score - (scoresByTurn.at(-2)?.[owner] ?? score)
}

/** The map's owners whose colour the first `rowCount` rows of the standings do not give, such as the members of a team. */
export function getUnrankedOwners(view: PublicView, rowCount = Infinity): Owner[] {
  const rows = selectContenders(view).slice(0, rowCount)
  return getActiveOwners(view).filter(({ id }) => !rows.some(({ owner }) => owner === id))
}
