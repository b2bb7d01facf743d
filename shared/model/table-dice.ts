import { z } from 'zod'

export const tableDiceSchema = z.enum(['D3', 'D6', '2D6', 'D66'])
export type TableDice = z.infer<typeof tableDiceSchema>

export interface ResultRange {
  min: number
  max: number
}

export const DIE_FACES = [1, 2, 3, 4, 5, 6]

export function getDiceCount(dice: TableDice): number {
  return dice === 'D3' || dice === 'D6' ? 1 : 2
}

/** A D3 is a D6 halved and rounded up. The first die of a D66 is the tens. */
export function getDiceResult(dice: TableDice, [first = 0, second = 0]: readonly number[]): number {
  return { D3: Math.ceil(first / 2), D6: first, '2D6': first + second, D66: first * 10 + second }[dice]
}

/** In ascending order. */
export function getPossibleResults(dice: TableDice): number[] {
  return [...new Set(DIE_FACES.flatMap((first) => DIE_FACES.map((second) => getDiceResult(dice, [first, second]))))]
}

export function findRowForFaces<Row extends ResultRange>(
  { dice, rows }: { dice: TableDice; rows: readonly Row[] },
  faces: readonly number[],
): Row | undefined {
  const result = getDiceResult(dice, faces)
  return rows.find(({ min, max }) => min <= result && result <= max)
}

/** Divides the results of `dice` evenly among `rows`, which must not outnumber them. */
export function assignEvenRanges<Row>(dice: TableDice, rows: readonly Row[]): (Row & ResultRange)[] {
  const results = getPossibleResults(dice)
  const getStart = (index: number): number => Math.floor((index * results.length) / rows.length)
  return rows.map((row, index) => ({
    ...row,
    min: results[getStart(index)] ?? 0,
    max: results[getStart(index + 1) - 1] ?? 0,
  }))
}

export function formatRange({ min, max }: ResultRange): string {
  return min === max ? String(min) : `${min}–${max}`
}

/** Reads "3", "2-5", "2 to 5", "10+" and "4 or less". Null if `text` is none of these. */
export function parseRange(dice: TableDice, text: string): ResultRange | null {
  const [, first, last, above, below] =
    /^(\d{1,3})(?:\s*(?:\p{Pd}|−|to|\.\.)\s*(\d{1,3})|\s*(\+|or more)|\s*(or less))?$/iu.exec(text.trim()) ?? []
  if (first === undefined) return null
  const results = getPossibleResults(dice)
  return {
    min: below ? Math.min(...results) : Number(first),
    max: above ? Math.max(...results) : Number(last ?? first),
  }
}

/** The first row that makes `rows` cover some result of `dice` other than exactly once. */
export function findRangeProblem(
  dice: TableDice,
  rows: readonly ResultRange[],
): { index: number; message: string } | null {
  const results = getPossibleResults(dice)
  for (const [index, row] of rows.entries()) {
    const impossible = [row.min, row.max].find((result) => !results.includes(result))
    if (impossible !== undefined) return { index, message: `${dice} cannot roll ${impossible}.` }
    if (row.min > row.max) return { index, message: `Put the lower number first: ${row.max}–${row.min}.` }
    const other = rows.slice(0, index).find(({ min, max }) => min <= row.max && row.min <= max)
    if (other) return { index, message: `Two rows cover a roll of ${Math.max(row.min, other.min)}.` }
  }
  const missing = results.find((result) => !rows.some(({ min, max }) => min <= result && result <= max))
  if (missing === undefined) return null
  const nextIndex = rows.findIndex(({ min }) => min > missing)
  return {
    index: nextIndex < 0 ? Math.max(0, rows.length - 1) : nextIndex,
    message: `No row covers a roll of ${missing}.`,
  }
}
