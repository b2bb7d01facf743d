import { History as HistoryIcon, SearchX } from 'lucide-react'
import { useDeferredValue, useEffect, useMemo, useState, type ReactElement } from 'react'
import type { History } from '@shared/history/history'
import { formatEntryHeading, NO_FILTER, createTimeline, type Filter } from '@shared/history/timeline'
import { EmptyState } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { useHistory } from '../../state/store'
import { CorrectionDialog } from './CorrectionDialog'
import { EntryList } from './EntryList'
import { useHistoryFilter } from './filter'
import { HistoryFilters } from './Filters'
import styles from './history.module.css'
import { HistorySnapshot } from './HistorySnapshot'

export function HistoryScreen(): ReactElement {
  const history = useHistory()
  const { entries } = history
  const filter = useDeferredValue(useHistoryFilter())
  const timeline = useMemo(() => createTimeline(history), [history])
  const matchingIndexes = useMemo(() => timeline.findEntries(filter), [timeline, filter])
  const [selection, setSelection] = useState<{ index: number; filter: Filter } | null>(null)
  const [correction, setCorrection] = useState<{ history: History; entry: number; mode: 'correct' | 'strike' } | null>(
    null,
  )
  useEffect(() => () => useHistoryFilter.setState(NO_FILTER), [])
  const selectEntry = useMemo(() => (index: number) => setSelection({ index, filter }), [filter])

  // A new filter selects its newest entry, unless the selected entry also matches.
  const retainedIndex =
    selection && (selection.filter === filter || matchingIndexes.includes(selection.index))
      ? selection.index
      : undefined
  const index = Math.min(retainedIndex ?? matchingIndexes[0] ?? Infinity, entries.length - 1)
  const entry = entries[index]
  if (!entry) {
    return (
      <EmptyState icon={HistoryIcon} title="Nothing has happened yet">
        Everything you do is listed here, and can be corrected later.
      </EmptyState>
    )
  }
  const corrections = history.undoSteps.filter(({ removed }) => removed.length > 0)
  return (
    <div className={styles.screen}>
      <section className={styles.side} aria-label="Timeline">
        <HistoryFilters matchCount={matchingIndexes.length} />
        {matchingIndexes.length === 0 ? (
          <EmptyState icon={SearchX} title="No entry matches" />
        ) : (
          <EntryList
            key={JSON.stringify(filter)}
            {...{ timeline, filter, entries, matchingIndexes }}
            chosen={index}
            onChoose={selectEntry}
          />
        )}
        {corrections.length > 0 && (
          <details className={styles.corrections}>
            <summary>Corrections made: {corrections.length}</summary>
            {corrections.map((step, number) => (
              <MutedText key={number} small>
                {formatEntryHeading(step)}
              </MutedText>
            ))}
          </details>
        )}
      </section>
      <HistorySnapshot
        {...{ history, timeline, entry, index }}
        onChoose={selectEntry}
        onCorrect={(mode) => setCorrection({ history, entry: index, mode })}
      />
      {/* An undo from the menu replaces `history`, which invalidates the correction. */}
      {correction?.history === history && <CorrectionDialog {...correction} onClose={() => setCorrection(null)} />}
    </div>
  )
}
