import type { ReactElement, ReactNode } from 'react'
import { getOwner } from '@shared/model/owners'
import type { PlayerId } from '@shared/model/schemas'
import type { PublicView } from '@shared/views/public/types'
import type { LabelledLine } from '@shared/engine/force-rules'
import { Die } from '@renderer/ui/Die'
import { PlayerBadge } from '@renderer/ui/Emblem'
import styles from '../print.module.css'
import type { FormattedEvent } from '@shared/game/event-format'

export interface ViewProps {
  view: PublicView
}

export function Paragraphs({ text }: { text: string }): ReactElement {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '')
  return (
    <div className={styles.prose}>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph.trim()}</p>
      ))}
    </div>
  )
}

export function SecondaryText({ children }: { children: ReactNode }): ReactElement {
  return <span className={styles.muted}>{children}</span>
}

export function PlayerLabel({ view, player }: ViewProps & { player: PlayerId | null }): ReactElement {
  return player === null ? (
    <SecondaryText>Neutral</SecondaryText>
  ) : (
    <PlayerBadge player={getOwner(view, player)} size="1.3em" />
  )
}

export function PrintFactList({ lines }: { lines: readonly LabelledLine[] }): ReactElement | null {
  if (lines.length === 0) return null
  return (
    <ul className={styles.facts}>
      {lines.map(({ label, text, tone }, index) => (
        <li key={index} data-tone={tone}>
          <b>{label}:</b> {text}
        </li>
      ))}
    </ul>
  )
}

/** An ordered event list that shows each roll's dice. */
export function EventLog({
  events,
  columns,
}: {
  events: readonly FormattedEvent[]
  columns?: boolean
}): ReactElement | null {
  if (events.length === 0) return null
  return (
    <ul className={styles.log} data-columns={columns}>
      {events.map(({ roll, text }, index) => (
        <li key={index}>
          <span className={styles.mark} aria-hidden>
            {roll ? roll.faces.map((face, die) => <Die key={die} face={face} size="1.25em" ink />) : '–'}
          </span>
          <span>{text}</span>
        </li>
      ))}
    </ul>
  )
}

interface TableProps {
  headings: string[]
  /** The headings of columns that hold numbers. */
  numericHeadings?: string[]
  children: ReactNode
}

export function PrintTable({ headings, numericHeadings = [], children }: TableProps): ReactElement {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col" data-number={numericHeadings.includes(heading) || undefined}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  )
}
