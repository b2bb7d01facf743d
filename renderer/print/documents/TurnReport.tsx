import type { ReactElement } from 'react'
import { isTurnOver } from '@shared/views/reports/turn-summary'
import { formatDateRange } from '@shared/views/reports/schedule'
import { getMentions } from '@shared/views/reports/mentions'
import { PHASE_NAMES } from '@shared/rules/turn/phases'
import { BattleReport } from '../gazette/BattleReport'
import { Cover } from '../gazette/Cover'
import { FrontPage, MAX_STANDINGS_ROWS } from '../gazette/FrontPage'
import { MentionsSection } from '../gazette/Mentions'
import { Chapter } from '../parts/Chapter'
import type { ViewProps } from '../parts/Text'
import { HexTransfersSection, MovesSection } from '../sections/Moves'
import {
  ScheduleSection,
  DecreesSection,
  HouseRulesSection,
  MembershipNews,
  OtherNews,
  RevealedObjectives,
  RollsSection,
  RosterNews,
} from '../sections/TurnEvents'
import { ScoreChartSection, StandingsSection } from '../sections/Standings'

export function TurnReport({ view }: ViewProps): ReactElement {
  return (
    <>
      <Cover
        view={view}
        edition={`Turn ${view.turn} of ${view.settings.turns}`}
        dateline={[
          ...(view.act ? [view.act.name] : []),
          formatDateRange(view.dates),
          ...(isTurnOver(view) ? [] : [`So far: ${PHASE_NAMES[view.phase].toLowerCase()} phase`]),
        ]}
        standingsRowCount={MAX_STANDINGS_ROWS}
      />
      <FrontPage view={view} />
      {view.battles.length > 0 && (
        <Chapter title="Battles">
          {view.battles.map((battle) => (
            <BattleReport key={battle.id} view={view} battle={battle} />
          ))}
        </Chapter>
      )}
      <MentionsSection view={view} title="Mentioned in dispatches" mentions={getMentions(view)} />
      <MembershipNews view={view} />
      <HouseRulesSection view={view} />
      <DecreesSection view={view} />
      <RevealedObjectives view={view} />
      <OtherNews view={view} />
      <StandingsSection view={view} title="The full table" />
      <ScoreChartSection view={view} />
      <HexTransfersSection view={view} />
      <MovesSection view={view} />
      <RosterNews view={view} />
      <RollsSection view={view} />
      {/* The front page has the first schedule. */}
      <ScheduleSection view={view} startIndex={1} />
    </>
  )
}
