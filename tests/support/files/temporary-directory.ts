import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'hexmarshal-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}
