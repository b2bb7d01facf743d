import { expandBox } from '@shared/model/geometry'
import { getOwner } from '@shared/model/owners'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import { getScoreTitle } from '@shared/rules/scoring/score'
import { selectContenders } from '@shared/rules/turn/standings'
import { formatNumber, formatSignedNumber } from '@shared/util/text-format'
import { createEmblemPrimitive } from '@shared/views/map-scene/emblems'
import { getLegendBuildings, getLegendHexTypes } from '@shared/views/map-scene/hex-type-key'
import type { PublicView } from '@shared/views/public/types'
import { getHeadline } from '@shared/views/reports/headlines'
import { getScoreChange, getUnrankedOwners } from '@shared/views/reports/standings-tables'
import { createTurnOverlay } from '@shared/views/reports/turn-overlay'
import { COLOURS, CONTENT_WIDTH, IMAGE_MARGIN, IMAGE_WIDTH, ImageBuilder } from './image-builder'
import { addHeader, addMap, CHAT_IMAGE_SCALE, getWorldNamesText, HEADER_HEIGHT } from './parts'

const MAX_MAP_HEIGHT = 1000
const SCORE_COLUMNS = 3
const KEY_COLUMNS = 7
/** Pixels per hex radius at which labels are legible. */
const LEGIBLE_HEX_SCALE = 36
/** Keeps a map with its key within 8,192 pixels a side. A larger canvas fails silently. */
const MAX_FILE_SCALE = 4

/** Returns the y coordinate below the scores. */
function addScores(builder: ImageBuilder, view: PublicView, top: number): number {
  const rows = selectContenders(view)
  const rowCount = Math.ceil(rows.length / SCORE_COLUMNS)
  const columnWidth = (CONTENT_WIDTH + 36) / SCORE_COLUMNS
  const headingStyle = { x: IMAGE_MARGIN, y: top + 24, size: 18, font: 'heading', colour: COLOURS.accent } as const
  builder.addText(getScoreTitle(view.scoreUnit), headingStyle)
  rows.forEach((row, index) => {
    const x = IMAGE_MARGIN + Math.floor(index / rowCount) * columnWidth
    const y = top + 58 + (index % rowCount) * 36
    const right = x + columnWidth - 36
    const owner = getOwner(view, row.owner)
    const change = getScoreChange(view, row)
    builder.addEmblem(owner, x, y, 28)
    builder.addText(owner.name, { x: x + 38, y, size: 20, maxWidth: columnWidth - 156 })
    if (change !== 0)
      builder.addText(formatSignedNumber(change), { x: right - 44, y, size: 15, colour: COLOURS.muted, align: 'right' })
    builder.addText(formatNumber(row.score), { x: right, y, size: 22, font: 'bold', align: 'right' })
  })
  return top + 50 + rowCount * 36
}

/** Returns the y coordinate below the key. */
function addKey(builder: ImageBuilder, view: PublicView, top: number): number {
  const entries = [
    ...getUnrankedOwners(view),
    ...getLegendHexTypes(view.map, view.map.hexes).flatMap(({ icon, name }) => (icon ? { icon, name } : [])),
    ...getLegendBuildings(view.map.hexes),
  ]
  const columnWidth = CONTENT_WIDTH / KEY_COLUMNS
  entries.forEach((entry, index) => {
    const x = IMAGE_MARGIN + (index % KEY_COLUMNS) * columnWidth
    const y = top + 12 + Math.floor(index / KEY_COLUMNS) * 24
    if ('emblem' in entry) builder.addEmblem(entry, x, y, 22)
    else builder.addGlyph([createEmblemPrimitive(entry.icon, { x: 0, y: 0 }, 1.6, COLOURS.muted)], x, y, 22)
    builder.addText(entry.name, { x: x + 28, y, size: 15, colour: COLOURS.muted, maxWidth: columnWidth - 34 })
  })
  const bottom = top + Math.ceil(entries.length / KEY_COLUMNS) * 24
  const [presence] = view.hexPresences
  if (!presence) return bottom
  const note = `A numbered disc is a side’s ${presence.name}.`
  builder.addText(note, { x: IMAGE_MARGIN, y: bottom + 12, size: 15, colour: COLOURS.muted })
  return bottom + 24
}

/** The map with its title, key and scores. For a `file`, a large map gets more pixels. */
export async function renderMapImage(view: PublicView, destination: 'clipboard' | 'file'): Promise<Blob> {
  const box = expandBox(getMapGeometry(view.map).bounds, 0.8)
  const [boxWidth, boxHeight] = [box.right - box.left, box.bottom - box.top]
  const unitsPerRadius = Math.min(IMAGE_WIDTH / boxWidth, MAX_MAP_HEIGHT / boxHeight)
  const [width, height] = [boxWidth * unitsPerRadius, boxHeight * unitsPerRadius]
  const fileScale = Math.min(MAX_FILE_SCALE, Math.max(CHAT_IMAGE_SCALE, LEGIBLE_HEX_SCALE / unitsPerRadius))
  const builder = new ImageBuilder(destination === 'file' ? fileScale : CHAT_IMAGE_SCALE)
  addHeader(builder, view, getHeadline(view))
  const rect = { x: (IMAGE_WIDTH - width) / 2, y: HEADER_HEIGHT, width, height }
  await addMap(builder, view, createTurnOverlay(view), box, rect)
  const keyBottom = addKey(builder, view, HEADER_HEIGHT + height) + 12
  builder.addRule(keyBottom)
  return builder.renderPng(addScores(builder, view, keyBottom) + 16, getWorldNamesText(view))
}

/** The title and scores of a campaign without a map. */
export function renderStandingsImage(view: PublicView): Promise<Blob> {
  const builder = new ImageBuilder(CHAT_IMAGE_SCALE)
  addHeader(builder, view, getHeadline(view))
  builder.addRule(HEADER_HEIGHT)
  return builder.renderPng(addScores(builder, view, HEADER_HEIGHT) + 16, getWorldNamesText(view))
}
