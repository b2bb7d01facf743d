import { throwValidationError } from '../../../util/errors'
import { formatExcerpt, normalizeText, sanitizeName } from '../../input/text'
import { isEmptyValue, parseProgress, type FieldName } from '../fields'
import { isKnownHeading } from '../labels'
import { pointsOf, type ListedUnit, type UnparsedLine } from '../army-list'
import { findPoints, findTotal, parseInteger } from '../points'
import { NAME_COLUMNS, parseHeader, type Columns, type TableRow } from './columns'
import { getCells, readUnit } from './unit'

export interface RosterRow {
  lineNumber: number
  /** From the Player column, or empty. A blank cell repeats the one above, as merged cells do. */
  player: string
  /** From the Force or Army column, in the same way. */
  force: string
  unit: ListedUnit
}

export interface RosterTable {
  title: string
  statedPoints: number | null
  supplyLimit: number | null
  hasKeywords: boolean
  rows: RosterRow[]
  unparsedLines: UnparsedLine[]
}

const TOTAL_LABEL = /^(?:(?:grand |army )?totals?|sum|summe|gesamt|supply used)(?: (?:points|pts|cost))?(?:$| ?[:(\d])/i
const SUPPLY_LIMIT = /\bsupply limit\b(.*)/i
const SUBTOTAL_LABEL = /^(?:sub-? ?total|remaining|supply (?:left|remaining))\b/i
const SINGLE_COLUMNS: readonly FieldName[] = [
  'points',
  'totalPoints',
  'xp',
  'kills',
  'models',
  'player',
  ...NAME_COLUMNS,
]

/** Reads a roster with one unit in each row, for one player or many. Null if no row is a header. */
export function readRosterTable(sourceRows: readonly TableRow[]): RosterTable | null {
  const table: RosterTable = {
    title: '',
    statedPoints: null,
    supplyLimit: null,
    hasKeywords: false,
    rows: [],
    unparsedLines: [],
  }
  let columns: Columns | null = null
  let hasHeader = false
  let section = ''
  let player = ''
  let force = ''
  for (const [rowIndex, { lineNumber, cells }] of sourceRows.entries()) {
    const row = { lineNumber, cells: cells.map(normalizeCell) }
    const values = row.cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell))
    const text = values.join(' ').replace(/^#+ /, '')
    if (values.length === 0 || /^sep=/i.test(text)) continue
    const header = parseHeader(row.cells)
    const labels = getLabelCells(row, columns)
    const supplyLimit = labels.some((label) => SUPPLY_LIMIT.test(label)) && SUPPLY_LIMIT.exec(text)?.[1]
    if (header) {
      columns = checkColumns(header, row)
      hasHeader = true
      table.hasKeywords = header.includes('keywords')
    } else if (isMarkdownRule(sourceRows[rowIndex + 1])) columns = null
    else if (supplyLimit) table.supplyLimit = findTotal(supplyLimit)
    else if (labels.some((label) => TOTAL_LABEL.test(label)))
      table.statedPoints = findTotal((columns && getPointsCell(row, columns)) || text)
    else if (SUBTOTAL_LABEL.test(text)) continue
    else if (values.length === 1 && isKnownHeading(text)) section = text
    else if (!columns) {
      const points = findPoints(text)
      if (!hasHeader && !table.title) table.title = text
      else if (points !== null) table.unparsedLines.push({ lineNumber, text: formatExcerpt(text, 200), points })
    } else {
      player = sanitizeName(getCells(row, columns, 'player')[0] ?? player)
      force = sanitizeName(getCells(row, columns, 'force')[0] ?? force)
      const points = parsePointsCell(getPointsCell(row, columns))
      const hasName = row.cells.some((cell, index) => isNameColumn(columns?.[index]) && !isEmptyValue(cell))
      // Cells beyond the header mean that an unquoted delimiter has shifted the row.
      const isShifted = row.cells.slice(columns.length).some(Boolean)
      if (hasName && points !== null && !isShifted)
        table.rows.push({ lineNumber, player, force, unit: readUnit(row, columns, points, section) })
      else if (!hasName && points === pointsOf(table.rows.map(({ unit }) => unit))) table.statedPoints = points
      else if (hasName || points !== null || findPoints(text) !== null)
        table.unparsedLines.push({
          lineNumber,
          text: formatExcerpt(values.join(', '), 200),
          points: points ?? findPoints(text),
        })
      else appendProgress(table.rows.at(-1)?.unit, row, columns)
    }
  }
  return hasHeader ? table : null
}

/** The cells that can label a summary row. In a row with a name and points, those after the name are free text. */
function getLabelCells(row: TableRow, columns: Columns | null): readonly string[] {
  const nameIndex = row.cells.findIndex((cell, index) => isNameColumn(columns?.[index]) && !isEmptyValue(cell))
  const isUnitRow = columns && nameIndex >= 0 && parsePointsCell(getPointsCell(row, columns)) !== null
  return isUnitRow ? row.cells.slice(0, nameIndex + 1) : row.cells
}

/** A row with no name or points continues the honours and scars of the unit above it, as under merged cells. */
function appendProgress(unit: ListedUnit | undefined, row: TableRow, columns: Columns): void {
  if (!unit?.progress) return
  const { honours, scars } = parseProgress((field) => getCells(row, columns, field), `Row ${row.lineNumber}`)
  unit.progress.honours.push(...honours)
  unit.progress.scars.push(...scars)
}

/** `|---|---|`, which makes the row above it the header of a new table. */
function isMarkdownRule(row: TableRow | undefined): boolean {
  return row !== undefined && row.cells.length > 1 && row.cells.every((cell) => /^:?-{2,}:?$/.test(cell.trim()))
}

function isNameColumn(field: FieldName | null | undefined): boolean {
  return NAME_COLUMNS.some((nameField) => nameField === field)
}

/** Also removes the apostrophe that an export puts before a formula character. */
function normalizeCell(cell: string): string {
  return normalizeText(cell)
    .normalize()
    .trim()
    .replace(/^'(?=[=+\-@])/, '')
}

function checkColumns(columns: Columns, { lineNumber, cells }: TableRow): Columns {
  if (!columns.includes('points') && !columns.includes('totalPoints'))
    throwValidationError(
      `The header in row ${lineNumber} has no Points column. Add one, or rename the column that has the points.`,
    )
  for (const field of SINGLE_COLUMNS) {
    const [first, second] = cells.filter((_, index) => columns[index] === field)
    if (second !== undefined)
      throwValidationError(
        `The header in row ${lineNumber} has both "${first}" and "${second}". Remove or rename one of these columns.`,
      )
  }
  return columns
}

function getPointsCell({ cells }: TableRow, columns: Columns): string {
  return cells[columns.indexOf('totalPoints')] || (cells[columns.indexOf('points')] ?? '')
}

function parsePointsCell(cell: string): number | null {
  return parseInteger(cell.replace(/ ?(?:pts?|points?)\.?$/i, ''))
}
