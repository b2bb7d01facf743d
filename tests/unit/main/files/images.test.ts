import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { LIMITS } from '@shared/model/limits'
import { BackupStore, readBackup } from '../../../../main/files/backups'
import { getImageHash, omitImageFields } from '../../../../main/files/image-lines'
import { addImageRecord } from '../../../../main/files/image-records'
import { frameLines } from '../../../../main/files/journal'
import { Saver } from '../../../../main/files/saver'
import {
  createFileWithRenames,
  createRenameLine,
  openJournal,
  readCampaignBytes,
} from '../../../support/files/campaign-files'
import { createTempDirectory } from '../../../support/files/temporary-directory'

const createJpeg = (byteCount = 20_000) => Buffer.concat([Buffer.from('ffd8ff', 'hex'), randomBytes(byteCount)])

/** A file with a change, an image and another change. */
async function createFileWithImage() {
  const path = join(createTempDirectory(), 'War.campaign')
  fs.writeFileSync(path, createFileWithRenames('Before'))
  const saver = new Saver(openJournal(path), 'campaign-id')
  onTestFinished(() => saver.close())
  const { journal } = saver
  const image = createJpeg()
  addImageRecord(journal, image)
  journal.appendLine(createRenameLine('After'))
  expect(saver.status).toMatchObject({ lineCount: 3, flushedLineCount: 2 })
  await saver.saveChanges()
  return { path, saver, journal, image, hash: getImageHash(image), content: fs.readFileSync(path) }
}

test('an image is one JSON line, written once, that the history and the line counts ignore', async () => {
  const { path, saver, journal, image, hash, content } = await createFileWithImage()
  addImageRecord(journal, image)
  await saver.saveChanges()
  expect(fs.readFileSync(path).equals(content)).toBe(true)
  expect(JSON.parse(String(content).split('\n')[2]!)).toMatchObject({
    data: { kind: 'image', hash },
    base64: image.toString('base64'),
  })
  expect(saver.status).toMatchObject({ lineCount: 3, flushedLineCount: 3 })
  expect(openJournal(path).readImage(hash)).toEqual(image)
  const { history } = readCampaignBytes(content)
  expect(history.campaign.name).toBe('After')
  expect(readCampaignBytes(omitImageFields(content)).history).toEqual(history)
  expect(content.length - omitImageFields(content).length).toBeGreaterThan(image.length)
})

test('an image survives CRLF line ends, a fork and reframing', async () => {
  const { path, saver, journal, image, hash, content } = await createFileWithImage()
  fs.writeFileSync(path, String(content).replaceAll('\n', '\r\n'))
  expect(openJournal(path).readImage(hash)).toEqual(image)
  fs.writeFileSync(path, frameLines(['{}', ...journal.imageLines.values()]).bytes)
  expect(openJournal(path).readImage(hash)).toEqual(image)
  await saver.saveChanges()
  expect(journal.path).not.toBe(path)
  expect(openJournal(journal.path).readImage(hash)).toEqual(image)
})

test('a file cut anywhere in an image line opens at the line before', async () => {
  const { content } = await createFileWithImage()
  const start = content.indexOf('{"n":2,')
  const end = content.indexOf(10, start)
  for (const length of [...Array.from({ length: 200 }, (_, index) => start + index + 1), end - 2, end - 1])
    expect(readCampaignBytes(content.subarray(0, length))).toMatchObject({ end: start, isTruncated: true })
})

test('a damaged image costs no later change, and adding it again repairs it', async () => {
  const { path, image, hash, content } = await createFileWithImage()
  const offset = content.indexOf('"base64"') + 500
  fs.writeFileSync(path, content.fill(0, offset, offset + 100))
  expect(readCampaignBytes(content).history.campaign.name).toBe('After')
  const journal = openJournal(path)
  expect(journal.readImage(hash)).toBeNull()
  addImageRecord(journal, image)
  await journal.flushLines()
  expect(openJournal(path).readImage(hash)).toEqual(image)
})

test('backups store an image once, and each restores the exact file', async () => {
  const { path, journal, hash, content } = await createFileWithImage()
  const rootDirectory = createTempDirectory()
  const store = new BackupStore(rootDirectory)
  await store.createBackup({ campaignId: 'one', path, content }, { reason: 'turn', turn: 1 })
  await store.createBackup({ campaignId: 'one', path, content: journal.getChunks() }, { reason: 'turn', turn: 2 })
  expect(fs.readdirSync(join(rootDirectory, 'Pictures'))).toEqual([hash])
  const backups = await store.listBackups()
  expect(backups).toHaveLength(2)
  for (const backup of backups) {
    expect((await readBackup(backup.path)).equals(content)).toBe(true)
    const unzipped = gunzipSync(fs.readFileSync(backup.path))
    expect(unzipped.includes('base64')).toBe(false)
    expect(readCampaignBytes(unzipped).history.campaign.name).toBe('After')
  }
})

test('addImageRecord refuses other formats and sizes past the limits', async () => {
  const { journal } = await createFileWithImage()
  expect(() => addImageRecord(journal, Buffer.from('<svg/>'))).toThrow('not a JPEG, PNG or WebP')
  expect(() => addImageRecord(journal, createJpeg(LIMITS.imageBytes))).toThrow('at most 16 MB')
  journal.imageByteCount = LIMITS.campaignImageBytes
  expect(() => addImageRecord(journal, createJpeg())).toThrow('at most 300 MB')
  expect(journal.pendingLineCount).toBe(0)
})
