import { describe, expect, test } from 'vitest'
import { readArmyList } from '@shared/formats/army-list/read'

const APP_EXPORT = `Ember Host (190 Points)

Strike Force (2000 Points)

CHARACTERS

Ash Marshal (85 Points)
  • 1x Sabre

OTHER DATASHEETS

Cinder Rifles (105 Points)
  • 10x Cinder Rifleman
     ◦ 10x Rifle

Exported with App Version: v1.2`
const TYPED_LIST = 'Ember Host - 190 pts\nAsh Marshal - 85 pts\nCinder Rifles - 105 pts'
const EXPECTED_UNITS = ['Ash Marshal 85', 'Cinder Rifles 105']

const readUnits = (text: string) => readArmyList(text).units.map((unit) => `${unit.datasheet} ${unit.points}`)
const readUnparsedLines = (text: string) => readArmyList(text).unparsedLines.map((line) => line.text)

test.each([
  [APP_EXPORT, 'lol 240 points'],
  [APP_EXPORT, 'Could drop - 40 pts'],
  [APP_EXPORT, 'So cheap (190 points)'],
  [APP_EXPORT.replace(/Exported.*/, ''), 'Dave has 240 points'],
  [TYPED_LIST, 'lol 240 points'],
])('chat after a list is reported and is not a unit (%#)', (list, chat) => {
  expect(readUnits(`${list}\n${chat}`)).toEqual(EXPECTED_UNITS)
  expect(readUnparsedLines(`${list}\n${chat}`)).toEqual([chat])
})

describe('an indented priced line', () => {
  test.each(['  ', '\t'])('under a unit is reported as wargear (indentation %j)', (indentation) => {
    const text = `Ash Marshal - 85 pts\n${indentation}Power maul - 10 pts\nCinder Rifles - 105 pts`
    expect([readUnits(text), readUnparsedLines(text)]).toEqual([EXPECTED_UNITS, ['Power maul - 10 pts']])
  })

  test.each([
    'Ember Host - 190 pts\n  Ash Marshal - 85 pts\n  Cinder Rifles - 105 pts',
    'Ember Host - 500 pts\n  Ash Marshal - 85 pts\n  Cinder Rifles - 105 pts',
    'Ash Marshal - 85 pts\n  Cinder Rifles - 105 pts',
  ])('is a unit in %j', (text) => expect(readUnits(text)).toEqual(EXPECTED_UNITS))
})

describe.each([APP_EXPORT, TYPED_LIST])('repeated text (%#)', (list) => {
  const title = list.split('\n')[0]
  test.each([`${list}\n\n${list}`, list + list, `${title}\n${list}`, `${list}\n${title}`])(
    'is read once (%#)',
    (text) => expect([readUnits(text), readUnparsedLines(text)]).toEqual([EXPECTED_UNITS, []]),
  )

  test('with other units is refused', () => {
    expect(() => readArmyList(`${list}\n${list.replace('Ash Marshal', 'Ash Priest')}`)).toThrow(/two different lists/)
  })
})

test('repeated units with no title are all kept', () => {
  expect(readUnits('Slag Tank - 75 pts\nAsh Priest - 60 pts\n'.repeat(2))).toHaveLength(4)
  expect(readUnits('Slag Tank - 75 pts\n'.repeat(3))).toHaveLength(3)
  expect(readUnits('Slag Tank - 75 pts\n'.repeat(4))).toHaveLength(4)
})

describe('prices with no word for points', () => {
  test.each([
    'Ash Marshal - 85\nCinder Rifles x10 - 105',
    '- Ash Marshal: 85\n- 10 Cinder Rifles: 105\nTotal: 190 pts',
    'Ember Host (500 pts)\nAsh Marshal (85)\n10x Cinder Rifles (105)',
    'Ash Marshal 85\nXP: 30\nCinder Rifles (10) 105',
  ])('are read in %j', (text) => {
    expect([readUnits(text), readArmyList(text).units[1]!.models]).toEqual([EXPECTED_UNITS, 10])
  })

  test('are not taken from model counts', () => {
    expect(() => readArmyList('Cinder Rifles (10)\nAsh Guard - 20')).toThrow(/No units were found/)
  })
})
