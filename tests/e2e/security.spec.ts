import type { Page } from '@playwright/test'
import { createSampleHistory } from '@shared/sample'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test, writeCampaign } from '../support/e2e/app-driver'

const sample = createSampleHistory()
const EXPECTED_REJECTION = { refusal: expect.any(String) }

function invokeIpc(page: Page, name: string, payload?: unknown) {
  return page.evaluate(([name, payload]) => (window as any).hexmarshal.call(name, payload), [name, payload])
}

test('no window reaches a server, navigates or opens another', async ({ app }) => {
  let connections = 0
  const server = createServer((_, response) => response.end())
    .listen(0, '127.0.0.1')
    .unref()
  server.on('connection', () => connections++)
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`

  await app.openCampaign(sample)
  await app.clickMenuItem('projector')
  for (const page of [app.page, await app.waitForProjector()]) {
    const initialUrl = page.url()
    const outcomes = await page.evaluate(async (url) => {
      const getOutcome = (attempt: Promise<unknown>) =>
        attempt.then(
          () => 'allowed',
          () => 'blocked',
        )
      const image = Object.assign(new Image(), { src: url })
      const socket = new Promise((onopen, onerror) =>
        Object.assign(new WebSocket(url.replace('http', 'ws')), { onopen, onerror }),
      )
      const attempts = await Promise.all(
        [fetch(url, { mode: 'no-cors' }), image.decode(), import(url), socket].map(getOutcome),
      )
      const opened = window.open(url)
      location.href = url
      await new Promise((resolvePromise) => setTimeout(resolvePromise, 500))
      return [...attempts, opened, location.href]
    }, url)
    expect(outcomes).toEqual(['blocked', 'blocked', 'blocked', 'blocked', null, initialUrl])
  }
  // The Electron session also blocks the request, independently of the page's CSP.
  const fetching = app.electronApp.evaluate(
    ({ session }, url) => session.defaultSession.fetch(url).then(() => 'allowed', String),
    url,
  )
  expect(await fetching).toContain('ERR_BLOCKED_BY_CLIENT')
  expect(app.electronApp.windows()).toHaveLength(2)
  expect(connections).toBe(0)
  await fetch(url)
  expect(connections).toBe(1)
  server.close()
})

test('the pages are sandboxed, run no script but their own, and are given no permission', async ({ app }) => {
  const page = await app.openCampaign(sample)
  await app.clickMenuItem('projector')
  const projector = await app.waitForProjector()
  await projector.waitForLoadState()
  const settings = await app.electronApp.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((contents: any) => contents.getLastWebPreferences()),
  )
  expect(settings).toMatchObject(Array(2).fill({ sandbox: true, contextIsolation: true, nodeIntegration: false }))

  const getExposedGlobals = () =>
    Object.fromEntries(
      ['require', 'process', 'hexmarshal', 'projector', 'printer']
        .filter((name) => name in window)
        .map((name) => [name, Object.keys((window as any)[name])]),
    )
  expect(await page.evaluate(getExposedGlobals)).toEqual({ hexmarshal: ['call', 'on', 'openDroppedFile'] })
  expect(await projector.evaluate(getExposedGlobals)).toEqual({ projector: ['listen'] })

  const found = await page.evaluate(async (file) => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))
    setTimeout('window.ran = true')
    await new Promise((resolvePromise) => setTimeout(resolvePromise, 100))
    const names = ['camera', 'microphone', 'geolocation', 'clipboard-read'] as PermissionName[]
    const states = await Promise.all(names.map(async (name) => (await navigator.permissions.query({ name })).state))
    const fetchUrl = (url: string) =>
      fetch(url).then(
        ({ ok }) => ok,
        () => false,
      )
    return {
      ran: 'ran' in window,
      states: [...states, await Notification.requestPermission()],
      read: [await fetchUrl('/master.html'), await fetchUrl('/..%2Fmain%2Findex.js'), await fetchUrl(file)],
    }
  }, pathToFileURL(app.getCampaignPath()).href)
  expect(found).toEqual({ ran: false, states: Array(5).fill('denied'), read: [true, false, false] })
})

test('a message is refused from any window but its own', async ({ app }) => {
  const page = await app.openCampaign(sample)
  const replies = await app.electronApp.evaluate(async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload } })
    await other.loadURL('about:blank')
    return other.webContents.executeJavaScript(
      `Promise.all(['start', 'closeFile'].map((name) => hexmarshal.call(name)))`,
    )
  }, resolve('out/preload/master.js'))
  expect(replies).toEqual([EXPECTED_REJECTION, EXPECTED_REJECTION])
  expect(await invokeIpc(page, 'start')).toHaveProperty('value.loadedFile.name', 'Test')
})

test('the master’s window cannot send a wrong shape, or name a path that the user did not choose', async ({ app }) => {
  const page = await app.openCampaign(sample)
  const other = writeCampaign(app.getTempPath('Other.campaign'), sample)
  const file = (await invokeIpc(page, 'start')).value.loadedFile.token
  for (const [name, payload] of [
    ['readFile', other],
    ['readFile', crypto.randomUUID()],
    ['saveInDirectory', { directory: app.tempDirectory, name: 'a.txt', source: 'a' }],
    ['saveInDirectory', { directory: file, name: 'a.txt', source: 'a' }],
    ['save', { name: 'a.txt', source: 'a', path: app.getTempPath('a.txt') }],
    ['append', { file, line: 'two\nlines', endedTurn: null }],
    ['append', { file: crypto.randomUUID(), line: '{}', endedTurn: null }],
    ['setPreference', { key: '__proto__', json: '{}' }],
    ['project', { not: 'text' }],
  ] as const) {
    expect(await invokeIpc(page, name, payload), name).toEqual(EXPECTED_REJECTION)
  }
  await page.evaluate(
    (path) => (window as any).hexmarshal.openDroppedFile(Object.assign(new File([], path), { path })),
    other,
  )

  await app.stubOpenDialog(app.tempDirectory)
  const directory = (await invokeIpc(page, 'createOutputDirectory', '../Papers')).value
  await invokeIpc(page, 'saveInDirectory', { directory: directory.token, name: '../a.txt', source: 'a' })
  expect(readdirSync(app.getTempPath('Papers'))).toEqual(['a.txt'])
  expect(existsSync(app.getTempPath('a.txt'))).toBe(false)
  expect(app.getCampaignPath()).toBe(app.getTempPath('Test.campaign'))
  expect((await app.readSavedHistory()).entries).toHaveLength(sample.entries.length)
})
