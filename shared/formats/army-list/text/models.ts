import { sum } from '../../../util/collections'
import { getFieldName } from '../fields'
import { ENHANCEMENT_LABEL, parseField, WARLORD_LABEL } from '../labels'
import { getNameStems, resemblesModelName } from '../unit-name'
import type { UnitBlock } from './blocks'
import type { DetailLine } from './classify'
import type { ModelCount } from './format'

type CountedItem = Pick<DetailLine, 'count' | 'item'>

const METADATA_LABEL =
  /^(?:categories|rules|selections|profiles|abilities|weapons?|wargear|leading|leads|led by|supporting|attached \w+)$/i

export function sumCounts(lines: readonly CountedItem[]): number {
  return sum(lines.map((line) => line.count ?? 1))
}

/** Whether a detail is the warlord mark or a field with a known label, and so neither a model nor wargear. */
export function isMetadata({ count, item }: DetailLine): boolean {
  const label = parseField(item)?.label ?? ''
  if (WARLORD_LABEL.test(item)) return true
  return count === null && (METADATA_LABEL.test(label) || ENHANCEMENT_LABEL.test(label) || getFieldName(label) !== null)
}

/** Each line that is nested under no other, with the lines nested under it. Indentation is too uneven for fixed levels. */
export function groupByDepth(details: readonly DetailLine[]): { parent: DetailLine; children: DetailLine[] }[] {
  const groups: ReturnType<typeof groupByDepth> = []
  for (const line of details) {
    const group = groups.at(-1)
    if (group && line.depth > group.parent.depth) group.children.push(line)
    else groups.push({ parent: line, children: [] })
  }
  return groups
}

function getEquipmentLines(details: readonly DetailLine[]): DetailLine[] {
  return details.filter((line) => !isMetadata(line) && (line.count !== null || !parseField(line.item)))
}

/** Lines with bulleted wargear nested under them. */
export function getNestedModelLines(details: readonly DetailLine[]): DetailLine[] {
  return groupByDepth(getEquipmentLines(details))
    .filter(({ children }) => children[0]?.bulleted)
    .map(({ parent }) => parent)
}

/** For layouts in which a model is a bullet with wargear under it. Without nesting, the count is a guess. */
export function countNestedModels({ line, details }: UnitBlock, nested: boolean): ModelCount {
  const modelLines = getNestedModelLines(details)
  if (modelLines.length > 0) return { count: sumCounts(modelLines), guessed: false }
  const counted = getEquipmentLines(details).filter(({ count }) => count !== null)
  if (counted.length > 0 && counted.every(({ item }) => /\(.+\)$/.test(item)))
    return { count: sumCounts(counted), guessed: !counted.some(({ item }) => resemblesModelName(item, line.name)) }
  const isFlat = !nested && details.every(({ depth }) => depth === 0)
  if (isFlat) {
    const paired = getPairedModelLines(counted)
    return { count: paired.length > 0 ? sumCounts(paired) : guessModels(line.name, counted).count, guessed: true }
  }
  const unitStems = getNameStems(line.name)
  const isNamedAfterUnit = counted.some(({ item }) => getNameStems(item).every((stem) => unitStems.includes(stem)))
  return isNamedAfterUnit ? guessModels(line.name, counted) : { count: 1, guessed: false }
}

/** Where only the first line of each list has a bullet, a model is a bullet directly followed by its wargear's. */
function getPairedModelLines(lines: readonly DetailLine[]): DetailLine[] {
  if (lines.every(({ bulleted }) => bulleted)) return []
  const modelLines: DetailLine[] = []
  lines.forEach((line, index) => {
    const isWargear = index > 0 && modelLines.at(-1) === lines[index - 1]
    if (line.bulleted && !isWargear && lines[index + 1]?.bulleted) modelLines.push(line)
  })
  return modelLines
}

/** Counts the items whose names resemble a model's. */
export function guessModels(unitName: string, items: readonly CountedItem[]): ModelCount {
  // Some exports repeat a model's line among its wargear.
  const uniqueItems = [...new Map(items.map((line) => [line.item, line])).values()]
  const count = sumCounts(uniqueItems.filter(({ item }) => resemblesModelName(item, unitName)))
  return { count: Math.max(1, count), guessed: count > 1 }
}
