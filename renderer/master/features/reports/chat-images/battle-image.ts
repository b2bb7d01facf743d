import type { BattleBriefData } from '@shared/game/battle-brief'
import { getPlayer } from '@shared/model/players'
import { getHexCentre } from '@shared/rules/map/map-geometry'
import type { PublicView } from '@shared/views/public/types'
import {
  findBattleHexId,
  getBattleConsequences,
  getBattleDetails,
  getScoredSides,
} from '@shared/views/reports/battle-reports'
import { formatBattleHeadline } from '@shared/views/reports/headlines'
import { COLOURS, IMAGE_MARGIN, IMAGE_WIDTH, ImageBuilder } from './image-builder'
import { addHeader, addMap, CHAT_IMAGE_SCALE, getWorldNamesText, HEADER_HEIGHT } from './parts'

const PICTURE_HEIGHT = 400
/** In hex radii. */
const CLOSE_UP_HEIGHT = 6.4

/** Adds the close-up and the first photo, if the battle has them. Returns their height. */
async function addPictures(builder: ImageBuilder, view: PublicView, battle: BattleBriefData): Promise<number> {
  const hexId = findBattleHexId(view, battle)
  const centre = hexId !== null && getHexCentre(view.map, hexId)
  const [photo] = battle.photos
  const mapWidth = !centre ? 0 : photo ? PICTURE_HEIGHT : IMAGE_WIDTH
  const row = { y: HEADER_HEIGHT, height: PICTURE_HEIGHT }
  if (centre) {
    const [halfWidth, halfHeight] = [(CLOSE_UP_HEIGHT * mapWidth) / PICTURE_HEIGHT / 2, CLOSE_UP_HEIGHT / 2]
    const { x, y } = centre
    const box = { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight }
    const highlights = [{ hexes: [hexId], tone: 'changed' as const }]
    await addMap(builder, view, { highlights }, box, { ...row, x: 0, width: mapWidth })
  }
  if (photo) builder.addPicture(photo.image, { ...row, x: mapWidth, width: IMAGE_WIDTH - mapWidth }, 'contain')
  return centre || photo ? PICTURE_HEIGHT : 0
}

export async function renderBattleImage(view: PublicView, battle: BattleBriefData): Promise<Blob> {
  const builder = new ImageBuilder(CHAT_IMAGE_SCALE)
  addHeader(builder, view, formatBattleHeadline(view, battle))
  let y = HEADER_HEIGHT + (await addPictures(builder, view, battle)) + 12
  for (const { side, score, isWinner } of getScoredSides(battle)) {
    const colour = isWinner ? COLOURS.accent : COLOURS.text
    side.players.forEach(({ player }, index) =>
      builder.addEmblem(getPlayer(view, player), IMAGE_MARGIN + index * 58, y + 38, 52),
    )
    const x = IMAGE_MARGIN + side.players.length * 58 + 12
    builder.addText(side.name, { x, y: y + 38, size: 36, font: 'bold', colour, maxWidth: IMAGE_WIDTH - x - 160 })
    const scoreStyle = { x: IMAGE_WIDTH - IMAGE_MARGIN, y: y + 40, size: 56, font: 'heading', align: 'right' } as const
    if (score !== null) builder.addText(String(score), { ...scoreStyle, colour })
    builder.addRule((y += 76))
  }
  const summary = [battle.result ?? 'Still to be played', ...getBattleDetails(battle)].join(' · ')
  builder.addText(summary, { x: IMAGE_MARGIN, y: (y += 32), size: 22, colour: COLOURS.muted })
  for (const text of getBattleConsequences(view, battle))
    builder.addText(text, { x: IMAGE_MARGIN, y: (y += 32), size: 22 })
  return builder.renderPng(y + IMAGE_MARGIN, getWorldNamesText(view))
}
