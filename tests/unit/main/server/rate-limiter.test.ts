import { expect, test } from 'vitest'
import { RateLimiter } from '../../../../main/server/rate-limiter'

test('a bucket allows a burst, then refills at its rate up to its capacity', () => {
  const limiter = new RateLimiter(2, 1)
  const results = [0, 0, 0, 500, 1000, 9000, 9000, 9000].map((now) => limiter.consumeToken('a', now))
  expect(results).toEqual([true, true, false, false, true, true, true, false])
  expect(limiter.consumeToken('b', 9000)).toBe(true)
})
