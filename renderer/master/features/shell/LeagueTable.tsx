import type { ReactElement } from 'react'
import type { Player } from '@shared/model/campaign'
import { getOwner } from '@shared/model/owners'
import { findPlayerTeam, getTeamPlayers, hasTeams } from '@shared/model/teams'
import { getScoreTitle } from '@shared/rules/scoring/score'
import { describeScoring } from '@shared/rules/scoring/scoring-format'
import { formatList, formatNumber } from '@shared/util/text-format'
import {
  formatTrackerCell,
  getChartedOwners,
  getStandingsTables,
  getTrackerColumns,
  type StandingsTable,
} from '@shared/views/reports/standings-tables'
import { ScoreChart } from '@renderer/print/map/ScoreChart'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { ExplanationPopover } from '@renderer/ui/Explain'
import { Screen, Section } from '@renderer/ui/Layout'
import { Table, Tag } from '@renderer/ui/Text'
import { useCampaign, usePublicView } from '../../state/store'
import { navigateTo } from '../../state/navigation'
import { AwardButton } from '../scoring/AwardButton'
import { ScoreDetails } from '../scoring/ScoreDetails'
import styles from './Shell.module.css'

const RECORD_HEADINGS = ['Played', 'Won', 'Drawn', 'Lost']

function formatDetailsHeading(players: Pick<Player, 'person' | 'codex'>[]): string {
  return players.some(({ codex }) => codex) && !players.some(({ person }) => person) ? 'Codex' : 'Player'
}

function RankingTable({ table: { kind, scoreTitle, rows } }: { table: StandingsTable }): ReactElement {
  const view = usePublicView()
  const isTeamTable = kind === 'teams'
  // The Won column already is a score in victories.
  const hasScoreColumn = view.scoreUnit !== 'victories'
  const hasTeamColumn = !isTeamTable && hasTeams(view)
  const trackerNames = getTrackerColumns(view, rows)
  return (
    <Table label={isTeamTable ? 'Team table' : 'League table'}>
      <thead>
        <tr>
          <th>Place</th>
          <th>{isTeamTable ? 'Team' : 'Force'}</th>
          <th>{isTeamTable ? 'Forces' : formatDetailsHeading(Object.values(view.players))}</th>
          {hasTeamColumn && <th>Team</th>}
          {[...RECORD_HEADINGS, ...trackerNames].map((heading, index) => (
            <th key={index} data-number>
              {heading}
            </th>
          ))}
          {hasScoreColumn && <th data-number>{scoreTitle}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((standing) => {
          const { owner: id, rank, score, wins, draws, losses } = standing
          const [owner, player] = [getOwner(view, id), view.players[id]]
          const trackerCells = trackerNames.map((name) => formatTrackerCell(view, id, name))
          const badge = <PlayerBadge player={owner} size={26} />
          return (
            <tr key={id}>
              <td>{rank}</td>
              <th scope="row" className={styles.rankedName}>
                {player ? <button onClick={() => navigateTo('forces', { kind: 'player', id })}>{badge}</button> : badge}{' '}
                {view.absent.includes(id) && <Tag>Absent</Tag>}
              </th>
              <td>
                {isTeamTable
                  ? formatList((player ? [player] : getTeamPlayers(view, id)).map(({ name }) => name))
                  : [player?.person, player?.codex].filter(Boolean).join(', ')}
              </td>
              {hasTeamColumn && <td>{findPlayerTeam(view, id)?.name}</td>}
              {[wins + draws + losses, wins, draws, losses, ...trackerCells].map((figure, index) => (
                <td key={index} data-number>
                  {figure}
                </td>
              ))}
              {hasScoreColumn && (
                <td data-number>
                  <ExplanationPopover
                    title={`${scoreTitle} of ${owner.name}`}
                    reason={<ScoreDetails standing={standing} />}
                  >
                    <strong>{formatNumber(score)}</strong>
                  </ExplanationPopover>
                </td>
              )}
            </tr>
          )
        })}
      </tbody>
    </Table>
  )
}

/** Replaces the map in a league. */
export function LeagueTable(): ReactElement {
  const campaign = useCampaign()
  const view = usePublicView()
  const rules = campaign.scoring ? describeScoring(campaign) : 'Most victories first, then most draws.'
  return (
    <Screen title="League table" detail={`${rules} Choose a force to see its roster.`} actions={<AwardButton />}>
      {getStandingsTables(view).map((table) => (
        <RankingTable key={table.kind} table={table} />
      ))}
      {view.turn > view.firstTurn && (
        <Section title={`${getScoreTitle(view.scoreUnit)}, turn by turn`}>
          <ScoreChart
            players={getChartedOwners(view)}
            scoresByTurn={view.scoresByTurn}
            firstTurn={view.firstTurn}
            theme="dark"
            className={styles.chart}
          />
        </Section>
      )}
    </Screen>
  )
}
