import { createHistory } from '@shared/history/history'
import { CAMPAIGN_FORMAT } from '@shared/formats/campaign/header'
import { scanLines } from '@shared/formats/campaign/lines'
import { readHistory } from '@shared/formats/campaign/read'
import { serializeLogRecord, serializeHistory } from '@shared/formats/campaign/write'
import { createSampleHistory } from '@shared/sample'
import { stubDialog } from 'electron-playwright-helpers'
import * as fc from 'fast-check'
import { execFileSync } from 'node:child_process'
import {
  appendFileSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  watch,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { crc32, gunzipSync, gzipSync } from 'node:zlib'
import { getShortHash, parseHeaderPrefix } from '../../main/files/campaign-id'
import { frameLines } from '../../main/files/journal'
import { readCampaignBytes } from '../support/files/campaign-files'
import { readFixture } from '../support/files/fixtures'
import { expect, test, writeCampaign, type AppDriver } from '../support/e2e/app-driver'

const sample = createSampleHistory()
const sampleEntryCount = sample.entries.length
const KILL_COUNT = Number(process.env.APP_KILLS ?? 2)

const clickUndo = (app: AppDriver) => app.page.getByRole('button', { name: 'Undo', exact: true }).click()
const countFileEntries = (path: string) => readHistory(readFileSync(path)).history.entries.length
const closeWindow = (app: AppDriver) =>
  app.electronApp.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close())

/** Opens the sample in a directory that the test can remove, to simulate a removable disk. */
async function openOnRemovableDisk(app: AppDriver) {
  const [mountedPath, unmountedPath] = [app.getTempPath('disk'), app.getTempPath('unmounted')]
  mkdirSync(mountedPath)
  await app.openCampaign(sample, 'disk/War')
  return {
    unmount: () => expect(() => renameSync(mountedPath, unmountedPath)).toPass(),
    remount: () => renameSync(unmountedPath, mountedPath),
  }
}

/** Sets the soft limit on the size of any file that the main process writes. Linux only. */
async function limitFileSize(app: AppDriver, byteCount: number | 'unlimited') {
  const pid = await app.electronApp.evaluate(() => {
    // Without a listener the signal ends the process before the write can fail.
    process.on('SIGXFSZ', () => undefined)
    return process.pid
  })
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${byteCount}:`])
}

function readBackups(app: AppDriver, reason: string) {
  const paths = globSync(`Backups/*/* ${reason}.campaign.gz`, { cwd: app.userDataDirectory })
  return paths.sort().map((path) => gunzipSync(readFileSync(join(app.userDataDirectory, path))))
}

test(`killed ${KILL_COUNT} times, the app loses no change that it showed as saved`, async ({ app }) => {
  test.setTimeout(KILL_COUNT * 120_000)
  await app.openCampaign(sample)
  const path = app.getCampaignPath()
  for (const delay of await fc.sample(fc.noBias(fc.nat(500)), { seed: 8, numRuns: KILL_COUNT })) {
    const before = readHistory(readFileSync(path)).lineCount
    let savedCount = 0
    app.page.on('console', (message) => (savedCount = Number(/^saved (\d+)$/.exec(message.text())?.[1] ?? savedCount)))
    await app.page.evaluate(() => {
      let changeCount = 0
      const { dataset } = document.documentElement
      const observer = new MutationObserver(() => dataset.save === 'saved' && console.log(`saved ${changeCount}`))
      observer.observe(document.documentElement, { attributes: true })
      const dispatchChange = () =>
        window.dispatchEvent(new KeyboardEvent('keydown', { key: changeCount++ % 2 ? 'y' : 'z', ctrlKey: true }))
      // Dispatches in bursts, so that some changes are saved and others pending when the process is killed.
      setInterval(() => dataset.save === 'saved' && [1, 2, 3, 4].forEach(dispatchChange), 5)
    })
    await expect.poll(() => savedCount).toBeGreaterThan(0)
    await new Promise((resolve) => setTimeout(resolve, delay))
    await app.kill()
    expect(readHistory(readFileSync(path)).lineCount).toBeGreaterThanOrEqual(before + savedCount)

    await app.launch(path)
    await app.waitUntilSaved()
    expect(app.getCampaignPath()).toBe(path)
    await app.clickMenuItem('redo')
    await expect.poll(() => countFileEntries(path)).toBe(sampleEntryCount)
    await app.waitUntilSaved()
  }
})

test('when the disk takes only part of a write, the master’s window says so, keeps the work and retries', async ({
  app,
}) => {
  test.skip(process.platform !== 'linux', 'prlimit is specific to Linux')
  const page = await app.openCampaign(sample)
  await limitFileSize(app, statSync(app.getCampaignPath()).size + 10)
  await clickUndo(app)
  await clickUndo(app)
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible()
  await expect(page.getByRole('alert').filter({ hasText: 'too big for this disk' })).toBeVisible()

  await app.stubSaveDialog('Copy.campaign')
  await app.clickMenuItem('saveCopy')
  await expect(page.getByText('too big for this disk')).toHaveCount(2)
  expect(readdirSync(app.tempDirectory).sort()).toEqual(['Test.campaign', 'user-data'])

  await limitFileSize(app, 'unlimited')
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  expect(countFileEntries(app.getCampaignPath())).toBe(sampleEntryCount - 2)
})

test('with its directory gone, the master’s window does not close silently, and saves elsewhere', async ({ app }) => {
  mkdirSync(app.getTempPath('stick'))
  const page = await app.openCampaign(sample, 'stick/War')
  rmSync(app.getTempPath('stick'), { recursive: true })
  await clickUndo(app)
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible()

  await app.electronApp.evaluate(({ dialog }) => {
    dialog.showMessageBox = (async (_: unknown, { message, cancelId }: any) => {
      Object.assign(globalThis, { asked: message })
      return { response: cancelId }
    }) as any
  })
  await closeWindow(app)
  await expect.poll(() => app.electronApp.evaluate(() => (globalThis as any).asked)).toContain('“War” are not saved')

  const rescuePath = await app.stubSaveDialog('Rescued.campaign')
  await page.getByRole('button', { name: 'Save elsewhere…' }).click()
  await app.waitUntilSaved()
  await clickUndo(app)
  await expect.poll(() => countFileEntries(rescuePath)).toBe(sampleEntryCount - 2)
})

for (const ending of ['closing without saving', 'a kill'] as const) {
  test(`five unsaved changes survive ${ending}, and are offered on reopening`, async ({ app }) => {
    const disk = await openOnRemovableDisk(app)
    await disk.unmount()
    await clickUndo(app)
    await expect(app.page.getByText('Not saved', { exact: true })).toBeVisible()
    for (let count = 1; count < 5; count++) await clickUndo(app)
    if (ending === 'a kill') {
      await expect(() =>
        expect(readHistory(readBackups(app, 'unsaved').at(-1)!).lineCount).toBe(sampleEntryCount + 6),
      ).toPass()
      await app.kill()
    } else {
      await stubDialog(app.electronApp, 'showMessageBox', { response: 2 })
      await app.quit()
    }

    disk.remount()
    const page = await app.launch(app.getCampaignPath())
    await expect(page.getByRole('dialog')).toContainText('missing 5 changes. They could not be saved')
    const restoredPath = await app.stubSaveDialog('Restored.campaign')
    await page.getByRole('button', { name: 'Restore the backup…' }).click()
    await expect.poll(() => app.getCampaignPath()).toBe(restoredPath)
    expect(countFileEntries(restoredPath)).toBe(sampleEntryCount - 5)
  })
}

for (const trigger of ['SIGTERM', 'query-session-end'] as const) {
  test(`${trigger} closes the campaign: uncommitted text is saved, and a backup is taken`, async ({ app }) => {
    test.skip(trigger === 'SIGTERM' && process.platform === 'win32', 'Windows has no SIGTERM')
    const page = await app.openCampaign(sample)
    await page.getByRole('navigation').getByText('Settings').click()
    await page.getByRole('textbox').first().fill('Typed before shutdown')
    const closed = app.electronApp.waitForEvent('close')
    if (trigger === 'SIGTERM') process.kill(await app.electronApp.evaluate(() => process.pid), trigger)
    else {
      // A test cannot shut Windows down, so it emits the event that a shutdown causes.
      await app.electronApp.evaluate(({ BrowserWindow }, eventName) => {
        setImmediate(() => BrowserWindow.getAllWindows()[0]!.emit(eventName, new Event(eventName)))
      }, trigger)
    }
    await closed
    const content = readFileSync(app.getCampaignPath())
    expect(readHistory(content).history.campaign.name).toBe('Typed before shutdown')
    expect(readBackups(app, 'closed').map(String)).toEqual([String(content)])
  })
}

test('SIGTERM with unsaved changes backs them up and asks', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows has no SIGTERM')
  await (await openOnRemovableDisk(app)).unmount()
  await clickUndo(app)
  await clickUndo(app)
  const pid = await app.electronApp.evaluate(({ dialog }) => {
    dialog.showMessageBox = () => new Promise(() => Object.assign(globalThis, { isDialogOpen: true }))
    return process.pid
  })
  process.kill(pid, 'SIGTERM')
  await expect.poll(() => app.electronApp.evaluate(() => (globalThis as any).isDialogOpen)).toBe(true)
  expect(readHistory(readBackups(app, 'unsaved').at(-1)!).history.entries).toHaveLength(sampleEntryCount - 2)
})

for (const [damage, applyDamage] of Object.entries({
  truncated: (content: Buffer) => content.subarray(0, Math.floor(content.length * 0.4)),
  'zero-filled': (content: Buffer) => Buffer.from(content).fill(0, Math.floor(content.length * 0.4)),
  'rolled back': (content: Buffer) => content.subarray(0, content.lastIndexOf(10, -2) + 1),
})) {
  test(`a file ${damage} while closed is offered the backup taken on closing`, async ({ app }) => {
    await app.openCampaign(sample)
    await clickUndo(app)
    await app.quit()
    const path = app.getCampaignPath()
    const content = readFileSync(path)
    writeFileSync(path, applyDamage(content))

    const page = await app.launch(path)
    await expect(page.getByRole('dialog', { name: 'A backup holds more than this file' })).toBeVisible()
    const restoredPath = await app.stubSaveDialog('Restored.campaign')
    await page.getByRole('button', { name: 'Restore the backup…' }).click()
    await expect.poll(() => app.getCampaignPath()).toBe(restoredPath)
    expect(readFileSync(restoredPath).equals(content)).toBe(true)
  })
}

test('a truncated file is offered its backup at each opening, and can be restored over itself', async ({ app }) => {
  await app.openCampaign(sample)
  await app.quit()
  const path = app.getCampaignPath()
  const content = readFileSync(path)
  writeFileSync(path, content.subarray(0, content.length / 2))
  await (await app.launch(path)).getByRole('button', { name: 'Keep this file' }).click()

  const page = await app.restart()
  await app.stubSaveDialog('Test.campaign')
  await page.getByRole('button', { name: 'Restore the backup…' }).click()
  await expect(page.getByText('Restored as “Test”.')).toBeVisible()
  expect(readFileSync(path).equals(content)).toBe(true)
  await clickUndo(app)
  await expect.poll(() => countFileEntries(path)).toBe(sampleEntryCount - 1)

  renameSync(path, app.getTempPath('Renamed.campaign'))
  await expect(page.getByRole('dialog', { name: 'The file was renamed, moved or deleted' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByText('Close the dialog first, to undo')).toBeVisible()
  await page.getByRole('button', { name: 'OK' }).click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByText(`Undid ${sample.entries.at(-2)!.label}.`)).toBeVisible()
  await expect.poll(() => countFileEntries(path)).toBe(sampleEntryCount - 2)
})

test('a file extended by a second laptop is reloaded, and work continues in it', async ({ app }) => {
  const page = await app.openCampaign(sample)
  const path = app.getCampaignPath()
  const undoLine = serializeLogRecord({ kind: 'undo' })
  appendFileSync(path, frameLines([undoLine, undoLine], scanLines(readFileSync(path), crc32).chain).bytes)
  await expect(page.getByText('Loaded the changes that were made on another computer.')).toBeVisible()
  await app.clickMenuItem('redo')
  await expect.poll(() => countFileEntries(path)).toBe(sampleEntryCount - 1)
  expect(readdirSync(app.tempDirectory).sort()).toEqual(['Test.campaign', 'user-data'])
})

const format1Content = readFixture(1, 'sample-corrected')

test('a kill while an upgrade is written leaves the original in a backup, and the file whole', async ({ app }) => {
  await app.launch()
  const path = app.getTempPath('Old.campaign')
  writeFileSync(path, format1Content)
  const watcher = watch(app.tempDirectory)
  const temporaryFileCreated = new Promise((resolve) =>
    watcher.on('change', (_, name) => String(name).startsWith('.Old') && resolve(name)),
  )
  await app.stubOpenDialog(path)
  await app.page.getByRole('button', { name: /^Open(?! sample)/ }).click()
  await temporaryFileCreated
  await app.kill()
  watcher.close()
  expect(readBackups(app, 'upgraded').map((backup) => backup.equals(format1Content))).toEqual([true])

  await app.launch(path)
  expect(await app.readSavedHistory()).toEqual(readCampaignBytes(format1Content).history)
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
})

test('an upgrade that cannot be backed up leaves the original alone, and goes to a chosen path', async ({ app }) => {
  await app.launch()
  writeFileSync(join(app.userDataDirectory, 'Backups'), 'a file blocks the directory')
  const path = app.getTempPath('Old.campaign')
  writeFileSync(path, format1Content)
  await stubDialog(app.electronApp, 'showMessageBox', { response: 0 })
  const chosenPath = await app.stubSaveDialog('Chosen.campaign')
  await app.stubOpenDialog(path)
  await app.page.getByRole('button', { name: /^Open(?! sample)/ }).click()
  expect(await app.readSavedHistory()).toEqual(readCampaignBytes(format1Content).history)
  expect(app.getCampaignPath()).toBe(chosenPath)
  expect(readFileSync(path).equals(format1Content)).toBe(true)
})

test('a backup by version 0.1 is offered for a truncated file, and is upgraded when restored', async ({ app }) => {
  const path = app.getTempPath('Old.campaign')
  writeFileSync(path, format1Content.subarray(0, Math.floor(format1Content.length * 0.4)))
  const backupDirectory = join(app.userDataDirectory, 'Backups', `Old ${getShortHash(path)}`)
  const headerHash = getShortHash(format1Content.subarray(0, format1Content.indexOf(10)))
  mkdirSync(backupDirectory, { recursive: true })
  writeFileSync(join(backupDirectory, `1700000000000 ${headerHash} opened.campaign.gz`), gzipSync(format1Content))

  const page = await app.launch(path)
  const restoredPath = await app.stubSaveDialog('Restored.campaign')
  await page.getByRole('button', { name: 'Restore the backup…' }).click()
  await expect.poll(() => app.getCampaignPath()).toBe(restoredPath)
  expect(parseHeaderPrefix(readFileSync(restoredPath)).version).toBe(CAMPAIGN_FORMAT.version)
  expect(await app.readSavedHistory()).toEqual(readCampaignBytes(format1Content).history)
  await app.clickMenuItem('backups')
  await expect(page.getByRole('button', { name: /^Restore Old: As it was opened, .* 2023/ })).toBeVisible()
})

test('compaction backs up the original, which is not offered as newer afterwards', async ({ app }) => {
  const page = await app.openCampaign(sample)
  const path = app.getCampaignPath()
  const original = readFileSync(path)
  const lines = serializeHistory(createHistory(sample.campaign), parseHeaderPrefix(original).campaignId!, Date.now())
  await page.evaluate((lines) => (window as any).hexmarshal.call('compactFile', { lines, imageHashes: [] }), lines)
  await app.kill()
  expect(readFileSync(path).equals(frameLines(lines).bytes)).toBe(true)
  expect(readBackups(app, 'compacted').map((backup) => backup.equals(original))).toEqual([true])
  await app.launch(path)
  await app.waitUntilSaved()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
})

for (const [paper, expectedPaper] of [
  ['A4', 'A4'],
  ['"A5"', 'A4'],
  ['"Letter"', 'Letter'],
]) {
  test(`memory.json with invalid values and the paper ${paper} loads, with ${expectedPaper} selected`, async ({
    app,
  }) => {
    const path = writeCampaign(app.getTempPath('Remembered.campaign'), sample)
    mkdirSync(app.userDataDirectory)
    const config = {
      recent: [{ path, openedAt: 1 }, { path: 'Other', openedAt: 1e99 }, null],
      preferences: { paper, mapLayers: '5', sealedOrders: true },
      window: { width: -5, height: 0, maximised: false },
    }
    writeFileSync(join(app.userDataDirectory, 'memory.json'), JSON.stringify(config))
    const page = await app.launch()
    await page.getByText('Remembered').click()
    await expect(page.getByRole('button', { name: 'Labels' })).toHaveAttribute('aria-pressed', 'true')
    expect(await page.evaluate(() => innerWidth)).toBeGreaterThanOrEqual(900)
    await app.clickMenuItem('reports')
    await expect(page.getByRole('radio', { name: expectedPaper })).toBeChecked()
  })
}

test('a file changed by a second laptop keeps both versions', async ({ app }) => {
  const page = await app.openCampaign(sample)
  const path = app.getCampaignPath()
  renameSync(writeCampaign(app.getTempPath('arriving'), { ...sample, entries: sample.entries.slice(0, -5) }), path)
  await app.clickMenuItem('undo')
  await expect(page.getByRole('dialog')).toContainText('Both versions are safe.')
  await expect.poll(() => app.getCampaignPath()).not.toBe(path)
  await expect.poll(() => countFileEntries(app.getCampaignPath())).toBe(sampleEntryCount - 1)
  await page.getByRole('button', { name: 'Open the other version' }).click()
  await expect.poll(() => app.getCampaignPath()).toBe(path)
  expect(countFileEntries(path)).toBe(sampleEntryCount - 5)
})

test('a crashed master’s window comes back at its last change, even an unsaved one, and the log says so', async ({
  app,
}) => {
  const disk = await openOnRemovableDisk(app)
  await disk.unmount()
  await clickUndo(app)
  await expect(app.page.getByText('Not saved', { exact: true })).toBeVisible()
  const state = await app.electronApp.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await loaded
    return webContents.executeJavaScript(`new Promise((done) => setInterval(() => {
      if (document.body.innerText.includes('Not saved')) done(document.documentElement.dataset.save)
    }, 50))`)
  })
  expect(state).toBe('failed')
  disk.remount()
  await app.clickMenuItem('undo')
  await expect.poll(() => countFileEntries(app.getCampaignPath())).toBe(sampleEntryCount - 2)
  expect(String(await app.captureExport('log.txt', () => app.clickMenuItem('saveLog')))).toContain(
    'The master window crashed',
  )
})

test('a master’s window that throws while drawing offers a way back, and logs the error', async ({ app }) => {
  const page = await app.openCampaign(sample)
  await page.evaluate(() => {
    const { createElement } = document
    document.createElement = (tag: string) => {
      if (tag === 'h1') throw new Error('A planted fault')
      return createElement.call(document, tag)
    }
  })
  await app.clickMenuItem('sample')
  await page.getByRole('button', { name: 'Back to the map' }).click()
  await clickUndo(app)
  await expect.poll(() => countFileEntries(app.getCampaignPath())).toBe(sampleEntryCount - 1)
  expect(String(await app.captureExport('log.txt', () => app.clickMenuItem('saveLog')))).toContain('A planted fault')
})
