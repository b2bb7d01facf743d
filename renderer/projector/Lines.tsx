import type { ReactElement } from 'react'
import type { LabelledLine } from '@shared/engine/force-rules'
import styles from './scenes.module.css'

export function ProjectorFactList({ lines }: { lines: readonly LabelledLine[] }): ReactElement {
  return (
    <>
      {lines.map(({ label, text, tone }, index) => (
        <p key={index} className={styles.line} data-tone={tone}>
          <b>{label}</b> {text}
        </p>
      ))}
    </>
  )
}
