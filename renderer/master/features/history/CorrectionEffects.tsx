import { useMemo, type ReactElement } from 'react'
import type { Campaign } from '@shared/model/campaign'
import { formatNumber } from '@shared/util/text-format'
import type { Correction } from '@shared/history/correction/correct'
import { getDifferences } from '@shared/history/correction/differences'
import type { CorrectionNote } from '@shared/history/correction/replay-builder'
import { Row, Section, Stack } from '@renderer/ui/Layout'
import { Callout, Table, Tag } from '@renderer/ui/Text'
import styles from './history.module.css'

const NOTE_SECTIONS: [CorrectionNote['kind'], string, string][] = [
  ['dropped', 'Cannot be kept', 'These are left out of the corrected history.'],
  ['decreed', 'Kept by decree', 'These would now be against the rules. They stand, and appear in their turn’s report.'],
  [
    'terms',
    'Played games keep their terms',
    'A decree keeps each as it was at the table. An effect that it does not get waits for a later battle.',
  ],
  ['lifted', 'Decrees lifted', 'An earlier correction made these. They are no longer needed, and leave the report.'],
  [
    'carried',
    'Results carried over',
    'The winning side, scores and dice stand. To enter what befell a new player’s units, correct the result next.',
  ],
  ['moved', 'Honours earned at another time', 'These units now rank up after a different battle.'],
  ['answered', 'New rolls and choices', 'The corrected past called for these.'],
]

/** Lists the changes that accepting `correction` would make. */
export function CorrectionPreview({ now, correction }: { now: Campaign; correction: Correction }): ReactElement {
  const differences = useMemo(() => getDifferences(now, correction.campaign), [now, correction])
  const noteSections = NOTE_SECTIONS.map(([kind, title, detail]) => ({
    kind,
    title,
    detail,
    notes: correction.notes.filter((note) => note.kind === kind),
  })).filter(({ notes }) => notes.length > 0)
  return (
    <Stack gap={16} role="group" aria-label="What would change" tabIndex={0}>
      <Callout>
        Nothing has changed yet.{' '}
        {differences.length > 0
          ? 'This is how the campaign would differ.'
          : 'The campaign as it stands would be the same.'}
      </Callout>
      <Row wrap gap={6}>
        {differences.map(([category, rows]) => (
          <Tag key={category}>{`${category}: ${formatNumber(rows.length)}`}</Tag>
        ))}
        {noteSections.map(({ kind, title, notes }) => (
          <Tag key={kind} tone={kind === 'dropped' ? 'bad' : 'accent'}>{`${title}: ${formatNumber(notes.length)}`}</Tag>
        ))}
      </Row>
      {differences.map(([category, rows]) => (
        <Section key={category} level={3} title={category} className={styles.differences}>
          <Table label={category}>
            <thead>
              <tr>
                <td />
                <th scope="col">Now</th>
                <th scope="col">Corrected</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ id, subject, now, corrected }) => (
                <tr key={id}>
                  <th scope="row">{subject}</th>
                  <td>{now || 'None'}</td>
                  <td className={styles.corrected}>{corrected || 'None'}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Section>
      ))}
      {noteSections.map(({ title, detail, notes }) => (
        <Section key={title} level={3} title={title} detail={detail}>
          <ul className={styles.remarks} aria-label={title}>
            {notes.map(({ turn, subject, reason }, index) => (
              <li key={index}>
                <span className={styles.timestamp}>Turn {turn}</span>
                <span className={styles.text}>
                  {subject} <small>{reason}</small>
                </span>
              </li>
            ))}
          </ul>
        </Section>
      ))}
    </Stack>
  )
}
