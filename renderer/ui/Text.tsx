import { CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import type { LabelledLine } from '@shared/engine/force-rules'
import { joinClassNames } from './class-names'
import styles from './Text.module.css'

type Tone = 'plain' | 'accent' | 'good' | 'bad'

export function MutedText({ small, children }: { small?: boolean; children: ReactNode }): ReactElement {
  return <p className={joinClassNames(styles.muted, small && styles.small)}>{children}</p>
}

interface TagProps {
  tone?: Tone
  icon?: LucideIcon
  /** Coloured text with no outline. */
  bare?: boolean
  children: ReactNode
}

export function Tag({ tone = 'plain', icon: Icon, bare, children }: TagProps): ReactElement {
  return (
    <span className={joinClassNames(styles.tag, styles[tone], !bare && styles.outlined)}>
      {Icon && <Icon size={13} aria-hidden />}
      {children}
    </span>
  )
}

const TONE_ICONS: Record<Tone, LucideIcon> = { plain: Info, accent: Info, good: CircleCheck, bad: TriangleAlert }

/** A persistent boxed message. */
export function Callout({
  tone = 'plain',
  action,
  children,
}: {
  tone?: Tone
  action?: ReactNode
  children: ReactNode
}): ReactElement {
  const Icon = TONE_ICONS[tone]
  return (
    <div className={joinClassNames(styles.callout, styles[tone])}>
      <Icon size={16} aria-hidden />
      <div className={styles.remark}>{children}</div>
      {action}
    </div>
  )
}

/** Labelled facts in two columns. */
export function FactList({
  lines,
}: {
  lines: readonly (Omit<LabelledLine, 'text'> & { text: ReactNode })[]
}): ReactElement {
  return (
    <dl className={styles.facts}>
      {lines.map((line, index) => (
        <div key={index}>
          <dt className={line.tone && styles[line.tone]}>{line.label}</dt>
          <dd>{line.text}</dd>
        </div>
      ))}
    </dl>
  )
}

/** Takes a plain `thead` and `tbody`. A cell with `data-number` is right-aligned. */
export function Table({ label, children }: { label?: string; children: ReactNode }): ReactElement {
  return (
    <table aria-label={label} className={styles.table}>
      {children}
    </table>
  )
}
