import { sum } from '../../../util/collections'
import { normalizeName } from '../../../util/text-format'
import { isKnownHeading, parseField } from '../labels'
import { checkEntryCount } from '../army-list'
import { findPoints } from '../points'
import { parseUnitName } from '../unit-name'
import type { ClassifiedLine, DetailLine, PricedLine } from './classify'
import type { TextFormat } from './format'

export interface Section {
  name: string
  /** `marked` has markup or a subtotal, `known` is a recognised word, and `inferred` has only its position. */
  source: 'marked' | 'known' | 'inferred'
  /** Whether it holds one attached unit: its leaders, then their bodyguard. */
  attached: boolean
}

/** A priced line and the lines under it. */
export interface UnitBlock {
  line: PricedLine
  section: Section | null
  details: DetailLine[]
  /** Unbulleted text under the line. */
  notes: ClassifiedLine[]
}

export interface GroupedLines {
  blocks: UnitBlock[]
  /** Priced lines above the first unit. */
  preamble: PricedLine[]
  /** Details and text that belong to no block. */
  orphans: ClassifiedLine[]
}

const SETTINGS_SECTION = /^(?:configuration|stratagems)/i
/** `Attached Unit 1` in any language. */
const NUMBERED_HEADING = /^\D+ \d{1,2}(?: \D+)?$|^attached unit [a-z]$/i

export function groupLines(lines: readonly ClassifiedLine[], format: TextFormat): GroupedLines {
  const blocks: UnitBlock[] = []
  const orphans: ClassifiedLine[] = []
  let section = null as Section | null
  let block: UnitBlock | null = null
  for (const [index, line] of lines.entries()) {
    const nextSection = parseSection(line, lines[index + 1], format)
    if (nextSection) {
      section = nextSection
      block = null
    } else if (SETTINGS_SECTION.test(section?.name ?? '') && (format.itemized || line.kind !== 'priced')) continue
    else if (line.kind === 'priced') {
      block = { line, section, details: [], notes: [] }
      checkEntryCount(blocks.push(block))
    } else if (line.kind === 'detail') (block?.details ?? orphans).push(line)
    else if (line.kind === 'other') (block?.notes ?? orphans).push(line)
    else if (line.kind !== 'header' || line.key !== '') block = null
  }
  orphans.push(...findEmptyPricedHeadings(lines))
  const candidates = removeSubtotals(blocks)
  const minPreambleCount = countPreambleBlocks(candidates, lines, format)
  const strays = findStrayBlocks(candidates.slice(minPreambleCount), lines, format)
  const units = candidates.filter((candidate) => !strays.includes(candidate))
  // A title is recognised by the sum of the units, which the stray lines had changed.
  const preamble = units.splice(0, minPreambleCount || countPreambleBlocks(units, lines, format))
  orphans.push(...strays.map(({ line }) => line))
  orphans.push(...[...preamble, ...strays].flatMap(({ details, notes }) => [...details, ...notes]))
  return { blocks: units, preamble: preamble.map(({ line }) => line), orphans }
}

const EXPORT_FOOTER = /^(?:export|created|built|generated)\S* (?:with|by|avec|mit|con) /i

/** Priced lines with no details that break the list's notation: chat around an export, or another list's title. */
function findStrayBlocks(
  blocks: readonly UnitBlock[],
  lines: readonly ClassifiedLine[],
  format: TextFormat,
): UnitBlock[] {
  const hasBrackets = ({ line }: UnitBlock): boolean => /[([][^)\]]*\d/.test(line.text)
  const hasSeparator = ({ line }: UnitBlock): boolean => /[-–—:=|,([] ?\d/.test(line.text)
  const isCapitalized = ({ line }: UnitBlock): boolean => /\p{Lu}/u.test(line.name)
  const isUsual = (predicate: (block: UnitBlock) => boolean): boolean =>
    blocks.filter(predicate).length * 2 >= blocks.length
  const usesBrackets = !format.handTyped && isUsual(hasBrackets)
  const usesSeparatorsAndCapitals = isUsual((block) => hasSeparator(block) && isCapitalized(block))
  const footerLineNumber = lines.findLast(({ text }) => EXPORT_FOOTER.test(text))?.lineNumber ?? 0
  const hasFooter = !format.handTyped && footerLineNumber > (blocks[0]?.line.lineNumber ?? 0)
  const outline = lines.filter(({ kind }) => kind === 'priced' || kind === 'limit')
  return blocks.filter((block) => {
    const { line, details } = block
    if (details.length > 0) return false
    return (
      (usesBrackets && !hasBrackets(block)) ||
      (usesSeparatorsAndCapitals && !hasSeparator(block) && !isCapitalized(block)) ||
      (hasFooter && line.lineNumber > footerLineNumber && line.suffix === '') ||
      (format.positionalHeadings && outline[outline.indexOf(line) + 1]?.kind === 'limit' && line !== outline.at(-2))
    )
  })
}

/** A heading's points are a subtotal only if a priced line follows it. Otherwise it may be a unit. */
function findEmptyPricedHeadings(lines: readonly ClassifiedLine[]): ClassifiedLine[] {
  const outline = lines.filter(({ kind }) => kind === 'heading' || kind === 'priced')
  return outline.filter((line, index) => {
    if (line.kind !== 'heading' || isKnownHeading(line.name) || !findPoints(line.text)) return false
    const next = outline[index + 1]
    return next?.kind !== 'priced' && !(next?.kind === 'heading' && isKnownHeading(next.name))
  })
}

function parseSection(line: ClassifiedLine, next: ClassifiedLine | undefined, format: TextFormat): Section | null {
  if (line.kind === 'heading')
    return {
      name: line.name,
      source: line.marked ? 'marked' : 'known',
      attached: /^attached unit \w+$/i.test(line.name),
    }
  if (line.kind !== 'other' || next?.kind !== 'priced' || line.text.length > 50) return null
  if (parseField(line.text)?.value || findPoints(line.text) !== null) return null
  const isUpperCase = /^[\p{Lu}' ]+$/u.test(line.text) && next.name !== next.name.toUpperCase()
  if (!format.positionalHeadings && !isUpperCase && !/^\p{L}.*:$/u.test(line.text)) return null
  const name = line.text.replace(/ ?:$/, '')
  return { name, source: 'inferred', attached: format.positionalHeadings === true && NUMBERED_HEADING.test(name) }
}

/** Removes each `Leader + Squad (255 pts)` that is followed by its members, and makes them an attached section. */
function removeSubtotals(blocks: readonly UnitBlock[]): UnitBlock[] {
  const remaining = [...blocks]
  const getDatasheet = (name: string): string => normalizeName(parseUnitName(name).datasheet)
  for (let index = 0; index < remaining.length; index++) {
    const { line, details } = remaining[index] as UnitBlock
    const names = line.name.split(' + ')
    const members = remaining.slice(index + 1, index + 1 + names.length)
    if (names.length < 2 || details.length > 0 || members.length < names.length) continue
    const isSubtotal =
      sum(members.map((member) => member.line.points)) === line.points ||
      members.every((member) => names.map(getDatasheet).includes(getDatasheet(member.line.name)))
    if (!isSubtotal) continue
    const section: Section = { name: 'Attached Unit', source: 'known', attached: true }
    remaining.splice(index, names.length + 1, ...members.map((member) => ({ ...member, section })))
  }
  return remaining
}

/** A title or a battle size has the syntax of a unit. It is told apart by what follows it, or by its points. */
function countPreambleBlocks(
  blocks: readonly UnitBlock[],
  lines: readonly ClassifiedLine[],
  format: TextFormat,
): number {
  const bodyIndex = blocks.findIndex(
    ({ line, details, section }) =>
      details.some((detail) => detail.bulleted) || line.suffix.length > 1 || (section && section.source !== 'inferred'),
  )
  const candidates = bodyIndex < 0 ? blocks : blocks.slice(0, bodyIndex)
  const body = blocks[bodyIndex]
  const setupEnd = lines.findLast(
    (line) =>
      ['limit', 'header', 'force'].includes(line.kind) &&
      line.lineNumber < ((body ?? blocks.at(-1))?.line.lineNumber ?? 0),
  )
  const aboveSetupCount = candidates.filter(({ line }) => line.lineNumber < (setupEnd?.lineNumber ?? 0)).length
  if (format.positionalHeadings && body?.section) {
    const aboveSectionCount = candidates.filter(({ section }) => section !== body.section).length
    if (aboveSectionCount > 0) return Math.max(aboveSetupCount, aboveSectionCount)
  }
  if (aboveSetupCount > 0) return aboveSetupCount
  const [first] = candidates
  if (!first || /^\d+ ?[x×] /i.test(first.line.name)) return 0
  const { name, points } = first.line
  const otherPoints = sum(blocks.slice(1).map(({ line }) => line.points))
  const isAboveHeading = candidates.length === 1 && Boolean(body?.section)
  const isTotal = points === otherPoints && (blocks.length > 2 || isAboveHeading)
  const isLimit =
    points >= 500 && (isAboveHeading || (points >= 0.9 * otherPoints && (blocks.length > 3 || points % 250 === 0)))
  return name === '' || isTotal || (isLimit && blocks.length > 1) ? 1 : 0
}
