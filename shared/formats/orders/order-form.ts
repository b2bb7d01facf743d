import { hasArmies } from '../../model/capabilities'
import { getActivePlayers, getPlayerArmies } from '../../model/players'
import type { ArmyId, HexId, PlayerId } from '../../model/schemas'
import type { PublicView } from '../../views/public/types'
import { createLinePrefixFormatter } from './line-prefix'
import { getHexes, formatHexLabel, formatHexTitle } from '../../model/hexes'
import { getMovementRange } from '../../rules/map/movement'
import { formatDay, formatOrdersDueTime } from '../../rules/turn/calendar'

export interface OrderFormArmy {
  id: ArmyId
  name: string
  hex: HexId
  /** The start of its line of orders. */
  opening: string
  march: HexId[]
  /** Beyond a march. Empty where a space assault gets there for nothing. */
  fuelled: HexId[]
  fuel: HexId[]
  assault: boolean
}

/** The legal moves that the turn page lists for a reader without scripts. */
export interface OrderForm {
  turn: number
  due: string
  players: { id: PlayerId; name: string; armies: OrderFormArmy[] }[]
  /** Every unlocked hex. */
  hexes: Record<HexId, { label: string; title: string }>
}

/** Null when the position is not the one that the next orders will be judged on, or there will be none. */
export function getOrdersTerms(view: PublicView): Pick<OrderForm, 'turn' | 'due'> | null {
  const dates = view.phase === 'orders' ? view.dates : view.phase === 'report' ? view.nextDates : null
  if (!dates || !hasArmies(view)) return null
  const turn = view.phase === 'orders' ? view.turn : view.turn + 1
  return { turn, due: `${formatDay(dates.ordersDue)} at ${formatOrdersDueTime(view)}` }
}

/** Null when `getOrdersTerms` is. */
export function createOrderForm(view: PublicView): OrderForm | null {
  const terms = getOrdersTerms(view)
  if (!terms) return null
  const formatOrderPrefix = createLinePrefixFormatter(view, terms.turn)
  const unlockedHexes = getHexes(view).filter((hex) => !hex.locked)
  return {
    ...terms,
    hexes: Object.fromEntries(
      unlockedHexes.map((hex) => [hex.id, { label: formatHexLabel(hex.id), title: formatHexTitle(view, hex) }]),
    ),
    players: getActivePlayers(view).map(({ id, name }) => ({
      id,
      name,
      armies: getPlayerArmies(view, id).map((army) => {
        const { march, fuelled, fuel, assault } = getMovementRange(view, army)
        const marchHexIds = new Set(march)
        const fuelOnlyHexIds = assault ? [] : fuelled.filter((hex) => !marchHexIds.has(hex))
        const moves = { march: march.toSorted(), fuelled: fuelOnlyHexIds.sort(), fuel, assault }
        return { id: army.id, name: army.name, hex: army.hex, opening: formatOrderPrefix(army), ...moves }
      }),
    })),
  }
}
