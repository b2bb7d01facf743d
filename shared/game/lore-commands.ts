import { z } from 'zod'
import { defineCommand } from '../engine/command-context'
import type { RuleModule } from '../engine/ruleset'
import type { Campaign } from '../model/campaign'
import { idSchema, loreSchema, type ForceId, type UnitId } from '../model/schemas'
import { requireValue } from '../util/errors'

export function findForceId({ crusade, classic }: Campaign, unit: UnitId): ForceId | undefined {
  return [...Object.values(crusade.forces), ...Object.values(classic.forces)].find(({ units }) => units[unit])?.id
}

const loreCommands = {
  /** Sets the public lore of `unit`, or of `force` if `unit` is null. An empty `text` removes it. */
  setLore: defineCommand({
    schema: z.strictObject({ force: idSchema, unit: idSchema.nullable(), text: loreSchema }),
    label: ({ unit }) => (unit === null ? 'the lore of a force' : 'the lore of a unit'),
    apply({ campaign }, { force: forceId, unit, text }) {
      const force = requireValue(campaign.crusade.forces[forceId] ?? campaign.classic.forces[forceId], 'force')
      const target: { lore?: string } = unit === null ? force : requireValue(force.units[unit], 'unit')
      if (text === '') delete target.lore
      else target.lore = text
    },
  }),
}

export const loreModule = { commands: loreCommands } satisfies RuleModule
