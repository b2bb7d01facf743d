import type { ReactElement, ReactNode } from 'react'
import { MapSvg } from '@renderer/print/map/MapSvg'
import { Chapter, PrintTheme } from '@renderer/print/parts/Chapter'
import { BattlesSection } from '@renderer/print/sections/Battles'
import { ForceSection } from '@renderer/print/sections/Forces'
import { HexTransfersSection, MovesSection } from '@renderer/print/sections/Moves'
import { ScoreChartSection } from '@renderer/print/sections/Standings'
import { StorySection, VictoryBanner } from '@renderer/print/sections/Story'
import {
  DecreesSection,
  HouseRulesSection,
  MembershipNews,
  OtherNews,
  RevealedObjectives,
  RosterNews,
  ScheduleSection,
} from '@renderer/print/sections/TurnEvents'
import { Emblem } from '@renderer/ui/Emblem'
import { hasMap } from '@shared/model/capabilities'
import { getOwner } from '@shared/model/owners'
import { formatNumber } from '@shared/util/text-format'
import type { PublicView } from '@shared/views/public/types'
import { getStandingsTables } from '@shared/views/reports/standings-tables'
import { createTurnOverlay } from '@shared/views/reports/turn-overlay'
import { formatReportTitle } from '@shared/views/reports/turn-summary'

export interface NewsViews {
  /** The current state. */
  view: PublicView
  /** The reported turn, which on an exported page can be an earlier one. */
  report: PublicView
}

export function Standings({ view }: { view: PublicView }): ReactElement[] {
  return getStandingsTables(view).map(({ kind, scoreTitle, columns, rows }) => {
    const title = kind === 'teams' ? 'Teams' : 'Standings'
    return (
      <section key={kind} className="stack" aria-label={title}>
        <div className="spread">
          <h2>{title}</h2> <span className="muted">{scoreTitle}</span>
        </div>
        <ol className="card standings">
          {rows.map((row) => {
            const owner = getOwner(view, row.owner)
            const figures = [
              `${row.wins} won, ${row.draws} drawn, ${row.losses} lost`,
              ...columns.map(({ heading, key }) => `${heading} ${row[key]}`),
              ...(view.trackerLines[row.owner] ?? []).map(({ label, text }) => `${label} ${text}`),
            ]
            return (
              <li key={row.owner}>
                <span className="muted">{row.rank}</span>
                <Emblem player={owner} size={28} />
                <span className="row-text">
                  <strong>{owner.name}</strong>{' '}
                  <span className="muted">{figures.map((text) => text.replaceAll(' ', '\u00a0')).join(' · ')}</span>
                </span>
                {scoreTitle !== null && <b>{formatNumber(row.score)}</b>}
              </li>
            )
          })}
        </ol>
      </section>
    )
  })
}

/** Scrolls print-width content horizontally on a phone, instead of breaking words. */
function HorizontalScrollArea({
  label,
  isInk,
  children,
}: {
  label: string
  isInk?: boolean
  children: ReactNode
}): ReactElement {
  return (
    <div className="wide" data-ink={isInk} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  )
}

/** The turn report. It has no state, so that an exported page can also show it without a script. */
export function TurnNews({ view, report }: NewsViews): ReactElement {
  const forces = view.forces.filter((force) => force.units.length > 0)
  return (
    <>
      <div className="news">
        <PrintTheme>
          <h2 className="title">{formatReportTitle(report)}</h2>
          <VictoryBanner view={report} />
          <StorySection view={report} />
        </PrintTheme>
      </div>
      <Standings view={report} />
      {report.target !== null && <p className="muted">The target is {report.target}.</p>}
      {hasMap(report) && report.turn !== view.turn && (
        <MapSvg
          mapState={report}
          overlay={createTurnOverlay(report)}
          theme="dark"
          label={`Map of turn ${report.turn}`}
        />
      )}
      <div className="news">
        <PrintTheme>
          <BattlesSection view={report} />
          <HorizontalScrollArea label="Moves">
            <MovesSection view={report} />
          </HorizontalScrollArea>
          <HorizontalScrollArea label="Hexes that changed hands">
            <HexTransfersSection view={report} />
          </HorizontalScrollArea>
          <RosterNews view={report} />
          <MembershipNews view={report} />
          <HouseRulesSection view={report} />
          <DecreesSection view={report} />
          <RevealedObjectives view={report} />
          <OtherNews view={report} />
          <ScheduleSection view={report} />
          <HorizontalScrollArea label="Scores by turn" isInk>
            <ScoreChartSection view={report} />
          </HorizontalScrollArea>
          {forces.length > 0 && (
            <Chapter title="Forces">
              {forces.map((force) => (
                <details key={force.id} className="disclosure">
                  <summary>{force.name}</summary>
                  <ForceSection view={view} force={force} />
                </details>
              ))}
            </Chapter>
          )}
        </PrintTheme>
      </div>
    </>
  )
}
