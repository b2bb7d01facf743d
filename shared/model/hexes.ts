import { isDraft, original } from 'immer'
import { requireValue } from '../util/errors'
import type { Settings } from './settings'
import type { HexId } from './schemas'
import { findHexIndex, shareLayoutIfUnchanged } from './hex-grid'
import type { Hex, WarMap } from './map'
import { getHexType, type HexTypesState } from './hex-types'
import { getReadonlySnapshot } from '../util/immer'

interface MapState {
  map: WarMap
}

/** A map without a campaign uses the initial settings. */
interface MapWithSettings extends MapState {
  settings?: Partial<Settings>
}

const FACILITY_FIELDS = { port: 'isPort', factory: 'isFactory', refinery: 'isRefinery' } as const

export function isWorking(mapState: MapWithSettings, hex: Hex, facility: keyof typeof FACILITY_FIELDS): boolean {
  return (
    getHexType(mapState, hex)[FACILITY_FIELDS[facility]] &&
    (!hex.devastated || mapState.settings?.devastatedHexesOperate === true)
  )
}

type HexValuation = HexTypesState & { settings: Settings }

/** A plain copy of what `getHexValue` reads, for valuing many hexes of a draft without its proxies. */
export function getHexValuation({ map, settings }: HexValuation): HexValuation {
  return { map: { hexTypes: getReadonlySnapshot(map.hexTypes) }, settings: getReadonlySnapshot(settings) }
}

export function getHexValue(state: HexValuation, hex: Hex): number {
  return hex.devastated && !state.settings.devastatedHexesScore ? 0 : getHexType(state, hex).value
}

/** Such as "MP C2 is impassable (Lake).", or null for a passable hex. */
export function getImpassableError(state: HexTypesState, hex: Hex): string | null {
  const { name, isImpassable } = getHexType(state, hex)
  return isImpassable ? `${formatHexLabel(hex.id)} is impassable (${name}).` : null
}

/** Why nobody can hold a locked hex. */
export function formatLockLabel(state: HexTypesState, hex: Hex): 'Impassable' | 'Locked' {
  return getHexType(state, hex).isImpassable ? 'Impassable' : 'Locked'
}

/** Formats `or_c3` as "OR C3". */
export function formatHexLabel(id: HexId): string {
  return id.replaceAll('_', ' ').toUpperCase()
}

/** Such as "Refinery MP H2", or "Hive Primus (MP E5)". */
export function formatHexTitle(state: HexTypesState, hex: Hex): string {
  if (hex.name) return `${hex.name} (${formatHexLabel(hex.id)})`
  return hex.type === 'empty' ? formatHexLabel(hex.id) : `${getHexType(state, hex).name} ${formatHexLabel(hex.id)}`
}

/**
 * Plain copies of draft hex arrays, because reading a draft creates a proxy per hex. `pending` changes are applied on
 * the next read, which most commands never perform.
 */
const plainCopies = new WeakMap<Hex[], { hexes: readonly Hex[]; pending: Map<number, Hex> }>()

export function getHexes({ map: { hexes } }: MapState): readonly Hex[] {
  if (!isDraft(hexes)) return hexes
  const copy = plainCopies.get(hexes)
  if (!copy) return original(hexes) ?? hexes
  if (copy.pending.size > 0) {
    copy.hexes = applyHexChanges(copy.hexes, copy.pending)
    copy.pending.clear()
  }
  return copy.hexes
}

export function findHex(mapState: MapState, id: HexId): Hex | undefined {
  const hexes = getHexes(mapState)
  const index = findHexIndex(hexes, id)
  return index === undefined ? undefined : hexes[index]
}

export function getHex(mapState: MapState, id: HexId): Hex {
  return requireValue(findHex(mapState, id), 'hex')
}

export type HexChange = Partial<
  Pick<Hex, 'type' | 'name' | 'owner' | 'locked' | 'devastated' | 'terrain' | 'isHome' | 'building'>
>

export function applyHexChange(hex: Hex, change: HexChange): Hex {
  const losesHome = hex.isHome === true && change.owner !== undefined && change.owner !== hex.owner
  return { ...hex, ...(losesHome && { isHome: false }), ...change }
}

/** Commands must change hexes through this function, which keeps the plain copy current. */
export function updateHexes(draft: MapState, ids: readonly HexId[], change: HexChange): void {
  const hexes = getHexes(draft)
  const indexes = ids.map((id) => requireValue(findHexIndex(hexes, id), 'hex'))
  writeHexes(draft, new Map(indexes.map((index) => [index, applyHexChange(requireValue(hexes[index], 'hex'), change)])))
}

export function addHexes(draft: MapState, added: readonly Hex[]): void {
  const { length } = getHexes(draft)
  writeHexes(draft, new Map(added.map((hex, index) => [length + index, hex])))
}

/** Writes only the indices that differ from `next`, so that the patches do not contain the whole array. */
export function replaceHexes(draft: MapState, next: readonly Hex[]): void {
  const before = getHexes(draft)
  const { hexes } = draft.map
  if (!isDraft(hexes)) {
    draft.map.hexes = [...next]
    return
  }
  next.forEach((hex, index) => {
    if (before[index] !== hex) hexes[index] = hex
  })
  hexes.length = next.length
  plainCopies.set(hexes, { hexes: next, pending: new Map() })
}

function writeHexes(draft: MapState, pending: Map<number, Hex>): void {
  const { hexes } = draft.map
  if (!isDraft(hexes)) {
    // The whole array was replaced earlier in this command. Caches are keyed on it, so it is replaced again.
    draft.map.hexes = applyHexChanges(hexes, pending)
    return
  }
  plainCopies.set(hexes, { hexes: getHexes(draft), pending })
  for (const [index, hex] of pending) {
    // Assigns individual fields where possible, to keep the patches small.
    const before = hexes[index]
    if (before && isDraft(before)) Object.assign(before, hex)
    else hexes[index] = hex
  }
}

/** The latest change that preserved the hex layout. */
let lastPatch: { before: readonly Hex[]; after: readonly Hex[]; changed: number[] } | undefined

function applyHexChanges(before: readonly Hex[], changes: ReadonlyMap<number, Hex>): Hex[] {
  const after = before.slice()
  for (const [index, hex] of changes) after[index] = hex
  const changed = [...changes.keys()]
  if (shareLayoutIfUnchanged(before, after, changed)) lastPatch = { before, after, changed }
  return after
}

/**
 * Caches a result per hex array. `update` may mutate and return the previous array's result, which is then evicted, so
 * callers must not retain a result when `update` is given.
 */
export function memoizeByHexes<Result>(
  compute: (hexes: readonly Hex[]) => Result,
  update?: (stale: Result, hexes: readonly Hex[], changed: readonly number[]) => Result,
): (mapState: MapState) => Result {
  const results = new WeakMap<readonly Hex[], Result>()
  function getUpdatedResult(hexes: readonly Hex[]): Result | undefined {
    if (!update || lastPatch?.after !== hexes) return undefined
    const stale = results.get(lastPatch.before)
    results.delete(lastPatch.before)
    return stale && update(stale, hexes, lastPatch.changed)
  }
  return (mapState) => {
    const hexes = getHexes(mapState)
    const result = results.get(hexes) ?? getUpdatedResult(hexes) ?? compute(hexes)
    results.set(hexes, result)
    return result
  }
}

const getPortCache = memoizeByHexes((hexes) => ({
  typeIds: [...new Set(hexes.map(({ type }) => type))],
  /** Keyed by the joined ids of the selected types, because a type can change while the hexes do not. */
  selections: new Map<string, Hex[]>(),
}))

function getUnlockedPorts(mapState: MapState): Hex[] {
  const { typeIds, selections } = getPortCache(mapState)
  const portTypeIds = typeIds.filter((type) => getHexType(mapState, { type }).isPort)
  const key = portTypeIds.join()
  const ports = selections.get(key) ?? getHexes(mapState).filter((hex) => !hex.locked && portTypeIds.includes(hex.type))
  selections.set(key, ports)
  return ports
}

export function getWorkingPorts(mapState: MapWithSettings): Hex[] {
  return getUnlockedPorts(mapState).filter((port) => isWorking(mapState, port, 'port'))
}
