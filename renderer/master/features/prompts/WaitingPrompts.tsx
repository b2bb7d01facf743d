import { Hourglass } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { getOpenPrompts } from '@shared/game/ruleset'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { Row } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { useCampaign } from '../../state/store'
import { navigateTo } from '../../state/navigation'
import { usePromptUiState, useLastRoll } from './prompt-state'
import { PromptFrame } from './PromptFrame'
import styles from './prompts.module.css'

/** A banner for non-battle prompts that the current screen does not render. */
export function WaitingPrompts(): ReactElement {
  const campaign = useCampaign()
  const mountedQueues = usePromptUiState((state) => state.mountedQueues)
  const lastRollQueue = useLastRoll()?.queue
  const [activeQueue, setActiveQueue] = useState<string | null>(null)
  const open = useMemo(
    () => getOpenPrompts(campaign).filter(({ prompt }) => !campaign.battles[prompt.queue]),
    [campaign],
  )
  const [first, ...others] = open.filter(({ prompt }) => !mountedQueues.includes(prompt.queue))
  const hasOpenPrompt = open.some(({ prompt }) => prompt.queue === activeQueue)
  if (activeQueue !== null && !hasOpenPrompt && lastRollQueue !== activeQueue) setActiveQueue(null)
  const closeDialog = (): void => setActiveQueue(null)

  return (
    <>
      {first && (
        <Row gap={10} className={styles.waiting}>
          <Hourglass size={16} aria-hidden />
          <strong>Waiting: {first.question.title}</strong>
          {others.length > 0 && <MutedText>and {others.length} more</MutedText>}
          <Button
            size="small"
            onPress={() =>
              first.question.type === 'hex' ? navigateTo('map', null) : setActiveQueue(first.prompt.queue)
            }
          >
            Answer
          </Button>
        </Row>
      )}
      {activeQueue !== null && (
        <Dialog
          title="Waiting"
          size="medium"
          onClose={closeDialog}
          footer={!hasOpenPrompt && <Button onPress={closeDialog}>Done</Button>}
        >
          <PromptFrame queue={activeQueue} />
        </Dialog>
      )}
    </>
  )
}
