import type { ReactElement } from 'react'
import { formatVictoryText } from '@shared/views/reports/turn-summary'
import { StoryText } from '@renderer/ui/StoryText'
import type { ViewProps } from '../parts/Text'
import styles from './sections.module.css'

export function StorySection({ view }: ViewProps): ReactElement | null {
  if (view.story.trim() === '') return null
  return <StoryText className={styles.story} text={view.story} />
}

export function VictoryBanner({ view }: ViewProps): ReactElement | null {
  const victory = formatVictoryText(view)
  return victory === null ? null : <p className={styles.victory}>{victory}</p>
}
