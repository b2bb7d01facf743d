import type { ReactElement } from 'react'
import { getPlayerName } from '@shared/model/players'
import { formatNumber } from '@shared/util/text-format'
import { groupReportEvents } from '@shared/views/reports/turn-summary'
import { StoryText } from '@renderer/ui/StoryText'
import { Chapter } from '../parts/Chapter'
import { EventLog, SecondaryText, PlayerLabel, type ViewProps } from '../parts/Text'
import styles from './sections.module.css'
import type { FormattedEvent } from '@shared/game/event-format'
import type { BattleBriefData, BriefSide } from '@shared/game/battle-brief'

function SideSummary({ view, side }: ViewProps & { side: BriefSide }): ReactElement {
  const terms = [
    side.role,
    side.standsInFor !== null && `for ${getPlayerName(view, side.standsInFor)}`,
    ...side.players.map(({ army }) => view.armies[army ?? '']?.name),
    `${formatNumber(side.points)} points`,
  ]
  return (
    <p>
      {side.players.map(({ player }) => (
        <b key={player}>
          <PlayerLabel view={view} player={player} />{' '}
        </b>
      ))}
      <SecondaryText>{terms.filter(Boolean).join(', ')}</SecondaryText>
    </p>
  )
}

interface BattleProps extends ViewProps {
  battle: BattleBriefData
  events?: readonly FormattedEvent[]
}

export function BattleCard({ view, battle, events = [] }: BattleProps): ReactElement {
  const findLineText = (label: string): string | undefined => battle.lines.find((line) => line.label === label)?.text
  const countsFor = findLineText('Counts for')
  const details = [
    findLineText('Mission'),
    battle.location,
    findLineText('Date'),
    countsFor && `Counts for: ${countsFor}`,
  ]
  return (
    <article className={styles.battle}>
      <header>
        <h3>{battle.title}</h3>
        <SecondaryText>{details.filter(Boolean).join(' · ')}</SecondaryText>
      </header>
      <div className={styles.sides}>
        {battle.sides.map((side, index) => (
          <SideSummary key={index} view={view} side={side} />
        ))}
      </div>
      <p className={styles.result}>{battle.result ?? 'Still to be played'}</p>
      {battle.story.trim() !== '' && <StoryText className={styles.narrative} text={battle.story} />}
      <EventLog events={events} columns={events.length > 7} />
    </article>
  )
}

export function BattlesSection({ view }: ViewProps): ReactElement | null {
  if (view.battles.length === 0) return null
  const { battles } = groupReportEvents(view)
  return (
    <Chapter title="Battles">
      {view.battles.map((battle) => (
        <BattleCard key={battle.id} view={view} battle={battle} events={battles.get(battle.id) ?? []} />
      ))}
    </Chapter>
  )
}
