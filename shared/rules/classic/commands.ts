import { z } from 'zod'
import { getOriginalState } from '../../util/immer'
import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand } from '../../engine/command-context'
import { idSchema, type UnitId } from '../../model/schemas'
import { assignDefined } from '../../util/collections'
import { formatNumber } from '../../util/text-format'
import { defineDecreeCommand } from '../turn/decrees'
import { ADVANCES_TABLE, getAdvanceName, getVeteranPoints } from './advance-table'
import { emitClassicUnitEvent, beginAdvance, loseAdvance } from './advances'
import { killUnit } from './death'
import { classicDetailsSchema } from '../../model/classic'
import { addUnitToForce, getClassicForce, getClassicUnit } from './units'
import type { RuleModule } from '../../engine/ruleset'

const unitCommandSchema = z.strictObject({ unit: idSchema })
const getUnitName = (campaign: Campaign, unit: UnitId): string => getClassicUnit(campaign, unit).unit.name

const classicCommands = {
  /** The caller supplies the unit id, so that later commands still find the unit in a replay. */
  addClassicUnit: defineCommand({
    schema: z.strictObject({ force: idSchema, unit: idSchema, details: classicDetailsSchema }),
    label: ({ details }) => `adding ${details.name}`,
    apply({ campaign }, command) {
      const force = getClassicForce(campaign, command.force)
      if (Object.keys(force.units).length >= LIMITS.unitsPerForce)
        throwValidationError(`A force can have at most ${LIMITS.unitsPerForce} units.`)
      if (
        force.units[command.unit] ||
        Object.values(getOriginalState(campaign.classic.forces)).some(({ units }) => units[command.unit])
      )
        throwValidationError('That unit has already been added.')
      addUnitToForce(force, command.unit, command.details)
    },
  }),

  editClassicUnit: defineCommand({
    schema: z.strictObject({ unit: idSchema, details: classicDetailsSchema.partial() }),
    label: ({ unit }, campaign) => `editing ${getUnitName(campaign, unit)}`,
    apply(context, { unit: unitId, details }) {
      const { unit, force, army } = getClassicUnit(context.campaign, unitId)
      if (details.character !== undefined && details.character !== unit.character) {
        if (army.warlord === unit.id) throwValidationError('A warlord must be a character. Name another warlord first.')
        if (unit.advances.length + unit.injuries.length > 0 || unit.prisoner)
          throwValidationError(`${unit.name} has a record, so it stays what it is.`)
      }
      const before = getVeteranPoints(force)
      assignDefined(unit, details)
      const cap = context.campaign.settings.veteranCap
      const exceedsCap = getVeteranPoints(force) > Math.max(cap, before)
      context.assertLegal(
        exceedsCap ? `That would take ${army.name} past ${formatNumber(cap)} points of veterans and heroes.` : null,
      )
    },
  }),

  removeClassicUnit: defineCommand({
    schema: unitCommandSchema,
    label: ({ unit }, campaign) => `removing ${getUnitName(campaign, unit)}`,
    apply(context, command) {
      const unitWithForce = getClassicUnit(context.campaign, command.unit)
      const { unit, force, army } = unitWithForce
      if (army.warlord === unit.id) throwValidationError(`${unit.name} leads ${army.name}. Name another warlord first.`)
      context.assertLegal(unit.prisoner && `${unit.name} is a prisoner, and stays on the roster until freed or dead.`)
      if (unit.advances.length > 0 && !unit.dead) emitClassicUnitEvent(context, unitWithForce, 'leaves the army')
      delete force.units[unit.id]
    },
  }),

  /** For a character whose characteristics are not entered, so that the app cannot tell when one reaches 0. */
  declareDeath: defineCommand({
    schema: unitCommandSchema,
    label: ({ unit }, campaign) => `the death of ${getUnitName(campaign, unit)}`,
    apply(context, command) {
      const unitWithForce = getClassicUnit(context.campaign, command.unit)
      if (unitWithForce.unit.dead) throwValidationError(`${unitWithForce.unit.name} is already dead.`)
      context.assertLegal(
        unitWithForce.unit.injuries.length > 0 ? null : `${unitWithForce.unit.name} has no major injury to die of.`,
      )
      context.queue = unitWithForce.army.player
      killUnit(context, unitWithForce)
    },
  }),

  grantClassicAdvance: defineDecreeCommand({
    schema: unitCommandSchema,
    label: ({ unit }, campaign) => `an advance for ${getUnitName(campaign, unit)}`,
    apply(context, { unit }) {
      context.queue = getClassicUnit(context.campaign, unit).army.player
      beginAdvance(context, unit)
    },
  }),

  /** Adds or removes an advance without a roll. */
  setClassicAdvance: defineDecreeCommand({
    schema: z.strictObject({ unit: idSchema, advance: z.string(), has: z.boolean() }),
    label: ({ unit }, campaign) => `the advances of ${getUnitName(campaign, unit)}`,
    apply(context, { unit, advance, has }) {
      const unitWithForce = getClassicUnit(context.campaign, unit)
      if (!ADVANCES_TABLE.rows.some(({ key }) => key === `advance.${advance}`))
        throwValidationError('There is no such advance.')
      if (unitWithForce.unit.advances.includes(advance) === has)
        throwValidationError(`${unitWithForce.unit.name} ${has ? 'already has' : 'does not have'} that advance.`)
      if (!has) return loseAdvance(context, unitWithForce, advance)
      unitWithForce.unit.advances.push(advance)
      emitClassicUnitEvent(context, unitWithForce, `gains ${getAdvanceName(advance)}`)
    },
  }),

  restoreClassicUnit: defineDecreeCommand({
    schema: unitCommandSchema,
    label: ({ unit }, campaign) => `restoring ${getUnitName(campaign, unit)}`,
    apply(context, { unit }) {
      const unitWithForce = getClassicUnit(context.campaign, unit)
      Object.assign(unitWithForce.unit, {
        injuries: [],
        woundsLost: 0,
        missesNextBattle: false,
        prisoner: null,
        dead: false,
      })
      emitClassicUnitEvent(context, unitWithForce, 'is alive, free and unhurt')
    },
  }),
}

export const classicRosterModule = { commands: classicCommands } satisfies RuleModule
