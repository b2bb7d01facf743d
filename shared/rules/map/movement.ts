import { z } from 'zod'
import { getFriendlyPlayerIds } from '../../model/players'
import type { MapRulesState } from '../../model/campaign'
import { idSchema, type HexId } from '../../model/schemas'
import { formatCount } from '../../util/text-format'
import type { Army } from '../../model/turn'
import { getFuelSources } from './fuel'
import {
  getImpassableError,
  findHex,
  getHex,
  getHexes,
  formatHexLabel,
  isWorking,
  getWorkingPorts,
} from '../../model/hexes'
import { getHexIds } from './ownership'
import { searchHexes, getPathToStart } from './path-search'

export const moveKindSchema = z.enum(['hold', 'march', 'assault', 'fuelled', 'decree'])
export type MoveKind = z.infer<typeof moveKindSchema>

export const armyMoveSchema = z.strictObject({
  army: idSchema,
  player: idSchema,
  kind: moveKindSchema,
  /** From the army's hex to where it ends. */
  path: z.array(idSchema),
  fuel: idSchema.nullable(),
})
export type ArmyMove = z.infer<typeof armyMoveSchema>

export interface Route {
  kind: MoveKind
  /** From the army's hex to the destination. */
  path: HexId[]
}

/** The destinations of an army. They are independent of other orders, so they reveal no sealed order. */
export interface MovementRange {
  /** Neither list holds the army's own hex. `fuelled` includes the marches, and is empty with no fuel. */
  march: HexId[]
  fuelled: HexId[]
  /** Whether it may go to any unlocked hex. */
  assault: boolean
  fuel: HexId[]
  /** The cheapest route to a hex, or a message that explains why there is none. */
  findRoute(hex: HexId): Route | string
}

export function getMovementRange(mapState: MapRulesState, army: Army): MovementRange {
  const { marchSteps, fuelledSteps } = mapState.settings
  const start = getHex(mapState, army.hex)
  const friendlyIds = getFriendlyPlayerIds(mapState, army.player)
  const maxSteps = Math.max(marchSteps, fuelledSteps)
  const nodes = searchHexes(mapState, start, {
    canEnter: () => true,
    canUsePort: (hex) => friendlyIds.has(hex.owner),
    maxSteps,
  })
  const getHexesWithin = (steps: number): HexId[] =>
    [...nodes.values()].filter((node) => node.steps > 0 && node.steps <= steps).map((node) => node.hex.id)
  const fuel = getFuelSources(mapState, army)
  // On a world with no working port, it would otherwise be stranded.
  const assault =
    isWorking(mapState, start, 'port') || !getWorkingPorts(mapState).some((port) => port.world === start.world)

  function findRoute(id: HexId): Route | string {
    const hex = findHex(mapState, id)
    if (!hex) return `There is no hex ${formatHexLabel(id)}.`
    if (hex === start) return { kind: 'hold', path: [id] }
    if (hex.locked)
      return getImpassableError(mapState, hex) ?? `${formatHexLabel(id)} is locked, so no army can enter it.`
    const node = nodes.get(id)
    if (node && node.steps <= marchSteps) return { kind: 'march', path: getPathToStart(node).reverse() }
    if (assault) return { kind: 'assault', path: [start.id, id] }
    if (node && fuel.length > 0) return { kind: 'fuelled', path: getPathToStart(node).reverse() }
    if (node) {
      return `${formatHexLabel(id)} is ${node.steps} steps away, and ${army.name} can draw on no refinery. Without fuel it marches ${formatCount(marchSteps, 'step')}.`
    }
    const maxStepsText = formatCount(fuel.length > 0 ? maxSteps : marchSteps, 'step')
    return `${formatHexLabel(id)} is too far: ${army.name} can move ${maxStepsText}. From a port it could go anywhere.`
  }

  return {
    march: getHexesWithin(marchSteps),
    fuelled: fuel.length > 0 ? getHexesWithin(maxSteps) : [],
    assault,
    fuel,
    findRoute,
  }
}

/** Every legal destination but the army's own hex. */
export function getDestinations(
  mapState: MapRulesState,
  army: Army,
  range = getMovementRange(mapState, army),
): HexId[] {
  if (range.assault) return getHexIds(getHexes(mapState).filter((hex) => !hex.locked && hex.id !== army.hex))
  return range.fuelled.length > 0 ? range.fuelled : range.march
}

/** Such as "3 steps, fuelled by MP B2". */
export function describeRoute({ kind, path }: Route, fuel: HexId | null): string {
  const steps = formatCount(path.length - 1, 'step')
  const fuelled = fuel === null ? `${steps}, with fuel` : `${steps}, fuelled by ${formatHexLabel(fuel)}`
  return { hold: 'Holds', march: steps, assault: 'Space assault', fuelled, decree: 'By decree' }[kind]
}
