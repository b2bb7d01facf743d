import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import { isElement, type Element } from '../input/element'
import { getFileName, type SourceFile } from './source-files'

export interface CatalogueDocument {
  fileName: string
  isGameSystem: boolean
  root: Element
}

const XML_OPTIONS = {
  ignoreAttributes: false,
  attributeNamePrefix: '',
  textNodeName: '$text',
  parseTagValue: false,
  htmlEntities: true,
  jPath: false,
  maxNestedTags: LIMITS.nesting - 1,
}
const ROOT_PATTERN = /<(?:catalogue|gameSystem)[\s>]|"(?:catalogue|gameSystem)"\s*:/

export function throwNestingError(name: string): never {
  throwValidationError(`${name} is nested more than ${LIMITS.nesting} deep, the most that can be imported.`)
}

/** Parses XML or JSON, by content. Null for a file of another kind, which a repository may also contain. */
export function parseDocument({ path, bytes }: SourceFile): CatalogueDocument | null {
  const fileName = getFileName(path)
  const throwDamagedError = (): never => throwValidationError(`${fileName} is cut off or damaged. Download it again.`)
  const opening = new TextDecoder().decode(bytes.subarray(0, 4096))
  if (/<!DOCTYPE\s+html|<html/i.test(opening))
    throwValidationError(`${fileName} is a web page. On the repository’s page, choose Code, then Download ZIP.`)
  if (!ROOT_PATTERN.test(opening))
    return /\.(?:cat|gst)z?$/i.test(path) || opening.trim() === '' ? throwDamagedError() : null

  let parsed: unknown
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    if (!opening.trimStart().startsWith('<')) parsed = JSON.parse(text)
    else if (!text.includes('<!DOCTYPE') && XMLValidator.validate(text) === true)
      parsed = new XMLParser(XML_OPTIONS).parse(text)
  } catch (error) {
    if (error instanceof Error && error.message.includes('nested tags')) throwNestingError(fileName)
  }
  if (!isElement(parsed)) return throwDamagedError()
  const root = parsed.gameSystem ?? parsed.catalogue
  return isElement(root) ? { fileName, isGameSystem: root === parsed.gameSystem, root } : null
}
