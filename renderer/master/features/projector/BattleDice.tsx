import type { ReactElement } from 'react'
import { MutedText } from '@renderer/ui/Text'
import { getOpenPrompts } from '@shared/game/ruleset'
import { useLastRoll } from '../prompts/prompt-state'
import { PresentationContext } from '../prompts/presentation-context'
import { PromptFrame } from '../prompts/PromptFrame'
import { useCampaign } from '../../state/store'
import { useProjectorControls } from './useProjectorControls'
import styles from './projector.module.css'

/** Shows only battle prompts, which are public. Other queues could reveal a secret objective. */
export function BattlePromptPanel(): ReactElement {
  const campaign = useCampaign()
  const displayedBattleId = useProjectorControls(({ scene }) => (scene.kind === 'battle' ? scene.id : undefined))
  const lastRollQueue = useLastRoll()?.queue
  const pendingQueues = getOpenPrompts(campaign).map(({ prompt }) => prompt.queue)
  const queue = [
    ...[displayedBattleId, lastRollQueue].filter((id) => id && pendingQueues.includes(id)),
    ...pendingQueues,
    lastRollQueue,
  ].find((id) => id && campaign.battles[id])
  return (
    <section aria-label="Dice and choices" className={styles.dice}>
      <PresentationContext value>
        {queue ? <PromptFrame queue={queue} /> : <MutedText>No battle is waiting for a die or a choice.</MutedText>}
      </PresentationContext>
    </section>
  )
}
