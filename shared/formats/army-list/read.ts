import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import { unique } from '../../util/collections'
import { normalizeName, formatNumber, formatList } from '../../util/text-format'
import { readSourceText, type ImportSource } from '../input/file'
import { isSpreadsheet, readSpreadsheet } from '../input/spreadsheet'
import { formatExcerpt } from '../input/text'
import { parseJsonRoster, parseXmlRoster } from './roster-document'
import { checkUnitCount, type ArmyList, type ListedUnit } from './army-list'
import { parseDelimitedText } from './table/delimited'
import { readRosterTable, type RosterTable } from './table/read'
import { readText } from './text/read'
import { readTree } from './tree/read'

const MAX_MODEL_COUNT = 1000

/** Reads an army list in any known format but `.xlsx`, detected by content. Throws a `Refusal` for anything else. */
export function readArmyList(source: ImportSource): ArmyList {
  return validateList(
    parseSource(readSourceText(source, /\.(ros|json|txt|xml|csv|tsv|md)$/i, 'an army list').trimEnd()),
  )
}

/** Reads only text and tables, so that the player app needs no XML parser. */
export function readPlainArmyList(text: string): ArmyList {
  return validateList(parsePlainText(readSourceText(text, /\.txt$/i, 'an army list').trimEnd()))
}

/** Like `readArmyList`, and also reads the one sheet of an `.xlsx` workbook that has a roster. */
export async function readArmyListFile(bytes: Uint8Array): Promise<ArmyList> {
  if (!isSpreadsheet(bytes)) return readArmyList(bytes)
  const sheets = await readSpreadsheet(bytes)
  const rosters = sheets.flatMap(({ name, rows }) => {
    const table = readRosterTable(rows.map((cells, index) => ({ lineNumber: index + 1, cells })))
    return table?.rows.length ? [{ name, table }] : []
  })
  if (rosters.length > 1)
    throwValidationError(
      `That workbook has rosters on the sheets ${formatList(rosters.map(({ name }) => name))}. Copy one's cells and paste them.`,
    )
  const [roster] = rosters
  if (roster) return validateList(convertTable(roster.table))
  return readArmyList(sheets.flatMap(({ rows }) => rows.map((cells) => cells.join('\t'))).join('\n'))
}

function parseSource(text: string): ArmyList {
  // Chat apps put pasted text in a code fence.
  const content = text.trimStart().replace(/^```\w*\s*|```$/g, '')
  // A list's name may begin with a bracket, so one character does not identify markup.
  if (/^<(\?xml|!|[\w:]+\s+[\w:]+=|(\w+:)?roster|html)/i.test(content)) return readTree(parseXmlRoster(content))
  if (/^(\{\s*("|\}|$)|\[\s*[[{"])/.test(content)) return readTree(parseJsonRoster(content))
  return parsePlainText(text)
}

function parsePlainText(text: string): ArmyList {
  const table = readRosterTable(parseDelimitedText(text) ?? [])
  return table ? convertTable(table) : readText(text)
}

function convertTable({ title, rows, ...table }: RosterTable): ArmyList {
  for (const column of ['player', 'force'] as const) {
    const names = rows.map((row) => row[column]).filter(Boolean)
    if (unique(names.map(normalizeName)).length > 1)
      throwValidationError(
        `That table has units of more than one ${column}: ${formatExcerpt(formatList(unique(names)), 200)}. Copy the header and one ${column}'s rows, and paste them.`,
      )
  }
  return {
    ...table,
    format: 'Table',
    name: title,
    statedUnits: null,
    otherGame: null,
    units: rows.map(({ unit }) => unit),
  }
}

function validateList(list: ArmyList): ArmyList {
  if (list.units.length === 0) throwValidationError(getNoUnitsError(list))
  checkUnitCount(list.units.length)
  list.units.forEach(checkUnit)
  return { ...list, name: formatExcerpt(list.name, LIMITS.name) }
}

function getNoUnitsError({ otherGame, unparsedLines: [line] }: ArmyList): string {
  if (otherGame) return `That list is for ${otherGame}, not Warhammer 40,000.`
  const cause = line ? ` Line ${line.lineNumber}, "${formatExcerpt(line.text)}", was not understood.` : ''
  return `No units were found.${cause} Use a BattleScribe or New Recruit file, a table with Unit and Points columns, or text with lines like "Captain (80 points)".`
}

function checkUnit({ datasheet, points, models }: ListedUnit): void {
  if (datasheet === '') throwValidationError(`A unit of ${formatNumber(points)} points in that list has no name.`)
  if (!(points >= 0 && points <= LIMITS.points))
    throwValidationError(`${datasheet} must cost from 0 to ${formatNumber(LIMITS.points)} points. Check the list.`)
  if (models > MAX_MODEL_COUNT)
    throwValidationError(`${datasheet} has more than ${formatNumber(MAX_MODEL_COUNT)} models. Check the list.`)
}

/** Reads pasted text, or a file's bytes. */
export async function readArmyListSource(source: string | Uint8Array): Promise<ArmyList> {
  return typeof source === 'string' ? readArmyList(source) : readArmyListFile(source)
}
