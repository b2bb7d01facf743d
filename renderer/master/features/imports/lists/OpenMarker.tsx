import type { ReactElement, ReactNode } from 'react'
import type { PlannedUnit } from '@shared/formats/army-list/import-plan/plan'
import type { UnresolvedField } from '@shared/formats/army-list/import-plan/resolve-unit'
import styles from './lists.module.css'

interface Props {
  row: PlannedUnit
  field: UnresolvedField
  children: ReactNode
}

/** Shows a question mark after `children` while `field` is unresolved. */
export function UnresolvedFieldMarker({ row, field, children }: Props): ReactElement {
  return (
    <div className={styles.unresolved}>
      {children}
      {row.open.includes(field) && row.status !== 'leftOut' && <abbr title="The list does not say">?</abbr>}
    </div>
  )
}
