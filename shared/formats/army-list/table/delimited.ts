import Papa from 'papaparse'
import { throwValidationError } from '../../../util/errors'
import { splitTextLines, normalizeText } from '../../input/text'
import { removeEmphasis } from '../text/lines'
import { parseHeader, type TableRow } from './columns'

const DELIMITERS = ['\t', ';', ',', '|']

/** The rows of CSV, pasted cells or Markdown. Null unless some line is a header, by default a roster table's. */
export function parseDelimitedText(
  text: string,
  isHeader = (cells: readonly string[]): boolean => parseHeader(cells) !== null,
): TableRow[] | null {
  const lines = splitTextLines(normalizeText(text))
  for (const [headerIndex, line] of lines.entries()) {
    const delimiter = DELIMITERS.find((candidate) => line.includes(candidate) && isHeader(splitLine(line, candidate)))
    if (!delimiter) continue
    // Titles above the header are split line by line, so that a stray quote in one cannot consume the table.
    const splitCount = delimiter === '|' ? lines.length : headerIndex
    const rows = lines
      .slice(0, splitCount)
      .map((row, index) => ({ lineNumber: index + 1, cells: splitLine(row, delimiter) }))
    return [...rows, ...parseRecords(lines.slice(splitCount).join('\n'), delimiter, splitCount + 1)]
  }
  return null
}

function splitLine(line: string, delimiter: string): string[] {
  if (delimiter !== '|') return Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data[0] ?? []
  return removeEmphasis(line)
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll('\\|', '|'))
}

function parseRecords(text: string, delimiter: string, firstLineNumber: number): TableRow[] {
  // The parser reads a quote after a space as text, but people type `a, "b, c"`.
  const source = text.replaceAll(new RegExp(`(^|${delimiter}) +"`, 'gm'), '$1"')
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, newline: '\n' })
  let nextLineNumber = firstLineNumber
  const rows = data.map((cells) => {
    const lineNumber = nextLineNumber
    nextLineNumber += cells.join('').split('\n').length
    return { lineNumber, cells }
  })
  const [error] = errors
  if (error)
    throwValidationError(
      `Row ${rows[error.row ?? 0]?.lineNumber} has an unmatched quotation mark. Remove it or close it.`,
    )
  return rows
}
