import { describe, expect, test } from 'vitest'
import type { ArmyList } from '@shared/formats/army-list/army-list'
import { readArmyList, readArmyListFile } from '@shared/formats/army-list/read'
import { readRosterTable } from '@shared/formats/army-list/table/read'
import { createWorkbook } from '../../../../../support/formats/workbook'

const ROWS = [
  ['Unit', 'Name', 'Models', 'Points', 'XP', 'Kills', 'Battle Honours', 'Battle Scars', 'Notes'],
  ['Ash Marshal', 'Old Soot', 1, 85, 17, 4, 'Steady Hand, Iron Will', '', 'Repaint'],
  ['Cinder Rifles', '', 10, 105, 3, 12, '-', 'Shaken', ''],
]
const EXPECTED_UNITS = [
  ['Ash Marshal', 'Old Soot', 1, 85, 17, 4, ['Steady Hand', 'Iron Will'], []],
  ['Cinder Rifles', '', 10, 105, 3, 12, [], ['Shaken']],
]

const summarizeUnits = ({ units }: ArmyList) =>
  units.map(({ datasheet, customName, models, points, progress }) => [
    datasheet,
    customName,
    models,
    points,
    progress?.xp,
    progress?.kills,
    progress?.honours.map(({ name }) => name),
    progress?.scars,
  ])
const formatCsv = (rows: typeof ROWS, delimiter: string) =>
  rows
    .map((cells) => cells.map((cell) => (String(cell).includes(delimiter) ? `"${cell}"` : cell)).join(delimiter))
    .join('\r\n')
const formatMarkdown = ([header = [], ...rows]: typeof ROWS) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

describe('a roster table gives XP, kills, honours and scars', () => {
  test.each(
    Object.entries({
      CSV: formatCsv(ROWS, ','),
      'semicolons under a title': `Smoke on the Ridge\n\n${formatCsv(ROWS, ';')}`,
      'pasted cells in reverse column order': formatCsv(
        ROWS.map((cells) => cells.toReversed()),
        '\t',
      ),
      Markdown: formatMarkdown(ROWS),
      'Markdown above an unrelated table': `${formatMarkdown(ROWS)}\n\n${formatMarkdown([
        ['Opponent', 'Mission', 'Turn', 'Score'],
        ['Rust Choir', 'Ambush', 2, 45],
      ])}`,
      'descriptive headers': formatCsv(
        [
          [
            'Datasheet',
            'Nickname',
            'Size',
            'Points Cost',
            'XP Earned',
            'Confirmed Kills',
            'Honors Won',
            'Scars Taken',
            'XP to next rank',
          ],
          ...ROWS.slice(1),
        ],
        ',',
      ),
    }),
  )('%s', (_, text) => {
    const list = readArmyList(text)
    expect(summarizeUnits(list)).toEqual(EXPECTED_UNITS)
    expect(list.unparsedLines).toEqual([])
  })

  test('a workbook with other sheets', async () => {
    const workbook = createWorkbook({ Notes: [['Bring dice']], Roster: ROWS })
    expect(summarizeUnits(await readArmyListFile(workbook))).toEqual(EXPECTED_UNITS)
  })
})

test('a note that mentions a total or the Supply Limit does not hide its unit', () => {
  const list = readArmyList('Unit,Points,Notes\nAsh Marshal,85,total\nCinder Rifles,105,fills the supply limit of 500')
  expect([list.units.length, list.statedPoints, list.supplyLimit]).toEqual([2, null, null])
})

test('a row with only honours or scars continues the unit above', () => {
  const { units } = readArmyList('Unit,Points,Honours,Scars\nAsh Marshal,85,Steady Hand,\n,,Iron Will,Shaken')
  expect(units).toMatchObject([
    { progress: { honours: [{ name: 'Steady Hand' }, { name: 'Iron Will' }], scars: ['Shaken'] } },
  ])
})

test('a total row is the stated total, not a unit', () => {
  const list = readArmyList('Unit,Points\nAsh Marshal,85\nTotal,90 / 1000')
  expect([list.units.length, list.statedPoints]).toEqual([1, 90])
})

test('a row with invalid points or extra cells is reported', () => {
  const list = readArmyList('Unit,Points\nAsh Marshal,85\nCinder Rifles,about 100\nFurnace Titan,1,075')
  expect(list.units).toHaveLength(1)
  expect(list.unparsedLines.map(({ lineNumber }) => lineNumber)).toEqual([3, 4])
})

test.each([
  ['Unit,Points,XP\nAsh Marshal,85,lots', 'Row 2: XP is "lots"'],
  ['Unit,XP\nAsh Marshal,7', 'no Points column'],
  ['Unit,Points,Pts\nAsh Marshal,85,90', 'both "Points" and "Pts"'],
  ['Player,Unit,Points\nAnn,Ash Marshal,85\nBo,Cinder Rifles,105', 'more than one player: Ann and Bo'],
])('%j is refused with its cause', (text, message) => {
  expect(() => readArmyList(text)).toThrow(message)
})

test('a workbook with two rosters is refused with the sheet names', async () => {
  await expect(readArmyListFile(createWorkbook({ Ann: ROWS, Bo: ROWS }))).rejects.toThrow('Ann and Bo')
})

test('readRosterTable keeps the player of each row, and fills a blank cell from above', () => {
  const rows = ['Player,Unit,Points', 'Ann,Ash Marshal,85', ',Cinder Rifles,105', 'Bo,Furnace Titan,375']
  const rosterTable = readRosterTable(rows.map((row, index) => ({ lineNumber: index + 1, cells: row.split(',') })))
  expect(rosterTable?.rows.map(({ player }) => player)).toEqual(['Ann', 'Ann', 'Bo'])
})

test('unit cards give the same units as a table, and a battle log is not a unit', () => {
  const list = readArmyList(`# Order of Battle
## Old Soot
- **Datasheet:** Ash Marshal
- **Points:** 85
- **XP:** 17
- **Kills:** 4
- **Battle Honours:**
  - Steady Hand
  - Iron Will: once per game
## 10x Cinder Rifles (105 pts)
XP: 3 | Kills: 12 | Battle Scars: Shaken
## Battle log
Game 1: 1000 pts against the Rust Choir`)
  expect(summarizeUnits(list)).toEqual(EXPECTED_UNITS)
  expect(list.unparsedLines.map(({ lineNumber }) => lineNumber)).toEqual([13])
})
