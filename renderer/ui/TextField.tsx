import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { TextField as AriaTextField, TextArea as AriaTextArea, Input } from 'react-aria-components'
import type { z } from 'zod'
import { LIMITS } from '@shared/model/limits'
import { createIntegerSchema } from '@shared/model/schemas'
import { joinClassNames } from './class-names'
import styles from './field.module.css'
import { FieldLayout, type FieldProps } from './FieldParts'

interface EditableProps<Value> extends FieldProps {
  value: Value
  /** Called on blur or Enter with a valid, changed value. Returning false keeps the uncommitted text. */
  onCommit?(value: Value): unknown
  /** Every keystroke, for a form that keeps its own state until it is submitted. */
  onChange?(value: Value): void
  placeholder?: string
  /** An error found by the caller. */
  error?: string | null
}

interface TextProps extends EditableProps<string> {
  /** Its first issue is shown under the field and blocks the commit. */
  schema?: z.ZodType
  type?: 'text' | 'date' | 'search'
  /** Holds the uncommitted text outside the component. Null means that there is none. */
  draftState?: readonly [string | null, (text: string | null) => void]
  /** Called with the uncommitted text that Escape discarded. */
  onRevert?(text: string): void
}

interface EditorProps extends TextProps {
  rows?: number
  getError(text: string): string | null
  step?(text: string, direction: number): string
}

function getSchemaError(schema: z.ZodType | undefined, value: unknown): string | null {
  return schema?.safeParse(value).error?.issues[0]?.message ?? null
}

function TextEditor(props: EditorProps): ReactElement {
  const { value, onCommit, onChange, getError, step, rows, placeholder } = props
  const [localDraft, setLocalDraft] = useState<string | null>(null)
  const [draft, setDraft] = props.draftState ?? [localDraft, setLocalDraft]
  const [isErrorVisible, setIsErrorVisible] = useState(false)
  const [previousValue, setPreviousValue] = useState(value)
  const [focused, setFocused] = useState(false)
  if (previousValue !== value) {
    setPreviousValue(value)
    // An external change to `value`, as by undo, replaces a rejected edit but not an edit in progress.
    if (!focused) setLocalDraft(null)
  }
  const text = draft ?? value
  const error = props.error ?? (isErrorVisible && draft !== null ? getError(draft) : null)

  function updateText(newText: string): void {
    setDraft(newText)
    onChange?.(newText)
  }

  function commitDraft(): void {
    if (draft === null) return
    const isInvalid = getError(draft) !== null
    setIsErrorVisible(isInvalid)
    if (!isInvalid && (draft === value || onCommit?.(draft) !== false)) setDraft(null)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Enter' && (!rows || event.ctrlKey || event.metaKey)) commitDraft()
    if (event.key === 'Escape' && onCommit && draft !== null) {
      event.stopPropagation()
      setDraft(null)
      props.onRevert?.(draft)
    }
    if (step && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault()
      updateText(step(text, event.key === 'ArrowUp' ? 1 : -1))
    }
  }

  // A field with no uncommitted text passes shortcuts such as Undo to the window.
  const idle = (onCommit && draft === null) || undefined
  const control = { className: styles.input, placeholder, onKeyDown, 'data-idle': idle }
  return (
    <AriaTextField
      className={joinClassNames(styles.field, props.className)}
      value={text}
      type={props.type}
      inputMode={step && 'numeric'}
      autoFocus={props.autoFocus}
      isDisabled={Boolean(props.disabledReason)}
      isInvalid={Boolean(error)}
      validationBehavior="aria"
      onChange={updateText}
      onFocusChange={setFocused}
      onBlur={commitDraft}
    >
      <FieldLayout {...props} error={error}>
        {rows ? <AriaTextArea rows={rows} {...control} /> : <Input spellCheck={false} {...control} />}
      </FieldLayout>
    </AriaTextField>
  )
}

export function TextField(props: TextProps): ReactElement {
  return <TextEditor {...props} getError={(text) => getSchemaError(props.schema, text)} />
}

export function TextArea({ rows = 4, ...props }: TextProps & { rows?: number }): ReactElement {
  return <TextEditor {...props} rows={rows} getError={(text) => getSchemaError(props.schema, text)} />
}

interface NumberProps extends Omit<EditableProps<number>, 'value'> {
  /** Null shows an empty field. */
  value: number | null
  min?: number
  max?: number
  /** The increment for the arrow keys. */
  step?: number
  /** Makes the number optional: called when the field is emptied. */
  onClear?(): void
  /** A further check of an integer in range. Its message is shown under the field and blocks the commit. */
  getValueError?(value: number): string | null
}

/** Accepts thousands separators, as in "1,500" and "1 500", but not "1,5". */
function parseInteger(text: string): number {
  const normalized = text.trim().replace('−', '-')
  return /^[+-]?(\d+|\d{1,3}([,\s]\d{3})+)$/.test(normalized) ? Number(normalized.replace(/[,\s]/g, '')) : NaN
}

/** An integer field. An out-of-range value is rejected, not clamped; `onChange` receives it, or NaN, as typed. */
export function NumberField(props: NumberProps): ReactElement {
  const { value, min = 0, max = LIMITS.points, step = 1, onCommit, onChange, onClear, getValueError, ...rest } = props
  const isCleared = (text: string): boolean => onClear !== undefined && text.trim() === ''
  const getIntegerError = (integer: number): string | null =>
    getSchemaError(createIntegerSchema(min, max), integer) ?? getValueError?.(integer) ?? null
  return (
    <TextEditor
      {...rest}
      className={joinClassNames(styles.number, rest.className)}
      value={value === null || Number.isNaN(value) ? '' : String(value)}
      getError={(text) => (isCleared(text) ? null : getIntegerError(parseInteger(text)))}
      step={(text, direction) => String(Math.min(max, Math.max(min, (parseInteger(text) || 0) + direction * step)))}
      onChange={onChange && ((text) => (isCleared(text) ? onClear?.() : onChange(parseInteger(text))))}
      onCommit={
        onCommit &&
        ((text) => (isCleared(text) ? onClear?.() : parseInteger(text) === value || onCommit(parseInteger(text))))
      }
    />
  )
}
