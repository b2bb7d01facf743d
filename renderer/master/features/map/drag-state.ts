import type { Campaign } from '@shared/model/campaign'
import type { HexId } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { describeRoute, getDestinations, getMovementRange, type MovementRange } from '@shared/rules/map/movement'
import { findSupplyLines } from '@shared/rules/map/supply'
import type { Overlay } from '@shared/views/map-scene/overlay'
import type { SupplyPath } from '@shared/views/map-scene/routes'
import { getSupplyPaths } from '@shared/views/map-scene/supply'
import { describeForcedChallenge } from '@shared/rules/battles/challenges'
import { planOrders, type PlannedOrder } from '@shared/rules/turn/orders'
import type { Army } from '@shared/model/turn'
import type { MapTooltipContent } from './MapTooltip'

/** The army being moved, with its pointer-independent rule queries cached. */
export interface ArmyDragState {
  army: Army
  movementRange: MovementRange
  /** The planned result of a fuelled move, which is independent of the destination. */
  fuelledOrder: PlannedOrder | undefined
  fuelLine: SupplyPath[]
  overlay: Overlay
}

export function createArmyDragState(campaign: Campaign, army: Army): ArmyDragState {
  const movementRange = getMovementRange(campaign, army)
  const fuelOnlyHexes = movementRange.assault
    ? []
    : movementRange.fuelled.filter((hex) => !movementRange.march.includes(hex))
  const orders = fuelOnlyHexes[0] && {
    ...campaign.orders,
    [army.id]: { to: fuelOnlyHexes[0], sealed: false, decreed: false },
  }
  const fuelled = orders ? planOrders(campaign, orders).find((plan) => plan.army.id === army.id) : undefined
  const line = findSupplyLines(campaign, army.player, army.hex, 'army').find(
    ({ source }) => source.id === fuelled?.fuel,
  )
  return {
    army,
    movementRange,
    fuelledOrder: fuelled,
    fuelLine: fuelled?.fuel ? [{ kind: 'fuel', path: line?.path ?? [fuelled.fuel, army.hex] }] : [],
    overlay: {
      lit: [army.hex, ...getDestinations(campaign, army, movementRange)],
      highlights: [
        { hexes: fuelOnlyHexes.length > 0 ? [army.hex, ...movementRange.fuelled] : [], tone: 'fuel' },
        { hexes: movementRange.march, tone: 'march' },
      ],
    },
  }
}

/** The path to a hex, with its cost and consequences. */
export function getMovePreview(
  campaign: Campaign,
  dragState: ArmyDragState,
  hex: HexId,
  withSupply: boolean,
): { live: Overlay; tip: MapTooltipContent } {
  const { army } = dragState
  const route = dragState.movementRange.findRoute(hex)
  if (typeof route === 'string') {
    return {
      live: { highlights: [{ hexes: [hex], tone: 'problem' }] },
      tip: { title: 'Out of reach', lines: [route], isError: true },
    }
  }
  const plan = route.kind === 'fuelled' ? dragState.fuelledOrder : undefined
  const destinationSupply = withSupply ? getSupplyPaths(campaign, army.player, hex) : []
  const supply = [...(plan ? dragState.fuelLine : []), ...destinationSupply]
  const holdTitle = campaign.orders[army.id] ? 'Cancels its order' : army.name
  const lines = [
    plan?.problem,
    describeForcedChallenge(campaign, army.id, hex),
    withSupply && describeSupply(destinationSupply),
  ]
  return {
    live: { supply, arrows: [{ army: army.id, path: route.path, kind: plan?.problem ? 'problem' : 'preview' }] },
    tip: {
      title: route.kind === 'hold' ? holdTitle : describeRoute(route, plan?.fuel ?? null),
      lines: lines.flatMap((line) => line || []),
      isError: Boolean(plan?.problem),
    },
  }
}

export function describeSupply(lines: readonly SupplyPath[]): string {
  if (lines.length === 0) return 'Cut off from supply'
  const refineries = lines.filter((line) => line.kind === 'fuel').length
  const factories = lines.length - refineries
  return `Supplied by ${formatCount(refineries, 'refinery', 'refineries')} and ${formatCount(factories, 'factory', 'factories')}`
}
