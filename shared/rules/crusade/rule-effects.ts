import { z } from 'zod'
import type { CommandContext } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import { defineSingleChoicePrompt } from '../../engine/prompt'
import type { RuleModule } from '../../engine/ruleset'
import type { EffectTarget, RuleEffect } from '../../model/rule-effects'
import { idSchema } from '../../model/schemas'
import { formatSignedNumber } from '../../util/text-format'
import { emitUnitEvent } from './events'
import { grantOrSwapHonour } from './grant-honour'
import { addScar, createHonourDetails, getHonourEligibilityError, removeHonour, removeScar } from './honours'
import { canGainXp } from './keywords'
import { changeRequisitionPoints, changeXp, gainRequisitionPoints, gainXp, getRequisitionPoints } from './ledger'
import { honourChoicePrompt, promotionTask } from './promotion'
import { createHonourOption, createScarOption, createUnitQuestion } from './prompt-options'
import { createScar, saveScarText } from './scars'
import { findUnit, getForce, getUnit, getUnitPromptSubject, unitPromptArgsSchema, type UnitWithForce } from './units'

const rpChangedEvent = defineEvent(
  'effectRpChanged',
  'roster',
  z.strictObject({ player: idSchema, amount: z.int(), reason: z.string() }),
  ({ player, amount, reason }, names) => `${names.player(player)}: ${formatSignedNumber(amount)} RP (${reason}).`,
)

const removalPrompt = defineSingleChoicePrompt({
  kind: 'effectRemoval',
  schema: unitPromptArgsSchema.extend({ isScar: z.boolean(), reason: z.string() }),
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }, { isScar, reason }) => ({
    title: `Choose the ${isScar ? 'scar' : 'honour'} that ${unit.name} loses`,
    detail: `${reason}.`,
    options: isScar
      ? unit.scars.map((scar) => createScarOption(campaign, scar))
      : unit.honours.map((honour) => createHonourOption(campaign, honour)),
  })),
  resolve(context, { unit, isScar }, id) {
    const unitWithForce = getUnit(context.campaign, unit)
    const scar = unitWithForce.unit.scars.find((candidate) => candidate === id)
    if (!isScar) removeHonour(context, unitWithForce, id)
    else if (scar) removeScar(context, unitWithForce, scar)
  },
})

function applyRpEffect(context: CommandContext, amount: number, { player, reason }: EffectTarget): void {
  const force = getForce(context.campaign, player)
  const applied =
    amount > 0
      ? gainRequisitionPoints(context, force, amount, reason)
      : Math.max(amount, -getRequisitionPoints(context.campaign, force))
  if (applied < 0) changeRequisitionPoints(context, force, applied, reason)
  if (applied !== 0) context.emit(rpChangedEvent, { player, amount: applied, reason })
}

function applyXpEffect(context: CommandContext, unitWithForce: UnitWithForce, amount: number, reason: string): void {
  const { unit } = unitWithForce
  const applied = amount > 0 ? gainXp(context, unit, amount, reason) : Math.max(amount, -unit.xp)
  if (applied === 0) return
  if (applied < 0) changeXp(context, unit, applied, reason)
  emitUnitEvent(
    context,
    'roster',
    unitWithForce,
    `${applied > 0 ? 'gains' : 'loses'} ${Math.abs(applied)} XP (${reason})`,
  )
  if (applied > 0) context.enqueuePrompt(promotionTask, { unit: unit.id })
}

export function applyCrusadeEffect(
  context: CommandContext,
  effect: RuleEffect,
  target: EffectTarget,
  honourId?: string,
): void {
  const { campaign } = context
  const { reason } = target
  if (effect.kind === 'rp') return applyRpEffect(context, effect.amount, target)
  const unitWithForce = findUnit(campaign, target.unit ?? '')
  if (!unitWithForce) return
  const { unit } = unitWithForce
  if (effect.kind === 'removeHonour' && honourId !== undefined)
    removeHonour(context, unitWithForce, honourId, 'in retraining')
  else if (effect.kind === 'removeHonour' || effect.kind === 'removeScar')
    context.enqueuePrompt(removalPrompt, { unit: unit.id, isScar: effect.kind === 'removeScar', reason })
  else if (!canGainXp(unit)) return
  else if (effect.kind === 'xp') applyXpEffect(context, unitWithForce, effect.amount, reason)
  else if (effect.kind === 'grantHonour') {
    const honourArgs = { unit: unit.id, why: reason }
    const honour = createHonourDetails({ kind: 'trait', name: effect.name, text: effect.text })
    if (effect.name === '') context.enqueuePrompt(honourChoicePrompt, honourArgs)
    else if (getHonourEligibilityError(unit, honour) === null) grantOrSwapHonour(context, honourArgs, honour)
  } else if (effect.kind === 'grantScar') {
    const scar = createScar(effect.name)
    if (unit.scars.includes(scar) || unit.scars.length >= campaign.settings.maxScars) return
    saveScarText(campaign, scar, effect.text)
    addScar(context, unitWithForce, scar)
  }
}

export const crusadeEffectsModule = { prompts: [removalPrompt], events: [rpChangedEvent] } satisfies RuleModule
