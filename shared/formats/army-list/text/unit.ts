import { parseEnhancement } from '../enhancement'
import { getFieldName, isEmptyValue, parseCountField, parseProgress, splitItems, type FieldName } from '../fields'
import {
  ALLIES_HEADING,
  CHARACTER_WORD,
  ENHANCEMENT_LABEL,
  getHeadingKeywords,
  LEADER_ROLE,
  parseField,
  WARLORD_LABEL,
} from '../labels'
import type { ListedUnit } from '../army-list'
import { findPoints } from '../points'
import { parseUnitName } from '../unit-name'
import type { UnitBlock } from './blocks'
import type { TextFormat } from './format'
import { isMetadata } from './models'

/** Facts about the whole list that reading one unit needs. */
export interface ListContext {
  format: TextFormat
  blocks: readonly UnitBlock[]
  /** Whether some unit has a `Char1:` slot, so that those without are not Characters. */
  hasCharacterSlots: boolean
  hasCharacterSection: boolean
  nested: boolean
  imperium: boolean
  /** Power level ended with the 9th edition, before Enhancements began. */
  hasPowerLevel: boolean
}

export const CHARACTER_SLOT = /^(?:char|eh) ?\d+$/i
/** Sections that hold Characters and other units alike. */
const MIXED_SECTION = /^(?:attached|lords? of war|no force org|elite|uncategori)/i
const PROGRESS_FIELDS: readonly FieldName[] = ['xp', 'kills', 'honours', 'weapons', 'relics', 'scars']

export function readUnit(block: UnitBlock, context: ListContext): ListedUnit {
  const { line, section } = block
  const name = parseUnitName(line.name)
  const items = getItems(block)
  const fields = getFields(block)
  const getValues = (field: FieldName): string[] => fields.get(field) ?? []
  const location = `Line ${line.lineNumber}`
  const warlord = name.warlord || [line.slot, ...items].some((item) => WARLORD_LABEL.test(trimPunctuation(item)))
  const keywords = getValues('keywords').flatMap(splitItems)
  const character =
    warlord || name.leader || keywords.some((keyword) => CHARACTER_WORD.test(keyword)) || inferCharacter(block, context)
  const sectionName = line.role === 'bodyguard' ? '' : (section?.name ?? '')
  const epicHero = [sectionName, line.slot, ...keywords].some((text) => /^(?:epic hero|eh ?\d)/i.test(text))
  // New Recruit's native text lists every Epic Hero under that heading.
  const isOrdinary = character === false || (context.format.itemized && /^character/i.test(sectionName))
  const statedCount = name.modelCount ?? parseCountField(getValues('models')[0] ?? '', 'Models', location)
  const models =
    statedCount === null ? context.format.countModels(block, context.nested) : { count: statedCount, guessed: false }
  const mayBeUnlabelled = context.format.itemized === true && !context.hasPowerLevel && character === true && !epicHero
  const enhancement = parseEnhancement(findEnhancement(block, items, mayBeUnlabelled), character)
  const candidates = mayBeUnlabelled ? items.filter(isEnhancementCandidate) : getUnknownFieldValues(block, context)
  const roleCategory = /\((.+)\)$/.exec(findRole(block) ?? '')?.[1] ?? ''
  return {
    datasheet: name.datasheet,
    customName: name.customName || (line.customName ?? ''),
    points: line.points,
    models: Math.max(1, models.count),
    modelsGuessed: models.guessed,
    ...(context.format.handTyped && (name.modelCount ?? 0) > 1 && { countMayBeCopies: true }),
    character,
    epicHero: epicHero || (isOrdinary ? false : null),
    warlord,
    keywords: [
      ...new Set([
        ...[line.slot || sectionName, roleCategory].flatMap(getHeadingKeywords),
        ...keywords,
        ...(context.imperium && !ALLIES_HEADING.test(sectionName) ? ['Imperium'] : []),
      ]),
    ],
    damaged: null,
    ...enhancement,
    enhancementCandidates: enhancement.enhancement ? [] : candidates,
    progress: PROGRESS_FIELDS.some((field) => fields.has(field)) ? parseProgress(getValues, location) : null,
  }
}

function trimPunctuation(text: string): string {
  return text.replace(/^[-–—([ ]+|[)\].!]$/g, '')
}

/** The comma-separated items on the unit's line and under it. */
function getItems({ line, details, notes }: UnitBlock): string[] {
  const tags = line.suffix.match(/^[([][^)\]]{1,40}[)\]]/g) ?? []
  const texts = [line.suffix, ...details.map(({ text }) => text), ...notes.map(({ text }) => text)]
  return [...tags, ...texts.flatMap(splitItems).flatMap((item) => [item, parseField(item)?.value ?? []].flat())]
}

/** The values of `Label: value` lines, and of `7 XP` wherever it is written. */
function getFields({ line, details, notes }: UnitBlock): Map<FieldName, string[]> {
  const fields = new Map<FieldName, string[]>()
  const addValue = (field: FieldName, value: string): unknown =>
    fields.set(field, [...(fields.get(field) ?? []), value])
  const lines = [{ ...line, text: line.suffix }, ...details, ...notes].toSorted((a, b) => a.lineNumber - b.lineNumber)
  /** A label with no value, whose values are the bullets that follow it. */
  let openField: FieldName | null = null
  for (const { text, bulleted } of lines)
    for (const segment of text.split(/ [|·] |(?:[,;]| [-–—]) (?=[\p{L} ]{2,20}:)/u)) {
      const field = parseField(segment.replace(/^[-–—|·, ]+/, ''))
      const fieldName = field && getFieldName(/^categories$/i.test(field.label) ? 'keywords' : field.label)
      if (field && fieldName) {
        openField = field.value ? null : fieldName
        if (field.value) addValue(fieldName, field.value)
      } else if (openField && bulleted) addValue(openField, field?.label ?? segment)
      if (fieldName && fieldName !== 'rank') continue
      const xp = /(?<!\d)(\d+) ?(?:xp|x experience points)\b|\bxp:? ?(\d+)/i.exec(segment)
      if (xp) addValue('xp', xp[1] ?? xp[2] ?? '')
      const kills = /(?<!\d)(\d+) ?(?:kills?|x enemy units destroyed)\b/i.exec(segment)?.[1]
      if (kills) addValue('kills', kills)
      const models = /^\W*(\d+) models\b/i.exec(segment)?.[1]
      if (models) addValue('models', models)
    }
  return fields
}

/** The value of `Attached as: Leader (Character)` in any language: the first detail, if it has an unknown label. */
function findRole({ details, section }: UnitBlock): string | undefined {
  const fields = details.map(({ item, count }) => (count === null ? parseField(item) : null))
  const labelled = fields.find((field) => field && /^attached as$/i.test(field.label))
  const [first] = fields
  const isRole = first && !ENHANCEMENT_LABEL.test(first.label) && (section?.attached || LEADER_ROLE.test(first.value))
  return (labelled ?? (isRole ? first : null))?.value
}

function inferCharacter(block: UnitBlock, context: ListContext): boolean | null {
  const { line, section } = block
  if (line.role) return line.role === 'leader'
  if (CHARACTER_SLOT.test(line.slot) || CHARACTER_WORD.test(line.slot)) return true
  const role = findRole(block)
  if (role !== undefined && (LEADER_ROLE.test(role) || CHARACTER_WORD.test(role))) return true
  if (context.hasCharacterSlots || /^bodyguard/i.test(role ?? '')) return false
  if (!section) return null
  if (section.attached) {
    const members = context.blocks.filter((member) => member.section === section)
    return members.length > 1 && members.length <= 3 ? members.at(-1) !== block : null
  }
  if (MIXED_SECTION.test(section.name) || ALLIES_HEADING.test(section.name)) return null
  if (CHARACTER_WORD.test(section.name)) return true
  const isCategory = section.source !== 'inferred' || section.name === section.name.toUpperCase()
  return section.source === 'known' || (isCategory && (context.hasCharacterSection || context.format.itemized))
    ? false
    : null
}

/** The Enhancement's text. Its points are included in the unit's. */
function findEnhancement(
  { details }: UnitBlock,
  items: readonly string[],
  mayBeUnlabelled: boolean,
): string | undefined {
  // A whole line comes first, because an Enhancement's name can contain a comma.
  const labelled = [...details.map(({ item }) => item), ...items]
    .map((text) => parseField(trimLeadingBracket(text)))
    .find((field) => field && ENHANCEMENT_LABEL.test(field.label))
  if (labelled) return isEmptyValue(labelled.value) ? undefined : labelled.value
  const isPricedOption = (text: string): boolean =>
    !/^\d|:/.test(text) && findPoints(text) !== null && (mayBeUnlabelled || /[([]\+ ?\d[^)\]]{1,12}[)\]]$/.test(text))
  const wholeLine = details.find(({ text }) => isPricedOption(text) && !/, | and /.test(text))
  return wholeLine?.text ?? items.find(isPricedOption)?.replace(/^.* and (?=\p{Lu}.* \[\+)/u, '')
}

/** Besides the attachment role, the official app labels only Enhancements, so an unknown label may be a translation. */
function getUnknownFieldValues(block: UnitBlock, { format }: ListContext): string[] {
  if (!format.positionalHeadings) return []
  return block.details
    .filter((detail) => detail.count === null && !isMetadata(detail))
    .flatMap(({ item }) => parseField(item)?.value ?? [])
    .filter((value) => value !== '' && value.length <= 60 && value !== findRole(block))
}

function trimLeadingBracket(text: string): string {
  return text.replace(/^\((.*)\)$/, '$1')
}

/** Enhancements are in title case, and most wargear is in sentence case. */
function isEnhancementCandidate(item: string): boolean {
  return (
    !WARLORD_LABEL.test(item) && !/^\d|:/.test(item) && !/^\p{Lu}.*[ -]\p{Ll}[^ -]*$/u.test(item) && item.length <= 60
  )
}
