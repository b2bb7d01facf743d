import type { ReactElement } from 'react'
import { getOpenPrompts } from '@shared/game/ruleset'
import { formatBattleTitle } from '@shared/rules/battles/battles'
import { Button } from '@renderer/ui/Button'
import { Section } from '@renderer/ui/Layout'
import { Callout } from '@renderer/ui/Text'
import { navigateTo } from '../../state/navigation'
import { useCampaign } from '../../state/store'

/** The rolls and choices that no report answered. */
export function OpenBattlePrompts(): ReactElement | null {
  const campaign = useCampaign()
  const callouts = getOpenPrompts(campaign).flatMap(({ prompt, question }) => {
    const battle = campaign.battles[prompt.queue]
    if (!battle) return []
    const action = (
      <Button size="small" onPress={() => navigateTo('battles', { kind: 'battle', id: battle.id })}>
        Open the battle
      </Button>
    )
    return (
      <Callout key={battle.id} tone="accent" action={action}>
        <strong>{formatBattleTitle(campaign, battle)}</strong>: {question.title}
      </Callout>
    )
  })
  return callouts.length > 0 ? <Section title="Still to roll or choose">{callouts}</Section> : null
}
