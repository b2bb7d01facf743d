import type { Hex } from '../../model/map'
import type { ProjectorState } from './projector-state'

/** A message to the projector with the changed fields of `ProjectorState`. */
export type ProjectorUpdate =
  | { kind: 'whole'; show: ProjectorState | null }
  | { kind: 'parts'; parts: Partial<ProjectorState>; hexes: [index: number, hex: Hex][] }

function isJsonEqual(before: unknown, after: unknown): boolean {
  return before === after || JSON.stringify(before) === JSON.stringify(after)
}

/** Returns null if nothing visible changed, such as after a secret order. */
export function createProjectorUpdate(
  before: ProjectorState | null,
  after: ProjectorState | null,
): ProjectorUpdate | null {
  if (before === after) return null
  if (!before || !after) return { kind: 'whole', show: after }
  const { map, ...rest } = after
  const changed = Object.entries(rest).filter(
    ([key, value]) => !isJsonEqual(before[key as keyof ProjectorState], value),
  )
  const parts: Partial<ProjectorState> = Object.fromEntries(changed)
  if (
    map.hexes.length !== before.map.hexes.length ||
    !isJsonEqual(map.worlds, before.map.worlds) ||
    !isJsonEqual(map.hexTypes, before.map.hexTypes)
  ) {
    return { kind: 'parts', parts: { ...parts, map }, hexes: [] }
  }
  const hexes: [number, Hex][] = []
  map.hexes.forEach((hex, index) => {
    if (!isJsonEqual(before.map.hexes[index], hex)) hexes.push([index, hex])
  })
  return changed.length + hexes.length > 0 ? { kind: 'parts', parts, hexes } : null
}

export function applyProjectorUpdate(state: ProjectorState | null, update: ProjectorUpdate): ProjectorState | null {
  if (update.kind === 'whole') return update.show
  if (!state || update.hexes.length === 0) return state && { ...state, ...update.parts }
  const hexes = [...state.map.hexes]
  for (const [index, hex] of update.hexes) hexes[index] = hex
  return { ...state, ...update.parts, map: { ...state.map, hexes } }
}
