import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { TEMPORARY_SUFFIX, writeFileAtomically } from '../../../../main/files/disk'
import { createTempDirectory } from '../../../support/files/temporary-directory'

const isWindows = process.platform === 'win32'

function createExistingFile() {
  const directory = createTempDirectory()
  const path = join(directory, 'War.campaign')
  fs.writeFileSync(path, 'original', { mode: 0o600 })
  return { directory, path }
}

test.skipIf(isWindows)('a short write fails, keeps the original and leaves no temporary file', () => {
  const { directory, path } = createExistingFile()
  const command = [process.execPath, '--import', 'tsx', 'tests/support/files/atomic-writer-process.ts', path, '5000000']
  const output = execFileSync('sh', ['-c', 'ulimit -f 2000 && exec "$@"', 'sh', ...command], { encoding: 'utf8' })
  expect(output.trim()).toBe('EFBIG')
  expect(fs.readFileSync(path, 'utf8')).toBe('original')
  expect(fs.readdirSync(directory)).toEqual(['War.campaign'])
})

test('a temporary file left by a kill is removed by the next write', async () => {
  const { directory, path } = createExistingFile()
  fs.writeFileSync(join(directory, `.War.campaign${TEMPORARY_SUFFIX}`), 'partial')
  await writeFileAtomically(path, 'new')
  expect(fs.readFileSync(path, 'utf8')).toBe('new')
  expect(fs.readdirSync(directory)).toEqual(['War.campaign'])
})

test.skipIf(isWindows)('a write through a symbolic link replaces its target, with the same permissions', async () => {
  const { directory, path } = createExistingFile()
  fs.symlinkSync(path, join(directory, 'link'))
  await writeFileAtomically(join(directory, 'link'), 'new')
  expect(fs.readFileSync(path, 'utf8')).toBe('new')
  expect(fs.statSync(path).mode & 0o777).toBe(0o600)
})

// File permissions do not apply to root.
test.skipIf(process.getuid?.() === 0)('a read-only file is not replaced', async () => {
  const { path } = createExistingFile()
  fs.chmodSync(path, 0o400)
  await expect(writeFileAtomically(path, 'new')).rejects.toThrow(/EACCES|EPERM/)
  expect(fs.readFileSync(path, 'utf8')).toBe('original')
})
