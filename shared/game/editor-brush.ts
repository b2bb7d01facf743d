import type { PlainCommand } from './commands'
import type { Campaign } from '../model/campaign'
import type { HexId, OwnerId } from '../model/schemas'
import { pointToAxial, getHexLayout, axialToPoint, type Axial, type Point } from '../model/hex-grid'
import type { Hex, WarMap, World } from '../model/map'
import { getImpassableError, applyHexChange, formatHexLabel, type HexChange } from '../model/hexes'
import { getMapGeometry, type WorldGeometry } from '../rules/map/map-geometry'
import { hasGround, type HexTerrain } from '../model/terrain'
import { getTerrainKind, requiresLand } from '../rules/map/world-terrain'
import { getVacantCells, getWorld } from '../rules/editor/world-hexes'
import { getHexLockErrors } from '../rules/turn/decrees'
import { getDistance, translatePoint } from '../model/geometry'
import { createRoundWorldHexes } from '../model/create-hexes'
import { getHexType, type HexTypeId } from '../model/hex-types'

export type BrushTool =
  | { tool: 'type'; type: HexTypeId }
  | { tool: 'owner'; owner: OwnerId | null }
  | { tool: 'home'; owner: OwnerId | null }
  | { tool: 'lock'; locked: boolean }
  | { tool: 'terrain'; terrain: HexTerrain | null }
  | { tool: 'add' }
  | { tool: 'erase' }

/** The result of committing the stroke at its current point. */
export interface StrokePreview {
  map: WarMap
  /** The centres of the hexes that it adds. */
  added: Point[]
  erased: HexId[]
  /** Why the stroke skipped a hex. */
  skipReason: string | null
  command: PlainCommand | null
}

/** Takes all points of the stroke and processes the new ones. Returns the previous object if they change nothing. */
export type StrokeUpdater = (points: readonly Point[]) => StrokePreview

export function getCellCentre(world: World, cell: Axial): Point {
  return translatePoint(world, axialToPoint(cell))
}

/** The `cells` that have no hex and do not overlap another world. */
export function getFreeCells(map: WarMap, world: World, cells: readonly Axial[]): Axial[] {
  const others = getMapGeometry(map).globes.filter((globe) => globe.world.id !== world.id)
  const isClear = (centre: Point): boolean =>
    others.every(({ position: at, radius }) => getDistance(at, centre) > radius + 0.7)
  return getVacantCells({ map }, world.id, cells).filter((cell) => isClear(getCellCentre(world, cell)))
}

function getBrushCells(world: World, point: Point, brushOffsets: readonly Axial[]): Axial[] {
  const { q, r } = pointToAxial(translatePoint(point, world, -1))
  return brushOffsets.map((cell) => ({ q: q + cell.q, r: r + cell.r }))
}

function findNearestPlanet(map: WarMap, point: Point): World | undefined {
  const getSurfaceDistance = (globe: WorldGeometry): number => getDistance(globe.position, point) - globe.radius
  const planets = getMapGeometry(map).globes.filter(({ world }) => world.kind === 'planet')
  return planets.toSorted((a, b) => getSurfaceDistance(a) - getSurfaceDistance(b))[0]?.world
}

type PointHandler = (preview: StrokePreview, point: Point) => StrokePreview

/** New hexes join the planet nearest to where the stroke began. */
function createAddHandler({ map }: Campaign, brushOffsets: readonly Axial[], start: Point): PointHandler {
  const world = findNearestPlanet(map, start)
  const added = new Map<string, Axial>()
  return (preview, point) => {
    if (!world) return { ...preview, skipReason: 'Hexes belong to a planet. Add one first.' }
    const before = added.size
    for (const cell of getFreeCells(map, world, getBrushCells(world, point, brushOffsets)))
      added.set(`${cell.q} ${cell.r}`, cell)
    if (added.size === before) return preview
    const cells = [...added.values()]
    const centres = cells.map((cell) => getCellCentre(world, cell))
    return { ...preview, added: centres, command: { type: 'addHexes', world: world.id, cells } }
  }
}

interface PaintOperation {
  change: HexChange | null
  getError?(hex: Hex): string | undefined
  command(hexes: HexId[]): PlainCommand
}

function getLockedOwnerError(hex: Hex): string | undefined {
  return hex.locked ? 'Nobody can own a locked or impassable hex.' : undefined
}

/** Why `terrain` would not be visible on `hex`. */
function getTerrainPaintError(campaign: Campaign, hex: Hex, terrain: HexTerrain | null): string | undefined {
  const world = getWorld(campaign, hex.world)
  if (terrain && !hasGround(getTerrainKind(world)))
    return `${world.name} has no ground. Choose another kind of world first.`
  if (terrain === 'sea' && requiresLand(campaign.map, hex))
    return `${formatHexLabel(hex.id)} is a special hex, so it stays on land.`
  return undefined
}

function createPaintOperation(campaign: Campaign, paint: Exclude<BrushTool, { tool: 'add' }>): PaintOperation {
  switch (paint.tool) {
    case 'type': {
      const { isImpassable } = getHexType(campaign, paint)
      const inUse = isImpassable ? getHexLockErrors(campaign) : undefined
      return {
        change: { type: paint.type, ...(isImpassable && { locked: true, owner: null }) },
        getError: (hex) => inUse?.get(hex.id),
        command: (hexes) => ({ type: 'paintType', hexes, as: paint.type }),
      }
    }
    case 'owner':
      return {
        change: { owner: paint.owner },
        getError: getLockedOwnerError,
        command: (hexes) => ({ type: 'paintOwner', hexes, owner: paint.owner }),
      }
    case 'home':
      return {
        change: paint.owner === null ? { isHome: false } : { owner: paint.owner, isHome: true },
        getError: getLockedOwnerError,
        command: (hexes) => ({ type: 'paintHome', hexes, owner: paint.owner }),
      }
    case 'lock': {
      const inUse = paint.locked ? getHexLockErrors(campaign) : undefined
      return {
        change: paint.locked ? { locked: true, owner: null } : { locked: false },
        getError: (hex) => getImpassableError(campaign, hex) ?? inUse?.get(hex.id),
        command: (hexes) => ({ type: 'paintLock', hexes, locked: paint.locked }),
      }
    }
    case 'terrain':
      return {
        change: { terrain: paint.terrain },
        getError: (hex) => getTerrainPaintError(campaign, hex, paint.terrain),
        command: (hexes) => ({ type: 'paintTerrain', hexes, terrain: paint.terrain }),
      }
    case 'erase':
      return { change: null, command: (hexes) => ({ type: 'eraseHexes', hexes }) }
  }
}

function createPaintHandler(
  { map }: Campaign,
  brushOffsets: readonly Axial[],
  { change, getError, command }: PaintOperation,
): PointHandler {
  const { findIndex: indexAt } = getHexLayout(map.hexes)
  const { globes } = getMapGeometry(map)
  const seen = new Set<number>()
  const painted: HexId[] = []
  const isAlreadyPainted = (hex: Hex): boolean =>
    change !== null && Object.entries(change).every(([field, value]) => (hex[field as keyof Hex] ?? null) === value)

  return (preview, point) => {
    // The widest tip reaches under five hex radii from the pointer.
    const nearbyWorlds = globes.filter(({ position: at, radius }) => getDistance(at, point) < radius + 5)
    const hexIndexes = nearbyWorlds.flatMap(({ world }) =>
      getBrushCells(world, point, brushOffsets).map((cell) => indexAt(world.id, cell) ?? -1),
    )
    let { skipReason } = preview
    let hexes: Hex[] | undefined
    for (const index of hexIndexes) {
      const hex = map.hexes[index]
      if (!hex || seen.has(index) || isAlreadyPainted(hex)) continue
      seen.add(index)
      const reason = getError?.(hex)
      skipReason ??= reason ?? null
      if (reason) continue
      painted.push(hex.id)
      hexes ??= preview.map.hexes.slice()
      hexes[index] = applyHexChange(hex, change ?? {})
    }
    if (!hexes) return skipReason === preview.skipReason ? preview : { ...preview, skipReason }
    const ids = [...painted]
    const previewFields = change ? { map: { ...map, hexes } } : { erased: ids }
    return { ...preview, ...previewFields, skipReason, command: command(ids) }
  }
}

/** `rings` is the brush's width: 0 is one hex, 1 is seven and 2 is nineteen. */
export function beginStroke(campaign: Campaign, paint: BrushTool, rings: number): StrokeUpdater {
  const brushOffsets = createRoundWorldHexes('', rings)
  let preview: StrokePreview = { map: campaign.map, added: [], erased: [], skipReason: null, command: null }
  let handlePoint: PointHandler | undefined
  let processedCount = 0
  return (points) => {
    for (const point of points.slice(processedCount)) {
      handlePoint ??=
        paint.tool === 'add'
          ? createAddHandler(campaign, brushOffsets, point)
          : createPaintHandler(campaign, brushOffsets, createPaintOperation(campaign, paint))
      preview = handlePoint(preview, point)
    }
    processedCount = points.length
    return preview
  }
}
