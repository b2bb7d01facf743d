import { Trash2 } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { getCommandError } from '@shared/game/reducer'
import type { SettingOrigin } from '@shared/model/settings/definition'
import { nameSchema, noteSchema } from '@shared/model/schemas'
import { getFirstSchedulableTurn, hasScenarioStarted, isScenarioFinished } from '@shared/rules/editor/scenario-commands'
import type { Scenario } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Card, Row } from '@renderer/ui/Layout'
import { Callout, Tag } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Switch } from '@renderer/ui/Toggles'
import { dispatchCommands, useCampaign } from '../../../state/store'
import { DraftTextArea } from '../../../common/DraftTextArea'
import { RuleOriginTag } from './Provenance'
import styles from './rules.module.css'
import { UnlockedHexesField } from './Unlocks'

/** `initial` is undefined for a custom scenario. */
export function ScenarioCard({ scenario, initial }: { scenario: Scenario; initial?: Scenario }): ReactElement {
  const campaign = useCampaign()
  const { id, afterTurn } = scenario
  const updateScenario = (changes: Partial<Scenario>): boolean =>
    dispatchCommands({ type: 'setScenario', scenario: { ...scenario, ...changes } })
  const removal = { type: 'removeScenario', scenario: id } as const
  const [hasStarted, isFinished] = [hasScenarioStarted(campaign, id), isScenarioFinished(campaign, id)]
  const lockedReason = isFinished ? 'It is over, so its rewards stand.' : null

  function renderField(
    key: keyof Scenario,
    fieldName: string,
    origin: SettingOrigin,
    control: ReactNode,
  ): ReactElement {
    const changed = String(initial?.[key]) !== String(scenario[key])
    const reset = { type: 'setScenario', scenario: { ...scenario, [key]: initial?.[key] } } as const
    return (
      <div className={styles.part}>
        {control}
        {initial && (
          <RuleOriginTag
            changed={changed}
            isSuggested={origin === 'ours'}
            subject={`the ${fieldName} of “${scenario.name}”`}
            resetError={changed ? getCommandError(campaign, reset) : null}
            onReset={() => dispatchCommands(reset)}
          />
        )}
      </div>
    )
  }

  const renderTextField = (key: 'briefing' | 'rewards', label: string): ReactElement =>
    renderField(
      key,
      key,
      'ours',
      <DraftTextArea
        draftField={`scenario/${scenario.id}/${key}`}
        label={label}
        rows={1}
        className={styles.prose}
        schema={noteSchema}
        value={scenario[key]}
        onCommit={(text) => updateScenario({ [key]: text })}
      />,
    )

  return (
    <Card role="group" aria-label={scenario.name}>
      <Row spread>
        <Row>
          <h3 className={styles.turn}>Turn {afterTurn}</h3>
          {!initial && <Tag tone="accent">Your own</Tag>}
          {hasStarted && <Tag>{isFinished ? 'Over' : 'Under way'}</Tag>}
        </Row>
        <Button
          size="small"
          icon={Trash2}
          disabledReason={getCommandError(campaign, removal)}
          onPress={() => dispatchCommands(removal)}
        >
          Remove
        </Button>
      </Row>
      {afterTurn > campaign.settings.turns && (
        <Callout tone="bad">The campaign ends after turn {campaign.settings.turns}, before this is due.</Callout>
      )}
      {renderField(
        'name',
        'name',
        'text',
        <TextField
          label="Name"
          schema={nameSchema}
          value={scenario.name}
          onCommit={(text) => updateScenario({ name: text })}
        />,
      )}
      {renderField(
        'afterTurn',
        'turn',
        'text',
        <NumberField
          label="Held at the end of turn"
          min={Math.min(afterTurn, getFirstSchedulableTurn(campaign))}
          max={99}
          disabledReason={hasStarted ? 'It has been set up, so its turn stands.' : null}
          value={afterTurn}
          onCommit={(turn) => updateScenario({ afterTurn: turn })}
        />,
      )}
      {renderTextField('briefing', 'Briefing')}
      {renderTextField('rewards', 'Rewards, as the brief words them')}
      {hasMap(campaign) && (
        <>
          {renderField(
            'unlocks',
            'hexes',
            'text',
            <UnlockedHexesField
              value={scenario.unlocks}
              disabledReason={lockedReason}
              onChange={(unlocks) => updateScenario({ unlocks })}
            />,
          )}
          {renderField(
            'grantsArmy',
            'new armies',
            'text',
            <Switch
              label="Every player gains an army after it"
              disabledReason={lockedReason}
              value={scenario.grantsArmy}
              onChange={(grantsArmy) => updateScenario({ grantsArmy })}
            />,
          )}
        </>
      )}
    </Card>
  )
}
