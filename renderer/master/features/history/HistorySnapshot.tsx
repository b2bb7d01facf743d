import { format } from 'date-fns/format'
import { ChevronLeft, ChevronRight, Eraser, Lock, PenLine } from 'lucide-react'
import { useMemo, useRef, type ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { filterEventData } from '@shared/engine/event'
import { createHistoryCursor, type History } from '@shared/history/history'
import { unique } from '@shared/util/collections'
import { formatNumber } from '@shared/util/text-format'
import { getCorrectionError, getStrikeError } from '@shared/history/correction/editable'
import { formatEntryHeading, type Timeline } from '@shared/history/timeline'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { armyMovedEvent } from '@shared/rules/turn/orders'
import { PHASE_NAMES } from '@shared/rules/turn/phases'
import { getContenders } from '@shared/rules/turn/standings'
import { MapView } from '@renderer/map/MapView'
import type { MapHandle } from '@renderer/map/props'
import { ZoomButtons } from '@renderer/map/ZoomButtons'
import { Button, IconButton } from '@renderer/ui/Button'
import { Die } from '@renderer/ui/Die'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { Row, Section, Stack } from '@renderer/ui/Layout'
import { MutedText, Tag } from '@renderer/ui/Text'
import { useHistoryFilter } from './filter'
import styles from './history.module.css'
import type { HistoryEntry } from '@shared/game/reducer'
import { findOwner, getOwner } from '@shared/model/owners'
import { getScoreTitle, getScoreUnit } from '@shared/rules/scoring/score'

/** The draft of a large map is one entry with thousands of events. */
const MAX_VISIBLE_EVENTS = 300

interface Props {
  history: History
  timeline: Timeline
  entry: HistoryEntry
  index: number
  onChoose(index: number): void
  onCorrect(mode: 'correct' | 'strike'): void
}

/** The campaign state immediately after an entry. */
export function HistorySnapshot({ history, timeline, entry, index, onChoose, onCorrect }: Props): ReactElement {
  const map = useRef<MapHandle>(null)
  const getCampaignAfter = useMemo(() => createHistoryCursor(history), [history])
  const pastCampaign = useMemo(() => getCampaignAfter(index + 1), [getCampaignAfter, index])
  const formattedEvents = useMemo(() => timeline.formatEntry(entry), [timeline, entry])
  const hex = useHistoryFilter((filter) => filter.hex)
  const overlay = useMemo((): Overlay => {
    const affectedHexes = formattedEvents.flatMap(({ kind, hexes }) =>
      kind === armyMovedEvent.kind || (entry.phase === 'setup' && formattedEvents.length > 2) ? [] : hexes,
    )
    return {
      highlights: [
        { hexes: unique(affectedHexes), tone: 'changed' },
        { hexes: hex === null ? [] : [hex], tone: 'selected' },
      ],
      arrows: filterEventData(entry.events, armyMovedEvent).map(({ army, path }) => ({ army, path, kind: 'move' })),
    }
  }, [formattedEvents, entry, hex])

  const lastIndex = history.entries.length - 1
  const phaseText = `Turn ${entry.turn}, ${PHASE_NAMES[entry.phase].toLowerCase()}`
  return (
    <div className={styles.snapshot}>
      {hasMap(pastCampaign) && (
        <div className={styles.map}>
          <MapView
            ref={map}
            mapState={pastCampaign}
            label="The map as it stood"
            overlay={overlay}
            onClick={(target) => useHistoryFilter.setState({ hex: target.hex === hex ? null : target.hex })}
          >
            <ZoomButtons map={map} />
          </MapView>
        </div>
      )}
      <Row className={styles.scrubber}>
        <IconButton
          {...REPEATABLE_PROPS}
          icon={ChevronLeft}
          label="Earlier entry"
          disabledReason={index === 0 ? 'This is the first entry.' : null}
          onPress={() => onChoose(index - 1)}
        />
        <input
          type="range"
          aria-label="Point in the history"
          aria-valuetext={`${phaseText}: ${entry.label}`}
          min={0}
          max={lastIndex}
          value={index}
          onChange={(event) => onChoose(event.target.valueAsNumber)}
        />
        <IconButton
          {...REPEATABLE_PROPS}
          icon={ChevronRight}
          label="Later entry"
          disabledReason={index === lastIndex ? 'This is the present.' : null}
          onPress={() => onChoose(index + 1)}
        />
      </Row>
      <div className={styles.detail}>
        <section className={styles.pane} aria-label="The chosen entry">
          <Stack gap={8}>
            <Row spread align="start" gap={12}>
              <div className={styles.text}>
                <strong>{formatEntryHeading(entry)}</strong>
                <small>
                  {phaseText} · {format(entry.at, 'd MMM yyyy, HH:mm')}
                </small>
              </div>
              <Row gap={6} style={{ flex: 'none' }}>
                <Button icon={PenLine} disabledReason={getCorrectionError(entry)} onPress={() => onCorrect('correct')}>
                  Correct…
                </Button>
                <Button icon={Eraser} disabledReason={getStrikeError(entry)} onPress={() => onCorrect('strike')}>
                  Strike out…
                </Button>
              </Row>
            </Row>
            <ul className={styles.events}>
              {formattedEvents.slice(0, MAX_VISIBLE_EVENTS).map(({ text, roll, secret }, line) => (
                <li key={line}>
                  <span aria-hidden>
                    {roll?.faces.map((face, die) => <Die key={die} face={face} size={18} />) ?? '–'}
                  </span>
                  <span>
                    {text} {secret && <Tag icon={Lock}>Secret</Tag>}
                  </span>
                </li>
              ))}
            </ul>
            {formattedEvents.length > MAX_VISIBLE_EVENTS && (
              <MutedText>And {formatNumber(formattedEvents.length - MAX_VISIBLE_EVENTS)} more.</MutedText>
            )}
          </Stack>
        </section>
        <div className={styles.pane} tabIndex={0}>
          <Section title={`${getScoreTitle(getScoreUnit(pastCampaign))} then`}>
            <ol className={styles.scores}>
              {getContenders(pastCampaign).map(({ owner, score }) => (
                <li key={owner}>
                  <PlayerBadge player={findOwner(history.campaign, owner) ?? getOwner(pastCampaign, owner)} size={18} />{' '}
                  <b>{score}</b>
                </li>
              ))}
            </ol>
          </Section>
        </div>
      </div>
    </div>
  )
}
