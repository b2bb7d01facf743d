import type { HexId } from '../../model/schemas'
import { formatList } from '../../util/text-format'
import { formatHexLabel } from '../../model/hexes'
import type { TokenCursor } from './cursor'
import * as keywords from './keywords'
import { isHexToken, type Token } from './lexicon'
import { createHexError, type Destination } from './row'

interface HexReference {
  /** Empty if the map has no such hex. */
  hexes: HexId[]
  text: string
}

const NON_WORLD_WORDS = /^(to|at|on|in|via|or|no|not|and|if|is|was|go|for|but|the)$/

export function isCoordinate({ text, entry }: Token): boolean {
  return (entry?.isUnqualifiedHex ?? true) && /^[a-z]{1,5}\d{1,3}$/.test(text)
}

/** A hex of the map, or text shaped like a hex label, such as "MP Z9". */
function parseHexLabel(cursor: TokenCursor): HexReference | null {
  const token = cursor.acceptToken(isHexToken)
  if (token?.entry) return { hexes: token.entry.hexes, text: token.text }
  return cursor.tryParse(() => {
    const world = cursor.acceptToken(({ text }) => /^[a-z]{1,3}$/.test(text) && !NON_WORLD_WORDS.test(text))
    if (world) cursor.acceptPhrase(['-'])
    const coordinate = cursor.acceptToken((next) => isCoordinate(next) || (world !== null && /^\d+$/.test(next.text)))
    return coordinate && { hexes: [], text: `${world?.text ?? ''} ${coordinate.text}`.trim() }
  })
}

/** hex := [noun [at]] label [same hex under another name] ["(" noun ")"] */
export function parseHex(cursor: TokenCursor): HexReference | null {
  return cursor.tryParse(() => {
    const startIndex = cursor.index
    if (!isHexToken(cursor.tokens[startIndex])) cursor.skipPhrases(keywords.HEX_NOUNS)
    if (cursor.index > startIndex) cursor.acceptPhrase(keywords.AT_PREPOSITIONS)
    const hex = parseHexLabel(cursor)
    if (!hex) return null
    cursor.tryParse(() => {
      if (!cursor.acceptPhrase(['('])) return false
      cursor.acceptToken(({ entry }) => entry?.hexes.some((id) => hex.hexes.includes(id)) ?? false)
      cursor.skipPhrases(keywords.HEX_NOUNS)
      return cursor.acceptPhrase([')'])
    })
    return hex
  })
}

/** `prepositions` hex, optionally in parentheses. `''` in `prepositions` makes the preposition optional. */
function parseHexPhrase(cursor: TokenCursor, prepositions: readonly string[]): HexReference | null {
  return cursor.tryParse(() => {
    const hasParenthesis = cursor.acceptPhrase(['('])
    if (!cursor.acceptPhrase(prepositions) && !prepositions.includes('')) return null
    cursor.acceptPhrase([':'])
    const hex = parseHex(cursor)
    return hex && (!hasParenthesis || cursor.acceptPhrase([')'])) ? hex : null
  })
}

export function createDestination(target: HexReference | 'hold', origin: HexReference | null): Destination {
  const unknownHex = [target, origin].find((hex) => hex !== 'hold' && hex?.hexes.length === 0)
  if (unknownHex && unknownHex !== 'hold')
    return createHexError(`There is no hex ${unknownHex.text.toUpperCase()} on the map.`)
  if (target !== 'hold' && target.hexes.length > 1)
    return createHexError(
      `That could be ${formatList(target.hexes.slice(0, 6).map(formatHexLabel), 'or')}. Choose which.`,
    )
  return { to: target === 'hold' ? target : (target.hexes[0] ?? null), from: origin?.hexes ?? [], error: null }
}

/** hold := ["to"] holdVerb complement* [[at] hex] | negatedMove */
function parseHold(cursor: TokenCursor, origin: HexReference | null): Destination | null {
  if (cursor.acceptPhrase(keywords.NEGATED_MOVES)) return createDestination('hold', origin)
  cursor.acceptPhrase(['to', '>'])
  if (!cursor.acceptPhrase(keywords.HOLD_VERBS)) return null
  cursor.skipPhrases(keywords.HOLD_COMPLEMENTS)
  return createDestination('hold', parseHexPhrase(cursor, [...keywords.AT_PREPOSITIONS, '']) ?? origin)
}

/** location := complement* [at hex], and not empty. It follows the object in "keep Vanguard at MP B4". */
export function parseHoldLocation(cursor: TokenCursor): Destination | null {
  const startIndex = cursor.index
  cursor.skipPhrases(keywords.HOLD_COMPLEMENTS)
  const origin = parseHexPhrase(cursor, keywords.AT_PREPOSITIONS)
  return cursor.index > startIndex ? createDestination('hold', origin) : null
}

/** move := [moveVerb] ["from" hex] (to | attackVerb) hex (">" hex)* ["from" hex] modifier* */
function parseMove(cursor: TokenCursor, statedOrigin: HexReference | null): Destination | null {
  const hasMoveVerb = cursor.tryParse(() => {
    cursor.acceptPhrase(['going to', 'to'])
    return cursor.acceptPhrase(keywords.MOVE_VERBS)
  })
  if (!hasMoveVerb) cursor.acceptPhrase(['going'])
  let origin = statedOrigin ?? parseHexPhrase(cursor, ['from', ''])
  parseHexPhrase(cursor, ['via', 'through'])
  cursor.skipPhrases(keywords.FIELD_SEPARATORS)
  const isPath = cursor.tokens[cursor.index]?.text === '>'
  const hasPreposition = cursor.acceptPhrase(keywords.TO_PREPOSITIONS)
  const hasVerb = cursor.acceptPhrase(keywords.ATTACK_VERBS)
  // Two hexes without a preposition are a headerless table's From and To cells. Validation checks the origin.
  if (!hasPreposition && !hasVerb && !origin) return null
  cursor.acceptPhrase([':'])
  let target = parseHex(cursor)
  if (!target) return null
  for (let next; isPath && target.hexes.length > 0 && (next = parseHexPhrase(cursor, ['>']));) target = next
  origin ??= parseHexPhrase(cursor, ['from'])
  while (cursor.tryParse(() => parseMoveModifier(cursor)));
  return createDestination(target, origin)
}

/** A route, a fuel source, an opponent or "and holds": none changes the destination. */
function parseMoveModifier(cursor: TokenCursor): boolean {
  cursor.acceptPhrase([','])
  if (parseHexPhrase(cursor, keywords.VIA_PREPOSITIONS)?.hexes.length) return true
  if (cursor.acceptPhrase(['('])) return cursor.acceptPhrase(keywords.MOVE_MODES) && cursor.acceptPhrase([')'])
  if (cursor.acceptPhrase(['to fight', 'to attack', 'to challenge']))
    return cursor.acceptToken(({ entry }) => Boolean(entry?.players.length)) !== null
  return cursor.acceptPhrase(['and holds there', 'and stays there', 'and holds', 'and stays', ...keywords.MOVE_MODES])
}

/** predicate := [[at] hex] auxiliary* (hold | move) | [moveVerb] hex */
export function parsePredicate(cursor: TokenCursor): Destination | null {
  const parseAction = (origin: HexReference | null): Destination | null => {
    cursor.skipPhrases(keywords.FIELD_SEPARATORS)
    cursor.skipPhrases(keywords.AUXILIARIES)
    return cursor.tryParse(() => parseHold(cursor, origin)) ?? cursor.tryParse(() => parseMove(cursor, origin))
  }
  return cursor.tryParse(() => {
    cursor.skipPhrases(keywords.FIELD_SEPARATORS)
    const destination =
      cursor.tryParse(() => parseAction(parseHexPhrase(cursor, [...keywords.AT_PREPOSITIONS, 'from', '']))) ??
      cursor.tryParse(() => parseAction(null))
    if (destination) return destination
    if (cursor.acceptPhrase(keywords.MOVE_VERBS)) cursor.skipPhrases(keywords.FIELD_SEPARATORS)
    const target = parseHex(cursor)
    return target && createDestination(target, null)
  })
}
