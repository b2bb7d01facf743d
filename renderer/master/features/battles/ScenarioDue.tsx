import { Star } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { getActivePlayers } from '@shared/model/players'
import { getCommandError } from '@shared/game/reducer'
import type { Scenario } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Card, Row } from '@renderer/ui/Layout'
import { FactList, Tag } from '@renderer/ui/Text'
import { dispatchCommands, useCampaign } from '../../state/store'
import { SidesDialog } from './SidesDialog'

export function DueScenarioCard({ scenario }: { scenario: Scenario }): ReactElement {
  const campaign = useCampaign()
  const [open, setOpen] = useState(false)
  const skipCommand = { type: 'skipScenario', scenario: scenario.id } as const
  const scenarioError = getCommandError(campaign, skipCommand)
  const lines = [
    { label: 'Briefing', text: scenario.briefing },
    { label: 'Rewards', text: scenario.rewards },
  ]
  return (
    <Card gap={8}>
      <Tag tone="accent" icon={Star} bare>
        Special scenario
      </Tag>
      <strong>{scenario.name}</strong>
      <Row>
        <Button size="small" disabledReason={scenarioError} onPress={() => setOpen(true)}>
          Set up scenario
        </Button>
        <Button
          size="small"
          variant="quiet"
          disabledReason={scenarioError}
          tip="What it unlocks opens as neutral ground."
          onPress={() => dispatchCommands(skipCommand)}
        >
          Skip
        </Button>
      </Row>
      {open && (
        <SidesDialog
          title={scenario.name}
          action="Set up scenario"
          sides={getActivePlayers(campaign).length}
          freeForAll
          command={(sides) => ({ type: 'openScenario', scenario: scenario.id, sides })}
          onClose={() => setOpen(false)}
        >
          <FactList lines={lines.filter(({ text }) => text !== '')} />
        </SidesDialog>
      )}
    </Card>
  )
}
