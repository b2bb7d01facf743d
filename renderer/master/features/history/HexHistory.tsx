import { useMemo, type ReactElement } from 'react'
import type { HexId } from '@shared/model/schemas'
import { NO_FILTER, createTimeline } from '@shared/history/timeline'
import { Button } from '@renderer/ui/Button'
import { Section } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { useHistory } from '../../state/store'
import { navigateTo } from '../../state/navigation'
import { useHistoryFilter } from './filter'
import styles from './history.module.css'

const MAX_VISIBLE_EVENTS = 6

export function HexHistory({ hex }: { hex: HexId }): ReactElement {
  const history = useHistory()
  const recentEvents = useMemo(() => {
    const timeline = createTimeline(history)
    const filter = { ...NO_FILTER, hex }
    return timeline
      .findEntries(filter)
      .flatMap((index) => history.entries[index] ?? [])
      .flatMap((entry) =>
        timeline
          .formatEntry(entry, filter)
          .filter(({ kind }) => kind !== 'order')
          .map(({ text }) => ({ text, when: entry.phase === 'setup' ? 'Set-up' : `Turn ${entry.turn}` }))
          .reverse(),
      )
      .slice(0, MAX_VISIBLE_EVENTS)
  }, [history, hex])

  function showAllEntries(): void {
    useHistoryFilter.setState({ ...NO_FILTER, hex })
    navigateTo('history')
  }

  const showAllButton = recentEvents.length > 0 && (
    <Button size="small" variant="quiet" onPress={showAllEntries}>
      Show all
    </Button>
  )
  return (
    <Section level={3} title="What happened here" actions={showAllButton}>
      {recentEvents.length === 0 && <MutedText small>Nothing yet.</MutedText>}
      <ul className={styles.hexLog}>
        {recentEvents.map(({ text, when }, index) => (
          <li key={index}>
            <span className={styles.timestamp}>{when}</span>
            {text}
          </li>
        ))}
      </ul>
    </Section>
  )
}
