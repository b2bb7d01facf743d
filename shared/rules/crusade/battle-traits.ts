import { z } from 'zod'
import { createUnitRef } from '../../engine/event'
import { defineSingleChoicePrompt, type PromptDefinition } from '../../engine/prompt'
import { requireValue } from '../../util/errors'
import { getRowText, type TableRow } from '../../model/settings/definition'
import type { CommandContext } from '../../engine/command-context'
import { unique } from '../../util/collections'
import { createUnitQuestion, disableOptionIf } from './prompt-options'
import { grantOrSwapHonour, honourPromptArgsSchema, type HonourPromptArgs } from './grant-honour'
import { createHonourDetails, getHonourEligibilityError } from './honours'
import type { CrusadeUnit, HonourDetails } from '../../model/crusade'
import { BATTLE_TRAIT_TABLES, type BattleTraitTable } from './tables'
import { findUnit, getUnitPromptSubject, getUnit } from './units'
import type { RuleModule } from '../../engine/ruleset'
import { defineRangeRollPrompt } from '../battles/table-roll'

const traitRollArgsSchema = honourPromptArgsSchema.extend({
  table: z.string(),
  /** The results kept while the other dice are rolled again. */
  kept: z.array(z.string()),
})

const createTraitHonour = (name: string): HonourDetails => createHonourDetails({ kind: 'trait', name })

export function getEligibleTraitTables(unit: CrusadeUnit): BattleTraitTable[] {
  return BATTLE_TRAIT_TABLES.filter((table) => table.isEligible(unit))
}

export function getEligibleTraits(unit: CrusadeUnit, table: BattleTraitTable): TableRow[] {
  return table.rows.filter(({ name }) => getHonourEligibilityError(unit, createTraitHonour(name)) === null)
}

function getTraitTable(id: string): BattleTraitTable {
  return requireValue(
    BATTLE_TRAIT_TABLES.find((table) => table.id === id),
    'table',
  )
}

/** Offers the traits in `rolled` or, without it, every trait that the unit's keywords allow. */
export const traitPickPrompt = defineSingleChoicePrompt({
  kind: 'battleTraitPick',
  // After a roll, the stored arguments also have that roll's `table` and `kept`.
  schema: traitRollArgsSchema.partial({ table: true, kept: true }).extend({ rolled: z.array(z.string()).optional() }),
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }, { rolled }) => ({
    title: `Choose a Battle Trait for ${unit.name}`,
    options: getEligibleTraitTables(unit)
      .flatMap((table) => table.rows)
      .filter(({ name }) => rolled?.includes(name) ?? true)
      .map((row) =>
        disableOptionIf(
          { id: row.name, label: row.name, detail: getRowText(campaign, row) },
          getHonourEligibilityError(unit, createTraitHonour(row.name)),
        ),
      ),
  })),
  resolve: (context, honourArgs, name) => grantOrSwapHonour(context, honourArgs, createTraitHonour(name)),
})

const battleTraitRollPrompt: PromptDefinition<z.infer<typeof traitRollArgsSchema>> = defineRangeRollPrompt({
  kind: 'battleTraitRoll',
  schema: traitRollArgsSchema,
  subject: getUnitPromptSubject,
  getRoller(campaign, args) {
    const found = findUnit(campaign, args.unit)
    return found ? { player: found.force.id, name: found.unit.name, unit: createUnitRef(found.unit) } : null
  },
  getTable(campaign, args) {
    const table = getTraitTable(args.table)
    const eligibleTraits = getEligibleTraits(getUnit(campaign, args.unit).unit, table)
    if (eligibleTraits.length === 0) return null
    const { traitRolls } = campaign.settings
    return {
      title: `${table.name} Battle Trait`,
      eventTitle: 'Battle Trait',
      detail:
        args.kept.length > 0
          ? `${args.kept.join(' and ')} stands. Roll the other again.`
          : 'Each die is a result to choose from.',
      dice: table.dice,
      resultCount: Math.max(1, traitRolls - args.kept.length),
      rows: table.rows.map((row) => ({
        ...row,
        text: getRowText(campaign, row),
        tone: 'good' as const,
        isRerolled: !eligibleTraits.includes(row),
      })),
      apply(context, rows) {
        const kept = [...args.kept, ...rows.map(({ name }) => name)]
        if (kept.length < traitRolls) context.enqueuePrompt(battleTraitRollPrompt, { ...args, kept })
        else offerRolledTraits(context, args, unique(kept))
      },
    }
  },
})

function offerRolledTraits(context: CommandContext, honourArgs: HonourPromptArgs, rolled: string[]): void {
  const [only, other] = rolled
  if (only !== undefined && other === undefined) grantOrSwapHonour(context, honourArgs, createTraitHonour(only))
  else context.enqueuePrompt(traitPickPrompt, { ...honourArgs, rolled })
}

/** Skips the roll if only one trait of `table` is eligible. */
export function beginTraitRoll(context: CommandContext, honourArgs: HonourPromptArgs, table: string): void {
  const eligibleTraits = getEligibleTraits(getUnit(context.campaign, honourArgs.unit).unit, getTraitTable(table)).map(
    ({ name }) => name,
  )
  if (eligibleTraits.length > 1) context.enqueuePrompt(battleTraitRollPrompt, { ...honourArgs, table, kept: [] })
  else offerRolledTraits(context, honourArgs, eligibleTraits)
}

export const battleTraitsModule = { prompts: [traitPickPrompt, battleTraitRollPrompt] } satisfies RuleModule
