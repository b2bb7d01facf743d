import { ArrowUp, Plus, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { getForceRules } from '@shared/game/presets'
import { getCommandError } from '@shared/game/reducer'
import {
  actDetailsSchema,
  getActDetails,
  getScheduledActs,
  type ActDetails,
  type ScheduledAct,
} from '@shared/model/acts'
import { nameSchema, noteSchema } from '@shared/model/schemas'
import { formatCount, formatNumber } from '@shared/util/text-format'
import { Button, IconButton } from '@renderer/ui/Button'
import { Card, Grid, Row, Section } from '@renderer/ui/Layout'
import { Callout, Tag } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { CommandButton } from '../../../common/commands'
import { DraftTextArea } from '../../../common/DraftTextArea'
import { createRandomId } from '../../../state/ids'
import { dispatchCommands, useCampaign } from '../../../state/store'
import { sortByOrder } from '@shared/util/collections'
import { Menu } from '@renderer/ui/Menu'

const DEFAULT_TURN_COUNT = 2

function parseMissions(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || [])
}

const missionsTextSchema = noteSchema.transform(parseMissions).pipe(actDetailsSchema.shape.missions)

function ActCard({ act }: { act: ScheduledAct }): ReactElement {
  const campaign = useCampaign()
  const { id, number, firstTurn, lastTurn } = act
  const updateAct = (changes: Partial<ActDetails>): boolean =>
    dispatchCommands({ type: 'setAct', act: id, details: { ...getActDetails(act), ...changes } })
  const otherMissions = sortByOrder(campaign.ruleData.missions).filter(({ name }) => !act.missions.includes(name))
  const actions = (
    <Row gap={4}>
      {firstTurn <= campaign.turn && campaign.turn <= lastTurn && <Tag tone="accent">Now</Tag>}
      {number > 1 && (
        <IconButton
          icon={ArrowUp}
          label={`Move ${act.name} earlier`}
          onPress={() => dispatchCommands({ type: 'moveActEarlier', act: id })}
        />
      )}
      <IconButton
        icon={Trash2}
        label={`Remove ${act.name}`}
        onPress={() => dispatchCommands({ type: 'removeAct', act: id })}
      />
    </Row>
  )
  return (
    <Card role="group" aria-label={`Act ${number}`}>
      <Section
        level={3}
        title={firstTurn === lastTurn ? `Turn ${firstTurn}` : `Turns ${firstTurn} to ${lastTurn}`}
        actions={actions}
      >
        <Grid min={240}>
          <TextField label="Name" schema={nameSchema} value={act.name} onCommit={(name) => updateAct({ name })} />
          <Row gap={12} align="start">
            <NumberField
              label="Turns"
              min={1}
              max={99}
              value={act.turnCount}
              onCommit={(turnCount) => updateAct({ turnCount })}
            />
            <NumberField
              label="Points a side"
              placeholder={formatNumber(getForceRules(campaign).getBattlePoints(campaign))}
              step={250}
              value={act.battlePoints}
              onCommit={(battlePoints) => updateAct({ battlePoints })}
              onClear={() => act.battlePoints === null || updateAct({ battlePoints: null })}
            />
          </Row>
        </Grid>
        <Grid min={240}>
          <DraftTextArea
            draftField={`act-rule/${id}`}
            label="Rule for every battle"
            placeholder="Optional. It is printed on the briefs."
            rows={2}
            schema={noteSchema}
            value={act.rule}
            onCommit={(rule) => updateAct({ rule })}
          />
          <DraftTextArea
            draftField={`act-missions/${id}`}
            label="Missions"
            placeholder="Optional. One on each line."
            rows={2}
            schema={missionsTextSchema}
            value={act.missions.join('\n')}
            onCommit={(text) => updateAct({ missions: parseMissions(text) })}
          />
        </Grid>
        {otherMissions.length > 0 && (
          <Row>
            <Menu
              label="Missions"
              trigger={
                <Button size="small" icon={Plus}>
                  Add one of the campaign’s missions
                </Button>
              }
              items={otherMissions.map(({ name }) => ({
                label: name,
                onAction: () => updateAct({ missions: [...act.missions, name] }),
              }))}
            />
          </Row>
        )}
      </Section>
    </Card>
  )
}

export function ActList(): ReactElement {
  const campaign = useCampaign()
  const acts = getScheduledActs(campaign)
  const lastAct = acts.at(-1)
  const details: ActDetails = {
    name: `Act ${acts.length + 1}`,
    turnCount: lastAct?.turnCount ?? DEFAULT_TURN_COUNT,
    battlePoints: null,
    rule: '',
    missions: [],
  }
  const { turns } = campaign.settings
  return (
    <>
      {acts.map((act) => (
        <ActCard key={act.id} act={act} />
      ))}
      <Row>
        <Button
          icon={Plus}
          disabledReason={getCommandError(campaign, { type: 'setAct', act: 'new', details })}
          onPress={() => dispatchCommands({ type: 'setAct', act: createRandomId(), details })}
        >
          Add an act
        </Button>
      </Row>
      {lastAct && lastAct.lastTurn !== turns && (
        <Callout
          action={
            <CommandButton command={{ type: 'setSetting', key: 'turns', value: lastAct.lastTurn }}>
              End after turn {lastAct.lastTurn}
            </CommandButton>
          }
        >
          The acts cover {formatCount(lastAct.lastTurn, 'turn')}, and the campaign has {turns}.
        </Callout>
      )}
    </>
  )
}
