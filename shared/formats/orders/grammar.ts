import type { MapRulesState } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { TokenCursor } from './cursor'
import { createDestination, parseHex, parseHoldLocation, parsePredicate } from './destination-grammar'
import * as keywords from './keywords'
import { findPlayers, isArmyToken, type Token } from './lexicon'
import { createArmyError, resolveArmy, type ArmyReference, type Destination, type ParsedOrder } from './row'

interface SubjectNode {
  reference: ArmyReference | 'all'
  owners: PlayerId[]
}

interface Clause {
  subjects: SubjectNode[]
  destination: Destination
}

export interface ParsedLine {
  orders: ParsedOrder[]
  turn: number | null
}

const IMPERATIVE_PREFIXES = ['i will', 'ill', 'i am', 'im', 'i', 'we will', 'we']
const KEEP_VERBS = ['keep', 'keeping', 'leave', 'leaving', 'hold', 'holding']
const NON_ADDRESSEES = ['no', 'jk', 'kidding', 'nvm', 'or', 'but', 'except', ...keywords.HOLD_VERBS]
const PADDING = [...keywords.FILLERS, ...keywords.FIELD_SEPARATORS]

/**
 * line := padding (speaker? clause padding)+ signature?
 *
 * Returns null unless the grammar consumes every token. `senders` is empty if the line's sender is unknown.
 */
export function parseOrderLine(
  board: MapRulesState,
  tokens: readonly Token[],
  senders: readonly PlayerId[],
): ParsedLine | null {
  const cursor = new TokenCursor(tokens)
  const turns = new Set<number>()
  const clauses: (Clause & { speakers: PlayerId[] })[] = []
  let speakers: PlayerId[] = []
  let signature: PlayerId[] = []

  const skipLinePadding = (): void => {
    while (cursor.tryParse(() => parseCourtesy(cursor)) || acceptPadding(cursor, turns));
  }

  skipLinePadding()
  while (!cursor.isAtEnd) {
    const startIndex = cursor.index
    const clause =
      cursor.tryParse(() => {
        const names = parsePlayer(cursor)
        if (!names) return null
        skipLinePadding()
        // A possessive later in the line, as in "… and Kai's Outriders hold", does not change the speaker.
        const isLabel = tokens.slice(startIndex, cursor.index).at(-1)?.isPunctuation
        const parsedClause = clauses.length === 0 || isLabel ? parseClause(cursor, true) : null
        if (parsedClause) speakers = names
        return parsedClause
      }) ?? parseClause(cursor, speakers.length + senders.length > 0)
    if (!clause) return null
    clauses.push({ ...clause, speakers })
    const clauseEndIndex = cursor.index
    do skipLinePadding()
    while (cursor.acceptPhrase(keywords.CONJUNCTIONS))
    const hasException =
      clause.subjects.some(({ reference }) => reference === 'all') && cursor.acceptPhrase(keywords.EXCEPTIONS)
    if (hasException && cursor.isAtEnd) return null
    signature = cursor.tryParse(() => parseSignature(cursor)) ?? []
    // Without a separator, a second army may be the object of the first clause.
    if (cursor.index === clauseEndIndex && !cursor.isAtEnd) return null
  }
  if (clauses.length === 0 || turns.size > 1) return null

  // In "Vanguard to MP B4, all hold", it is not clear whether "all" includes Vanguard.
  const hasAmbiguousAll = clauses.some(
    ({ subjects, speakers: clauseSpeakers }, index) =>
      subjects.some(({ reference }) => reference === 'all') && clauses[index - 1]?.speakers === clauseSpeakers,
  )
  if (hasAmbiguousAll) return null

  const orders = clauses.flatMap(({ subjects, destination, speakers: clauseSpeakers }) =>
    subjects.flatMap(({ reference, owners }): ParsedOrder[] => {
      const claims = [owners, clauseSpeakers, signature, senders]
      if (reference !== 'all') return [{ subject: resolveArmy(board, reference, claims), destination }]
      const [player, secondPlayer] = claims.find((claim) => claim.length > 0) ?? []
      if (!player || secondPlayer)
        return [{ subject: createArmyError('It does not say whose armies are meant.'), destination }]
      return Object.values(board.armies)
        .filter((army) => army.player === player)
        .map(({ id }) => ({ subject: resolveArmy(board, { armies: [id], armyNumber: null }, claims), destination }))
    }),
  )
  return { orders, turn: [...turns][0] ?? null }
}

/** A table's destination cell. Returns null unless the grammar consumes every token. */
export function parseDestinationCell(tokens: readonly Token[]): Destination | null {
  const cursor = new TokenCursor(tokens)
  const destination = parsePredicate(cursor)
  cursor.skipPhrases(PADDING)
  return cursor.isAtEnd ? destination : null
}

/** The players of a line that has only their name and padding, such as "Orders for Ashen Host:". */
export function parsePlayerHeading(tokens: readonly Token[]): PlayerId[] | null {
  const cursor = new TokenCursor(tokens)
  if (!tokens[0]?.entry && cursor.acceptPhrase(keywords.GREETINGS)) return null
  do skipPadding(cursor, new Set())
  while (cursor.acceptPhrase(['for', 'from', 'of']))
  const players = parsePlayer(cursor)
  skipPadding(cursor, new Set())
  return cursor.isAtEnd ? players : null
}

/** The first turn number in `tokens`. */
export function findTurn(tokens: readonly Token[]): number | null {
  const cursor = new TokenCursor(tokens)
  for (; !cursor.isAtEnd; cursor.index++) {
    const turn = parseTurn(cursor)
    if (turn !== null) return turn
  }
  return null
}

/** turn := ["("] ["for"] ("turn" number | ordinal "turn" | "T5") [")"] */
function parseTurn(cursor: TokenCursor): number | null {
  const acceptNumber = (pattern: RegExp, words: readonly string[]): number | null => {
    const token = cursor.acceptToken(({ text }) => pattern.test(text) || words.includes(text))
    return token && (words.indexOf(token.text) + 1 || Number(token.text.replace(/\D/g, '')))
  }
  return cursor.tryParse(() => {
    const hasParenthesis = cursor.acceptPhrase(['('])
    cursor.acceptPhrase(['for the', 'for'])
    const turn = cursor.acceptPhrase(['turn :', 'turn ,', 'turn number', 'turn no ,', 'turn no', 'turn', 'round'])
      ? acceptNumber(/^\d{1,3}$/, keywords.CARDINALS)
      : (cursor.tryParse(() => {
          const ordinal = acceptNumber(/^\d{1,3}(st|nd|rd|th)$/, keywords.ORDINALS)
          return ordinal && cursor.acceptPhrase(['turn', 'round']) ? ordinal : null
        }) ?? (cursor.tokens[cursor.index]?.entry ? null : acceptNumber(/^t(urn)?\d{1,3}$/, [])))
    if (hasParenthesis) cursor.acceptPhrase([')'])
    return turn || null
  })
}

/** Consumes one filler, separator or turn number, adding the latter to `turns`. A name is never padding. */
function acceptPadding(cursor: TokenCursor, turns: Set<number>): boolean {
  if (cursor.tokens[cursor.index]?.entry) return false
  const turn = parseTurn(cursor)
  if (turn !== null) turns.add(turn)
  return turn !== null || cursor.acceptPhrase(PADDING)
}

function skipPadding(cursor: TokenCursor, turns: Set<number>): void {
  while (acceptPadding(cursor, turns));
}

/** courtesy := phrase | farewell meetingTime* | salutation addressee ("," | end). The addressee is not a player. */
function parseCourtesy(cursor: TokenCursor): boolean {
  if (cursor.tokens[cursor.index]?.entry) return false
  if (cursor.acceptPhrase(keywords.COURTESIES)) return true
  if (cursor.acceptPhrase(keywords.FAREWELLS)) {
    cursor.skipPhrases(keywords.MEETING_TIMES)
    return cursor.isAtEnd || cursor.acceptPhrase([','])
  }
  const isAddressee = ({ text, entry }: Token): boolean =>
    !entry && /^\p{L}+$/u.test(text) && !keywords.QUALIFIER.test(text) && !NON_ADDRESSEES.includes(text)
  if (!cursor.acceptPhrase(keywords.SALUTATIONS) || !cursor.acceptToken(isAddressee)) return false
  return cursor.isAtEnd || cursor.acceptPhrase([',', '-'])
}

/** player := name ["(" name ")"], where both names are of one player. */
function parsePlayer(cursor: TokenCursor): PlayerId[] | null {
  const acceptName = (): Token | null => cursor.acceptToken(({ entry }) => Boolean(entry?.players.length))
  return cursor.tryParse(() => {
    const name = acceptName()
    if (!name) return null
    const alias = cursor.tryParse(() => {
      const token = cursor.acceptPhrase(['(']) ? acceptName() : null
      return token && cursor.acceptPhrase([')']) ? token : null
    })
    const players = findPlayers(alias ? [name, alias] : [name])
    return players.length > 0 ? players : null
  })
}

function parseSignature(cursor: TokenCursor): PlayerId[] | null {
  if (!cursor.acceptPhrase(['(']) && !cursor.tokens[cursor.index - 1]?.isPunctuation) return null
  const players = parsePlayer(cursor)
  cursor.skipPhrases([')', ','])
  return cursor.isAtEnd ? players : null
}

/**
 * clause := [intention ["to"]] ([moveVerb] subjects predicate | "keep" subjects location) | "hold" subjects
 *   | hex ":" subjects | noMoves
 */
function parseClause(cursor: TokenCursor, isOwnerKnown: boolean): Clause | null {
  const parseSubjectFirst = (): Clause | null => {
    const subjects = parseSubjects(cursor, isOwnerKnown)
    const destination = subjects && parsePredicate(cursor)
    return destination && { subjects, destination }
  }
  return (
    cursor.tryParse(parseSubjectFirst) ??
    cursor.tryParse(() => {
      const hasIntention = cursor.acceptPhrase(keywords.INTENTIONS)
      if (hasIntention && !cursor.acceptPhrase(['to'])) return parseSubjectFirst()
      if (!hasIntention) cursor.acceptPhrase(IMPERATIVE_PREFIXES)
      if (cursor.acceptPhrase(keywords.MOVE_VERBS)) return parseSubjectFirst()
      const subjects = cursor.acceptPhrase(KEEP_VERBS) ? parseSubjects(cursor, isOwnerKnown) : null
      const destination = subjects && parseHoldLocation(cursor)
      return destination && { subjects, destination }
    }) ??
    cursor.tryParse(() => {
      const target = cursor.acceptPhrase(['hold']) ? 'hold' : parseHex(cursor)
      if (!target || (!cursor.acceptPhrase([':', ',']) && target !== 'hold')) return null
      const subjects = parseSubjects(cursor, false)
      return subjects && { subjects, destination: createDestination(target, null) }
    }) ??
    (cursor.acceptPhrase(keywords.NO_MOVES)
      ? { subjects: [{ reference: 'all', owners: [] }], destination: createDestination('hold', null) }
      : null)
  )
}

/** subjects := subject (("," | "and") subject)* */
function parseSubjects(cursor: TokenCursor, isOwnerKnown: boolean): SubjectNode[] | null {
  const subjects: SubjectNode[] = []
  let subject = parseSubject(cursor, isOwnerKnown)
  while (subject) {
    subjects.push(subject)
    subject = cursor.tryParse(() =>
      cursor.acceptPhrase([', and', ',', 'and']) ? parseSubject(cursor, isOwnerKnown) : null,
    )
  }
  return subjects.length > 0 ? subjects : null
}

/** subject := player army | army ["(" player ")" | ("of" | ",") player] */
function parseSubject(cursor: TokenCursor, isOwnerKnown: boolean): SubjectNode | null {
  const parseOwnerSuffix = (): PlayerId[] | null => {
    if (cursor.acceptPhrase(['of', ',', '-'])) return parsePlayer(cursor)
    const owners = cursor.acceptPhrase(['(']) ? parsePlayer(cursor) : null
    return owners && cursor.acceptPhrase([')']) ? owners : null
  }
  return (
    cursor.tryParse(() => {
      const owners = parsePlayer(cursor)
      cursor.skipPhrases(keywords.FIELD_SEPARATORS)
      const reference = owners && parseArmy(cursor, true)
      return reference && { reference, owners }
    }) ??
    cursor.tryParse(() => {
      const reference = parseArmy(cursor, isOwnerKnown)
      return reference && { reference, owners: cursor.tryParse(parseOwnerSuffix) ?? [] }
    })
  )
}

/** army := ["my" | "the"] (name | "army" number | "all") | digit. A lone digit requires `isOwnerKnown`. */
function parseArmy(cursor: TokenCursor, isOwnerKnown: boolean): SubjectNode['reference'] | null {
  if (!isArmyToken(cursor.tokens[cursor.index])) cursor.acceptPhrase(['my', 'our', 'the', 'army :', 'army'])
  const entry = cursor.acceptToken(isArmyToken)?.entry
  if (entry) return entry
  if (cursor.acceptPhrase(keywords.ALL_ARMIES)) return 'all'
  const digit = isOwnerKnown ? cursor.acceptToken(({ text }) => /^[1-9]$/.test(text)) : null
  return digit && { armies: [], armyNumber: Number(digit.text) }
}
