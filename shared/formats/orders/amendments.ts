import type { MapRulesState } from '../../model/campaign'
import { parseDestinationCell } from './grammar'
import { isArmyToken, joinKeywords, type Token } from './lexicon'
import type { OrderRow } from './row'

const PREFIX = String.raw`^((no|wait|actually|sorry|oops|lol|but|only|please|ok|and|\(|,) )*`
const CANCEL_VERB = String.raw`(scratch|scrap|ignore|cancel|forget|disregard|strike|delete|withdraw|retract)`
/** Qualifies the sender's previous line. "If anyone wants a game" addresses the group instead. */
const CONDITION = new RegExp(
  String.raw`${PREFIX}((if|unless|or|provided|assuming|as long as)\b(?! (any|some)(one|body))|(jk|j , k|just kidding|kidding)\b)`,
)
/** Withdraws the sender's last line of orders. */
const RETRACTION = new RegExp(
  String.raw`${PREFIX}(nvm|never mind|nevermind|no wait|wait no|i take (that|it) back|${CANCEL_VERB} (that|this|it|the above|my last))\b`,
)
/** Withdraws all of the sender's orders. */
const FULL_RETRACTION = new RegExp(
  String.raw`\b${CANCEL_VERB}(l?ing)? ((all|of|my|our|the|those|these|previous|earlier) )*(orders?|moves?|those|everything|all)\b|\b(will|ill) (resend|re - send)\b|\b(orders?|moves?) (is |are |was |were )?(wrong|cancell?ed)\b`,
)
/** Amends the sender's last line of orders, even with no destination. */
const AMENDMENT = new RegExp(
  String.raw`\b(changed? (of |my )(mind|plans?)|second thoughts?|wrong (hex|army|order|move))\b|${PREFIX}((that|thats) (is |was )?(wrong|a mistake|a typo)\b|(that |thats |i meant? )?(is |was )?(for )?next turn( ,)?( i meant?)?( [,)])*$)`,
)
/** Marks a line with an army or a destination as a correction, rather than as an additional order. */
const CORRECTION_MARKER = new RegExp(
  String.raw`\b(actually|meant?|instead|rather|correction|make (that|it)|typo|mistake|except|apart from|oops|no longer|cancell?ed|${CANCEL_VERB}|should (be|have been)|change)\b|^(sorry|no ,|wait ,|edit|update|but)\b`,
)
const NEGATED_MOVE = /\b(dont|not) (move|send)\b/

interface SenderHistory {
  rows: OrderRow[]
  /** The rows of the last line that named an army. */
  lastOrderRows: OrderRow[]
  /** The rows of the last line, empty if it had no order. */
  lastLineRows: OrderRow[]
}

interface MessageLine {
  line: number
  /** Without the sender's label. */
  tokens: readonly Token[]
  rows: readonly OrderRow[]
  isHeading: boolean
}

/** Flags the orders that a later line from the same sender retracts, amends or makes conditional. */
export class AmendmentTracker {
  private readonly board: MapRulesState
  private readonly histories = new Map<string, SenderHistory>()
  private previousSender = ''

  constructor(board: MapRulesState) {
    this.board = board
  }

  /** An empty `sender` defaults to the owner of the line's army, and then to the previous line's sender. */
  addLine(sender: string, { line, tokens, rows, isHeading }: MessageLine): void {
    const history = this.getHistory(sender, rows)
    const text = joinKeywords(tokens)
    const hasArmy = tokens.some(isArmyToken)
    const isCorrection = !text.includes('?') && (CORRECTION_MARKER.test(text) || AMENDMENT.test(text))

    if (hasArmy) {
      const isAmended = (earlier: OrderRow, { subject, destination }: OrderRow): boolean =>
        subject.army === null
          ? isCorrection && history.lastOrderRows.includes(earlier)
          : subject.army === earlier.subject.army &&
            (isCorrection || (NEGATED_MOVE.test(text) && [null, earlier.destination.to].includes(destination.to)))
      if (isCorrection || NEGATED_MOVE.test(text))
        for (const earlier of history.rows)
          if (rows.some((row) => isAmended(earlier, row))) earlier.amendedOnLine = line
    } else if (FULL_RETRACTION.test(text)) for (const row of history.rows) row.amendedOnLine = line
    else if (!isHeading && (RETRACTION.test(text) || CONDITION.test(text)))
      for (const row of RETRACTION.test(text) ? history.lastOrderRows : history.lastLineRows)
        row.contextError ??= { kind: 'context', message: `Line ${line} withdraws it or adds a condition.` }
    else if (rows.length > 0 ? isCorrection || isBareDestination(tokens) : !isHeading && AMENDMENT.test(text))
      for (const row of history.lastOrderRows) row.amendedOnLine = line
    appendRows(history, rows)
  }

  /** Records a table's rows. If `isCancelled`, they also withdraw earlier rows with the same army and destination. */
  addTableRows(rows: readonly OrderRow[], isCancelled: boolean): void {
    const history = this.getHistory('', rows)
    for (const { subject, destination, line } of isCancelled ? rows : [])
      for (const earlier of history.rows)
        if (earlier.subject.army === subject.army && earlier.destination.to === destination.to)
          earlier.amendedOnLine = line
    appendRows(history, rows)
  }

  private getHistory(sender: string, rows: readonly OrderRow[]): SenderHistory {
    const key = sender || (this.board.armies[rows[0]?.subject.army ?? '']?.player ?? this.previousSender)
    const history = this.histories.get(key) ?? { rows: [], lastOrderRows: [], lastLineRows: [] }
    this.histories.set(key, history)
    this.previousSender = key
    return history
  }
}

function appendRows(history: SenderHistory, rows: readonly OrderRow[]): void {
  const armyRows = rows.filter(({ subject }) => subject.army !== null)
  history.rows.push(...armyRows)
  history.lastLineRows = [...rows]
  if (armyRows.length > 0) history.lastOrderRows = armyRows
}

/** True for "B2", "no, B2" or "to B2": a destination with no subject can only refer to an earlier order. */
function isBareDestination(tokens: readonly Token[]): boolean {
  return parseDestinationCell(tokens.slice(/^(no|nope|wait)$/.test(tokens[0]?.text ?? '') ? 1 : 0)) !== null
}
