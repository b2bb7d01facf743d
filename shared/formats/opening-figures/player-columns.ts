import { throwValidationError } from '../../util/errors'
import { normalizeLabel } from '../army-list/fields'
import type { TableRow } from '../army-list/table/columns'

const COLUMN_PATTERNS = {
  name: /^(?:name|name in the war|(?:force|army|warband)(?: name)?)$/,
  person: /^(?:players?(?: name)?|played by|owner|person)$/,
  codex: /^(?:codex|faction)$/,
  team: /^(?:team|side|alliance)(?: name)?$/,
  requisitionPoints: /^(?:current )?(?:rps?|req(?:uisition)?(?: points?| pts)?)(?: left| remaining| available)?$/,
  supplyLimit: /^(?:supply|supply (?:limit|cap)|limit)$/,
  record: /^(?:(?:battle )?record|w d l|w l d|wdl|wld|w l)$/,
  wins: /^(?:w|wins?|won|victories|(?:battles|games) won)$/,
  draws: /^(?:d|draws?|drawn|ties?|tied|(?:battles|games) drawn)$/,
  losses: /^(?:l|loss(?:es)?|lost|defeats|(?:battles|games) lost)$/,
  points: /^(?:(?:campaign|league|total) )?(?:points?|pts|score)$/,
}

export type PlayerColumn = keyof typeof COLUMN_PATTERNS
const PLAYER_COLUMNS = Object.keys(COLUMN_PATTERNS) as PlayerColumn[]

export function findPlayerColumn(label: string): PlayerColumn | undefined {
  const words = normalizeLabel(label.trim())
  return PLAYER_COLUMNS.find((column) => COLUMN_PATTERNS[column].test(words))
}

/** Whether `cells` names a column that identifies a player, and at least one other. */
export function isPlayerHeader(cells: readonly string[]): boolean {
  const columns = cells.flatMap((cell) => findPlayerColumn(cell) ?? [])
  return columns.length > 1 && (columns.includes('name') || columns.includes('person'))
}

/** A label that matches `pattern` names the `fallback` column if another label names its usual one. */
const AMBIGUOUS_LABELS: { pattern: RegExp; fallback: PlayerColumn }[] = [
  { pattern: /^army$/, fallback: 'codex' },
  { pattern: /^player$/, fallback: 'name' },
]

function resolveColumn(cells: readonly string[], index: number): PlayerColumn | undefined {
  const columns = cells.map(findPlayerColumn)
  const label = normalizeLabel(cells[index]?.trim() ?? '')
  const fallback = AMBIGUOUS_LABELS.find(({ pattern }) => pattern.test(label))?.fallback
  const isDuplicate = columns.some((column, otherIndex) => otherIndex !== index && column === columns[index])
  return fallback && isDuplicate && !columns.includes(fallback) ? fallback : columns[index]
}

/** The index of each column that `header` has. */
export function getColumnIndexes({ cells, lineNumber }: TableRow): Partial<Record<PlayerColumn, number>> {
  const indexes: Partial<Record<PlayerColumn, number>> = {}
  cells.forEach((cell, index) => {
    const column = resolveColumn(cells, index)
    if (!column) return
    const previousIndex = indexes[column]
    if (previousIndex !== undefined)
      throwValidationError(
        `The header in row ${lineNumber} has both "${cells[previousIndex]}" and "${cell}". Remove or rename one of these columns.`,
      )
    indexes[column] = index
  })
  return indexes
}
