import type { ElectronApplication, Page } from '@playwright/test'
import { _electron } from '@playwright/test'
import { readFileSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { setTimeout as waitForTimeout } from 'node:timers/promises'
import { AppDriver } from '../support/e2e/app-driver'
import { getSampleCount } from './options'

export const PEER_SCRIPT_PATH = resolve('tests/bench/peers/window.cjs')

export const LOCATOR_TIMEOUT_MS = 20_000
const APP_TIMEOUT_MS = 240_000

class BenchmarkDriver extends AppDriver {
  override async launch(...files: string[]) {
    const page = await super.launch(...files)
    page.setDefaultTimeout(LOCATOR_TIMEOUT_MS)
    return page
  }
}

/** Runs `callback` with an unlaunched `AppDriver`, and cleans up afterwards. Throws after `APP_TIMEOUT_MS`. */
export async function runWithApp<Result>(callback: (app: AppDriver) => Promise<Result>) {
  const app = new BenchmarkDriver()
  const timeout = Promise.withResolvers<never>()
  const timer = setTimeout(timeout.reject, APP_TIMEOUT_MS, new Error(`The part timed out after ${APP_TIMEOUT_MS} ms.`))
  try {
    return await Promise.race([callback(app), timeout.promise])
  } finally {
    clearTimeout(timer)
    await app.kill()
    rmSync(app.tempDirectory, { recursive: true, force: true, maxRetries: 10 })
  }
}

export function runWithPeer<Result>(
  flags: string[],
  callback: (electronApp: ElectronApplication, page: Page) => Promise<Result>,
) {
  return runWithApp(async (app) => {
    const electronApp = await _electron.launch({
      args: [PEER_SCRIPT_PATH, ...app.getLaunchArguments(...flags).slice(1)],
    })
    try {
      const page = await electronApp.firstWindow()
      await page.waitForLoadState()
      return await callback(electronApp, page)
    } finally {
      await electronApp.close()
    }
  })
}

export async function resizeToFullHd(electronApp: ElectronApplication, page: Page) {
  const window = await electronApp.browserWindow(page)
  await window.evaluate((browserWindow) => browserWindow.setContentBounds({ x: 0, y: 40, width: 1920, height: 1080 }))
  await page.evaluate(async () => {
    while (innerWidth < 1900) await new Promise(requestAnimationFrame)
  })
}

export async function waitForTerrain(page: Page) {
  await page.waitForSelector('[data-terrain=loaded]', { timeout: 60_000 })
}

interface Point {
  x: number
  y: number
}

/** Frame durations while the pointer drags in a circle around `from`, or of an idle page without `from`. */
export async function measureFrameDurations(page: Page, frameCount: number, from?: Point, radius = 80) {
  if (from) {
    await page.mouse.move(from.x, from.y)
    await page.mouse.down()
  }
  const frameDurations = await page.evaluate(
    async ({ frameCount, from, radius }) => {
      const target = from && document.elementFromPoint(from.x, from.y)
      const timestamps: number[] = []
      let previousOffset = { x: 0, y: 0 }
      for (let frame = 0; frame <= frameCount + 5; frame++) {
        timestamps.push(await new Promise<number>(requestAnimationFrame))
        if (!from) continue
        const offset = {
          x: Math.round(radius * Math.sin(frame / 8)),
          y: Math.round(radius * (1 - Math.cos(frame / 8))),
        }
        const moved = {
          clientX: from.x + offset.x,
          clientY: from.y + offset.y,
          movementX: offset.x - previousOffset.x,
          movementY: offset.y - previousOffset.y,
        }
        target!.dispatchEvent(new PointerEvent('pointermove', { ...moved, pointerId: 1, buttons: 1, bubbles: true }))
        previousOffset = offset
      }
      // The first five frames include the pointer press.
      return timestamps.slice(6).map((time, index) => time - timestamps[index + 5]!)
    },
    { frameCount, from, radius },
  )
  if (from) await page.mouse.up()
  return frameDurations
}

/** The total memory of all processes, in MB. On Linux, shared pages are counted once. */
export async function measureMemory(electronApp: ElectronApplication) {
  // V8 releases the memory used for opening a file only after several idle seconds.
  await waitForTimeout(getSampleCount(15) * 1000)
  const processes = await electronApp.evaluate(({ app: electronApp }) => electronApp.getAppMetrics())
  const kilobytes = processes.map(({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1])
      : memory.workingSetSize,
  )
  return kilobytes.reduce((total, processKilobytes) => total + processKilobytes) / 1024
}
