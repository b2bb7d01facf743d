import { use, type ReactElement, type ReactNode } from 'react'
import type { HexId } from '@shared/model/schemas'
import { formatHexTitle } from '@shared/model/hexes'
import { getPrimitiveBounds, type MapRenderState } from '@shared/views/map-scene/primitives'
import { createHexagon } from '@shared/views/map-scene/outline'
import { createOverlayPrimitives, type Overlay } from '@shared/views/map-scene/overlay'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import { MIN_DETAIL_SCALE, type SceneStyle, type Theme } from '@shared/views/map-scene/style'
import { createTerrainPrimitives } from '@shared/views/map-scene/terrain'
import { formatSvgPath, SvgBackground, SvgPrimitives, formatViewBox } from './SvgPrimitives'
import { PrintTerrainContext } from './terrain-context'
import { expandBox, containsPoint, intersectBoxes, type Box } from '@shared/model/geometry'
import type { ArmyMove } from '@shared/rules/map/movement'

interface MapSvgProps {
  mapState: MapRenderState
  label?: string
  /** Defaults to `dark` in a document with terrain, and otherwise to `ink`. */
  theme?: Theme
  /** Crops the map to this world. Arrows to other worlds are clipped. */
  world?: string
  /** Crops the map to this box, in hex radii. */
  crop?: Box
  moves?: readonly Pick<ArmyMove, 'army' | 'path'>[]
  changed?: readonly HexId[]
  overlay?: Overlay
  /** On by default for the `ink` theme, which may be printed in greyscale. */
  patterns?: boolean
  /** Adds a transparent `path[data-hex]` over each hex as a click target. */
  hexIds?: boolean
  className?: string
  /** Drawn on top, in the units of `formatSvgPath`. */
  children?: ReactNode
}

/** With more hexes than this in the picture, labels would be too small to print. */
const MAX_LABELS = 2500

/** The map as vectors. It has no size of its own: give it a width, a height or both. */
export function MapSvg(props: MapSvgProps): ReactElement {
  const { mapState, label = 'Map', moves = [], changed = [], overlay = {}, hexIds, className } = props
  const terrain = use(PrintTerrainContext)?.(mapState.map)
  const theme = props.theme ?? (terrain ? 'dark' : 'ink')
  const { globes, bounds, centres } = getMapGeometry(mapState.map)
  const box = props.crop ?? expandBox(globes.find((globe) => globe.world.id === props.world)?.box ?? bounds, 0.3)
  const visibleHexes = mapState.map.hexes.flatMap((hex, index) => {
    const centre = centres[index]
    return centre && containsPoint(box, centre) && (!props.world || hex.world === props.world) ? [{ hex, centre }] : []
  })
  const scale = visibleHexes.length > MAX_LABELS ? MIN_DETAIL_SCALE.icons : 30
  const style: SceneStyle = {
    theme,
    scale,
    labels: true,
    patterns: props.patterns ?? theme === 'ink',
    terrain: theme === 'dark' ? terrain : undefined,
  }
  const visibleState = props.world ? filterToWorld(mapState, props.world) : mapState
  const combinedOverlay: Overlay = {
    ...overlay,
    highlights: [{ hexes: changed, tone: 'changed' }, ...(overlay.highlights ?? [])],
    arrows: [...moves.map(({ army, path }) => ({ army, path, kind: 'move' as const })), ...(overlay.arrows ?? [])],
  }
  const overlayPrimitives = createOverlayPrimitives(
    { ...mapState, armies: visibleState.armies },
    combinedOverlay,
    style,
  )
  const primitives = [
    ...createTerrainPrimitives(visibleState, style, box),
    ...overlayPrimitives.filter((primitive) => intersectBoxes(box, getPrimitiveBounds(primitive))),
  ]
  const [x, y, width, height] = formatViewBox(box).split(' ')
  return (
    <svg className={className} viewBox={formatViewBox(box)} role="img" aria-label={label}>
      {/* The nested `svg` clips to the frame even if the outer one has another aspect ratio. */}
      <svg {...{ x, y, width, height }} viewBox={formatViewBox(box)}>
        {theme === 'dark' && <SvgBackground box={box} />}
        <SvgPrimitives primitives={primitives} />
        {hexIds &&
          visibleHexes.map(({ hex, centre }) => (
            <path
              key={hex.id}
              data-hex={hex.id}
              d={formatSvgPath([createHexagon(centre, 0.94)], true)}
              fill="transparent"
            >
              <title>{formatHexTitle(mapState, hex)}</title>
            </path>
          ))}
        {props.children}
      </svg>
    </svg>
  )
}

function filterToWorld(mapState: MapRenderState, world: string): MapRenderState {
  const hexes = mapState.map.hexes.filter((hex) => hex.world === world)
  const ids = new Set(hexes.map((hex) => hex.id))
  return {
    map: { ...mapState.map, hexes, worlds: mapState.map.worlds.filter(({ id }) => id === world) },
    players: mapState.players,
    teams: mapState.teams,
    armies: Object.fromEntries(Object.entries(mapState.armies).filter(([, army]) => ids.has(army.hex))),
  }
}
