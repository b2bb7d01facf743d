import type { Campaign } from '../../model/campaign'
import type { Building } from '../../model/rule-data'
import type { RuleEffect } from '../../model/rule-effects'
import { findTracker } from '../../model/trackers'
import { sortByOrder } from '../../util/collections'
import { formatCount, formatSignedNumber } from '../../util/text-format'
import { formatPrice } from './prices'

type FormatState = Pick<Campaign, 'trackers' | 'ruleData'>

export const CLAIM_TARGET_TEXTS = {
  neutral: 'neutral',
  neutralOrOpponents: 'neutral or the opponent’s',
  opponents: 'the opponent’s',
  any: 'neutral or any rival’s',
}

/** A phrase with no full stop, such as "+2 Fragments". */
function formatRuleEffect(state: FormatState, effect: RuleEffect): string {
  switch (effect.kind) {
    case 'tracker':
      return `${formatSignedNumber(effect.amount)} ${findTracker(state, effect.tracker)?.name ?? 'on a tracker'}`
    case 'rp':
      return `${formatSignedNumber(effect.amount)} RP`
    case 'xp':
      return `${formatSignedNumber(effect.amount)} XP for a unit`
    case 'grantHonour':
      return `A unit gains ${effect.name ? `the Battle Trait ${effect.name}` : 'a Battle Honour'}`
    case 'removeHonour':
      return 'A unit loses a Battle Honour'
    case 'grantScar':
      return `A unit takes the scar ${effect.name}`
    case 'removeScar':
      return 'A unit is rid of a scar'
    case 'claimHex':
      return `Claim ${formatCount(effect.count, 'hex', 'hexes')}, ${CLAIM_TARGET_TEXTS[effect.target]}`
    case 'loseHex':
      return 'Lose a hex'
    case 'build':
      return effect.isFree ? 'Build on a hex for free' : 'May build on a hex'
    case 'repairHex':
      return 'Repair a devastated hex'
    case 'battleNote':
      return `Next battle: ${effect.text.replace(/\.$/, '')}`
    case 'battlePercent':
      return `${formatSignedNumber(effect.percent)}% points in the next battle`
    case 'rollTable':
      return `Roll on ${state.ruleData.tables[effect.table]?.name ?? 'a table'}`
  }
}

/** Sentences for `effects`, or an empty string. The public text omits changes to trackers that only the master sees. */
export function formatRuleEffects(
  state: FormatState,
  effects: readonly RuleEffect[],
  audience: 'public' | 'master' = 'public',
): string {
  const isSecret = (effect: RuleEffect): boolean =>
    effect.kind === 'tracker' && (findTracker(state, effect.tracker)?.visibility ?? 'master') === 'master'
  return effects
    .filter((effect) => audience === 'master' || !isSecret(effect))
    .map((effect) => `${formatRuleEffect(state, effect)}.`)
    .join(' ')
}

/** An entry's own `text`, followed by its public effects. */
export function formatRuleText(state: FormatState, entry: { text: string; effects: readonly RuleEffect[] }): string {
  return `${entry.text.trim()} ${formatRuleEffects(state, entry.effects)}`.trim()
}

/** Everything that `building` does, including its income. */
export function formatBuildingRules(state: FormatState, building: Building): string {
  const isPublic = (tracker: string | null): boolean =>
    tracker === null || (findTracker(state, tracker)?.visibility ?? 'master') !== 'master'
  const effectsText = formatRuleEffects(state, building.effects)
  return [
    building.text.trim(),
    building.defenderPercent !== 0 && `${formatSignedNumber(building.defenderPercent)}% points for its defender.`,
    ...sortByOrder(state.ruleData.incomes)
      .filter((income) => income.building === building.id && isPublic(income.gain.tracker))
      .map(({ gain }) => `Yields ${formatPrice(state, gain)} a turn.`),
    effectsText && `When built: ${effectsText}`,
  ]
    .filter(Boolean)
    .join(' ')
}
