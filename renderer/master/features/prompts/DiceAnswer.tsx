import { Dices, Minus, Plus } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, useState, type ReactElement, type ReactNode } from 'react'
import type { DiceQuestion } from '@shared/engine/prompt'
import { formatSignedNumber } from '@shared/util/text-format'
import { Button, IconButton } from '@renderer/ui/Button'
import { Die } from '@renderer/ui/Die'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { Row, Stack } from '@renderer/ui/Layout'
import { MutedText, Tag } from '@renderer/ui/Text'
import { isTextInputEvent, findOpenDialog } from '../../common/keyboard'
import styles from './prompts.module.css'

const FACES = [1, 2, 3, 4, 5, 6]
const MAX_MODIFIER = 10

interface Props {
  question: DiceQuestion
  /** `faces` are the physical dice, or null for the app to roll. */
  onRoll(faces: number[] | null, modifier: number): void
  /** More buttons beside "Roll". */
  children: ReactNode
}

/** Keys go to the focused dice prompt, or else the first. Prompts hidden by presentation mode are skipped. */
function isKeyboardTarget(element: Element | null): boolean {
  const scope = document.querySelector('[data-presentation-overlay]') ?? findOpenDialog() ?? document
  return element === (scope.querySelector('[data-dice]:focus-within') ?? scope.querySelector('[data-dice]'))
}

export function DiceAnswer({ question, onRoll, children }: Props): ReactElement {
  const { count, outcomes, modifiers = [] } = question
  const [enteredFaces, setEnteredFaces] = useState<number[]>([])
  const [modifier, setModifier] = useState(0)
  const root = useRef<HTMLDivElement>(null)

  function enterFace(face: number): void {
    const faces = [...enteredFaces, face]
    setEnteredFaces(faces.length < count ? faces : [])
    if (faces.length === count) onRoll(faces, modifier)
  }

  const handleKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat ||
      isTextInputEvent(event) ||
      !isKeyboardTarget(root.current)
    )
      return
    if (event.key === 'Backspace') setEnteredFaces(enteredFaces.slice(0, -1))
    if (!/^[1-6]$/.test(event.key)) return
    // Otherwise the digit would be typed into the next prompt's field.
    event.preventDefault()
    enterFace(Number(event.key))
  })
  useEffect(() => {
    window.addEventListener('keydown', handleKeyDown)
    return () => window.removeEventListener('keydown', handleKeyDown)
  }, [])

  return (
    <div ref={root} data-dice>
      <Stack gap={10}>
        {modifiers.length > 0 && (
          <Row wrap gap={6}>
            {modifiers.map(({ value, reason }, index) => (
              <Tag key={index}>{`${formatSignedNumber(value)} ${reason}`}</Tag>
            ))}
          </Row>
        )}
        {question.adjustable && (
          <Row gap={4} role="group" aria-label="Further modifier">
            <MutedText>Further modifier</MutedText>
            <IconButton
              {...REPEATABLE_PROPS}
              icon={Minus}
              size="small"
              label="One less"
              disabledReason={modifier > -MAX_MODIFIER ? null : 'That is the least.'}
              onPress={() => setModifier(modifier - 1)}
            />
            <output>{formatSignedNumber(modifier)}</output>
            <IconButton
              {...REPEATABLE_PROPS}
              icon={Plus}
              size="small"
              label="One more"
              disabledReason={modifier < MAX_MODIFIER ? null : 'That is the most.'}
              onPress={() => setModifier(modifier + 1)}
            />
          </Row>
        )}
        <Row wrap>
          <Button data-first variant="primary" icon={Dices} onPress={() => onRoll(null, modifier)}>
            {count === 1 ? 'Roll' : `Roll ${count}D6`}
          </Button>
          {children}
        </Row>
        <Row wrap spread>
          <MutedText small>Or enter the real {count === 1 ? 'die' : 'dice'}: click, or press 1 to 6.</MutedText>
          {count > 1 && (
            <Row wrap gap={4}>
              {Array.from({ length: count }, (_, index) => (
                <Die key={index} face={enteredFaces[index] ?? null} size={22} />
              ))}
            </Row>
          )}
        </Row>
        <div className={outcomes ? styles.outcomes : styles.faces}>
          {FACES.map((face) => (
            <button key={face} type="button" onClick={() => enterFace(face)}>
              <Die face={face} size={outcomes ? 22 : 30} />
              {outcomes?.[face - 1]}
            </button>
          ))}
        </div>
      </Stack>
    </div>
  )
}
