import { Check, ChevronDown } from 'lucide-react'
import type { ReactElement } from 'react'
import { hasArmies } from '@shared/model/capabilities'
import { LIMITS } from '@shared/model/limits'
import type { Player } from '@shared/model/campaign'
import { nameSchema, noteSchema } from '@shared/model/schemas'
import { getOwnedHexes } from '@shared/rules/map/ownership'
import { canCheckObjective, areObjectiveConditionsMet, getSuggestedObjectives } from '@shared/rules/turn/objectives'
import type { ObjectiveTerms } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Card, Grid, Row, Section } from '@renderer/ui/Layout'
import { Menu, type MenuAction } from '@renderer/ui/Menu'
import { Select } from '@renderer/ui/Select'
import { MutedText, Tag } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Switch } from '@renderer/ui/Toggles'
import { dispatchCommands, useCampaign } from '../../state/store'
import { NONE_ID, parseOptionalId } from '../../common/choices'
import { CommandButton } from '../../common/commands'
import { DraftTextArea } from '../../common/DraftTextArea'

const EMPTY_OBJECTIVE: ObjectiveTerms = { title: 'Special objective', text: '', scenario: null, hexes: 0 }

export function ObjectiveCard({ player }: { player: Player }): ReactElement {
  const campaign = useCampaign()
  const objective = campaign.objectives[player.id]
  const usesArmies = hasArmies(campaign)

  function updateObjective(change: Partial<ObjectiveTerms>): boolean {
    const { title, text, scenario, hexes } = { ...(objective ?? EMPTY_OBJECTIVE), ...change }
    return dispatchCommands({ type: 'setObjective', player: player.id, terms: { title, text, scenario, hexes } })
  }

  const getSuggestionActions = (): MenuAction[] =>
    getSuggestedObjectives(campaign).map((terms) => ({
      label: terms.title,
      detail: terms.text,
      onAction: () => updateObjective(terms),
    }))
  const actions = (
    <>
      {!objective && (
        <Button size="small" onPress={() => updateObjective({})}>
          Write one
        </Button>
      )}
      {usesArmies && (
        <Menu
          label="Ready-made objectives"
          items={getSuggestionActions}
          trigger={
            <Button size="small" icon={ChevronDown} tip="Choose a goal whose conditions the app checks for you.">
              Ready-made
            </Button>
          }
        />
      )}
    </>
  )
  return (
    <Card>
      <Section title="Special objective" level={3} actions={actions}>
        {!objective && (
          <MutedText>A secret goal of their own.{usesArmies && ' Meeting it earns another army.'}</MutedText>
        )}
      </Section>
      {objective && (
        <>
          <TextField
            label="Title"
            value={objective.title}
            schema={nameSchema}
            onCommit={(title) => updateObjective({ title })}
          />
          <DraftTextArea
            draftField={`objective/${player.id}`}
            label="What they must do"
            rows={2}
            value={objective.text}
            schema={noteSchema}
            onCommit={(text) => updateObjective({ text })}
          />
          {usesArmies && (
            <Grid>
              {(campaign.settings.usesScenarios || objective.scenario !== null) && (
                <Select
                  label="Special scenario to win"
                  options={[
                    { id: NONE_ID, label: 'None' },
                    ...campaign.scenarios.map(({ id, name }) => ({ id, label: name })),
                  ]}
                  value={objective.scenario ?? NONE_ID}
                  onChange={(id) => updateObjective({ scenario: parseOptionalId(id) })}
                />
              )}
              <NumberField
                label="Hexes to hold"
                hint={`They hold ${getOwnedHexes(campaign, player.id).length} now.`}
                value={objective.hexes}
                max={LIMITS.hexes}
                onCommit={(hexes) => updateObjective({ hexes })}
              />
            </Grid>
          )}
          <Row spread wrap>
            <Switch
              label="Revealed to everyone"
              value={objective.revealed}
              onChange={(revealed) => dispatchCommands({ type: 'revealObjective', player: player.id, revealed })}
            />
            {objective.met ? (
              <Tag tone="good" icon={Check}>
                Met
              </Tag>
            ) : (
              <Row>
                {areObjectiveConditionsMet(campaign, player.id) && <Tag tone="accent">Looks met</Tag>}
                {!canCheckObjective(objective) && (
                  <MutedText small>The app cannot check this one, so you judge it.</MutedText>
                )}
                <CommandButton command={{ type: 'confirmObjective', player: player.id }}>
                  Confirm it is met
                </CommandButton>
              </Row>
            )}
          </Row>
        </>
      )}
    </Card>
  )
}
