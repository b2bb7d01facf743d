import type { ReactElement, ReactNode } from 'react'
import { joinClassNames } from './class-names'
import styles from './Item.module.css'

interface Props {
  icon?: ReactNode
  title: ReactNode
  detail?: ReactNode
  /** Text or a tag on the right. */
  aside?: ReactNode
  /** Buttons on the right, outside the pressable area. */
  actions?: ReactNode
  selected?: boolean
  onPress?(): void
}

/** A list row with an icon, a title, a detail line and trailing content. */
export function ListItem({ icon, title, detail, aside, actions, selected, onPress }: Props): ReactElement {
  const content = (
    <>
      {icon}
      <span className={styles.text}>
        <span className={styles.title}>{title}</span>
        {detail && <span className={styles.detail}>{detail}</span>}
      </span>
      {aside && <span className={styles.aside}>{aside}</span>}
    </>
  )
  return (
    <div className={joinClassNames(styles.item, selected && styles.selected)}>
      {onPress ? (
        <button type="button" className={styles.main} aria-current={selected || undefined} onClick={onPress}>
          {content}
        </button>
      ) : (
        <div className={styles.main}>{content}</div>
      )}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  )
}
