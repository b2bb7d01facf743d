import { createRandomGenerator, KEYED_SEED_PREFIX } from '@shared/engine/dice'
import { createHmac } from 'node:crypto'
import { expect, test } from 'vitest'

function rollDice(seed: string, purpose: string, count: number) {
  const random = createRandomGenerator(seed, purpose)
  return Array.from({ length: count }, () => random.nextInteger(1, 6))
}

test('a seed of format 1 gives the faces that version 0.1.0 gave', () => {
  expect(rollDice('seed', '1/p1/0/spoilsRoll//1/0', 8)).toEqual([2, 4, 6, 4, 1, 5, 2, 6])
})

test('a keyed seed draws its numbers from HMAC-SHA-256', () => {
  const seed = `${KEYED_SEED_PREFIX}secret`
  const random = createRandomGenerator(seed, 'purpose')
  for (const counter of [0, 1]) {
    const digest = createHmac('sha256', seed).update(`purpose/${counter}`).digest()
    expect(random.nextInteger(-(2 ** 31), 2 ** 31 - 1)).toBe(digest.readInt32BE())
  }
})

test('a keyed seed gives each face about a sixth of the time', () => {
  const faces = Array.from({ length: 6000 }, (_, index) => rollDice(`${KEYED_SEED_PREFIX}secret`, `${index}`, 1)[0]!)
  const counts = Object.values(Object.groupBy(faces, String)).map((group) => group!.length)
  expect(counts).toHaveLength(6)
  // Four standard deviations.
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(116)
})
