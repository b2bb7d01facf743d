import { getHexType, type HexIcon } from '../../model/hex-types'
import type { Hex, WarMap, World } from '../../model/map'
import { MAX_TERRAIN_SEED, type HexTerrain, type TerrainKind } from '../../model/terrain'
import { parseColourChannels } from '../../util/colours'

/** Reference colours, from which a planet with no `terrainKind` takes the nearest. */
const KINDS_BY_COLOUR: [colour: string, kind: TerrainKind][] = [
  ['#4f8fb3', 'temperate'],
  ['#4fa8a8', 'temperate'],
  ['#c08552', 'desert'],
  ['#b9a45a', 'desert'],
  ['#5fa37a', 'jungle'],
  ['#8c9b52', 'jungle'],
  ['#b8605a', 'volcanic'],
  ['#7f86d1', 'hive'],
  ['#b377a6', 'hive'],
  ['#707070', 'hive'],
  ['#8fa9c4', 'ice'],
  ['#9b6bc4', 'gasGiant'],
]

export function getTerrainKind(world: World): TerrainKind {
  if (world.terrainKind) return world.terrainKind
  if (world.kind === 'station') return 'station'
  const channels = parseColourChannels(world.colour)
  const getColourDistance = (colour: string): number =>
    Math.hypot(...parseColourChannels(colour).map((channel, index) => channel - (channels[index] ?? 0)))
  return KINDS_BY_COLOUR.reduce((nearest, entry) =>
    getColourDistance(entry[0]) < getColourDistance(nearest[0]) ? entry : nearest,
  )[1]
}

/** A world with no `terrainSeed` takes a hash of its id. */
export function getTerrainSeed(world: World): number {
  return (
    world.terrainSeed ??
    [...world.id].reduce((hash, character) => (hash * 131 + character.charCodeAt(0)) % (MAX_TERRAIN_SEED + 1), 0)
  )
}

const TERRAINS_BY_ICON: Partial<Record<HexIcon, HexTerrain>> = {
  water: 'sea',
  mountain: 'mountains',
  forest: 'forest',
  radiation: 'wastes',
}

/** The terrain painted on `hex`, or else the one that its type's icon depicts. */
export function findHexTerrain(map: WarMap, hex: Hex): HexTerrain | undefined {
  const { icon } = getHexType({ map }, hex)
  return hex.terrain ?? (icon ? TERRAINS_BY_ICON[icon] : undefined)
}

/** True for a special hex, unless its type depicts water. */
export function requiresLand(map: WarMap, hex: Hex): boolean {
  return hex.type !== 'empty' && getHexType({ map }, hex).icon !== 'water'
}

export function isCity(map: WarMap, hex: Hex): boolean {
  return getHexType({ map }, hex).icon === 'city'
}
