import type { History } from '@shared/history/history'
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { writeCampaign, type AppDriver } from '../support/e2e/app-driver'
import { getSampleCount } from './options'
import type { BenchmarkResults } from './results'
import { measureMedians, type MeasurementPair } from './statistics'
import { PEER_SCRIPT_PATH, runWithApp } from './windows'

/** From starting the process to the first usable frame, with no test driver attached. */
function measureLaunch(app: AppDriver, mainPath: string, argument: string) {
  const appArguments = app.getLaunchArguments(`--main=${mainPath}`, argument).slice(1)
  const executablePath = createRequire(__filename)('electron')
  const startTime = Date.now()
  const { stdout, stderr } = spawnSync(executablePath, [resolve('tests/bench/stopwatch.cjs'), ...appArguments], {
    encoding: 'utf8',
    timeout: 60_000,
  })
  const paintTime = /painted (\d+)/.exec(stdout)?.[1]
  if (!paintTime) throw new Error(`${mainPath} printed no paint time. stderr: ${stderr}`)
  return Number(paintTime) - startTime
}

export function measureStartup(results: BenchmarkResults, history: History) {
  return runWithApp((app) =>
    runWithApp(async (peerDriver) => {
      const campaignPath = writeCampaign(app.getTempPath('Club.campaign'), history)
      const measures = [
        () => measureLaunch(app, resolve('out/main/index.js'), campaignPath),
        () => measureLaunch(peerDriver, PEER_SCRIPT_PATH, '--page=bare'),
      ]
      // Warms the disk cache and the code cache.
      await measureMedians(getSampleCount(3), ...measures)
      results.comparisons.startVsBare = (await measureMedians(getSampleCount(9), ...measures)) as MeasurementPair
    }),
  )
}
