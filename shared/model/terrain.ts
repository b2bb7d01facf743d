import { z } from 'zod'
import { createIntegerSchema } from './schemas'

export const TERRAIN_KINDS = [
  'temperate',
  'desert',
  'ice',
  'volcanic',
  'hive',
  'jungle',
  'gasGiant',
  'hulk',
  'station',
] as const
export const terrainKindSchema = z.enum(TERRAIN_KINDS)
export type TerrainKind = z.infer<typeof terrainKindSchema>

export const TERRAIN_KIND_NAMES: Record<TerrainKind, string> = {
  temperate: 'Temperate',
  desert: 'Desert',
  ice: 'Ice',
  volcanic: 'Volcanic',
  hive: 'Hive',
  jungle: 'Jungle',
  gasGiant: 'Gas giant',
  hulk: 'Space hulk',
  station: 'Station',
}

export const MAX_TERRAIN_SEED = 999_999
/** Public, and unrelated to the dice seed. */
export const terrainSeedSchema = createIntegerSchema(0, MAX_TERRAIN_SEED, 'A terrain seed')

/** What the editor can paint onto a hex. It affects the picture and no rule. */
export const HEX_TERRAINS = ['sea', 'mountains', 'forest', 'wastes'] as const
export const hexTerrainSchema = z.enum(HEX_TERRAINS)
export type HexTerrain = z.infer<typeof hexTerrainSchema>

/** False for the kinds that are built from plates and take the shape of their hexes. */
export function isSphere(kind: TerrainKind): boolean {
  return kind !== 'hulk' && kind !== 'station'
}

/** True for the kinds on which a `HexTerrain` is visible. */
export function hasGround(kind: TerrainKind): boolean {
  return isSphere(kind) && kind !== 'gasGiant'
}
