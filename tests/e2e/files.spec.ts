import type { Page } from '@playwright/test'
import { serializeLogRecord, serializeHistory } from '@shared/formats/campaign/write'
import { createSampleHistory } from '@shared/sample'
import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { frameLines } from '../../main/files/journal'
import { createPatchRecord } from '../support/files/campaign-files'
import { expectAccessible } from '../support/e2e/controls'
import { expect, test, writeCampaign, type AppDriver } from '../support/e2e/app-driver'

const sample = createSampleHistory()
const countEntries = async (app: AppDriver) => (await app.readSavedHistory()).entries.length
const getButton = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

async function typeAfterName(app: AppDriver, text: string) {
  await app.page.getByRole('navigation').getByText('Settings').click()
  const field = app.page.getByRole('textbox').first()
  await field.click()
  await field.press('End')
  await field.pressSequentially(text)
  return field
}

test('the sample is a fresh copy each time, and undo and redo survive a restart', async ({ app }) => {
  await app.openSample()
  const first = app.getCampaignPath()
  await getButton(app.page, 'Undo').click()
  await app.page.keyboard.press('ControlOrMeta+z')
  await expect.poll(() => countEntries(app)).toBe(sample.entries.length - 2)
  await app.restart()
  await app.clickMenuItem('redo')
  await expect.poll(() => countEntries(app)).toBe(sample.entries.length - 1)

  await app.clickMenuItem('close')
  await app.openSample()
  await expect.poll(() => app.getCampaignPath()).not.toBe(first)
  expect((await app.readSavedHistory()).campaign).toEqual(sample.campaign)
  await app.electronApp.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!.getMenuItemById('recent')!.submenu!.items[1]!.click(),
  )
  await expect.poll(() => app.getCampaignPath()).toBe(first)
})

test('undo in a text field edits the text, not the campaign', async ({ app }) => {
  const page = await app.openCampaign(sample)
  const { name } = sample.campaign
  const field = await typeAfterName(app, '!')
  await app.clickMenuItem('undo')
  await expect(field).toHaveValue(name)
  await field.pressSequentially('?')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(field).toHaveValue(name)
  expect(await countEntries(app)).toBe(sample.entries.length)
})

test('what is being typed when the window closes is saved', async ({ app }) => {
  await app.openCampaign(sample)
  await typeAfterName(app, ' II')
  await app.restart()
  expect((await app.readSavedHistory()).campaign.name).toBe(`${sample.campaign.name} II`)
})

test('a copy holds the whole campaign, and cannot replace the open file', async ({ app }) => {
  const page = await app.openCampaign(sample)
  const copy = await app.captureExport('Copy.campaign', () => app.clickMenuItem('saveCopy'))
  expect(copy.equals(readFileSync(app.getCampaignPath()))).toBe(true)
  await app.stubSaveDialog('Test.campaign')
  await app.clickMenuItem('saveCopy')
  await expect(page.getByText('That is the campaign that is open.')).toBeVisible()
})

test('a file that cannot be read is named, left untouched, and closes nothing', async ({ app }) => {
  const page = await app.openCampaign(sample)
  const newer = readFileSync(app.getCampaignPath(), 'utf8').replace(/"version":\d+/, '"version":99')
  for (const [text, reason] of [
    [newer, 'saved by a newer Hexmarshal, in format 99'],
    ['player,army,to\n', 'not a Hexmarshal campaign'],
  ] as const) {
    const path = app.getTempPath('Other.campaign')
    writeFileSync(path, text)
    await app.stubOpenDialog(path)
    await app.clickMenuItem('open')
    await expect(page.getByRole('dialog')).toContainText(reason)
    await getButton(page, 'OK').click()
    expect(readFileSync(path, 'utf8')).toBe(text)
  }
  await getButton(page, 'Undo').click()
  await expect.poll(() => countEntries(app)).toBe(sample.entries.length - 1)
})

test('a damaged file opens as a copy, and a backup brings back the rest', async ({ app }) => {
  await app.openCampaign(sample)
  await app.quit()
  const path = app.getCampaignPath()
  const lines = readFileSync(path, 'utf8').split('\n')
  const damaged = lines.with(-8, lines.at(-8)!.replace('label', 'lab3l')).join('\n')
  writeFileSync(path, damaged)

  const page = await app.launch(path)
  await expect(page.getByRole('dialog')).toContainText('missing: 7 changes')
  await expect.poll(() => app.getCampaignPath()).toBe(app.getTempPath('Test (recovered).campaign'))
  expect(await countEntries(app)).toBe(sample.entries.length - 7)
  const restore = page.getByRole('button', { name: /^Restore As it was opened/ })
  await expect(restore).toBeVisible()
  await expectAccessible(page)
  await app.stubSaveDialog('Test (restored).campaign')
  await restore.click()
  await expect.poll(() => app.getCampaignPath()).toContain('Test (restored).campaign')
  expect((await app.readSavedHistory()).campaign).toEqual(sample.campaign)
  expect(readFileSync(path, 'utf8')).toBe(damaged)
})

test('a file with valid checksums and an invalid state is refused, unchanged, with its backups listed', async ({
  app,
}) => {
  await app.openCampaign(sample)
  await app.quit()
  const path = app.getCampaignPath()
  const invalidLine = serializeLogRecord(createPatchRecord([{ op: 'replace', path: ['turn'], value: 'five' }]))
  const content = frameLines([...serializeHistory(sample), invalidLine]).bytes
  writeFileSync(path, content)

  const page = await app.launch(path)
  await expect(page.getByRole('dialog')).toContainText('This file cannot be opened')
  await expect(page.getByRole('button', { name: /^Restore As it was opened/ })).toBeVisible()
  expect(readFileSync(path).equals(content)).toBe(true)
})

test('the end of a turn is backed up, and restored from the list', async ({ app }) => {
  const page = await app.openCampaign(sample)
  const steps = sample.entries.filter((entry) => entry.turn === sample.campaign.turn).length + 1
  for (let step = 0; step < steps; step++) await app.clickMenuItem('undo')
  await expect.poll(() => countEntries(app)).toBe(sample.entries.length - steps)
  await app.clickMenuItem('redo')
  await expect.poll(() => countEntries(app)).toBe(sample.entries.length - steps + 1)
  await app.clickMenuItem('close')
  await app.clickMenuItem('backups')
  await app.stubSaveDialog('Test (restored).campaign')
  await page.getByRole('button', { name: `Restore Test: End of turn ${sample.campaign.turn - 1}` }).click()
  await expect.poll(() => app.getCampaignPath()).toContain('(restored)')
  expect(await countEntries(app)).toBe(sample.entries.length - steps + 1)
})

test('a second launch hands its file to the first window, and exits', async ({ app }) => {
  await app.openCampaign(sample)
  const executable = await app.electronApp.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0]!.focus = () => void ((globalThis as any).focused = true)
    return process.execPath
  })
  expect(spawnSync(executable, app.getLaunchArguments(app.getCampaignPath()), { stdio: 'ignore' }).status).toBe(0)
  await expect.poll(() => app.electronApp.evaluate(() => (globalThis as any).focused)).toBe(true)
  const other = writeCampaign(app.getTempPath('Other.campaign'), sample)
  expect(spawnSync(executable, app.getLaunchArguments(other), { stdio: 'ignore' }).status).toBe(0)
  await expect.poll(() => app.getCampaignPath()).toBe(other)
  expect(app.electronApp.windows()).toHaveLength(1)
})

test('a file dropped on the window opens', async ({ app }) => {
  const page = await app.launch()
  await expect(getButton(page, 'Open sample campaign')).toBeVisible()
  const path = writeCampaign(app.getTempPath('Dropped.campaign'), sample)
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }
  expect(await countEntries(app)).toBe(sample.entries.length)
  expect(app.getCampaignPath()).toBe(path)
})

test('after “Save elsewhere…” the campaign still lists its earlier backups', async ({ app }) => {
  const page = await app.openCampaign(sample)
  await getButton(page, 'Undo').click()
  await app.restart()
  await app.page.getByRole('navigation').getByText('Settings').click()
  await app.page.getByText('File and backups').click()
  const movedPath = await app.stubSaveDialog('Moved.campaign')
  await getButton(app.page, 'Save elsewhere…').click()
  await expect(app.page.getByText('Moved', { exact: true })).toBeVisible()
  await expect.poll(() => app.getCampaignPath()).toBe(movedPath)
  await expect(app.page.getByRole('button', { name: /^Restore As it was closed/ })).toBeVisible()
})

test('the Close shortcut on the projector closes the projector, not the campaign', async ({ app }) => {
  await app.openCampaign(sample)
  await app.clickMenuItem('projector')
  await app.waitForProjector()
  await app.electronApp.evaluate(({ BrowserWindow, Menu }) => {
    const projector = BrowserWindow.getAllWindows().find((browserWindow) =>
      browserWindow.webContents.getURL().endsWith('projector.html'),
    )
    Menu.getApplicationMenu()!.getMenuItemById('close')!.click({}, projector)
  })
  await expect.poll(() => app.electronApp.windows().length).toBe(1)
  await getButton(app.page, 'Undo').click()
  await expect.poll(() => countEntries(app)).toBe(sample.entries.length - 1)
})
