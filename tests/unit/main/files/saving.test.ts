import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { open } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Saver } from '../../../../main/files/saver'
import {
  createFileWithRenames,
  openJournal,
  readCampaignBytes,
  createRenameLine,
} from '../../../support/files/campaign-files'
import { createTempDirectory } from '../../../support/files/temporary-directory'

function createSaver(bytes: Uint8Array | string = createFileWithRenames('A')) {
  const directory = join(createTempDirectory(), 'club')
  const path = join(directory, 'War.campaign')
  fs.mkdirSync(directory)
  fs.writeFileSync(path, bytes)
  const onFailure = vi.fn()
  const onFileExtended = vi.fn()
  const saver = new Saver(openJournal(path), 'campaign-id', { onFailure, onFileExtended })
  onTestFinished(() => saver.close())
  const saveName = (name: string) => {
    saver.journal.appendLine(createRenameLine(name))
    return saver.saveChanges()
  }
  return { directory, path, saver, saveName, onFailure, onFileExtended }
}

async function spyOnDatasync(path: string) {
  const handle = await open(path)
  await handle.close()
  const spy = vi.spyOn(Object.getPrototypeOf(handle), 'datasync')
  onTestFinished(() => spy.mockRestore())
  return spy
}

/** Sets the soft limit of this test worker, which is a child process that runs one test at a time. */
function setFileSizeLimit(byteCount: number | 'unlimited') {
  execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${byteCount}:`])
}

const createError = (code: string) => Object.assign(new Error(code), { code })
const readText = (path: string) => fs.readFileSync(path, 'utf8')

test('changes made faster than the disk answers are written once each, in order', async () => {
  const { path, saveName, saver } = createSaver()
  const names = Array.from({ length: 50 }, (_, index) => `Name ${index}`)
  await Promise.all(names.map(saveName))
  expect(readText(path)).toBe(String(createFileWithRenames('A', ...names)))
  expect(saver.status).toMatchObject({ flushedLineCount: 52, errorMessage: null })
})

test('a line does not count as written until it is flushed', async () => {
  const { path, saveName, saver } = createSaver()
  const spy = await spyOnDatasync(path)
  spy.mockRejectedValue(createError('EIO'))
  expect(await saveName('B')).toBe(false)
  expect(saver.status.flushedLineCount).toBe(2)
  spy.mockRestore()
  expect(await saver.saveChanges()).toBe(true)
  expect(readText(path)).toBe(String(createFileWithRenames('A', 'B')))
})

test.runIf(process.platform === 'linux')('a short write is retried until the line is complete', async () => {
  const { path, saveName, saver } = createSaver()
  onTestFinished(() => setFileSizeLimit('unlimited'))
  setFileSizeLimit(fs.statSync(path).size + 30)
  await saveName('B')
  expect(readCampaignBytes(fs.readFileSync(path)).isTruncated).toBe(true)
  await saveName('C')
  expect(saver.status).toMatchObject({ flushedLineCount: 2, errorMessage: 'The file is too big for this disk.' })
  setFileSizeLimit('unlimited')
  await expect.poll(() => saver.status.errorMessage, { timeout: 60_000 }).toBeNull()
  expect(readText(path)).toBe(String(createFileWithRenames('A', 'B', 'C')))
})

test('with its directory gone, the whole campaign can be saved elsewhere', async () => {
  const { directory, saveName, saver } = createSaver()
  fs.rmSync(directory, { recursive: true })
  expect(await saveName('B')).toBe(false)
  const rescuePath = join(createTempDirectory(), 'Rescued.campaign')
  expect(await saver.moveToPath(rescuePath)).toBe(true)
  await saveName('C')
  expect(readText(rescuePath)).toBe(String(createFileWithRenames('A', 'B', 'C')))
})

test.each([
  ['a cut-off last line', createFileWithRenames('A', 'A long name that was being written').subarray(0, -9)],
  ['zeros after a power cut', Buffer.concat([createFileWithRenames('A'), Buffer.alloc(4096)])],
  ['no last line end', createFileWithRenames('A').subarray(0, -1)],
])('a file with %s is not forked when touched, and the next change repairs it', async (_, bytes) => {
  const { path, saveName, saver } = createSaver(bytes)
  await saver.saveChanges()
  fs.utimesSync(path, 1, 1)
  await saver.saveChanges()
  fs.utimesSync(path, 2, 2)
  expect(fs.readFileSync(path).equals(bytes)).toBe(true)
  await saveName('B')
  expect(readText(path)).toBe(String(createFileWithRenames('A', 'B')))
})

test('a sync tool that replaces the file with the same lines causes no fork', async () => {
  const { path, saveName, saver } = createSaver()
  await saveName('B')
  fs.writeFileSync(`${path}.tmp`, readText(path).replaceAll('\n', '\r\n'))
  fs.renameSync(`${path}.tmp`, path)
  await saveName('C')
  expect(saver.status.forkedFrom).toBeNull()
  expect(readCampaignBytes(fs.readFileSync(path))).toMatchObject({ lineCount: 4, damagedLineCount: 0 })
})

test.each([
  ['added to', createFileWithRenames('A', 'B', 'Theirs')],
  ['half added to', createFileWithRenames('A', 'B', 'Theirs').subarray(0, -9)],
  ['replaced by one of the same size', createFileWithRenames('A', 'X')],
  ['put back to an older version', createFileWithRenames('A')],
  ['emptied', Buffer.alloc(0)],
])('a file %s elsewhere is not overwritten, and nor is our version', async (change, externalContent) => {
  const { directory, path, saveName, saver } = createSaver()
  await saveName('B')
  fs.writeFileSync(`${path}.tmp`, externalContent)
  fs.renameSync(`${path}.tmp`, path)
  await saveName('C')
  await saveName('D')
  expect(readText(path)).toBe(String(externalContent))
  expect(saver.status.name.replace(/\d{4}-\d\d-\d\d/, 'DATE')).toBe(`War (${hostname().split('.')[0]}, DATE)`)
  expect(readText(join(directory, `${saver.status.name}.campaign`))).toBe(
    String(createFileWithRenames('A', 'B', 'C', 'D')),
  )
  expect(saver.status).toMatchObject({ errorMessage: null, flushedLineCount: 5, forkedFrom: { name: 'War' } })
  expect(saver.status.forkedFrom?.isShortened).toBe(['put back to an older version', 'emptied'].includes(change))
})

test('a file extended elsewhere with no line pending is reported for reloading, once its new line is complete', async () => {
  const { directory, path, saver, onFileExtended } = createSaver()
  const extendedContent = createFileWithRenames('A', 'Theirs')
  fs.writeFileSync(path, extendedContent.subarray(0, -9))
  await saver.saveChanges()
  expect(onFileExtended).not.toHaveBeenCalled()
  fs.writeFileSync(path, extendedContent)
  await expect.poll(() => onFileExtended.mock.calls.length, { timeout: 60_000 }).toBe(1)
  expect(fs.readdirSync(directory)).toEqual(['War.campaign'])
  expect(readText(path)).toBe(String(extendedContent))
})

test('a deleted file is written again, with or without a pending line', async () => {
  const { path, saveName, saver } = createSaver()
  fs.rmSync(path)
  expect(await saver.saveChanges()).toBe(true)
  expect(readText(path)).toBe(String(createFileWithRenames('A')))
  fs.rmSync(path)
  expect(await saveName('B')).toBe(true)
  expect(readText(path)).toBe(String(createFileWithRenames('A', 'B')))
  expect(saver.status.recreationCount).toBe(2)
})

test('a write that fails briefly is not reported as a failure', async () => {
  const { directory, path, saveName, saver, onFailure } = createSaver()
  fs.renameSync(directory, `${directory} offline`)
  const flushLines = saver.journal.flushLines.bind(saver.journal)
  // The directory returns once the first attempt has failed.
  vi.spyOn(saver.journal, 'flushLines').mockImplementationOnce(() =>
    flushLines().finally(() => fs.renameSync(`${directory} offline`, directory)),
  )
  expect(await saveName('B')).toBe(true)
  expect(onFailure).not.toHaveBeenCalled()
  expect(readText(path)).toBe(String(createFileWithRenames('A', 'B')))
})

test('replaceFile keeps the original content if a line is appended before it finishes', async () => {
  const { path, saveName, saver } = createSaver()
  const rejection = expect(saver.replaceFile(createFileWithRenames(), 2)).rejects.toThrow('changed while')
  await saveName('B')
  await rejection
  expect(readText(path)).toBe(String(createFileWithRenames('A', 'B')))
})
