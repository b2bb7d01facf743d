import type { ReactElement } from 'react'
import styles from './ProjectorView.module.css'
import { useRotatingIndex } from './useRotatingIndex'

const ITEM_DURATION_MS = 7000

/** Shows one static item at a time, which is more legible at a distance than scrolling text. */
export function NewsTicker({ news }: { news: readonly string[] }): ReactElement {
  const index = useRotatingIndex(news.length, ITEM_DURATION_MS)
  return (
    <div className={styles.ticker} role="marquee" aria-label="News">
      <b>News</b>
      <p key={index}>{news[index]}</p>
    </div>
  )
}
