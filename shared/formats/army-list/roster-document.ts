import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import { getString, isElement, type Element } from '../input/element'
import { checkEntryCount } from './army-list'

const NESTING_ERROR = `That file is nested more than ${LIMITS.nesting} deep, the most that can be imported.`
const NOT_A_ROSTER_ERROR = 'That file is not an army list from BattleScribe or New Recruit.'

export function getNumber(element: Element, key: string): number | null {
  const text = getString(element, key)
  if (text === '') return null
  const value = Number(text)
  return Number.isFinite(value)
    ? value
    : throwValidationError(`That list is damaged: "${text.slice(0, 20)}" is not a number.`)
}

export function parseXmlRoster(text: string): Element {
  const root = /<([a-z][\w:]*)/i.exec(text.slice(0, 4096))?.[1]?.replace(/^\w+:/, '')
  if (root === 'catalogue' || root === 'gameSystem')
    throwValidationError("That is one of BattleScribe's data files, not an army list. Ask for the .ros or .rosz file.")
  if (root === 'html')
    throwValidationError('That is a web page. Ask for the .ros or .rosz file, or copy the list and paste it here.')
  if (root !== 'roster' || /<!DOCTYPE|<!ENTITY/.test(text)) throwValidationError(NOT_A_ROSTER_ERROR)
  if (!/<\/(\w+:)?roster\s*>/.test(text.slice(-4096)) && text.includes('<force'))
    throwValidationError('That army list is cut off before its end. Ask for it to be sent again.')
  checkEntryCount(countTopLevelSelections(text))
  const roster = parseXml(text).roster
  const validation = XMLValidator.validate(text)
  if (validation !== true)
    throwValidationError(`That army list is damaged at line ${validation.err.line}. Ask for it to be sent again.`)
  return isElement(roster) ? roster : throwValidationError(NOT_A_ROSTER_ERROR)
}

function countTopLevelSelections(text: string): number {
  let depth = 0
  let count = 0
  for (const [tag] of text.matchAll(/<\/?selections>|<selection\s/g)) {
    if (tag.endsWith('>')) depth += tag[1] === '/' ? -1 : 1
    else if (depth === 1) count++
  }
  return count
}

function parseXml(text: string): Element {
  const parser = new XMLParser({
    // Ids and page numbers are most of a file's attributes, and none is needed.
    ignoreAttributes: (name) => /id$|^(page|hidden|book|from)$/i.test(name),
    attributeNamePrefix: '',
    textNodeName: '$text',
    removeNSPrefix: true,
    parseTagValue: false,
    htmlEntities: true,
    jPath: false,
    maxNestedTags: LIMITS.nesting - 1,
  })
  try {
    return parser.parse(text) as Element
  } catch (error) {
    const tooDeep = error instanceof Error && error.message.includes('nested')
    return throwValidationError(
      tooDeep ? NESTING_ERROR : 'That army list is cut off or damaged. Ask for it to be sent again.',
    )
  }
}

export function parseJsonRoster(text: string): Element {
  checkJsonDepth(text)
  let parsed: unknown
  try {
    parsed = JSON.parse(text)
  } catch {
    throwValidationError('That JSON file is cut off or damaged. Ask for the army list to be sent again.')
  }
  const roster = isElement(parsed) && isElement(parsed.roster) ? parsed.roster : parsed
  return isElement(roster) && 'forces' in roster ? roster : throwValidationError(NOT_A_ROSTER_ERROR)
}

/** Before parsing, which would build every level first. */
export function checkJsonDepth(text: string): void {
  let depth = 0
  let quoted = false
  for (let index = 0; index < text.length; index++) {
    const character = text[index]
    if (character === '"') quoted = !quoted
    else if (quoted) index += character === '\\' ? 1 : 0
    else if (character === '}' || character === ']') depth--
    else if ((character === '{' || character === '[') && ++depth > LIMITS.nesting) throwValidationError(NESTING_ERROR)
  }
}
