import { formatHexLabel } from '../../model/hexes'
import type { Hex, WarMap, World } from '../../model/map'
import { createBuiltInHexTypes, isBuiltInHexType, MAX_HEX_TYPES, type HexTypes } from '../../model/hex-types'
import { normalizeName } from '../../util/text-format'

const WORLD_CODE_PATTERNS = { planet: /^[a-z]{2}$/, station: /^st_[1-9]\d{0,5}$/ }

function isValidHexLabel(hex: Hex, world: World): boolean {
  if (world.kind === 'station') return hex.id === world.id
  return world.id !== 'st' && new RegExp(`^${world.id}_[a-z]{0,3}[1-9]\\d{0,5}$`).test(hex.id)
}

export function getHexTypesError(hexTypes: HexTypes): string | null {
  const missingType = Object.values(createBuiltInHexTypes()).find(({ id }) => !hexTypes[id])
  if (missingType) return `The built-in hex type ${missingType.name} cannot be removed.`
  if (Object.keys(hexTypes).length > MAX_HEX_TYPES) return `A map can have at most ${MAX_HEX_TYPES} hex types.`
  const names = new Set<string>()
  for (const [key, { id, name, isImpassable }] of Object.entries(hexTypes)) {
    if (key !== id) return `The hex type ${name} has the id “${id}” but the key “${key}”.`
    if (names.has(normalizeName(name))) return `There is already a hex type called ${name}.`
    // Rules create hexes of the built-in types, also where a player owns the hex.
    if (isImpassable && isBuiltInHexType(id)) return `${name} is built in, so it cannot be impassable. Add a hex type.`
    names.add(normalizeName(name))
  }
  return null
}

/** Checks the structural invariants that the editor maintains and the rules assume. */
export function getMapIntegrityError({ hexTypes, worlds, hexes }: WarMap): string | null {
  const hexTypesError = getHexTypesError(hexTypes)
  if (hexTypesError) return hexTypesError
  const cellsByWorld = new Map<string, { world: World; cells: Map<string, Hex> }>()
  for (const world of worlds) {
    if (cellsByWorld.has(world.id)) return `Two worlds have the code ${formatHexLabel(world.id)}.`
    if (!WORLD_CODE_PATTERNS[world.kind].test(world.id)) {
      return `The code of ${world.name} must be ${world.kind === 'planet' ? 'two small letters' : 'written like st_1'}.`
    }
    cellsByWorld.set(world.id, { world, cells: new Map() })
  }
  const ids = new Set<string>()
  for (const hex of hexes) {
    const label = formatHexLabel(hex.id)
    const worldEntry = cellsByWorld.get(hex.world)
    if (!worldEntry) return `${label} is on the world ${formatHexLabel(hex.world)}, which the map does not have.`
    const hexType = hexTypes[hex.type]
    if (!hexType) return `${label} has the type “${hex.type}”, which the map does not have.`
    if (hexType.isImpassable && !hex.locked)
      return `${label} has the impassable type ${hexType.name}, so it must be locked.`
    if (ids.has(hex.id)) return `Two hexes have the label ${label}.`
    if (!isValidHexLabel(hex, worldEntry.world)) return `${label} is not a label for a hex of ${worldEntry.world.name}.`
    const duplicate = worldEntry.cells.get(`${hex.q} ${hex.r}`)
    if (duplicate) return `${formatHexLabel(duplicate.id)} and ${label} are in the same place.`
    ids.add(hex.id)
    worldEntry.cells.set(`${hex.q} ${hex.r}`, hex)
  }
  const emptyWorld = [...cellsByWorld.values()].find(({ cells }) => cells.size === 0)
  return emptyWorld ? `${emptyWorld.world.name} has no hexes.` : null
}
