import { ChevronRight } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Tag } from '@renderer/ui/Text'
import styles from './rules.module.css'

interface Props {
  title: string
  changeCount: number
  isInitiallyOpen: boolean
  /** List items. */
  children: ReactNode
}

export function CollapsibleGroup({ title, changeCount, isInitiallyOpen, children }: Props): ReactElement {
  return (
    <details className={styles.group} open={isInitiallyOpen}>
      <summary>
        <ChevronRight size={16} aria-hidden />
        <h3>{title}</h3>
        {changeCount > 0 && <Tag tone="accent">{changeCount} changed</Tag>}
      </summary>
      <ul className={styles.rows}>{children}</ul>
    </details>
  )
}
