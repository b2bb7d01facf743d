import { z } from 'zod'
import { getPlayerName } from '../../model/players'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema, pointsSchema } from '../../model/schemas'
import { assignDefined, unique } from '../../util/collections'
import { formatNumber } from '../../util/text-format'
import { getOpenBattles } from '../battles/battles'
import { getParticipation } from './games'
import { restoreFormerHero, saveFormerHero, getDuplicateHeroError } from './epic-heroes'
import { addHonour } from './honours'
import { hasKeyword, isCharacter, normalizeKeywords } from './keywords'
import { changeXp } from './ledger'
import { emitUnitEvent, emitForceEvent } from './events'
import { buyRequisition, getBackstoryError } from './requisition-costs'
import { promotionTask } from './promotion'
import { getRankForXp } from './ranks'
import { grantBackstory } from './requisitions'
import { enhancementSchema, unitDetailsSchema, unitProgressSchema, type InitialUnitProgress } from '../../model/crusade'
import {
  getActiveForce,
  removeCrusadeUnit,
  addCrusadeUnit,
  recordFirstCharacter,
  getUnitPoints,
  clearWarlordAssignments,
  getStartingSupply,
  getSupplyLimit,
  getUnit,
  getUnitName,
  getSupplyError,
  type UnitWithForce,
} from './units'
import type { RuleModule } from '../../engine/ruleset'

export function applyUnitProgress(
  context: CommandContext,
  { unit, force }: UnitWithForce,
  progress: InitialUnitProgress,
): void {
  if (progress.xp > 0) changeXp(context, unit, progress.xp, 'Brought to the campaign')
  context.queue = force.id
  if (progress.askHonours) context.enqueuePrompt(promotionTask, { unit: unit.id })
  else unit.rank = getRankForXp(context.campaign, unit.xp)
  unit.kills = progress.kills
  unit.scars = unique(progress.scars)
  unit.enhancement = progress.enhancement
  unit.legendaryVeterans = progress.legendaryVeterans
  for (const honour of progress.honours) addHonour(unit, honour)
}

const rosterCommands = {
  /** The caller supplies the unit id, so that later commands still find the unit in a replay. */
  addCrusadeUnit: defineCommand({
    schema: z.strictObject({
      force: idSchema,
      unit: idSchema,
      details: unitDetailsSchema,
      past: unitProgressSchema.optional(),
      /** An entry of the Storied Past list, bought as the unit joins. */
      backstory: idSchema.optional(),
    }),
    label: ({ details }) => `adding ${details.name}`,
    apply(context, { details, past, backstory, ...command }) {
      const { campaign } = context
      const force = getActiveForce(campaign, command.force)
      context.assertLegal(getDuplicateHeroError(campaign, force, details))
      context.assertLegal(getSupplyError(campaign, force, details.points + (past?.enhancement?.points ?? 0)))
      const unitWithForce = addCrusadeUnit(campaign, force, command.unit, details)
      restoreFormerHero(unitWithForce)
      if (past) applyUnitProgress(context, unitWithForce, past)
      // Units of the initial list emit no event, except Epic Heroes.
      if (force.battles > 0 || hasKeyword(unitWithForce.unit, 'Epic Hero'))
        emitUnitEvent(
          context,
          'roster',
          unitWithForce,
          `joins the Order of Battle${past?.xp ? ` with ${past.xp} XP` : ''}`,
        )
      if (backstory === undefined) return
      context.assertLegal(getBackstoryError(unitWithForce.unit))
      buyRequisition(context, 'backstory', force, unitWithForce.unit)
      grantBackstory(context, unitWithForce, backstory)
    },
  }),

  /** For typing errors and points updates. Changes that cost RP are requisitions. */
  editCrusadeUnit: defineCommand({
    schema: z.strictObject({
      unit: idSchema,
      details: unitDetailsSchema.partial(),
      enhancement: enhancementSchema.nullable().optional(),
      /** The unit's points already covered `enhancement`, so naming it is free if its total does not change. */
      enhancementWasIncluded: z.boolean().optional(),
    }),
    label: ({ unit }, campaign) => `editing ${getUnitName(campaign, unit)}`,
    apply(context, { details, ...command }) {
      const { campaign } = context
      const { unit, force } = getUnit(campaign, command.unit)
      const after = { ...unit }
      assignDefined(after, { ...details, enhancement: command.enhancement })
      context.assertLegal(getSupplyError(campaign, force, getUnitPoints(after) - getUnitPoints(unit)))
      if ((details.name ?? details.datasheet ?? details.keywords) !== undefined)
        context.assertLegal(getDuplicateHeroError(campaign, force, after, unit.id))
      const isPaidFor = command.enhancementWasIncluded && getUnitPoints(after) === getUnitPoints(unit)
      const isUnearned = after.enhancement && !unit.enhancement && force.battles > 0 && !isPaidFor
      context.assertLegal(isUnearned ? `${unit.name} gains an Enhancement only through Renowned Heroes.` : null)
      assignDefined(unit, {
        ...details,
        enhancement: command.enhancement,
        keywords: details.keywords && normalizeKeywords(details.keywords),
      })
      if (isUnearned)
        emitUnitEvent(context, 'honour', { unit, force }, `gains the Enhancement ${after.enhancement?.name}`)
      recordFirstCharacter(force, unit)
      restoreFormerHero({ unit, force })
      if (!isCharacter(unit)) clearWarlordAssignments(campaign, unit.id)
    },
  }),

  removeCrusadeUnit: defineCommand({
    schema: z.strictObject({ unit: idSchema }),
    label: ({ unit }, campaign) => `removing ${getUnitName(campaign, unit)}`,
    apply(context, command) {
      const unitWithForce = getUnit(context.campaign, command.unit)
      const { unit, force } = unitWithForce
      const { campaign } = context
      const hasPendingPrompts =
        Object.values(campaign.prompts).some(({ args }) => args.unit === unit.id) ||
        getOpenBattles(campaign).some((battle) =>
          getParticipation(campaign, battle, force.id).unitResults.some((unitResult) => unitResult.unit === unit.id),
        )
      context.assertLegal(
        hasPendingPrompts ? `${unit.name} still has rolls or choices waiting. Settle those first.` : null,
      )
      if (force.battles > 0 || hasKeyword(unit, 'Epic Hero'))
        emitUnitEvent(context, 'roster', unitWithForce, 'leaves the Order of Battle')
      saveFormerHero(unitWithForce)
      removeCrusadeUnit(campaign, unitWithForce)
    },
  }),

  /** Free while the force is being entered; after its first battle it takes a decree. */
  setSupplyLimit: defineCommand({
    schema: z.strictObject({ force: idSchema, limit: pointsSchema }),
    label: ({ force }, campaign) => `the Supply Limit of ${getPlayerName(campaign, force)}`,
    apply(context, command) {
      const { campaign } = context
      const force = getActiveForce(campaign, command.force)
      const reduction = getSupplyLimit(campaign, force) - command.limit
      if (reduction === 0) return
      context.assertLegal(
        force.battles > 0 ? 'After a force’s first battle, its Supply Limit changes by requisition or decree.' : null,
      )
      context.assertLegal(
        getSupplyError(campaign, force, reduction) && 'The force’s units come to more than that. Remove some first.',
      )
      force.extraSupply = command.limit - getStartingSupply(campaign)
      emitForceEvent(context, force.id, `now has a Supply Limit of ${formatNumber(command.limit)}`)
    },
  }),
}

export const rosterModule = { commands: rosterCommands } satisfies RuleModule
