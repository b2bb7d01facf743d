import type { MapRulesState } from '../../model/campaign'
import type { ArmyId, HexId, PlayerId } from '../../model/schemas'
import { getHexes } from '../../model/hexes'
import { ORDINALS } from './keywords'
import { createKey, extendKey, splitTokens, type RawToken } from './tokenize'
import { getHexType } from '../../model/hex-types'

/** Every entity that one phrase can refer to. */
export interface LexiconEntry {
  players: PlayerId[]
  armies: ArmyId[]
  hexes: HexId[]
  /** The 1-based index of an army among its player's, as in "army 2". */
  armyNumber: number | null
  /** True for a hex's column and row without its world. */
  isUnqualifiedHex: boolean
  /** Punctuation that ends the name, such as the "?" of "Why not?". */
  suffix: string[]
}

/** A phrase with a lexicon entry, or one word or punctuation mark without. */
export interface Token extends RawToken {
  entry: LexiconEntry | null
}

export interface Lexicon {
  findEntry(text: string): LexiconEntry | null
  tokenize(text: string): Token[]
}

const lexiconCache = new WeakMap<MapRulesState, Lexicon>()

/** Cached per `board`, because the preview parses again at every keystroke. */
export function getLexicon(board: MapRulesState): Lexicon {
  const lexicon = lexiconCache.get(board) ?? buildLexicon(board)
  lexiconCache.set(board, lexicon)
  return lexicon
}

export function isArmyToken(token: Token | undefined): boolean {
  return Boolean(token?.entry && (token.entry.armies.length > 0 || token.entry.armyNumber !== null))
}

export function isHexToken(token: Token | undefined): boolean {
  return Boolean(token?.entry?.hexes.length)
}

/** The text of `tokens` with each name replaced by "_", so that a pattern cannot match inside a name. */
export function joinKeywords(tokens: readonly Token[]): string {
  return tokens.map((token) => (token.entry ? '_' : token.text)).join(' ')
}

/** The players that every player name in `tokens` can refer to. Empty if there is no name, or the names disagree. */
export function findPlayers(tokens: readonly Token[]): PlayerId[] {
  const [first = [], ...rest] = tokens.flatMap(({ entry }) => (entry?.players.length ? [entry.players] : []))
  return first.filter((id) => rest.every((ids) => ids.includes(id)))
}

function buildLexicon(board: MapRulesState): Lexicon {
  const entries = new Map<string, LexiconEntry>()
  const keyPrefixes = new Set<string>()
  const upsertEntry = (phrase: string): LexiconEntry => {
    const key = createKey(phrase)
    const tokens = splitTokens(phrase)
    const entry = entries.get(key) ?? {
      players: [],
      armies: [],
      hexes: [],
      armyNumber: null,
      isUnqualifiedHex: false,
      suffix: tokens.slice(tokens.findLastIndex((token) => !token.isPunctuation) + 1).map((token) => token.text),
    }
    if (key !== '') entries.set(key, entry)
    for (let end = key.length; end > 0 && !keyPrefixes.has(key.slice(0, end)); end--) keyPrefixes.add(key.slice(0, end))
    return entry
  }
  const addPhrases = (field: 'players' | 'armies' | 'hexes', id: string, phrases: readonly string[]): void => {
    for (const phrase of phrases.flatMap((name) => [name, name.replace(/^the /i, '')])) {
      const ids = upsertEntry(phrase)[field]
      if (ids.at(-1) !== id) ids.push(id)
    }
  }

  for (const player of Object.values(board.players)) addPhrases('players', player.id, [player.name, player.person])
  for (const { id, name, number } of Object.values(board.armies)) {
    addPhrases('armies', id, [name])
    const ordinals = [`${number}${['st', 'nd', 'rd'][number - 1] ?? 'th'}`, ...ORDINALS.slice(number - 1, number)]
    for (const phrase of [`army ${number}`, ...ordinals.map((ordinal) => `${ordinal} army`)])
      upsertEntry(phrase).armyNumber = number
  }
  const worldNames = new Map(board.map.worlds.map((world) => [world.id, world.name]))
  const hexCounts = new Map<string, number>()
  for (const { world } of getHexes(board)) hexCounts.set(world, (hexCounts.get(world) ?? 0) + 1)
  for (const hex of getHexes(board)) {
    const worldName = worldNames.get(hex.world) ?? hex.world
    const coordinate = hex.id.slice(hex.id.lastIndexOf('_') + 1)
    addPhrases('hexes', hex.id, [
      hex.id,
      `${worldName} ${coordinate}`,
      ...(hex.name ? [hex.name] : []),
      ...(hex.type === 'schola' || hex.type === 'refinery66' ? [getHexType(board, hex).name] : []),
      ...(hexCounts.get(hex.world) === 1 ? [worldName] : []),
    ])
    if (coordinate !== hex.id && /^[a-z]+\d+$/.test(coordinate)) {
      const entry = upsertEntry(coordinate)
      entry.hexes.push(hex.id)
      entry.isUnqualifiedHex = true
    }
  }

  /** Longest match, so that an army named "March to Ruin" is not parsed as a verb. Returns the next index too. */
  const matchToken = (rawTokens: readonly RawToken[], startIndex: number, first: RawToken): [Token, number] => {
    let token: Token = { ...first, entry: null }
    let nextIndex = startIndex + 1
    for (let index = startIndex, key = ''; !first.isPunctuation && index < rawTokens.length; index++) {
      const rawToken = rawTokens[index]
      if (!rawToken || rawToken.isPunctuation) continue
      key = extendKey(key, rawToken.text)
      if (!keyPrefixes.has(key)) break
      const entry = entries.get(key)
      if (!entry || (entry.isUnqualifiedHex && index > startIndex)) continue
      token = { text: key, isPunctuation: false, entry }
      nextIndex = index + 1
    }
    for (const text of token.entry?.suffix ?? []) if (text !== ',' && rawTokens[nextIndex]?.text === text) nextIndex++
    return [token, nextIndex]
  }

  return {
    findEntry: (text) => entries.get(createKey(text)) ?? null,
    tokenize(text) {
      const rawTokens = splitTokens(text)
      const tokens: Token[] = []
      for (let index = 0, rawToken = rawTokens[0]; rawToken; rawToken = rawTokens[index]) {
        const [token, nextIndex] = matchToken(rawTokens, index, rawToken)
        tokens.push(token)
        index = nextIndex
      }
      return tokens
    },
  }
}
