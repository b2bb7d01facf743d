import { z } from 'zod'
import type { CommandDefinition, CommandContext } from '../../engine/command-context'
import { idSchema, type UnitId } from '../../model/schemas'
import { getUnit, getUnitName, type UnitWithForce } from './units'

export const unitCommandSchema = z.strictObject({ unit: idSchema })

export type UnitSchema = z.ZodObject & z.ZodType<{ unit: UnitId }>
export type UnitAction<Schema> = (
  context: CommandContext,
  unitWithForce: UnitWithForce,
  command: z.infer<Schema>,
) => void

/** A command for one unit, whose prompts go to its player's queue. Its label is `labelPrefix` and the unit's name. */
export function defineUnitCommand<Schema extends UnitSchema>(
  labelPrefix: string,
  schema: Schema,
  applyToUnit: UnitAction<Schema>,
): CommandDefinition<Schema> {
  return {
    schema,
    label: ({ unit }, campaign) => `${labelPrefix} ${getUnitName(campaign, unit)}`,
    apply(context, command) {
      const unitWithForce = getUnit(context.campaign, command.unit)
      context.queue = unitWithForce.force.id
      applyToUnit(context, unitWithForce, command)
    },
  }
}
