import type { PlainCommand } from '../../game/commands'
import { filterEventData } from '../../engine/event'
import type { Campaign } from '../../model/campaign'
import type { HexId, PlayerId } from '../../model/schemas'
import { formatHexLabel } from '../../model/hexes'
import {
  getBattleArmyId,
  getBattlesToSettle,
  formatBattleTitle,
  getBattlePlayers,
  getBattleEditError,
} from '../../rules/battles/battles'
import { armyMovedEvent, planOrders } from '../../rules/turn/orders'
import { getDueScenarios } from '../../rules/battles/scenarios'
import type { Battle } from '../../model/turn'
import type { ReplayBuilder } from './replay-builder'
import type { HistoryEntry } from '../../game/reducer'

/**
 * Gives each uncorrected order the outcome that it has in `processEntry`, whatever fuel is now available.
 * `recorded.orders` are the orders as given, without the replacements that an earlier correction decreed.
 */
export function preserveMoves(
  builder: ReplayBuilder,
  recorded: Pick<Campaign, 'orders' | 'armies'>,
  processEntry: HistoryEntry,
): void {
  const destinations = new Map(
    filterEventData(processEntry.events, armyMovedEvent).map(({ army, path }) => [army, path.at(-1)]),
  )
  for (const { army, order, route, problem } of planOrders(builder.campaign)) {
    const createOrder = (to: HexId): PlainCommand => ({ type: 'order', army: army.id, to, sealed: order.sealed })
    if (problem !== null && destinations.get(army.id) === order.to) {
      const subject = `${army.name} moves to ${formatHexLabel(order.to)}`
      if (builder.applyCorrectionDecree(createOrder(order.to), { subject, reason: problem }) !== null)
        builder.addNote('dropped', subject, problem)
    }
    const hasFailed =
      recorded.orders[army.id]?.to === order.to &&
      !destinations.has(army.id) &&
      recorded.armies[army.id]?.hex !== order.to
    if (hasFailed && problem === null && route?.kind !== 'hold') {
      builder.applyCorrectionDecree(createOrder(army.hex), {
        subject: `${army.name} holds ${formatHexLabel(army.hex)}`,
        reason: 'Its order failed then, but would now succeed.',
      })
    }
  }
}

/** Sends the armies of `recorded` to `current`, even if another army is now nearer the wager. */
export function preserveArmies(
  builder: ReplayBuilder,
  recorded: Battle,
  current: Battle,
  excludedPlayer?: PlayerId,
): void {
  if (getBattleEditError(current)) return
  for (const player of getBattlePlayers(current)) {
    const army = builder.campaign.armies[getBattleArmyId(recorded, player) ?? '']
    if (!army || player === excludedPlayer || army.id === getBattleArmyId(current, player)) continue
    const command: PlainCommand = { type: 'chooseArmy', battle: current.id, army: army.id }
    const reason = builder.applyCommand(command)
    if (reason === null) continue
    const subject = `${army.name} fights in ${formatBattleTitle(builder.campaign, current)}`
    builder.applyCorrectionDecree(command, { subject, reason })
  }
}

/** Voids one battle or scenario that now has no result in a finished turn. Returns false if there is none. */
export function voidNextUnplayed(builder: ReplayBuilder): boolean {
  const { campaign } = builder
  const [battle] = getBattlesToSettle(campaign)
  const [scenario] = getDueScenarios(campaign)
  const [command, title]: [PlainCommand?, string?] = battle
    ? [{ type: 'voidBattle', battle: battle.id }, formatBattleTitle(campaign, battle)]
    : scenario
      ? [{ type: 'skipScenario', scenario: scenario.id }, scenario.name]
      : []
  const note = { subject: `${title} is void`, reason: 'It now has no result, and its turn is over.' }
  return command !== undefined && builder.applyCorrectionDecree(command, note) === null
}
