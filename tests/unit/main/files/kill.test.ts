import * as fc from 'fast-check'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { createFileWithRenames, readCampaignBytes } from '../../../support/files/campaign-files'
import { createTempDirectory } from '../../../support/files/temporary-directory'

const KILL_COUNT = Number(process.env.WRITER_KILLS ?? 5)

test(
  `a writer killed ${KILL_COUNT} times loses nothing that it called saved`,
  { timeout: KILL_COUNT * 60_000 },
  async () => {
    const path = join(createTempDirectory(), 'War.campaign')
    const delays = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 60 })), { seed: 8, numRuns: KILL_COUNT })
    for (const [round, delay] of delays.entries()) {
      // Most rounds continue with the file left by the previous kill.
      if (round % 5 === 0) writeFileSync(path, createFileWithRenames('Line 1'))
      const writer = spawn(process.execPath, ['--import', 'tsx', 'tests/support/files/writer-process.ts', path], {
        stdio: ['ignore', 'pipe', 'inherit'],
      })
      const closed = once(writer, 'close')
      let output = ''
      writer.stdout.on('data', (text) => (output += text))
      await Promise.race([once(writer.stdout, 'data'), closed])
      await sleep(delay)
      writer.kill('SIGKILL')
      await closed

      const flushedLineCount = Number(output.trim().split('\n').at(-1))
      const { lineCount, damagedLineCount, history } = readCampaignBytes(readFileSync(path))
      expect(flushedLineCount).toBeGreaterThan(2)
      expect(lineCount).toBeGreaterThanOrEqual(flushedLineCount)
      expect([damagedLineCount, history.campaign.name]).toEqual([0, `Line ${lineCount - 1}`])
    }
  },
)
