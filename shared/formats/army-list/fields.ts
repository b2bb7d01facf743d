import { throwValidationError } from '../../util/errors'
import { normalizeName } from '../../util/text-format'
import { formatExcerpt, sanitizeName } from '../input/text'
import type { ListedHonour, ListedProgress } from './army-list'
import { parseInteger } from './points'

/** Table column headers and card labels. The first match wins. */
const FIELD_PATTERNS = [
  ['player', /^(?:player|owner|played by|joueur|spieler|jugador)(?: name)?$/],
  ['force', /^(?:force|army|roster|order of battle)(?: name)?$/],
  ['datasheet', /^(?:data ?sheet(?: name)?|unit data ?sheet|fiche(?: technique)?|datenblatt)$/],
  ['customName', /^(?:custom name|nickname|(?:crusade|given|own|narrative) name|alias|call ?sign)$/],
  ['unit', /^(?:units?|squad|unite|einheit|unidad|unita)$/],
  ['name', /^(?:(?:unit|squad) ?name|name of unit|name|nom|nombre|nome)$/],
  ['type', /^(?:(?:unit|battlefield) )?(?:type|role|category|slot)$/],
  ['totalPoints', /^(?:total (?:points?|pts|cost)|(?:points?|pts) total)$/],
  ['points', /^(?:(?:unit|current) )?(?:points?|pts?|cost|punkte|puntos|punti|cout|kosten)(?: ?(?:cost|value|pts))?$/],
  ['models', /^(?:(?:(?:no|number) of )?models?(?: count)?|(?:unit |squad )?size|figurines|modelle|miniaturas)$/],
  ['quantity', /^(?:qty|quantity|count)$/],
  [
    'xp',
    /^(?:(?:total|current) )?(?:xp|exp|px|ep|experience(?: points)?|erfahrung(?:spunkte)?|experiencia)(?: total)?$/,
  ],
  [
    'kills',
    /^(?:total )?(?:kills?(?: count| tally)?|(?:enemy )?units (?:destroyed|killed)|abschusse|bajas|eliminations)$/,
  ],
  ['relics', /^(?:crusade )?relics?(?: \d+)?$/],
  ['weapons', /^weapon (?:mod(?:ification)?|enhancement)s?(?: \d+)?$/],
  ['honours', /^(?:battle ?)?(?:honou?r|trait)s?(?: \d+)?$|^honneurs?(?: de bataille)?$/],
  ['scars', /^(?:battle ?)?scars?(?: \d+)?$|^(?:sequelles?|cicatrices?|(?:kampf)?narben)(?: de \w+)?$/],
  ['enhancement', /^(?:enhancement|upgrade)s?$/],
  ['keywords', /^keywords?$/],
  ['character', /^(?:is )?character$/],
  ['epicHero', /^(?:is )?epic hero$/],
  ['warlord', /^(?:is )?warlord$/],
  ['rank', /^rank$/],
  ['record', /^record$/],
] as const

export type FieldName = (typeof FIELD_PATTERNS)[number][0]

const EMPTY_VALUE = /^(?:[-–—?./]*|0|none|nil|no|n\/?a)\.?$/i
const MAX_UNNAMED_COUNT = 20

/** Words that identify a field anywhere in a column header, such as `Scars Taken`. */
const PARTIAL_PATTERNS: readonly [FieldName, RegExp][] = [
  ['xp', /\b(?:xp|exp|experience|erfahrung\w*|experiencia|esperienza)\b/],
  ['kills', /\b(?:kills?|killed)\b/],
  ['honours', /\b(?:honou?rs?|traits?|honneurs?|honores|onori|\w*(?:ehrung|auszeichnung)en)\b/],
  ['scars', /\b(?:scars?|cicatri\w+|\w*narben?)\b/],
  ['points', /\b(?:pts|points)\b/],
]
/** Headers of values that are derived from a field, or that count something else. */
const DERIVED_HEADER =
  /\b(?:next|needed|to|until|last|this|per|from|max|limit|left|remaining|bonus|spent|available|slots?|effects?|rules?|notes?|crusade points|requisition|victory|command|hit|warlord)\b/

export function normalizeLabel(label: string): string {
  if (label.length > 60) return ''
  return normalizeName(label.replace(/(?<=\S) ?\([^)]*\)/g, '').replace(/([a-z])([A-Z])/g, '$1 $2'))
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
}

export function getFieldName(label: string): FieldName | null {
  const words = normalizeLabel(label)
  return FIELD_PATTERNS.find(([, pattern]) => pattern.test(words))?.[0] ?? null
}

/** The field that one word of `header` names. For headers that `getFieldName` does not know. */
export function inferFieldName(header: string): FieldName | null {
  const words = normalizeLabel(header)
  if (DERIVED_HEADER.test(words) || /\d\d/.test(words) || words.split(' ').length > 4) return null
  return PARTIAL_PATTERNS.find(([, pattern]) => pattern.test(words))?.[0] ?? null
}

export function isEmptyValue(value: string): boolean {
  return EMPTY_VALUE.test(value)
}

/** Splits at commas, semicolons, bars and line breaks outside brackets. */
export function splitItems(text: string): string[] {
  return text
    .split(/(?:[,;|\n·•]|<br ?\/?>| \/ )(?![^([]{0,200}[)\]])/i)
    .map((item) => item.replace(/^\s*[-*] /, '').trim())
    .filter((item) => !isEmptyValue(item))
}

/** An integer field, null if empty. `location` names the line or row in the error for any other value. */
export function parseCountField(value: string, label: string, location: string): number | null {
  if (isEmptyValue(value)) return null
  const count = parseInteger(value.replace(/^[x×] ?| ?(?:x|xp|kills?|models?)?(?: ?\(.*\)| ?\/ ?\d+)?$/gi, ''))
  return (
    count ?? throwValidationError(`${location}: ${label} is "${formatExcerpt(value)}", which is not a whole number.`)
  )
}

/** Builds a unit's Crusade record from the values of its fields. */
export function parseProgress(getValues: (field: FieldName) => string[], location: string): ListedProgress {
  const getNames = (field: FieldName, placeholder: string): string[] =>
    getValues(field).flatMap((value) => {
      // A tracker may keep a count in place of the names.
      const count = parseInteger(value)
      if (count === null) return splitItems(value).map(removeEffectText)
      if (count > MAX_UNNAMED_COUNT)
        throwValidationError(`${location}: ${count} ${field} is more than ${MAX_UNNAMED_COUNT}.`)
      return Array.from({ length: count }, (_, index) => `${placeholder} ${index + 1}`)
    })
  const getHonours = (field: FieldName, kind: ListedHonour['kind']): ListedHonour[] =>
    getNames(field, `Unnamed ${kind}`).map((name) => ({ name, kind, crusadePoints: null }))
  const rankXp = /(\d+) ?xp\b/i.exec(getValues('rank').join(' '))?.[1]
  return {
    xp: parseCountField(getValues('xp')[0] ?? rankXp ?? '', 'XP', location) ?? 0,
    kills: parseCountField(getValues('kills')[0] ?? '', 'Kills', location) ?? 0,
    honours: [...getHonours('honours', 'trait'), ...getHonours('weapons', 'weapon'), ...getHonours('relics', 'relic')],
    scars: getNames('scars', 'Unnamed scar'),
    legendaryVeterans: false,
  }
}

function removeEffectText(item: string): string {
  return sanitizeName(item.replace(/(?<=\S) (?:\((?!aura\)).*\)$|[-–—] .*)|\.$/i, ''))
}
