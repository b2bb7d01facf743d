import { getFieldName, inferFieldName, type FieldName } from '../fields'

export interface TableRow {
  /** 1-based. */
  lineNumber: number
  cells: readonly string[]
}

/** The field of each column, or null for a column that is ignored. */
export type Columns = readonly (FieldName | null)[]

/** Most specific first. */
export const NAME_COLUMNS: readonly FieldName[] = ['datasheet', 'unit', 'name', 'customName']
const NUMBER_COLUMNS: readonly FieldName[] = ['points', 'totalPoints', 'xp', 'models']

/** The columns, if `cells` is a header row: it has a column for names, and one for points, XP or models. */
export function parseHeader(cells: readonly string[]): Columns | null {
  if (cells.length < 2) return null
  const exactColumns = cells.map((cell) => getFieldName(cell.trim()))
  if (!NAME_COLUMNS.some((field) => exactColumns.includes(field))) return null
  const columns = cells.map((cell, index) => {
    const inferred = inferFieldName(cell.trim())
    return exactColumns[index] ?? (exactColumns.includes(inferred) ? null : inferred)
  })
  return NUMBER_COLUMNS.some((field) => columns.includes(field)) ? columns : null
}
