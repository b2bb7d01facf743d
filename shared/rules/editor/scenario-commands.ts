import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { requireValue, throwValidationError, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand } from '../../engine/command-context'
import { idSchema } from '../../model/schemas'
import { unique } from '../../util/collections'
import { formatList } from '../../util/text-format'
import { getHex } from '../../model/hexes'
import { getOpenBattles } from '../battles/battles'
import { scenarioSchema, type Scenario } from '../../model/turn'
import type { RuleModule } from '../../engine/ruleset'

export const MAX_SCENARIOS = 99

const scenarioRuledEvent = defineEvent(
  'scenarioRuled',
  'rules',
  z.strictObject({ name: z.string(), change: z.string() }),
  ({ name, change }) => `The special scenario “${name}” ${change}.`,
)

/** True if the scenario has been set up, played or skipped. */
export function hasScenarioStarted(campaign: Campaign, scenario: string): boolean {
  return Object.values(campaign.battles).some((battle) => battle.scenario === scenario)
}

export function isScenarioFinished(campaign: Campaign, scenario: string): boolean {
  return (
    hasScenarioStarted(campaign, scenario) && !getOpenBattles(campaign).some((battle) => battle.scenario === scenario)
  )
}

/** A scenario comes before its turn's report. */
export function getFirstSchedulableTurn({ turn, phase }: Campaign): number {
  return phase === 'report' || phase === 'ended' ? turn + 1 : turn
}

function describeScenarioChanges(before: Scenario, after: Scenario): string[] {
  return [
    before.name !== after.name && `is now called “${after.name}”`,
    before.afterTurn !== after.afterTurn && `moves from turn ${before.afterTurn} to turn ${after.afterTurn}`,
    before.briefing !== after.briefing && 'has a new briefing',
    before.rewards !== after.rewards && 'has new rewards',
    before.unlocks.join() !== after.unlocks.join() && 'unlocks other hexes',
    before.grantsArmy !== after.grantsArmy && `${after.grantsArmy ? 'now' : 'no longer'} gives every player an army`,
  ].filter((change) => change !== false)
}

function getScheduleError(campaign: Campaign, before: Scenario | undefined, after: Scenario): string | null {
  if (!before && campaign.scenarios.length >= MAX_SCENARIOS) {
    return `A campaign can have at most ${MAX_SCENARIOS} special scenarios.`
  }
  const sameRewards = before?.unlocks.join() === after.unlocks.join() && before.grantsArmy === after.grantsArmy
  if (isScenarioFinished(campaign, after.id) && !sameRewards) return 'It is over, so its rewards stand.'
  if (before?.afterTurn === after.afterTurn) return null
  if (hasScenarioStarted(campaign, after.id)) return 'It has been set up, so its turn stands.'
  const first = getFirstSchedulableTurn(campaign)
  return after.afterTurn < first ? `A special scenario can no longer be held before turn ${first}.` : null
}

const scenarioEditorCommands = {
  /** Adds a special scenario, or replaces the one with its id. */
  setScenario: defineCommand({
    schema: z.strictObject({ scenario: scenarioSchema }),
    label: ({ scenario }) => `the special scenario “${scenario.name}”`,
    apply(context, command) {
      const { campaign } = context
      const scenario = { ...command.scenario, unlocks: unique(command.scenario.unlocks) }
      for (const hex of scenario.unlocks) getHex(campaign, hex)
      const index = campaign.scenarios.findIndex(({ id }) => id === scenario.id)
      const before = campaign.scenarios[index]
      assertNoError(getScheduleError(campaign, before, scenario))
      const changes = before ? describeScenarioChanges(before, scenario) : [`is added to turn ${scenario.afterTurn}`]
      if (changes.length === 0) return
      context.emit(scenarioRuledEvent, { name: (before ?? scenario).name, change: formatList(changes) })
      campaign.scenarios[before ? index : campaign.scenarios.length] = scenario
    },
  }),

  removeScenario: defineCommand({
    schema: z.strictObject({ scenario: idSchema }),
    label: () => 'removing a special scenario',
    apply(context, { scenario }) {
      const { campaign } = context
      const index = campaign.scenarios.findIndex(({ id }) => id === scenario)
      const { name } = requireValue(campaign.scenarios[index], 'special scenario')
      if (hasScenarioStarted(campaign, scenario))
        throwValidationError('It has been set up, so it stays in the history.')
      if (Object.values(campaign.objectives).some((objective) => objective.scenario === scenario)) {
        throwValidationError('A special objective asks for a win in it. Change that objective first.')
      }
      campaign.scenarios.splice(index, 1)
      context.emit(scenarioRuledEvent, { name, change: 'is called off' })
    },
  }),
}

export const scenarioEditorModule = {
  commands: scenarioEditorCommands,
  events: [scenarioRuledEvent],
} satisfies RuleModule
