import Papa from 'papaparse'
import { throwValidationError } from '../../util/errors'
import type { MapRulesState } from '../../model/campaign'
import { formatNumber } from '../../util/text-format'
import { readSourceText, type ImportSource } from '../input/file'
import { isSpreadsheet, readSpreadsheet } from '../input/spreadsheet'
import { formatExcerpt, splitTextLines, normalizeText } from '../input/text'
import { ChatParser } from './chat'
import { getLexicon } from './lexicon'
import type { OrderRow, OrderSheet } from './row'
import { parseRecordMetadata, parseTableHeader, parseTableRow, type TableSchema } from './table'
import { sortRowsByTimestamp, type TimestampedRecord } from './timestamps'

const MAX_ROW_COUNT = 5000
const MAX_TEXT_LENGTH = 1_000_000
const MAX_LINES_PER_CELL = 50
const ALPHANUMERIC = /[\p{L}\p{N}]/u

/** Parses a table, chat, or both in one text. Throws a `Refusal` for any other input. */
export function readOrders(board: MapRulesState, source: ImportSource): OrderSheet {
  const text = normalizeText(readSourceText(source, /\.(csv|tsv|txt)$/i, 'the orders'))
  if (/^\s*(<\?xml|<!doctype|<html|<roster|\{\s*")/i.test(text))
    throwValidationError(
      'That is not a list of orders. Use a CSV file, or paste cells or lines such as "Cinder Guard to MP D2".',
    )
  checkTextSize(text)
  return parseLines(board, splitTextLines(text), '')
}

/** Like `readOrders`, and also reads every visible worksheet of an `.xlsx` file. */
export async function readOrderFile(board: MapRulesState, bytes: Uint8Array): Promise<OrderSheet> {
  if (!isSpreadsheet(bytes)) return readOrders(board, bytes)
  const worksheets = (await readSpreadsheet(bytes)).map(({ name, rows }) => ({
    name,
    text: normalizeText(
      rows
        .map((cells) =>
          cells.filter(Boolean).length > 1 ? Papa.unparse([cells], { delimiter: '\t' }) : cells.join(''),
        )
        .join('\n'),
    ),
  }))
  checkTextSize(worksheets.map(({ text }) => text).join('\n'))
  const sheets = worksheets.map(({ name, text }) => parseLines(board, splitTextLines(text), name))
  flagWorksheetConflicts(sheets)
  return { rows: sheets.flatMap(({ rows }) => rows), ignoredLines: sheets.flatMap(({ ignoredLines }) => ignoredLines) }
}

/** Tab order says nothing about which worksheet is newer, so neither of two conflicting rows is taken. */
function flagWorksheetConflicts(sheets: readonly OrderSheet[]): void {
  const getKey = ({ subject, turn }: OrderRow): string => `${subject.army} ${turn}`
  const destinationsBySheet = sheets.map(
    ({ rows }) => new Map(rows.flatMap((row) => (row.destination.error ? [] : [[getKey(row), row.destination.to]]))),
  )
  for (const row of sheets.flatMap(({ rows }) => rows))
    if (new Set(destinationsBySheet.flatMap((destinations) => destinations.get(getKey(row)) ?? [])).size > 1)
      row.contextError ??= { kind: 'context', message: 'Two worksheets give this army different orders.' }
}

function checkTextSize(text: string): void {
  if (text.length > MAX_TEXT_LENGTH)
    throwValidationError(
      `That has more than ${formatNumber(MAX_TEXT_LENGTH)} characters, the most that can be read as orders.`,
    )
  checkRowCount(splitTextLines(text).filter((line) => ALPHANUMERIC.test(line)).length)
}

function checkRowCount(rowCount: number): void {
  if (rowCount > MAX_ROW_COUNT)
    throwValidationError(`That has more than ${formatNumber(MAX_ROW_COUNT)} rows, the most that can be read as orders.`)
}

function parseLines(board: MapRulesState, lines: readonly string[], title: string): OrderSheet {
  const lexicon = getLexicon(board)
  const chatParser = new ChatParser(board)
  const sheet: OrderSheet = { rows: [], ignoredLines: [] }
  const records: TimestampedRecord[] = []
  let schema: TableSchema | null = null
  chatParser.parseTitle(title)

  for (let index = 0, lineCount: number; index < lines.length; index += lineCount) {
    const recordLines = getRecordLines(lines, index, schema?.delimiter)
    lineCount = recordLines.length
    const record = recordLines.join('\n')
    const text = record.trim()
    if (!ALPHANUMERIC.test(text)) {
      if (text === '') chatParser.parseBlankLine()
      continue
    }
    const source = { line: index + 1, text: formatExcerpt(text, 300) }
    const rows: OrderRow[] = []
    if (!chatParser.parseMailMetadata(text)) {
      const header = parseTableHeader(lexicon, record)
      const parsedLines = schema && !header ? parseTableRow(board, schema, record) : null
      if (header) schema = header
      else if (schema && parsedLines) {
        const { timestamp, noteError } = parseRecordMetadata(lexicon, schema, record)
        rows.push(...chatParser.createTableRows(parsedLines, noteError, source))
        records.push({ timestamp, rows })
      } else rows.push(...chatParser.parseLine(text, source))
    }
    if (rows.length === 0) sheet.ignoredLines.push(source)
    checkRowCount(sheet.rows.push(...rows))
  }
  return { ...sheet, rows: sortRowsByTimestamp(sheet.rows, records) }
}

/** The line at `index`, plus the following lines of a multi-line quoted cell. An unclosed quote adds no line. */
function getRecordLines(lines: readonly string[], index: number, delimiter: string | undefined): string[] {
  const firstLine = lines[index] ?? ''
  const hasUnpairedQuote = (line: string): boolean => line.split('"').length % 2 === 0
  const hasQuotedCell =
    firstLine.startsWith('"') || (delimiter ? firstLine.includes(`${delimiter}"`) : /[,;\t]"/.test(firstLine))
  if (!hasQuotedCell || !hasUnpairedQuote(firstLine)) return [firstLine]
  const nextLines = lines.slice(index + 1, index + MAX_LINES_PER_CELL)
  return [firstLine, ...nextLines.slice(0, nextLines.findIndex(hasUnpairedQuote) + 1)]
}
