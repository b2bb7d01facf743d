import { campaignSchema } from '@shared/model/campaign'
import { createTurnView } from '@shared/views/public/public-view'
import { parseSharedMap } from '@shared/formats/hexmap/read'
import { validatePatchedCampaign } from '@shared/formats/campaign/validate'
import { applyPatches } from 'immer'
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readCampaignBytes } from '../../../../support/files/campaign-files'
import {
  getFixtureDirectory,
  listFixtureNames,
  parseWithCurrentKeys,
  readFixture,
  RELEASED_VERSIONS,
  sampleStates,
} from '../../../../support/files/fixtures'

const fixtures = RELEASED_VERSIONS.flatMap((version) => listFixtureNames(version).map((name) => ({ version, name })))

describe.each(fixtures)('$name of format $version', ({ version, name }) => {
  const { history, damagedLineCount } = readCampaignBytes(readFixture(version, name))

  test('keeps every value of its timeline, undo and redo', () => {
    expect(damagedLineCount).toBe(0)
    expect(sampleStates(history)).toMatchObject(parseWithCurrentKeys(readFixture(version, name, 'expected.json')))
  })

  test('has every default filled in, wherever undo and redo lead', () => {
    const { timeline, afterRedoAll, afterUndoHalf } = sampleStates(history)
    for (const state of [...timeline, afterRedoAll, afterUndoHalf]) expect(state).toEqual(campaignSchema.parse(state))
  })

  test('is valid after each entry, undoes to its start and reports every turn', () => {
    let state = history.first
    for (const { patches } of history.entries) validatePatchedCampaign((state = applyPatches(state, patches)), patches)
    const inverse = history.entries.toReversed().flatMap((entry) => entry.inverse)
    expect(applyPatches(state, inverse)).toEqual(history.first)
    for (let turn = 1; turn <= history.campaign.turn; turn++) expect(createTurnView(history, turn).turn).toBe(turn)
  })
})

test('a shared map of format 1 keeps its hexes, scenarios, house rules and reworded rows', () => {
  const bytes = readFileSync(join(getFixtureDirectory(1), 'two-worlds.hexmap'))
  const stored = parseWithCurrentKeys(bytes)
  const { settings, textOverrides, scenarios, notes, hexes, worlds, map } = stored
  expect(map.hexTypes).toEqual({ city: { value: 25 } })
  expect(parseSharedMap(bytes)).toMatchObject({
    settings,
    textOverrides,
    scenarios,
    notes,
    map: { ...map, hexes, worlds },
  })
})

test.each(RELEASED_VERSIONS)('the fixtures of the released format %i are not overwritten', (version) => {
  const args = ['--import', 'tsx', 'tests/support/files/make-fixtures.ts', String(version)]
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Format ${version} is released`)])
})
