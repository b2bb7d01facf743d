import { sanitizeName } from '../../../input/text'
import { getFieldName, type FieldName } from '../../fields'
import { isKnownHeading, parseField } from '../../labels'
import { findPoints, findTotal } from '../../points'
import type { ClassifiedLine } from '../classify'
import type { TextFormat } from '../format'
import type { TextLine } from '../lines'
import { countNestedModels } from '../models'

const NAME_FIELDS: readonly (FieldName | null)[] = ['name', 'customName', 'unit', 'datasheet']
const LOG_TITLE = /\b(?:log|history|notes?|battles|games|reports?|requisitions)$/i

/** One card for each unit: a Markdown heading or a name, then a priced line or `Label: value` fields. */
export const cardsFormat: TextFormat = {
  name: 'Unit cards',
  matches: (lines) =>
    (lines.some(({ text }) => text.startsWith('##') && !isKnownHeading(getTitle(text))) &&
      lines.some((line) => getField(line) === 'points' || (!line.bulleted && hasUnitPrice(line)))) ||
    lines.filter((line) => getField(line) === 'points').length > 1,
  normalizeLines: (lines) => splitCards(lines).flatMap(normalizeCard),
  countModels: countNestedModels,
}

function hasUnitPrice(line: ClassifiedLine): boolean {
  return (
    line.kind === 'priced' || (line.kind === 'heading' && !isKnownHeading(line.name) && findPoints(line.text) !== null)
  )
}

function getTitle(text: string): string {
  return text.replace(/^#+ ?(?:\d+[.)] )?/, '')
}

function getField({ text }: TextLine): FieldName | null {
  return getFieldName(parseField(text)?.label ?? '')
}

function splitCards(lines: readonly ClassifiedLine[]): ClassifiedLine[][] {
  const hasHeadings = lines.some(({ text }) => text.startsWith('##'))
  const cards: ClassifiedLine[][] = []
  lines.forEach((line, index) => {
    const card = cards.at(-1)
    const followsBlankLine = line.lineNumber > (lines[index - 1]?.lineNumber ?? 0) + 1
    const repeatsName =
      NAME_FIELDS.includes(getField(line)) && card?.some((other) => getField(other) === getField(line))
    if (!card || (hasHeadings ? line.text.startsWith('#') : followsBlankLine || repeatsName)) cards.push([line])
    else card.push(line)
  })
  return cards
}

function normalizeCard(card: readonly ClassifiedLine[]): readonly TextLine[] {
  const [first, ...body] = card
  if (!first) return card
  const title = getTitle(first.text)
  const pricedLines = card.filter(({ kind }) => kind === 'priced')
  const isUnitTitle = first.text.startsWith('##') && !isKnownHeading(title)
  if (isUnitTitle && LOG_TITLE.test(title))
    return card.map((line) => (line.kind === 'priced' ? { ...line, ambiguous: true } : line))
  const hasPricedBullets = body.some((line) => line.bulleted && !getField(line) && findPoints(line.text) !== null)
  if (isUnitTitle && hasUnitPrice(first) && pricedLines.every((line) => line === first) && !hasPricedBullets)
    return [{ ...first, text: title }, ...body]
  if (isUnitTitle && first.kind !== 'priced' && pricedLines.length === 1)
    return body.map((line) => {
      if (line.kind !== 'priced') return line
      return line.name ? { ...line, customName: sanitizeName(title) } : { ...line, text: `${title} - ${line.text}` }
    })
  const pointsLine = card.find((line) => getField(line) === 'points')
  const points = findTotal(parseField(pointsLine?.text ?? '')?.value ?? '')
  if (points === null || /^# /.test(first.text)) return card
  const nameLines = NAME_FIELDS.flatMap((field) => card.filter((line) => getField(line) === field))
  const names = [...(getField(first) ? [] : [title]), ...nameLines.map(({ text }) => parseField(text)?.value ?? '')]
  const [customName = '', datasheet = customName] = [names[0], names.at(-1)]
  return [
    {
      ...first,
      bulleted: false,
      text: `${datasheet} (${points} pts)`,
      customName: customName === datasheet ? '' : sanitizeName(customName),
    },
    ...card.filter((line) => line !== pointsLine && !nameLines.includes(line) && (line !== first || getField(first))),
    // Further fields can share the line of the points.
    ...(pointsLine?.text.split(/ [|·] /).slice(1) ?? []).map((text) => ({ ...first, text, bulleted: true })),
  ]
}
