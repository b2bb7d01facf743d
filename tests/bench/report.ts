import { readFileSync } from 'node:fs'
import type { BenchmarkResults, CampaignSize, Timings } from './results'

interface Target {
  /** If true, the ratio is peer / app and `limit` is a minimum. Otherwise it is app / peer and `limit` is a maximum. */
  isSpeedup: boolean
  /** Undefined for a ratio that is only reported. */
  limit?: number
  unit?: string
}

const KEY_TARGETS: Record<string, Target> = {
  panVsIdle: { isSpeedup: false, limit: 1.1 },
  panVsHexgrid: { isSpeedup: true },
  firstDrawVsHexgrid: { isSpeedup: true, limit: 3 },
  commandVsBoardgame: { isSpeedup: true, limit: 5 },
  dragVsIdle: { isSpeedup: false, limit: 1.25 },
  startVsBare: { isSpeedup: false, limit: 1.75 },
  saveLateVsEarly: { isSpeedup: false, limit: 1.25 },
  memoryVsBare: { isSpeedup: false, limit: 2.25, unit: 'MB' },
  catalogueVsParse: { isSpeedup: false, limit: 2 },
}

/** `recordedMs` is the figure of version 0.1.0 on a two-core Linux machine. */
const ACTION_TARGETS: { name: string; size: CampaignSize; recordedMs: number; limit: number }[] = [
  { name: 'Export everything', size: 'Large', recordedMs: 27_000, limit: 3 },
  { name: 'Chronicle PDF', size: 'Large', recordedMs: 7000, limit: 2 },
  { name: 'Correct the first result', size: 'Large', recordedMs: 3000, limit: 3 },
  { name: 'Show Forces', size: 'Club', recordedMs: 260, limit: 2 },
  { name: 'Preview a 30-unit BattleScribe list', size: 'Club', recordedMs: 500, limit: 2 },
]

const MAX_PLAYER_APP_KILOBYTES = 400
const SIZES: CampaignSize[] = ['Club', 'Large']

type Baseline = Record<CampaignSize, Timings>

/** Reads the action table of the benchmark output at `path`. Throws if a row of `ACTION_TARGETS` is missing. */
export function readBaseline(path: string): Baseline {
  const rows = readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()))
  const headerIndex = rows.findIndex(([, title]) => title === 'What the master does')
  const baseline: Baseline = { Club: {}, Large: {} }
  for (const { name, size } of ACTION_TARGETS) {
    const row = rows.slice(headerIndex).find(([, rowName]) => rowName === name)
    const milliseconds = Number(row?.[rows[headerIndex]?.indexOf(`${size}, ms`) ?? -1])
    if (!(milliseconds > 0)) throw new Error(`${path} has no figure for "${name}" in the column "${size}, ms".`)
    baseline[size][name] = milliseconds
  }
  return baseline
}

const roundValue = (value: number) => Number(value.toPrecision(3))
const formatValue = (value: number | undefined, unit = '') =>
  value === undefined ? '' : `${roundValue(value)} ${unit}`.trim()
const formatVerdict = (isMet: boolean) => (isMet ? 'Met' : '**Missed**')
const getRatio = (ours: number, peer: number, { isSpeedup }: Target) => (isSpeedup ? peer / ours : ours / peer)

function formatTable(header: string[], rows: string[][]) {
  if (rows.length === 0) return ''
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')
}

/** The cells for both values, the ratio, the target and the result. */
function createComparisonCells(ours: number | undefined, peer: number | undefined, target: Target) {
  const { isSpeedup, limit, unit = 'ms' } = target
  const targetText = limit === undefined ? 'none' : `${isSpeedup ? 'at least' : 'at most'} ${limit}`
  if (ours === undefined || peer === undefined) return ['', '', '', targetText, '**Not measured**']
  const ratio = getRatio(ours, peer, target)
  const result = limit === undefined ? '' : formatVerdict(isSpeedup ? ratio >= limit : ratio <= limit)
  return [formatValue(ours, unit), formatValue(peer, unit), formatValue(ratio), targetText, result]
}

export function getKeyRatios({ comparisons }: BenchmarkResults) {
  return Object.fromEntries(
    Object.entries(KEY_TARGETS).flatMap(([key, target]) =>
      comparisons[key] ? [[key, roundValue(getRatio(...comparisons[key], target))]] : [],
    ),
  )
}

/** Markdown. Without `baseline`, actions are compared with their `recordedMs`. */
export function formatResults(results: BenchmarkResults, baseline?: Baseline) {
  const { comparisons, actions, features, playerAppKilobytes, failedStepNames } = results
  const actionNames = new Set(SIZES.flatMap((size) => Object.keys(actions[size])))
  return [
    failedStepNames.length > 0 && `**Failed, so some figures are missing:** ${failedStepNames.join(', ')}.`,
    formatTable(
      ['Key', 'Hexmarshal', 'Peer', 'Ratio', 'Target', 'Result'],
      Object.entries(KEY_TARGETS).map(([key, target]) => [
        `\`${key}\``,
        ...createComparisonCells(comparisons[key]?.[0], comparisons[key]?.[1], target),
      ]),
    ),
    baseline
      ? 'Against version 0.1.0, from a run of its own benchmark:'
      : 'Against the recorded figures of version 0.1.0, which are from another run:',
    formatTable(
      ['Action', 'Now', '0.1.0', 'Times faster', 'Target', 'Result'],
      ACTION_TARGETS.map(({ name, size, recordedMs, limit }) => [
        `${name}, ${size.toLowerCase()}`,
        ...createComparisonCells(actions[size][name], baseline?.[size][name] ?? recordedMs, { isSpeedup: true, limit }),
      ]),
    ),
    formatTable(
      ['What the master does', ...SIZES.map((size) => `${size}, ms`)],
      [...actionNames].map((name) => [name, ...SIZES.map((size) => formatValue(actions[size][name]))]),
    ),
    formatTable(
      ['Feature', 'ms'],
      Object.entries(features).map(([name, milliseconds]) => [name, formatValue(milliseconds)]),
    ),
    playerAppKilobytes !== undefined &&
      `The player app's page is ${formatValue(playerAppKilobytes, 'KB')} as sent, against a guide of ${MAX_PLAYER_APP_KILOBYTES} KB: ${formatVerdict(playerAppKilobytes < MAX_PLAYER_APP_KILOBYTES)}.`,
  ]
    .filter(Boolean)
    .join('\n\n')
}
