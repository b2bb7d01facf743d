import { FastForward, Gavel } from 'lucide-react'
import { use, useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import type { OpenPrompt } from '@shared/engine/prompt-queues'
import { findOpenPrompt } from '@shared/game/ruleset'
import { Button, IconButton } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { Row, Stack } from '@renderer/ui/Layout'
import { MutedText, Tag } from '@renderer/ui/Text'
import { Checkbox } from '@renderer/ui/Toggles'
import { DecreeDialog } from '../decrees/DecreeDialog'
import { useCampaign } from '../../state/store'
import { restoreLostFocus } from '../../common/keyboard'
import { AnswerForm } from './AnswerForm'
import { answerPrompt, dispatchRemainingRolls } from './answer-actions'
import { setAutoRoll, usePromptUiState, useLastRoll } from './prompt-state'
import { PresentationContext } from './presentation-context'
import styles from './prompts.module.css'
import { RollResult } from './RollResult'
import { TestVerdicts } from './TestVerdicts'

function PromptAnswerForm({ prompt, question }: OpenPrompt): ReactElement {
  const campaign = useCampaign()
  const discarded = usePromptUiState((state) => state.discarded[prompt.id])

  return (
    <AnswerForm {...{ campaign, prompt, question, discarded }} onAnswer={(answer) => answerPrompt(prompt, answer)}>
      {discarded ? (
        <Tag tone="accent">Re-roll, after {discarded.map((faces) => faces.join(', ')).join(' and ')}</Tag>
      ) : (
        <Button
          icon={FastForward}
          tip={
            campaign.battles[prompt.queue]
              ? 'Rolls every die left in this battle, pausing at each choice.'
              : 'Rolls every die up to the next choice.'
          }
          onPress={() => dispatchRemainingRolls(prompt.queue)}
        >
          Roll the rest
        </Button>
      )}
    </AnswerForm>
  )
}

function PromptCard({ prompt, question }: OpenPrompt): ReactElement {
  const player = useCampaign().players[question.player ?? '']
  const isAutoRolling = usePromptUiState((state) => state.autoRollByQueue[prompt.queue])
  const isPresenting = use(PresentationContext)
  const [waiving, setWaiving] = useState(false)
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const findElement = (selector: string): HTMLElement | null | undefined => frame.current?.querySelector(selector)
    restoreLostFocus(
      findElement('[data-first]:enabled') ?? findElement('[data-answers] input:enabled') ?? frame.current,
    )
  }, [])

  return (
    <div
      ref={frame}
      role="group"
      aria-label={question.title}
      tabIndex={-1}
      data-prompt={question.type}
      className={styles.frame}
    >
      <Row gap={10} align="start">
        {player && <Emblem player={player} size={28} />}
        <div className={styles.textColumn}>
          <strong className={styles.title}>{question.title}</strong>
          {player && !question.title.includes(player.name) && <MutedText small>{player.name}</MutedText>}
        </div>
        {!isPresenting && (
          <IconButton icon={Gavel} size="small" label="Waive by decree" onPress={() => setWaiving(true)} />
        )}
      </Row>
      {question.detail && <MutedText>{question.detail}</MutedText>}
      {isAutoRolling !== undefined && question.type !== 'dice' && (
        <Checkbox label="Then go on rolling" value={isAutoRolling} onChange={(on) => setAutoRoll(prompt.queue, on)} />
      )}
      <div data-answers>
        {isPresenting && question.type === 'form' ? (
          <MutedText>Stop presenting to fill this one in.</MutedText>
        ) : (
          <PromptAnswerForm prompt={prompt} question={question} />
        )}
      </div>
      {waiving && (
        <DecreeDialog
          title={`Waive “${question.title}”`}
          command={{ type: 'waivePrompt', prompt: prompt.id }}
          onClose={() => setWaiving(false)}
        />
      )}
    </div>
  )
}

/** Shows the first prompt of `queue` below the previous roll's result. */
export function PromptFrame({ queue }: { queue: string }): ReactElement | null {
  const campaign = useCampaign()
  const open = useMemo(() => findOpenPrompt(campaign, queue), [campaign, queue])
  const lastRoll = useLastRoll()
  const isPresenting = use(PresentationContext)

  useLayoutEffect(() => {
    usePromptUiState.setState(({ mountedQueues }) => ({ mountedQueues: [...mountedQueues, queue] }))
    return () =>
      usePromptUiState.setState(({ mountedQueues }) => ({
        mountedQueues: mountedQueues.toSpliced(mountedQueues.indexOf(queue), 1),
      }))
  }, [queue])

  if (!open && lastRoll?.queue !== queue) return null
  return (
    <Stack gap={8} className={styles.frames}>
      {lastRoll?.queue === queue && <RollResult lastRoll={lastRoll} />}
      {open && !isPresenting && <TestVerdicts key={open.question.player} battle={queue} />}
      {open && <PromptCard key={open.prompt.id} {...open} />}
    </Stack>
  )
}
