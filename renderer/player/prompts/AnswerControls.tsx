import type { ReactElement } from 'react'
import type {
  Answer,
  DiceQuestion,
  FormQuestion,
  FormValues,
  HexQuestion,
  MultipleChoiceQuestion,
  Question,
} from '@shared/engine/prompt'
import type { Campaign } from '@shared/model/campaign'
import { formatSignedNumber } from '@shared/util/text-format'
import { useDraft } from '../state/drafts'
import { Button, Choices, toggleItem } from '../ui/controls'
import { FormFields, parseFormInputs } from '../ui/fields'
import { HexPicker } from '../ui/PhoneMap'

const FACES = [1, 2, 3, 4, 5, 6]

interface Props<Kind extends Question = Question> {
  campaign: Campaign
  question: Kind
  /** The key of the unconfirmed input. */
  draftField: string
  answer: Answer | null
  onAnswer(answer: Answer): void
}

function DiceControls({ question, draftField, answer, onAnswer }: Props<DiceQuestion>): ReactElement {
  const { count, modifiers = [] } = question
  const draft = useDraft(draftField, { faces: answer?.type === 'dice' ? answer.faces : [] })
  const faces = Array.from({ length: count }, (_, die) => draft.value.faces[die] ?? 0)
  function setFace(die: number, face: number): void {
    const next = faces.with(die, face)
    if (next.includes(0)) return draft.update({ faces: next })
    draft.discard()
    onAnswer({ type: 'dice', faces: next })
  }
  return (
    <>
      {modifiers.length > 0 && (
        <p className="muted">
          {modifiers.map(({ value, reason }) => `${formatSignedNumber(value)} ${reason}`).join(' · ')}
        </p>
      )}
      {faces.map((selected, die) => (
        <div key={die} role="group" aria-label={count > 1 ? `Die ${die + 1}` : 'Your die'} className="dice">
          {FACES.map((face) => (
            <Button key={face} isPressed={face === selected} onPress={() => setFace(die, face)}>
              {face}
            </Button>
          ))}
        </div>
      ))}
    </>
  )
}

function MultipleChoiceControls(props: Props<MultipleChoiceQuestion>): ReactElement {
  const { question, draftField, answer, onAnswer } = props
  const { options, min, max } = question
  const draft = useDraft(draftField, { ids: answer?.type === 'some' ? answer.ids : [] })
  const ids = draft.value.ids.filter((id) => options.some((option) => option.id === id))
  const isCountValid = ids.length >= min && ids.length <= max
  return (
    <>
      <Choices
        label="Options"
        options={options}
        selectedIds={ids}
        onSelect={(id) => draft.update({ ids: toggleItem(ids, id) })}
      />
      <Button
        disabledReason={isCountValid ? null : min === max ? `Choose ${min}.` : `Choose from ${min} to ${max}.`}
        onPress={() => onAnswer({ type: 'some', ids })}
      >
        {ids.length === 0 && isCountValid ? 'None of them' : 'Confirm'}
      </Button>
    </>
  )
}

function HexControls({ campaign, question, draftField, answer, onAnswer }: Props<HexQuestion>): ReactElement {
  const draft = useDraft(draftField, { hex: answer?.type === 'hex' ? answer.hex : (question.suggested ?? null) })
  const hex = question.hexes.find((id) => id === draft.value.hex) ?? null
  return (
    <>
      <HexPicker
        campaign={campaign}
        label="Hex"
        hexes={question.hexes}
        value={hex}
        onChange={(id) => draft.update({ hex: id })}
      />
      <Button isPrimary disabledReason={hex ? null : 'Tap a lit hex.'} onPress={() => onAnswer({ type: 'hex', hex })}>
        Confirm
      </Button>
      {question.decline && <Button onPress={() => onAnswer({ type: 'hex', hex: null })}>{question.decline}</Button>}
    </>
  )
}

function FormControls({ question: { fields }, draftField, answer, onAnswer }: Props<FormQuestion>): ReactElement {
  const draft = useDraft<FormValues>(draftField, answer?.type === 'form' ? answer.values : {})
  const values = parseFormInputs(fields, draft.value)
  return (
    <>
      <FormFields fields={fields} inputs={draft.value} onChange={draft.update} />
      <Button
        disabledReason={typeof values === 'string' ? values : null}
        onPress={() => typeof values !== 'string' && onAnswer({ type: 'form', values })}
      >
        Confirm
      </Button>
    </>
  )
}

export function AnswerControls({ question, ...props }: Props): ReactElement {
  const { answer, onAnswer } = props
  switch (question.type) {
    case 'dice':
      return <DiceControls {...props} question={question} />
    case 'some':
      return <MultipleChoiceControls {...props} question={question} />
    case 'hex':
      return <HexControls {...props} question={question} />
    case 'form':
      return <FormControls {...props} question={question} />
    case 'one':
      return (
        <Choices
          label="Options"
          // Catalogues stay on the laptop.
          options={question.options.filter(({ requiresList }) => !requiresList)}
          selectedIds={[answer?.type === 'one' ? answer.id : null]}
          onSelect={(id) => onAnswer({ type: 'one', id })}
        />
      )
  }
}
