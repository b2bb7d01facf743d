import { z } from 'zod'
import { emitRollEvent } from '../../engine/dice'
import { createUnitRef } from '../../engine/event'
import { defineDicePrompt, defineFormPrompt, type FormField } from '../../engine/prompt'
import { throwValidationError } from '../../util/errors'
import { getRowForFace, getRowText } from '../../model/settings/definition'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { unique } from '../../util/collections'
import { formatList, formatCount } from '../../util/text-format'
import { createUnitQuestion } from './prompt-options'
import { grantOrSwapHonour, honourPromptArgsSchema } from './grant-honour'
import { createHonourDetails } from './honours'
import { WEAPON_MODIFICATIONS } from './tables'
import { getUnitPromptSubject, getUnit } from './units'
import type { RuleModule } from '../../engine/ruleset'

const ROLL_OPTION_ID = 'roll'
const ORDINALS = ['First', 'Second', 'Third']

const modificationArgsSchema = honourPromptArgsSchema.extend({
  weapon: z.string(),
  kept: z.array(z.string()),
  /** The number of results required. Stored, so that a setting change does not affect a roll in progress. */
  results: z.int(),
})
type ModificationArgs = z.infer<typeof modificationArgsSchema>

function getModificationOrdinals({ settings }: Campaign): string[] {
  return ORDINALS.slice(0, settings.weaponResults)
}

function continueModification(context: CommandContext, args: ModificationArgs): void {
  if (args.kept.length < args.results) context.enqueuePrompt(modificationRollPrompt, args)
  else
    grantOrSwapHonour(
      context,
      args,
      createHonourDetails({ kind: 'weapon', name: formatList(args.kept), weapon: args.weapon }),
    )
}

const modificationRollPrompt = defineDicePrompt({
  kind: 'modificationRoll',
  schema: modificationArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }, { weapon, kept, results }) => ({
    title: `Weapon Modification for ${unit.name}`,
    detail: `${formatCount(results, 'result', 'different results')} for ${weapon}.`,
    count: results - kept.length,
    outcomes: WEAPON_MODIFICATIONS.map(
      (row) => `${row.name}: ${kept.includes(row.name) ? 'roll again.' : getRowText(campaign, row)}`,
    ),
  })),
  resolve(context, args, roll) {
    const { unit, force } = getUnit(context.campaign, args.unit)
    const names = roll.faces.map((face) => getRowForFace(WEAPON_MODIFICATIONS, face).name)
    const kept = unique([...args.kept, ...names])
    const result = formatList(unique(names)) + (kept.length < args.results ? '; a repeat is rolled again' : '')
    emitRollEvent(context, roll, {
      title: 'Weapon Modification',
      player: force.id,
      unit: createUnitRef(unit),
      result,
      tone: 'good',
    })
    continueModification(context, { ...args, kept })
  },
})

export const weaponFormPrompt = defineFormPrompt({
  kind: 'weaponForm',
  schema: honourPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }) => {
    const options = [
      { id: ROLL_OPTION_ID, label: 'Roll for it' },
      ...WEAPON_MODIFICATIONS.map((row) => ({ id: row.name, label: row.name, detail: getRowText(campaign, row) })),
    ]
    const fields: FormField[] = [
      { key: 'weapon', label: 'Weapon', type: 'text', initial: '' },
      ...getModificationOrdinals(campaign).map((ordinal): FormField => ({
        key: ordinal.toLowerCase(),
        label: `${ordinal} modification`,
        type: 'select',
        initial: ROLL_OPTION_ID,
        options,
      })),
    ]
    return { title: `Modify a weapon of ${unit.name}`, fields }
  }),
  resolve(context, honourArgs, values) {
    const chosen = getModificationOrdinals(context.campaign).map((ordinal) => String(values[ordinal.toLowerCase()]))
    const kept = chosen.filter((name) => name !== ROLL_OPTION_ID)
    if (unique(kept).length < kept.length) throwValidationError('Choose different modifications.')
    continueModification(context, { ...honourArgs, weapon: String(values.weapon).trim(), kept, results: chosen.length })
  },
})

export const weaponsModule = { prompts: [modificationRollPrompt, weaponFormPrompt] } satisfies RuleModule
