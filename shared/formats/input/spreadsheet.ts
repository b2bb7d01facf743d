import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate'
import readXlsxFile, { type Row } from 'read-excel-file/universal'
import { LIMITS } from '../../model/limits'
import { ValidationError, throwValidationError } from '../../util/errors'
import { formatNumber } from '../../util/text-format'
import { validateImportSize } from './file'

export interface Worksheet {
  name: string
  /** Trimmed cells, `''` if empty. `rows[0]` is the sheet's row 1, and all rows have the same length. */
  rows: string[][]
}

const MAX_ROW_NUMBER = 1_048_576
/** The parser allocates the whole rectangle from A1 to the last filled row and column. */
const MAX_CELL_COUNT = 2_000_000
const DAMAGED_MESSAGE = 'That workbook is cut off or damaged. Save it again as .xlsx, or copy its cells and paste them.'

/** True for a zip with an `xl/workbook.xml` entry, even a truncated one: entry names are stored uncompressed. */
export function isSpreadsheet(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && new TextDecoder('latin1').decode(bytes).includes('xl/workbook.xml')
}

/** The visible, non-empty sheets of an `.xlsx` file, in tab order. Other input rejects with a `ValidationError`. */
export async function readSpreadsheet(bytes: Uint8Array): Promise<Worksheet[]> {
  validateImportSize(bytes.length)
  try {
    const entries = unzipXmlEntries(bytes)
    checkCellCount(entries)
    // The library inflates large entries in a blob worker, which the CSP forbids. Stored entries need no worker.
    const sheets = await readXlsxFile(zipSync(entries, { level: 0 }).buffer)
    const hiddenFlags = getHiddenFlags(entries)
    const worksheets = sheets
      .filter(({ data }, index) => data.length > 0 && !hiddenFlags[index])
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(formatCell)) }))
    return worksheets.length > 0 ? worksheets : throwValidationError('That workbook is empty.')
  } catch (error) {
    if (error instanceof ValidationError) throw error
    return throwValidationError(DAMAGED_MESSAGE)
  }
}

function unzipXmlEntries(bytes: Uint8Array): Unzipped {
  let entryCount = 0
  let totalSize = 0
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      // A directory record takes 46 bytes, but a damaged directory can claim billions of records.
      if (++entryCount > bytes.length / 46) throwValidationError(DAMAGED_MESSAGE)
      if (!/\.(xml|rels)$/.test(name)) return false
      totalSize += originalSize
      if (totalSize > LIMITS.importBytes)
        throwValidationError(
          `That workbook unzips to more than ${LIMITS.importBytes / 2 ** 20} MB, the most that can be imported.`,
        )
      return true
    },
  })
}

function checkCellCount(entries: Unzipped): void {
  let cellCount = 0
  for (const entry of Object.values(entries)) {
    let rowCount = 0
    let columnCount = 0
    const tags = strFromU8(entry).matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*>/g)
    for (const [tag, column = '', row] of tags) {
      if (Number(row) > MAX_ROW_NUMBER) throwValidationError(DAMAGED_MESSAGE)
      if (column === '' || tag.endsWith('/>')) continue
      rowCount = Math.max(rowCount, Number(row))
      columnCount = Math.max(columnCount, parseColumnNumber(column))
    }
    cellCount += rowCount * columnCount
  }
  if (cellCount > MAX_CELL_COUNT)
    throwValidationError(
      `That workbook spans more than ${formatNumber(MAX_CELL_COUNT)} cells, the most that can be imported.`,
    )
}

function parseColumnNumber(letters: string): number {
  return Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0)
}

/** One flag per sheet, in tab order. The library returns hidden sheets without marking them. */
function getHiddenFlags(entries: Unzipped): boolean[] {
  const workbookXml = strFromU8(entries['xl/workbook.xml'] ?? new Uint8Array())
  return Array.from(workbookXml.matchAll(/<(?:\w+:)?sheet\s[^<]*/g), ([tag]) => /\bstate="(veryH|h)idden"/.test(tag))
}

function formatCell(value: Row[number]): string {
  if (value instanceof Date) return value.toISOString().slice(0, 19).replace('T', ' ').replace(' 00:00:00', '')
  // Excel displays 15 significant digits, which hides the rounding error of a formula.
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''))
}
