import type { ReactElement } from 'react'
import { getOwner } from '@shared/model/owners'
import { formatScore } from '@shared/rules/scoring/score'
import { selectContenders } from '@shared/rules/turn/standings'
import { formatList, formatNumber } from '@shared/util/text-format'
import type { PublicView } from '@shared/views/public/types'
import { formatTotals, getHeadline } from '@shared/views/reports/headlines'
import { getSchedules } from '@shared/views/reports/schedule'
import { formatStandingsTitle, getScoreChange } from '@shared/views/reports/standings-tables'
import { formatVictoryText } from '@shared/views/reports/turn-summary'
import { Emblem } from '@renderer/ui/Emblem'
import { StoryText } from '@renderer/ui/StoryText'
import { Chapter } from '../parts/Chapter'
import { PrintFactList, SecondaryText, type ViewProps } from '../parts/Text'
import styles from './gazette.module.css'

/** The full table, later in the report, has every row. */
export const MAX_STANDINGS_ROWS = 12
const MAX_SUMMARY_BATTLES = 6
/** In characters. A shorter story is set in one column. */
const MIN_TWO_COLUMN_LENGTH = 420

function ScoreMovement({ change }: { change: number }): ReactElement {
  return (
    <span className={styles.movement}>
      {change !== 0 && (
        <>
          <svg viewBox="0 0 10 10" role="img" aria-label={change > 0 ? 'Up' : 'Down'}>
            <path d={change > 0 ? 'M0 9 5 1 10 9z' : 'M0 1 5 9 10 1z'} fill={change > 0 ? '#2f6b3a' : '#9c2218'} />
          </svg>{' '}
          {formatNumber(Math.abs(change))}
        </>
      )}
    </span>
  )
}

function StandingsSummary({ view }: ViewProps): ReactElement {
  const rows = selectContenders(view)
  return (
    <Chapter title={formatStandingsTitle(view)}>
      <ol className={styles.standings} data-dense={rows.length > 8}>
        {rows.slice(0, MAX_STANDINGS_ROWS).map((row) => (
          <li key={row.owner}>
            <Emblem player={getOwner(view, row.owner)} size="1.5em" />
            <span className={styles.ownerName}>{getOwner(view, row.owner).name}</span>
            <ScoreMovement change={getScoreChange(view, row)} />
            <b>{formatNumber(row.score)}</b>
          </li>
        ))}
      </ol>
      {rows.length > MAX_STANDINGS_ROWS && (
        <SecondaryText>And {rows.length - MAX_STANDINGS_ROWS} more, in the full table.</SecondaryText>
      )}
    </Chapter>
  )
}

/** Empty if no contender has scored. */
export function formatLeadText(view: PublicView): string {
  const leaders = selectContenders(view).filter(({ rank }) => rank === 1)
  const score = leaders[0]?.score ?? 0
  const names = formatList(leaders.map(({ owner }) => getOwner(view, owner).name))
  return score > 0 ? `In the lead with ${formatScore(view.scoreUnit, score)}: ${names}.` : ''
}

/** Replaces a story that has not been written. */
function TurnSummary({ view }: ViewProps): ReactElement {
  const omittedCount = view.battles.length - MAX_SUMMARY_BATTLES
  return (
    <div className={styles.summary}>
      <p>{formatLeadText(view)}</p>
      {view.battles.slice(0, MAX_SUMMARY_BATTLES).map(({ id, title, result }) => (
        <p key={id}>
          <b>{title}.</b> {result ?? 'Still to be played'}.
        </p>
      ))}
      {omittedCount > 0 && <SecondaryText>And {omittedCount} more, under Battles.</SecondaryText>}
    </div>
  )
}

export function FrontPage({ view }: ViewProps): ReactElement {
  const headline = getHeadline(view)
  const victoryText = formatVictoryText(view)
  const standfirst = [victoryText !== null && victoryText !== headline && `${victoryText}.`, formatTotals([view])]
  const [schedule] = getSchedules(view)
  return (
    <>
      <h2 className={styles.headline} data-long={headline.length > 40}>
        {headline}
      </h2>
      <div className={styles.front}>
        <div>
          <p className={styles.standfirst}>{standfirst.filter(Boolean).join(' ')}</p>
          {view.story.trim() === '' ? (
            <TurnSummary view={view} />
          ) : (
            <StoryText
              className={view.story.length < MIN_TWO_COLUMN_LENGTH ? styles.shortStory : styles.longStory}
              text={view.story}
            />
          )}
          {schedule && (
            <div className={styles.next}>
              <h3>{schedule.turn === view.turn ? 'This turn’s dates' : `Next: turn ${schedule.turn}`}</h3>
              <PrintFactList lines={schedule.lines} />
            </div>
          )}
        </div>
        <StandingsSummary view={view} />
      </div>
    </>
  )
}
