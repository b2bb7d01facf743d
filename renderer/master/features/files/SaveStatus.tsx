import { Check, TriangleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import { getSaveState, useSession } from '../../state/store'
import styles from './files.module.css'

export function SaveStatus(): ReactElement {
  const state = useSession(getSaveState)
  return (
    <span className={styles.status} data-state={state}>
      {state === 'failed' ? <TriangleAlert size={14} aria-hidden /> : <Check size={14} aria-hidden />}
      {state === 'failed' ? 'Not saved' : state === 'saving' ? 'Saving' : 'Saved'}
    </span>
  )
}
