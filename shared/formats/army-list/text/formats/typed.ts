import { sum } from '../../../../util/collections'
import { getFieldName } from '../../fields'
import { ENHANCEMENT_LABEL, parseField } from '../../labels'
import { findPoints } from '../../points'
import { classifyLine, parsePricedText, type ClassifiedLine, type PricedLine } from '../classify'
import type { TextFormat } from '../format'
import type { TextLine } from '../lines'
import { countNestedModels } from '../models'

/** A list typed by hand: one unit on each line, with or without bullets. */
export const typedFormat: TextFormat = {
  name: 'Text',
  matches: () => true,
  normalizeLines: (lines) =>
    nestIndentedOptions(removeSender(unbulletUnits(labelBarePrices(lines)))).map(rejectAmbiguousLine),
  handTyped: true,
  countModels: countNestedModels,
}

/** `Captain - 80` or `Captain (80)`: probably points, but possibly a model count. */
const TRAILING_NUMBER = /(?:\p{L}|[x×(]\d{1,2})\)?(?: ?[-–—:=,;@] ?| [([]?)(\d{2,4}) ?p?[)\]]?$/iu
/** A smaller number with no word for points may be a model count. */
const MIN_BARE_PRICE = 25
const MIN_TITLE_POINTS = 500

export function findTrailingNumber(text: string): number | null {
  const digits = /\bxp\b/i.test(text) ? undefined : TRAILING_NUMBER.exec(text.slice(-200))?.[1]
  return digits === undefined ? null : Number(digits)
}

/** Where most prices have no word for points, as in `Warboss - 65`, adds that word. */
function labelBarePrices(lines: readonly ClassifiedLine[]): readonly ClassifiedLine[] {
  const bareLines = new Set(
    lines.filter(
      ({ kind, text }) =>
        (kind === 'other' || kind === 'detail') &&
        (findTrailingNumber(text) ?? 0) >= MIN_BARE_PRICE &&
        findPoints(text) === null &&
        getFieldName(parseField(text)?.label ?? '') === null,
    ),
  )
  const pricedCount = lines.filter(({ kind, text }) => kind !== 'total' && parsePricedText(text)).length
  if (bareLines.size <= pricedCount || bareLines.size < Math.min(2, lines.length)) return lines
  return lines.map((line) =>
    bareLines.has(line) ? classifyLine({ ...line, text: line.text.replace(/(\d) ?p?([)\]]?)$/i, '$1 pts$2') }) : line,
  )
}

/** A cheaper priced line that is indented under a unit is its wargear, like a bullet. */
function nestIndentedOptions(lines: readonly TextLine[]): TextLine[] {
  const pricedLines = lines.map(classifyLine).filter((line) => line.kind === 'priced')
  const groups: { parent: PricedLine; children: PricedLine[] }[] = []
  for (const line of pricedLines) {
    const group = groups.at(-1)
    if (group && line.depth > group.parent.depth + 1) group.children.push(line)
    else groups.push({ parent: line, children: [] })
  }
  const optionLineNumbers = new Set(
    groups.flatMap(({ parent, children }) => {
      // A title or a subtotal has units under it. So has a first unit whose indentation was lost in pasting.
      const holdsUnits =
        parent.name.includes(' + ') ||
        (groups.length === 1 &&
          (parent.points >= MIN_TITLE_POINTS || sum(children.map(({ points }) => points)) >= parent.points))
      return holdsUnits ? [] : children.filter(({ points }) => points < parent.points).map((line) => line.lineNumber)
    }),
  )
  return lines.map((line) => (optionLineNumbers.has(line.lineNumber) ? { ...line, bulleted: true } : line))
}

/** With at most a title unbulleted, the outermost priced bullets are the units. */
function unbulletUnits(lines: readonly ClassifiedLine[]): readonly TextLine[] {
  if (lines.filter(({ kind }) => kind === 'priced').length > 1) return lines
  const pricedBullets = new Set(
    lines.filter(
      ({ kind, text }) =>
        kind === 'detail' && !ENHANCEMENT_LABEL.test(parseField(text)?.label ?? '') && parsePricedText(text),
    ),
  )
  const [first] = pricedBullets
  return lines.map((line) =>
    pricedBullets.has(line) && line.depth <= (first?.depth ?? 0) + 1 ? { ...line, bulleted: false } : line,
  )
}

/** Removes a `Sender: ` prefix that is on several priced lines. */
function removeSender(lines: readonly TextLine[]): TextLine[] {
  const labels = lines.map(({ text }) => parseField(parsePricedText(text)?.name ?? '')?.label)
  const groups = Map.groupBy(labels, (label) => label)
  return lines.map((line, index) => {
    const isSender = labels[index] !== undefined && (groups.get(labels[index])?.length ?? 0) > 1
    return isSender ? { ...line, text: parseField(line.text)?.value ?? line.text } : line
  })
}

/** A line with a second price or count, or a price "each", is not one unit at its first price. */
function rejectAmbiguousLine(line: TextLine): TextLine {
  const priced = parsePricedText(line.text)
  if (!priced) return line
  const remainder = `${priced.name} ${priced.suffix}`.replace(/[([]\+ ?\d[^)\]]{1,12}[)\]]/g, '')
  const hasTwoCounts = /^\d+ ?[x×] .*(?:\(\d+(?: models)?\)| [x×]\d+)$/i.test(priced.name)
  const ambiguous =
    hasTwoCounts || findPoints(remainder) !== null || /^\W*(?:each|ea|apiece|per|[x×] ?\d+)\b/i.test(priced.suffix)
  return ambiguous ? { ...line, ambiguous } : line
}
