import { z } from 'zod'
import { defineSingleChoicePrompt } from '../../engine/prompt'
import { throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type UnitId } from '../../model/schemas'
import { getUniqueName } from '../../util/collections'
import { createUnitQuestion, createHonourOption, createScarOption } from './prompt-options'
import { grantOrSwapHonour } from './grant-honour'
import { addHonour, addScar, removeScar, removeHonour, getHonourEligibilityError } from './honours'
import { hasKeyword } from './keywords'
import { changeXp } from './ledger'
import { emitUnitEvent } from './events'
import { buyRequisition } from './requisition-costs'
import { honourChoicePrompt, promotionTask } from './promotion'
import { getRankForXp, getRankName } from './ranks'
import { scarSchema, honourSchema, type CrusadeUnit, type Honour, type UnitDetails } from '../../model/crusade'
import {
  removeCrusadeUnit,
  addCrusadeUnit,
  findUnit,
  getUnitPoints,
  getUnitPromptSubject,
  getUnit,
  getSupplyError,
  unitPromptArgsSchema,
  type UnitWithForce,
} from './units'
import type { RuleModule } from '../../engine/ruleset'

function addEmergingHero(
  context: CommandContext,
  { unit, force }: UnitWithForce,
  id: UnitId,
  details: UnitDetails,
): UnitWithForce {
  const hero = addCrusadeUnit(context.campaign, force, id, { ...details, keywords: ['Character', ...details.keywords] })
  if (hasKeyword(hero.unit, 'Epic Hero')) throwValidationError('An Emerging Hero cannot be an Epic Hero.')
  emitUnitEvent(context, 'promotion', hero, 'emerges from', unit)
  return hero
}

/** `how` follows the honour's name in the report. A unit with one honour is not asked. */
export const honourLossPrompt = defineSingleChoicePrompt({
  kind: 'honourLoss',
  schema: unitPromptArgsSchema.extend({ how: z.string() }),
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }, { how }) =>
    unit.honours.length < 2
      ? null
      : {
          title: `${unit.name} loses an honour ${how}`,
          options: unit.honours.map((honour) => createHonourOption(campaign, honour)),
        },
  ),
  resolve: (context, { unit, how }, honour) => removeHonour(context, getUnit(context.campaign, unit), honour, how),
  otherwise(context, { unit, how }) {
    const unitWithForce = findUnit(context.campaign, unit)
    const [only, other] = unitWithForce?.unit.honours ?? []
    if (unitWithForce && only && !other) removeHonour(context, unitWithForce, only.id, how)
  },
})

const DEFAULT_HONOUR_OPTION_ID = 'as usual'

const inheritanceArgsSchema = unitPromptArgsSchema.extend({
  why: z.string(),
  /** The honours that the old unit had before it lost any. */
  former: z.array(honourSchema),
})

const inheritancePrompt = defineSingleChoicePrompt({
  kind: 'inheritance',
  schema: inheritanceArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }, { why, former }) => {
    const isAlreadyOwned = (honour: Honour): boolean =>
      unit.honours.some(({ name, weapon }) => name === honour.name && weapon === honour.weapon)
    const eligible = former.filter(
      (honour) => !isAlreadyOwned(honour) && getHonourEligibilityError(unit, honour) === null,
    )
    if (eligible.length === 0) return null
    return {
      title: `${unit.name} inherits an honour`,
      detail: `${why}.`,
      options: [
        ...eligible.map((honour) => createHonourOption(campaign, honour)),
        { id: DEFAULT_HONOUR_OPTION_ID, label: 'Determine one as usual' },
      ],
    }
  }),
  resolve(context, { unit, why, former }, choice) {
    const honour = former.find(({ id }) => id === choice)
    if (honour) grantOrSwapHonour(context, { unit, why }, honour)
    else context.enqueuePrompt(honourChoicePrompt, { unit, why, forRank: true })
  },
  otherwise: (context, { unit, why }) => context.enqueuePrompt(honourChoicePrompt, { unit, why, forRank: true }),
})

const scarTransferPrompt = defineSingleChoicePrompt({
  kind: 'scarHandover',
  schema: unitPromptArgsSchema.extend({ hero: idSchema }),
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }, args) => {
    const hero = findUnit(campaign, args.hero)?.unit
    if (!hero || unit.scars.length < campaign.settings.emergingScars) return null
    return {
      title: `One scar passes from ${unit.name} to ${hero.name}`,
      options: unit.scars
        .filter((existing) => !hero.scars.includes(existing))
        .map((existing) => createScarOption(campaign, existing)),
    }
  }),
  resolve(context, { unit, hero }, choice) {
    removeScar(context, getUnit(context.campaign, unit), scarSchema.parse(choice))
    addScar(context, getUnit(context.campaign, hero), scarSchema.parse(choice))
  },
})

/** Rounded in the unit's favour. */
export function getHeroXpShare({ settings }: Campaign, unit: CrusadeUnit): number {
  return Math.floor((unit.xp * settings.emergingPercent) / 100)
}

/** The voluntary form: the unit remains, and shares its progress with the hero. */
export function splitOffHero(
  context: CommandContext,
  unitWithForce: UnitWithForce,
  id: UnitId,
  details: UnitDetails,
): void {
  const { campaign } = context
  const { unit, force } = unitWithForce
  context.assertLegal(getSupplyError(campaign, force, details.points))
  const hero = addEmergingHero(context, unitWithForce, id, details).unit
  const share = getHeroXpShare(campaign, unit)
  changeXp(context, unit, 0 - share, `${hero.name} emerges`)
  changeXp(context, hero, share, `Emerged from ${unit.name}`)

  const former = unit.honours.map((honour) => ({ ...honour }))
  for (; unit.rank > getRankForXp(campaign, unit.xp); unit.rank--)
    context.enqueuePrompt(honourLossPrompt, { unit: unit.id, how: `with the rank of ${getRankName(unit.rank)}` })
  while (hero.rank < getRankForXp(campaign, hero.xp))
    context.enqueuePrompt(inheritancePrompt, { unit: id, why: `It is now ${getRankName(++hero.rank)}`, former })
  context.enqueuePrompt(scarTransferPrompt, { unit: unit.id, hero: id })
}

/** The form after a failed test: the hero replaces the unit. */
export function replaceUnitWithHero(context: CommandContext, unitWithForce: UnitWithForce, details: UnitDetails): void {
  const { campaign } = context
  const { unit, force } = unitWithForce
  buyRequisition(context, 'emerging', force, unit)
  context.assertLegal(getSupplyError(campaign, force, details.points - getUnitPoints(unit)))
  const baseId = `${unit.id.slice(0, 150)}-hero`
  const id = getUniqueName(baseId, '-', (candidate) => findUnit(campaign, candidate) !== undefined)
  removeCrusadeUnit(campaign, unitWithForce)
  const hero = addEmergingHero(context, unitWithForce, id, details).unit
  changeXp(context, hero, unit.xp, `Emerged from ${unit.name}`)
  hero.rank = unit.rank
  hero.scars = [...unit.scars]
  for (const honour of unit.honours)
    if (getHonourEligibilityError(hero, honour) === null) addHonour(hero, { ...honour })
  emitUnitEvent(context, 'loss', unitWithForce, 'is no more')
  context.enqueuePrompt(promotionTask, { unit: id })
}

export const emergingHeroModule = {
  prompts: [honourLossPrompt, inheritancePrompt, scarTransferPrompt],
} satisfies RuleModule
