import { Check, ChevronRight, Minus, Plus } from 'lucide-react'
import { useId, type ReactElement, type ReactNode } from 'react'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import type { LabelledLine } from '@shared/engine/force-rules'
import type { ChoiceOption } from '@shared/engine/prompt'

interface ButtonProps {
  isPrimary?: boolean
  /** Makes it a toggle. */
  isPressed?: boolean
  /** The accessible name, if it is not the content. */
  label?: string
  /** A phone has no tooltips, so the reason is shown above the button. */
  disabledReason?: string | null
  onPress(): void
  children: ReactNode
}

export function Button({ isPrimary, isPressed, label, disabledReason, onPress, children }: ButtonProps): ReactElement {
  const reasonId = useId()
  return (
    <>
      {disabledReason && (
        <p id={reasonId} className="reason">
          {disabledReason}
        </p>
      )}
      <button
        type="button"
        className={isPrimary ? 'button primary' : 'button'}
        aria-label={label}
        aria-pressed={isPressed}
        aria-describedby={disabledReason ? reasonId : undefined}
        disabled={!!disabledReason}
        onClick={onPress}
      >
        {children}
      </button>
    </>
  )
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  )
}

interface RowProps {
  icon?: ReactNode
  title: string
  detail?: ReactNode
  aside?: ReactNode
  /** Makes it a toggle. */
  isPressed?: boolean
  isDisabled?: boolean
  onPress?(): void
}

export function Row({ icon, title, detail, aside, isPressed, isDisabled, onPress }: RowProps): ReactElement {
  const content = (
    <>
      {isPressed !== undefined && <span className="tick">{isPressed && <Check size={16} aria-hidden />}</span>}
      {icon}
      <span className="row-text">
        <strong>{title}</strong> {detail && <span className="muted">{detail}</span>}
      </span>
      {aside && <span className="aside">{aside}</span>}
    </>
  )
  if (!onPress) return <div className="row">{content}</div>
  return (
    <button type="button" className="row" aria-pressed={isPressed} disabled={isDisabled} onClick={onPress}>
      {content}
      {isPressed === undefined && !isDisabled && <ChevronRight size={18} className="muted" aria-hidden />}
    </button>
  )
}

export function FactList({ lines }: { lines: readonly LabelledLine[] }): ReactElement | null {
  if (lines.length === 0) return null
  return (
    <ul className="facts">
      {lines.map(({ label, text, tone }, index) => (
        <li key={index}>
          <strong data-tone={tone}>{label}</strong> {text}
        </li>
      ))}
    </ul>
  )
}

export function TextLines({ lines }: { lines: readonly string[] }): ReactElement | null {
  return <FactList lines={lines.map((text) => ({ label: '', text }))} />
}

export function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details className="disclosure">
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  )
}

interface StepperProps {
  label: string
  value: number
  min?: number
  max?: number
  onChange(value: number): void
}

export function Stepper({ label, value, min = 0, max = 99, onChange }: StepperProps): ReactElement {
  const renderButton = (name: string, next: number, icon: ReactNode): ReactElement => (
    <button
      {...REPEATABLE_PROPS}
      type="button"
      className="button"
      aria-label={`${name}: ${label}`}
      onClick={() => onChange(Math.max(min, Math.min(next, max)))}
    >
      {icon}
    </button>
  )
  return (
    <span className="stepper">
      {renderButton('One less', value - 1, <Minus size={18} aria-hidden />)}
      <output aria-label={label}>{value}</output>
      {renderButton('One more', value + 1, <Plus size={18} aria-hidden />)}
    </span>
  )
}

interface ChoicesProps {
  label: string
  options: readonly ChoiceOption[]
  selectedIds: readonly (string | null | undefined)[]
  onSelect(id: string): void
}

export function Choices({ label, options, selectedIds, onSelect }: ChoicesProps): ReactElement {
  const hasDetails = options.some(({ detail, disabled }) => detail ?? disabled)
  return (
    <div role="group" aria-label={label} className="choices" data-detailed={hasDetails}>
      {options.map(({ id, label, detail, disabled }) => (
        <button
          key={id}
          type="button"
          className="button"
          aria-pressed={selectedIds.includes(id)}
          disabled={!!disabled && !selectedIds.includes(id)}
          onClick={() => onSelect(id)}
        >
          {label} {(disabled ?? detail) && <span className="muted">{disabled ?? detail}</span>}
        </button>
      ))}
    </div>
  )
}

export function toggleItem<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item]
}
