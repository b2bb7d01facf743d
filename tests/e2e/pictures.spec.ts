import type { Locator, Page } from '@playwright/test'
import { readFileSync, writeFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { createHistory } from '@shared/history/history'
import { findImageHashes } from '@shared/formats/campaign/compact'
import { serializeHistory } from '@shared/formats/campaign/write'
import { createSampleHistory } from '@shared/sample'
import { sortByOrder } from '@shared/util/collections'
import { decodeImage, findImageLines } from '../../main/files/image-lines'
import { createLeague } from '../support/crusade/crusade-driver'
import { expect, test, type AppDriver } from '../support/e2e/app-driver'
import {
  clickButton,
  expectAccessible,
  openScreen,
  selectMenuItem,
  selectOption,
  submitField,
} from '../support/e2e/controls'

const SECRET_LOCATION = '51.5007N 0.1246W'

/** A landscape: sky above ground, with a sun at the top left. */
async function createImage(page: Page, width: number, height: number, type = 'image/jpeg') {
  const dataUrl = await page.evaluate(
    (options) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: options.width, height: options.height })
      const context = canvas.getContext('2d')!
      context.scale(options.width / 10, options.height / 10)
      for (const [colour, x, y, side] of [
        ['#69c', 0, 0, 10],
        ['#583', 0, 6, 10],
        ['#fd4', 1, 1, 2],
      ] as const) {
        context.fillStyle = colour
        context.fillRect(x, y, side, side)
      }
      return canvas.toDataURL(options.type)
    },
    { width, height, type },
  )
  return Buffer.from(dataUrl.split(',')[1]!, 'base64')
}

/** Inserts an Exif segment with orientation 6, a quarter turn, followed by `SECRET_LOCATION`. */
function addExif(jpeg: Buffer) {
  const tiff = Buffer.from('4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000', 'hex')
  const payload = Buffer.concat([Buffer.from('Exif\0\0'), tiff, Buffer.from(SECRET_LOCATION)])
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, payload.length + 2]),
    payload,
    jpeg.subarray(2),
  ])
}

async function pickFile(app: AppDriver, label: string, content: Buffer, name = 'picture.jpg') {
  writeFileSync(app.getTempPath(name), content)
  await app.page.getByRole('group', { name: label }).locator('input[type=file]').setInputFiles(app.getTempPath(name))
}

function transferFile(target: Locator, kind: 'drop' | 'paste', buffer: Buffer) {
  return target.evaluate(
    (element, options) => {
      const data = new DataTransfer()
      data.items.add(new File([Uint8Array.from(atob(options.base64), (byte) => byte.charCodeAt(0))], 'picture'))
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data }
      element.dispatchEvent(options.kind === 'drop' ? new DragEvent('drop', init) : new ClipboardEvent('paste', init))
    },
    { kind, base64: buffer.toString('base64') },
  )
}

async function expectImageSize(image: Locator, expectedSize: number[]) {
  await image.scrollIntoViewIfNeeded()
  await expect
    .poll(() => image.evaluate((element: HTMLImageElement) => [element.naturalWidth, element.naturalHeight]))
    .toEqual(expectedSize)
}

const readStoredImages = (path: string) => findImageLines(readFileSync(path)).map((line) => decodeImage(line)!)
const exportReport = (app: AppDriver) => app.captureExport('Report.pdf', () => app.clickMenuItem('exportReport'))

test('a logo is upright, scaled and stripped, shows in every window, and survives every copy of the file', async ({
  app,
}) => {
  const { history } = createLeague()
  let page = await app.openCampaign(history)
  await openScreen(page, 'Settings')
  const source = addExif(await createImage(page, 2000, 1000))
  await pickFile(app, 'Campaign logo', source)
  await expectImageSize(page.getByRole('img', { name: 'Campaign logo' }), [400, 800])
  await app.waitUntilSaved()
  const images = readStoredImages(app.getCampaignPath())
  expect(images.map((image) => [image.includes(SECRET_LOCATION), image.includes('Exif')])).toEqual([[false, false]])

  await app.clickMenuItem('projector')
  await expectImageSize((await app.waitForProjector()).locator('img'), [400, 800])
  expect((await exportReport(app)).includes(images[0]!)).toBe(true)
  await clickButton(page, 'Remove the picture')
  expect((await exportReport(app)).includes('/Subtype /Image')).toBe(false)
  await pickFile(app, 'Campaign logo', source, 'again.jpg')
  await expect(page.getByRole('img', { name: 'Campaign logo' })).toBeVisible()

  page = await app.restart()
  await expectImageSize(page.getByRole('banner').locator('img'), [400, 800])
  await app.captureExport('Copy.campaign', () => app.clickMenuItem('saveCopy'))
  expect(readStoredImages(app.getTempPath('Copy.campaign'))).toEqual(images)
  const restoredPath = await app.stubSaveDialog('Restored.campaign')
  await app.clickMenuItem('backups')
  await clickButton(page, /^Restore Test: As it was closed/)
  await expect(page.getByText('Restored as “Restored”.')).toBeVisible()
  expect(readStoredImages(restoredPath)).toEqual(images)

  const sentText = await page.evaluate(async () => {
    const { value } = await (window as any).hexmarshal.call('start')
    return new TextDecoder().decode(value.loadedFile.verifiedContent)
  })
  expect([sentText.includes('setLogo'), sentText.includes('base64')]).toEqual([true, false])
  const { campaign } = await app.readSavedHistory()
  const lines = serializeHistory(createHistory(campaign), crypto.randomUUID(), 1)
  const compactFile = (imageHashes: string[]) =>
    page.evaluate((payload) => (window as any).hexmarshal.call('compactFile', payload), { lines, imageHashes })
  await compactFile(findImageHashes(campaign))
  expect(readFileSync(restoredPath, 'utf8')).toContain('"compactedAt":1')
  expect(readStoredImages(restoredPath)).toEqual(images)
  await compactFile([])
  expect(findImageLines(readFileSync(restoredPath))).toEqual([])
})

test('photos and portraits are dropped and pasted, and bad files are refused with what to do', async ({ app }) => {
  const driver = createLeague().addUnit('p1', 'Spears').addUnit('p1', 'Riders').pairBattle(['p1'], ['p2'], 500)
  const page = await app.openCampaign(driver.history)
  await openScreen(page, 'Battles')
  const oversized = await createImage(page, 8, 8, 'image/png')
  for (const offset of [16, 20]) oversized.writeUInt32BE(10_001, offset)
  oversized.writeUInt32BE(crc32(oversized.subarray(12, 29)), 29)
  for (const [name, buffer, expected] of [
    ['IMG_1.heic', Buffer.from('\0\0\0\x18ftypheic'), 'Save it as a JPEG or PNG'],
    ['vast.png', oversized, 'over 100 megapixels'],
    ['heavy.jpg', Buffer.alloc(40 * 2 ** 20 + 1), 'over 40 MB'],
  ] as const) {
    await pickFile(app, 'Add photos', buffer, name)
    await expect(page.getByRole('alert').filter({ hasText: name })).toContainText(expected)
    await clickButton(page, 'Dismiss')
  }
  expect(readStoredImages(app.getCampaignPath())).toEqual([])

  await transferFile(page.getByText('Drop or paste photos'), 'drop', await createImage(page, 2000, 1500))
  await expectImageSize(page.getByRole('img', { name: 'Photo 1' }), [1600, 1200])
  await transferFile(page.locator('body'), 'paste', await createImage(page, 300, 400, 'image/png'))
  await submitField(page, 'Caption of photo 2', 'The last stand')
  await expectImageSize(page.getByRole('img', { name: 'The last stand' }), [300, 400])
  await expectAccessible(page, 'Photos')
  await clickButton(page, 'Remove photo 1')
  const { photos } = (await app.readSavedHistory()).campaign.pictures
  expect(Object.values(photos[driver.battle.id]!)).toMatchObject([{ caption: 'The last stand' }])

  await openScreen(page, 'Forces')
  await selectMenuItem(page, 'More for Spears', 'Portrait…')
  await transferFile(page.getByRole('dialog'), 'paste', await createImage(page, 600, 400))
  await expect(page.getByRole('img', { name: 'Portrait of Spears' })).toBeVisible()
  await clickButton(page.getByRole('dialog'), 'Done')
  await expectImageSize(page.getByRole('article', { name: 'Spears' }).locator('img'), [600, 400])
})

test('emblems are searched and uploaded, and a map picture is aligned and exported', async ({ app }) => {
  const sample = createSampleHistory()
  const page = await app.openCampaign(sample)
  const readCampaign = async () => (await app.readSavedHistory()).campaign
  const readEmblem = async () => sortByOrder((await readCampaign()).players)[0]!.emblem
  await openScreen(page, 'Settings', 'Players')
  await clickButton(page, /^Colour and emblem of/)
  await page.getByRole('searchbox').fill('paw')
  await clickButton(page, 'paw print')
  expect(await readEmblem()).toMatch(/^icon:M/)
  await pickFile(app, 'Upload an emblem', await createImage(page, 500, 300))
  await expect.poll(readEmblem).toMatch(/^image:/)
  await page.keyboard.press('Escape')

  await openScreen(page, 'Settings', 'Map editor')
  await selectOption(page, 'World to edit', sample.campaign.map.worlds[0]!.name)
  await pickFile(app, 'Picture of the world', await createImage(page, 1100, 1000))
  await clickButton(page, 'Use this picture')
  const initial = (await readCampaign()).map.worlds[0]!.image!
  await clickButton(page, 'Align the grid…')
  const grid = page.getByRole('application', { name: 'Grid position' })
  await grid.dragTo(grid, { sourcePosition: { x: 200, y: 100 }, targetPosition: { x: 220, y: 100 } })
  await page.getByRole('slider', { name: 'Grid size' }).fill('0.1')
  await expectAccessible(page, 'Align the grid')
  await clickButton(page, 'Use this picture')
  const aligned = (await readCampaign()).map.worlds[0]!.image!
  expect(aligned.width).toBeCloseTo(initial.width / 2 ** 0.1)
  expect(aligned.x).toBeLessThan(initial.x - 0.3)
  await openScreen(page, 'Map')

  const [emblem, mapImage] = readStoredImages(app.getCampaignPath())
  const pdf = await exportReport(app)
  expect(pdf.includes(mapImage!)).toBe(true)
  await openScreen(page, 'Reports')
  const html = String(await app.captureExport('Turn.html', () => clickButton(page, 'Export turn page')))
  expect(html.includes('app://')).toBe(false)
  expect(html.split(emblem!.toString('base64')).length - 1).toBe(1)
})
