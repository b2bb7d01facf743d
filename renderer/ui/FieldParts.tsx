import type { ReactElement, ReactNode } from 'react'
import { FieldError, Label, Text, VisuallyHidden } from 'react-aria-components'
import styles from './field.module.css'

export interface FieldProps {
  label: string
  /** Keeps the label for screen readers only, as in a table cell. */
  hideLabel?: boolean
  hint?: ReactNode
  /** Disables the field and shows this reason in place of the hint. */
  disabledReason?: string | null
  autoFocus?: boolean
  className?: string
}

interface Props extends FieldProps {
  error?: string | null
  children: ReactNode
}

/** The label above a control, and the hint or error below it. */
export function FieldLayout({ label, hideLabel, hint, disabledReason, error, children }: Props): ReactElement {
  const caption = <Label className={styles.label}>{label}</Label>
  const description = disabledReason || hint
  return (
    <>
      {hideLabel ? <VisuallyHidden>{caption}</VisuallyHidden> : caption}
      {children}
      {description && !error && (
        <Text slot="description" className={styles.hint}>
          {description}
        </Text>
      )}
      <FieldError className={styles.error}>{error}</FieldError>
    </>
  )
}
