import type { MapRulesState } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { createDestination, isCoordinate } from './destination-grammar'
import { HOLD_VERBS, TO_PREPOSITIONS } from './keywords'
import { findPlayers, isArmyToken, isHexToken, joinKeywords, type Token } from './lexicon'
import { createArmyError, resolveArmy, type Destination, type ParsedOrder } from './row'

/** These patterns only choose the message for text that the grammar has already rejected. */
const REASONS: readonly [RegExp, string][] = [
  [/~/, 'It is struck through.'],
  [/\?|^(can|could|should|would|does|is|what|where|why|how) /, 'It reads as a question.'],
  [/\b(if|unless|maybe|might|either|otherwise|probably)\b/, 'It reads as a condition.'],
  [/\b(not|dont|doesnt|wont|cant|never|cancel|cancelled)\b/, 'It reads as a refusal.'],
  [/\b(next|last|previous) (turn|week|round)\b|\b(went|moved|was|were|held|stayed)\b/, 'It refers to another turn.'],
]

function isHoldVerb({ text, entry }: Token): boolean {
  return !entry && HOLD_VERBS.includes(text)
}

function getSyntaxMessage(tokens: readonly Token[]): string {
  const text = joinKeywords(tokens)
  const reason = REASONS.find(([pattern]) => pattern.test(text))?.[1]
  const hexCount = tokens.filter(isHexToken).length
  if (reason) return reason
  if (hexCount === 0 && !tokens.some(isHoldVerb)) return 'It names no hex of the map.'
  if (hexCount > 1) return 'It names more than one destination.'
  if (/_ (>|to)$/.test(text)) return 'It says where the army starts, but not where it goes.'
  if (tokens.filter(isArmyToken).length > 1) return 'It names two armies, and not a plain order for each.'
  return 'It has words that are not part of an order.'
}

/** A syntax error for `tokens`. It suggests a destination only if they contain exactly one hex or hold verb. */
export function diagnoseDestination(tokens: readonly Token[]): Destination {
  const [candidate, secondCandidate] = tokens.filter((token) => isHexToken(token) || isHoldVerb(token))
  const target = candidate?.entry ? { hexes: candidate.entry.hexes, text: candidate.text } : 'hold'
  const to = candidate && !secondCandidate ? createDestination(target, null).to : null
  return { to, from: [], error: { kind: 'syntax', message: getSyntaxMessage(tokens) } }
}

/** Flagged rows for a line that the grammar rejects: one per army named, or one if it resembles an order without. */
export function diagnoseLine(
  board: MapRulesState,
  tokens: readonly Token[],
  senders: readonly PlayerId[],
): ParsedOrder[] {
  const claims = [findPlayers(tokens.slice(0, 1)), senders]
  const entries = new Set(tokens.flatMap((token) => (isArmyToken(token) && token.entry ? [token.entry] : [])))
  const destination = { ...diagnoseDestination(tokens), ...(entries.size > 1 && { to: null }) }
  if (entries.size > 0)
    return Array.from(entries, (entry) => ({ subject: resolveArmy(board, entry, claims), destination }))

  const words = tokens.filter((token) => !token.isPunctuation)
  const hasSender = claims.flat().length > 0
  // A title can contain a world's name or "T5", so a hex alone does not make an order.
  const hasDestination = tokens.some((token, index) => {
    const isLabel = !token.entry && isCoordinate(token) && !/^(t|turn|v|wk|week|sheet|table)\d+$/.test(token.text)
    if (!isHexToken(token) && !(isLabel && index > 0)) return false
    const hasPreposition = tokens
      .slice(Math.max(0, index - 2), index)
      .some(({ text }) => TO_PREPOSITIONS.includes(text))
    return hasPreposition || (/\d/.test(token.text) && (hasSender || token === words.at(-1)))
  })
  if (!hasDestination && !words.slice(1).slice(-2).some(isHoldVerb)) return []
  return [{ subject: createArmyError('It names no army of this campaign. Choose which is meant.'), destination }]
}
