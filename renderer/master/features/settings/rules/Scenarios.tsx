import { Plus, RotateCcw } from 'lucide-react'
import type { ReactElement } from 'react'
import { getCommandError } from '@shared/game/reducer'
import { getFirstSchedulableTurn } from '@shared/rules/editor/scenario-commands'
import { createInitialScenarios } from '@shared/rules/editor/scenario-defaults'
import type { Scenario } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Row } from '@renderer/ui/Layout'
import { createRandomId } from '../../../state/ids'
import { dispatchCommands, useCampaign } from '../../../state/store'
import { ScenarioCard } from './ScenarioCard'

export function ScenarioList(): ReactElement {
  const campaign = useCampaign()
  const { scenarios } = campaign
  const initial = createInitialScenarios(campaign)
  const createScenario = (id: string): Scenario => {
    const afterTurn = getFirstSchedulableTurn(campaign)
    return { id, name: 'New scenario', afterTurn, briefing: '', rewards: '', unlocks: [], grantsArmy: false }
  }
  const getAddError = (scenario: Scenario): string | null =>
    getCommandError(campaign, { type: 'setScenario', scenario })
  const addScenario = (scenario: Scenario): boolean => dispatchCommands({ type: 'setScenario', scenario })
  const customScenarios = scenarios.filter(({ id }) => !initial.some((each) => each.id === id))

  // Custom scenarios come first, newest first. The order is independent of the editable turn.
  return (
    <>
      <Row wrap>
        <Button
          icon={Plus}
          disabledReason={getAddError(createScenario('new'))}
          onPress={() => addScenario(createScenario(createRandomId()))}
        >
          Add a special scenario
        </Button>
      </Row>
      {customScenarios.toReversed().map((scenario) => (
        <ScenarioCard key={scenario.id} scenario={scenario} />
      ))}
      {initial.map((original) => {
        const scenario = scenarios.find(({ id }) => id === original.id)
        if (scenario) return <ScenarioCard key={original.id} scenario={scenario} initial={original} />
        return (
          <Row key={original.id}>
            <Button icon={RotateCcw} disabledReason={getAddError(original)} onPress={() => addScenario(original)}>
              Bring back “{original.name}”
            </Button>
          </Row>
        )
      })}
    </>
  )
}
