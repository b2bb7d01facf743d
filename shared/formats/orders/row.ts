import type { MapRulesState } from '../../model/campaign'
import type { ArmyId, HexId, PlayerId } from '../../model/schemas'
import { formatList } from '../../util/text-format'
import type { LexiconEntry } from './lexicon'

export interface OrderError {
  /** `syntax`: the grammar rejects the text. `context`: it parses, but the surrounding lines make it uncertain. */
  kind: 'army' | 'hex' | 'illegal' | 'turn' | 'sender' | 'quoted' | 'origin' | 'syntax' | 'context' | 'amended'
  message: string
}

export interface Subject {
  army: ArmyId | null
  error: OrderError | null
}

export interface Destination {
  to: HexId | 'hold' | null
  /** The candidates for the origin that the text states. Empty if it states none. */
  from: HexId[]
  error: OrderError | null
}

/** One order as parsed, before validation against the movement rules. */
export interface ParsedOrder {
  subject: Subject
  destination: Destination
}

export interface OrderRow extends ParsedOrder {
  line: number
  text: string
  /** The turn number that the row, or a title above it, states. */
  turn: number | null
  contextError: OrderError | null
  /** The later line on which the sender amends or retracts the order. Ignored if a valid row replaces this one. */
  amendedOnLine: number | null
}

export interface OrderSheet {
  rows: OrderRow[]
  /** Lines with no order: titles, headers and other messages. */
  ignoredLines: { line: number; text: string }[]
}

export type ArmyReference = Pick<LexiconEntry, 'armies' | 'armyNumber'>

export function createArmyError(message: string): Subject {
  return { army: null, error: { kind: 'army', message } }
}

export function createHexError(message: string): Destination {
  return { to: null, from: [], error: { kind: 'hex', message } }
}

/**
 * Resolves `reference` to one army. Each of `claims` lists the players that a sender or a stated owner can be, innermost
 * first; an empty list is unknown. The first known claim disambiguates, and every known claim must include the owner.
 */
export function resolveArmy(
  board: MapRulesState,
  reference: ArmyReference,
  claims: readonly (readonly PlayerId[])[],
): Subject {
  const formatNames = (ids: readonly PlayerId[], conjunction?: 'or'): string =>
    formatList(
      [...new Set(ids)].map((id) => board.players[id]?.name ?? ''),
      conjunction,
    )
  const knownClaims = claims.filter((claim) => claim.length > 0)
  const [owners = []] = knownClaims
  const namedArmies = reference.armies.flatMap((id) => board.armies[id] ?? [])
  const numberedArmies = Object.values(board.armies).filter((army) => army.number === reference.armyNumber)
  const [army, secondArmy, ...otherArmies] =
    [namedArmies, numberedArmies]
      .map((armies) => armies.filter(({ player }) => owners.includes(player)))
      .find((armies) => armies.length > 0) ?? namedArmies

  if (!army)
    return createArmyError(
      owners.length > 0
        ? `${formatNames(owners)} has no army ${reference.armyNumber}.`
        : `It does not say whose army ${reference.armyNumber} is meant.`,
    )
  if (secondArmy) {
    const players = [army, secondArmy, ...otherArmies].map(({ player }) => player)
    return createArmyError(
      new Set(players).size > 1
        ? `${formatNames(players)} each have an army called ${army.name}. Say whose it is.`
        : 'More than one army matches. Choose which is meant.',
    )
  }
  const mismatch = knownClaims.find((claim) => !claim.includes(army.player))
  if (!mismatch) return { army: army.id, error: null }
  const message = `${army.name} belongs to ${formatNames([army.player])}, not to ${formatNames(mismatch, 'or')}.`
  return { army: army.id, error: { kind: 'sender', message } }
}
