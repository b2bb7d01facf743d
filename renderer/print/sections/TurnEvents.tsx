import type { ReactElement } from 'react'
import type { Player } from '@shared/model/campaign'
import { sortByOrder } from '@shared/util/collections'
import { groupReportEvents } from '@shared/views/reports/turn-summary'
import { isPassedTest } from '@shared/views/reports/battle-reports'
import { getSchedules } from '@shared/views/reports/schedule'
import { Chapter } from '../parts/Chapter'
import { PrintFactList, EventLog, PlayerLabel, type ViewProps } from '../parts/Text'
import styles from './sections.module.css'
import type { FormattedEvent } from '@shared/game/event-format'

export function RosterNews({ view }: ViewProps): ReactElement | null {
  const roster = groupReportEvents(view).roster.filter((event) => !isPassedTest(event))
  if (roster.length === 0) return null
  const eventsByPlayer = Map.groupBy(roster, ({ players }) => players[0])
  const formatNews = (player: Player | undefined): string =>
    (eventsByPlayer.get(player?.id) ?? []).map(({ text }) => text.replace(` (${player?.name})`, '')).join(' ')
  return (
    <Chapter title="Roster news">
      <div className={styles.rosterNews}>
        {[...sortByOrder(view.players), undefined].map(
          (player) =>
            eventsByPlayer.has(player?.id) && (
              <div key={player?.id ?? ''} className={styles.group}>
                <h3>{player ? <PlayerLabel view={view} player={player.id} /> : 'Everyone'}</h3>
                <p>{formatNews(player)}</p>
              </div>
            ),
        )}
      </div>
    </Chapter>
  )
}

/** Every battle's rolls, except passed tests. */
export function RollsSection({ view }: ViewProps): ReactElement | null {
  const groups = view.battles.flatMap(({ id, title }) => {
    const rolls = groupReportEvents(view)
      .battles.get(id)
      ?.filter((event) => event.roll && !isPassedTest(event))
    return rolls?.length ? { id, title, rolls } : []
  })
  if (groups.length === 0) return null
  return (
    <Chapter title="The rolls">
      {groups.map(({ id, title, rolls }) => (
        <div key={id} className={styles.group}>
          <h3>{title}</h3>
          <EventLog events={rolls} columns />
        </div>
      ))}
    </Chapter>
  )
}

function EventSection({
  title,
  events,
  level,
}: {
  title: string
  events: FormattedEvent[]
  level?: 3
}): ReactElement | null {
  if (events.length === 0) return null
  return (
    <Chapter title={title} level={level}>
      <EventLog events={events} />
    </Chapter>
  )
}

export function DecreesSection({ view, level }: ViewProps & { level?: 3 }): ReactElement {
  return <EventSection title="Decrees" level={level} events={groupReportEvents(view).decrees} />
}

export function MembershipNews({ view, level }: ViewProps & { level?: 3 }): ReactElement {
  return <EventSection title="Players" level={level} events={groupReportEvents(view).membership} />
}

export function HouseRulesSection({ view, level }: ViewProps & { level?: 3 }): ReactElement {
  return <EventSection title="House rules" level={level} events={groupReportEvents(view).houseRules} />
}

export function OtherNews({ view, level }: ViewProps & { level?: 3 }): ReactElement {
  return <EventSection title="Other news" level={level} events={groupReportEvents(view).other} />
}

export function RevealedObjectives({ view }: ViewProps): ReactElement | null {
  const lines = sortByOrder(view.players).flatMap(({ id, name }) => {
    const objective = view.objectives[id]
    if (!objective) return []
    return [{ label: name, text: `“${objective.title}”${objective.met ? ', met' : ''}. ${objective.text}` }]
  })
  if (lines.length === 0) return null
  return (
    <Chapter title="Objectives revealed">
      <PrintFactList lines={lines} />
    </Chapter>
  )
}

export function ScheduleSection({ view, startIndex = 0 }: ViewProps & { startIndex?: number }): ReactElement {
  return (
    <>
      {getSchedules(view)
        .slice(startIndex)
        .map(({ turn, lines }) => (
          <Chapter key={turn} title={turn === view.turn ? 'This turn’s dates' : `Next: turn ${turn}`} keepTogether>
            <dl className={styles.schedule}>
              {lines.map(({ label, text }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{text}</dd>
                </div>
              ))}
            </dl>
          </Chapter>
        ))}
    </>
  )
}
