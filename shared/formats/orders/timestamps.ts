import type { OrderRow } from './row'

/** The rows of one table record, with the text of its timestamp cells. */
export interface TimestampedRecord {
  timestamp: string
  rows: OrderRow[]
}

const NUMERIC_DATE = /(\d{1,4})[./-](\d{1,2})[./-](\d{1,4})/
const NAMED_DATE = /\d{1,2} [a-z]{3,9},? \d{4}|[a-z]{3,9} \d{1,2},? \d{4}/i
const TIME = /(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?\s*(?:([ap])\.?m)?/i

/** Milliseconds since the epoch, or NaN if `text` has no date that is valid in the given field order. */
function parseTimestamp(text: string, isDayFirst: boolean): number {
  const [dateText = NAMED_DATE.exec(text)?.[0], ...fields] = NUMERIC_DATE.exec(text) ?? []
  if (dateText === undefined) return NaN
  const [first = 0, second = 0, third = 0] = fields.map(Number)
  const [year, month, day] =
    first > 31 ? [first, second, third] : isDayFirst ? [third, second, first] : [third, first, second]
  if (month > 12) return NaN
  const date = fields[0] ? Date.UTC(year < 100 ? year + 2000 : year, month - 1, day) : Date.parse(`${dateText} UTC`)
  const [, hours = 0, minutes = 0, seconds = 0, meridiem] = TIME.exec(text.replace(dateText, '')) ?? []
  const hour = meridiem ? (Number(hours) % 12) + (meridiem.toLowerCase() === 'p' ? 12 : 0) : Number(hours)
  return date + ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000
}

function sortRecords(records: readonly TimestampedRecord[], isDayFirst: boolean): { span: number; rows: OrderRow[] } {
  const entries = records.map(({ timestamp, rows }) => ({ time: parseTimestamp(timestamp, isDayFirst), rows }))
  const times = entries.map(({ time }) => time)
  // In a table sorted newest first, the upper of two records with equal timestamps is the newer.
  if ((times[0] ?? 0) > (times.at(-1) ?? 0) && times.every((time, index) => time <= (times[index - 1] ?? time)))
    entries.reverse()
  return {
    span: times.some(Number.isNaN) ? Infinity : Math.max(...times) - Math.min(...times),
    rows: entries.sort((a, b) => a.time - b.time).flatMap(({ rows }) => rows),
  }
}

/**
 * Reorders the rows of `records` within `rows`, oldest first; other rows keep their index. Numeric dates are read
 * day-first or month-first, whichever gives the shorter span. If that is undecidable, the rows it affects are flagged.
 */
export function sortRowsByTimestamp(rows: readonly OrderRow[], records: readonly TimestampedRecord[]): OrderRow[] {
  const datedRecords = records.filter(
    ({ timestamp }) => parseTimestamp(timestamp, true) || parseTimestamp(timestamp, false),
  )
  const [dayFirst, monthFirst] = [sortRecords(datedRecords, true), sortRecords(datedRecords, false)]
  const { span, rows: sortedRows } = monthFirst.span < dayFirst.span ? monthFirst : dayFirst
  if (dayFirst.span === monthFirst.span) {
    const getLastDestinations = (candidates: readonly OrderRow[]): Map<string | null, string | null> =>
      new Map(candidates.map(({ subject, destination }) => [subject.army, destination.to]))
    const [expected, alternative] = [getLastDestinations(dayFirst.rows), getLastDestinations(monthFirst.rows)]
    for (const row of sortedRows)
      if (expected.get(row.subject.army) !== alternative.get(row.subject.army))
        row.contextError ??= {
          kind: 'context',
          message: "The dates can be read day first or month first, so this army's newest row is unknown.",
        }
  }
  if (span === Infinity) return [...rows]
  const datedRows = new Set(sortedRows)
  let index = 0
  return rows.map((row) => (datedRows.has(row) ? (sortedRows[index++] ?? row) : row))
}
