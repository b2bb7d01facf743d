import { z } from 'zod'
import { getPlayerName } from '../../model/players'
import { requireValue, throwValidationError } from '../../util/errors'
import type { CommandDefinition } from '../../engine/command-context'
import { noteSchema, idSchema, createIntegerSchema } from '../../model/schemas'
import { formatCount } from '../../util/text-format'
import { defineDecreeCommand } from '../turn/decrees'
import { formatInjuryCount } from './epic-heroes'
import { grantHonour, addScar, removeScar, removeHonour } from './honours'
import { hasKeyword } from './keywords'
import { setKhanStatus } from './khan'
import { changeRequisitionPoints, changeXp, getRequisitionPoints } from './ledger'
import { emitUnitEvent, emitForceEvent } from './events'
import { honourChoicePrompt, promotionTask } from './promotion'
import { getRankForXp } from './ranks'
import { xpSchema, honourDetailsSchema, khanStatusSchema, killsSchema, scarSchema } from '../../model/crusade'
import { unitCommandSchema, defineUnitCommand, type UnitAction, type UnitSchema } from './unit-command'
import { getActiveForce } from './units'
import type { RuleModule } from '../../engine/ruleset'
import { saveScarText } from './scars'
import type { CommandContext } from '../../engine/command-context'

function formatDecreeLedgerReason({ decree }: CommandContext): string {
  return decree ? `Decree: ${decree}` : 'Decree'
}

function defineUnitDecree<Schema extends UnitSchema>(
  labelPrefix: string,
  schema: Schema,
  applyToUnit: UnitAction<Schema>,
): CommandDefinition<Schema> {
  return defineDecreeCommand(defineUnitCommand(labelPrefix, schema, applyToUnit))
}

const crusadeDecreeCommands = {
  /** Gaining a rank grants its honour. Losing a rank removes none. */
  setXp: defineUnitDecree('the XP of', unitCommandSchema.extend({ xp: xpSchema }), (context, unitWithForce, { xp }) => {
    const { unit } = unitWithForce
    changeXp(context, unit, xp - unit.xp, formatDecreeLedgerReason(context))
    unit.rank = Math.min(unit.rank, getRankForXp(context.campaign, xp))
    emitUnitEvent(context, 'roster', unitWithForce, `now has ${xp} XP`)
    context.enqueuePrompt(promotionTask, { unit: unit.id })
  }),

  setKills: defineUnitDecree(
    'the kills of',
    unitCommandSchema.extend({ kills: killsSchema }),
    (context, unitWithForce, command) => {
      unitWithForce.unit.kills = command.kills
      emitUnitEvent(context, 'roster', unitWithForce, `now has ${formatCount(command.kills, 'kill')}`)
    },
  ),

  /** If the command has no honour, enqueues the normal honour choice. */
  grantHonour: defineUnitDecree(
    'an honour for',
    unitCommandSchema.extend({ honour: honourDetailsSchema.nullable() }),
    (context, unitWithForce, { honour }) => {
      if (honour) grantHonour(context, unitWithForce, honour)
      else context.enqueuePrompt(honourChoicePrompt, { unit: unitWithForce.unit.id, why: 'By decree' })
    },
  ),

  removeHonour: defineUnitDecree(
    'taking an honour from',
    unitCommandSchema.extend({ honour: z.string() }),
    (context, unitWithForce, { honour }) => {
      const existingHonour = unitWithForce.unit.honours.find((candidate) => candidate.id === honour)
      removeHonour(context, unitWithForce, requireValue(existingHonour, 'honour').id)
    },
  ),

  setScar: defineUnitDecree(
    'the scars of',
    unitCommandSchema.extend({ scar: scarSchema, has: z.boolean(), text: noteSchema.optional() }),
    (context, unitWithForce, command) => {
      if (unitWithForce.unit.scars.includes(command.scar) === command.has)
        throwValidationError(`${unitWithForce.unit.name} ${command.has ? 'already has' : 'does not have'} that scar.`)
      saveScarText(context.campaign, command.scar, command.text ?? '')
      if (command.has) addScar(context, unitWithForce, command.scar)
      else removeScar(context, unitWithForce, command.scar)
    },
  ),

  setInjuries: defineUnitDecree(
    'the injuries of',
    unitCommandSchema.extend({ injuries: createIntegerSchema(0, 99, 'Lingering Injuries'), benched: z.boolean() }),
    (context, unitWithForce, { injuries, benched }) => {
      if (!hasKeyword(unitWithForce.unit, 'Epic Hero'))
        throwValidationError('Only an Epic Hero has Lingering Injuries.')
      Object.assign(unitWithForce.unit, { injuries, benched })
      emitUnitEvent(
        context,
        'roster',
        unitWithForce,
        `has ${formatInjuryCount(injuries)} and ${benched ? 'misses the next battle' : 'can fight'}`,
      )
    },
  ),

  setRequisitionPoints: defineDecreeCommand({
    schema: z.strictObject({ force: idSchema, requisitionPoints: createIntegerSchema(0, 99, 'Requisition points') }),
    label: ({ force }, campaign) => `the RP of ${getPlayerName(campaign, force)}`,
    apply(context, { force: player, requisitionPoints }) {
      const { campaign } = context
      const force = getActiveForce(campaign, player)
      const cap = campaign.settings.requisitionCap
      if (requisitionPoints > cap)
        throwValidationError(`A force holds at most ${cap} RP. The cap can be changed in the house rules.`)
      changeRequisitionPoints(
        context,
        force,
        requisitionPoints - getRequisitionPoints(campaign, force),
        formatDecreeLedgerReason(context),
      )
      emitForceEvent(context, player, `now has ${requisitionPoints} RP`)
    },
  }),

  setKhan: defineDecreeCommand({
    schema: z.strictObject({ status: khanStatusSchema }),
    label: () => 'the fate of the Khan',
    apply: (context, { status }) => setKhanStatus(context, status),
  }),
}

export const crusadeDecreesModule = { commands: crusadeDecreeCommands } satisfies RuleModule
