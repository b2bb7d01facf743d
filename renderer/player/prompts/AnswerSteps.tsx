import { useEffect, useRef, useState, type ReactElement } from 'react'
import type { Answer, Question } from '@shared/engine/prompt'
import type { RecordedAnswer } from '@shared/formats/submission/schema'
import { setStepAnswer, type AnswerStep } from '@shared/formats/submission/walkthrough'
import { formatHexLabel } from '@shared/model/hexes'
import { formatList } from '@shared/util/text-format'
import { Button, TextLines } from '../ui/controls'
import { AnswerControls } from './AnswerControls'

export function formatAnswer(question: Question, answer: Answer): string {
  const getLabel = (id: string): string =>
    ('options' in question && question.options.find((option) => option.id === id)?.label) || id
  if (answer.type === 'one') return getLabel(answer.id)
  if (answer.type === 'some') return formatList(answer.ids.map(getLabel)) || 'None'
  if (answer.type === 'hex') return answer.hex === null ? 'No hex' : formatHexLabel(answer.hex)
  if (answer.type === 'dice') return answer.faces.join(', ')
  return (answer.type === 'form' && String(Object.values(answer.values)[0] ?? '')) || 'Answered'
}

function StepCard({ step, onAnswer }: { step: AnswerStep; onAnswer(answer: Answer): void }): ReactElement {
  const { open, campaign, answer, error, events } = step
  const { question, prompt } = open
  const [isChanging, setChanging] = useState(false)
  const root = useRef<HTMLDivElement>(null)
  const isUnanswered = answer === null
  useEffect(() => {
    if (isUnanswered) root.current?.scrollIntoView({ block: 'nearest' })
  }, [isUnanswered])
  const roll = events.find((event) => event.roll)?.roll
  const outcome = question.type === 'dice' && answer?.type === 'dice' && question.outcomes?.[(answer.faces[0] ?? 0) - 1]
  const isCollapsed = answer !== null && question.type !== 'dice' && !isChanging
  function handleAnswer(next: Answer): void {
    setChanging(false)
    onAnswer(next)
  }
  return (
    <div ref={root} role="group" aria-label={question.title} className="card" data-open={isUnanswered}>
      <p className="spread">
        <strong>{question.title}</strong>
        {roll && <span data-tone={roll.tone}>{roll.result}</span>}
      </p>
      {isUnanswered && question.detail && <p className="muted">{question.detail}</p>}
      {isCollapsed ? (
        <Button isPressed onPress={() => setChanging(true)}>
          {formatAnswer(question, answer)} <span className="muted">Change</span>
        </Button>
      ) : (
        <AnswerControls
          {...{ campaign, question, answer }}
          draftField={`answer/${prompt.id}/${question.type}`}
          onAnswer={handleAnswer}
        />
      )}
      {error && <p data-tone="bad">{error}</p>}
      {/* A step's events include those of the automatic steps after it, which the report's summary lists. */}
      <TextLines
        lines={
          outcome
            ? outcome === roll?.result
              ? []
              : [outcome]
            : events.flatMap((event) => (event.roll ? [] : event.text))
        }
      />
    </div>
  )
}

interface Props {
  steps: readonly AnswerStep[]
  answers: readonly RecordedAnswer[]
  onChange(answers: RecordedAnswer[]): void
}

/** The player's rolls and choices so far, each of which can be changed, followed by the next one. */
export function AnswerSteps({ steps, answers, onChange }: Props): ReactElement[] {
  return steps.map((step) => (
    <StepCard
      key={step.open.prompt.id}
      step={step}
      onAnswer={(answer) => onChange(setStepAnswer(answers, step, answer))}
    />
  ))
}
