import Papa from 'papaparse'
import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import { parseDelimitedText } from '../army-list/table/delimited'
import { validateImportSize } from '../input/file'
import { normalizeText, sanitizeName, splitTextLines } from '../input/text'
import { findPlayerColumn, getColumnIndexes, isPlayerHeader } from './player-columns'

export interface ListedPlayer {
  name: string
  person: string
  codex: string
  /** Empty if the list gives none. */
  team: string
}

const LIST_MARKER = /^\s*(?:[-*•]|\d+[.)])\s+/

/** Rows of name, person, codex and team, from a table whose header has them in any order. */
function readHeadedRows(text: string): string[][] | null {
  const rows = parseDelimitedText(text, isPlayerHeader) ?? []
  const header = rows.find(({ cells }) => isPlayerHeader(cells))
  if (!header) return null
  const { name, person, codex, team } = getColumnIndexes(header)
  const indexes = name === undefined ? [person, -1, codex, team] : [name, person, codex, team]
  return rows.slice(rows.indexOf(header) + 1).map(({ cells }) => indexes.map((index) => cells[index ?? -1] ?? ''))
}

/** A single line is a list of names. */
function readPlainRows(text: string): string[][] {
  const lines = splitTextLines(text)
    .map((line) => line.replace(LIST_MARKER, ''))
    .filter((line, index) => line.trim() && !(index === 0 && findPlayerColumn(line) && line.trim().length > 1))
  const delimiter = ['\t', ';'].find((candidate) => text.includes(candidate)) ?? ','
  const rows = lines.map((line) => Papa.parse<string[]>(line, { delimiter }).data[0] ?? [])
  return rows.length === 1 ? rows.flat().map((name) => [name]) : rows
}

/** Reads one player from each line: a name, then optionally who plays it, a codex and a team. */
export function readPlayerList(text: string): ListedPlayer[] {
  validateImportSize(text.length)
  const players = (readHeadedRows(text) ?? readPlainRows(normalizeText(text)))
    .map((cells) => cells.map((cell) => sanitizeName(cell.trim())))
    .map(([name = '', person = '', codex = '', team = '']) => ({
      name: (name || person).replace(LIST_MARKER, ''),
      person,
      codex,
      team,
    }))
    .filter(({ name }) => !/^[-:]*$/.test(name))
  if (players.length < 2 || players.length > LIMITS.players)
    throwValidationError(`A campaign needs 2 to ${LIMITS.players} players, and that list has ${players.length}.`)
  return players
}
