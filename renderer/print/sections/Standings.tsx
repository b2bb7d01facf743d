import type { ReactElement } from 'react'
import { getOwner } from '@shared/model/owners'
import { findPlayerTeam } from '@shared/model/teams'
import { selectContenders } from '@shared/rules/turn/standings'
import { formatNumber, formatSignedNumber } from '@shared/util/text-format'
import {
  formatChartTitle,
  formatStandingsTitle,
  formatTrackerCell,
  getChartedOwners,
  getStandingsTables,
  getTrackerColumns,
  type StandingsTable,
} from '@shared/views/reports/standings-tables'
import { ScoreChart } from '../map/ScoreChart'
import { Chapter } from '../parts/Chapter'
import { PrintTable, SecondaryText, PlayerLabel, type ViewProps } from '../parts/Text'
import styles from './sections.module.css'

const RECORD_HEADINGS = ['Won', 'Drawn', 'Lost']

function RankingTable({
  view,
  table: { kind, scoreTitle, columns, rows },
}: ViewProps & { table: StandingsTable }): ReactElement {
  const maxScore = Math.max(1, ...rows.map(({ score }) => score))
  const previousScores = scoreTitle === null ? undefined : view.scoresByTurn.at(-2)
  const trackerNames = getTrackerColumns(view, rows)
  const numericHeadings = [
    ...(previousScores ? ['Change'] : []),
    ...columns.map(({ heading }) => heading),
    ...RECORD_HEADINGS,
    ...trackerNames,
  ]
  return (
    <PrintTable
      headings={[
        'Place',
        kind === 'teams' ? 'Team' : 'Player',
        ...(scoreTitle === null ? [] : [scoreTitle]),
        ...numericHeadings,
      ]}
      numericHeadings={numericHeadings}
    >
      {rows.map((row) => {
        const { owner, rank, score, wins, draws, losses } = row
        const detail = [view.players[owner]?.person, findPlayerTeam(view, owner)?.name].filter(Boolean).join(', ')
        const change = score - (previousScores?.[owner] ?? 0)
        const cells = [
          ...[...columns.map(({ key }) => row[key]), wins, draws, losses].map(formatNumber),
          ...trackerNames.map((name) => formatTrackerCell(view, owner, name)),
        ]
        return (
          <tr key={owner}>
            <td data-short>{rank}</td>
            <th scope="row">
              <PlayerLabel view={view} player={owner} /> {detail && <SecondaryText>{detail}</SecondaryText>}
            </th>
            {scoreTitle !== null && (
              <td>
                <div className={styles.score}>
                  <b>{formatNumber(score)}</b>
                  <div className={styles.bar}>
                    <span
                      style={{
                        width: `${(100 * Math.max(0, score)) / maxScore}%`,
                        background: getOwner(view, owner).colour,
                      }}
                    />
                  </div>
                </div>
              </td>
            )}
            {previousScores && (
              <td data-number>{change === 0 ? <SecondaryText>–</SecondaryText> : formatSignedNumber(change)}</td>
            )}
            {cells.map((text, column) => (
              <td key={column} data-number>
                {text}
              </td>
            ))}
          </tr>
        )
      })}
    </PrintTable>
  )
}

export function StandingsSection({ view, title }: ViewProps & { title?: string }): ReactElement {
  return (
    <Chapter
      title={title ?? formatStandingsTitle(view)}
      keepTogether={view.standings.length + view.teamStandings.length <= 16}
    >
      {view.target !== null && (
        <p>
          <SecondaryText>The target is {view.target}.</SecondaryText>
        </p>
      )}
      {getStandingsTables(view).map((table) => (
        <RankingTable key={table.kind} view={view} table={table} />
      ))}
    </Chapter>
  )
}

/** Omitted until there are two turns to plot. */
export function ScoreChartSection({ view }: ViewProps): ReactElement | null {
  if (view.scoresByTurn.length < 2) return null
  const height = Math.min(680, Math.max(190, 40 + 19 * selectContenders(view).length))
  return (
    <Chapter title={formatChartTitle(view)} keepTogether>
      <ScoreChart
        players={getChartedOwners(view)}
        scoresByTurn={view.scoresByTurn}
        firstTurn={view.firstTurn}
        height={height}
        className={styles.chart}
      />
    </Chapter>
  )
}
