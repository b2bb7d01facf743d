import Papa from 'papaparse'
import type { CustomTableRow } from '../model/rule-data'
import { assignEvenRanges, getPossibleResults, parseRange, type TableDice } from '../model/table-dice'
import { throwValidationError } from '../util/errors'

const MAX_TEXT_LENGTH = 500_000
const ROLL_HEADER = /^(roll|result|dice|die|range|\d?d\d+)( roll| result)?$/i
const NAME_HEADER = /^(name|result|title)$/i

/** Reads spreadsheet cells: a roll, a name and a text. Without a column of rolls, the rows share the results evenly. */
export function parseTableRows(dice: TableDice, text: string): CustomTableRow[] {
  if (text.length > MAX_TEXT_LENGTH) throwValidationError('That is too much text for one table.')
  const hasRollColumn = (delimiter: string): boolean =>
    text.split(/\r?\n/).some((line) => line.includes(delimiter) && parseRange(dice, line.split(delimiter)[0] ?? ''))
  const delimiter = text.includes('\t') ? '\t' : ([';', ','].find(hasRollColumn) ?? '\t')
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy' })
  if (errors[0]) throwValidationError(`Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed.`)
  const firstCell = data[0]?.[0]?.trim() ?? ''
  const records = data.slice(ROLL_HEADER.test(firstCell) || NAME_HEADER.test(firstCell) ? 1 : 0)
  const resultCount = getPossibleResults(dice).length
  if (records.length === 0) throwValidationError('There are no rows.')
  if (records.length > resultCount)
    throwValidationError(`${dice} has ${resultCount} results, and there are ${records.length} rows.`)
  const createRow = ([name = '', ...cells]: string[]): Omit<CustomTableRow, 'min' | 'max'> => ({
    name: name.trim(),
    text: cells.flatMap((cell) => cell.trim() || []).join(delimiter === '\t' ? ' ' : `${delimiter} `),
    codex: '',
    keyword: '',
    effects: [],
  })
  if (!records.some(([roll = '']) => /^\s*\d/.test(roll))) {
    if (resultCount % records.length !== 0)
      throwValidationError(
        `${records.length} rows cannot share ${dice} evenly. Put each row’s roll in the first column.`,
      )
    return assignEvenRanges(dice, records.map(createRow))
  }
  return records.map(([roll = '', ...cells], index) => ({
    ...(parseRange(dice, roll) ??
      throwValidationError(
        `Row ${index + 1} starts with “${roll.trim().slice(0, 30)}”, not a roll such as 3 or 2-5, in a column of its own.`,
      )),
    ...createRow(cells),
  }))
}
