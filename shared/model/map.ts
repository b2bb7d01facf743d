import { z } from 'zod'
import { LIMITS } from './limits'
import { createRecordSchema, colourSchema, idSchema, labelSchema, nameSchema, createIntegerSchema } from './schemas'
import { hexTerrainSchema, terrainKindSchema, terrainSeedSchema } from './terrain'
import { formatNumber } from '../util/text-format'
import { createBuiltInHexTypes, HEX_ICONS, hexTypeSchema } from './hex-types'
import { imageHashSchema } from './pictures'

const axialCoordinateSchema = createIntegerSchema(-1000, 1000, 'A hex coordinate')
const worldCoordinateSchema = z.number().min(-100_000).max(100_000)

/** Flat-topped, in axial coordinates about its world's centre. */
export const hexSchema = z.strictObject({
  id: idSchema,
  world: idSchema,
  q: axialCoordinateSchema,
  r: axialCoordinateSchema,
  type: idSchema,
  name: labelSchema,
  owner: idSchema.nullable(),
  locked: z.boolean(),
  devastated: z.boolean(),
  /** Absent or null where the world's seed decides. */
  terrain: hexTerrainSchema.nullish(),
  /** In territory mode, a hex of its owner's that cannot be claimed. A change of owner clears it. */
  isHome: z.boolean().optional(),
  /** An entry of `ruleData.buildings`, with copies of the fields that the map draws. */
  building: z.strictObject({ id: idSchema, name: nameSchema, icon: z.enum(HEX_ICONS) }).nullish(),
})
export type Hex = z.infer<typeof hexSchema>

const imageSideSchema = z.number().min(0.01).max(10_000)

/** A picture under a world's hexes. `x` and `y` place its centre relative to the world's. Lengths are in hex radii. */
export const worldImageSchema = z.strictObject({
  hash: imageHashSchema,
  x: worldCoordinateSchema,
  y: worldCoordinateSchema,
  width: imageSideSchema,
  height: imageSideSchema,
})
export type WorldImage = z.infer<typeof worldImageSchema>

/** `x` and `y` are the world's centre, in hex radii. */
export const worldSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  kind: z.enum(['planet', 'station']),
  colour: colourSchema,
  x: worldCoordinateSchema,
  y: worldCoordinateSchema,
  /** Read these through `getTerrainKind` and `getTerrainSeed`, which supply the defaults. */
  terrainKind: terrainKindSchema.optional(),
  terrainSeed: terrainSeedSchema.optional(),
  /** Drawn instead of terrain. */
  image: worldImageSchema.optional(),
})
export type World = z.infer<typeof worldSchema>

export const mapSchema = z.strictObject({
  name: labelSchema,
  hexTypes: createRecordSchema(hexTypeSchema).default(createBuiltInHexTypes),
  worlds: z.array(worldSchema).max(LIMITS.hexes),
  hexes: z.array(hexSchema).max(LIMITS.hexes, `A map can have at most ${formatNumber(LIMITS.hexes)} hexes.`),
})
export type WarMap = z.infer<typeof mapSchema>

export function omitWorldImage(world: World): World {
  const copy = { ...world }
  delete copy.image
  return copy
}
