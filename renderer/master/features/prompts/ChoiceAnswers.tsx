import { useState, type ReactElement } from 'react'
import { getFieldError } from '@shared/engine/prompt-answers'
import type {
  Answer,
  FormField,
  FormQuestion,
  FormValues,
  SingleChoiceQuestion,
  MultipleChoiceQuestion,
} from '@shared/engine/prompt'
import type { CatalogueOption } from '@shared/formats/catalogue/options'
import { Button } from '@renderer/ui/Button'
import { Row, Stack } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox, Switch } from '@renderer/ui/Toggles'
import { CatalogueGate, OptionPicker } from '../catalogues/OptionPicker'
import styles from './prompts.module.css'

export interface AnswerProps<QuestionType> {
  question: QuestionType
  onAnswer(answer: Answer): void
}

export function SingleChoiceAnswer({ question, onAnswer }: AnswerProps<SingleChoiceQuestion>): ReactElement {
  return (
    <div className={styles.options}>
      {question.options.map(({ id, label, detail, disabled, requiresList }) => {
        const button = (
          <button
            key={id}
            type="button"
            data-first
            disabled={Boolean(disabled)}
            onClick={() => onAnswer({ type: 'one', id })}
          >
            <strong>{label}</strong>
            {(disabled || detail) && <span>{disabled || detail}</span>}
          </button>
        )
        return requiresList ? (
          <CatalogueGate key={id} list={requiresList}>
            {button}
          </CatalogueGate>
        ) : (
          button
        )
      })}
    </div>
  )
}

export function MultipleChoiceAnswer({ question, onAnswer }: AnswerProps<MultipleChoiceQuestion>): ReactElement {
  const { options, min, max } = question
  const [checkedIds, setCheckedIds] = useState<string[]>([])
  const ids = checkedIds.filter((id) => options.some((option) => option.id === id))
  const countHint = min === max ? `Choose ${min}.` : min === 0 ? `Choose up to ${max}.` : `Choose ${min} to ${max}.`
  return (
    <Stack gap={10}>
      <div className={styles.checkboxes}>
        {options.map(({ id, label, detail, disabled }) => (
          <Checkbox
            key={id}
            label={label}
            hint={detail}
            disabledReason={disabled}
            value={ids.includes(id)}
            onChange={(on) => setCheckedIds(on ? [...ids, id] : ids.filter((other) => other !== id))}
          />
        ))}
      </div>
      <Row>
        <Button
          variant="primary"
          disabledReason={ids.length < min || ids.length > max ? countHint : null}
          onPress={() => onAnswer({ type: 'some', ids })}
        >
          Confirm
        </Button>
        <MutedText small>{countHint}</MutedText>
      </Row>
    </Stack>
  )
}

interface FieldProps {
  field: FormField
  value: FormValues[string]
  onChange(value: FormValues[string]): void
}

function FormField({ field, value, onChange }: FieldProps): ReactElement {
  const commonProps = { label: field.label, onChange }
  switch (field.type) {
    case 'text':
      return <TextField {...commonProps} value={String(value)} placeholder={field.optional ? 'Optional' : undefined} />
    case 'number':
      return <NumberField {...commonProps} value={Number(value)} min={field.min} max={field.max} />
    case 'switch':
      return <Switch {...commonProps} value={Boolean(value)} />
    case 'select':
      return <Select {...commonProps} value={String(value)} options={field.options} />
  }
}

function getOptionValues({ name, text, points, tier }: CatalogueOption): FormValues {
  return { name, text, points, ...(tier && { tier }) }
}

export function FormAnswer({ question, onAnswer }: AnswerProps<FormQuestion>): ReactElement {
  const [edits, setEdits] = useState<FormValues>({})
  const values = Object.fromEntries(question.fields.map(({ key, initial }) => [key, edits[key] ?? initial]))
  const getFormError = (formValues: FormValues): string | null =>
    question.fields.map((field) => getFieldError(field, formValues[field.key])).find(Boolean) ?? null
  const formError = getFormError(values)
  const submitForm = (): unknown => formError ?? onAnswer({ type: 'form', values })
  // Not a form element, since the frame may itself be inside a dialog's form.
  return (
    <Stack
      gap={10}
      onKeyDownCapture={(event) => {
        if (event.key !== 'Enter' || event.nativeEvent.isComposing || !(event.target instanceof HTMLInputElement))
          return
        if (event.target.role === 'combobox') return
        event.preventDefault()
        submitForm()
      }}
    >
      {question.catalogueList && (
        <OptionPicker
          list={question.catalogueList}
          getError={(option) => getFormError({ ...values, ...getOptionValues(option) })}
          onPick={(option) => setEdits({ ...edits, ...getOptionValues(option) })}
        />
      )}
      {question.fields.map((field) => (
        <FormField
          key={field.key}
          field={field}
          value={values[field.key] ?? field.initial}
          onChange={(value) => setEdits({ ...edits, [field.key]: value })}
        />
      ))}
      <Row>
        <Button variant="primary" disabledReason={formError} onPress={submitForm}>
          Confirm
        </Button>
      </Row>
    </Stack>
  )
}
