import type { MapRulesState } from '../../model/campaign'
import type { ArmyId, PlayerId } from '../../model/schemas'
import { formatExcerpt } from '../input/text'
import { AmendmentTracker } from './amendments'
import { diagnoseLine } from './diagnostics'
import { findTurn, parseOrderLine, parsePlayerHeading, type ParsedLine } from './grammar'
import { EXCEPTIONS, QUALIFIER } from './keywords'
import { findPlayers, getLexicon, isArmyToken, joinKeywords, type Lexicon, type Token } from './lexicon'
import {
  isDisplayName,
  isQuoteAttribution,
  isTimestampLine,
  parseEnvelope,
  parseMailField,
  splitLabel,
} from './message-format'
import type { OrderError, OrderRow, ParsedOrder } from './row'

interface Sender {
  name: string
  /** Empty if `name` matches no player. */
  players: PlayerId[]
  /** `header`: from the client's metadata. `heading`: a typed name. `label`: "name: text" with no order in it. */
  source: 'header' | 'heading' | 'label'
}

type SourceLine = Pick<OrderRow, 'line' | 'text'>

const QUOTED_ERROR: OrderError = { kind: 'quoted', message: 'It is quoted from an earlier message.' }
/** Introduces an example or a hypothetical order, with or without a colon. */
const HYPOTHETICAL =
  /\b(for instance|examples?|e , g|eg|like (this|so)|such as|format|template|thinking (about|of)|considering)( [,:-])*$|\bwhat (happens )?if\b/
/** Mentions another week without dating the lines after it. */
const SMALL_TALK = /\b(see (you|ya)|cya|games?|cant|away|busy|holiday|thanks)\b|^if (any|some)(one|body)\b/
/** A label that annotates the current sender's text, and is not a display name. */
const ANNOTATION_LABEL = /^(edit|update|correction|p\.?s\.?|note|sorry|actually|oops|orders?)$/i
const EXCEPTION_PREFIX = new RegExp(String.raw`^(${EXCEPTIONS.join('|')})\b`, 'i')

/** Parses chat and mail line by line, tracking the sender, the quotation state and the turn of the last title. */
export class ChatParser {
  private readonly board: MapRulesState
  private readonly lexicon: Lexicon
  private sender: Sender | null = null
  /** The sender in the last header, kept after a typed name has replaced `sender`. */
  private headerPlayers: PlayerId[] = []
  private titleTurn: number | null = null
  /** `attribution`: after "X wrote:", until it is known whether the quotation has ">" prefixes. */
  private quoteState: 'none' | 'attribution' | 'message' | 'document' = 'none'
  private headingError: OrderError | null = null
  /** Who wrote the line that set `headingError`. Empty for a title, which applies to every sender. */
  private headingAuthor = ''
  private hasBody = false
  private hasBlankLine = false
  private mailIndex = 0
  private previousText = ''
  private previousLine: { rows: OrderRow[]; author: string; body: string } = { rows: [], author: '', body: '' }
  private readonly amendments: AmendmentTracker
  private readonly lastValidOrders = new Map<ArmyId, { row: OrderRow; senderName: string; mailIndex: number }>()

  constructor(board: MapRulesState) {
    this.board = board
    this.lexicon = getLexicon(board)
    this.amendments = new AmendmentTracker(board)
  }

  /** An empty line ends a label's scope, and lets a typed name replace the sender of a header. */
  parseBlankLine(): void {
    // The body of a mail always follows an empty line.
    this.hasBlankLine = this.mailIndex === 0
    if (this.sender?.source === 'label') this.sender = null
    if (this.previousLine.rows.length > 0) this.headingError = null
  }

  /** Consumes `text` if it is a mail header field or a quotation's attribution. */
  parseMailMetadata(text: string): boolean {
    if (text.startsWith('>')) return false
    const field = parseMailField(this.lexicon, text)
    if (!field) {
      if (!isQuoteAttribution(text) || this.lexicon.tokenize(text).some(isArmyToken)) return false
      if (this.quoteState === 'none') this.quoteState = 'attribution'
    } else if (field.name === 'from' || field.name === 'von') {
      if (this.quoteState === 'attribution') this.quoteState = 'document'
      this.startMessage(field.value, 'header')
      this.mailIndex++
    } else if (field.name === 'sent' || field.name === 'gesendet') {
      // Outlook quotes a mail under a From and Sent block, with no ">" prefixes.
      if (this.hasBody) this.quoteState = 'document'
    } else if (field.name === 'subject') this.titleTurn = findTurn(this.lexicon.tokenize(field.value))
    return true
  }

  /** Adds the context of the preceding lines to orders that a table row gave. */
  createTableRows(parsedLines: readonly ParsedLine[], noteError: OrderError | null, source: SourceLine): OrderRow[] {
    const rows = parsedLines.flatMap(({ orders, turn }) => this.createRows(orders, turn, source))
    for (const row of rows) row.contextError ??= noteError
    this.amendments.addTableRows(rows, noteError !== null)
    return rows
  }

  private createRows(orders: readonly ParsedOrder[], turn: number | null, source: SourceLine): OrderRow[] {
    const isQuoted = this.quoteState !== 'none' || source.text.startsWith('>')
    const contextError = isQuoted ? QUOTED_ERROR : this.headingError
    return orders.map((order) => ({
      ...order,
      ...source,
      turn: turn ?? this.titleTurn,
      contextError,
      amendedOnLine: null,
    }))
  }

  parseLine(text: string, source: SourceLine): OrderRow[] {
    const { previousText } = this
    this.previousText = text
    if (isTimestampLine(text)) {
      // Some clients put the sender and the timestamp on separate lines. A bare "19:05" continues a Slack message.
      const isHeader = !/^\[?\d+:\d+\]?$/.test(text) && isDisplayName(this.lexicon, previousText)
      if (isHeader) this.startMessage(previousText, 'header')
      return []
    }
    if (this.quoteState === 'attribution') this.quoteState = text.startsWith('>') ? 'none' : 'message'
    if (text.startsWith('>')) {
      const { body } = parseEnvelope(this.lexicon, text.replace(/^[>\s]+/, ''))
      if (text.startsWith('>>> ') && this.quoteState === 'none') this.quoteState = 'message'
      return this.createRows(this.parseBody(body, []).orders, null, source)
    }

    const { senderName, body } = parseEnvelope(this.lexicon, text)
    if (senderName !== null) this.startMessage(senderName, 'header')
    const tokens = this.lexicon.tokenize(body)
    if (tokens.length === 0) return []
    this.hasBody = true
    const label = splitLabel(this.lexicon, body)
    const labelPlayers = findPlayers(label ? this.lexicon.tokenize(label.name) : tokens.slice(0, 1))
    // A typed name replaces a typed heading, but cannot impersonate another player inside a client's message.
    const isInsideMessage = this.sender?.source === 'header' && !this.hasBlankLine
    if (labelPlayers.length > 0 && !isInsideMessage && !labelPlayers.some((id) => this.sender?.players.includes(id))) {
      if (label || tokens.some(isArmyToken)) this.sender = null
    }

    const author = this.findAuthor(label, labelPlayers, isInsideMessage)
    this.closeHeadingScope(author)
    const messageText =
      label && (labelPlayers.length > 0 || label.name === author || ANNOTATION_LABEL.test(label.name))
        ? label.body
        : body
    const { orders, turn } =
      this.parseException(messageText, author) ?? this.parseBody(body, this.sender?.players ?? [])
    const rows = this.createRows(orders, turn, source)
    // Under a line with only an army's name, "no move" is that army's predicate, not an order to all armies.
    const followsSubject = this.previousLine.rows.some(({ subject, destination }) => subject.army && !destination.to)
    if (followsSubject && !label && /^no\b/i.test(body) && !tokens.some(isArmyToken))
      for (const row of rows) row.contextError ??= { kind: 'context', message: 'It may continue the line above it.' }
    const lineSender = labelPlayers[0] ?? this.sender?.players[0] ?? this.sender?.name ?? label?.name ?? ''
    if (this.quoteState === 'none')
      this.amendments.addLine(author, {
        line: source.line,
        tokens: this.lexicon.tokenize(messageText),
        rows,
        isHeading: body.endsWith(':'),
      })
    const { headingError } = this
    if (rows.length === 0)
      this.parseHeading(body, tokens, labelPlayers.length > 0 ? label?.name : undefined, messageText)
    if (this.headingError !== headingError) this.headingAuthor = author
    for (const row of rows) this.checkReplacement(row, lineSender)
    this.previousLine = { rows, author, body }
    this.hasBlankLine = false
    return rows
  }

  /** Applies a worksheet's name as a title above its first row. */
  parseTitle(text: string): void {
    this.parseHeading(text, this.lexicon.tokenize(text), undefined, text)
  }

  /** The player id or display name of the current line's writer. Empty if unknown. */
  private findAuthor(
    label: ReturnType<typeof splitLabel>,
    labelPlayers: readonly PlayerId[],
    isInsideMessage: boolean,
  ): string {
    const { sender } = this
    if (isInsideMessage && sender?.players[0]) return sender.players[0]
    if (labelPlayers[0]) return labelPlayers[0]
    const isHandle =
      label?.body &&
      (!sender || sender.source === 'label') &&
      isDisplayName(this.lexicon, label.name) &&
      !ANNOTATION_LABEL.test(label.name) &&
      !QUALIFIER.test(label.name.toLowerCase())
    return isHandle ? label.name : (sender?.players[0] ?? sender?.name ?? '')
  }

  /** A heading applies to its author's lines only, unless its colon directly introduces a line under another name. */
  private closeHeadingScope(author: string): void {
    if (author === '' || this.headingAuthor === '' || author === this.headingAuthor) return
    if (!this.previousLine.body.endsWith(':')) this.headingError = null
    this.headingAuthor = author
  }

  /** "except Vanguard to MP B4", on the line after the same author's order to all armies. */
  private parseException(text: string, author: string): ParsedLine | null {
    const previous = this.previousLine
    const owner = this.board.armies[previous.rows[0]?.subject.army ?? '']?.player
    if (!owner || !EXCEPTION_PREFIX.test(text) || (author !== '' && author !== previous.author)) return null
    if (
      this.lexicon.tokenize(previous.body).some(isArmyToken) ||
      previous.rows.some((row) => row.subject.error || row.destination.error)
    )
      return null
    const parsedLine = parseOrderLine(this.board, this.lexicon.tokenize(text.replace(EXCEPTION_PREFIX, '')), [owner])
    return parsedLine && { ...parsedLine, turn: parsedLine.turn ?? previous.rows[0]?.turn ?? null }
  }

  private startMessage(name: string, source: Sender['source']): void {
    this.sender = { name, players: findPlayers(this.lexicon.tokenize(name)), source }
    this.hasBlankLine = false
    if (source !== 'header') return
    this.headerPlayers = this.sender.players
    this.headingError = null
    if (this.quoteState !== 'document') this.quoteState = 'none'
  }

  private parseBody(body: string, senders: readonly PlayerId[]): ParsedLine {
    const tokens = this.lexicon.tokenize(body)
    const parsedLine = parseOrderLine(this.board, tokens, senders) ?? this.parseLabelledBody(body, senders)
    return parsedLine ?? { orders: diagnoseLine(this.board, tokens, senders), turn: null }
  }

  /** "handle: order", where the handle is not exactly a player's name. */
  private parseLabelledBody(body: string, senders: readonly PlayerId[]): ParsedLine | null {
    const label = this.sender?.source === 'header' && !this.hasBlankLine ? null : splitLabel(this.lexicon, body)
    if (!label || !isDisplayName(this.lexicon, label.name) || /\?|~.*~/.test(body)) return null
    const nameTokens = this.lexicon.tokenize(label.name)
    if (QUALIFIER.test(joinKeywords(nameTokens))) return null
    const players = findPlayers(nameTokens)
    if (players.length === 0 && nameTokens.some(({ entry }) => entry?.players.length)) return null
    const parsedLine = parseOrderLine(this.board, this.lexicon.tokenize(label.body), players[0] ? players : senders)
    return parsedLine && { ...parsedLine, turn: parsedLine.turn ?? findTurn(nameTokens) }
  }

  /** Updates the context from a line with no order. `labelName` is set if it starts with a player's name and a colon; `messageText` excludes the label. */
  private parseHeading(
    body: string,
    tokens: readonly Token[],
    labelName: string | undefined,
    messageText: string,
  ): void {
    const keywordText = joinKeywords(tokens)
    const wordCount = tokens.filter((token) => !token.isPunctuation).length
    const turn = findTurn(tokens)
    const isInsideMessage = this.sender?.source === 'header' && this.sender.players.length > 0 && !this.hasBlankLine
    const isPlayerHeading = parsePlayerHeading(tokens) !== null
    if (!isInsideMessage && isPlayerHeading) this.startMessage(body, 'heading')
    else if (!isInsideMessage && labelName !== undefined) this.startMessage(labelName, 'label')
    else if (isPlayerHeading && !findPlayers(tokens).some((id) => this.sender?.players.includes(id))) {
      const message = `It is inside a message from ${formatExcerpt(this.sender?.name ?? '')}, who does not own the army.`
      this.startMessage(body, 'heading')
      this.headingError = { kind: 'sender', message }
      return
    }

    const isHeading = /:[\s*_,;]*$/.test(body)
    // "Turn 4 orders" dates the lines after it. "That was a good game in turn 4" does not.
    if (turn !== null && (isHeading || isPlayerHeading || wordCount <= 3 || /\b(orders?|moves)\b/.test(keywordText))) {
      this.titleTurn = turn
      this.headingError = null
    } else if (/\bthis (turn|week)\b/.test(keywordText) && wordCount <= 5) {
      this.titleTurn = null
      this.headingError = null
    }
    const isShortQualifier =
      wordCount <= 5 && /\b(next|last|previous) (turn|week|round)\b|^(plan|option) \w$/.test(keywordText)
    const messageKeywords = joinKeywords(this.lexicon.tokenize(messageText))
    if (
      ((isShortQualifier || /^(if|unless|or$|otherwise)\b/.test(keywordText)) && !SMALL_TALK.test(messageKeywords)) ||
      HYPOTHETICAL.test(keywordText) ||
      (isHeading && QUALIFIER.test(keywordText))
    )
      this.headingError = {
        kind: 'context',
        message: `It follows "${formatExcerpt(body)}", so it may not be an order.`,
      }
  }

  /** Flags `row` if it would replace another sender's order, or an order from the mail above it. */
  private checkReplacement(row: OrderRow, senderName: string): void {
    const { army, error } = row.subject
    if (!army || error || row.destination.error || row.contextError) return
    const previous = this.lastValidOrders.get(army)
    if (previous && previous.row.turn === row.turn && previous.row.destination.to !== row.destination.to) {
      const owner = this.board.armies[army]?.player ?? ''
      const isRelayed = this.headerPlayers.length > 0 && !this.headerPlayers.includes(owner)
      const isOtherSender =
        senderName !== owner && senderName && previous.senderName && senderName !== previous.senderName
      if (previous.mailIndex !== this.mailIndex)
        row.contextError = { kind: 'quoted', message: `It may be an older mail than line ${previous.row.line}.` }
      else if (isRelayed || isOtherSender)
        row.contextError = { kind: 'sender', message: `Another sender ordered this army on line ${previous.row.line}.` }
    }
    if (!row.contextError) this.lastValidOrders.set(army, { row, senderName, mailIndex: this.mailIndex })
  }
}
