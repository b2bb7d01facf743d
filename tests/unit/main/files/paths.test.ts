import * as fc from 'fast-check'
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { getUniquePath, sanitizeFileName } from '../../../../main/files/paths'
import { createTempDirectory } from '../../../support/files/temporary-directory'

test.each([
  ['Turn 5: the fall of "Malacus".pdf', 'Turn 5 the fall of Malacus.pdf'],
  ['../../notes.csv', 'notes.csv'],
  ['C:\\Users\\me\\x.pdf', 'C Users me x.pdf'],
  ['CON.campaign', 'CON_.campaign'],
  ['???.pdf', 'Untitled.pdf'],
  ['Война за Малакус.campaign', 'Война за Малакус.campaign'],
  ['report\u202efdp.html', 'report fdp.html'],
])('%j is saved as %j', (typed, name) => {
  expect(sanitizeFileName(typed)).toBe(name)
})

test('any text gives a new file directly in the directory', async () => {
  const directory = createTempDirectory()
  const texts = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 400, size: 'max' }),
    fc.string({ unit: fc.constantFrom('.', '/', '\\', ' ', 'a') }),
  )
  for (const text of await fc.sample(texts, { seed: 8, numRuns: 300 })) {
    const path = getUniquePath(directory, `${text}.pdf`)
    expect(dirname(path)).toBe(directory)
    expect(path).toMatch(/\.pdf$/)
    writeFileSync(path, '', { flag: 'wx' })
  }
  expect(getUniquePath(directory, '.pdf')).not.toBe(join(directory, 'Untitled.pdf'))
})
