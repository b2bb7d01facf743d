// The interpreter, with the prompts that call it again once they are answered.
import { z } from 'zod'
import type { CommandContext } from '../../engine/command-context'
import { createUnitRef, defineEvent } from '../../engine/event'
import { defineHexPrompt, defineSingleChoicePrompt, type PromptDefinition } from '../../engine/prompt'
import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import { hasMap } from '../../model/capabilities'
import { getHexes } from '../../model/hexes'
import { getOwnerId } from '../../model/owners'
import { getPlayer, getPlayerName } from '../../model/players'
import { effectTargetSchema, ruleEffectSchema, type EffectTarget, type RuleEffect } from '../../model/rule-effects'
import { idSchema } from '../../model/schemas'
import { findTracker } from '../../model/trackers'
import { sortByOrder, unique } from '../../util/collections'
import { formatList } from '../../util/text-format'
import { applyAftermathEffect, type AftermathEffect } from '../battles/aftermath-effects'
import { defineRangeRollPrompt } from '../battles/table-roll'
import { canGainXp } from '../crusade/keywords'
import { findUnit } from '../crusade/units'
import { enqueueClaims } from '../map/claims'
import { changeTracker } from '../scoring/trackers'
import { addBattleModifier } from './battle-modifiers'
import { addBuilding, getBuildingSites } from './buildings'
import { findPlayerUnit, getPlayerUnits } from './conditions'
import { getRowEffects, getTableRollError, isRowEligible } from './custom-tables'
import { formatBuildingRules, formatRuleEffects, formatRuleText } from './effect-format'
import { loseHexPrompt, repairHexPrompt } from './hex-effects'
import { findHolder, formatPrice, formatPublicBalance, getPriceError } from './prices'

/** The length of a chain of tables that roll on tables. */
const MAX_TABLE_DEPTH = 4
const DECLINE_OPTION_ID = 'build nothing'

const rollSkippedEvent = defineEvent(
  'tableRollSkipped',
  'roll',
  z.strictObject({ player: idSchema, name: z.string() }),
  ({ player, name }, names) =>
    `${names.player(player)} does not roll on ${name}: a chain of rolls ends after ${MAX_TABLE_DEPTH}.`,
)

const effectsArgsSchema = z.strictObject({ effects: z.array(ruleEffectSchema), target: effectTargetSchema })
type EffectsArgs = z.infer<typeof effectsArgsSchema>

const getTargetSubject = ({ target }: { target: EffectTarget }): string => target.unit ?? target.player

/** The field of the target that `effect` cannot do without. */
function getRequiredField(campaign: Campaign, effect: RuleEffect): 'unit' | 'hex' | null {
  if (['xp', 'grantHonour', 'removeHonour', 'grantScar', 'removeScar'].includes(effect.kind)) return 'unit'
  const scope = effect.kind === 'tracker' ? findTracker(campaign, effect.tracker)?.scope : undefined
  return scope === 'unit' || scope === 'hex' ? scope : null
}

/** False if `effect` is for a unit and would do nothing to `unitId`. */
export function canAffectUnit(campaign: Campaign, effect: RuleEffect, unitId: string): boolean {
  const unit = findUnit(campaign, unitId)?.unit
  if (effect.kind === 'removeHonour') return !!unit?.honours.length
  if (effect.kind === 'removeScar') return !!unit?.scars.length
  if (effect.kind === 'xp' || effect.kind === 'grantHonour' || effect.kind === 'grantScar')
    return !!unit && canGainXp(unit)
  return true
}

const effectUnitPrompt: PromptDefinition<EffectsArgs> = defineSingleChoicePrompt({
  kind: 'effectUnit',
  schema: effectsArgsSchema,
  subject: getTargetSubject,
  question: (campaign, { effects, target: { player, reason, keyword } }) => ({
    title: `${getPlayerName(campaign, player)} chooses a unit`,
    detail: `${reason}. ${formatRuleEffects(campaign, effects)}`.trim(),
    player,
    options: getPlayerUnits(campaign, player, keyword)
      .filter(({ id }) => effects.some((effect) => canAffectUnit(campaign, effect, id)))
      .map(({ id, name }) => ({ id, label: name })),
  }),
  resolve: (context, { effects, target }, unit) => applyRuleEffects(context, effects, { ...target, unit }),
})

const effectHexPrompt: PromptDefinition<EffectsArgs> = defineHexPrompt({
  kind: 'effectHex',
  schema: effectsArgsSchema,
  subject: getTargetSubject,
  question: (campaign, { effects, target: { player, reason } }) => ({
    title: `${getPlayerName(campaign, player)} chooses a hex`,
    detail: `${reason}. ${formatRuleEffects(campaign, effects)}`.trim(),
    player,
    hexes: getHexes(campaign).flatMap(({ id, locked }) => (locked ? [] : id)),
  }),
  resolve(context, { effects, target }, hex) {
    if (hex !== null) applyRuleEffects(context, effects, { ...target, hex })
  },
})

const buildOfferSchema = z.strictObject({
  target: effectTargetSchema,
  isFree: z.boolean(),
  /** True to offer only the buildings that a winner may build. */
  isAfterWin: z.boolean(),
})
type BuildOffer = z.infer<typeof buildOfferSchema>

export const buildingChoicePrompt: PromptDefinition<BuildOffer> = defineSingleChoicePrompt({
  kind: 'buildingChoice',
  schema: buildOfferSchema,
  subject: getTargetSubject,
  question(campaign, { target: { player, reason }, isFree, isAfterWin }) {
    const buildings = sortByOrder(campaign.ruleData.buildings).filter(
      ({ availability }) => !isAfterWin || availability === 'afterWin',
    )
    const balances = isFree
      ? []
      : unique(buildings.flatMap(({ cost }) => formatPublicBalance(campaign, cost, { player }) ?? []))
    const options = buildings.map((building) => ({
      id: building.id,
      label: building.name,
      detail:
        `${isFree ? 'Free' : formatPrice(campaign, building.cost)}. ${formatBuildingRules(campaign, building)}`.trim(),
      disabled: (isFree ? null : getPriceError(campaign, building.cost, { player })) ?? undefined,
    }))
    if (options.every(({ disabled }) => disabled) || getBuildingSites(campaign, player).length === 0) return null
    return {
      title: `${getPlayerName(campaign, player)} may build`,
      detail: balances.length > 0 ? `${reason}. They have ${formatList(balances)}.` : `${reason}.`,
      player,
      options: [...options, { id: DECLINE_OPTION_ID, label: 'Build nothing' }],
    }
  },
  resolve(context, offer, building) {
    if (building !== DECLINE_OPTION_ID) context.enqueuePrompt(buildingSitePrompt, { ...offer, building })
  },
})

const buildingSitePrompt: PromptDefinition<BuildOffer & { building: string }> = defineHexPrompt({
  kind: 'buildingSite',
  schema: buildOfferSchema.extend({ building: idSchema }),
  subject: getTargetSubject,
  question(campaign, { target: { player }, isFree, building: id }) {
    const building = campaign.ruleData.buildings[id]
    if (!building || (!isFree && getPriceError(campaign, building.cost, { player }))) return null
    return {
      title: `${getPlayerName(campaign, player)} places: ${building.name}`,
      detail: 'A hex of theirs that has no building.',
      player,
      hexes: getBuildingSites(campaign, player),
      decline: 'Build nothing',
    }
  },
  resolve(context, { target: { player, depth }, isFree, building: id }, hex) {
    const building = context.campaign.ruleData.buildings[id]
    if (hex === null || !building) return
    addBuilding(context, building, { player, hex, isFree })
    applyRuleEffects(context, building.effects, { player, hex, depth, reason: building.name })
  },
})

const tableRollArgsSchema = z.strictObject({
  table: idSchema,
  target: effectTargetSchema,
  /** The Battle Trait that the Schola swaps for the result. */
  replaces: z.string().optional(),
})

export const tableRollPrompt: PromptDefinition<z.infer<typeof tableRollArgsSchema>> = defineRangeRollPrompt({
  kind: 'tableRoll',
  schema: tableRollArgsSchema,
  subject: (args) => `${args.table}-${getTargetSubject(args)}`,
  getRoller(campaign, { target }) {
    const { name, hasLeft } = getPlayer(campaign, target.player)
    const unit = findPlayerUnit(campaign, target.player, target.unit)
    if (hasLeft || (target.unit !== undefined && !unit)) return null
    return { player: target.player, name: unit?.name ?? name, unit: unit && createUnitRef(unit) }
  },
  getTable(campaign, args) {
    const { target, replaces } = args
    const table = campaign.ruleData.tables[args.table]
    if (!table || getTableRollError(campaign, table, target) !== null) return null
    const isTrait = table.trigger === 'rankUp'
    const rows = table.rows.map((row) => {
      const { min, max, name } = row
      const text = formatRuleText(campaign, row)
      const result = isTrait || text === '' ? name : `${name}: ${text.replace(/\.$/, '')}`
      return { min, max, name, text, result, isRerolled: !isRowEligible(campaign, table, row, target), source: row }
    })
    function applyRows(context: CommandContext, [rolled]: typeof rows): void {
      if (!table || !rolled) return context.enqueuePrompt(tableRollPrompt, args)
      if (isTrait && replaces !== undefined)
        context.forces.applyEffect(context, { kind: 'removeHonour' }, target, replaces)
      applyRuleEffects(context, getRowEffects(table, rolled.source), {
        ...target,
        reason: rolled.name,
        keyword: rolled.source.keyword || table.keyword,
        depth: (target.depth ?? 0) + 1,
      })
    }
    return { title: table.name, dice: table.dice, rows, apply: applyRows }
  },
})

function applyMapEffect(context: CommandContext, effect: RuleEffect, target: EffectTarget): void {
  const { player, reason, opponent } = target
  if (effect.kind === 'claimHex') {
    const opponents = opponent === undefined ? [] : [getOwnerId(context.campaign, opponent)]
    // Outside a battle there is no opponent, so any rival's hex will do.
    const claimTarget = effect.target === 'opponents' && opponent === undefined ? 'any' : effect.target
    enqueueClaims(context, { player, reason, opponents, count: effect.count, target: claimTarget })
  } else if (effect.kind === 'build')
    context.enqueuePrompt(buildingChoicePrompt, { target, isFree: effect.isFree, isAfterWin: false })
  else context.enqueuePrompt(effect.kind === 'loseHex' ? loseHexPrompt : repairHexPrompt, { player, reason })
}

function applyRuleEffect(context: CommandContext, effect: RuleEffect, target: EffectTarget): void {
  const { campaign } = context
  const { player, reason } = target
  switch (effect.kind) {
    case 'tracker': {
      const tracker = findTracker(campaign, effect.tracker)
      const holder = tracker && findHolder(campaign, tracker, target)
      if (holder) changeTracker(context, tracker.id, holder, effect.amount, reason)
      return
    }
    case 'rp':
    case 'xp':
    case 'grantHonour':
    case 'removeHonour':
    case 'grantScar':
    case 'removeScar':
      return context.forces.applyEffect(context, effect, target)
    case 'claimHex':
    case 'loseHex':
    case 'build':
    case 'repairHex':
      return hasMap(campaign) ? applyMapEffect(context, effect, target) : undefined
    case 'battleNote': {
      const unit = findPlayerUnit(campaign, player, target.unit)
      return addBattleModifier(context, {
        player,
        name: unit ? `${reason} (${unit.name})` : reason,
        text: effect.text,
        percent: 0,
      })
    }
    case 'battlePercent':
      return addBattleModifier(context, { player, name: reason, text: '', percent: effect.percent })
    case 'rollTable': {
      const table = campaign.ruleData.tables[effect.table]
      if (!table) return
      if ((target.depth ?? 0) >= MAX_TABLE_DEPTH) return context.emit(rollSkippedEvent, { player, name: table.name })
      return context.enqueuePrompt(tableRollPrompt, { table: table.id, target })
    }
  }
}

/**
 * Applies `effects` to `target`, and enqueues their choices on `context.queue`. Those that need a unit or a hex that
 * `target` lacks share one prompt for it. An effect that cannot apply, such as RP without Crusade forces, does nothing.
 */
export function applyRuleEffects(
  context: CommandContext,
  effects: readonly (RuleEffect | AftermathEffect)[],
  target: EffectTarget,
): void {
  const deferred = { unit: [] as RuleEffect[], hex: [] as RuleEffect[] }
  for (const effect of effects) {
    if (effect.kind === 'aftermath') {
      applyAftermathEffect(context, effect, target)
      continue
    }
    const field = getRequiredField(context.campaign, effect)
    if (field !== null && target[field] === undefined) deferred[field].push(effect)
    else applyRuleEffect(context, effect, target)
  }
  if (deferred.unit.length > 0) context.enqueuePrompt(effectUnitPrompt, { effects: deferred.unit, target })
  if (deferred.hex.length > 0) context.enqueuePrompt(effectHexPrompt, { effects: deferred.hex, target })
}

export const ruleEffectsModule = {
  prompts: [effectUnitPrompt, effectHexPrompt, buildingChoicePrompt, buildingSitePrompt, tableRollPrompt],
  events: [rollSkippedEvent],
} satisfies RuleModule
