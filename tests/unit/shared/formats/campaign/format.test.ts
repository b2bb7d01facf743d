import { applyHistoryChange, type HistoryChange } from '@shared/history/history'
import { validatePatchedCampaign } from '@shared/formats/campaign/validate'
import { serializeLogRecord, serializeHistory } from '@shared/formats/campaign/write'
import { createSampleHistory } from '@shared/sample'
import { produceWithPatches } from 'immer'
import { describe, expect, test } from 'vitest'
import { frameLines } from '../../../../../main/files/journal'
import {
  createFileWithRenames,
  createPatchRecord,
  readCampaignBytes,
  createRenameLine,
} from '../../../../support/files/campaign-files'

const sample = createSampleHistory()
const editText = (bytes: Buffer, edit: (text: string) => string) => Buffer.from(edit(bytes.toString()))
const header = serializeHistory(sample)[0]!

test('a campaign comes back whole, with its undo and redo', () => {
  const changes: HistoryChange[] = [
    { kind: 'undo' },
    { kind: 'correction', label: 'a correction', from: sample.entries.length - 3, entries: [] },
    { kind: 'undo' },
    { kind: 'undo' },
    { kind: 'redo' },
  ]
  const { bytes } = frameLines([...serializeHistory(sample), ...changes.map(serializeLogRecord)])
  const { history, damagedLineCount } = readCampaignBytes(bytes)
  const expected = changes.reduce(applyHistoryChange, sample)
  expect(damagedLineCount).toBe(0)
  expect(history.campaign).toStrictEqual(expected.campaign)
  expect(history.entries).toEqual(expected.entries)
  expect(history.redoSteps.map((step) => step.label)).toEqual(['a correction'])
})

test('every line is JSON, whatever the names hold', () => {
  const name = 'Ордос "\\ \u2028\n\u{1f480}\ud800 x'
  const bytes = createFileWithRenames(name)
  expect(
    bytes
      .toString()
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).n),
  ).toEqual([0, 1])
  expect(readCampaignBytes(bytes).history.campaign.name).toBe(name)
})

test.each([
  ['CRLF line ends', (text: string) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text: string) => `\ufeff${text}`],
  ['blank lines', (text: string) => text.replaceAll('\n', ' \n\n')],
  ['no last line end', (text: string) => text.trimEnd()],
])('a file given %s opens as usual', (_, edit) => {
  expect(readCampaignBytes(editText(createFileWithRenames('A', 'B'), edit))).toMatchObject({
    lineCount: 3,
    damagedLineCount: 0,
    isTruncated: false,
  })
})

test('a last line cut off at any byte loses that line alone', () => {
  const [before, completeBytes] = [createFileWithRenames('A'), createFileWithRenames('A', 'Ж')]
  for (let length = before.length + 1; length < completeBytes.length - 1; length++) {
    const { history, isTruncated, damagedLineCount } = readCampaignBytes(completeBytes.subarray(0, length))
    expect([history.campaign.name, isTruncated, damagedLineCount]).toEqual(['A', true, 0])
  }
})

describe('damage is found, and counted from where it starts', () => {
  const lines = createFileWithRenames('A', 'B', 'C', 'D')
    .toString()
    .split(/(?<=\n)/)
  const otherCopy = createFileWithRenames('X', 'B')
    .toString()
    .split(/(?<=\n)/)
  test.each([
    ['a changed letter', lines.with(2, lines[2]!.replace('"B"', '"b"')), 'A', 3],
    ['a missing line', lines.toSpliced(2, 1), 'A', 2],
    ['a repeated line', lines.toSpliced(2, 0, lines[1]!), 'A', 4],
    ['a line of another copy', lines.with(2, otherCopy[2]!), 'A', 3],
    ['a changed last line', lines.with(4, lines[4]!.replace('"D"', '"d"')), 'C', 1],
  ])('%s', (_, damagedLines, name, damagedLineCount) => {
    expect(readCampaignBytes(Buffer.from(damagedLines.join('')))).toMatchObject({
      damagedLineCount,
      history: { campaign: { name } },
    })
  })
})

test.each([
  ['an undo of nothing', [serializeLogRecord({ kind: 'undo' }), serializeLogRecord({ kind: 'undo' })]],
  ['a patch to nowhere', [serializeLogRecord(createPatchRecord([{ op: 'replace', path: ['no', 'such'], value: 1 }]))]],
  [
    'a patch to a prototype',
    [serializeLogRecord(createPatchRecord([{ op: 'add', path: ['__proto__', 'x'], value: 1 }]))],
  ],
  ['a state of the wrong shape', [serializeLogRecord(createPatchRecord([{ op: 'remove', path: ['players'] }]))]],
  ['a line of no known kind', ['{"kind":"other"}']],
])('%s under a true checksum is refused, neither called damaged nor cut short', (_, bad) => {
  expect(() =>
    readCampaignBytes(frameLines([header, createRenameLine('A'), ...bad, createRenameLine('B')]).bytes),
  ).toThrow('The file is intact')
  expect({}).not.toHaveProperty('x')
})

test.each([
  ['', 'empty'],
  ['player,army,to\n', 'not a Hexmarshal campaign'],
  ['{"format":"hexmarshal-campaign","version":3}', 'newer Hexmarshal, in format 3'],
])('%j is refused as %s', (text, reason) => {
  expect(() => readCampaignBytes(Buffer.from(text))).toThrow(reason)
})

test.each<[string, (campaign: any) => unknown]>([
  ['a name that is too long', (campaign) => (campaign.name = 'x'.repeat(201))],
  ['a hex of no known type', (campaign) => (campaign.map.hexes[3].type = 'swamp')],
  ['a number that JSON cannot hold', (campaign) => (campaign.turn = NaN)],
  ['an undefined value', (campaign) => (campaign.notes.campaign = undefined)],
  ['a missing field', (campaign) => delete campaign.map.hexes[3].owner],
  ['a list left too short', (campaign) => campaign.turnRecords.splice(0)],
  ['an unknown field', (campaign) => (campaign.map.extra = 1)],
])('%s is stopped before it is written', (_, spoil) => {
  const [after, patches] = produceWithPatches(sample.campaign, (draft) => void spoil(draft))
  expect(() => validatePatchedCampaign(after, patches)).toThrow()
})

test('each step of the sample may be written', () => {
  let history = sample
  while (history.undoSteps.length > 0) {
    const before = applyHistoryChange(history, { kind: 'undo' })
    expect(() => validatePatchedCampaign(history.campaign, history.entries.at(-1)!.patches)).not.toThrow()
    history = before
  }
  expect(history.campaign).toEqual(sample.first)
})
