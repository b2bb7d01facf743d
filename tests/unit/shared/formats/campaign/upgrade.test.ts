import { diffStates } from '@shared/game/diff'
import { getCampaignAtEntry, applyHistoryChange, type HistoryChange } from '@shared/history/history'
import { compactHistory } from '@shared/formats/campaign/compact'
import { omitUnchangedEntries } from '@shared/formats/campaign/correction-record'
import { getFramedByteCount } from '@shared/formats/campaign/lines'
import { createDefaultFiller } from '@shared/formats/campaign/migrations/defaults'
import { readHistory } from '@shared/formats/campaign/read'
import { serializeLogRecord, serializeHistory } from '@shared/formats/campaign/write'
import { createSampleHistory } from '@shared/sample'
import * as fc from 'fast-check'
import { applyPatches } from 'immer'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { frameLines } from '../../../../../main/files/journal'
import { readCampaignBytes, upgradeBytes } from '../../../../support/files/campaign-files'
import { readFixture } from '../../../../support/files/fixtures'

const sample = createSampleHistory()

test('diffStates gives patches that lead there and back', async () => {
  const key = fc.constantFrom('a', 'b', 'c')
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'x', null),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value'), { noNullPrototype: true }),
    ),
  }))
  const state = fc.dictionary(key, value, { noNullPrototype: true })
  const property = fc.property(state, state, (before, after) => {
    const { patches, inverse } = diffStates(before, after)
    expect(applyPatches(before, patches)).toEqual(after)
    expect(applyPatches(after, inverse)).toEqual(before)
    expect(diffStates(before, structuredClone(before)).patches).toEqual([])
  })
  await fc.assert(property, { seed: 13, numRuns: 500 })
})

test('createDefaultFiller fills every depth and keeps shared objects shared', () => {
  const unit = z.object({ name: z.string(), xp: z.number().default(0) })
  const effect = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('plain') }),
    z.object({ kind: z.enum(['bonus', 'penalty']), amount: z.number().default(1) }),
  ])
  const fillDefaults: any = createDefaultFiller(
    z.object({ units: z.record(z.string(), unit), leader: unit.nullable(), effects: z.array(effect).default([]) }),
  )
  const units = { a: { name: 'A' }, b: { name: 'B', xp: 4 } }
  const before = fillDefaults({ units, leader: null })
  const after = fillDefaults({ units, leader: { name: 'C' }, effects: [{ kind: 'plain' }, { kind: 'penalty' }] })
  expect(before).toEqual({ units: { a: { name: 'A', xp: 0 }, b: { name: 'B', xp: 4 } }, leader: null, effects: [] })
  expect(after.leader).toEqual({ name: 'C', xp: 0 })
  expect(after.effects).toEqual([{ kind: 'plain' }, { kind: 'penalty', amount: 1 }])
  expect(after.units).toBe(before.units)
})

test('an upgrade reports rising progress, and its lines read back as the history that it returns', () => {
  const stored = readFixture(1, 'sample-corrected')
  const { history, lines, progress } = upgradeBytes(stored)
  expect(lines).toHaveLength(stored.toString().trimEnd().split('\n').length)
  expect(readHistory(frameLines(lines).bytes).history).toEqual(history)
  expect(progress).toEqual(progress.toSorted((a, b) => a - b))
  expect(progress.at(-1)).toBeGreaterThan(0.9)
})

describe('a stored correction', () => {
  const from = 20
  const later = sample.entries.slice(from)
  const changed = { ...later[5]!, label: 'changed' }
  const entries = structuredClone(later.with(5, changed).toSpliced(9, 0, { ...changed, patches: [], inverse: [] }))
  const correction: HistoryChange = { kind: 'correction', label: 'a correction', from, entries }
  const record = omitUnchangedEntries(correction, sample.entries)

  test('holds only the entries that differ', () => {
    const ranges = [25, 29, sample.entries.length].map((end, index) => ({ start: [20, 26, 29][index], end }))
    expect(record).toEqual({ ...correction, entries: [ranges[0], changed, ranges[1], entries[9], ranges[2]] })
  })

  test('reads back whole, and can be undone', () => {
    const { history } = readCampaignBytes(frameLines([...serializeHistory(sample), serializeLogRecord(record)]).bytes)
    expect(history.entries).toEqual(applyHistoryChange(sample, correction).entries)
    expect(applyHistoryChange(history, { kind: 'undo' }).entries).toEqual(sample.entries)
  })

  test('is refused if its ranges overlap', () => {
    const range = { start: from, end: from + 2 }
    const line = serializeLogRecord({ kind: 'correction', label: 'a correction', from, entries: [range, range] })
    expect(() => readCampaignBytes(frameLines([...serializeHistory(sample), line]).bytes)).toThrow(
      'does not understand',
    )
  })
})

describe('compactHistory', () => {
  const history = applyHistoryChange(readCampaignBytes(readFixture(1, 'sample-corrected')).history, { kind: 'undo' })

  test('keeps the whole timeline when it fits', () => {
    const { first, campaign, entries } = history
    expect(compactHistory(history)).toMatchObject({ first, campaign, entries, redoSteps: [] })
  })

  test('folds the oldest entries into the first state when it does not', () => {
    const maxBytes = getFramedByteCount(history.entries.slice(-30).map((entry) => JSON.stringify(entry)))
    const { first, campaign, entries } = compactHistory(history, maxBytes)
    expect(entries).toEqual(history.entries.slice(-30))
    expect(first).toEqual(getCampaignAtEntry(history, history.entries.length - 30))
    expect(campaign).toEqual(history.campaign)
  })
})
