import { z } from 'zod'
import { defineCommand } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import {
  createBuiltInHexType,
  DEFAULT_HEX_TYPE_DETAILS,
  getHexTypeById,
  hexTypeDetailsSchema,
  isBuiltInHexType,
  type HexType,
  type HexTypeDetails,
  type HexTypeId,
} from '../../model/hex-types'
import { formatHexLabel, getHexes, updateHexes } from '../../model/hexes'
import type { Hex } from '../../model/map'
import { idSchema } from '../../model/schemas'
import { assignDefined, getNextOrder } from '../../util/collections'
import { assertNoError, throwValidationError } from '../../util/errors'
import { formatCount, formatList } from '../../util/text-format'
import { getHexIds } from '../map/ownership'
import { getHexLockErrors } from '../turn/decrees'
import { getMissingMapError } from './edit-guards'
import { getHexTypesError } from './map-validation'
import { getInUseError } from '../rule-data/references'

export const hexTypeRuledEvent = defineEvent(
  'hexTypeRuled',
  'rules',
  z.strictObject({ hexType: idSchema, name: z.string(), change: z.string() }),
  ({ name, change }) => `The hex type ${name} ${change}${/[.!?]”?$/.test(change) ? '' : '.'}`,
)

const FLAG_PHRASES = [
  ['isPort', 'a port'],
  ['isFactory', 'a factory'],
  ['isRefinery', 'a refinery'],
  ['isImpassable', 'impassable'],
] as const

/** The changes that affect play, as a predicate, or null if there are none. `before` is undefined for a new type. */
function describeHexTypeChange(before: HexTypeDetails | undefined, after: HexTypeDetails): string | null {
  const previous = before ?? { ...DEFAULT_HEX_TYPE_DETAILS, name: after.name }
  const changes = [
    !before && 'is added',
    previous.name !== after.name && `is now called ${after.name}`,
    previous.value !== after.value &&
      `is worth ${formatCount(after.value, 'victory point')}${before ? ` (was ${before.value})` : ''}`,
    ...FLAG_PHRASES.map(
      ([flag, phrase]) => previous[flag] !== after[flag] && `is ${after[flag] ? '' : 'no longer '}${phrase}`,
    ),
    previous.publicRule !== after.publicRule &&
      (after.publicRule ? `has the rule “${after.publicRule}”` : 'no longer has a rule'),
  ].filter((change) => change !== false)
  return changes.length > 0 ? formatList(changes) : null
}

/** How `hexType` differs from a new map's, or null if it does not. */
export function describeHexTypeOverride(hexType: HexType): string | null {
  return describeHexTypeChange(isBuiltInHexType(hexType.id) ? createBuiltInHexType(hexType.id) : undefined, hexType)
}

function getHexesOfType(campaign: Campaign, id: HexTypeId): Hex[] {
  return getHexes(campaign).filter(({ type }) => type === id)
}

function setHexesImpassable(campaign: Campaign, { id, name, isImpassable }: HexType): void {
  const hexes = getHexesOfType(campaign, id)
  const lockErrors = getHexLockErrors(campaign)
  const usedHex = isImpassable && hexes.find((hex) => hex.owner !== null || lockErrors.has(hex.id))
  if (usedHex) {
    const reason = usedHex.owner === null ? 'is in use by an army or a battle' : 'has an owner'
    throwValidationError(`${name} cannot be impassable while ${formatHexLabel(usedHex.id)} ${reason}.`)
  }
  updateHexes(campaign, getHexIds(hexes), { locked: isImpassable })
}

const hexTypeCommands = {
  addHexType: defineCommand({
    schema: z.strictObject({ hexType: idSchema, details: hexTypeDetailsSchema }),
    label: ({ details }) => `adding the hex type ${details.name}`,
    apply(context, { hexType: id, details }) {
      const { hexTypes } = context.campaign.map
      assertNoError(getMissingMapError(context.campaign))
      if (hexTypes[id]) throwValidationError(`There is already a hex type with the id “${id}”.`)
      hexTypes[id] = { id, order: getNextOrder(hexTypes), ...details, value: Math.abs(details.value) }
      assertNoError(getHexTypesError(hexTypes))
      const change = describeHexTypeChange(undefined, details)
      if (change) context.emit(hexTypeRuledEvent, { hexType: id, name: details.name, change })
    },
  }),

  editHexType: defineCommand({
    schema: z.strictObject({ hexType: idSchema, details: hexTypeDetailsSchema.partial() }),
    label: ({ hexType }, campaign) => `the hex type ${getHexTypeById(campaign, hexType).name}`,
    apply(context, { hexType: id, details }) {
      const { campaign } = context
      const hexType = getHexTypeById(campaign, id)
      const before = { ...hexType }
      // `Math.abs` turns a negative zero, which JSON cannot hold, into zero.
      assignDefined(hexType, { ...details, value: Math.abs(details.value ?? before.value) })
      assertNoError(getHexTypesError(campaign.map.hexTypes))
      if (hexType.isImpassable !== before.isImpassable) setHexesImpassable(campaign, hexType)
      const change = describeHexTypeChange(before, hexType)
      if (change) context.emit(hexTypeRuledEvent, { hexType: id, name: before.name, change })
    },
  }),

  /** Its hexes become open ground, and keep their owners. */
  removeHexType: defineCommand({
    schema: z.strictObject({ hexType: idSchema }),
    label: ({ hexType }, campaign) => `removing the hex type ${getHexTypeById(campaign, hexType).name}`,
    apply(context, { hexType: id }) {
      const { campaign } = context
      const { name, isImpassable } = getHexTypeById(campaign, id)
      if (isBuiltInHexType(id)) throwValidationError(`The built-in hex type ${name} cannot be removed.`)
      assertNoError(getInUseError(campaign, 'hexType', id, name))
      const hexes = getHexIds(getHexesOfType(campaign, id))
      updateHexes(campaign, hexes, { type: 'empty', ...(isImpassable && { locked: false }) })
      delete campaign.map.hexTypes[id]
      context.emit(hexTypeRuledEvent, { hexType: id, name, change: 'is removed' })
    },
  }),
}

export const hexTypeModule = { commands: hexTypeCommands, events: [hexTypeRuledEvent] } satisfies RuleModule
