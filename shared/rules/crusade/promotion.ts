import { LIMITS } from '../../model/limits'
import {
  defineFormPrompt,
  defineSingleChoicePrompt,
  defineQueuedTask,
  type FormField,
  type ChoiceOption,
} from '../../engine/prompt'
import { requireValue } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { sortByOrder } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { createUnitQuestion, disableOptionIf, EFFECT_FIELD, NAME_FIELD } from './prompt-options'
import { getEligibleTraits, beginTraitRoll, getEligibleTraitTables, traitPickPrompt } from './battle-traits'
import { grantOrSwapHonour, honourPromptArgsSchema, type HonourPromptArgs } from './grant-honour'
import { getHonourLimit, createHonourDetails, RELIC_TIERS, getHonourEligibilityError } from './honours'
import { isCharacter, canGainXp } from './keywords'
import { emitUnitEvent } from './events'
import { buyRequisition, getRequisitionPrice, getEnhancementError, getPaymentError } from './requisition-costs'
import { getRankForXp, getRankName, getMinRankError } from './ranks'
import { relicTierSchema, type CrusadeUnit, type HonourDetails } from '../../model/crusade'
import { findUnitType, UNIT_TYPES, usesDamagedRule } from './unit-type'
import {
  findUnit,
  getUnitPromptSubject,
  getRemainingSupply,
  getUnit,
  getSupplyError,
  unitPromptArgsSchema,
  type UnitWithForce,
} from './units'
import { weaponFormPrompt } from './weapons'
import type { RuleModule } from '../../engine/ruleset'
import { tableRollPrompt } from '../rule-data/apply-effects'
import { getConditionError } from '../rule-data/conditions'
import { getTableRollError, getTriggeredTables } from '../rule-data/custom-tables'

const ROLL_OPTION_PREFIX = 'roll:'
const TABLE_OPTION_PREFIX = 'table:'
const CUSTOM_OPTION_PREFIX = 'own:'

const UNIT_TYPE_OPTION: ChoiceOption = {
  id: 'unitType',
  label: 'Say what type of unit it is',
  detail: 'It has no keyword such as Infantry or Vehicle, which decides its Battle Trait table.',
}

function getCustomHonour(campaign: Campaign, id: string): HonourDetails {
  const { kind, name, text, keyword, crusadePoints } = requireValue(campaign.crusade.ownHonours[id], 'honour')
  return createHonourDetails({ kind, name, text, keyword, crusadePoints })
}

function createTraitOptions(campaign: Campaign, { unit }: UnitWithForce): ChoiceOption[] {
  if (!campaign.settings.usesCorusilTraits) return [{ id: 'codex', label: 'Battle Trait', detail: 'Typed in by name.' }]
  const tables = getEligibleTraitTables(unit)
  const { traitRolls } = campaign.settings
  const rolls = tables.map((table) =>
    disableOptionIf(
      {
        id: ROLL_OPTION_PREFIX + table.id,
        label: `Roll on the ${table.name} table`,
        detail: traitRolls > 1 ? `A Battle Trait: roll ${traitRolls} dice and keep one result.` : 'A Battle Trait.',
      },
      getEligibleTraits(unit, table).length > 0 ? null : `${unit.name} has every ${table.name} trait that it can take.`,
    ),
  )
  const noTableReason = tables.length === 0 ? `No table fits the keywords of ${unit.name}.` : null
  const exhaustedReason = rolls.every(({ disabled }) => disabled) ? `${unit.name} has used up its tables.` : null
  return [
    ...rolls,
    ...(findUnitType(unit) ? [] : [UNIT_TYPE_OPTION]),
    disableOptionIf(
      { id: 'pick', label: 'Choose a Battle Trait', detail: 'From the tables, with no roll.' },
      noTableReason ?? exhaustedReason,
    ),
    { id: 'codex', label: 'Codex Battle Trait', detail: 'By name, from a codex or a campaign book.' },
  ]
}

function createCustomTableOptions(campaign: Campaign, { unit, force }: UnitWithForce): ChoiceOption[] {
  const roller = { player: force.id, unit: unit.id }
  return getTriggeredTables(campaign, 'rankUp')
    .filter((table) => getConditionError(campaign, table, roller) === null)
    .map((table) =>
      disableOptionIf(
        {
          id: TABLE_OPTION_PREFIX + table.id,
          label: `Roll on ${table.name}`,
          detail: `A Battle Trait, on ${table.dice}.`,
        },
        getTableRollError(campaign, table, roller),
      ),
    )
}

function createRelicOptions(campaign: Campaign, unit: CrusadeUnit): ChoiceOption[] {
  return relicTierSchema.options.map((id) =>
    disableOptionIf({ id, label: RELIC_TIERS[id] }, getMinRankError(campaign, unit, campaign.settings[`${id}Rank`])),
  )
}

function getRelicError(campaign: Campaign, unit: CrusadeUnit): string | null {
  return getMinRankError(
    campaign,
    unit,
    Math.min(...relicTierSchema.options.map((id) => campaign.settings[`${id}Rank`])),
  )
}

function createNonTraitOptions(
  campaign: Campaign,
  { unit, force }: UnitWithForce,
  { forRank }: HonourPromptArgs,
): ChoiceOption[] {
  const results = formatCount(campaign.settings.weaponResults, 'result')
  const options: ChoiceOption[] = [{ id: 'weapon', label: 'Weapon Modification', detail: `${results} on one weapon.` }]
  if (isCharacter(unit))
    options.push(
      disableOptionIf(
        { id: 'relic', label: 'Relic', detail: 'By name, from a codex or a campaign book.' },
        getRelicError(campaign, unit),
      ),
    )
  if (isCharacter(unit) && forRank && campaign.settings.usesRenownedHeroes) {
    const detail = `An Enhancement instead, for ${getRequisitionPrice(campaign, 'renowned', force).cost} RP.`
    const reason = getEnhancementError(unit) ?? getPaymentError(campaign, 'renowned', force)
    options.push(disableOptionIf({ id: 'renowned', label: 'Renowned Heroes', detail }, reason))
  }
  return options
}

export const honourChoicePrompt = defineSingleChoicePrompt({
  kind: 'honourChoice',
  schema: honourPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, unitWithForce, honourArgs) => {
    const { unit } = unitWithForce
    const retraining = honourArgs.replaces !== undefined
    const isAtHonourLimit = !retraining && unit.honours.length >= getHonourLimit(campaign, unit)
    const customOptions = sortByOrder(campaign.crusade.ownHonours)
      .filter(
        ({ id, kind }) =>
          (kind === 'trait' || !retraining) && !getHonourEligibilityError(unit, getCustomHonour(campaign, id)),
      )
      .map(({ id, name, text }) => ({ id: CUSTOM_OPTION_PREFIX + id, label: name, detail: text }))
    return {
      title: `Battle Honour for ${unit.name}`,
      detail: `${honourArgs.why}.${isAtHonourLimit ? ' It has all the honours it can hold, so a new one replaces an old one.' : ''}`,
      options: [
        ...createCustomTableOptions(campaign, unitWithForce),
        ...createTraitOptions(campaign, unitWithForce),
        ...(retraining ? [] : createNonTraitOptions(campaign, unitWithForce, honourArgs)),
        ...customOptions,
        ...(isAtHonourLimit ? [{ id: 'none', label: 'Keep its honours as they are' }] : []),
      ],
    }
  }),
  resolve(context, honourArgs, choice) {
    if (choice.startsWith(ROLL_OPTION_PREFIX))
      beginTraitRoll(context, honourArgs, choice.slice(ROLL_OPTION_PREFIX.length))
    else if (choice.startsWith(TABLE_OPTION_PREFIX)) {
      const { unit, why, replaces } = honourArgs
      const target = { player: getUnit(context.campaign, unit).force.id, unit, reason: why }
      context.enqueuePrompt(tableRollPrompt, { table: choice.slice(TABLE_OPTION_PREFIX.length), target, replaces })
    } else if (choice.startsWith(CUSTOM_OPTION_PREFIX))
      grantOrSwapHonour(
        context,
        honourArgs,
        getCustomHonour(context.campaign, choice.slice(CUSTOM_OPTION_PREFIX.length)),
      )
    else if (choice === UNIT_TYPE_OPTION.id) context.enqueuePrompt(unitTypeChoicePrompt, honourArgs)
    else if (choice === 'pick') context.enqueuePrompt(traitPickPrompt, honourArgs)
    else if (choice === 'codex') context.enqueuePrompt(codexTraitFormPrompt, honourArgs)
    else if (choice === 'weapon') context.enqueuePrompt(weaponFormPrompt, honourArgs)
    else if (choice === 'relic') context.enqueuePrompt(relicFormPrompt, honourArgs)
    else if (choice === 'renowned') context.enqueuePrompt(enhancementFormPrompt, honourArgs)
  },
})

const TYPE_OPTIONS = UNIT_TYPES.filter((type) => canGainXp({ keywords: [type] })).flatMap((type) => [
  { id: type, label: type, type, damaged: false },
  ...(usesDamagedRule({ keywords: [type] })
    ? [{ id: `${type}:damaged`, label: `${type} with a Damaged rule`, type, damaged: true }]
    : []),
])

/** Adds the missing type keyword, then returns to the choice of honour. */
const unitTypeChoicePrompt = defineSingleChoicePrompt({
  kind: 'unitTypeChoice',
  schema: honourPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((_, { unit }) =>
    findUnitType(unit)
      ? null
      : {
          title: `What type of unit is ${unit.name}?`,
          detail: 'See the keywords on its datasheet. For a Swarm or a Fortification, edit the unit instead.',
          options: TYPE_OPTIONS.map(({ id, label }) => ({ id, label })),
        },
  ),
  resolve(context, honourArgs, choice) {
    const { unit } = getUnit(context.campaign, honourArgs.unit)
    const { type, damaged } = requireValue(
      TYPE_OPTIONS.find(({ id }) => id === choice),
      'unit type',
    )
    unit.keywords.push(type)
    unit.damaged = damaged
    context.enqueuePrompt(honourChoicePrompt, honourArgs)
  },
  otherwise: (context, honourArgs) => context.enqueuePrompt(honourChoicePrompt, honourArgs),
})

const toTrimmedString = (value: unknown): string => String(value).trim()

const codexTraitFormPrompt = defineFormPrompt({
  kind: 'codexTraitForm',
  schema: honourPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((_, { unit }) => ({
    title: `Codex Battle Trait for ${unit.name}`,
    fields: [NAME_FIELD, EFFECT_FIELD],
    catalogueList: { kind: 'trait', unit: unit.id },
  })),
  resolve: (context, honourArgs, { name, text }) =>
    grantOrSwapHonour(
      context,
      honourArgs,
      createHonourDetails({ kind: 'trait', name: toTrimmedString(name), text: toTrimmedString(text) }),
    ),
})

const relicFormPrompt = defineFormPrompt({
  kind: 'relicForm',
  schema: honourPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }) => {
    const options = createRelicOptions(campaign, unit)
    const firstEnabled = options.find(({ disabled }) => !disabled)
    if (!isCharacter(unit) || !firstEnabled) return null
    const fields: FormField[] = [
      NAME_FIELD,
      { key: 'tier', label: 'Kind of Relic', type: 'select', initial: firstEnabled.id, options },
      { key: 'weapon', label: 'Weapon that it upgrades, if any', type: 'text', initial: '', optional: true },
      EFFECT_FIELD,
    ]
    return { title: `Relic for ${unit.name}`, fields, catalogueList: { kind: 'relic', unit: unit.id } }
  }),
  resolve(context, honourArgs, { name, tier, weapon, text }) {
    const details = {
      name: toTrimmedString(name),
      tier: relicTierSchema.parse(tier),
      weapon: toTrimmedString(weapon),
      text: toTrimmedString(text),
    }
    grantOrSwapHonour(context, honourArgs, createHonourDetails({ kind: 'relic', ...details }))
  },
  // A unit that can no longer have a Relic still gets its honour.
  otherwise(context, honourArgs) {
    const unit = findUnit(context.campaign, honourArgs.unit)?.unit
    if (unit && (!isCharacter(unit) || getRelicError(context.campaign, unit)))
      context.enqueuePrompt(honourChoicePrompt, honourArgs)
  },
})

export function grantEnhancement(
  context: CommandContext,
  unitWithForce: UnitWithForce,
  name: string,
  points: number,
): void {
  context.assertLegal(getSupplyError(context.campaign, unitWithForce.force, points))
  unitWithForce.unit.enhancement = { name, points }
  emitUnitEvent(context, 'honour', unitWithForce, `gains the Enhancement ${name}`)
}

/** If the requisition can no longer be bought, the unit still gets its honour. */
const enhancementFormPrompt = defineFormPrompt({
  kind: 'enhancementForm',
  schema: honourPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit, force }) => {
    if (getEnhancementError(unit) ?? getPaymentError(campaign, 'renowned', force)) return null
    const max = Math.min(LIMITS.points, Math.max(0, getRemainingSupply(campaign, force)))
    const fields: FormField[] = [
      NAME_FIELD,
      { key: 'points', label: 'Points', type: 'number', initial: Math.min(15, max), min: 0, max },
    ]
    return {
      title: `Enhancement for ${unit.name}`,
      detail: `The force has ${max} points of supply left.`,
      fields,
      catalogueList: { kind: 'enhancement', unit: unit.id },
    }
  }),
  resolve(context, { unit }, { name, points }) {
    const unitWithForce = getUnit(context.campaign, unit)
    buyRequisition(context, 'renowned', unitWithForce.force, unitWithForce.unit)
    grantEnhancement(context, unitWithForce, toTrimmedString(name), Number(points))
  },
  otherwise: (context, honourArgs) => context.enqueuePrompt(honourChoicePrompt, honourArgs),
})

/** Grants the next rank that the unit's XP has earned, with its honour, then enqueues itself for the rank after. */
export const promotionTask = defineQueuedTask('promotion', unitPromptArgsSchema, (context, args) => {
  const unitWithForce = findUnit(context.campaign, args.unit)
  if (
    !unitWithForce ||
    !canGainXp(unitWithForce.unit) ||
    unitWithForce.unit.rank >= getRankForXp(context.campaign, unitWithForce.unit.xp)
  )
    return
  const rank = getRankName(++unitWithForce.unit.rank)
  emitUnitEvent(context, 'promotion', unitWithForce, `is now ${rank}`)
  context.enqueuePrompt(honourChoicePrompt, { unit: args.unit, why: `It is now ${rank}`, forRank: true })
  context.enqueuePrompt(promotionTask, args)
})

export const promotionModule = {
  prompts: [
    honourChoicePrompt,
    unitTypeChoicePrompt,
    codexTraitFormPrompt,
    relicFormPrompt,
    enhancementFormPrompt,
    promotionTask,
  ],
} satisfies RuleModule
