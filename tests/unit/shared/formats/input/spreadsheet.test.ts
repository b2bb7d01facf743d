import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { isSpreadsheet, readSpreadsheet } from '@shared/formats/input/spreadsheet'
import { createWorkbook } from '../../../../support/formats/workbook'

const workbook = createWorkbook(
  { Old: [['hidden']], Empty: [], Units: [['Name', 'Points'], [], [' Öö & Co ', 0.1 + 0.2], [null, 95]] },
  ['Old'],
)

test('readSpreadsheet returns the visible, non-empty sheets as rows of strings', async () => {
  expect(await readSpreadsheet(workbook)).toEqual([
    {
      name: 'Units',
      rows: [
        ['Name', 'Points'],
        ['', ''],
        ['Öö & Co', '0.3'],
        ['', '95'],
      ],
    },
  ])
})

test('isSpreadsheet accepts a workbook, even truncated, and no other zip', () => {
  const inputs = [workbook, workbook.slice(0, 400), zipSync({ 'a.csv': strToU8('a') }), strToU8('xl/workbook.xml')]
  expect(inputs.map(isSpreadsheet)).toEqual([true, true, false, false])
})

test.each<[string, () => Uint8Array, RegExp]>([
  ['a truncated file', () => workbook.slice(0, 400), /cut off or damaged/],
  ['text', () => strToU8('Army,To'), /cut off or damaged/],
  ['no cells', () => createWorkbook({ A: [] }), /empty/],
  ['21 MB of XML', () => createWorkbook({ A: ' '.repeat(21 * 2 ** 20) }), /more than 20 MB/],
  ['a distant cell', () => createWorkbook({ A: '<row r="99999"><c r="XFD99999"><v>1</v></c></row>' }), /2,000,000/],
])('readSpreadsheet rejects %s', async (_, createBytes, message) => {
  await expect(readSpreadsheet(createBytes())).rejects.toThrow(message)
})
