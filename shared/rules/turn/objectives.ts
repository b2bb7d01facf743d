import { z } from 'zod'
import { hasArmies } from '../../model/capabilities'
import { defineEvent } from '../../engine/event'
import { getActivePlayer, getActivePlayers, getPlayerName } from '../../model/players'
import { requireValue, throwValidationError, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand } from '../../engine/command-context'
import { idSchema, type PlayerId } from '../../model/schemas'
import { getHexes } from '../../model/hexes'
import { getOwnedHexes } from '../map/ownership'
import { newArmyPrompt } from './armies'
import { getPhaseError } from './phases'
import { findTextPredicate, createDefaultObjectives } from './built-in-objectives'
import { hasWonScenario } from '../battles/scenarios'
import { objectiveTermsSchema, type ObjectiveTerms } from '../../model/turn'
import type { RuleModule } from '../../engine/ruleset'
import { getEnabledScenarios } from '../../model/scenarios'
import { getRuleOffError } from '../../model/settings/switches'

export function getSuggestedObjectives(campaign: Campaign): ObjectiveTerms[] {
  return createDefaultObjectives(
    getEnabledScenarios(campaign),
    getHexes(campaign).length / getActivePlayers(campaign).length,
  )
}

/** False when `terms` has a text of the master's own, which only they can judge, or no condition at all. */
export function canCheckObjective({ text, scenario, hexes }: ObjectiveTerms): boolean {
  return text.trim() === '' ? scenario !== null || hexes > 0 : findTextPredicate(text) !== undefined
}

/** True when the app can check every condition of the objective of `player`, and all are met. */
export function areObjectiveConditionsMet(campaign: Campaign, player: PlayerId): boolean {
  const objective = campaign.objectives[player]
  if (!campaign.settings.usesObjectives || !objective || objective.met || campaign.phase === 'setup') return false
  const { text, scenario, hexes } = objective
  if (!canCheckObjective(objective) || findTextPredicate(text)?.(campaign, player) === false) return false
  return (
    getOwnedHexes(campaign, player).length >= hexes && (scenario === null || hasWonScenario(campaign, player, scenario))
  )
}

const objectiveSetEvent = defineEvent(
  'objectiveSet',
  'campaign',
  z.strictObject({ player: idSchema, title: z.string() }),
  ({ player, title }, names) => `The special objective of ${names.player(player)} is “${title}”.`,
)
const objectiveMetEvent = defineEvent(
  'objectiveMet',
  'campaign',
  z.strictObject({ player: idSchema }),
  ({ player }, names) => `${names.player(player)} has met their special objective.`,
)

const objectiveCommands = {
  setObjective: defineCommand({
    schema: z.strictObject({ player: idSchema, terms: objectiveTermsSchema }),
    label: ({ player }, campaign) => `the objective of ${getPlayerName(campaign, player)}`,
    apply(context, { player, terms }) {
      context.assertLegal(getRuleOffError(context.campaign, 'usesObjectives'))
      const { campaign } = context
      getActivePlayer(campaign, player)
      if (terms.scenario !== null)
        requireValue(
          campaign.scenarios.find(({ id }) => id === terms.scenario),
          'special scenario',
        )
      const before = campaign.objectives[player]
      if (before?.title !== terms.title) context.emit(objectiveSetEvent, { player, title: terms.title }, player)
      campaign.objectives[player] = { ...terms, revealed: before?.revealed ?? false, met: before?.met ?? false }
    },
  }),

  revealObjective: defineCommand({
    schema: z.strictObject({ player: idSchema, revealed: z.boolean() }),
    label: ({ player, revealed }, campaign) =>
      `${revealed ? 'revealing' : 'hiding'} the objective of ${getPlayerName(campaign, player)}`,
    apply({ campaign }, { player, revealed }) {
      requireValue(campaign.objectives[player], 'objective').revealed = revealed
    },
  }),

  confirmObjective: defineCommand({
    schema: z.strictObject({ player: idSchema }),
    label: ({ player }, campaign) => `confirming the objective of ${getPlayerName(campaign, player)}`,
    apply(context, { player }) {
      context.assertLegal(getRuleOffError(context.campaign, 'usesObjectives'))
      const { campaign } = context
      assertNoError(getPhaseError(campaign, 'report', 'orders', 'challenges', 'battles'))
      const objective = requireValue(campaign.objectives[getActivePlayer(campaign, player).id], 'objective')
      if (objective.met) throwValidationError('An objective is met only once.')
      objective.met = true
      context.queue = player
      context.emit(objectiveMetEvent, { player })
      if (hasArmies(campaign)) context.enqueuePrompt(newArmyPrompt, { player })
    },
  }),
}

export const objectivesModule = {
  commands: objectiveCommands,
  events: [objectiveSetEvent, objectiveMetEvent],
} satisfies RuleModule
