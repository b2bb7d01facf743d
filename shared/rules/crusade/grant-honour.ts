import { z } from 'zod'
import { defineSingleChoicePrompt } from '../../engine/prompt'
import type { CommandContext } from '../../engine/command-context'
import { createUnitQuestion, createHonourOption } from './prompt-options'
import { grantHonour, getHonourLimit, formatHonourTitle, removeHonour, getHonourEligibilityError } from './honours'
import { honourDetailsSchema, type HonourDetails } from '../../model/crusade'
import { findUnit, getUnitPromptSubject, getUnit, unitPromptArgsSchema } from './units'
import type { RuleModule } from '../../engine/ruleset'

/** The arguments shared by all prompts that lead to one new honour. */
export const honourPromptArgsSchema = unitPromptArgsSchema.extend({
  /** Such as "Blooded" or "Spoils of war". */
  why: z.string(),
  /** A rank's honour can be an Enhancement instead. */
  forRank: z.boolean().optional(),
  /** The Battle Trait that the Schola swaps for it. */
  replaces: z.string().optional(),
})
export type HonourPromptArgs = z.infer<typeof honourPromptArgsSchema>

const KEEP_OPTION_ID = 'keep them all'

const honourSwapPrompt = defineSingleChoicePrompt({
  kind: 'honourSwap',
  schema: unitPromptArgsSchema.extend({ honour: honourDetailsSchema }),
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }, { honour }) => {
    if (unit.honours.length < getHonourLimit(campaign, unit) || getHonourEligibilityError(unit, honour)) return null
    return {
      title: `${unit.name} has no room for ${formatHonourTitle(honour)}`,
      detail: 'Choose the honour that it replaces.',
      options: [
        ...unit.honours.map((existing) => createHonourOption(campaign, existing)),
        { id: KEEP_OPTION_ID, label: 'None', detail: 'The new honour is given up.' },
      ],
    }
  }),
  resolve(context, { unit, honour }, replacedHonourId) {
    if (replacedHonourId === KEEP_OPTION_ID) return
    const unitWithForce = getUnit(context.campaign, unit)
    removeHonour(context, unitWithForce, replacedHonourId, 'to make room')
    grantHonour(context, unitWithForce, honour)
  },
  otherwise(context, { unit, honour }) {
    const unitWithForce = findUnit(context.campaign, unit)
    const isBelowLimit =
      unitWithForce && unitWithForce.unit.honours.length < getHonourLimit(context.campaign, unitWithForce.unit)
    if (isBelowLimit && !getHonourEligibilityError(unitWithForce.unit, honour))
      grantHonour(context, unitWithForce, honour)
  },
})

/** Grants `honour` or, at the honour limit, asks which existing honour it replaces. */
export function grantOrSwapHonour(
  context: CommandContext,
  { unit, replaces }: HonourPromptArgs,
  honour: HonourDetails,
): void {
  const unitWithForce = getUnit(context.campaign, unit)
  context.assertLegal(getHonourEligibilityError(unitWithForce.unit, honour))
  if (replaces !== undefined) removeHonour(context, unitWithForce, replaces, 'in retraining')
  if (unitWithForce.unit.honours.length < getHonourLimit(context.campaign, unitWithForce.unit))
    grantHonour(context, unitWithForce, honour)
  else context.enqueuePrompt(honourSwapPrompt, { unit, honour })
}

export const grantHonourModule = { prompts: [honourSwapPrompt] } satisfies RuleModule
