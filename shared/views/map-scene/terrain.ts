import { findOwner, type Owner } from '../../model/owners'
import type { HexId } from '../../model/schemas'
import type { Point } from '../../model/hex-grid'
import { formatHexLabel } from '../../model/hexes'
import type { Hex, WarMap } from '../../model/map'
import { createWorldPrimitives } from './globes'
import { createGlowPrimitives } from './glows'
import { createDesaturationPrimitive, createTintedTerritory } from './tinted-territory'
import { createHatchShape } from './hatching'
import type { MapRenderState, DrawPrimitive } from './primitives'
import { getHexCorner, traceOutline } from './outline'
import { getHexCentre, getMapGeometry, type MapGeometry } from '../../rules/map/map-geometry'
import { groupArmiesByHex, getCapitalHexIds, getHexIcons, layoutHexSlots } from './token-layout'
import {
  clampToMinPixels,
  MIN_DETAIL_SCALE,
  applyOpacity,
  getLineColour,
  hasTerrainImage,
  PALETTES,
  type SceneStyle,
} from './style'
import { createBoxAround, expandBox, containsPoint, translatePoint, mergeBoxes, type Box } from '../../model/geometry'
import { createImpassablePrimitives } from './impassable'
import { createHexNamePrimitives } from './hex-names'

/** What differs from the plain style when terrain images are drawn. */
const TERRAIN_STYLE = { neutral: '#0b0f1614', coast: '#e9e6dc73', grid: '#ffffff66', shadow: '#070a0fdd' }

/** The worlds, territories, features and labels within `box`, plus a margin. */
export function createTerrainPrimitives(mapState: MapRenderState, style: SceneStyle, box: Box): DrawPrimitive[] {
  const geometry = getMapGeometry(mapState.map)
  // The padding keeps the artificial borders of clipped territories outside `box`.
  const paddedBox = expandBox(box, 2)
  const cells: number[] = []
  const territories = new Map<Owner | undefined, number[]>()
  mapState.map.hexes.forEach((hex, index) => {
    if (!containsPoint(paddedBox, geometry.centres[index] as Point)) return
    const owner = findOwner(mapState, hex.owner)
    if (!territories.has(owner)) territories.set(owner, [])
    territories.get(owner)?.push(index)
    cells.push(index)
  })
  const territoryLayers = [...territories].map(([owner, territoryCells]) =>
    createTerritoryPrimitives(mapState.map, owner, territoryCells, style),
  )
  const ownedCells = [...territories].flatMap(([owner, territoryCells]) => (owner ? territoryCells : []))
  return [
    ...createWorldPrimitives(mapState.map, style, box),
    ...(hasTerrainImage(style.terrain) ? [createDesaturationPrimitive(mapState.map, ownedCells)] : []),
    ...territoryLayers.flatMap((layers) => layers.ground),
    ...(style.scale >= MIN_DETAIL_SCALE.grid ? createGridPrimitives(geometry, cells, style) : []),
    ...(style.terrain ? createGlowPrimitives(mapState.map, cells, style) : []),
    ...createImpassablePrimitives(mapState.map, cells, style),
    ...territoryLayers.flatMap((layers) => layers.border),
    ...createFeaturePrimitives(mapState, cells, style),
    ...createHexNamePrimitives(mapState.map, cells, style),
  ]
}

function createTerritoryPrimitives(
  map: WarMap,
  owner: Owner | undefined,
  cells: number[],
  style: SceneStyle,
): { ground: DrawPrimitive[]; border: DrawPrimitive[] } {
  const layers =
    owner && style.terrain
      ? createTintedTerritory(map, getLineColour(owner.colour, style.theme), cells, style)
      : createPlainTerritory(getMapGeometry(map), owner, cells, style)
  if (owner && style.patterns && style.scale >= MIN_DETAIL_SCALE.grid) {
    const { centres } = getMapGeometry(map)
    layers.ground.push(
      createHatchShape(
        owner,
        cells.map((cell) => centres[cell] as Point),
        style.theme,
      ),
    )
  }
  return layers
}

function createPlainTerritory(
  geometry: MapGeometry,
  owner: Owner | undefined,
  cells: number[],
  style: SceneStyle,
): { ground: DrawPrimitive[]; border: DrawPrimitive[] } {
  const palette = { ...PALETTES[style.theme], ...(style.terrain && TERRAIN_STYLE) }
  const colour = owner && getLineColour(owner.colour, style.theme)
  const width = Math.min(0.3, owner ? clampToMinPixels(style, 1, 0.07) : clampToMinPixels(style, 1, 0.025))
  const tint = style.scale < MIN_DETAIL_SCALE.icons ? palette.tint * 1.4 : palette.tint
  const fill = colour ? applyOpacity(style.theme === 'ink' ? owner.colour : colour, tint) : palette.neutral
  const outline = { kind: 'shape', runs: traceOutline(geometry, cells, width / 2), closed: true } as const
  return { ground: [{ ...outline, fill }], border: [{ ...outline, stroke: colour ?? palette.coast, width }] }
}

/** Each hex draws its three lower edges, so that no line is drawn twice. */
function createGridPrimitives({ centres }: MapGeometry, cells: number[], style: SceneStyle): DrawPrimitive[] {
  const runs = cells.map((cell) =>
    [0, 1, 2, 3].map((index) => translatePoint(centres[cell] as Point, getHexCorner(index))),
  )
  const width = style.theme === 'ink' ? 0.02 : clampToMinPixels(style, 1, style.terrain ? 0.016 : 0.032)
  return [{ kind: 'shape', runs, stroke: style.terrain ? TERRAIN_STYLE.grid : PALETTES[style.theme].grid, width }]
}

function createFeaturePrimitives(mapState: MapRenderState, cells: number[], style: SceneStyle): DrawPrimitive[] {
  const { centres, globes } = getMapGeometry(mapState.map)
  const palette = PALETTES[style.theme]
  const [capitals, armies] = [getCapitalHexIds(mapState), groupArmiesByHex(mapState)]
  const stations = new Set(globes.flatMap(({ world }) => (world.kind === 'station' ? world.id : [])))
  const haloColour = style.theme === 'ink' ? palette.ground : undefined
  const primitives: DrawPrimitive[] = []
  for (const cell of cells) {
    const [hex, centre] = [mapState.map.hexes[cell] as Hex, centres[cell] as Point]
    if (style.labels && style.scale >= MIN_DETAIL_SCALE.labels) {
      const text = formatHexLabel(stations.has(hex.world) ? hex.id : hex.id.slice(hex.id.indexOf('_') + 1))
      const size = Math.min(clampToMinPixels(style, 9, 0.27), 0.36, 1.6 / text.length)
      primitives.push({
        kind: 'text',
        text,
        position: { x: centre.x, y: centre.y - (style.terrain ? 0.59 : 0.62) },
        size,
        colour: style.terrain ? palette.text : palette.label,
        shadow: style.terrain && TERRAIN_STYLE.shadow,
        halo: haloColour,
      })
    }
    const icons = getHexIcons(mapState, hex, capitals)
    if (icons.length === 0) continue
    layoutHexSlots(icons.length, armies.get(hex.id)?.length ?? 0).icons.forEach(({ radius, ...offset }, index) => {
      const [icon = 'locked', position] = [icons[index], translatePoint(centre, offset)]
      const owner = icon === 'capital' ? findOwner(mapState, hex.owner) : undefined
      const isDevastated = hex.devastated && index === 0
      const baseColour = owner && !haloColour ? getLineColour(owner.colour, 'dark') : palette.text
      const colour =
        isDevastated || (icons.includes('locked') && icon !== 'locked') ? applyOpacity(baseColour, 0.5) : baseColour
      if (style.scale < MIN_DETAIL_SCALE.icons) {
        primitives.push({
          kind: 'disc',
          position,
          radius: 0.26,
          fill: isDevastated ? palette.danger : applyOpacity(colour, 0.7),
        })
        return
      }
      if (haloColour)
        primitives.push({ kind: 'disc', position, radius: radius * 1.15, fill: applyOpacity(haloColour, 0.85) })
      if (style.terrain) {
        const stroke = isDevastated ? palette.danger : applyOpacity(colour, owner ? 1 : 0.4)
        primitives.push({
          kind: 'disc',
          position,
          radius: radius * 1.08,
          fill: TERRAIN_STYLE.shadow,
          stroke,
          width: 0.025,
        })
      }
      primitives.push({ kind: 'icon', icon, position, size: radius * (style.terrain ? 1.45 : 2), colour })
      if (!isDevastated) return
      const slash = [-1, 1].map((end) => translatePoint(position, { x: radius, y: -radius }, end))
      primitives.push({ kind: 'shape', runs: [slash], stroke: palette.danger, width: radius * 0.24 })
    })
  }
  return primitives
}

const POSITION_FIELDS = ['id', 'world', 'q', 'r'] as const
const RENDERED_FIELDS = ['type', 'name', 'owner', 'locked', 'devastated', 'isHome', 'building'] as const

/** The regions where the terrain of `before` and `after` differs, or null if a full redraw is needed. */
export function getTerrainDirtyBoxes(before: MapRenderState, after: MapRenderState): Box[] | null {
  const [previousMap, currentMap] = [before.map, after.map]
  if (previousMap.worlds !== currentMap.worlds || previousMap.hexes.length !== currentMap.hexes.length) return null
  if (previousMap.hexTypes !== currentMap.hexTypes) return null
  if (getPlayerStyleKey(before) !== getPlayerStyleKey(after)) return null
  const changed = new Set<HexId | null>()
  for (const [index, hex] of previousMap.hexes === currentMap.hexes ? [] : currentMap.hexes.entries()) {
    const previousHex = previousMap.hexes[index]
    if (previousHex === hex) continue
    if (POSITION_FIELDS.some((field) => previousHex?.[field] !== hex[field])) return null
    if (RENDERED_FIELDS.some((field) => previousHex?.[field] !== hex[field])) changed.add(hex.id)
  }
  // A feature's position depends on the armies and capital marker in its hex.
  const [previousCapitals, currentCapitals] = [getCapitalHexIds(before), getCapitalHexIds(after)]
  for (const hex of [...previousCapitals, ...currentCapitals])
    if (previousCapitals.has(hex) !== currentCapitals.has(hex)) changed.add(hex)
  const [previousArmies, currentArmies] = [groupArmiesByHex(before), groupArmiesByHex(after)]
  for (const hex of [...previousArmies.keys(), ...currentArmies.keys()]) {
    if (previousArmies.get(hex)?.length !== currentArmies.get(hex)?.length) changed.add(hex)
  }
  const boxes = [...changed]
    .flatMap((hex) => getHexCentre(after.map, hex ?? '') ?? [])
    .map((centre) => createBoxAround(centre, 1.5))
  return boxes.length > 24 ? [mergeBoxes(boxes)] : boxes
}

function getPlayerStyleKey({ players, teams }: MapRenderState): string {
  return [...Object.values(players), ...Object.values(teams)]
    .map(({ id, colour, order }) => `${id} ${colour} ${order}`)
    .sort()
    .join()
}
