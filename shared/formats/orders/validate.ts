import type { Command } from '../../game/commands'
import type { Campaign } from '../../model/campaign'
import type { ArmyId, HexId } from '../../model/schemas'
import { formatHexLabel } from '../../model/hexes'
import { getMovementRange, type MovementRange, type Route } from '../../rules/map/movement'
import { planOrders } from '../../rules/turn/orders'
import type { Army } from '../../model/turn'
import type { OrderError, OrderRow } from './row'

/** The master's edits to one row in the preview. */
export interface RowOverride {
  army?: ArmyId
  to?: HexId
  /** Ignores the errors that `canOverride` accepts, never the movement rules. */
  isForced?: boolean
  isExcluded?: boolean
}

export interface OrderResult {
  row: OrderRow
  status: 'taken' | 'replaced' | 'excluded' | 'problem'
  army: Army | null
  to: HexId | null
  /** Null unless the move is legal. */
  route: Route | null
  error: OrderError | null
  fuel: HexId | null
  /** True if the order is taken, but no refinery is left for it. */
  lacksFuel: boolean
}

/** Validates `rows` against the movement rules. Of an army's rows without an error, the last is taken, unless its sender amended it. */
export function validateOrders(
  campaign: Campaign,
  rows: readonly OrderRow[],
  overrides: readonly (RowOverride | undefined)[] = [],
): OrderResult[] {
  const rangeCache = new Map<Army, MovementRange>()
  const getRange = (army: Army): MovementRange => {
    const range = rangeCache.get(army) ?? getMovementRange(campaign, army)
    rangeCache.set(army, range)
    return range
  }
  const results = rows.map((row, index) => validateRow(campaign, row, overrides[index] ?? {}, getRange))
  const lastResults = new Map<ArmyId, OrderResult>()
  const orders = { ...campaign.orders }
  for (const result of results) {
    if (result.status !== 'taken' || !result.army || !result.to) continue
    const previousResult = lastResults.get(result.army.id)
    if (previousResult) previousResult.status = 'replaced'
    lastResults.set(result.army.id, result)
  }
  for (const [army, result] of lastResults) {
    const { amendedOnLine } = result.row
    const override = overrides[results.indexOf(result)]
    if (amendedOnLine !== null && !override?.isForced && !override?.to) {
      result.status = 'problem'
      result.error = { kind: 'amended', message: `Line ${amendedOnLine} changes or withdraws it.` }
      lastResults.delete(army)
    } else if (result.to) orders[army] = { to: result.to, sealed: false, decreed: false }
  }
  for (const { army, fuel, problem } of planOrders(campaign, orders))
    Object.assign(lastResults.get(army.id) ?? {}, { fuel, lacksFuel: problem !== null })
  return results
}

function validateRow(
  campaign: Campaign,
  row: OrderRow,
  override: RowOverride,
  getRange: (army: Army) => MovementRange,
): OrderResult {
  const { subject, destination, turn } = row
  const army = campaign.armies[override.army ?? subject.army ?? ''] ?? null
  const to = override.to ?? (destination.to === 'hold' ? (army?.hex ?? null) : destination.to)
  const routeOrError = army && to ? getRange(army).findRoute(to) : null
  const route = typeof routeOrError === 'string' ? null : routeOrError
  const errors: (OrderError | null)[] = [
    row.contextError,
    turn !== null && turn !== campaign.turn
      ? {
          kind: 'turn',
          message: `This is ${turn < campaign.turn ? 'from' : 'for'} turn ${turn}, and it is now turn ${campaign.turn}.`,
        }
      : null,
    override.army ? null : subject.error,
    override.to ? null : destination.error,
    typeof routeOrError === 'string' ? { kind: 'illegal', message: routeOrError } : null,
    army && !override.to ? getOriginError(army, destination.from) : null,
  ]
  const isIgnored = (error: OrderError): boolean => Boolean(override.isForced && to) && canOverride(error)
  const error = errors.find((candidate) => candidate && !isIgnored(candidate)) ?? null
  const status = override.isExcluded ? 'excluded' : error || !route ? 'problem' : 'taken'
  return { row, status, army, to, route, error, fuel: null, lacksFuel: false }
}

function getOriginError(army: Army, origins: readonly HexId[]): OrderError | null {
  const [origin] = origins
  if (!origin || origins.includes(army.hex)) return null
  return {
    kind: 'origin',
    message: `${army.name} stands on ${formatHexLabel(army.hex)}, not on ${formatHexLabel(origin)}.`,
  }
}

function canOverride({ kind }: OrderError): boolean {
  return kind !== 'army' && kind !== 'hex' && kind !== 'illegal'
}

/** True if the master may force `result`. A sealed row that did not parse has a destination that nobody can check. */
export function canForceRow({ error, route, row }: OrderResult, isSealed: boolean): boolean {
  return error !== null && canOverride(error) && route !== null && !(isSealed && row.destination.error)
}

const SEALED_MESSAGES: Record<OrderError['kind'], string> = {
  army: 'It is not clear which army is meant.',
  hex: 'Its destination cannot be read. Ask the player to send it again.',
  illegal: 'That move is not legal. Ask the player for another.',
  turn: 'This is for another turn.',
  sender: "It does not seem to come from the army's player.",
  quoted: 'It seems to be quoted from an earlier message.',
  origin: 'It starts from a hex where the army does not stand. Ask the player to send it again.',
  syntax: 'It is not a plain order. Ask the player to send only the army and its hex.',
  amended: 'A later line changes or withdraws it. Ask the player to send it again.',
  context: 'The text around it puts it in doubt. Ask the player to send it again.',
}

/** `error.message` can quote the row, so a sealed row's message depends on `error.kind` only. */
export function formatOrderError(error: OrderError, isSealed: boolean): string {
  return isSealed ? SEALED_MESSAGES[error.kind] : error.message
}

export function createOrderCommands(results: readonly OrderResult[], sealed: boolean): Command[] {
  return results.flatMap(({ status, army, to }): Command[] =>
    status === 'taken' && army && to ? [{ type: 'order', army: army.id, to, sealed }] : [],
  )
}
