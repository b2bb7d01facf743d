import { z } from 'zod'
import { emitRollEvent } from '../../engine/dice'
import { defineEvent, createUnitRef, unitRefSchema } from '../../engine/event'
import { getPlayerName } from '../../model/players'
import { defineDicePrompt, defineSingleChoicePrompt, type ChoiceOption } from '../../engine/prompt'
import { getRowForFace } from '../../model/settings/definition'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type UnitId } from '../../model/schemas'
import { formatCount } from '../../util/text-format'
import { traitTableSchema, type Trait } from '../../model/turn'
import { assignTrait, WARLORD_TRAIT_TABLES, getTraitName } from '../turn/warlord-traits'
import {
  getAdvanceName,
  getAdvanceText,
  getAdvanceColumn,
  ADVANCE_COLUMNS,
  isAdvanceLegal,
  getLegalAdvances,
  LEGEND,
  VETERAN_COLUMNS,
  getVeteranPoints,
  getAdvanceError,
} from './advance-table'
import { advanceColumnSchema } from '../../model/classic'
import { findClassicUnit, getClassicForce, getLivingUnits, getClassicUnit, type ClassicUnitWithForce } from './units'
import type { RuleModule } from '../../engine/ruleset'

export const classicUnitArgsSchema = z.strictObject({ unit: idSchema })
export type ClassicUnitArgs = z.infer<typeof classicUnitArgsSchema>

export const getClassicPromptSubject = ({ unit }: ClassicUnitArgs): string => unit

/** `news` completes a sentence that starts with the unit's name. */
export const classicUnitNewsEvent = defineEvent(
  'classicUnitNews',
  'roster',
  z.strictObject({ unit: unitRefSchema, player: idSchema, news: z.string() }),
  ({ unit, player, news }, names) => `${names.unit(unit)} of ${names.player(player)} ${news}.`,
)

export function emitClassicUnitEvent(
  context: CommandContext,
  { unit, army }: ClassicUnitWithForce,
  news: string,
): void {
  context.emit(classicUnitNewsEvent, { unit: createUnitRef(unit), player: army.player, news })
}

const NO_UNIT_OPTION_ID = 'nobody'

/** Spoils of war 5 and 6. */
export const advanceRecipientPrompt = defineSingleChoicePrompt({
  kind: 'advanceRecipient',
  schema: z.strictObject({ army: idSchema, character: z.boolean() }),
  question(campaign, { army: id, character }) {
    const army = campaign.armies[id]
    if (!army) return null
    const force = getClassicForce(campaign, army.force)
    if (!character && getVeteranPoints(force) >= campaign.settings.veteranCap) return null
    const options = getLivingUnits(force)
      .filter((unit) => unit.character === character)
      .map((unit) => ({
        id: unit.id,
        label: unit.name,
        detail: [formatCount(unit.points, 'point'), ...unit.advances.map(getAdvanceName)].join(', '),
        disabled: getAdvanceError(campaign, { unit, force, army }) ?? undefined,
      }))
    // Asks even with no eligible unit, because the roster may not have been entered yet.
    if (options.length > 0 && options.every(({ disabled }) => disabled)) return null
    return {
      title: `Choose the ${character ? 'character' : 'unit'} of ${army.name} that advances`,
      detail:
        options.length === 0
          ? 'The roster has none yet. Add one on the Forces screen and it will appear here.'
          : undefined,
      player: army.player,
      options: [...options, { id: NO_UNIT_OPTION_ID, label: 'Nobody' }],
    }
  },
  resolve(context, _, unit) {
    if (unit !== NO_UNIT_OPTION_ID) beginAdvance(context, unit)
  },
})

export function beginAdvance(context: CommandContext, unit: UnitId): void {
  const unitWithForce = getClassicUnit(context.campaign, unit)
  const advanceError = getAdvanceError(context.campaign, unitWithForce)
  if (advanceError)
    return emitClassicUnitEvent(context, unitWithForce, `gains no advance. ${advanceError.slice(0, -1)}`)
  context.enqueuePrompt(columnChoicePrompt, { unit })
  context.enqueuePrompt(advanceRollPrompt, { unit })
}

const columnChoicePrompt = defineSingleChoicePrompt({
  kind: 'columnChoice',
  schema: classicUnitArgsSchema,
  subject: getClassicPromptSubject,
  question(campaign, args) {
    const unitWithForce = findClassicUnit(campaign, args.unit)
    if (!unitWithForce || getAdvanceColumn(unitWithForce.unit) !== null) return null
    return {
      title: `Choose the column for ${unitWithForce.unit.name}`,
      detail: 'It keeps this column for all its advances.',
      player: unitWithForce.army.player,
      options: VETERAN_COLUMNS.map((id) => ({
        id,
        label: ADVANCE_COLUMNS[id].name,
        detail: getLegalAdvances(unitWithForce, id).map(getAdvanceName).join(', '),
      })),
    }
  },
  resolve(context, { unit }, column) {
    getClassicUnit(context.campaign, unit).unit.column = advanceColumnSchema.parse(column)
  },
})

const advanceRollPrompt = defineDicePrompt({
  kind: 'advanceRoll',
  schema: classicUnitArgsSchema,
  subject: getClassicPromptSubject,
  question(campaign, args) {
    const unitWithForce = findClassicUnit(campaign, args.unit)
    const column = unitWithForce && getAdvanceColumn(unitWithForce.unit)
    if (!unitWithForce || !column || getAdvanceError(campaign, unitWithForce)) return null
    const outcomes = ADVANCE_COLUMNS[column].advances.map((advance) =>
      isAdvanceLegal(unitWithForce, advance) ? getAdvanceText(campaign, advance) : 'Free choice',
    )
    return {
      title: `Advance for ${unitWithForce.unit.name}`,
      detail: ADVANCE_COLUMNS[column].name,
      player: unitWithForce.army.player,
      count: 1,
      outcomes,
    }
  },
  resolve(context, args, roll) {
    const unitWithForce = getClassicUnit(context.campaign, args.unit)
    const { name: title, advances } = ADVANCE_COLUMNS[getAdvanceColumn(unitWithForce.unit) ?? 'heroes']
    const advance = getRowForFace(advances, roll.face)
    const legal = isAdvanceLegal(unitWithForce, advance)
    const result = legal ? getAdvanceName(advance) : 'Free choice'
    emitRollEvent(context, roll, {
      title,
      player: unitWithForce.army.player,
      unit: createUnitRef(unitWithForce.unit),
      result,
      tone: 'good',
    })
    if (legal) gainAdvance(context, unitWithForce, advance)
    else context.enqueuePrompt(advanceChoicePrompt, args)
  },
})

const advanceChoicePrompt = defineSingleChoicePrompt({
  kind: 'advanceChoice',
  schema: classicUnitArgsSchema,
  subject: getClassicPromptSubject,
  question(campaign, args) {
    const unitWithForce = findClassicUnit(campaign, args.unit)
    if (!unitWithForce) return null
    const options = getLegalAdvances(unitWithForce, getAdvanceColumn(unitWithForce.unit) ?? 'heroes').map((id) => ({
      id,
      label: getAdvanceText(campaign, id),
    }))
    return {
      title: `Choose an advance for ${unitWithForce.unit.name}`,
      detail: 'It cannot take the one rolled.',
      player: unitWithForce.army.player,
      options,
    }
  },
  resolve: (context, { unit }, advance) => gainAdvance(context, getClassicUnit(context.campaign, unit), advance),
})

function gainAdvance(context: CommandContext, unitWithForce: ClassicUnitWithForce, advance: string): void {
  unitWithForce.unit.advances.push(advance)
  if (advance !== LEGEND) return emitClassicUnitEvent(context, unitWithForce, `gains ${getAdvanceName(advance)}`)
  // A warlord who is also a psyker has both choices.
  context.enqueuePrompt(legendChoicePrompt, { unit: unitWithForce.unit.id })
  context.enqueuePrompt(powersChoicePrompt, { unit: unitWithForce.unit.id })
}

/** One number up or down with no wrap, or the same number on another table. */
function getAdjacentTraits({ table, face }: Trait): Trait[] {
  const faces = [face - 1, face + 1].filter((other) => other >= 1 && other <= 6)
  const tables = traitTableSchema.options.filter((other) => other !== table)
  return [...faces.map((other) => ({ table, face: other })), ...tables.map((other) => ({ table: other, face }))]
}

function getAvailableTraits({ unit, army }: ClassicUnitWithForce): Trait[] {
  return army.warlord === unit.id && army.trait ? getAdjacentTraits(army.trait) : []
}

const legendChoicePrompt = defineSingleChoicePrompt({
  kind: 'legendChoice',
  schema: classicUnitArgsSchema,
  subject: getClassicPromptSubject,
  question(campaign, args) {
    const unitWithForce = findClassicUnit(campaign, args.unit)
    if (!unitWithForce) return null
    const options: ChoiceOption[] = getAvailableTraits(unitWithForce).map((trait) => ({
      id: getTraitName(trait),
      label: getTraitName(trait),
      detail: `${WARLORD_TRAIT_TABLES[trait.table].name} ${trait.face}`,
    }))
    if (options.length === 0) return null
    options.push({ id: 'same', label: 'Change nothing' })
    return { title: `The legend of ${unitWithForce.unit.name} grows`, player: unitWithForce.army.player, options }
  },
  resolve(context, args, choice) {
    const unitWithForce = getClassicUnit(context.campaign, args.unit)
    const trait = getAvailableTraits(unitWithForce).find((candidate) => getTraitName(candidate) === choice)
    if (trait) assignTrait(context, unitWithForce.army.id, trait)
  },
})

const powersChoicePrompt = defineSingleChoicePrompt({
  kind: 'powersChoice',
  schema: classicUnitArgsSchema,
  subject: getClassicPromptSubject,
  question(campaign, args) {
    const unitWithForce = findClassicUnit(campaign, args.unit)
    if (!unitWithForce?.unit.psyker) return null
    const options = [
      { id: 'powers', label: 'New psychic powers', detail: 'Generate a new set.' },
      { id: 'same', label: 'Change nothing' },
    ]
    return { title: `The powers of ${unitWithForce.unit.name} grow`, player: unitWithForce.army.player, options }
  },
  resolve(context, { unit }, choice) {
    if (choice === 'powers')
      emitClassicUnitEvent(context, getClassicUnit(context.campaign, unit), 'generates new psychic powers')
  },
})

export function loseAdvance(context: CommandContext, unitWithForce: ClassicUnitWithForce, advance: string): void {
  const { unit } = unitWithForce
  unit.advances = unit.advances.toSpliced(unit.advances.indexOf(advance), 1)
  emitClassicUnitEvent(context, unitWithForce, `loses ${getAdvanceName(advance)}`)
}

/** Inglorious defeat 6: a veteran's advance, never a hero's. */
export const advanceLossPrompt = defineSingleChoicePrompt({
  kind: 'advanceLoss',
  schema: z.strictObject({ army: idSchema, chooser: idSchema }),
  question(campaign, { army: id, chooser }) {
    const army = campaign.armies[id]
    if (!army) return null
    const options = getLivingUnits(getClassicForce(campaign, army.force))
      .filter((unit) => !unit.character)
      .flatMap((unit) =>
        unit.advances.map((advance) => ({
          id: `${unit.id}/${advance}`,
          label: `${unit.name}: ${getAdvanceName(advance)}`,
        })),
      )
    return {
      title: `${getPlayerName(campaign, chooser)} removes an advance from ${army.name}`,
      player: chooser,
      options,
    }
  },
  resolve(context, _, choice) {
    const [unit = '', advance = ''] = choice.split('/')
    loseAdvance(context, getClassicUnit(context.campaign, unit), advance)
  },
})

export const advancesModule = {
  prompts: [
    advanceRecipientPrompt,
    columnChoicePrompt,
    advanceRollPrompt,
    advanceChoicePrompt,
    legendChoicePrompt,
    powersChoicePrompt,
    advanceLossPrompt,
  ],
  events: [classicUnitNewsEvent],
} satisfies RuleModule
