import { use, type ReactElement } from 'react'
import type { Owner } from '@shared/model/owners'
import { createHatchShape } from '@shared/views/map-scene/hatching'
import type { IconName } from '@shared/views/map-scene/icons'
import type { DrawPrimitive } from '@shared/views/map-scene/primitives'
import { createHexagon } from '@shared/views/map-scene/outline'
import { applyOpacity, getLineColour, PALETTES } from '@shared/views/map-scene/style'
import { SvgPrimitives, formatViewBox } from './SvgPrimitives'
import { PrintTerrainContext } from './terrain-context'
import { createBoxAround } from '@shared/model/geometry'
import { createEmblemPrimitive, isImageEmblem } from '@shared/views/map-scene/emblems'
import type { Emblem } from '@shared/model/campaign'

const ORIGIN = { x: 0, y: 0 }

function Glyph({
  primitives,
  size = '1.7em',
}: {
  primitives: DrawPrimitive[]
  size?: string | undefined
}): ReactElement {
  return (
    <svg viewBox={formatViewBox(createBoxAround(ORIGIN, 1.06))} width={size} height={size} aria-hidden>
      <SvgPrimitives primitives={primitives} />
    </svg>
  )
}

/** A player's tint, hatching and emblem, for the printed map's legend. */
export function PlayerSwatch({ player, size }: { player: Owner; size?: string }): ReactElement {
  const { tint, ground, text } = PALETTES.ink
  // A map with terrain has no hatching.
  const isSolid = use(PrintTerrainContext) !== undefined
  const [fill, stroke] = [applyOpacity(player.colour, isSolid ? 1 : tint), getLineColour(player.colour, 'ink')]
  const primitives: DrawPrimitive[] = [
    { kind: 'shape', runs: [createHexagon(ORIGIN)], closed: true, fill, stroke, width: 0.1 },
    ...(isSolid ? [] : [{ ...createHatchShape(player, [ORIGIN], 'ink'), stroke, width: 0.06 }]),
    { kind: 'disc', position: ORIGIN, radius: 0.54, fill: ground },
    createEmblemPrimitive(player.emblem, ORIGIN, 0.86, text),
  ]
  return <Glyph primitives={primitives} size={size} />
}

/** One of the map's icons, in the colour of the text around it. */
export function MapIcon({ icon, size = '1.1em' }: { icon: IconName | Emblem; size?: string }): ReactElement {
  return (
    <Glyph
      primitives={[createEmblemPrimitive(icon, ORIGIN, isImageEmblem(icon) ? 1.68 : 2.1, 'currentColor')]}
      size={size}
    />
  )
}
