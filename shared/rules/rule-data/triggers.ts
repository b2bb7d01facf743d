import type { CommandContext } from '../../engine/command-context'
import { hasMap } from '../../model/capabilities'
import { getHexes } from '../../model/hexes'
import { getActiveOwners, getOwnerId, getOwnerPlayerIds } from '../../model/owners'
import { getActivePlayers } from '../../model/players'
import type { CustomTable } from '../../model/rule-data'
import type { EffectTarget, RuleEffect } from '../../model/rule-effects'
import type { PlayerId } from '../../model/schemas'
import { findTracker } from '../../model/trackers'
import type { Battle, Outcome } from '../../model/turn'
import { sortByOrder } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { getOpponents, getSidePrincipal } from '../battles/battles'
import { getStandings } from '../turn/standings'
import { applyRuleEffects, buildingChoicePrompt, tableRollPrompt } from './apply-effects'
import { getTriggeredTables } from './custom-tables'

function enqueueTableRolls(
  context: CommandContext,
  triggers: CustomTable['trigger'][],
  target: Omit<EffectTarget, 'reason'>,
): void {
  for (const { id, name } of getTriggeredTables(context.campaign, ...triggers))
    context.enqueuePrompt(tableRollPrompt, { table: id, target: { ...target, reason: name } })
}

/** The winner's building, then each player's tables. A game that counts for neither forces nor map triggers nothing. */
export function enqueueBattleTriggers(context: CommandContext, battle: Battle, { winner, ending }: Outcome): void {
  const { campaign } = context
  if (ending === 'escalated' || !(battle.countsFor.forces || battle.countsFor.map)) return
  const winningSide = winner === null ? undefined : battle.sides[winner]
  if (winningSide && battle.countsFor.map && Object.keys(campaign.ruleData.buildings).length > 0) {
    const players = [getSidePrincipal(winningSide), ...winningSide.players.slice(1)]
    for (const [player = ''] of Map.groupBy(players, (id) => getOwnerId(campaign, id)).values()) {
      const target = { player, reason: 'For the win' }
      context.enqueuePrompt(buildingChoicePrompt, { target, isFree: false, isAfterWin: true })
    }
  }
  const hex = battle.site ?? battle.wager ?? undefined
  for (const side of battle.sides) {
    const resultTriggers = !winningSide ? [] : side === winningSide ? (['win'] as const) : (['loss'] as const)
    for (const player of side.players) {
      const opponent = winningSide && side !== winningSide ? winningSide.players[0] : getOpponents(battle, player)[0]
      enqueueTableRolls(context, ['battle', ...resultTriggers], { player, opponent, hex })
    }
  }
}

/** A team's hexes pay a team tracker once, and anything else to each of its players. Devastated hexes pay nothing. */
function payIncomes(context: CommandContext): void {
  const { campaign } = context
  for (const { name, hexType, building, gain } of sortByOrder(campaign.ruleData.incomes)) {
    const hexes = getHexes(campaign).filter(
      (hex) =>
        !hex.devastated &&
        (hexType === null || hex.type === hexType) &&
        (building === null || hex.building?.id === building),
    )
    const isShared = gain.tracker !== null && findTracker(campaign, gain.tracker)?.scope === 'team'
    for (const owner of getActiveOwners(campaign)) {
      const hexCount = hexes.filter((hex) => hex.owner === owner.id).length
      if (hexCount === 0) continue
      const amount = gain.amount * hexCount
      const effect: RuleEffect =
        gain.tracker === null ? { kind: 'rp', amount } : { kind: 'tracker', tracker: gain.tracker, amount }
      const reason = `${name}, ${formatCount(hexCount, 'hex', 'hexes')}`
      for (const player of getOwnerPlayerIds(campaign, owner.id).slice(0, isShared ? 1 : undefined))
        applyRuleEffects(context, [effect], { player, reason })
    }
  }
}

/** Pays income, then enqueues the turn's tables. Tied players all roll, unless everyone is level. */
export function runTurnStartTriggers(context: CommandContext): void {
  const { campaign, queue } = context
  if (hasMap(campaign)) payIncomes(context)
  if (getTriggeredTables(campaign, 'turnStart', 'turnStartLeader', 'turnStartLast').length === 0) return
  const ranks = new Map<PlayerId, number>(getStandings(campaign).map(({ player, rank }) => [player, rank]))
  const [firstRank, lastRank] = [Math.min(...ranks.values()), Math.max(...ranks.values())]
  for (const { id: player } of getActivePlayers(campaign)) {
    const triggers: CustomTable['trigger'][] = ['turnStart']
    if (firstRank !== lastRank && ranks.get(player) === firstRank) triggers.push('turnStartLeader')
    if (firstRank !== lastRank && ranks.get(player) === lastRank) triggers.push('turnStartLast')
    context.queue = player
    enqueueTableRolls(context, triggers, { player })
  }
  context.queue = queue
}
