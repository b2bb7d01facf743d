import { LIMITS } from '@shared/model/limits'
import { readFormatVersion } from '@shared/formats/campaign/header'
import { serializeLogRecord, serializeHistory } from '@shared/formats/campaign/write'
import { createSampleHistory } from '@shared/sample'
import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { frameLines } from '../../main/files/journal'
import { createPatchRecord, readCampaignBytes } from '../support/files/campaign-files'
import { readFixture } from '../support/files/fixtures'
import { expect, test, type AppDriver } from '../support/e2e/app-driver'

const stored = readFixture(1, 'league-decrees-open-prompts')

function readBackups(app: AppDriver, reason: string) {
  const pattern = `Backups/*/*${reason}*.gz`
  return globSync(pattern, { cwd: app.userDataDirectory }).map((path) =>
    gunzipSync(readFileSync(join(app.userDataDirectory, path))),
  )
}

/** The format 1 fixture with its whole timeline undone and redone many times, so that its upgrade takes seconds. */
function createLongFile() {
  const lines = stored.toString().trimEnd().split('\n')
  const stepCount = readCampaignBytes(stored).history.undoSteps.length
  const cycle = ['undo', 'redo'].flatMap((kind) => Array(stepCount).fill(JSON.stringify({ kind })))
  return frameLines([...lines.map((line) => JSON.stringify(JSON.parse(line).data)), ...Array(40).fill(cycle).flat()])
    .bytes
}

test('a format 1 file is upgraded in place, keeps its redo steps, and leaves its original as a backup', async ({
  app,
}) => {
  const path = app.getTempPath('Old.campaign')
  writeFileSync(path, stored)
  const page = await app.launch(path)
  const upgraded = await app.readSavedHistory()
  await expect(page.getByText('was upgraded')).toBeVisible()
  expect(readFormatVersion(readFileSync(path))).toBe(2)
  expect(upgraded).toEqual(readCampaignBytes(stored).history)
  expect(readBackups(app, 'upgraded').map((backup) => backup.equals(stored))).toEqual([true])

  await page.getByRole('button', { name: 'Redo' }).click()
  await expect.poll(async () => (await app.readSavedHistory()).redoSteps.length).toBe(upgraded.redoSteps.length - 1)
})

test('an upgrade shows its progress, and loses nothing if the app is killed during it', async ({ app }) => {
  const [path, content] = [app.getTempPath('Long.campaign'), createLongFile()]
  writeFileSync(path, content)
  const page = await app.launch(path)
  await expect(page.getByRole('progressbar', { name: 'Upgrading' })).toBeVisible()
  await app.kill()
  expect([readFileSync(path), ...readBackups(app, 'upgraded')].some((bytes) => bytes.equals(content))).toBe(true)

  await app.launch(path)
  expect(await app.readSavedHistory()).toEqual(readCampaignBytes(stored).history)
})

test('during an upgrade the open campaign takes no input, and further files open in turn', async ({ app }) => {
  const sample = createSampleHistory()
  const page = await app.openCampaign(sample)
  const [samplePath, longPath, otherPath] = ['Test', 'Long', 'Other'].map((name) => app.getTempPath(`${name}.campaign`))
  const openPath = (path: string) =>
    app.electronApp.evaluate(
      ({ app: electronApp }, file) => electronApp.emit('second-instance', {}, [], '', { file }),
      path,
    )
  writeFileSync(longPath!, createLongFile())
  writeFileSync(otherPath!, stored)
  await app.clickMenuItem('settings')
  await page.getByRole('textbox', { name: 'Campaign name' }).fill('Typed before opening')

  await openPath(longPath!)
  await expect(page.getByRole('dialog', { name: 'Upgrading “Long”' })).toBeVisible()
  await Promise.all([page.keyboard.press('ControlOrMeta+z'), openPath(longPath!), openPath(otherPath!)])
  await expect(page.getByText('“Other” was upgraded')).toBeVisible({ timeout: 120_000 })
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect(readFormatVersion(readFileSync(longPath!))).toBe(2)
  expect(readCampaignBytes(readFileSync(samplePath!)).history.campaign.name).toBe('Typed before opening')
})

test('a full file offers to make room, and the campaign carries on', async ({ app }) => {
  const sample = createSampleHistory()
  const lines = serializeHistory(sample, 'full')
  const undoneStep = [
    serializeLogRecord(createPatchRecord([], 'x'.repeat(500_000))),
    serializeLogRecord({ kind: 'undo' }),
  ]
  const stepCount = Math.floor((LIMITS.fileBytes - frameLines(lines).bytes.length) / 500_300)
  const path = app.getTempPath('Full.campaign')
  writeFileSync(path, frameLines([...lines, ...Array(stepCount).fill(undoneStep).flat()]).bytes)
  const page = await app.launch(path)
  await app.waitUntilSaved()
  await page.getByRole('button', { name: 'Process orders' }).click()
  await page.getByRole('button', { name: 'Make room' }).click()
  await expect(page.getByText('There is room again')).toBeVisible({ timeout: 120_000 })
  expect(statSync(path).size).toBeLessThan(LIMITS.fileBytes / 100)
  await page.getByRole('button', { name: 'Process orders' }).click()
  await expect.poll(async () => (await app.readSavedHistory()).entries.length).toBe(sample.entries.length + 1)
})
