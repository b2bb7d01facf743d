import { describe, expect, test } from 'vitest'
import { readArmyList } from '@shared/formats/army-list/read'
import { APP_TEXT } from '../../../../../support/formats/rosters'

const HEADER = `++++++++++++++++
+ FACTION KEYWORD: Imperium - Ash Legion
+ TOTAL ARMY POINTS: 1265pts
+ WARLORD: Char2: Ash Marshal
+ ENHANCEMENT: Ember Crown (on Char1: Ash Marshal)
& Nothing Else (on Char2: Nobody)
+ NUMBER OF UNITS: 3
++++++++++++++++
`

const FORMATS = {
  'the official app': APP_TEXT,
  'New Recruit': `Imperium - Ash Legion - Smoke - [1265 pts]
# ++ Army Roster ++ [1265 pts]
## Configuration
Battle Size: Strike Force (2000 Point limit)
## Character [85 pts]
Ash Marshal [85 pts]: Sabre, Warlord
## Battleline [105 pts]
Cinder Rifles [105 pts]:
• 1x Rifle Sergeant: Sabre
• 9x Rifleman: Long gun
## Vehicle [1075 pts]
Furnace Titan [1075 pts]: 2x Slag cannon`,
  'full tournament text': `${HEADER}CHARACTER
Char1: 1x Ash Marshal (85 pts)
1 with Sabre
Enhancement: Ember Crown (+15 pts)
OTHER DATASHEETS
10x Cinder Rifles (105 pts)
• 9x Rifleman
    9 with Long gun
1x Furnace Titan (1075 pts)`,
  'compact tournament text': `${HEADER}Char1: 1x Ash Marshal (85 pts): Sabre
Enhancement: Ember Crown (+15 pts)
10x Cinder Rifles (105 pts): 10 with Long gun
1x Furnace Titan (1075 pts): 2x Slag cannon`,
  BattleScribe: `++ Patrol Detachment 0CP (Imperium - Ash Legion) [60 PL, 1,265pts] ++
+ Configuration +
Battle Size [6CP]: Incursion
+ HQ +
Ash Marshal [5 PL, -1CP, 85pts]: Sabre, Warlord
+ Troops +
Cinder Rifles [5 PL, 105pts]
. Rifle Sergeant [15pts]: Sabre
. 9x Rifleman [90pts]
. . 9x Long gun
+ Heavy Support +
Furnace Titan [50 PL, 1,075pts]: 2x Slag cannon
++ Total: [60 PL, 1,265pts] ++`,
}

const TEXT_TRANSFORMS: Record<string, (text: string) => string> = {
  'as exported': (text) => text,
  'with Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'in capitals': (text) => text.toUpperCase(),
  'in lower case': (text) => text.toLowerCase(),
  'under a title': (text) => `MY LIST\nSee you on Tuesday\n\n${text}`,
  'with empty lines': (text) => text.replaceAll('\n', '\n\n'),
  'with non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'quoted in a mail': (text) => text.replace(/^/gm, '> '),
  'fenced for chat': (text) => `\`\`\`\n${text}\n\`\`\``,
  'with no indentation': (text) => text.replace(/^ +/gm, ''),
}

describe.each(Object.entries(FORMATS))('%s', (_, text) => {
  test.each(Object.entries(TEXT_TRANSFORMS))('%s', (_, transform) => {
    const list = readArmyList(transform(text))
    expect(list.statedPoints).toBe(1265)
    expect(
      list.units.map((unit) => [unit.datasheet.toLowerCase(), unit.points, unit.models, unit.character, unit.warlord]),
    ).toEqual([
      ['ash marshal', 85, 1, true, true],
      ['cinder rifles', 105, 10, false, false],
      ['furnace titan', 1075, 1, false, false],
    ])
  })
})

test('without its title a list has no total, and the battle size is not taken for one', () => {
  const list = readArmyList(APP_TEXT.slice(APP_TEXT.indexOf('Ash Legion')))
  expect([list.statedPoints, list.units.length]).toEqual([null, 3])
})

test('with nesting lost, model counts are marked as guesses', () => {
  const { units } = readArmyList(APP_TEXT.replace(/^ +[•◦]?/gm, '-'))
  expect(units.map((unit) => [unit.models, unit.modelsGuessed])).toEqual([
    [1, true],
    [10, true],
    [1, true],
  ])
})

test('what the text cannot say is left open', () => {
  const { units } = readArmyList(`${APP_TEXT}\nALLIED UNITS\nHired Blade (60 Points)\n  • 1x Knife`)
  expect(units[0]).toMatchObject({ epicHero: null, enhancement: { name: 'Ember Crown', points: null } })
  expect(units[1]).toMatchObject({ epicHero: false, keywords: ['Battleline'] })
  expect(units[3]).toMatchObject({ character: null })
})

test.each([
  'Ash Marshal - 85 pts\n10x Cinder Rifles 105pts\nTotal: 190',
  'My list (190 points)\n- Ash Marshal (85 points)\n- 10x Cinder Rifles (105 points)',
])('a list typed by hand is read: %j', (text) => {
  const list = readArmyList(text)
  expect(list.units.map((unit) => [unit.datasheet, unit.points, unit.models])).toEqual([
    ['Ash Marshal', 85, 1],
    ['Cinder Rifles', 105, 10],
  ])
  expect(list.statedPoints).toBe(190)
})

test('headings in another language still mark characters', () => {
  const text = APP_TEXT.replace('CHARACTERS', 'CHARAKTERMODELLE')
    .replace('BATTLELINE', 'LINIENEINHEITEN')
    .replaceAll('Points', 'Punkte')
    .replace('• Warlord', '')
  expect(readArmyList(text).units.map((unit) => unit.character)).toEqual([true, false, false])
})
