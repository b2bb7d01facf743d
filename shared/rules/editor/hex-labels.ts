import { requireValue, throwValidationError } from '../../util/errors'
import type { HexId } from '../../model/schemas'
import { normalizeName, formatNumber, formatList } from '../../util/text-format'
import type { Axial } from '../../model/hex-grid'
import type { Hex, World } from '../../model/map'
import { createHex, formatColumnName } from '../../model/create-hexes'

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz']
/** The stations' code, and words that can occur next to a hex label in a typed order. */
const RESERVED_CODES = ['st', 'to', 'at', 'in', 'on', 'by', 'go', 'if', 'no']

export function getWorldCodeError(code: string, worlds: readonly Pick<World, 'id'>[]): string | null {
  if (!/^[a-z]{2}$/.test(code)) return 'A code is two letters from A to Z.'
  if (RESERVED_CODES.includes(code))
    return `${code.toUpperCase()} would be misread in typed orders. Choose another code.`
  return worlds.some(({ id }) => id === code) ? `Another world has the code ${code.toUpperCase()}.` : null
}

/** The two letters that begin a planet's hex labels: its initials if they are free, else the next best. */
export function createWorldCode(name: string, worlds: readonly Pick<World, 'id'>[]): string {
  const words: string[] = normalizeName(name).match(/[a-z]+/g) ?? []
  const letters = [...words.join('')]
  const secondLetters = [words[1]?.[0] ?? '', ...letters.slice(1), ...ALPHABET]
  const codes = [...letters.slice(0, 1), ...ALPHABET].flatMap((first) => secondLetters.map((second) => first + second))
  return (
    codes.find((code) => !getWorldCodeError(code, worlds)) ??
    throwValidationError('Every two-letter code is taken by a world.')
  )
}

export function createStationWorld(number: number): Omit<World, 'x' | 'y'> {
  return { id: `st_${number}`, name: `Station ${number}`, kind: 'station', colour: '#9aa6b6' }
}

function sortByColumnAndRow<Cell extends Axial>(cells: readonly Cell[]): Cell[] {
  return cells.toSorted((a, b) => a.q - b.q || a.r - b.r)
}

/** Columns are lettered from the left, and each is numbered from its top, as on Malacus. */
export function createLabelledHexes(world: string, cells: readonly Axial[]): Hex[] {
  const sorted = sortByColumnAndRow(cells)
  const left = sorted[0]?.q ?? 0
  let row = 0
  return sorted.map((cell, index) => {
    row = sorted[index - 1]?.q === cell.q ? row + 1 : 1
    return createHex(`${world}_${formatColumnName(cell.q - left)}${row}`, world, cell)
  })
}

/** Null for a hex that is not labelled by column and row, such as a station or IZ 66. */
function parseGridPosition(hex: Hex): { column: string; row: number } | null {
  const [, column, row] = /_([a-z]+)(\d+)$/.exec(hex.id) ?? []
  return column === undefined ? null : { column, row: Number(row) }
}

/** The label of each hex of a world, regenerated with the given code. */
export function getNormalizedLabels(worldHexes: readonly Hex[], code: string): Map<HexId, HexId> {
  const ids = new Map(worldHexes.map((hex) => [hex.id, code + hex.id.slice(hex.world.length)]))
  const grid = sortByColumnAndRow(worldHexes.filter(parseGridPosition))
  createLabelledHexes(code, grid).forEach(({ id }, index) => ids.set(requireValue(grid[index], 'hex').id, id))
  return ids
}

/**
 * Labels new cells without changing existing labels: each gets its column's next row, and a new column the next free
 * letter.
 */
export function createAppendedHexes(worldHexes: readonly Hex[], world: string, cells: readonly Axial[]): Hex[] {
  const columns = new Map<number, string>()
  const rows = new Map<string, number>()
  for (const hex of worldHexes) {
    const gridPosition = parseGridPosition(hex)
    if (!gridPosition) continue
    columns.set(hex.q, gridPosition.column)
    rows.set(gridPosition.column, Math.max(gridPosition.row, rows.get(gridPosition.column) ?? 0))
  }
  let letter = 0
  return sortByColumnAndRow(cells).map((cell) => {
    while (rows.has(formatColumnName(letter))) letter++
    const column = columns.get(cell.q) ?? formatColumnName(letter)
    const row = (rows.get(column) ?? 0) + 1
    columns.set(cell.q, column)
    rows.set(column, row)
    return createHex(`${world}_${column}${row}`, world, cell)
  })
}

/** Lists only the first few hexes, because there may be thousands. */
export function formatTruncatedList(names: readonly string[]): string {
  return formatList(names.length > 7 ? [...names.slice(0, 6), `${formatNumber(names.length - 6)} more`] : names)
}
