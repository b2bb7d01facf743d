import { sum } from '../../../util/collections'
import { throwValidationError } from '../../../util/errors'
import { normalizeName } from '../../../util/text-format'
import { formatExcerpt } from '../../input/text'
import { parseEnhancement } from '../enhancement'
import { detectOtherGame } from '../games'
import { CHARACTER_WORD, ENHANCEMENT_LABEL, parseField } from '../labels'
import { checkUnitCount, pointsOf, type ArmyList, type ListedUnit, type UnparsedLine } from '../army-list'
import { findPoints } from '../points'
import { groupLines, type GroupedLines } from './blocks'
import { classifyLine, type ClassifiedLine, type PricedLine } from './classify'
import type { TextFormat } from './format'
import { cardsFormat } from './formats/cards'
import { frenchTournamentFormat } from './formats/french-tournament'
import { ironBuiltFormat } from './formats/iron-built'
import { listForgeFormat } from './formats/list-forge'
import { newRecruitFormat } from './formats/new-recruit'
import { officialAppFormat } from './formats/official-app'
import { tournamentFormat } from './formats/tournament'
import { findTrailingNumber, typedFormat } from './formats/typed'
import { warOrganFormat } from './formats/war-organ'
import { warmindFormat } from './formats/warmind'
import { splitLines, translatePointsUnit } from './lines'
import { getNestedModelLines } from './models'
import { CHARACTER_SLOT, readUnit, type ListContext } from './unit'

/** Most specific first. */
const FORMATS: readonly TextFormat[] = [
  frenchTournamentFormat,
  warmindFormat,
  ironBuiltFormat,
  warOrganFormat,
  newRecruitFormat,
  tournamentFormat,
  listForgeFormat,
  officialAppFormat,
  cardsFormat,
]

export function readText(text: string): ArmyList {
  const lines = translatePointsUnit(splitLines(text)).map(classifyLine)
  return readRepeatedList(lines) ?? readLines(lines)
}

/** Reads a list whose title, or whole text, was pasted twice. Null if it was not. */
function readRepeatedList(lines: readonly ClassifiedLine[]): ArmyList | null {
  const opening = lines.find((line) => findPoints(line.text) !== null)
  const repeat = opening && lines.find((line) => line !== opening && line.text.endsWith(opening.text))
  if (!opening || !repeat) return null
  const isTitleOf = (list: ArmyList): boolean => list.units.length > 0 && list.statedPoints === findPoints(opening.text)
  const [openingIndex, repeatIndex] = [lines.indexOf(opening), lines.indexOf(repeat)]
  // Without a line break between the copies, the second starts in the last line of the first.
  const second = readLines([{ ...opening, lineNumber: repeat.lineNumber }, ...lines.slice(repeatIndex + 1)])
  if (repeatIndex === openingIndex + 1)
    return isTitleOf(second) && second.statedPoints === pointsOf(second.units) ? second : null
  const remainder = classifyLine({ ...repeat, text: repeat.text.slice(0, -opening.text.length) })
  const first = readLines([...lines.slice(0, repeatIndex), ...(remainder.text ? [remainder] : [])])
  if (!isTitleOf(first)) return null
  const getSignature = ({ units }: ArmyList): string => units.map((unit) => `${unit.datasheet} ${unit.points}`).join()
  const hasNoSecondBody = !lines.slice(repeatIndex + 1).some(({ kind }) => kind === 'priced')
  if (hasNoSecondBody || getSignature(first) === getSignature(second)) return first
  if (opening.kind !== 'priced' || !isTitleOf(second)) return null
  throwValidationError(
    `That text has two different lists with one title: the second starts at line ${repeat.lineNumber}. Paste only one.`,
  )
}

function readLines(sourceLines: readonly ClassifiedLine[]): ArmyList {
  const format = FORMATS.find((candidate) => candidate.matches(sourceLines)) ?? typedFormat
  const lines = format.normalizeLines?.(sourceLines).map(classifyLine) ?? sourceLines
  const grouped = groupLines(lines, format)
  const { blocks } = grouped
  checkUnitCount(blocks.length)
  const title = findTitle(grouped.preamble, lines)
  const context: ListContext = {
    format,
    blocks,
    hasCharacterSlots: blocks.some(({ line }) => CHARACTER_SLOT.test(line.slot) || CHARACTER_WORD.test(line.slot)),
    hasCharacterSection: blocks.some(({ section }) => CHARACTER_WORD.test(section?.name ?? '')),
    nested: blocks.some(({ details }) => getNestedModelLines(details).length > 0),
    imperium: /^imperium\b/i.test(
      getHeaderValues(lines, 'faction keyword')[0] ?? (format.itemized ? (title?.name ?? '') : ''),
    ),
    hasPowerLevel: blocks.some(({ line }) => /\d ?PL\b/i.test(line.text)),
  }
  const units = blocks.map((block) => readUnit(block, context))
  applyHeader(units, lines)
  const statedPoints = getStatedPoints(lines, title)
  const sourceTexts = new Map(sourceLines.map((line) => [line.lineNumber, line.text]))
  return {
    format: format.name,
    name: title?.name ?? '',
    statedPoints,
    statedUnits: Number.parseInt(getHeaderValues(lines, 'number of units')[0] ?? '') || null,
    supplyLimit: getAmounts(lines, 'supplyLimit')[0] ?? null,
    hasKeywords: false,
    otherGame: detectOtherGame(lines.filter(({ kind }) => kind !== 'priced').map((line) => line.text)),
    units,
    unparsedLines: findUnparsedLines(grouped, format, title, statedPoints === pointsOf(units)).map((line) => ({
      ...line,
      text: formatExcerpt(sourceTexts.get(line.lineNumber) ?? line.text, 200),
    })),
  }
}

/** A battle size in an unknown language is a round number, and is never the list's first line. */
function isBattleSize(line: PricedLine, lines: readonly ClassifiedLine[]): boolean {
  return line.points % 500 === 0 && line !== lines[0] && !lines.some(({ kind }) => kind === 'limit')
}

function findTitle(preamble: readonly PricedLine[], lines: readonly ClassifiedLine[]): PricedLine | undefined {
  const last = preamble.at(-1)
  return preamble.at(last && isBattleSize(last, lines) && (preamble.length > 1 || followsSetup(last, lines)) ? -2 : -1)
}

function followsSetup(line: PricedLine, lines: readonly ClassifiedLine[]): boolean {
  return lines.some(
    (other) => other.kind === 'header' && other.key === 'detachment' && other.lineNumber < line.lineNumber,
  )
}

/** The value of a `+ KEY:` line, then those of its `&` continuation lines. */
function getHeaderValues(lines: readonly ClassifiedLine[], key: string): string[] {
  let currentKey = ''
  return lines.flatMap((line) => {
    if (line.kind !== 'header') return []
    if (line.key !== '&') currentKey = line.key
    return currentKey === key ? [line.value] : []
  })
}

function getAmounts(lines: readonly ClassifiedLine[], kind: 'total' | 'force' | 'limit' | 'supplyLimit'): number[] {
  return lines.flatMap((line) => (line.kind === kind && line.points !== null ? [line.points] : []))
}

function getStatedPoints(lines: readonly ClassifiedLine[], title: PricedLine | undefined): number | null {
  const forceTotals = getAmounts(lines, 'force')
  const limits = getAmounts(lines, 'limit')
  // A list can be named after its battle size, which then appears twice.
  const titlePoints = title?.points ?? (limits.length > 1 ? limits[0] : undefined)
  return getAmounts(lines, 'total').at(-1) ?? titlePoints ?? (forceTotals.length > 0 ? sum(forceTotals) : null)
}

/** Adds the warlord and Enhancements that only the header names. Matches by name, because its `Char1` can be wrong. */
function applyHeader(units: readonly ListedUnit[], lines: readonly ClassifiedLine[]): void {
  const findUnits = (reference: string): ListedUnit[] =>
    units.filter((unit) => normalizeName(unit.datasheet) === normalizeName(reference.replace(/^\w+\d: ?/, '')))
  const [warlord] = findUnits(getHeaderValues(lines, 'warlord')[0] ?? '')
  if (warlord && !units.some((unit) => unit.warlord)) Object.assign(warlord, { warlord: true, character: true })
  if (units.some((unit) => unit.enhancement)) return
  for (const value of getHeaderValues(lines, 'enhancement')) {
    const [, name, reference = ''] = /^(.+) \(on (.+)\)$/i.exec(value) ?? []
    const bearer = findUnits(reference).find((unit) => !unit.enhancement)
    if (bearer) Object.assign(bearer, parseEnhancement(name, bearer.character), { enhancementCandidates: [] })
  }
}

/** `totalMatches` proves that the points on detail lines are included in their units'. */
function findUnparsedLines(
  { blocks, preamble, orphans }: GroupedLines,
  format: TextFormat,
  title: PricedLine | undefined,
  totalMatches: boolean,
): UnparsedLine[] {
  const isOption = ({ text }: ClassifiedLine): boolean =>
    /[([]\+ ?\d/.test(text) || ENHANCEMENT_LABEL.test(parseField(text)?.label ?? '')
  const nestedLines = blocks.flatMap(({ details, notes }) => [
    ...(format.itemized || totalMatches ? [] : details),
    ...notes,
  ])
  const candidates = [
    ...preamble.filter(({ points }) => points !== title?.points && points % 500 !== 0),
    ...orphans.filter(({ kind, text }) => kind === 'priced' || findPoints(text) !== title?.points),
    ...nestedLines.filter((line) => !isOption(line)),
  ]
  return candidates
    .toSorted((a, b) => a.lineNumber - b.lineNumber)
    .flatMap(({ lineNumber, text }) => {
      const points = findPoints(text) ?? (format.handTyped ? findTrailingNumber(text) : null)
      return points === null ? [] : { lineNumber, text, points }
    })
}
