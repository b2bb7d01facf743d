import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyJsonPatches, createJsonDiffer } from '@shared/util/json-patch'

const cloneJson = (value: unknown) => JSON.parse(JSON.stringify(value))

/** Few keys and values, so that two samples have much in common. */
const { value: jsonArbitrary } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, 'a'),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length'), tie('value'), { maxKeys: 3 }),
  ),
}))

test('serialized patches turn before into after, without mutating before', async () => {
  const diffJson = createJsonDiffer()
  await fc.assert(
    fc.property(jsonArbitrary, jsonArbitrary, (before, after) => {
      const target = cloneJson(before)
      expect(applyJsonPatches(target, cloneJson(diffJson(before, after)))).toEqual(cloneJson(after))
      expect(target).toEqual(cloneJson(before))
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('a change to one item is one patch, and other subtrees keep their identity', () => {
  const before = { hexes: [{ owner: 'a' }, { owner: 'a' }] }
  const patches = createJsonDiffer()(before, { hexes: [{ owner: 'a' }, { owner: 'b' }] })
  expect(patches).toEqual([{ path: ['hexes', '1', 'owner'], value: 'b' }])
  expect((applyJsonPatches(before, patches) as typeof before).hexes[0]).toBe(before.hexes[0])
})
