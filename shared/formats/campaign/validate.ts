import type { Patch } from 'immer'
import { z } from 'zod'
import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import { campaignSchema, type Campaign } from '../../model/campaign'

type Fields = Record<string, unknown>

/** Throws if `campaign` could not be read back from a file. */
export function validateCampaign(campaign: unknown): void {
  validateNestingDepth(campaign)
  validateWithSchema(campaignSchema, campaign)
  // The schema does not limit the size of records.
  const players = Object.keys((campaign as Campaign).players)
  if (players.length > LIMITS.players) throwValidationError(`A campaign can have at most ${LIMITS.players} players.`)
  validateHexTypes(campaign as Campaign)
}

/** The schema cannot check a reference. */
function validateHexTypes({ map }: Campaign): void {
  const hex = map.hexes.find(({ type }) => !Object.hasOwn(map.hexTypes, type))
  if (hex) throw new TypeError(`Not a valid campaign: hex ${hex.id} has the unknown type "${hex.type}"`)
}

/** Like `validateCampaign`, but checks only the paths of `patches`. The previous state must have been valid. */
export function validatePatchedCampaign(campaign: Campaign, patches: readonly Patch[]): void {
  const checked = new Set<unknown>()
  for (const { op, path } of patches) {
    let schema: z.core.$ZodType = campaignSchema
    let value: unknown = campaign
    let depth = 0
    for (const key of path) {
      const inner = getChildSchema(schema, key, op !== 'replace' && depth === path.length - 1)
      if (!inner) break
      schema = inner
      value = (value as Fields)[key]
      depth++
    }
    if (depth === path.length) {
      if (op !== 'remove') validateWithSchema(schema, value)
    } else if (!checked.has(value)) {
      checked.add(value)
      validateWithSchema(schema, value)
    }
  }
  if (patches.some(({ path }) => path[0] === 'map' && path.at(-1) !== 'owner')) validateHexTypes(campaign)
}

export function validateNestingDepth(value: unknown, depth = 1): void {
  if (typeof value !== 'object' || value === null) return
  if (depth > LIMITS.nesting) throwValidationError(`It nests more than ${LIMITS.nesting} deep.`)
  if (!Array.isArray(value)) for (const key in value) validateNestingDepth((value as Fields)[key], depth + 1)
  else
    for (const item of value)
      validateNestingDepth(item === undefined ? throwValidationError('A list has a gap.') : item, depth + 1)
}

function validateWithSchema(schema: z.core.$ZodType, value: unknown): void {
  const issue = z.safeParse(schema, value).error?.issues[0]
  if (!issue) return
  // Custom messages end with a full stop and are shown to the user. zod's default messages are not.
  if (issue.message.endsWith('.')) throwValidationError(issue.message)
  throw new TypeError(`Not a valid campaign, at ${issue.path.join('.')}: ${issue.message}`)
}

/** The schema of an item or field, if it can be validated without its parent's length or key constraints. */
function getChildSchema(
  schema: z.core.$ZodType,
  key: string | number,
  keysChange: boolean,
): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodDefault) return getChildSchema(schema.unwrap(), key, keysChange)
  if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodString) return schema.valueType
  if (keysChange) return undefined
  if (schema instanceof z.ZodArray) return schema.element
  return schema instanceof z.ZodObject && !schema.def.checks?.length ? schema.shape[key] : undefined
}
