import type { LucideIcon } from 'lucide-react'
import type { HTMLAttributes, ReactElement, ReactNode } from 'react'
import { joinClassNames } from './class-names'
import styles from './Layout.module.css'

interface BoxProps extends HTMLAttributes<HTMLDivElement> {
  /** In pixels. */
  gap?: number
}

export function Stack({ gap = 12, className, style, ...rest }: BoxProps): ReactElement {
  return <div {...rest} className={joinClassNames(styles.stack, className)} style={{ gap, ...style }} />
}

interface RowProps extends BoxProps {
  align?: 'center' | 'start' | 'end' | 'baseline'
  /** Pushes the first and last child apart. */
  spread?: boolean
  wrap?: boolean
}

export function Row({ gap = 8, align = 'center', spread, wrap, className, style, ...rest }: RowProps): ReactElement {
  const classNames = joinClassNames(styles.row, spread && styles.spread, wrap && styles.wrap, className)
  return <div {...rest} className={classNames} style={{ gap, alignItems: align, ...style }} />
}

/** As many equal columns as fit, each at least `min` pixels wide. */
export function Grid({ gap = 12, min = 220, className, style, ...rest }: BoxProps & { min?: number }): ReactElement {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))`
  return (
    <div {...rest} className={joinClassNames(styles.grid, className)} style={{ gap, gridTemplateColumns, ...style }} />
  )
}

export function Card({ gap = 10, className, ...rest }: BoxProps): ReactElement {
  return <Stack {...rest} gap={gap} className={joinClassNames(styles.card, className)} />
}

interface TitledProps {
  title: string
  detail?: ReactNode
  actions?: ReactNode
  className?: string
  children?: ReactNode
}

/** A small capital heading over a group. Level 3 is for one inside another, or inside a dialog. */
export function Section({
  title,
  detail,
  actions,
  level = 2,
  className,
  children,
}: TitledProps & { level?: 2 | 3 }): ReactElement {
  const Heading = `h${level}` as const
  return (
    <section className={joinClassNames(styles.section, className)}>
      <Row spread>
        <Heading className={styles.sectionTitle}>{title}</Heading>
        {actions && <Row gap={6}>{actions}</Row>}
      </Row>
      {detail && <p className={styles.detail}>{detail}</p>}
      {children}
    </section>
  )
}

/** A scrolling page with a heading. `narrow` suits forms and prose. */
export function Screen({
  title,
  detail,
  actions,
  narrow,
  icon,
  above,
  className,
  children,
}: TitledProps & { narrow?: boolean; icon?: ReactNode; above?: ReactNode }): ReactElement {
  return (
    <div className={styles.screen}>
      <Stack gap={20} className={joinClassNames(narrow ? styles.narrow : styles.page, className)}>
        {above}
        <Row spread wrap gap={12}>
          <Row gap={12}>
            {icon}
            <div className={styles.text}>
              <h2 className={styles.screenTitle}>{title}</h2>
              {detail && <div className={styles.detail}>{detail}</div>}
            </div>
          </Row>
          {actions && <Row wrap>{actions}</Row>}
        </Row>
        {children}
      </Stack>
    </div>
  )
}

/** A list on the left, and the selected item's detail (usually a `Screen`) on the right. */
export function ListDetail({
  label,
  list,
  children,
}: {
  label: string
  list: ReactNode
  children: ReactNode
}): ReactElement {
  return (
    <div className={styles.split}>
      <section aria-label={label} className={styles.list}>
        {list}
      </section>
      <div className={styles.detailPane}>{children}</div>
    </div>
  )
}

interface EmptyProps {
  icon?: LucideIcon
  title: string
  action?: ReactNode
  children?: ReactNode
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyProps): ReactElement {
  return (
    <div className={styles.empty}>
      {Icon && <Icon size={32} strokeWidth={1.4} aria-hidden />}
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  )
}
