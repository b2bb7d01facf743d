import { LIMITS } from '../../model/limits'
import type { FormField, ChoiceOption } from '../../engine/prompt'
import type { Campaign } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { sortByOrder } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { getHonourText, formatHonourTitle, formatCrusadePoints } from './honours'
import { getRankName, getUnitRank } from './ranks'
import type { CrusadeUnit, Honour, Scar } from '../../model/crusade'
import { findUnit, type UnitPromptArgs, type UnitWithForce } from './units'
import { getScarName, getScarText } from './scars'

/** Creates a `question` function addressed to the unit's owner. It returns null if the unit no longer exists. */
export function createUnitQuestion<Args extends UnitPromptArgs, QuestionFields extends object>(
  createQuestion: (campaign: Campaign, unitWithForce: UnitWithForce, args: Args) => QuestionFields | null,
): (campaign: Campaign, args: Args) => (QuestionFields & { player: PlayerId }) | null {
  return (campaign, args) => {
    const unitWithForce = findUnit(campaign, args.unit)
    const question = unitWithForce && createQuestion(campaign, unitWithForce, args)
    return question ? { player: unitWithForce.force.id, ...question } : null
  }
}

export function disableOptionIf(option: ChoiceOption, reason: string | null): ChoiceOption {
  return reason === null ? option : { ...option, disabled: reason }
}

export function createHonourOption(campaign: Campaign, honour: Honour): ChoiceOption {
  return { id: honour.id, label: formatHonourTitle(honour), detail: getHonourText(campaign, honour) }
}

export function createScarOption(campaign: Campaign, scar: Scar): ChoiceOption {
  return { id: scar, label: getScarName(scar), detail: getScarText(campaign, scar) }
}

export function createBackstoryOptions(campaign: Campaign): ChoiceOption[] {
  if (!campaign.settings.usesBackstory) return []
  return sortByOrder(campaign.crusade.storiedPast).map(({ id, name, text, crusadePoints }) => ({
    id,
    label: name,
    detail: `${text} ${formatCrusadePoints(crusadePoints)}.`.trim(),
  }))
}

export function createUnitOption(campaign: Campaign, unit: CrusadeUnit): ChoiceOption {
  const detail = `${getRankName(getUnitRank(campaign, unit))}, ${unit.xp} XP, ${formatCount(unit.honours.length, 'honour')}`
  return { id: unit.id, label: unit.name, detail }
}

export const NAME_FIELD: FormField = { key: 'name', label: 'Name', type: 'text', initial: '' }
export const EFFECT_FIELD: FormField = {
  key: 'text',
  label: 'Effect',
  type: 'text',
  initial: '',
  optional: true,
  maxLength: LIMITS.note,
}
