import { z } from 'zod'
import { defineCommand } from '../../engine/command-context'
import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import { unitDetailsSchema, unitProgressSchema } from '../../model/crusade'
import { getPlayerName } from '../../model/players'
import { createIntegerSchema, idSchema, pointsSchema } from '../../model/schemas'
import { assertNoError, throwValidationError } from '../../util/errors'
import { sum } from '../../util/collections'
import { getDuplicateHeroError } from './epic-heroes'
import { getForceLedger } from './ledger'
import { applyUnitProgress } from './roster'
import { addCrusadeUnit, getActiveForce, getStartingSupply } from './units'

function assertInSetup({ phase }: Campaign): void {
  if (phase !== 'setup') throwValidationError('The opening figures of a force can be set only during the set-up.')
}

/** These record a force's past, so they emit no event and do not check the Supply Limit. */
const openingForceCommands = {
  setOpeningForce: defineCommand({
    schema: z.strictObject({
      force: idSchema,
      requisitionPoints: createIntegerSchema(0, 99, 'RP').optional(),
      supplyLimit: pointsSchema.optional(),
    }),
    label: ({ force }, campaign) => `the opening figures of ${getPlayerName(campaign, force)}`,
    apply({ campaign }, { requisitionPoints, supplyLimit, ...command }) {
      assertInSetup(campaign)
      const force = getActiveForce(campaign, command.force)
      if (supplyLimit !== undefined) force.extraSupply = supplyLimit - getStartingSupply(campaign)
      if (requisitionPoints === undefined) return
      const { requisitionCap } = campaign.settings
      if (requisitionPoints > requisitionCap)
        throwValidationError(
          `${getPlayerName(campaign, force.id)} cannot have ${requisitionPoints} RP: the most is ${requisitionCap}. House rules can raise it.`,
        )
      const transactions = getForceLedger(campaign, force).slice(1)
      const amount = requisitionPoints - sum(transactions.map((entry) => entry.amount))
      force.ledger = [{ turn: campaign.turn, amount, reason: 'Opening figure', battle: null }, ...transactions]
      force.requisitionPoints = requisitionPoints
    },
  }),

  /** Adds `unit`, or replaces its details and progress if `force` has it. */
  setOpeningUnit: defineCommand({
    schema: z.strictObject({
      force: idSchema,
      unit: idSchema,
      details: unitDetailsSchema,
      past: unitProgressSchema.omit({ askHonours: true }),
    }),
    label: ({ details }) => `the opening figures of ${details.name}`,
    apply(context, { details, past, ...command }) {
      const { campaign } = context
      assertInSetup(campaign)
      const force = getActiveForce(campaign, command.force)
      assertNoError(getDuplicateHeroError(campaign, force, details, command.unit))
      const unit = force.units[command.unit] ?? addCrusadeUnit(campaign, force, command.unit, details).unit
      Object.assign(unit, { ...details, xp: 0, honours: [], ledger: [] })
      applyUnitProgress(context, { unit, force }, { ...past, askHonours: false })
    },
  }),
}

export const openingForcesModule = { commands: openingForceCommands } satisfies RuleModule
