import { z } from 'zod'
import { requireValue } from '../util/errors'
import { sortByOrder } from '../util/collections'
import { formatNumber } from '../util/text-format'
import { countSchema, createIntegerSchema, idSchema, nameSchema } from './schemas'

export type HexTypeId = string

export const MAX_HEX_TYPES = 64
export const MAX_HEX_VALUE = 100
const MAX_PUBLIC_RULE_LENGTH = 1000

// prettier-ignore
export const HEX_ICONS = [
  'city', 'factory', 'refinery', 'spaceport', 'station', 'schola', 'refinery66', 'castle', 'tower', 'shrine', 'ruins',
  'camp', 'mine', 'farm', 'depot', 'antenna', 'laboratory', 'relic', 'flag', 'forest', 'mountain', 'water', 'storm',
  'radiation',
] as const
export type HexIcon = (typeof HEX_ICONS)[number]

export const hexTypeDetailsSchema = z.strictObject({
  name: nameSchema,
  icon: z.enum(HEX_ICONS, 'There is no such icon.').nullable(),
  value: createIntegerSchema(0, MAX_HEX_VALUE, 'The value of a hex'),
  isPort: z.boolean(),
  isFactory: z.boolean(),
  isRefinery: z.boolean(),
  /** Every hex of an impassable type is also `locked`, so a rule that excludes locked hexes excludes these. */
  isImpassable: z.boolean(),
  /** Printed on the briefs of the holder's battles, and of battles fought in the hex. Empty if there is none. */
  publicRule: z
    .string()
    .trim()
    .max(MAX_PUBLIC_RULE_LENGTH, `A rule can have at most ${formatNumber(MAX_PUBLIC_RULE_LENGTH)} characters.`),
})
export type HexTypeDetails = z.infer<typeof hexTypeDetailsSchema>

export const hexTypeSchema = hexTypeDetailsSchema.extend({ id: idSchema, order: countSchema })
export type HexType = z.infer<typeof hexTypeSchema>
/** In a shared map, the position in the list gives the order. */
export const sharedHexTypeSchema = hexTypeSchema.omit({ order: true })
export type HexTypes = Record<HexTypeId, HexType>

export const DEFAULT_HEX_TYPE_DETAILS: Omit<HexTypeDetails, 'name'> = {
  icon: null,
  value: 0,
  isPort: false,
  isFactory: false,
  isRefinery: false,
  isImpassable: false,
  publicRule: '',
}

/** Rules and the map generator refer to these ids, so every map has them. */
const BUILT_IN_DETAILS = {
  empty: { name: 'Open ground' },
  city: { name: 'City', icon: 'city', value: 10 },
  factory: { name: 'Factory', icon: 'factory', value: 5, isFactory: true },
  refinery: { name: 'Refinery', icon: 'refinery', value: 5, isRefinery: true },
  spaceport: { name: 'Spaceport', icon: 'spaceport', value: 5, isPort: true },
  station: { name: 'Station', icon: 'station', value: 10, isPort: true, isFactory: true },
  schola: { name: 'Schola', icon: 'schola', value: 10 },
  refinery66: { name: 'Refinery 66', icon: 'refinery66', value: 10, isPort: true, isRefinery: true },
} satisfies Record<string, Partial<HexTypeDetails>>

export type BuiltInHexTypeId = keyof typeof BUILT_IN_DETAILS

export function isBuiltInHexType(id: HexTypeId): id is BuiltInHexTypeId {
  return Object.hasOwn(BUILT_IN_DETAILS, id)
}

export function createBuiltInHexType(id: BuiltInHexTypeId): HexType {
  return { id, order: Object.keys(BUILT_IN_DETAILS).indexOf(id), ...DEFAULT_HEX_TYPE_DETAILS, ...BUILT_IN_DETAILS[id] }
}

export function createBuiltInHexTypes(): HexTypes {
  const ids = Object.keys(BUILT_IN_DETAILS).filter(isBuiltInHexType)
  return Object.fromEntries(ids.map((id) => [id, createBuiltInHexType(id)]))
}

export interface HexTypesState {
  map: { hexTypes: HexTypes }
}

export function getHexTypeById({ map }: HexTypesState, id: HexTypeId): HexType {
  return requireValue(map.hexTypes[id], 'hex type')
}

export function getHexType(state: HexTypesState, hex: { type: HexTypeId }): HexType {
  return getHexTypeById(state, hex.type)
}

export function getHexTypes({ map }: HexTypesState): HexType[] {
  return sortByOrder(map.hexTypes)
}
