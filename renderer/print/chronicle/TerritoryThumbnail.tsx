import { use, type ReactElement } from 'react'
import { expandBox } from '@shared/model/geometry'
import { findOwner } from '@shared/model/owners'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import { traceOutline } from '@shared/views/map-scene/outline'
import type { DrawPrimitive } from '@shared/views/map-scene/primitives'
import { getLineColour, mixColours, PALETTES } from '@shared/views/map-scene/style'
import { formatViewBox, SvgBackground, SvgPrimitives } from '../map/SvgPrimitives'
import { PrintTerrainContext } from '../map/terrain-context'
import type { ViewProps } from '../parts/Text'

/**
 * A large map as flat, opaque territories. Terrain would be invisible at this size, and its clips, gradients and
 * blending would be most of a long chronicle's printing time.
 */
export function TerritoryThumbnail({ view, className }: ViewProps & { className?: string }): ReactElement {
  const theme = use(PrintTerrainContext) ? 'dark' : 'ink'
  const { ground } = PALETTES[theme]
  const geometry = getMapGeometry(view.map)
  const box = expandBox(geometry.bounds, 1.5)
  const cellsByOwner = Map.groupBy(view.map.hexes.keys(), (index) =>
    findOwner(view, view.map.hexes[index]?.owner ?? null),
  )
  const primitives = [...cellsByOwner].map(([owner, cells]): DrawPrimitive => {
    const fill = owner ? getLineColour(owner.colour, theme) : mixColours('#9aa6b6', ground, 0.7)
    return { kind: 'shape', runs: traceOutline(geometry, cells, 0.12), closed: true, fill }
  })
  const discs = geometry.globes
    .filter(({ world }) => world.kind !== 'station')
    .map(({ position, radius }): DrawPrimitive => ({
      kind: 'disc',
      position,
      radius,
      fill: mixColours('#9aa6b6', ground, 0.85),
    }))
  return (
    <svg className={className} viewBox={formatViewBox(box)} role="img" aria-label="Territories">
      {theme === 'dark' && <SvgBackground box={box} />}
      <SvgPrimitives primitives={[...discs, ...primitives]} />
    </svg>
  )
}
