import { normalizeName } from '../../util/text-format'

/** A word, or punctuation: every right arrow is normalized to `>`, and every cell or sentence separator to `,`. */
export interface RawToken {
  text: string
  isPunctuation: boolean
}

const TOKEN_PATTERN =
  /(<[-=]+|[←⬅])|([-=]{0,4}>+|[→⇒⟶➔➜➝➞➡▶»↦⇨])|([,;|/.!&+])|([:?¿()~@=-])|[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu

const NEGATION_PATTERN = /!=|=\/=|-\/-?>|[≠↛⇏]/g

export function splitTokens(text: string): RawToken[] {
  // `normalizeName` removes apostrophes, which would append a possessive "s" to the name, and the stroke of "≠".
  const normalizedText = normalizeName(
    text.replace(/'s\b/gi, '').replace(NEGATION_PATTERN, ' not ').replaceAll('\t', ','),
  )
  return Array.from(normalizedText.matchAll(TOKEN_PATTERN), ([match, leftArrow, rightArrow, separator, symbol]) => ({
    text: rightArrow ? '>' : separator ? ',' : match,
    isPunctuation: Boolean(leftArrow ?? rightArrow ?? separator ?? symbol),
  })).filter((token, index, tokens) => !token.isPunctuation || token.text !== tokens[index - 1]?.text)
}

/** Appends `word` so that "MP D2", "mp_d2" and "MPD2" have equal keys, while "D1 2" and "D12" do not. */
export function extendKey(key: string, word: string): string {
  return /\d$/.test(key) && /^\d/.test(word) ? `${key}.${word}` : key + word
}

export function createKey(text: string): string {
  return splitTokens(text).reduce((key, token) => (token.isPunctuation ? key : extendKey(key, token.text)), '')
}
