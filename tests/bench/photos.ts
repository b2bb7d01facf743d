import type { Page } from '@playwright/test'
import { formatImageData } from '@shared/formats/campaign/image-record'
import { serializeHistory } from '@shared/formats/campaign/write'
import { appendCommands } from '@shared/history/append-commands'
import type { History } from '@shared/history/history'
import { writeFileSync } from 'node:fs'
import { getImageHash } from '../../main/files/image-lines'
import { frameLines } from '../../main/files/journal'

/** A JPEG of smoothed noise, which compresses about as well as a photograph. */
export async function createPhoto(page: Page, width: number, height: number) {
  const dataUrl = await page.evaluate(
    async (size) => {
      const noise = new ImageData(size.width / 8, size.height / 8)
      for (const index of noise.data.keys()) noise.data[index] = index % 4 === 3 ? 255 : 64 + Math.random() * 128
      const canvas = Object.assign(document.createElement('canvas'), size)
      canvas.getContext('2d')!.drawImage(await createImageBitmap(noise), 0, 0, size.width, size.height)
      return canvas.toDataURL('image/jpeg', 0.8)
    },
    { width, height },
  )
  return Buffer.from(dataUrl.split(',')[1]!, 'base64')
}

/** Writes `history` with `photoCount` copies of `jpeg` on its last battles. A suffix gives each copy its own hash. */
export function writeCampaignWithPhotos(path: string, history: History, jpeg: Buffer, photoCount: number) {
  const battleIds = Object.keys(history.campaign.battles).reverse()
  const imageLines = Array.from({ length: photoCount }, (_, index) => {
    const image = Buffer.concat([jpeg, Buffer.from(String(index))])
    const hash = getImageHash(image)
    const data = Buffer.from(formatImageData(hash, image.length))
    return { hash, data, dataEnd: data.length, base64: Buffer.from(image.toString('base64')) }
  })
  const commands = imageLines.map(({ hash }, index) => ({
    type: 'addBattlePhoto' as const,
    battle: battleIds[index % battleIds.length]!,
    image: hash,
  }))
  const lines = serializeHistory(appendCommands(history, commands, 0), crypto.randomUUID())
  writeFileSync(path, frameLines([...lines.slice(0, -1), ...imageLines, lines.at(-1)!]).bytes)
  return path
}
