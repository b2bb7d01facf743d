import { execFileSync } from 'node:child_process'
import { mkdtempDisposableSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { getSandboxInstructions } from '../../../scripts/sandbox.mjs'

function createRuntime(restriction: string | null) {
  const directory = mkdtempDisposableSync(join(tmpdir(), "Ann's campaigns "))
  onTestFinished(() => directory.remove())
  const [executable, helperPath, restrictionPath] = ['electron', 'chrome-sandbox', 'restriction'].map((name) =>
    join(directory.path, name),
  )
  writeFileSync(helperPath!, '')
  if (restriction !== null) writeFileSync(restrictionPath!, restriction)
  return { helperPath, instructions: getSandboxInstructions(executable, restrictionPath) }
}

test.each([null, '0\n'])('no instructions are given when the restriction is %j', (restriction) => {
  expect(createRuntime(restriction).instructions).toBeNull()
})

test.runIf(process.platform === 'linux')('the instructions name the real helper as one shell argument', () => {
  const { helperPath, instructions } = createRuntime('1\n')
  const commands = instructions!.split('\n').slice(1).join('\n').replaceAll('sudo', "printf '%s|'")
  expect(execFileSync('sh', ['-c', commands], { encoding: 'utf8' })).toBe(
    `chown|root|${helperPath}|chmod|4755|${helperPath}|`,
  )
})
