import type { ReactElement, ReactNode } from 'react'
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components'
import styles from './overlay.module.css'

interface Props {
  /** What the number is, such as "Victory points of Ashen Host". */
  title: string
  reason: ReactNode
  /** Replaces the dotted underline. */
  className?: string
  children: ReactNode
}

/** A computed number that opens its calculation when pressed. */
export function ExplanationPopover({ title, reason, className, children }: Props): ReactElement {
  return (
    <DialogTrigger>
      <Button className={className ?? styles.explained} aria-description={title}>
        {children}
      </Button>
      <Popover className={styles.popover} offset={6}>
        <Dialog className={styles.explanation} aria-label={title}>
          <strong>{title}</strong>
          <div>{reason}</div>
        </Dialog>
      </Popover>
    </DialogTrigger>
  )
}
