import Papa from 'papaparse'
import type { MapRulesState } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { formatExcerpt } from '../input/text'
import { diagnoseDestination, diagnoseLine } from './diagnostics'
import { parseDestinationCell, parseOrderLine, type ParsedLine } from './grammar'
import {
  findPlayers,
  getLexicon,
  isArmyToken,
  isHexToken,
  joinKeywords,
  type Lexicon,
  type LexiconEntry,
} from './lexicon'
import { createArmyError, createHexError, resolveArmy, type OrderError, type ParsedOrder, type Subject } from './row'
import { splitTokens } from './tokenize'

type ColumnRole = 'player' | 'person' | 'army' | 'from' | 'to' | 'turn' | 'timestamp' | 'other'

/** The column indexes of one order. A form with a question for each army has several groups. */
interface ColumnGroup {
  /** A column index, or the army that the heading names. */
  army: number | LexiconEntry | null
  from: number | null
  to: number[]
}

export interface TableSchema {
  delimiter: string
  roles: ColumnRole[]
  groups: ColumnGroup[]
}

const DELIMITERS = ['\t', ',', ';', '|']
/** The first match wins, so "Where does your army go?" is a destination. */
const ROLE_PATTERNS: readonly [ColumnRole, RegExp][] = [
  [
    'timestamp',
    /^(time ?stamp|date|time|date (and )?time|(submitted|sent|received|created)( at| on)?|(completion|submission) (time|date))$/,
  ],
  ['other', /\b(notes?|comments?|remarks?|time|timestamp|date|e ?mail|via|fuel|reason|anything|why)\b/],
  ['other', /\b(last|previous|next) (turn|week|round)\b|\b(previous|backup|fallback|alternative)\b/],
  ['turn', /^(which |campaign )?(turn|round)( number| no)?$/],
  ['from', /\b(from|origin|start(ing|s)?|current(ly)?|now)\b/],
  ['army', /^(which|what|choose|select|pick) (of your )?arm(y|ies)\b|^army to \w+$/],
  ['to', /\b(to|destination|dest|target|where|moves?|movement|orders?|action|go(es|ing)?|new)\b/],
  ['army', /\b(army|armies|force|unit|token)\b/],
  ['to', /\b(hex|location|position|world|planet)\b/],
  ['player', /\b(player|faction|side|team|owner)\b/],
  ['person', /\b(name|who|commander|user(name)?)\b/],
]
/** A note that cancels or qualifies its own row. "Ignore my earlier answer" refers to another row. */
const CANCELLING_NOTE =
  /\b(cancel\w*|ignored?|withdrawn|void|scrap(ped)?|superseded|disregard|deleted?|retracted|rejected)\b(?! (my |the |our )?(earlier|previous|last|first|other|old))|^(only )?(if|unless)\b(?! possible)|^(draft|example|sample|do not use|dont use|next turn)\b/
const UNPARSED_ORDER: ParsedOrder = {
  subject: createArmyError('No army or destination could be read in it.'),
  destination: createHexError('It names no hex of the map.'),
}

function splitCells(record: string, delimiter: string): string[] {
  const [cells = []] = Papa.parse<string[]>(record, { delimiter, newline: '\n' }).data
  return cells.map((cell) => cell.trim())
}

function getColumnRole(heading: string): ColumnRole {
  const words = splitTokens(heading.replace(/([a-z])([A-Z])/g, '$1 $2')).filter((token) => !token.isPunctuation)
  const text = words.map((token) => token.text).join(' ')
  return ROLE_PATTERNS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other'
}

/** The schema that `line` is the header of, or null if it is not a header. */
export function parseTableHeader(lexicon: Lexicon, line: string): TableSchema | null {
  const delimiters = DELIMITERS.filter((delimiter) => line.includes(delimiter))
  if (delimiters.length === 0) return null
  const tokens = lexicon.tokenize(line)
  const hasArmyName = tokens.some(({ entry }) => entry?.armies.length)
  if (tokens.some((token) => isHexToken(token) || (hasArmyName && /^(holds?|stays?)$/.test(token.text)))) return null

  const isHeader = ({ roles, groups }: TableSchema): boolean => {
    const hasSenderColumn = roles.includes('player') || roles.includes('person')
    // "Cinder Guard,nowhere" and "Ashen Host,new army,to be decided" are invalid rows, not headers.
    if (tokens.some(({ entry }) => entry?.players.length) && !hasSenderColumn) return false
    const namedGroupCount = groups.filter(({ army }) => army !== null && typeof army !== 'number').length
    const hasArmyColumn = groups.some(({ army }) => typeof army === 'number')
    return groups.length > 0 && (hasSenderColumn || namedGroupCount > 1 || hasArmyColumn)
  }
  const schemas = delimiters.map((delimiter): TableSchema => {
    const headings = splitCells(line, delimiter)
    const roles = headings.map(getColumnRole)
    return { delimiter, roles, groups: groupColumns(lexicon, headings, roles) }
  })
  return schemas.filter(isHeader).sort((a, b) => b.roles.length - a.roles.length)[0] ?? null
}

function groupColumns(lexicon: Lexicon, headings: readonly string[], roles: readonly ColumnRole[]): ColumnGroup[] {
  const findColumns = (role: ColumnRole): number[] => roles.flatMap((other, column) => (other === role ? [column] : []))
  const entries = headings.map((heading) => lexicon.tokenize(heading).find(isArmyToken)?.entry ?? null)
  const [army, secondArmy] = findColumns('army')
  const to = findColumns('to')
  if (to.length > 0 && army !== undefined && secondArmy === undefined && entries.filter(Boolean).length < 2)
    return [{ army, from: findColumns('from')[0] ?? null, to }]

  const groups: ColumnGroup[] = []
  roles.forEach((role, column) => {
    const group = groups.at(-1)
    const entry = entries[column] ?? null
    const hasArmyColumn = typeof group?.army === 'number'
    if (role === 'army' && /^(to|from)$/.test(roles[column + 1] ?? ''))
      groups.push({ army: column, from: null, to: [] })
    else if (role === 'from' && hasArmyColumn) group.from = column
    else if (role === 'to' && hasArmyColumn) group.to.push(column)
    else if (role === 'to' || (entry && role !== 'from')) groups.push({ army: entry, from: null, to: [column] })
  })
  return groups.filter((group) => group.to.length > 0)
}

/** The text of the timestamp cells of `record`, and an error if a cell of an unused column cancels it. */
export function parseRecordMetadata(
  lexicon: Lexicon,
  schema: TableSchema,
  record: string,
): { timestamp: string; noteError: OrderError | null } {
  const cells = splitCells(record, schema.delimiter)
  const orderColumns = schema.groups.flatMap(({ to }) => to)
  const note = cells.find(
    (cell, column) =>
      (schema.roles[column] ?? 'other') === 'other' &&
      !orderColumns.includes(column) &&
      CANCELLING_NOTE.test(joinKeywords(lexicon.tokenize(cell))),
  )
  return {
    timestamp: cells.filter((_, column) => schema.roles[column] === 'timestamp').join(' '),
    noteError: note === undefined ? null : { kind: 'context', message: `Its row says "${formatExcerpt(note)}".` },
  }
}

/** The orders of one record, or null if it is a title or a line of chat below the table. */
export function parseTableRow(board: MapRulesState, schema: TableSchema, record: string): ParsedLine[] | null {
  const lexicon = getLexicon(board)
  const cells = splitCells(record, schema.delimiter)
  const [firstCell = ''] = cells
  const getCells = (...roles: ColumnRole[]): string[] =>
    cells.filter((cell, column) => cell !== '' && roles.includes(schema.roles[column] ?? 'other'))
  if (cells.filter(Boolean).length < 2) return null
  if (cells.length <= Math.min(...schema.groups.flatMap(({ to }) => to))) {
    const isTruncated = lexicon.findEntry(firstCell)?.players.length && !lexicon.tokenize(record).some(isArmyToken)
    return isTruncated ? [{ orders: [UNPARSED_ORDER], turn: null }] : null
  }
  if (schema.roles[0] !== 'to' && parseOrderLine(board, lexicon.tokenize(firstCell), [])) return null

  const senders =
    [...getCells('player'), ...getCells('person')]
      .map((cell) => findPlayers(lexicon.tokenize(cell)))
      .find((players) => players.length > 0) ?? []
  const [unknownSender] = senders.length === 0 ? getCells('player') : []
  const turn = Number(/\d+/.exec(getCells('turn')[0] ?? '')?.[0]) || null
  const parseFreeText = (text: string): ParsedLine[] => {
    const lines = text.split('\n').map((line) => {
      const tokens = lexicon.tokenize(line.replace(/^\d[.)] /, ''))
      const parsedLine = parseOrderLine(board, tokens, senders)
      return { orders: parsedLine?.orders ?? diagnoseLine(board, tokens, senders), turn: parsedLine?.turn ?? turn }
    })
    return lines.some(({ orders }) => orders.length > 0) ? lines : [{ orders: [UNPARSED_ORDER], turn }]
  }

  // With no army column, the row is parsed as text, together with any cell that is an army's name.
  if (schema.groups.every(({ army }) => army === null)) {
    const armyCells = getCells('person', 'other', 'army').filter((cell) => lexicon.findEntry(cell)?.armies.length)
    const text = [...armyCells, ...getCells('to')].join(', ')
    return text ? parseFreeText(text) : []
  }
  return schema.groups.flatMap((group): ParsedLine[] => {
    const text = group.to.flatMap((column) => cells[column] || []).join(', ')
    const army = typeof group.army === 'number' ? (cells[group.army] ?? '') : group.army
    const tokens = lexicon.tokenize(text)
    if (text === '' && (typeof army !== 'string' || army === '')) return []
    if (army === null || (typeof army !== 'string' && tokens.some(({ entry }) => entry?.armies.length)))
      return parseFreeText(text)

    const subject = typeof army === 'string' ? parseArmyCell(board, army, senders) : resolveArmy(board, army, [senders])
    if (unknownSender !== undefined)
      subject.error ??= { kind: 'sender', message: `No player is called "${formatExcerpt(unknownSender)}".` }
    const destination =
      text === ''
        ? createHexError('Its destination is empty. Choose where the army goes.')
        : (parseDestinationCell(tokens) ?? diagnoseDestination(tokens))
    const origins = group.from === null ? [] : (lexicon.findEntry(cells[group.from] ?? '')?.hexes ?? [])
    return [{ orders: [{ subject, destination: origins[0] ? { ...destination, from: origins } : destination }], turn }]
  })
}

/** Accepts "Vanguard (Ashen Host)". Any other word in `cell` could make it another army's name. */
function parseArmyCell(board: MapRulesState, cell: string, senders: readonly PlayerId[]): Subject {
  if (cell === '') return createArmyError('Its army is empty. Choose which is meant.')
  const lexicon = getLexicon(board)
  const tokens = lexicon
    .tokenize(/^\d+$/.test(cell) && !lexicon.findEntry(cell) ? `army ${cell}` : cell)
    .filter((token) => token.text === '?' || (!token.isPunctuation && token.text !== 'the'))
  const army = tokens.findLast(({ entry }) => entry?.armies.length) ?? tokens.find(isArmyToken)
  const otherTokens = tokens.filter((token) => token !== army)
  if (!army?.entry || otherTokens.some(({ entry }) => !entry || (entry.armies[0] && !entry.players[0])))
    return createArmyError(`No army is called "${formatExcerpt(cell)}".`)
  return resolveArmy(board, army.entry, [findPlayers(otherTokens), senders])
}
