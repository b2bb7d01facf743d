import { ArrowLeft, CircleCheck } from 'lucide-react'
import type { ReactElement } from 'react'
import { createBattleBrief } from '@shared/game/battle-brief'
import { Button } from '@renderer/ui/Button'
import { Row, Stack } from '@renderer/ui/Layout'
import { useLastRoll } from '../prompts/prompt-state'
import { RollResult } from '../prompts/RollResult'
import { useCampaign } from '../../state/store'
import { setSelection } from '../../state/navigation'
import styles from './battles.module.css'
import type { BattleTransition } from './useAutoAdvance'

/** Summarises the previous battle's outcome above the next battle. */
export function PreviousBattleSummary({
  transition: { from, entry },
}: {
  transition: BattleTransition
}): ReactElement | null {
  const campaign = useCampaign()
  const lastRoll = useLastRoll()
  const battle = campaign.battles[from]
  if (!battle) return null
  const { title, result } = createBattleBrief(campaign, battle)
  // Without prompt answers, the entry has only events that the result form already previewed.
  const hasAnswers = entry.commands.some(({ type }) => type === 'answer')
  return (
    <Stack gap={6} role="group" aria-label="The battle before" className={styles.finished}>
      <Row>
        <CircleCheck size={16} aria-hidden />
        <p role="status">
          <strong>{title}:</strong> {result}.
        </p>
        <Button size="small" icon={ArrowLeft} onPress={() => setSelection({ kind: 'battle', id: from })}>
          Back to that battle
        </Button>
      </Row>
      {hasAnswers && <RollResult lastRoll={{ entry, single: lastRoll?.entry === entry ? lastRoll.single : null }} />}
    </Stack>
  )
}
