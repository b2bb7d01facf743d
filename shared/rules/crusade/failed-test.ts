import { emitRollEvent } from '../../engine/dice'
import { createUnitRef } from '../../engine/event'
import { LIMITS } from '../../model/limits'
import {
  defineDicePrompt,
  defineFormPrompt,
  defineSingleChoicePrompt,
  type ChoiceOption,
  type FormField,
} from '../../engine/prompt'
import { throwValidationError } from '../../util/errors'
import { getRowForFace, getRowText } from '../../model/settings/definition'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { formatCount } from '../../util/text-format'
import { createUnitQuestion, disableOptionIf, EFFECT_FIELD, NAME_FIELD } from './prompt-options'
import { honourLossPrompt, replaceUnitWithHero } from './emerging-hero'
import { addScar } from './honours'
import { isCharacter, splitKeywords } from './keywords'
import { emitUnitEvent } from './events'
import { getRequisitionPrice, getEmergingHeroError, getPaymentError } from './requisition-costs'
import { SCARS, unitDetailsSchema } from '../../model/crusade'
import { SCAR_ROWS } from './tables'
import {
  createUnitDetails,
  removeCrusadeUnit,
  getUnitPoints,
  getUnitPromptSubject,
  getRemainingSupply,
  getUnit,
  unitPromptArgsSchema,
  type UnitWithForce,
} from './units'
import type { RuleModule } from '../../engine/ruleset'
import { createScar, getScarName, saveScarText } from './scars'

const scarRollPrompt = defineDicePrompt({
  kind: 'scarRoll',
  schema: unitPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }) =>
    unit.scars.length >= campaign.settings.maxScars
      ? null
      : {
          title: `Battle Scar for ${unit.name}`,
          count: 1,
          outcomes: SCARS.map((scar) => {
            const row = SCAR_ROWS[scar]
            return `${row.name}: ${unit.scars.includes(scar) ? 'roll again.' : getRowText(campaign, row)}`
          }),
        },
  ),
  resolve(context, args, roll) {
    const unitWithForce = getUnit(context.campaign, args.unit)
    const scar = getRowForFace(SCARS, roll.face)
    const hasScar = unitWithForce.unit.scars.includes(scar)
    const result = SCAR_ROWS[scar].name + (hasScar ? ' (rolled again)' : '')
    emitRollEvent(context, roll, {
      title: 'Battle Scar',
      player: unitWithForce.force.id,
      unit: createUnitRef(unitWithForce.unit),
      result,
      tone: 'bad',
    })
    if (hasScar) context.enqueuePrompt(scarRollPrompt, args)
    else addScar(context, unitWithForce, scar)
  },
})

const codexScarFormPrompt = defineFormPrompt({
  kind: 'codexScarForm',
  schema: unitPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, { unit }) =>
    unit.scars.length >= campaign.settings.maxScars
      ? null
      : {
          title: `Codex Battle Scar for ${unit.name}`,
          fields: [NAME_FIELD, EFFECT_FIELD],
          catalogueList: { kind: 'scar', unit: unit.id },
        },
  ),
  resolve(context, args, { name, text }) {
    const unitWithForce = getUnit(context.campaign, args.unit)
    const scar = createScar(String(name).replace(/\s+/g, ' ').trim())
    if (unitWithForce.unit.scars.includes(scar))
      throwValidationError(`${unitWithForce.unit.name} already has the scar ${getScarName(scar)}.`)
    saveScarText(context.campaign, scar, String(text).trim())
    addScar(context, unitWithForce, scar)
  },
  otherwise: (context, args) => context.enqueuePrompt(failureChoicePrompt, args),
})

function applyDevastatingBlow(context: CommandContext, unitWithForce: UnitWithForce): void {
  if (unitWithForce.unit.honours.length > 0)
    return context.enqueuePrompt(honourLossPrompt, { unit: unitWithForce.unit.id, how: 'to a Devastating Blow' })
  emitUnitEvent(context, 'loss', unitWithForce, 'suffers a Devastating Blow and is gone for good')
  removeCrusadeUnit(context.campaign, unitWithForce)
}

function getEmergeError(campaign: Campaign, { unit, force }: UnitWithForce): string | null {
  return (
    getEmergingHeroError(campaign, unit, campaign.settings.emergingFailedRank) ??
    getPaymentError(campaign, 'emerging', force)
  )
}

/** The penalty for a failed Out of Action test, for a unit that is not an Epic Hero. */
export const failureChoicePrompt = defineSingleChoicePrompt({
  kind: 'scarOrBlow',
  schema: unitPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, unitWithForce) => {
    const { unit, force } = unitWithForce
    const isAtScarLimit = unit.scars.length >= campaign.settings.maxScars
    const devastatingBlowText =
      unit.honours.length > 0 ? 'It loses an honour.' : 'It has no honour to lose, so it is gone for good.'
    const options: ChoiceOption[] = [
      disableOptionIf(
        { id: 'scar', label: 'Battle Scar', detail: 'Roll for a lasting drawback.' },
        isAtScarLimit ? `With ${formatCount(unit.scars.length, 'scar')} it must be the Blow.` : null,
      ),
      { id: 'blow', label: 'Devastating Blow', detail: devastatingBlowText },
    ]
    const detail = `For ${getRequisitionPrice(campaign, 'emerging', force).cost} RP, a Character takes the unit’s place and its past.`
    if (!isCharacter(unit) && campaign.settings.usesEmergingHero)
      options.push(
        disableOptionIf({ id: 'emerge', label: 'Emerging Hero', detail }, getEmergeError(campaign, unitWithForce)),
      )
    if (!isAtScarLimit)
      options.push({
        id: 'codexScar',
        label: 'Codex Battle Scar',
        detail: 'In place of the roll.',
        requiresList: { kind: 'scar', unit: unit.id },
      })
    return { title: `${unit.name} failed its Out of Action test`, options }
  }),
  resolve(context, args, choice) {
    if (choice === 'blow') applyDevastatingBlow(context, getUnit(context.campaign, args.unit))
    else if (choice === 'codexScar') context.enqueuePrompt(codexScarFormPrompt, args)
    else context.enqueuePrompt(choice === 'scar' ? scarRollPrompt : heroFormPrompt, args)
  },
})

/** If no hero is created, returns to the choice of penalty. */
const heroFormPrompt = defineFormPrompt({
  kind: 'heroForm',
  schema: unitPromptArgsSchema,
  subject: getUnitPromptSubject,
  question: createUnitQuestion((campaign, unitWithForce) => {
    if (getEmergeError(campaign, unitWithForce)) return null
    const { unit, force } = unitWithForce
    const max = Math.min(LIMITS.points, getUnitPoints(unit) + Math.max(0, getRemainingSupply(campaign, force)))
    const keywords = unit.keywords.join(', ')
    const truncatedKeywords =
      keywords.length <= LIMITS.name ? keywords : keywords.slice(0, keywords.lastIndexOf(',', LIMITS.name))
    const fields: FormField[] = [
      { key: 'name', label: 'Name of the hero', type: 'text', initial: '' },
      { key: 'datasheet', label: 'Datasheet', type: 'text', initial: '', optional: true },
      { key: 'points', label: 'Points', type: 'number', initial: Math.min(80, max), min: 0, max },
      {
        key: 'keywords',
        label: 'Keywords besides Character',
        type: 'text',
        initial: truncatedKeywords,
        optional: true,
      },
      { key: 'archetype', label: 'The master confirms a matching archetype', type: 'switch', initial: true },
    ]
    const detail = 'Its weapons, armour and keywords should be like the unit’s. If not, the unit chooses again.'
    return { title: `A hero emerges from ${unit.name}`, detail, fields }
  }),
  resolve(context, args, { name, datasheet, points, keywords, archetype }) {
    if (!archetype) return context.enqueuePrompt(failureChoicePrompt, args)
    const unitWithForce = getUnit(context.campaign, args.unit)
    const formDetails = {
      name,
      datasheet,
      points,
      keywords: splitKeywords(String(keywords)),
      damaged: unitWithForce.unit.damaged,
    }
    const details = unitDetailsSchema.safeParse({ ...createUnitDetails(''), ...formDetails })
    replaceUnitWithHero(
      context,
      unitWithForce,
      details.data ?? throwValidationError(details.error.issues[0]?.message ?? 'That hero is not valid.'),
    )
  },
  otherwise: (context, args) => context.enqueuePrompt(failureChoicePrompt, args),
})

export const failedTestModule = {
  prompts: [scarRollPrompt, codexScarFormPrompt, failureChoicePrompt, heroFormPrompt],
} satisfies RuleModule
