import * as fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { ValidationError } from '@shared/util/errors'
import { readArmyList } from '@shared/formats/army-list/read'
import { createMutatedFileArbitrary } from '../../../../support/formats/corrupt-input'
import {
  APP_TEXT,
  MARSHAL,
  RIFLES,
  createRosterJson,
  createRosterXml,
  type RosterSelection,
} from '../../../../support/formats/rosters'

const XML = createRosterXml([MARSHAL, RIFLES])
const JSON_TEXT = createRosterJson([MARSHAL, RIFLES])
const ZIP = zipSync({ 'a.ros': strToU8(XML) })
const OVERSIZED = new Uint8Array(20 * 1024 * 1024 + 1)
const ZIP_BOMB = zipSync({ 'a.ros': OVERSIZED }, { level: 1 })
const createNestedSelection = (depth: number): RosterSelection => ({
  ...MARSHAL,
  inside: depth ? [createNestedSelection(depth - 1)] : [],
})

function understateZipSize(zip: Uint8Array): Uint8Array {
  const copy = Buffer.from(zip)
  copy.writeUInt32LE(1000, 22)
  copy.writeUInt32LE(1000, copy.lastIndexOf('PK\x01\x02') + 24)
  return copy
}

test.each<[string, string | Uint8Array, RegExp]>([
  ['nothing', ' \n', /empty/],
  ['a file over 20 MB', OVERSIZED, /larger than 20 MB/],
  ['a zip that unzips to over 20 MB', ZIP_BOMB, /unzips to more than 20 MB/],
  ['a zip that understates its size', understateZipSize(ZIP_BOMB), /damaged/],
  ['a cut-off zip', ZIP.slice(0, -30), /cut off/],
  ['a zip of two lists', zipSync({ 'a.ros': strToU8(XML), 'b.ros': strToU8(XML) }), /one at a time/],
  ['a workbook', zipSync({ '[Content_Types].xml': strToU8('<a/>'), 'xl/a.xml': strToU8('<a/>') }), /spreadsheet/],
  ['cut-off XML', XML.slice(0, -200), /cut off/],
  ['XML with a piece missing', XML.replace('</selection>', ''), /damaged at line \d+/],
  ['cut-off JSON', JSON_TEXT.slice(0, -20), /cut off/],
  ['deep XML', createRosterXml([createNestedSelection(40)]), /more than 64 deep/],
  ['deep JSON', createRosterJson([createNestedSelection(40)]), /more than 64 deep/],
  ['XML with entities', XML.replace('<roster', '<!DOCTYPE r [<!ENTITY a "b">]><roster'), /not an army list/],
  ['a catalogue', '<?xml version="1.0"?><catalogue name="x"></catalogue>', /data files/],
  ['other JSON', '{"name": "x"}', /not an army list/],
  ['a PDF', strToU8('%PDF-1.7 Captain (80 points)'), /not plain UTF-8/],
  ['Windows-1252', Buffer.from('Kâhl (70 points)', 'latin1'), /Save it as UTF-8/],
  ['UTF-16', Buffer.from('Captain (70 points)', 'utf16le'), /Save it as UTF-8/],
  ['a letter', 'Dear all, see you on Tuesday.', /No units/],
  ['501 units in text', '1x Scout (10 pts)\n'.repeat(501), /more than 500 units/],
  ['501 units in a tree', createRosterJson(Array(501).fill(RIFLES)), /more than 500 units/],
  ['a name of 201 characters', `1x ${'a'.repeat(201)} (10 pts)`, /longer than 200/],
  ['absurd points', '1x Scout (900000 pts)', /from 0 to 100,000/],
])('%s is refused with its cause', (_, source, message) => {
  expect(() => readArmyList(source)).toThrow(message)
  expect(() => readArmyList(source)).toThrow(ValidationError)
})

test('500 units are read', () => {
  expect(readArmyList(createRosterJson(Array(500).fill(RIFLES))).units).toHaveLength(500)
})

test('any damage gives a refusal or a valid list', async () => {
  const sources = [...[XML, JSON_TEXT, APP_TEXT].map((text) => strToU8(text)), ZIP]
  await fc.assert(
    fc.property(createMutatedFileArbitrary(sources), (bytes) => {
      let units
      try {
        units = readArmyList(bytes).units
      } catch (error) {
        if (error instanceof ValidationError) return
        throw error
      }
      for (const unit of units) {
        expect(unit.datasheet).toMatch(/^.{1,200}$/)
        expect(Number.isInteger(unit.points) && unit.points >= 0).toBe(true)
        expect(Number.isInteger(unit.models) && unit.models >= 1).toBe(true)
      }
    }),
    { seed: 6, numRuns: 1500 },
  )
})
