import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseTableRows } from '@shared/formats/table-rows'
import { tableDiceSchema } from '@shared/model/table-dice'
import { ValidationError } from '@shared/util/errors'
import { createLeague } from '../../../support/crusade/crusade-driver'

test.each([
  'Roll\tResult\tText\r\n2-5\tFamine\tBad, very\r\n6–9\tCalm\t\r\n10+\tHarvest\r\n\r\n',
  '5 or less;Famine;Bad, very\n6 to 9;Calm\n10-12;Harvest',
  '2-5,Famine,"Bad, very"\n6-9,Calm\n10-12,Harvest',
])('parseTableRows reads %j', (text) => {
  expect(parseTableRows('2D6', text)).toMatchObject([
    { min: 2, max: 5, name: 'Famine', text: 'Bad, very' },
    { min: 6, max: 9, name: 'Calm', text: '' },
    { min: 10, max: 12, name: 'Harvest' },
  ])
})

test('rows without rolls share the results evenly', () => {
  expect(parseTableRows('D66', 'Low\nHigh')).toMatchObject([
    { min: 11, max: 36 },
    { min: 41, max: 66 },
  ])
})

test.each([
  ['', 'There are no rows.'],
  ['1\tA\n02-Mar\tB', 'Row 2 starts with “02-Mar”'],
  ['A\nB\nC\nD', '4 rows cannot share D6 evenly'],
  ['1\t"A\n2\tB', 'Row 1 has a quotation mark'],
])('parseTableRows rejects %j', (text, message) => {
  expect(() => parseTableRows('D6', text)).toThrow(message)
})

test('any pasted text gives a ValidationError, or rows that setTable accepts or rejects with a message', async () => {
  const driver = createLeague()
  const token = fc.constantFrom('\t', '\n', '\r\n', ',', ';', '"', '-', '+', '1', '6', '12', '1-6\tA', 'Roll', '\uFEFF')
  const text = fc.array(fc.oneof({ arbitrary: token, weight: 4 }, fc.string({ unit: 'binary' })), { maxLength: 30 })
  await fc.assert(
    fc.property(fc.constantFrom(...tableDiceSchema.options), text, (dice, tokens) => {
      try {
        const rows = parseTableRows(dice, tokens.join(''))
        expect(rows.length).toBeGreaterThan(0)
        expect(rows.flatMap(({ min, max }) => [min, max]).every(Number.isInteger)).toBe(true)
        const details = { name: 'Events', dice, trigger: 'request', rows } as const
        expect(driver.getCommandError({ type: 'setTable', id: 'events', details })).not.toBe('')
      } catch (error) {
        if (!(error instanceof ValidationError)) throw error
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})
