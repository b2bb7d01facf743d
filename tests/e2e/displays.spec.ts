import { createSampleHistory } from '@shared/sample'
import { expect, test, type AppDriver } from '../support/e2e/app-driver'

const LAPTOP_BOUNDS = { x: 0, y: 0, width: 1920, height: 1200 }
const PROJECTOR_BOUNDS = { x: 1920, y: 0, width: 1280, height: 720 }

/** Stubs the display list and records calls on windows, since the test has no window manager. */
function stubDisplays(app: AppDriver) {
  return app.electronApp.evaluate(({ app, screen, powerSaveBlocker }) => {
    const fake = ((globalThis as any).fake = { displays: [], awake: false, projector: {} as any })
    screen.getAllDisplays = () => fake.displays
    powerSaveBlocker.start = () => Number((fake.awake = true))
    powerSaveBlocker.stop = () => (fake.awake = false)
    app.on('browser-window-created', (_, window) => {
      fake.projector = { fullScreen: false }
      window.setBounds = (bounds) => void (fake.projector.bounds = bounds)
      window.isFullScreen = () => fake.projector.fullScreen
      window.setFullScreen = (on) => {
        fake.projector.fullScreen = on
        window.emit(on ? 'enter-full-screen' : 'leave-full-screen')
      }
    })
  })
}

function emitDisplayEvent(app: AppDriver, event: string, ...displayBounds: object[]) {
  const displays = displayBounds.map((bounds, id) => ({ id, bounds, workArea: bounds }))
  return app.electronApp.evaluate(
    ({ screen }, { displays, event }) => {
      Object.assign((globalThis as any).fake, { displays })
      screen.emit(event)
    },
    { displays, event },
  )
}

test('the projector takes the other display, keeps it awake, and survives unplugging', async ({ app }) => {
  const getStubState = () => app.electronApp.evaluate(() => (globalThis as any).fake)
  await app.openCampaign(createSampleHistory())
  await stubDisplays(app)
  await emitDisplayEvent(app, 'display-added', LAPTOP_BOUNDS, PROJECTOR_BOUNDS)
  await app.page.getByRole('button', { name: 'Projector', exact: true }).click()
  const projector = await app.waitForProjector()
  const expectedState = { awake: true, projector: { fullScreen: true, bounds: PROJECTOR_BOUNDS } }
  await expect.poll(getStubState).toMatchObject(expectedState)

  await emitDisplayEvent(app, 'display-removed', LAPTOP_BOUNDS)
  await expect.poll(getStubState).toMatchObject({ projector: { fullScreen: false, bounds: { x: 640, width: 1280 } } })
  await emitDisplayEvent(app, 'display-added', LAPTOP_BOUNDS, PROJECTOR_BOUNDS)
  await expect.poll(getStubState).toMatchObject(expectedState)
  await expect(projector.locator('canvas').first()).toBeVisible()

  for (const [keyCode, fullScreen] of [
    ['Escape', false],
    ['f', true],
  ] as const) {
    await app.electronApp.evaluate(({ webContents }, keyCode) => {
      const contents = webContents
        .getAllWebContents()
        .find((candidate) => candidate.getURL().endsWith('projector.html'))
      contents!.sendInputEvent({ type: 'keyDown', keyCode })
    }, keyCode)
    await expect.poll(getStubState).toMatchObject({ projector: { fullScreen } })
  }
  await app.clickMenuItem('close')
  await expect.poll(getStubState).toMatchObject({ awake: false })
  await expect.poll(() => projector.isClosed()).toBe(true)
})
