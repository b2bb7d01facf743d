import { useId, type ReactElement, type ReactNode } from 'react'
import type { Choice } from './choice'
import { joinClassNames } from './class-names'
import field from './field.module.css'
import styles from './Toggles.module.css'

interface ToggleProps {
  label: ReactNode
  hideLabel?: boolean
  hint?: ReactNode
  value: boolean
  onChange(value: boolean): void
  disabledReason?: string | null
}

function Toggle({
  label,
  hideLabel,
  hint,
  value,
  onChange,
  disabledReason,
  role,
}: ToggleProps & { role?: 'switch' }): ReactElement {
  const id = useId()
  const description = disabledReason || hint
  return (
    <label className={styles.toggle} title={(hideLabel && disabledReason) || undefined}>
      <input
        type="checkbox"
        role={role}
        className={role ? styles.switch : styles.checkbox}
        checked={value}
        disabled={Boolean(disabledReason)}
        aria-labelledby={`${id}label`}
        aria-describedby={description ? `${id}hint` : undefined}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className={styles.text} hidden={hideLabel}>
        <span id={`${id}label`}>{label}</span>
        {description && (
          <span id={`${id}hint`} className={field.hint}>
            {description}
          </span>
        )}
      </span>
    </label>
  )
}

export function Checkbox(props: ToggleProps): ReactElement {
  return <Toggle {...props} />
}

export function Switch(props: ToggleProps): ReactElement {
  return <Toggle {...props} role="switch" />
}

interface RadioProps<Id extends string> {
  label: string
  hideLabel?: boolean
  options: readonly Choice<Id>[]
  value: Id | null
  onChange(id: NoInfer<Id>): void
  className?: string
}

function RadioGroup<Id extends string>(props: RadioProps<Id> & { variant: 'segmented' | 'cards' }): ReactElement {
  const { label, hideLabel, options, value, onChange, variant } = props
  const group = useId()
  return (
    <div role="radiogroup" aria-label={label} className={field.field}>
      {!hideLabel && <span className={field.label}>{label}</span>}
      <div className={joinClassNames(styles[variant], props.className)}>
        {options.map((option) => (
          <label key={option.id} className={styles.radio} title={option.disabled ?? undefined}>
            <input
              type="radio"
              name={group}
              checked={option.id === value}
              disabled={Boolean(option.disabled)}
              onChange={() => onChange(option.id)}
            />
            {option.icon}
            <span className={styles.text}>
              <span>{option.label}</span>
              {variant === 'cards' && <span className={field.hint}>{option.disabled || option.detail}</span>}
            </span>
          </label>
        ))}
      </div>
    </div>
  )
}

/** A few short choices, side by side. */
export function SegmentedControl<Id extends string>(props: RadioProps<Id>): ReactElement {
  return <RadioGroup {...props} variant="segmented" />
}

/** Choices that each need a line of explanation. */
export function RadioCards<Id extends string>(props: RadioProps<Id>): ReactElement {
  return <RadioGroup {...props} variant="cards" />
}
