import type { ReactElement, ReactNode } from 'react'
import { joinClassNames } from '@renderer/ui/class-names'
import { Logo } from '@renderer/ui/Picture'
import type { ImageHash } from '@shared/model/pictures'
import styles from '../print.module.css'

interface ChapterProps {
  title: string
  level?: 2 | 3
  /** Keeps it on one page, if it fits on one. */
  keepTogether?: boolean
  newPage?: boolean
  children: ReactNode
}

/** Its heading is an entry of the PDF's outline. */
export function Chapter({ title, level = 2, keepTogether, newPage, children }: ChapterProps): ReactElement {
  const Heading = `h${level}` as const
  return (
    <section className={joinClassNames(styles.chapter, keepTogether && styles.keepTogether, newPage && styles.newPage)}>
      <Heading className={styles.heading}>{title}</Heading>
      {children}
    </section>
  )
}

interface DocumentHeaderProps {
  campaign: string
  logo: ImageHash | null
  title: string
  dateline: string[]
}

export function DocumentHeader({ campaign, logo, title, dateline }: DocumentHeaderProps): ReactElement {
  return (
    <header className={styles.masthead} data-long={title.length > 40}>
      <Logo image={logo} height="5em" />
      <div>
        <p className={styles.eyebrow}>{campaign}</p>
        <h1>{title}</h1>
      </div>
      <div className={styles.dateline}>
        {dateline.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </header>
  )
}

/** Every printed section goes inside one. */
export function PrintTheme({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.paper}>{children}</div>
}
