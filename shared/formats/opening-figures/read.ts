import type { BattleRecord } from '../../model/scoring'
import { throwValidationError } from '../../util/errors'
import { getFieldName, normalizeLabel, type FieldName } from '../army-list/fields'
import { parseInteger } from '../army-list/points'
import { parseHeader, type TableRow } from '../army-list/table/columns'
import { parseDelimitedText } from '../army-list/table/delimited'
import { readRosterTable, type RosterRow } from '../army-list/table/read'
import { readSourceText, type ImportSource } from '../input/file'
import { isSpreadsheet, readSpreadsheet } from '../input/spreadsheet'
import { formatExcerpt, normalizeText, sanitizeName } from '../input/text'
import { findPlayerColumn, getColumnIndexes, isPlayerHeader, type PlayerColumn } from './player-columns'

/** A figure is undefined where its cell is blank or its column is absent. */
export interface PlayerFigures {
  lineNumber: number
  /** The force's name and the person's, where given. */
  names: string[]
  requisitionPoints?: number
  supplyLimit?: number
  points?: number
  record: Partial<BattleRecord>
}

export interface OpeningTables {
  players: PlayerFigures[]
  units: RosterRow[]
  /** The headers of players' columns that were not read. */
  ignoredColumns: string[]
}

const UNIT_FIELDS: readonly (FieldName | null)[] = ['unit', 'datasheet', 'xp', 'kills', 'models', 'honours', 'scars']
const RECORD_KEYS = { w: 'wins', d: 'draws', l: 'losses' } as const
const BLANK_CELL = /^(?:[-–—]*|n\/?a)$/i

function isUnitHeader(cells: readonly string[]): boolean {
  const hasPlayerFigures = cells.some((cell) => /^(?:requisitionPoints|wins)$/.test(findPlayerColumn(cell) ?? ''))
  const hasUnitField = cells.some((cell) => UNIT_FIELDS.includes(getFieldName(cell.trim())))
  return parseHeader(cells) !== null && hasUnitField && !hasPlayerFigures
}

function isHeader(cells: readonly string[]): boolean {
  return isUnitHeader(cells) || isPlayerHeader(cells)
}

/** Reads `2W 1D 0L`, or `2-1-0` in the order that `label` gives, by default wins, draws and losses. */
function parseRecord(cell: string, label: string, location: string): Partial<BattleRecord> {
  if (BLANK_CELL.test(cell)) return {}
  const letteredCounts = [...cell.toLowerCase().matchAll(/(\d+) ?([wdl])/g)]
  const labelLetters = /^w[dl]+$/.exec(normalizeLabel(label).replaceAll(' ', ''))?.[0]
  const statedOrder = /\bw\W?l\W?d\b/i.test(label) ? 'wld' : (labelLetters ?? 'wdl')
  const letters = letteredCounts.length > 0 ? letteredCounts.map((match) => match[2]) : [...statedOrder]
  const counts = cell.match(/\d+/g) ?? []
  // A spreadsheet converts a record such as 2-1-3 to a date, whose year has four digits.
  if (counts.length !== letters.length || counts.some((count) => count.length > 3))
    throwValidationError(
      `${location}: ${label} is "${formatExcerpt(cell)}". Write it like 2W 1D 0L, or use Wins, Draws and Losses columns.`,
    )
  const entries = Object.entries(RECORD_KEYS).map(([letter, key]) => [
    key,
    Number(counts[letters.indexOf(letter)] ?? 0),
  ])
  return Object.fromEntries(entries) as BattleRecord
}

function readPlayerRow(header: TableRow, { lineNumber, cells }: TableRow): PlayerFigures[] {
  const indexes = getColumnIndexes(header)
  const location = `Row ${lineNumber}`
  const getCell = (column: PlayerColumn): string => normalizeText(cells[indexes[column] ?? -1] ?? '').trim()
  const getLabel = (column: PlayerColumn): string => header.cells[indexes[column] ?? -1]?.trim() ?? ''
  function parseFigure(column: PlayerColumn): number | undefined {
    const cell = getCell(column)
    if (BLANK_CELL.test(cell)) return undefined
    const magnitude = parseInteger(cell.replace(/^[-−+]| ?(?:pts?|points?|rp)$/gi, ''))
    if (magnitude === null)
      throwValidationError(`${location}: ${getLabel(column)} is "${formatExcerpt(cell)}", which is not a whole number.`)
    return /^[-−]/.test(cell) ? 0 - magnitude : magnitude
  }
  const filledCells = cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell))
  const names = [getCell('name'), getCell('person')].filter((name) => !BLANK_CELL.test(name)).map(sanitizeName)
  // A row with one cell is a title, a note or a player without figures.
  if (filledCells.length < 2 || /^(?:(?:grand |sub)?totals?|sum)\b:?$/i.test(filledCells[0]?.trim() ?? '')) return []
  if (cells.slice(header.cells.length).some((cell) => cell.trim()))
    throwValidationError(`${location} has more cells than the header. Put quotation marks around a cell with a comma.`)
  const record = parseRecord(getCell('record'), getLabel('record'), location)
  for (const key of Object.values(RECORD_KEYS)) record[key] = parseFigure(key) ?? record[key]
  return [
    {
      lineNumber,
      names,
      requisitionPoints: parseFigure('requisitionPoints'),
      supplyLimit: parseFigure('supplyLimit'),
      points: parseFigure('points'),
      record,
    },
  ]
}

function readUnitRows(rows: readonly TableRow[]): RosterRow[] {
  const table = readRosterTable(rows)
  const [unparsedLine] = table?.unparsedLines ?? []
  if (unparsedLine)
    throwValidationError(
      `Row ${unparsedLine.lineNumber}, "${formatExcerpt(unparsedLine.text)}", was not understood. A unit needs a name and its points, each in its own column.`,
    )
  return table?.rows ?? []
}

/** Each header row starts a table, which ends at the next. */
function appendTables(tables: OpeningTables, rows: readonly TableRow[]): void {
  const headers = rows.filter(({ cells }) => isHeader(cells))
  headers.forEach((header, index) => {
    const nextHeader = headers[index + 1]
    const body = rows.slice(rows.indexOf(header) + 1, nextHeader && rows.indexOf(nextHeader))
    if (isUnitHeader(header.cells)) tables.units = tables.units.concat(readUnitRows([header, ...body]))
    else {
      tables.players = tables.players.concat(body.flatMap((row) => readPlayerRow(header, row)))
      tables.ignoredColumns.push(...header.cells.filter((cell) => cell.trim() && !findPlayerColumn(cell)))
    }
  })
}

/** Reads tables of players and of units from pasted cells, CSV, or every sheet of an `.xlsx` workbook. */
export async function readOpeningTables(source: ImportSource): Promise<OpeningTables> {
  const tables: OpeningTables = { players: [], units: [], ignoredColumns: [] }
  if (typeof source !== 'string' && isSpreadsheet(source))
    for (const { rows } of await readSpreadsheet(source))
      appendTables(
        tables,
        rows.map((cells, index) => ({ lineNumber: index + 1, cells })),
      )
  else appendTables(tables, parseDelimitedText(readSourceText(source, /\.[ct]sv$/i, 'a table'), isHeader) ?? [])
  if (tables.players.length + tables.units.length === 0)
    throwValidationError(
      'No table was found. Include its header row: Player with RP, Supply Limit, Record or Points; or Player, Unit and Points.',
    )
  return tables
}
