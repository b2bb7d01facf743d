import { z } from 'zod'
import { hasMap } from '../../model/capabilities'
import { defineEvent } from '../../engine/event'
import { getReadonlySnapshot } from '../../util/immer'
import { LIMITS } from '../../model/limits'
import { getActivePlayers, isAbsent, getPlayerName } from '../../model/players'
import { defineSingleChoicePrompt, defineQueuedTask } from '../../engine/prompt'
import { requireValue, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema, type PlayerId } from '../../model/schemas'
import { formatList } from '../../util/text-format'
import { updateHexes, findHex, getHex, formatHexTitle } from '../../model/hexes'
import { newArmyPrompt } from '../turn/armies'
import { declareBattle, formatMatchup } from './battles'
import { assertValidBattleSetup } from './pairings'
import { getPhaseError } from '../turn/phases'
import type { Battle, Scenario } from '../../model/turn'
import { computeBattleTerms } from './terms'
import { transferHexes } from '../map/territory-transfer'
import type { RuleModule } from '../../engine/ruleset'
import { getHexType } from '../../model/hex-types'
import { getEnabledScenarios } from '../../model/scenarios'

/** The scenarios that are due and have been neither set up nor skipped. */
export function getDueScenarios(campaign: Campaign): Scenario[] {
  const startedScenarioIds = new Set(
    Object.values(getReadonlySnapshot(campaign.battles)).map((battle) => battle.scenario),
  )
  return getEnabledScenarios(campaign).filter(
    (scenario) => scenario.afterTurn <= campaign.turn && !startedScenarioIds.has(scenario.id),
  )
}

export function hasWonScenario(campaign: Campaign, player: PlayerId, scenario: string): boolean {
  return Object.values(getReadonlySnapshot(campaign.battles)).some(
    (battle) =>
      battle.scenario === scenario && battle.victor !== null && battle.sides[battle.victor]?.players.includes(player),
  )
}

const scenarioOpenedEvent = defineEvent(
  'scenarioOpened',
  'battle',
  z.strictObject({ name: z.string(), sides: z.array(z.array(idSchema)) }),
  ({ name, sides }, names) =>
    sides.length > 0
      ? `Special scenario, “${name}”: ${formatMatchup(sides, names)}.`
      : `The special scenario “${name}” is not played.`,
)
export const unlockedEvent = defineEvent(
  'unlocked',
  'territory',
  z.strictObject({ hexes: z.array(idSchema) }),
  ({ hexes }, names) => `Now open: ${formatList(hexes.map(names.hex))}.`,
)

const NO_PLAYER_OPTION_ID = 'nobody'

const scenarioPrizePrompt = defineSingleChoicePrompt({
  kind: 'scenarioPrize',
  schema: z.strictObject({ hexes: z.array(idSchema), winners: z.array(idSchema) }),
  question(campaign, { hexes, winners }) {
    if (winners.length < 2) return null
    const options = winners.map((player) => ({ id: player, label: getPlayerName(campaign, player) }))
    return {
      title: `Name the winner who takes ${formatList(hexes.map((hex) => formatHexTitle(campaign, getHex(campaign, hex))))}`,
      player: null,
      options: [...options, { id: NO_PLAYER_OPTION_ID, label: 'Nobody', detail: 'It opens as neutral ground.' }],
    }
  },
  resolve(context, { hexes }, player) {
    if (player !== NO_PLAYER_OPTION_ID) transferHexes(context, hexes, player, 'scenario')
  },
  otherwise(context, { hexes, winners: [only, ...others] }) {
    if (only !== undefined && others.length === 0) transferHexes(context, hexes, only, 'scenario')
  },
})

const grantArmiesTask = defineQueuedTask('armiesForAll', z.strictObject({}), (context) => {
  for (const { id: player } of getActivePlayers(context.campaign)) context.enqueuePrompt(newArmyPrompt, { player })
})

/** Unlocks the scenario's hexes and grants its armies, with or without a winner. */
export function closeScenario(context: CommandContext, battle: Battle): void {
  const { campaign } = context
  const scenario = campaign.scenarios.find(({ id }) => id === battle.scenario)
  if (!scenario || !hasMap(campaign)) return
  const hexes = scenario.unlocks.filter((id) => {
    const hex = findHex(campaign, id)
    return hex?.locked && !getHexType(campaign, hex).isImpassable
  })
  if (hexes.length > 0) {
    updateHexes(campaign, hexes, { locked: false })
    context.emit(unlockedEvent, { hexes })
    context.enqueuePrompt(scenarioPrizePrompt, {
      hexes,
      winners: battle.victor === null ? [] : (battle.sides[battle.victor]?.players ?? []),
    })
  }
  if (scenario.grantsArmy) context.enqueuePrompt(grantArmiesTask, {})
}

function declareScenarioBattle(context: CommandContext, scenarioId: string, sides: PlayerId[][]): Battle {
  const { campaign } = context
  assertNoError(getPhaseError(campaign, 'battles'))
  const scenario = requireValue(
    getDueScenarios(campaign).find(({ id }) => id === scenarioId),
    'special scenario',
  )
  assertValidBattleSetup(campaign, sides, null)
  // Its result would be refused, and its sides cannot be changed.
  const absent = sides.flat().find((player) => isAbsent(campaign, player))
  context.assertLegal(
    absent ? `${getPlayerName(campaign, absent)} is absent this turn. Leave them out, or mark them present.` : null,
  )
  const battle = declareBattle(context, sides, { kind: 'scenario', scenario: scenario.id, wager: null })
  battle.terms = computeBattleTerms(campaign, context.forces, battle)
  context.emit(scenarioOpenedEvent, { name: scenario.name, sides })
  return battle
}

const scenarioCommands = {
  openScenario: defineCommand({
    schema: z.strictObject({
      scenario: idSchema,
      sides: z
        .array(z.array(idSchema).min(1, 'Each side needs a player.'))
        .min(1, 'Put someone in the scenario.')
        .max(LIMITS.players),
    }),
    label: () => 'setting up the special scenario',
    apply(context, { scenario, sides }) {
      declareScenarioBattle(context, scenario, sides)
    },
  }),

  skipScenario: defineCommand({
    schema: z.strictObject({ scenario: idSchema }),
    label: () => 'skipping the special scenario',
    apply(context, { scenario }) {
      const battle = declareScenarioBattle(context, scenario, [])
      battle.status = 'void'
      closeScenario(context, battle)
    },
  }),
}

export const scenariosModule = {
  commands: scenarioCommands,
  prompts: [scenarioPrizePrompt, grantArmiesTask],
  events: [scenarioOpenedEvent, unlockedEvent],
} satisfies RuleModule
