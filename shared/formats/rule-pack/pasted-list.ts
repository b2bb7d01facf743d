import { findByName, type BattleListKey } from '../../model/battle-lists'
import type { Campaign } from '../../model/campaign'
import { getPackEntries, type RulePack } from '../../model/rule-pack'
import { getUniqueName } from '../../util/collections'
import { throwValidationError } from '../../util/errors'
import { normalizeName } from '../../util/text-format'
import { parseDelimitedText } from '../army-list/table/delimited'
import { formatExcerpt, normalizeText, splitTextLines } from '../input/text'
import { validatePackSize, validateRulePack } from './file'

type Fields = Record<string, unknown>

interface Column {
  /** The first is the documented one. */
  headings: string[]
  field: string
  type: 'text' | 'number' | 'boolean' | 'tracker'
  isBonus?: true
}

const COMMON_COLUMNS: Column[] = [
  { headings: ['Name', 'Title', 'Mission', 'Agenda', 'Blessing'], field: 'name', type: 'text' },
  { headings: ['Rules', 'Rule', 'Text', 'Description', 'Effect'], field: 'text', type: 'text' },
]

const COLUMNS: Record<BattleListKey, Column[]> = {
  missions: [
    ...COMMON_COLUMNS,
    { headings: ['Victor bonus', 'Bonus'], field: 'note', type: 'text', isBonus: true },
    { headings: ['RP', 'Bonus RP'], field: 'requisitionPoints', type: 'number', isBonus: true },
    { headings: ['XP', 'Bonus XP'], field: 'xp', type: 'number', isBonus: true },
    { headings: ['Every unit'], field: 'everyUnit', type: 'boolean', isBonus: true },
    { headings: ['Mark'], field: 'mark', type: 'boolean', isBonus: true },
    { headings: ['Honour', 'Honor'], field: 'honour', type: 'boolean', isBonus: true },
  ],
  agendas: [
    ...COMMON_COLUMNS,
    { headings: ['XP'], field: 'xp', type: 'number' },
    { headings: ['Tracker'], field: 'tracker', type: 'tracker' },
    { headings: ['Amount'], field: 'amount', type: 'number' },
    { headings: ['Marks', 'Marks for each reward'], field: 'marksPerReward', type: 'number' },
    { headings: ['Most', 'Most rewards', 'Max'], field: 'maxRewards', type: 'number' },
    { headings: ['Codex', 'Faction'], field: 'codex', type: 'text' },
  ],
  blessings: COMMON_COLUMNS,
}

export function formatListHeadings(list: BattleListKey): string {
  return COLUMNS[list].map(({ headings }) => headings[0]).join(', ')
}

function findColumn(list: BattleListKey, cell: string): Column | undefined {
  const key = normalizeName(cell.replaceAll('_', ' '))
  return COLUMNS[list].find(({ headings }) => headings.some((heading) => normalizeName(heading) === key))
}

function parseCell(campaign: Campaign, { type, headings }: Column, text: string, lineNumber: number): unknown {
  const throwCellError = (expected: string): never =>
    throwValidationError(`Row ${lineNumber}, ${headings[0]}: “${formatExcerpt(text)}” is not ${expected}.`)
  switch (type) {
    case 'text':
      return text
    case 'number':
      return /^\+?\d+([.,]00?)?$/.test(text) ? parseInt(text, 10) : throwCellError('a whole number')
    case 'boolean':
      return /^(yes|y|true|x|1)$/i.test(text) || (!/^(no|n|false|0)$/i.test(text) && throwCellError('yes or no'))
    case 'tracker':
      return findByName(campaign.trackers, text)?.id ?? throwCellError('the name of a tracker')
  }
}

/** Rows under a header or, without one, a name on each line. `columns` has undefined for an empty heading. */
function readRows(
  list: BattleListKey,
  text: string,
): { columns: (Column | undefined)[]; rows: { lineNumber: number; cells: readonly string[] }[] } {
  const isNameHeading = (cell: string): boolean => findColumn(list, cell)?.field === 'name'
  const isHeader = (cells: readonly string[]): boolean => cells.length > 1 && cells.some(isNameHeading)
  const rows = parseDelimitedText(text, isHeader)
  if (!rows) {
    const hasOtherHeading = text.split(/[,\n]/, 20).some((cell) => (findColumn(list, cell)?.field ?? 'name') !== 'name')
    if (hasOtherHeading || /[\t;|]/.test(text))
      throwValidationError(`Put a row of headings first: ${formatListHeadings(list)}.`)
    const lines = splitTextLines(normalizeText(text)).map((line, index) => ({ lineNumber: index + 1, cells: [line] }))
    return { columns: COMMON_COLUMNS, rows: lines.filter(({ cells }) => !cells.some(isNameHeading)) }
  }
  const headerIndex = rows.findIndex(({ cells }) => isHeader(cells))
  const columns = (rows[headerIndex]?.cells ?? []).map((cell) =>
    cell.trim() === ''
      ? undefined
      : (findColumn(list, cell) ??
        throwValidationError(`The heading “${formatExcerpt(cell)}” is not one of: ${formatListHeadings(list)}.`)),
  )
  const repeated = columns.find((column, index) => column && columns.indexOf(column) < index)
  if (repeated) throwValidationError(`There are two columns for ${repeated.headings[0]}.`)
  return { columns, rows: rows.slice(headerIndex + 1).filter(({ cells }) => !isHeader(cells)) }
}

/** A pack of the entries in `text`. A row with an existing name changes only the cells that it fills. */
export function parsePastedList(campaign: Campaign, list: BattleListKey, text: string): RulePack {
  validatePackSize(text.length)
  const { columns, rows } = readRows(list, text.replace(/^```\w*\s*$/gm, ''))
  const existing = Object.fromEntries(getPackEntries(campaign, list).map((entry) => [entry.id, entry]))
  const entries = rows.flatMap(({ lineNumber, cells }) => {
    if (cells.some((cell, index) => columns[index]?.field === 'name' && /^totals?:?$/i.test(cell.trim()))) return []
    const [fields, bonus]: [Fields, Fields] = [{}, {}]
    for (const [index, cell] of cells.entries()) {
      if (/^[\s:–—-]*$/.test(cell)) continue
      const column =
        columns[index] ?? throwValidationError(`Row ${lineNumber}: “${formatExcerpt(cell)}” is under no heading.`)
      ;(column.isBonus ? bonus : fields)[column.field] = parseCell(campaign, column, cell.trim(), lineNumber)
    }
    if (Object.keys({ ...fields, ...bonus }).length === 0) return []
    if (typeof fields.name !== 'string') throwValidationError(`Row ${lineNumber} has no name.`)
    const id =
      findByName(existing, fields.name)?.id ??
      getUniqueName(`row${lineNumber}`, '-', (candidate) => candidate in existing)
    const previousBonus = campaign.ruleData.missions[id]?.bonus
    return [{ ...existing[id], ...fields, id, ...(list === 'missions' && { bonus: { ...previousBonus, ...bonus } }) }]
  })
  if (entries.length === 0) throwValidationError('There are no rows to add.')
  return validateRulePack({ name: `Pasted ${list}`, [list]: entries })
}
