import { findScarByName } from '../../../rules/crusade/tables'
import { sanitizeName } from '../../input/text'
import { parseEnhancement } from '../enhancement'
import { isEmptyValue, parseCountField, parseProgress, splitItems, type FieldName } from '../fields'
import { CHARACTER_WORD, getHeadingKeywords, isKnownHeading, WARLORD_LABEL } from '../labels'
import type { ListedUnit } from '../army-list'
import { parseUnitName } from '../unit-name'
import { NAME_COLUMNS, type Columns, type TableRow } from './columns'

const PROGRESS_COLUMNS: readonly FieldName[] = ['xp', 'kills', 'honours', 'weapons', 'relics', 'scars', 'rank']
const TRUE_VALUE = /^(?:y|yes|true|x|1(?:\.0+)?|[✓✔☑✅]|oui|ja|s[ií]|wahr|vrai|verdadero)$/iu

/** The non-empty cells of `row` in the columns for `field`. */
export function getCells(row: TableRow, columns: Columns, field: FieldName): string[] {
  return row.cells.filter((cell, index) => columns[index] === field && !isEmptyValue(cell))
}

/** `section` is the category heading above the row, or empty. */
export function readUnit(row: TableRow, columns: Columns, points: number, section: string): ListedUnit {
  const location = `Row ${row.lineNumber}`
  const record = columns.includes('xp') ? parseRecord(getCells(row, columns, 'record')[0] ?? '') : {}
  const getValues = (field: FieldName): string[] => [...getCells(row, columns, field), ...(record[field] ?? [])]
  const getFlag = (field: FieldName): boolean | null =>
    columns.includes(field)
      ? getValues(field).some((value) => TRUE_VALUE.test(value) || WARLORD_LABEL.test(value))
      : null

  // A Type column holds either categories or, beside a Name column, datasheets.
  const types = getValues('type').flatMap(splitItems)
  const categories = types.filter(isCategoryPhrase)
  const typeIsDatasheet = !columns.includes('datasheet') && !(columns.includes('unit') && columns.includes('name'))
  const [datasheet = '', ...otherNames] = [
    ...(typeIsDatasheet && types.length === 1 && categories.length === 0 ? types : []),
    ...NAME_COLUMNS.flatMap(getValues),
  ]
  const name = parseUnitName(datasheet)
  const customName = sanitizeName(otherNames.at(-1) ?? name.customName)

  const listedKeywords = getValues('keywords').flatMap(splitItems).map(sanitizeName)
  const labels = [section, ...categories, ...listedKeywords].filter(Boolean)
  const warlord = name.warlord || getFlag('warlord') === true || labels.some((label) => WARLORD_LABEL.test(label))
  const epicHero = labels.some((label) => /epic hero/i.test(label)) || getFlag('epicHero')
  const character =
    warlord ||
    epicHero ||
    labels.some((label) => CHARACTER_WORD.test(label)) ||
    (getFlag('character') ?? (labels.length > 0 ? false : null))
  const modelCount = parseCountField(getValues('models')[0] ?? '', 'Models', location) ?? name.modelCount
  const quantity = parseCountField(getValues('quantity')[0] ?? '', 'Quantity', location)
  const hasProgress = PROGRESS_COLUMNS.some((field) => columns.includes(field))
  return {
    datasheet: name.datasheet,
    customName: customName === name.datasheet ? '' : customName,
    points,
    models: Math.max(1, modelCount ?? quantity ?? 1),
    modelsGuessed: modelCount === null,
    character,
    epicHero: epicHero ?? (character === false || listedKeywords.length > 0 ? false : null),
    warlord,
    keywords: [
      ...new Set([
        ...labels.flatMap((label) => [label, ...label.split(' ')]).flatMap(getHeadingKeywords),
        ...listedKeywords,
      ]),
    ],
    damaged: null,
    ...parseEnhancement(getValues('enhancement')[0], character),
    enhancementCandidates: [],
    progress: hasProgress
      ? { ...parseProgress(getValues, location), legendaryVeterans: /legendary veterans/i.test(row.cells.join()) }
      : null,
  }
}

function isCategory(text: string): boolean {
  return isKnownHeading(text) || WARLORD_LABEL.test(text)
}

/** `Infantry` and `Infantry Character` are categories; `Infantry Squad` is a datasheet. */
function isCategoryPhrase(text: string): boolean {
  return (
    isCategory(text) ||
    text
      .split(/[ /()]+/)
      .filter(Boolean)
      .every(isCategory)
  )
}

/** The Record column of this app's own roster export: `Name: effect | Name: effect`. */
function parseRecord(record: string): Partial<Record<FieldName, string[]>> {
  const fields: Partial<Record<FieldName, string[]>> = {}
  for (const entry of record.split(' | ')) {
    const [, name, effect = ''] = /^(.+?): (.*)$/s.exec(entry) ?? []
    if (!name || name === 'Legendary Veterans' || /^Backstory Trait\.$|^\S+ to Out of Action tests\.$/.test(effect))
      continue
    const enhancementPoints = /^Enhancement, (\d+) points\.$/.exec(effect)?.[1]
    const field = enhancementPoints
      ? 'enhancement'
      : findScarByName(name)
        ? 'scars'
        : /Relic\.$/.test(effect)
          ? 'relics'
          : 'honours'
    fields[field] = [...(fields[field] ?? []), enhancementPoints ? `${name} (${enhancementPoints})` : name]
  }
  return fields
}
