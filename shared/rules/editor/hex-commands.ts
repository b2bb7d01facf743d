import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { LIMITS } from '../../model/limits'
import { hasTerritoryMode } from '../../model/capabilities'
import { getActiveOwner, getOwnerId } from '../../model/owners'
import { throwValidationError, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema, type HexId, type OwnerId } from '../../model/schemas'
import { unique } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { getImpassableError, addHexes, updateHexes, getHex, getHexes, formatHexLabel } from '../../model/hexes'
import { getHexIds } from '../map/ownership'
import { hexSchema, type Hex } from '../../model/map'
import { reassignHexes, getHexLockErrors } from '../turn/decrees'
import {
  getWorldHexes,
  replaceAndRelabelHexes,
  getVacantCells,
  getHexLimitError,
  removeHexes,
  getWorld,
} from './world-hexes'
import { createAppendedHexes, formatTruncatedList } from './hex-labels'
import { beginMapEdit, getReshapeError } from './edit-guards'
import type { RuleModule } from '../../engine/ruleset'
import { getHexType, createBuiltInHexType, getHexTypeById, isBuiltInHexType } from '../../model/hex-types'

const hexesRetypedEvent = defineEvent(
  'hexesRetyped',
  'territory',
  z.strictObject({ hexes: z.array(idSchema), type: idSchema, typeName: z.string().optional() }),
  ({ hexes, type, typeName = isBuiltInHexType(type) ? createBuiltInHexType(type).name : type }, names) =>
    `Changed to ${typeName}: ${formatTruncatedList(hexes.map(names.hex))}.`,
)
const hexesLockedEvent = defineEvent(
  'hexesLocked',
  'territory',
  z.strictObject({ hexes: z.array(idSchema), locked: z.boolean() }),
  ({ hexes, locked }, names) => `${locked ? 'Locked' : 'Unlocked'}: ${formatTruncatedList(hexes.map(names.hex))}.`,
)
export const hexesAddedEvent = defineEvent(
  'hexesAdded',
  'territory',
  z.strictObject({ hexes: z.array(idSchema) }),
  ({ hexes }, names) => `New on the map: ${formatTruncatedList(hexes.map(names.hex))}.`,
)

const homeChangedEvent = defineEvent(
  'homeChanged',
  'territory',
  z.strictObject({ hexes: z.array(idSchema), isHome: z.boolean() }),
  ({ hexes, isHome }, names) => `${isHome ? 'Now' : 'No longer'} home: ${formatTruncatedList(hexes.map(names.hex))}.`,
)

export const strokeSchema = z.array(idSchema).min(1, 'Choose a hex.').max(LIMITS.hexes)
export const formatHexCount = (hexes: readonly unknown[]): string => formatCount(hexes.length, 'hex', 'hexes')

function getHexesByIds(campaign: Campaign, ids: readonly HexId[]): Hex[] {
  return unique(ids).map((hex) => getHex(campaign, hex))
}

function lockHexes(context: CommandContext, ids: readonly HexId[], isInPlay: boolean): void {
  const hexes = ids.filter((id) => !getHex(context.campaign, id).locked)
  if (isInPlay) {
    const inUse = getHexLockErrors(context.campaign)
    for (const hex of hexes) assertNoError(inUse.get(hex) ?? null)
    reassignHexes(context, hexes, null)
  }
  updateHexes(context.campaign, hexes, { locked: true, owner: null })
}

function paintOwner(context: CommandContext, hexes: readonly HexId[], owner: OwnerId | null): void {
  const { campaign } = context
  if (beginMapEdit(context)) return reassignHexes(context, unique(hexes), owner)
  const locked = getHexesByIds(campaign, hexes).find((hex) => hex.locked)
  if (locked) throwValidationError(`${formatHexLabel(locked.id)} is locked, so nobody can own it.`)
  updateHexes(campaign, hexes, { owner: owner && getActiveOwner(campaign, getOwnerId(campaign, owner)).id })
}

/** Each command is one brush stroke. */
const hexCommands = {
  paintType: defineCommand({
    schema: z.strictObject({ hexes: strokeSchema, as: idSchema }),
    label: ({ hexes, as }, campaign) => `painting ${formatHexCount(hexes)} as ${getHexTypeById(campaign, as).name}`,
    apply(context, { hexes: ids, as: type }) {
      const shouldReport = beginMapEdit(context)
      const changedHexes = getHexesByIds(context.campaign, ids).filter((hex) => hex.type !== type)
      const hexes = getHexIds(changedHexes)
      const { name, isImpassable } = getHexTypeById(context.campaign, type)
      const impassableHexes = changedHexes.filter((hex) => getHexType(context.campaign, hex).isImpassable)
      if (isImpassable) lockHexes(context, hexes, shouldReport)
      else updateHexes(context.campaign, getHexIds(impassableHexes), { locked: false })
      updateHexes(context.campaign, hexes, { type })
      if (shouldReport && hexes.length > 0) context.emit(hexesRetypedEvent, { hexes, type, typeName: name })
    },
  }),

  paintOwner: defineCommand({
    schema: z.strictObject({ hexes: strokeSchema, owner: idSchema.nullable() }),
    label: ({ hexes }) => `painting the owner of ${formatHexCount(hexes)}`,
    apply(context, { hexes, owner }) {
      paintOwner(context, hexes, owner)
    },
  }),

  /** Makes `hexes` home hexes of `owner`. With null they keep their owners, and can be claimed again. */
  paintHome: defineCommand({
    schema: z.strictObject({ hexes: strokeSchema, owner: idSchema.nullable() }),
    label: ({ hexes, owner }) => `${owner === null ? 'unmarking' : 'marking'} ${formatHexCount(hexes)} as home`,
    apply(context, { hexes, owner }) {
      if (!hasTerritoryMode(context.campaign)) throwValidationError('Only a map without armies has home hexes.')
      const shouldReport = beginMapEdit(context)
      if (owner !== null) paintOwner(context, hexes, owner)
      updateHexes(context.campaign, hexes, { isHome: owner !== null })
      if (shouldReport) context.emit(homeChangedEvent, { hexes: unique(hexes), isHome: owner !== null })
    },
  }),

  paintLock: defineCommand({
    schema: z.strictObject({ hexes: strokeSchema, locked: z.boolean() }),
    label: ({ hexes, locked }) => `${locked ? 'locking' : 'unlocking'} ${formatHexCount(hexes)}`,
    apply(context, { hexes: ids, locked }) {
      const shouldReport = beginMapEdit(context)
      const hexes = getHexIds(getHexesByIds(context.campaign, ids).filter((hex) => hex.locked !== locked))
      for (const hex of hexes) assertNoError(getImpassableError(context.campaign, getHex(context.campaign, hex)))
      if (locked) lockHexes(context, hexes, shouldReport)
      else updateHexes(context.campaign, hexes, { locked })
      if (shouldReport && hexes.length > 0) context.emit(hexesLockedEvent, { hexes, locked })
    },
  }),

  addHexes: defineCommand({
    schema: z.strictObject({
      world: idSchema,
      cells: z.array(hexSchema.pick({ q: true, r: true })).min(1, 'Choose where to add a hex.'),
    }),
    label: ({ cells }) => `adding ${formatHexCount(cells)}`,
    apply(context, { world, cells }) {
      const { campaign } = context
      const shouldReport = beginMapEdit(context)
      if (getWorld(campaign, world).kind === 'station') throwValidationError('A station is a world of one hex.')
      const vacant = getVacantCells(campaign, world, cells)
      if (vacant.length === 0) throwValidationError('There is a hex there already.')
      assertNoError(getHexLimitError(campaign, vacant.length))
      const added = createAppendedHexes(getWorldHexes(campaign, world), world, vacant)
      if (!shouldReport)
        return replaceAndRelabelHexes(campaign, [...getHexes(campaign), ...added], new Map([[world, world]]))
      addHexes(campaign, added)
      context.emit(hexesAddedEvent, { hexes: getHexIds(added) })
    },
  }),

  eraseHexes: defineCommand({
    schema: z.strictObject({ hexes: strokeSchema }),
    label: ({ hexes }) => `erasing ${formatHexCount(hexes)}`,
    apply({ campaign }, { hexes }) {
      assertNoError(getReshapeError(campaign))
      const kept = removeHexes(getHexes(campaign), new Set(hexes))
      replaceAndRelabelHexes(campaign, kept, new Map(getHexesByIds(campaign, hexes).map(({ world }) => [world, world])))
    },
  }),
}

export const hexEditorModule = {
  commands: hexCommands,
  events: [hexesRetypedEvent, hexesLockedEvent, hexesAddedEvent, homeChangedEvent],
} satisfies RuleModule
