import { z } from 'zod'
import { getArmy, getPlayerName } from '../../model/players'
import { defineSingleChoicePrompt } from '../../engine/prompt'
import type { Campaign } from '../../model/campaign'
import { idSchema, type ArmyId } from '../../model/schemas'
import { createUnitQuestion, createHonourOption, createUnitOption } from './prompt-options'
import { getHonourText, formatHonourTitle, removeHonour } from './honours'
import { isCharacter, canGainXp } from './keywords'
import { honourChoicePrompt } from './promotion'
import { findUnit, getForce, getUnitPromptSubject, getUnit, getForceUnits, unitPromptArgsSchema } from './units'
import type { RuleModule } from '../../engine/ruleset'

/** Spoils 5 and 6. */
export const spoilsHonourPrompt = defineSingleChoicePrompt({
  kind: 'spoilsHonour',
  schema: z.strictObject({ player: idSchema, character: z.boolean() }),
  question: (campaign, { player, character }) => ({
    title: `${getPlayerName(campaign, player)} chooses ${character ? 'a Character' : 'a unit'} for a Battle Honour`,
    player,
    options: getForceUnits(getForce(campaign, player))
      .filter((unit) => canGainXp(unit) && isCharacter(unit) === character)
      .map((unit) => createUnitOption(campaign, unit)),
  }),
  resolve: (context, _, unit) => context.enqueuePrompt(honourChoicePrompt, { unit, why: 'Spoils of war' }),
})

/** Defeat 6. Unlike a Devastating Blow, it never removes the unit. */
export const honourStrippedPrompt = defineSingleChoicePrompt({
  kind: 'honourStripped',
  schema: z.strictObject({ player: idSchema, chooser: idSchema }),
  question: (campaign, { player, chooser }) => ({
    title: `${getPlayerName(campaign, chooser)} chooses an honour for ${getPlayerName(campaign, player)} to lose`,
    player: chooser,
    options: getForceUnits(getForce(campaign, player)).flatMap((unit) =>
      unit.honours.map((honour) => ({
        id: `${unit.id}/${honour.id}`,
        label: `${unit.name}: ${formatHonourTitle(honour)}`,
        detail: getHonourText(campaign, honour),
      })),
    ),
  }),
  resolve(context, _, choice) {
    const separatorIndex = choice.indexOf('/')
    removeHonour(
      context,
      getUnit(context.campaign, choice.slice(0, separatorIndex)),
      choice.slice(separatorIndex + 1),
      'in defeat',
    )
  },
})

export function getCrusadeRetrainError(campaign: Campaign, army: ArmyId): string | null {
  const warlord = findUnit(campaign, getArmy(campaign, army).warlord ?? '')?.unit
  if (!warlord) return 'That army has no warlord. Name a Character from the roster first.'
  return warlord.honours.some(({ kind }) => kind === 'trait') ? null : `${warlord.name} has no Battle Trait to swap.`
}

/** The old trait is removed after the new one is chosen, so it cannot be rolled again. */
export const retrainingPrompt = defineSingleChoicePrompt({
  kind: 'retraining',
  schema: unitPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }) => ({
    title: `Choose the Battle Trait that ${unit.name} swaps`,
    options: unit.honours.filter(({ kind }) => kind === 'trait').map((honour) => createHonourOption(campaign, honour)),
  })),
  resolve: (context, { unit }, replaces) =>
    context.enqueuePrompt(honourChoicePrompt, { unit, why: 'Retraining at the Schola', replaces }),
})

export const spoilsModule = {
  prompts: [spoilsHonourPrompt, honourStrippedPrompt, retrainingPrompt],
} satisfies RuleModule
