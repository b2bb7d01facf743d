import { z } from 'zod'
import { getPlayerName } from '../../model/players'
import { requireValue, throwValidationError } from '../../util/errors'
import { defineCommand, type CommandDefinition, type CommandContext } from '../../engine/command-context'
import { idSchema, labelSchema, pointsSchema } from '../../model/schemas'
import { formatCount } from '../../util/text-format'
import { splitOffHero } from './emerging-hero'
import { removeScar, removeHonour } from './honours'
import { emitUnitEvent } from './events'
import { buyRequisition, buyUnitRequisition, type UnitRequisition } from './requisition-costs'
import { grantEnhancement } from './promotion'
import { enhancementSchema, modelsSchema, scarSchema, unitDetailsSchema, type Honour } from '../../model/crusade'
import { REQUISITIONS } from './tables'
import { unitCommandSchema, defineUnitCommand, type UnitAction, type UnitSchema } from './unit-command'
import { getActiveForce, getSupplyError, type UnitWithForce } from './units'
import type { RuleModule } from '../../engine/ruleset'
import { getScarName } from './scars'

function defineUnitRequisition<Schema extends UnitSchema>(
  requisition: UnitRequisition,
  schema: Schema,
  applyToUnit: UnitAction<Schema>,
): CommandDefinition<Schema> {
  return defineUnitCommand(`${REQUISITIONS[requisition].name} for`, schema, (context, unitWithForce, command) => {
    buyUnitRequisition(context, requisition, unitWithForce)
    applyToUnit(context, unitWithForce, command)
  })
}

function setUnitPoints(context: CommandContext, { unit, force }: UnitWithForce, price: number): void {
  context.assertLegal(getSupplyError(context.campaign, force, price - unit.points))
  unit.points = price
}

/** An imported relic may not name its weapon, so any relic can go with one. */
export function isWeaponHonour(honour: Honour): boolean {
  return honour.kind !== 'trait'
}

export function grantBackstory(context: CommandContext, unitWithForce: UnitWithForce, entry: string): void {
  const { name, text, crusadePoints } = requireValue(context.campaign.crusade.storiedPast[entry], 'Backstory Trait')
  unitWithForce.unit.backstory = { name, text, crusadePoints }
  emitUnitEvent(context, 'honour', unitWithForce, `has the Backstory Trait ${name}`)
}

const requisitionCommands = {
  /** Until its force's first battle every unit is still joining, so an imported one can have its trait too. */
  backstoryTrait: defineUnitRequisition(
    'backstory',
    unitCommandSchema.extend({ entry: idSchema }),
    (context, unitWithForce, { entry }) => grantBackstory(context, unitWithForce, entry),
  ),

  increaseSupply: defineCommand({
    schema: z.strictObject({ force: idSchema }),
    label: ({ force }, campaign) => `${REQUISITIONS.supply.name} for ${getPlayerName(campaign, force)}`,
    apply(context, command) {
      const force = getActiveForce(context.campaign, command.force)
      buyRequisition(context, 'supply', force)
      force.extraSupply += context.campaign.settings.supplyStep
    },
  }),

  renownedHeroes: defineUnitRequisition(
    'renowned',
    unitCommandSchema.extend(enhancementSchema.shape),
    (context, unitWithForce, command) => grantEnhancement(context, unitWithForce, command.name, command.points),
  ),

  legendaryVeterans: defineUnitRequisition('veterans', unitCommandSchema, (_, { unit }) => {
    unit.legendaryVeterans = true
  }),

  /** `points` is the unit's new cost, and `lost` the honours of the weapons replaced. */
  rearm: defineUnitRequisition(
    'rearm',
    unitCommandSchema.extend({ points: pointsSchema, wargear: labelSchema, lost: z.array(z.string()).max(50) }),
    (context, unitWithForce, { points: price, wargear, lost }) => {
      setUnitPoints(context, unitWithForce, price)
      if (wargear !== '')
        emitUnitEvent(context, 'roster', unitWithForce, `changes wargear: ${wargear.replace(/\.$/, '')}`)
      for (const honour of lost) {
        const hasHonour = unitWithForce.unit.honours.some(
          (candidate) => candidate.id === honour && isWeaponHonour(candidate),
        )
        context.assertLegal(hasHonour ? null : `${unitWithForce.unit.name} has no such modification or relic.`)
        removeHonour(context, unitWithForce, honour, 'with the weapon')
      }
    },
  ),

  repair: defineUnitRequisition(
    'repair',
    unitCommandSchema.extend({ scar: scarSchema }),
    (context, unitWithForce, command) => {
      if (!unitWithForce.unit.scars.includes(command.scar))
        throwValidationError(`${unitWithForce.unit.name} does not have the scar ${getScarName(command.scar)}.`)
      removeScar(context, unitWithForce, command.scar)
    },
  ),

  /** `models` and `points` are the unit's new size and cost. */
  freshRecruits: defineUnitRequisition(
    'recruits',
    unitCommandSchema.extend({ models: modelsSchema, points: pointsSchema }),
    (context, unitWithForce, command) => {
      const { unit } = unitWithForce
      context.assertLegal(
        command.models > unit.models
          ? null
          : `${unit.name} has ${formatCount(unit.models, 'model')}. Enter more than that.`,
      )
      setUnitPoints(context, unitWithForce, command.points)
      unit.models = command.models
      emitUnitEvent(context, 'roster', unitWithForce, `now has ${formatCount(unit.models, 'model')}`)
    },
  ),

  emergingHero: defineUnitRequisition(
    'emerging',
    unitCommandSchema.extend({ hero: idSchema, details: unitDetailsSchema, archetype: z.boolean() }),
    (context, unitWithForce, { hero, details, archetype }) => {
      context.assertLegal(archetype ? null : 'Confirm that the hero’s archetype matches the unit’s.')
      splitOffHero(context, unitWithForce, hero, details)
    },
  ),
}

export const requisitionsModule = { commands: requisitionCommands } satisfies RuleModule
