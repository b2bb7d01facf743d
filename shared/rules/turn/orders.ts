import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { getActivePlayers, getAllArmies, getArmy, isAbsent } from '../../model/players'
import { throwValidationError, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema, type HexId, type PlayerId } from '../../model/schemas'
import { assignFuel } from '../map/fuel'
import { getImpassableError, getHex, formatHexLabel } from '../../model/hexes'
import { describeRoute, getMovementRange, armyMoveSchema, type Route } from '../map/movement'
import { getPhaseError } from './phases'
import type { Army, Order } from '../../model/turn'
import { transferHexes } from '../map/territory-transfer'
import type { RuleModule } from '../../engine/ruleset'

export interface PlannedOrder {
  army: Army
  order: Order
  /** Null if the order has become illegal. */
  route: Route | null
  fuel: HexId | null
  /** The reason that the order fails, in which case the army holds. */
  problem: string | null
}

const NO_FUEL_MESSAGE = 'No fuel: every refinery it can draw on is fuelling another army.'

/** Evaluates every order against the position before any army moves. */
export function planOrders(campaign: Campaign, orders = campaign.orders): PlannedOrder[] {
  const routedOrders = getAllArmies(campaign).flatMap((army) => {
    const order = orders[army.id]
    return order ? [{ army, order, way: getOrderRoute(campaign, army, order) }] : []
  })
  const armiesNeedingFuel = routedOrders
    .filter(({ way }) => typeof way !== 'string' && way.kind === 'fuelled')
    .map(({ army }) => army)
  const refineries = assignFuel(campaign, armiesNeedingFuel)
  return routedOrders.map(({ army, order, way }) => {
    if (typeof way === 'string') return { army, order, route: null, fuel: null, problem: way }
    const fuel = refineries.get(army.id) ?? null
    return { army, order, route: way, fuel, problem: way.kind === 'fuelled' && fuel === null ? NO_FUEL_MESSAGE : null }
  })
}

function getOrderRoute(campaign: Campaign, army: Army, { to, decreed }: Order): Route | string {
  if (decreed && to !== army.hex && !getHex(campaign, to).locked) return { kind: 'decree', path: [army.hex, to] }
  return getMovementRange(campaign, army).findRoute(to)
}

/** The present players who have an army with no order. */
export function getPlayersWithoutOrders(campaign: Campaign): PlayerId[] {
  const pendingPlayerIds = new Set(
    Object.values(campaign.armies).flatMap((army) => (campaign.orders[army.id] ? [] : [army.player])),
  )
  return getActivePlayers(campaign)
    .map((player) => player.id)
    .filter((player) => pendingPlayerIds.has(player) && !isAbsent(campaign, player))
}

export const armyMovedEvent = defineEvent('armyMoved', 'move', armyMoveSchema, (move, names) => {
  const [from = '', to = ''] = [move.path[0], move.path.at(-1)]
  const routeText = move.kind === 'decree' ? '' : ` (${describeRoute(move, move.fuel).replace('Space', 'space')})`
  return `${names.army(move.army)} of ${names.player(move.player)} moves from ${names.hex(from)} to ${names.hex(to)}${routeText}.`
})

const orderFailedEvent = defineEvent(
  'orderFailed',
  'move',
  z.strictObject({ army: idSchema, hex: idSchema, cause: z.enum(['fuel', 'illegal']) }),
  ({ army, hex, cause }, names) =>
    `${names.army(army)} holds ${names.hex(hex)}: ${cause === 'fuel' ? 'no refinery was left for it' : 'its order was no longer legal'}.`,
)

/** Moves are simultaneous: all orders are planned before any army moves. */
export function executeOrders(context: CommandContext): void {
  const { campaign } = context
  for (const { army, order, route, fuel, problem } of planOrders(campaign)) {
    if (problem !== null || !route) {
      context.emit(orderFailedEvent, { army: army.id, hex: army.hex, cause: route ? 'fuel' : 'illegal' })
    } else if (route.kind !== 'hold') {
      army.hex = order.to
      context.emit(armyMovedEvent, { army: army.id, player: army.player, ...route, fuel })
    }
  }
  campaign.orders = {}
  if (campaign.settings.armiesTakeNeutral) occupyNeutralHexes(context)
}

function occupyNeutralHexes(context: CommandContext): void {
  const armies = getAllArmies(context.campaign).map(({ hex, player }) => ({ hex, player }))
  for (const { hex, player } of armies) {
    if (getHex(context.campaign, hex).owner !== null) continue
    if (armies.every((other) => other.hex !== hex || other.player === player))
      transferHexes(context, [hex], player, 'occupation')
  }
}

const orderCommands = {
  order: defineCommand({
    schema: z.strictObject({ army: idSchema, to: idSchema, sealed: z.boolean().default(false) }),
    label: ({ army }, campaign) => `the order for ${getArmy(campaign, army).name}`,
    apply(context, { army, to, sealed }) {
      const { campaign } = context
      assertNoError(getPhaseError(campaign, 'orders'))
      const route = getMovementRange(campaign, getArmy(campaign, army)).findRoute(to)
      if (typeof route === 'string') context.assertLegal(route)
      if (getHex(campaign, to).locked)
        throwValidationError(
          getImpassableError(campaign, getHex(campaign, to)) ?? `Unlock ${formatHexLabel(to)} first.`,
        )
      campaign.orders[army] = { to, sealed, decreed: context.decree !== null }
    },
  }),

  cancelOrder: defineCommand({
    schema: z.strictObject({ army: idSchema }),
    label: ({ army }, campaign) => `cancelling the order for ${getArmy(campaign, army).name}`,
    apply({ campaign }, { army }) {
      if (!campaign.orders[army]) throwValidationError(`${getArmy(campaign, army).name} has no order.`)
      delete campaign.orders[army]
    },
  }),
}

export const ordersModule = { commands: orderCommands, events: [armyMovedEvent, orderFailedEvent] } satisfies RuleModule
