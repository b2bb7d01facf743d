import type { ReactElement } from 'react'
import type { Answer } from '@shared/engine/prompt'
import type { OpenPrompt } from '@shared/engine/prompt-queues'
import { getPlayerPrompts } from '@shared/formats/submission/answers'
import type { Campaign } from '@shared/model/campaign'
import { AnswerControls } from '../prompts/AnswerControls'
import { formatAnswer } from '../prompts/AnswerSteps'
import { useDraft } from '../state/drafts'
import { createDraftSubmission } from '../state/outbox'
import { usePlayerState } from '../state/player-state'
import { useDevice } from '../state/store'
import { sendSubmission } from '../transport/submit'
import { Button, FactList, TextLines } from '../ui/controls'
import { NoticeScreen, Screen } from '../ui/Screen'
import { SendButton } from '../ui/SendButton'
import { useWalkthrough } from '../ui/useWalkthrough'

function PromptForm({ campaign, prompt, question }: OpenPrompt & { campaign: Campaign }): ReactElement {
  const { player } = usePlayerState()
  const draft = useDraft<{ answer: Answer | null }>(`prompt/${prompt.id}`, { answer: null })
  const { answer } = draft.value
  const content = { kind: 'answer', prompt: prompt.id, answer } as const
  const isDice = question.type === 'dice'
  const { submission, events } = useWalkthrough(campaign, answer ? content : 'Make your choice.')
  function requestAppRoll(): void {
    const request = createDraftSubmission(campaign, player, content)
    if (typeof request !== 'string') sendSubmission(request, `${question.title}: the app’s dice`)
  }
  const footer =
    isDice && !answer ? (
      <Button isPrimary onPress={requestAppRoll}>
        Let the app roll
      </Button>
    ) : (
      <SendButton
        kind="answer"
        submission={submission}
        title={`${question.title}: ${answer && formatAnswer(question, answer)}`}
        onSent={draft.discard}
      />
    )
  return (
    <Screen subtitle={isDice ? 'Your roll' : 'Your choice'} footer={footer}>
      <div className="card">
        <h2 className="title">{question.title}</h2>
        {question.detail && <p className="muted">{question.detail}</p>}
        {isDice && <p className="muted">Tap what you rolled, or let the app roll.</p>}
        <AnswerControls
          {...{ campaign, question, answer }}
          draftField={`answer/${prompt.id}/${question.type}`}
          onAnswer={(next) => draft.update({ answer: next })}
        />
        {isDice && !answer && (
          <FactList lines={(question.outcomes ?? []).map((text, index) => ({ label: String(index + 1), text }))} />
        )}
        <TextLines lines={events.map(({ text }) => text)} />
        {answer && <Button onPress={draft.discard}>Clear</Button>}
      </div>
    </Screen>
  )
}

/** A prompt that is open in the master's campaign, so it is read from the state without the waiting submissions. */
export function PromptScreen({ promptId }: { promptId: string }): ReactElement {
  const { campaign, player } = usePlayerState()
  const deskState = useDevice((state) => state.view?.rulesState ?? campaign)
  const open = getPlayerPrompts(deskState, player).find(({ prompt }) => prompt.id === promptId)
  return open ? (
    <PromptForm {...open} campaign={deskState} />
  ) : (
    <NoticeScreen>That roll or choice has been settled.</NoticeScreen>
  )
}
