import type { ReactElement, ReactNode } from 'react'
import { createAppRoll } from '@shared/engine/prompt-answers'
import type { Answer } from '@shared/engine/prompt'
import type { OpenPrompt } from '@shared/engine/prompt-queues'
import type { Campaign } from '@shared/model/campaign'
import { Button } from '@renderer/ui/Button'
import { FormAnswer, SingleChoiceAnswer, MultipleChoiceAnswer } from './ChoiceAnswers'
import { DiceAnswer } from './DiceAnswer'
import { HexChooser } from './HexChooser'

interface Props extends OpenPrompt {
  /** The state in which the prompt is open; a past state during a correction. */
  campaign: Campaign
  /** Rolls discarded for a re-roll. */
  discarded?: number[][]
  onAnswer(answer: Answer): void
  /** More buttons beside "Roll". */
  children?: ReactNode
}

export function AnswerForm({ campaign, prompt, question, discarded, onAnswer, children }: Props): ReactElement {
  switch (question.type) {
    case 'one':
      return <SingleChoiceAnswer {...{ question, onAnswer }} />
    case 'some':
      return <MultipleChoiceAnswer {...{ question, onAnswer }} />
    case 'form':
      return <FormAnswer {...{ question, onAnswer }} />
    case 'hex': {
      const submitHex = (hex: string | null): void => onAnswer({ type: 'hex', hex })
      return (
        <HexChooser campaign={campaign} hexes={question.hexes} suggested={question.suggested} onPick={submitHex}>
          {question.decline && <Button onPress={() => submitHex(null)}>{question.decline}</Button>}
        </HexChooser>
      )
    }
    case 'dice': {
      const submitRoll = (faces: number[] | null, modifier: number): void => {
        const answer = faces
          ? { type: 'dice', faces, ...(discarded && { discarded }) }
          : createAppRoll(campaign, prompt, question, discarded)
        onAnswer({ ...answer, ...(modifier !== 0 && { modifier }) } as Answer)
      }
      return (
        <DiceAnswer question={question} onRoll={submitRoll}>
          {children}
        </DiceAnswer>
      )
    }
  }
}
