import type { CommandOf, PlainCommand } from '../../game/commands'
import { isDeepEqual } from '../../game/diff'
import { getPlayerName } from '../../model/players'
import { getForceRules } from '../../game/presets'
import type { Campaign } from '../../model/campaign'
import { formatNumber, formatList } from '../../util/text-format'
import {
  getBattle,
  formatBattleTitle,
  getSidePrincipal,
  getSide,
  formatSideName,
  getBattleEditError,
} from '../../rules/battles/battles'
import { createEffectLine, getBattleEffects, getEffectKey } from '../../rules/battles/effects'
import type { Battle, Effect } from '../../model/turn'
import { getPointsLimit, getBattleTerms } from '../../rules/battles/terms'
import type { ReplayContext } from './replay-context'
import { getBattleModifiers } from '../../rules/rule-data/battle-modifiers'

/** These commands determine a battle's terms. Every other command about a battle depends on them. */
const SETUP_TYPES: ReadonlySet<PlainCommand['type']> = new Set([
  'standIn',
  'joinSide',
  'chooseArmy',
  'editBattle',
  'carryOver',
])

function getEffectKeys(effects: readonly Effect[]): string[] {
  return effects.map(getEffectKey).sort()
}

/**
 * The decree that must precede `command` so that its battle keeps the terms it was played at. Null if the terms are
 * unchanged, if the battle was never played, or if it is now between other players.
 */
export function createKeepTermsCommand(context: ReplayContext, command: PlainCommand): CommandOf<'keepTerms'> | null {
  if (!('battle' in command) || SETUP_TYPES.has(command.type)) return null
  const { builder, battles, recordedState, recordedFinalState, editedCommands } = context
  const played = recordedFinalState.battles[command.battle]
  const current = builder.campaign.battles[battles.getCurrentId(command.battle)]
  if (!played?.terms || !played.games[0]?.outcome) return null
  if (!current || current.terms?.effects || getBattleEditError(current)) return null
  // Before challenges close, a battle has no stored terms until its result fixes them.
  if (!current.terms && !('outcome' in command)) return null
  const currentTerms = getBattleTerms(builder.campaign, getForceRules(builder.campaign), current)

  // Before the result, compare with the battle as it was then: the master may have edited it since.
  const contemporary = recordedState.battles[command.battle]
  const recorded = contemporary?.terms && !('outcome' in command) ? contemporary : played
  const recordedTerms = recorded.terms ?? played.terms
  const sideIndices = current.sides.map((side) =>
    recorded.sides.findIndex((other) => getSidePrincipal(other) === getSidePrincipal(side)),
  )
  if (sideIndices.includes(-1) || sideIndices.length !== recorded.sides.length) return null

  const isEdited = editedCommands.some((edited) => edited.type === 'editBattle' && edited.battle === command.battle)
  const points = isEdited ? current.points : recorded.points
  const terms = {
    // The owner of a corrected wager defends it.
    defender: current.wager === recorded.wager ? sideIndices.indexOf(recordedTerms.defender) : currentTerms.defender,
    bonuses: sideIndices.map((index) => recordedTerms.bonuses[index] ?? []),
    choicePercent: recordedTerms.choicePercent,
  }
  const currentModifiers = getBattleModifiers(builder.campaign, current)
  const isUnchanged =
    points === current.points &&
    isDeepEqual(terms, currentTerms) &&
    isDeepEqual(getBattleModifiers(recordedState, recorded), currentModifiers) &&
    isDeepEqual(
      getEffectKeys(getBattleEffects(recordedState, recorded)),
      getEffectKeys(getBattleEffects(builder.campaign, current)),
    )
  if (isUnchanged) return null
  const modifiers = (played.modifiers || currentModifiers.length > 0) && { modifiers: played.modifiers ?? [] }
  return { type: 'keepTerms', battle: current.id, points, terms: { ...terms, effects: played.effects, ...modifiers } }
}

/** The terms that players notice at the table. */
function formatTerms(campaign: Campaign, battle: Battle): string[] {
  const forces = getForceRules(campaign)
  const terms = getBattleTerms(campaign, forces, battle)
  return [
    ...battle.sides.flatMap((side, index) => {
      const name = formatSideName(campaign, side)
      const choices = terms.choicePercent === null ? (terms.bonuses[index] ?? []) : []
      return [
        `${formatNumber(getPointsLimit(campaign, battle, terms, index).side)} points for ${name}`,
        ...choices.flatMap(({ kind }) =>
          kind === 'outproduce' ? [] : `extra ${kind === 'fastAttack' ? 'Fast Attack' : 'Heavy Support'} for ${name}`,
        ),
      ]
    }),
    `${formatSideName(campaign, getSide(battle, terms.defender))} defending`,
    ...getBattleEffects(campaign, battle).map(
      (effect) => `${createEffectLine(campaign, forces, effect).label} for ${getPlayerName(campaign, effect.player)}`,
    ),
  ]
}

export function preserveTerms(context: ReplayContext, command: PlainCommand): void {
  const keepTerms = createKeepTermsCommand(context, command)
  if (!keepTerms) return
  const { campaign } = context.builder
  const battle = getBattle(campaign, keepTerms.battle)
  const kept = formatTerms(campaign, { ...battle, points: keepTerms.points, terms: keepTerms.terms })
  const recomputed = formatTerms(campaign, battle)
  const formatOnly = (prefix: string, facts: string[], others: string[]): string[] => {
    const exclusive = facts.filter((fact) => !others.includes(fact))
    return exclusive.length > 0 ? [`${prefix} ${formatList(exclusive)}.`] : []
  }
  const reason = [...formatOnly('It keeps', kept, recomputed), ...formatOnly('It does not get', recomputed, kept)]
  context.builder.applyCorrectionDecree(keepTerms, {
    kind: 'terms',
    subject: formatBattleTitle(campaign, battle),
    reason: reason.join(' ') || 'The same bonuses would now have other sources.',
  })
}
