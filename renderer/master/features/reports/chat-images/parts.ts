import type { Box } from '@shared/model/geometry'
import { createOverlayPrimitives, type Overlay } from '@shared/views/map-scene/overlay'
import type { SceneStyle } from '@shared/views/map-scene/style'
import { createTerrainPrimitives } from '@shared/views/map-scene/terrain'
import type { PublicView } from '@shared/views/public/types'
import { loadDocumentTerrain } from '@renderer/print/map/load-terrain'
import { COLOURS, IMAGE_MARGIN, IMAGE_WIDTH, type ImageBuilder, type Rect } from './image-builder'

/** In pixels per layout unit. */
export const CHAT_IMAGE_SCALE = 2
export const HEADER_HEIGHT = 116
const LOGO_SIZE = 72

export function addHeader(builder: ImageBuilder, view: PublicView, title: string): void {
  const x = IMAGE_MARGIN + (view.logo === null ? 0 : LOGO_SIZE + 16)
  const maxWidth = IMAGE_WIDTH - IMAGE_MARGIN - x
  if (view.logo !== null)
    builder.addPicture(view.logo, { x: IMAGE_MARGIN, y: 26, width: LOGO_SIZE, height: LOGO_SIZE }, 'contain')
  const accentStyle = { y: 38, size: 22, font: 'heading', colour: COLOURS.accent } as const
  builder.addText(view.name, { ...accentStyle, x, maxWidth: maxWidth - 150 })
  builder.addText(`Turn ${view.turn} of ${view.settings.turns}`, { ...accentStyle, x: x + maxWidth, align: 'right' })
  builder.addText(title, { x, y: 78, size: title.length > 44 ? 32 : 44, font: 'heading', maxWidth })
}

/** Draws the part of the map within `box` into `rect`, with the terrain images that the documents use. */
export async function addMap(
  builder: ImageBuilder,
  view: PublicView,
  overlay: Overlay,
  box: Box,
  rect: Rect,
): Promise<void> {
  const getTerrain = await loadDocumentTerrain({ kind: 'report', view })
  const scale = (rect.width * builder.scale) / (box.right - box.left)
  const style: SceneStyle = { theme: 'dark', scale, labels: true, patterns: false, terrain: getTerrain(view.map) }
  const primitives = [...createTerrainPrimitives(view, style, box), ...createOverlayPrimitives(view, overlay, style)]
  builder.addPrimitives(primitives, box, rect)
}

export function getWorldNamesText({ map }: PublicView): string {
  return map.worlds.map(({ name }) => name.toUpperCase()).join('')
}
