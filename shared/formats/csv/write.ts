import Papa from 'papaparse'
import { hasTerritoryMode, hasMap } from '../../model/capabilities'
import { getPlayerName } from '../../model/players'
import type { PublicView } from '../../views/public/types'
import type { PlayerId } from '../../model/schemas'
import { unique } from '../../util/collections'
import type { LabelledLine } from '../../engine/force-rules'
import { formatHexLabel, formatLockLabel, getHexValue } from '../../model/hexes'
import { getHexType } from '../../model/hex-types'
import { findOwner, getOwner } from '../../model/owners'
import { findPlayerTeam, hasTeams } from '../../model/teams'
import { getScoreTitle } from '../../rules/scoring/score'
import { getStandingsTables } from '../../views/reports/standings-tables'

type Cell = string | number

/** Spreadsheets evaluate a cell with one of these prefixes as a formula, even after white space or in full width. */
const FORMULA_PATTERN = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/

/** The byte order mark makes Excel read UTF-8. */
function formatCsv(fields: string[], data: Cell[][]): string {
  const escapeCell = (cell: Cell): Cell =>
    // Where the list separator is a semicolon, a spreadsheet ignores our quotes and starts a cell after each one.
    typeof cell === 'string' ? cell.replace(/([;\t\r\n][\s"]{0,200})(?=[=+\-@])/g, "$1'") : cell
  const rows = [fields, ...data].map((row) => row.map(escapeCell))
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA_PATTERN })}\r\n`
}

function joinLines(lines: readonly LabelledLine[]): string {
  return lines.map(({ label, text }) => (text ? `${label}: ${text}` : label)).join(' | ')
}

/** Converts integer text to a number, so that spreadsheets can sum it. */
function parseNumericCell(text = ''): Cell {
  return /^[+−-]?\d[\d,]*$/.test(text) ? Number(text.replace('−', '-').replaceAll(',', '')) : text
}

/** If teams compete, their rows come first and have an empty Player cell. */
export function formatStandingsCsv(view: PublicView): string {
  const tables = getStandingsTables(view)
  const columns = tables[0]?.columns ?? []
  // In a league of victories, the Wins column is the score.
  const scoreFields = view.scoreUnit === 'victories' && !hasMap(view) ? [] : [getScoreTitle(view.scoreUnit)]
  const teamFields = hasTeams(view) ? ['Team'] : []
  const allianceFields = view.settings.usesAlliances && !hasTerritoryMode(view) ? ['Alliance'] : []
  const trackerNames = unique(Object.values(view.trackerLines).flatMap((lines) => lines.map(({ label }) => label)))
  const figureFields = [...scoreFields, ...columns.map(({ heading }) => heading), 'Wins', 'Draws', 'Losses']
  return formatCsv(
    [
      'Turn',
      'Rank',
      ...teamFields,
      'Player',
      'Played by',
      'Codex',
      ...allianceFields,
      ...figureFields,
      ...trackerNames,
    ],
    tables.flatMap(({ kind, rows }) =>
      rows.map((row) => {
        const {
          name = '',
          person = '',
          codex = '',
          alliance = null,
        } = (kind === 'players' && view.players[row.owner]) || {}
        const team = kind === 'teams' ? getOwner(view, row.owner) : findPlayerTeam(view, row.owner)
        const trackerLines = view.trackerLines[row.owner] ?? []
        return [
          ...[view.turn, row.rank, ...teamFields.map(() => team?.name ?? '')],
          ...[name, person, codex, ...allianceFields.map(() => view.alliances[alliance ?? '']?.name ?? '')],
          ...[
            ...scoreFields.map(() => row.score),
            ...columns.map(({ key }) => row[key]),
            row.wins,
            row.draws,
            row.losses,
          ],
          ...trackerNames.map((tracker) => parseNumericCell(trackerLines.find(({ label }) => label === tracker)?.text)),
        ]
      }),
    ),
  )
}

const STATUS_LABELS = {
  planned: 'To play',
  settling: 'Played',
  settled: 'Played',
  forfeited: 'Forfeited',
  void: 'Void',
}

/** One row per battle across `views`. A carried-over battle uses its latest state. */
export function formatBattlesCsv(views: readonly PublicView[]): string {
  const rows = new Map<string, Cell[]>()
  for (const view of views) {
    const formatNames = (ids: readonly PlayerId[]): string => ids.map((id) => getPlayerName(view, id)).join(' & ')
    for (const { id, turn, title, location: where, sides, status, victor, result, story } of view.battles) {
      const ordered = sides.toSorted((a, b) => Number(a.role === 'defender') - Number(b.role === 'defender'))
      const [first = '', ...others] = ordered.map((side) => formatNames(side.players.map(({ player }) => player)))
      const [points = '', opponentPoints = ''] = ordered.map((side) => side.points)
      const winner = victor === null ? '' : (sides[victor]?.name ?? '')
      rows.delete(id)
      rows.set(id, [
        turn,
        title,
        where,
        first,
        points,
        others.join(' | '),
        opponentPoints,
        STATUS_LABELS[status],
        winner,
        result ?? '',
        story,
      ])
    }
  }
  const sides = views.every(hasMap) ? ['Attacker', 'Defender'] : ['First side', 'Second side']
  const sideFields = sides.flatMap((side) => [side, `${side} points`])
  return formatCsv(
    ['Turn', 'Battle', 'Where', ...sideFields, 'Status', 'Victor', 'Result', 'Story'],
    [...rows.values()],
  )
}

export function formatRostersCsv(view: PublicView): string {
  const fixedColumns = ['Player', 'Force', 'Unit', 'Datasheet', 'Points', 'Models', 'Character', 'Keywords']
  const labels = view.forces.flatMap((force) => force.units.flatMap((unit) => unit.figures.map(({ label }) => label)))
  const figures = unique(labels).filter((label) => !fixedColumns.includes(label))
  return formatCsv(
    [...fixedColumns, ...figures, 'Record', 'Unavailable'],
    view.forces.flatMap((force) =>
      force.units.map((unit) => [
        getPlayerName(view, force.player),
        force.name,
        unit.name,
        unit.datasheet,
        unit.points,
        unit.models,
        unit.character ? 'Yes' : 'No',
        unit.keywords.join(', '),
        ...figures.map((label) => parseNumericCell(unit.figures.find((line) => line.label === label)?.text)),
        joinLines(unit.lines),
        unit.unavailable ?? '',
      ]),
    ),
  )
}

export function formatHexesCsv(view: PublicView): string {
  const worldNames = new Map(view.map.worlds.map(({ id, name }) => [id, name]))
  return formatCsv(
    ['Hex', 'World', 'Name', 'Type', 'Victory points', 'Owner', 'Status', 'Rule'],
    view.map.hexes.map((hex) => {
      const { name, publicRule } = getHexType(view, hex)
      return [
        formatHexLabel(hex.id),
        worldNames.get(hex.world) ?? '',
        hex.name,
        name,
        getHexValue(view, hex),
        findOwner(view, hex.owner)?.name ?? '',
        hex.locked ? formatLockLabel(view, hex) : hex.devastated ? 'Devastated' : '',
        publicRule,
      ]
    }),
  )
}
