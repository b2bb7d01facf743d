import { Plus, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Command } from '@shared/game/commands'
import { getCommandError } from '@shared/game/reducer'
import { getScheduledActs } from '@shared/model/acts'
import { hasMap } from '@shared/model/capabilities'
import { nameSchema } from '@shared/model/schemas'
import { getAwardPointsError, type ResultBand, type ScoringOptions } from '@shared/model/scoring'
import { MAX_TRACKER_VALUE } from '@shared/model/trackers'
import { getScoring } from '@shared/rules/scoring/score'
import { getContenders } from '@shared/rules/turn/standings'
import { sortByOrder } from '@shared/util/collections'
import { Button, IconButton } from '@renderer/ui/Button'
import { Card, Row, Section } from '@renderer/ui/Layout'
import { Callout } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { createRandomId } from '../../state/ids'
import { dispatchCommands, useCampaign } from '../../state/store'
import { AMOUNT_RANGE, ResultAmountFields } from './ResultAmountFields'
import styles from './scoring.module.css'

const FIRST_BAND: ResultBand = { minPoints: 0, win: 3, draw: 2, loss: 1 }
const BAND_SIZE_STEP = 1000
/** A new target is this far above the leader, so that choosing one does not end the campaign. */
const TARGET_MARGIN = 10

function setOptions(options: Partial<ScoringOptions>): boolean {
  return dispatchCommands({ type: 'setScoring', options })
}

export function HexScoringCard(): ReactElement {
  const campaign = useCampaign()
  const { hexes, hexTiming, actValues } = getScoring(campaign)
  const acts = getScheduledActs(campaign)
  return (
    <Card>
      <Section title="Hexes" level={3} />
      <Row wrap gap={16} align="start">
        <SegmentedControl
          label="A hex scores"
          options={[
            { id: 'none', label: 'Nothing' },
            { id: 'value', label: 'Its value' },
            { id: 'count', label: '1 each' },
          ]}
          value={hexes}
          onChange={(choice) => setOptions({ hexes: choice })}
        />
        {hexes !== 'none' && (
          <SegmentedControl
            label="When"
            options={[
              { id: 'current', label: 'While it is held' },
              { id: 'eachTurn', label: 'Added each turn' },
              { id: 'eachAct', label: 'Added each act' },
            ]}
            value={hexTiming}
            onChange={(choice) => setOptions({ hexTiming: choice })}
          />
        )}
      </Row>
      {hexes !== 'none' && hexTiming === 'eachAct' && (
        <Row wrap gap={12} align="start">
          {acts.length === 0 && <Callout tone="bad">Hexes score nothing until the campaign has acts.</Callout>}
          {acts.map(({ id, name }) => (
            <NumberField
              key={id}
              label={`${name}: multiply by`}
              max={999}
              value={actValues[id] ?? 1}
              onCommit={(value) => setOptions({ actValues: { ...actValues, [id]: value } })}
            />
          ))}
        </Row>
      )}
    </Card>
  )
}

function createBandCommand(band: string, { minPoints, win, draw, loss }: ResultBand): Command {
  return { type: 'setResultBand', band, details: { minPoints, win, draw, loss } }
}

export function ResultScoringCard(): ReactElement {
  const campaign = useCampaign()
  const { results, resultBands, maxGamesPerTurn } = getScoring(campaign)
  const bands = sortByOrder(resultBands)
  const largestBand = bands.toSorted((a, b) => b.minPoints - a.minPoints)[0]
  const createNextBand = (): Command =>
    createBandCommand(
      createRandomId(),
      largestBand ? { ...largestBand, minPoints: largestBand.minPoints + BAND_SIZE_STEP } : FIRST_BAND,
    )
  return (
    <Card>
      <Section title="Results" level={3} />
      <SegmentedControl
        label="A game scores"
        options={[
          { id: 'none', label: 'Nothing' },
          { id: 'wins', label: '1 for a victory' },
          { id: 'points', label: 'Points for a win, draw or loss' },
        ]}
        value={results}
        onChange={(choice) =>
          dispatchCommands([
            { type: 'setScoring', options: { results: choice } },
            ...(choice === 'points' && !largestBand ? [createNextBand()] : []),
          ])
        }
      />
      {results === 'points' && (
        <>
          {bands.map((band, index) => (
            <Row
              key={band.id}
              gap={12}
              align="start"
              className={styles.entryRow}
              role="group"
              aria-label={`Battle size ${index + 1}`}
            >
              <NumberField
                label="From battle size"
                step={250}
                value={band.minPoints}
                className={styles.validatedNumber}
                getValueError={(minPoints) =>
                  getCommandError(campaign, createBandCommand(band.id, { ...band, minPoints }))
                }
                onCommit={(minPoints) => dispatchCommands(createBandCommand(band.id, { ...band, minPoints }))}
              />
              <ResultAmountFields
                amounts={band}
                trigger="onCommit"
                onUpdate={(amounts) => dispatchCommands(createBandCommand(band.id, { ...band, ...amounts }))}
              />
              {bands.length > 1 && (
                <IconButton
                  icon={Trash2}
                  label="Remove this battle size"
                  onPress={() => dispatchCommands({ type: 'removeResultBand', band: band.id })}
                />
              )}
            </Row>
          ))}
          <Row>
            <Button icon={Plus} size="small" onPress={() => dispatchCommands(createNextBand())}>
              Add a battle size
            </Button>
          </Row>
          <NumberField
            label="Games that score for a player each turn"
            placeholder="All"
            min={1}
            max={99}
            value={maxGamesPerTurn}
            onCommit={(count) => setOptions({ maxGamesPerTurn: count })}
            onClear={() => setOptions({ maxGamesPerTurn: null })}
          />
        </>
      )}
    </Card>
  )
}

export function AwardsCard(): ReactElement {
  const awards = sortByOrder(getScoring(useCampaign()).awards)
  const setAward = (award: string, name: string, points: number): boolean =>
    dispatchCommands({ type: 'setAward', award, details: { name, points } })
  return (
    <Card>
      <Section
        title="Awards"
        level={3}
        detail="Points that you give by hand, with Award… beside the standings."
        actions={
          <Button
            icon={Plus}
            size="small"
            onPress={() => setAward(createRandomId(), awards.length === 0 ? 'Painted a unit' : 'New award', 1)}
          >
            Add an award
          </Button>
        }
      />
      {awards.map(({ id, name, points }, index) => (
        <Row key={id} gap={12} align="start" className={styles.entryRow} role="group" aria-label={`Award ${index + 1}`}>
          <TextField label="For" schema={nameSchema} value={name} onCommit={(text) => setAward(id, text, points)} />
          <NumberField
            label="Points"
            {...AMOUNT_RANGE}
            value={points}
            className={styles.validatedNumber}
            getValueError={getAwardPointsError}
            onCommit={(amount) => setAward(id, name, amount)}
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${name}`}
            onPress={() => dispatchCommands({ type: 'removeAward', award: id })}
          />
        </Row>
      ))}
    </Card>
  )
}

export function TargetCard(): ReactElement {
  const campaign = useCampaign()
  const { target } = getScoring(campaign)
  const getHighest = (kind: 'score' | 'hexes'): number =>
    Math.max(0, ...getContenders(campaign).map((row) => row[kind]))
  return (
    <Card>
      <Section title="Target" level={3} detail="The turn in which someone reaches it is the last." />
      <Row wrap gap={16} align="start">
        <SegmentedControl
          label="End the campaign early"
          options={[
            { id: 'none', label: 'Never' },
            { id: 'score', label: 'At a score' },
            ...(hasMap(campaign) ? [{ id: 'hexes', label: 'At a number of hexes' } as const] : []),
          ]}
          value={target?.kind ?? 'none'}
          onChange={(kind) =>
            setOptions({ target: kind === 'none' ? null : { kind, amount: getHighest(kind) + TARGET_MARGIN } })
          }
        />
        {target && (
          <NumberField
            label={target.kind === 'hexes' ? 'Hexes to hold' : 'Score to reach'}
            min={1}
            max={MAX_TRACKER_VALUE}
            value={target.amount}
            onCommit={(amount) => setOptions({ target: { ...target, amount } })}
          />
        )}
      </Row>
    </Card>
  )
}
