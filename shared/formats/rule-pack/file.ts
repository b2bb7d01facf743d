import { z } from 'zod'
import { PACK_KIND_TITLES, PACK_KINDS, rulePackSchema, type RulePack, type RulePackInput } from '../../model/rule-pack'
import { throwValidationError } from '../../util/errors'
import { checkJsonDepth } from '../army-list/roster-document'
import { readSourceText, type ImportSource } from '../input/file'
import { formatExcerpt } from '../input/text'

export const PACK_EXTENSION = '.hexpack'
const PACK_FORMAT = 'hexmarshal-rule-pack'
const PACK_VERSION = 1
const MAX_PACK_MEGABYTES = 2

const headerSchema = z.looseObject({ format: z.literal(PACK_FORMAT), version: z.int().min(1) })

export function validatePackSize(byteCount: number): void {
  if (byteCount > MAX_PACK_MEGABYTES * 2 ** 20)
    throwValidationError(`A rule pack can have at most ${MAX_PACK_MEGABYTES} MB.`)
}

export function serializeRulePack(pack: RulePackInput): string {
  const text = `${JSON.stringify({ format: PACK_FORMAT, version: PACK_VERSION, ...pack }, null, 2)}\n`
  validatePackSize(new TextEncoder().encode(text).length)
  return text
}

/** Throws a `ValidationError` that names the first invalid entry and field of `value`. */
export function validateRulePack(value: unknown): RulePack {
  const { data, error } = rulePackSchema.safeParse(value)
  if (data) return data
  const [issue] = error.issues
  const [key, ...path] = issue?.path ?? []
  const kind = PACK_KINDS.find((candidate) => candidate === key)
  const location = [
    kind ? PACK_KIND_TITLES[kind] : key === undefined ? 'The pack' : `The pack’s “${String(key)}”`,
    ...path.map((part) => (typeof part === 'number' ? `entry ${part + 1}` : `“${formatExcerpt(String(part))}”`)),
  ].join(', ')
  if (issue?.code === 'unrecognized_keys')
    throwValidationError(`${location}: “${formatExcerpt(issue.keys[0] ?? '')}” is not a known field.`)
  // Custom messages end with a full stop. zod's default messages are not for users.
  return throwValidationError(
    issue?.message.endsWith('.') ? `${location}: ${issue.message}` : `${location} is missing or not valid.`,
  )
}

function parseJson(text: string): unknown {
  checkJsonDepth(text)
  try {
    return JSON.parse(text)
  } catch (error) {
    if (!text.includes(PACK_FORMAT)) return null
    return throwValidationError(`The rule pack is cut off or damaged (${(error as SyntaxError).message}).`)
  }
}

export function parseRulePack(source: ImportSource): RulePack {
  validatePackSize(source.length)
  const text = readSourceText(source, /\.hexpack$/i, 'a rule pack')
  validatePackSize(text.length)
  const { version, ...fields } =
    headerSchema.safeParse(parseJson(text)).data ?? throwValidationError('That is not a Hexmarshal rule pack.')
  if (version > PACK_VERSION)
    throwValidationError(`That pack is in format ${version}, from a newer Hexmarshal. Update this one.`)
  return validateRulePack(Object.fromEntries(Object.entries(fields).filter(([key]) => key !== 'format')))
}
