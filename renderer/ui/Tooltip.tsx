import type { ReactElement, ReactNode } from 'react'
import { Tooltip as AriaTooltip, TooltipTrigger } from 'react-aria-components'
import styles from './overlay.module.css'

interface Props {
  text: ReactNode
  /** Shows without delay and persists through a click. Used for disabled reasons. */
  isImmediate?: boolean
  /** A `Button`, or any element inside React Aria's `Focusable`. */
  children: ReactElement
}

export function Tooltip({ text, isImmediate = false, children }: Props): ReactElement {
  return (
    <TooltipTrigger isDisabled={!text} delay={isImmediate ? 0 : 450} closeDelay={0} shouldCloseOnPress={!isImmediate}>
      {children}
      {text && (
        <AriaTooltip className={styles.tooltip} offset={6}>
          {text}
        </AriaTooltip>
      )}
    </TooltipTrigger>
  )
}
