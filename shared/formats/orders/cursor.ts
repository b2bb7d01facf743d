import type { Token } from './lexicon'

/** A position in a token list, for recursive descent with backtracking. */
export class TokenCursor {
  readonly tokens: readonly Token[]
  index = 0

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens
  }

  get isAtEnd(): boolean {
    return this.index >= this.tokens.length
  }

  /** Consumes and returns the next token if `predicate` accepts it. */
  acceptToken(predicate: (token: Token) => boolean): Token | null {
    const token = this.tokens[this.index]
    if (!token || !predicate(token)) return null
    this.index++
    return token
  }

  /** Consumes the first of `phrases` that matches. A phrase is token texts separated by spaces. */
  acceptPhrase(phrases: readonly string[]): boolean {
    const firstText = this.tokens[this.index]?.text
    if (firstText === undefined) return false
    const phrase = phrases.find(
      (candidate) =>
        candidate.startsWith(firstText) &&
        candidate.split(' ').every((text, offset) => this.tokens[this.index + offset]?.text === text),
    )
    if (phrase !== undefined) this.index += phrase.split(' ').length
    return phrase !== undefined
  }

  skipPhrases(phrases: readonly string[]): void {
    while (this.acceptPhrase(phrases));
  }

  /** Runs `parse`, and restores the position if its result is falsy. */
  tryParse<Result>(parse: () => Result): Result {
    const startIndex = this.index
    const result = parse()
    if (!result) this.index = startIndex
    return result
  }
}
