import { Flag, Gavel, MoveRight, PenLine, Scale, Swords, Users, Hexagon, Dices, type LucideIcon } from 'lucide-react'
import { memo, useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import type { EventTopic } from '@shared/engine/event'
import { formatNumber } from '@shared/util/text-format'
import { formatEntryHeading, type Filter, type Timeline } from '@shared/history/timeline'
import { PHASE_NAMES } from '@shared/rules/turn/phases'
import { Button } from '@renderer/ui/Button'
import { Die } from '@renderer/ui/Die'
import styles from './history.module.css'
import type { HistoryEntry } from '@shared/game/reducer'

/** The number of entries rendered around the selection. Scrolling extends the range. */
const WINDOW_SIZE = 60
const MAX_PREVIEW_LINES = 3

const TOPIC_ICONS: Record<EventTopic, LucideIcon> = {
  campaign: Flag,
  move: MoveRight,
  territory: Hexagon,
  battle: Swords,
  roll: Dices,
  roster: Users,
  decree: Gavel,
  rules: Scale,
}

interface CommonProps {
  timeline: Timeline
  filter: Filter
  onChoose(index: number): void
}

const EntryRow = memo(function EntryRow(props: CommonProps & { entry: HistoryEntry; index: number; chosen: boolean }) {
  const { timeline, filter, entry, index, chosen } = props
  const formattedEvents = timeline.formatEntry(entry, filter)
  const [first] = formattedEvents
  const TopicIcon = first ? TOPIC_ICONS[first.topic] : PenLine
  const face = first?.roll?.faces.length === 1 ? first.roll.faces[0] : undefined
  return (
    <button
      type="button"
      className={styles.entry}
      aria-current={chosen}
      tabIndex={chosen ? 0 : -1}
      onClick={() => props.onChoose(index)}
    >
      <span className={styles.marker} aria-hidden>
        {face ? <Die face={face} size={18} /> : <TopicIcon size={16} />}
      </span>
      <span className={styles.text}>
        {formatEntryHeading(entry)}
        {formattedEvents.slice(0, MAX_PREVIEW_LINES).map(({ text }, line) => (
          <small key={line}>{text}</small>
        ))}
        {formattedEvents.length > MAX_PREVIEW_LINES && (
          <small>And {formatNumber(formattedEvents.length - MAX_PREVIEW_LINES)} more.</small>
        )}
      </span>
      <span className={styles.timestamp}>{PHASE_NAMES[entry.phase]}</span>
    </button>
  )
})

interface ListProps extends CommonProps {
  entries: readonly HistoryEntry[]
  matchingIndexes: readonly number[]
  chosen: number
}

export function EntryList({ entries, matchingIndexes, chosen, ...commonProps }: ListProps): ReactElement {
  const selectedPosition = matchingIndexes.indexOf(chosen)
  const [visibleRange, setVisibleRange] = useState({ from: 0, to: WINDOW_SIZE })
  const { from, to } = visibleRange
  if (selectedPosition >= 0 && (selectedPosition < from || selectedPosition >= to))
    setVisibleRange({ from: Math.max(0, selectedPosition - WINDOW_SIZE / 2), to: selectedPosition + WINDOW_SIZE / 2 })

  const containerRef = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const row = containerRef.current?.querySelector<HTMLElement>('[aria-current="true"]')
    row?.scrollIntoView({ block: 'nearest' })
    if (containerRef.current?.contains(document.activeElement)) row?.focus()
  }, [chosen])

  function handleKeyDown(event: KeyboardEvent): void {
    const next = matchingIndexes[selectedPosition + ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? NaN)]
    if (next === undefined) return
    event.preventDefault()
    commonProps.onChoose(next)
  }

  const showOlderEntries = (): void => setVisibleRange({ from, to: Math.min(to, matchingIndexes.length) + WINDOW_SIZE })
  const turns = new Map<number, ReactElement[]>()
  for (const index of matchingIndexes.slice(from, to)) {
    const entry = entries[index]
    if (!entry) continue
    const rows = turns.get(entry.turn) ?? []
    rows.push(
      <li key={index}>
        <EntryRow {...commonProps} entry={entry} index={index} chosen={index === chosen} />
      </li>,
    )
    turns.set(entry.turn, rows)
  }
  return (
    <div
      ref={containerRef}
      className={styles.scroll}
      onKeyDown={handleKeyDown}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
        to < matchingIndexes.length && scrollHeight - scrollTop < 2 * clientHeight && showOlderEntries()
      }
    >
      {from > 0 && (
        <Button wide variant="quiet" onPress={() => setVisibleRange({ from: Math.max(0, from - WINDOW_SIZE), to })}>
          Show newer entries
        </Button>
      )}
      {[...turns].map(([turn, rows]) => (
        <div key={turn}>
          <h2 className={styles.turn}>Turn {turn}</h2>
          <ul>{rows}</ul>
        </div>
      ))}
      {to < matchingIndexes.length && (
        <Button wide variant="quiet" onPress={showOlderEntries}>
          Show older entries
        </Button>
      )}
    </div>
  )
}
