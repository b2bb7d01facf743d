import { z } from 'zod'
import { defineEvent, createUnitRef, unitRefSchema, type EventDefinition, type UnitRef } from '../../engine/event'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type PlayerId } from '../../model/schemas'
import type { UnitWithForce } from './units'
import type { RuleModule } from '../../engine/ruleset'

const unitEventDataSchema = z.strictObject({
  unit: unitRefSchema,
  player: idSchema,
  what: z.string(),
  /** A second unit, whose current name follows `what`. */
  otherUnit: unitRefSchema.optional(),
})
type UnitEventData = z.infer<typeof unitEventDataSchema>

function defineUnitEvent(kind: string): EventDefinition<UnitEventData> {
  return defineEvent(
    kind,
    'roster',
    unitEventDataSchema,
    ({ unit, player, what, otherUnit }, names) =>
      `${names.unit(unit)} (${names.player(player)}) ${what}${otherUnit ? ` ${names.unit(otherUnit)}` : ''}.`,
  )
}

/** Separate kinds, so that a report can select its headlines by kind. */
export const UNIT_EVENTS = {
  roster: defineUnitEvent('crusadeRoster'),
  promotion: defineUnitEvent('crusadePromotion'),
  honour: defineUnitEvent('crusadeHonour'),
  harm: defineUnitEvent('crusadeHarm'),
  loss: defineUnitEvent('crusadeLoss'),
}

export function emitUnitEvent(
  context: CommandContext,
  kind: keyof typeof UNIT_EVENTS,
  { unit, force }: UnitWithForce,
  what: string,
  otherUnit?: UnitRef,
): void {
  context.emit(UNIT_EVENTS[kind], {
    unit: createUnitRef(unit),
    player: force.id,
    what,
    ...(otherUnit && { otherUnit: createUnitRef(otherUnit) }),
  })
}

const forceEvent = defineEvent(
  'crusadeForce',
  'roster',
  z.strictObject({ player: idSchema, what: z.string(), unit: unitRefSchema.optional() }),
  ({ player, what, unit }, names) => `${names.player(player)} ${what}${unit ? ` for ${names.unit(unit)}` : ''}.`,
)

/** `unit` is appended as "for <name>", with the name that it has when the event is shown. */
export function emitForceEvent(context: CommandContext, player: PlayerId, what: string, unit?: UnitRef): void {
  context.emit(forceEvent, { player, what, ...(unit && { unit }) })
}

export const crusadeEventsModule = { events: [...Object.values(UNIT_EVENTS), forceEvent] } satisfies RuleModule
