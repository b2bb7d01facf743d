import type { ForceCard } from '@shared/engine/force-rules'
import { getPlayer } from '@shared/model/players'
import { formatCount } from '@shared/util/text-format'
import type { PublicView } from '@shared/views/public/types'
import { formatUnitDistinctions, formatUnitProgress } from '@shared/views/reports/unit-summary'
import { COLOURS, CONTENT_WIDTH, IMAGE_MARGIN, ImageBuilder } from './image-builder'
import { addHeader, CHAT_IMAGE_SCALE, HEADER_HEIGHT } from './parts'

const ROW_HEIGHT = 88
const PORTRAIT_SIZE = 72
const COLUMN_WIDTH = (CONTENT_WIDTH + 24) / 2
/** More rows would exceed the canvas size limit. */
const MAX_UNIT_COUNT = 80

export function renderForceImage(view: PublicView, force: ForceCard): Promise<Blob> {
  const builder = new ImageBuilder(CHAT_IMAGE_SCALE)
  const player = getPlayer(view, force.player)
  addHeader(builder, view, force.name)
  builder.addEmblem(player, IMAGE_MARGIN, HEADER_HEIGHT + 26, 56)
  const textStyle = { x: IMAGE_MARGIN + 70, maxWidth: CONTENT_WIDTH - 70 }
  const identity = [
    player.name !== force.name && player.name,
    player.person,
    player.codex,
    formatCount(force.units.length, 'unit'),
  ]
  const figures = force.figures.map(({ label, text }) => `${label}: ${text}`)
  builder.addText(identity.filter(Boolean).join(' · '), { ...textStyle, y: HEADER_HEIGHT + 13, size: 22, font: 'bold' })
  builder.addText(figures.join(' · '), { ...textStyle, y: HEADER_HEIGHT + 41, size: 18, colour: COLOURS.muted })
  const top = HEADER_HEIGHT + 74
  const units = force.units.slice(0, MAX_UNIT_COUNT)
  units.forEach((unit, index) => {
    const [left, y] = [IMAGE_MARGIN + (index % 2) * COLUMN_WIDTH, top + Math.floor(index / 2) * ROW_HEIGHT]
    if (index % 2 === 0) builder.addRule(y)
    if (unit.portrait)
      builder.addPicture(unit.portrait, { x: left, y: y + 8, width: PORTRAIT_SIZE, height: PORTRAIT_SIZE })
    const indent = unit.portrait ? PORTRAIT_SIZE + 12 : 0
    const lineStyle = { x: left + indent, maxWidth: COLUMN_WIDTH - 24 - indent, size: 17 }
    const progressText = [formatCount(unit.points, 'point'), formatUnitProgress(unit)].filter(Boolean).join(', ')
    builder.addText(unit.name, { ...lineStyle, y: y + 22, size: 21, font: 'bold' })
    builder.addText(progressText, { ...lineStyle, y: y + 46, colour: COLOURS.muted })
    builder.addText(formatUnitDistinctions(unit), { ...lineStyle, y: y + 68, colour: COLOURS.accent })
  })
  const bottom = top + Math.ceil(units.length / 2) * ROW_HEIGHT
  const omittedCount = force.units.length - units.length
  if (omittedCount > 0) builder.addText(`And ${omittedCount} more.`, { x: IMAGE_MARGIN, y: bottom + 8, size: 18 })
  return builder.renderPng(bottom + 28)
}
