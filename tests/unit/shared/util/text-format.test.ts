import { formatList, formatNumber, formatSignedNumber } from '@shared/util/text-format'
import { expect, test } from 'vitest'

test('numbers have thousands separators, and zero is never negative', () => {
  expect([0, -0, 999, 1000, -1234567].map(formatNumber)).toEqual(['0', '0', '999', '1,000', '-1,234,567'])
  expect([-0, 1500, -2].map(formatSignedNumber)).toEqual(['+0', '+1,500', '−2'])
})

test('lists have no comma before the conjunction', () => {
  expect([[], ['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) => formatList(items))).toEqual([
    '',
    'a',
    'a and b',
    'a, b and c',
  ])
  expect(formatList(['a', 'b', 'c'], 'or')).toBe('a, b or c')
})
