import { getFieldName } from '../fields'
import { ENHANCEMENT_LABEL, isKnownHeading, parseField, WARLORD_LABEL } from '../labels'
import { findPoints, findTotal, POINTS } from '../points'
import type { TextLine } from './lines'

export type ClassifiedLine = TextLine &
  (
    | { kind: 'heading'; name: string; marked: boolean }
    | { kind: 'header'; key: string; value: string }
    | { kind: 'force' | 'total' | 'limit' | 'supplyLimit'; points: number | null }
    | ({ kind: 'priced' } & PricedText)
    | { kind: 'detail'; count: number | null; item: string }
    | { kind: 'other' }
  )

/** A unit, a title or a subtotal. */
export type PricedLine = Extract<ClassifiedLine, { kind: 'priced' }>
/** A line under a unit: a model, wargear or a field. `item` is its text after the count. */
export type DetailLine = Extract<ClassifiedLine, { kind: 'detail' }>

export interface PricedText {
  /** A slot label before the name, such as `Char1` or `Troops`, or empty. */
  slot: string
  name: string
  points: number
  /** The text after the points. */
  suffix: string
}

/** No name is this long, so a line's prefix determines its kind. This also bounds regular expression time. */
const MAX_PREFIX_LENGTH = 400
/** BattleScribe puts power level and command points in the same brackets; people put a model count there. */
const BRACKETED_PRICE = new RegExp(
  String.raw`[([] ?(?:-?\d+ ?(?:PL|PP|CP), )*(?:(\d+) models?, )?${POINTS}(?:, ([^)\]]*))? ?[)\]]`,
  'i',
)
/** Without brackets, a separator must precede or follow the points, so that prose is not a unit. */
const BARE_PRICE = new RegExp(String.raw`(?<=[-–—:=|,] ?)${POINTS}(?![?/])|(?<= )${POINTS}(?=$| ?[-–—:,;([·|])`, 'i')
const LEADING_PRICE = new RegExp(String.raw`^[([]?${POINTS}[)\]]?(?: ?[-–—:|] ?|(?<=[)\]]) )(?=.)`, 'i')
const COUNT = /^(\d+)(?: ?[x×] ?(?<=[ ×])| (?=\p{L}))/iu
const BATTLE_SIZE =
  /^(?:battle size\b|(?:points? )?limit\b|(?:combat patrol|incursi[oó]ne?|strike force|onslaught|boarding patrol|force de frappe|einsatzverband|fuerza de choque)(?: ?[-–—:([]| \d))/i
const TOTAL =
  /^(?:(?:army|grand|list) )?(?:total\b|gesamt|summe\b|points d'armée|supply used|army points)|^points? ?:|^\d[\d,.]* ?\/ ?\d[\d,.]* ?p/i
const SUBTOTAL = /^(?:sub-?total|remaining|unspent|(?:requisition|crusade|command|detachment) points)\b/i
/** `(3 Detachment Points)` in any language: one digit, where a unit's points have more. */
const DETACHMENT = /\(\d(?:\/\d)? ?\p{L}[^)]{8,}\)$/u

export function classifyLine(line: TextLine): ClassifiedLine {
  const text = line.text.slice(0, MAX_PREFIX_LENGTH)
  const content = text.replace(/^[+#&=─━\- ]+|(?<![+=─━\- ])[+=─━\- ]+$/g, '')
  const field = parseField(content)
  if (/^supply limit\b/i.test(content)) return { ...line, kind: 'supplyLimit', points: findTotal(content) }
  if (TOTAL.test(content)) return { ...line, kind: 'total', points: findTotal(content) }
  if (BATTLE_SIZE.test(content) && !line.bulleted) return { ...line, kind: 'limit', points: findPoints(content) }
  if (SUBTOTAL.test(content)) return { ...line, kind: 'header', key: '', value: '' }
  if (/^(?:# ?)?\+\+/.test(text)) return { ...line, kind: 'force', points: findPoints(content) }

  if (line.ambiguous && !line.bulleted) return { ...line, kind: 'other' }
  const priced = parsePricedText(content)
  const name = (priced?.name ?? content.replace(/ ?[[(].*/, '')).replace(/ ?:$/, '')
  const decorated = /^[+=─━].*[+=─━]$|^--/.test(text)
  if (!line.bulleted && !priced?.suffix && !priced?.slot) {
    const marked = decorated || text.startsWith('##')
    if (isKnownHeading(name)) return { ...line, kind: 'heading', name, marked: marked || priced !== null }
    if (marked && !(priced && text.startsWith('###'))) return { ...line, kind: 'heading', name, marked }
  }
  if (/^[+&]/.test(text) && (field || !priced || text.startsWith('&')))
    return text.startsWith('&')
      ? { ...line, kind: 'header', key: '&', value: content }
      : { ...line, kind: 'header', key: field?.label.toLowerCase() ?? '', value: field?.value ?? '' }

  const isEnhancement = field !== null && ENHANCEMENT_LABEL.test(field.label)
  const isUnitField = isEnhancement || (field !== null && getFieldName(field.label) !== null)
  if (priced && !line.bulleted && !isEnhancement) return { ...line, kind: 'priced', ...priced }
  const count = COUNT.exec(line.text)
  if (!line.bulleted && !count && DETACHMENT.test(text))
    return { ...line, kind: 'header', key: 'detachment', value: text }
  if (!line.bulleted && !count && !isUnitField && !WARLORD_LABEL.test(text) && !/^attached as:/i.test(text))
    return { ...line, kind: 'other' }
  return { ...line, kind: 'detail', count: count ? Number(count[1]) : null, item: line.text.slice(count?.[0].length) }
}

export function parsePricedText(text: string): PricedText | null {
  const prefix = text.slice(0, MAX_PREFIX_LENGTH)
  const leading = LEADING_PRICE.exec(prefix)?.[0]
  if (leading) return { slot: '', name: text.slice(leading.length), points: findPoints(leading) ?? 0, suffix: '' }
  const bracketed = BRACKETED_PRICE.exec(prefix)
  const price = bracketed ?? BARE_PRICE.exec(prefix)
  if (!price) return null
  const before = prefix.slice(0, price.index).replace(/(?<![-–—:=,;| ])[-–—:=,;| ]+$/, '')
  // An increment is the cost of an option, not of a unit.
  if (/\+ ?$/.test(before)) return null
  const field = parseField(before)
  const isSlot = field !== null && (/^\p{L}[\p{L}' -]*\d+$/u.test(field.label) || isSlotWord(field.label))
  const name = (isSlot ? field.value : before).replace(/^\d{1,3}[.)] /, '')
  return {
    slot: isSlot ? field.label : '',
    name: bracketed?.[1] ? `${bracketed[1]}x ${name}` : name,
    points: findPoints(price[0]) ?? 0,
    suffix: [text.slice(price.index + price[0].length).replace(/^[: ]+/, ''), bracketed?.[3]]
      .filter(Boolean)
      .join(', '),
  }
}

function isSlotWord(label: string): boolean {
  return isKnownHeading(label) || WARLORD_LABEL.test(label) || getFieldName(label) === 'unit'
}
