import { RotateCcw } from 'lucide-react'
import type { ReactElement } from 'react'
import { IconButton } from '@renderer/ui/Button'
import { Tag } from '@renderer/ui/Text'
import styles from './rules.module.css'

interface Props {
  /** Distinguishes the accessible names of reset buttons. */
  subject: string
  /** Whether the default is the app's own, and not from the published rules. */
  isSuggested: boolean
  changed: boolean
  /** The default value as text, if it is short. */
  initial?: string
  resetError?: string | null
  onReset(): void
}

/** Marks a value that is changed, with a reset button, or whose default is not from the published rules. */
export function RuleOriginTag({ subject, isSuggested, changed, initial, resetError, onReset }: Props): ReactElement {
  return (
    <span className={styles.provenance}>
      {changed && <Tag tone="accent">Changed{initial && ` from ${initial}`}</Tag>}
      {!changed && isSuggested && (
        <span title="The published rules leave this open, so Hexmarshal suggests a value.">
          <Tag bare>Suggested</Tag>
        </span>
      )}
      {changed && (
        <IconButton
          size="small"
          icon={RotateCcw}
          label={`Reset ${subject}`}
          tip={`Reset to the default${initial ? `: ${initial}` : ''}`}
          disabledReason={resetError}
          onPress={onReset}
        />
      )}
    </span>
  )
}
