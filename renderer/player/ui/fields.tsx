import { useId, type ReactElement } from 'react'
import type { ChoiceOption, FormField, FormValues } from '@shared/engine/prompt'
import { LIMITS } from '@shared/model/limits'
import { formatNumber } from '@shared/util/text-format'
import { Row } from './controls'

interface FieldProps {
  label: string
  value: string
  onChange(value: string): void
}

interface TextFieldProps extends FieldProps {
  type?: 'text' | 'number' | 'date'
  placeholder?: string
  /** Above the limit for names, the field has several lines. */
  maxLength?: number
  suggestions?: readonly string[]
}

export function TextField({
  label,
  type,
  maxLength = LIMITS.name,
  suggestions = [],
  onChange,
  ...rest
}: TextFieldProps): ReactElement {
  const id = useId()
  const props = { ...rest, id, onChange: ({ target }: { target: { value: string } }) => onChange(target.value) }
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {maxLength > LIMITS.name ? (
        <textarea {...props} rows={5} />
      ) : (
        <input
          {...props}
          type={type}
          inputMode={type === 'number' ? 'numeric' : undefined}
          list={suggestions.length > 0 ? `${id}-list` : undefined}
          autoComplete="off"
        />
      )}
      <datalist id={`${id}-list`}>
        {suggestions.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </div>
  )
}

export function SelectField(props: FieldProps & { options: readonly ChoiceOption[] }): ReactElement {
  const { label, value, options, onChange } = props
  const id = useId()
  const selected = options.find((option) => option.id === value)
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={selected?.id ?? ''} onChange={({ target }) => onChange(target.value)}>
        {!selected && <option value="">Choose…</option>}
        {options.map((option) => (
          <option key={option.id} value={option.id} disabled={!!option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
      {selected?.detail && <p className="muted">{selected.detail}</p>}
    </div>
  )
}

interface FormProps {
  fields: readonly FormField[]
  /** The edited values. A number is kept as it was typed. */
  inputs: FormValues
  onChange(inputs: FormValues): void
}

export function FormFields({ fields, inputs, onChange }: FormProps): ReactElement[] {
  return fields.map((field) => {
    const { key, label } = field
    const value = inputs[key] ?? field.initial
    const setValue = (next: string | boolean): void => onChange({ ...inputs, [key]: next })
    const props = { label, value: String(value), onChange: setValue }
    if (field.type === 'switch')
      return <Row key={key} title={label} isPressed={value === true} onPress={() => setValue(!value)} />
    if (field.type === 'select') return <SelectField key={key} {...props} options={field.options} />
    const maxLength = field.type === 'text' ? field.maxLength : undefined
    return <TextField key={key} {...props} type={field.type} maxLength={maxLength} />
  })
}

/** The value of every field, or a message that names the first invalid one. */
export function parseFormInputs(fields: readonly FormField[], inputs: FormValues): FormValues | string {
  const values: FormValues = {}
  for (const field of fields) {
    const input = inputs[field.key] ?? field.initial
    values[field.key] = field.type === 'number' ? Number(input) : field.type === 'text' ? String(input).trim() : input
    if (field.type === 'number') {
      const value = Number(input)
      if (input === '' || !Number.isInteger(value) || value < field.min || value > field.max)
        return `${field.label}: enter a whole number from ${field.min} to ${formatNumber(field.max)}.`
    }
    if (field.type === 'text' && !field.optional && String(input).trim() === '') return `Fill in “${field.label}”.`
    if (field.type === 'select' && !field.options.some(({ id }) => id === input)) return `Choose “${field.label}”.`
  }
  return values
}
