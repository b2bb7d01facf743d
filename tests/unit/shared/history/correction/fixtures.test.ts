import { applyPatches, type Patch } from 'immer'
import { describe, expect, test } from 'vitest'
import { diffStates } from '@shared/game/diff'
import { restoreHistory, applyHistoryChange } from '@shared/history/history'
import { applyCommands, type HistoryEntry } from '@shared/game/reducer'
import { ValidationError } from '@shared/util/errors'
import { omitUnchangedEntries } from '@shared/formats/campaign/correction-record'
import { catchRefusal } from '@shared/history/correction/edits'
import { readCampaignBytes } from '../../../../support/files/campaign-files'
import { listFixtureNames, readFixture, RELEASED_VERSIONS } from '../../../../support/files/fixtures'
import { runCorrection, runNoOpCorrection } from '../../../../support/history/corrections'

const MAX_RECORD_LENGTH = 300
const TIMEOUT_MS = 60_000

/** True for an optional field that the released rules did not write, and for the text of a ledger entry. */
function isFormatChange({ op, path }: Patch) {
  const key = String(path.at(-1))
  return op === 'add' ? /^[a-z]+$/i.test(key) : key === 'reason' && path.at(-3) === 'ledger'
}

const fixtures = RELEASED_VERSIONS.flatMap((version) => listFixtureNames(version).map((name) => ({ version, name })))

describe.each(fixtures)('$name of format $version', ({ version, name }) => {
  const { history } = readCampaignBytes(readFixture(version, name))

  test(
    'a no-op correction of the first entry gives an identical state and a small record',
    () => {
      const { campaign, change, notes, requests } = runNoOpCorrection(history)
      expect([notes, requests]).toEqual([[], []])
      expect(campaign).toEqual(history.campaign)
      const record = omitUnchangedEntries(change, history.entries)
      expect(JSON.stringify(record).length).toBeLessThan(MAX_RECORD_LENGTH)
      expect(applyHistoryChange(history, record).campaign).toEqual(history.campaign)
    },
    TIMEOUT_MS,
  )

  // A no-op correction runs no rule. Here every replayed state differs from the recorded one, so every command runs.
  test(
    'striking out a note before the first entry gives an identical state and a small record',
    () => {
      const note = applyCommands(history.first, [{ type: 'setNote', about: 'campaign', text: 'Struck out.' }], 0).entry
      const entries = [note, ...history.entries]
      const annotated = restoreHistory(
        history.first,
        entries.map((entry) => ({ kind: 'entry', entry })),
      )
      const { campaign, change, notes, requests } = runCorrection(annotated, { entry: 0 })
      expect([notes, requests]).toEqual([[], []])
      expect(campaign).toEqual(history.campaign)
      expect(JSON.stringify(omitUnchangedEntries(change, entries)).length).toBeLessThan(MAX_RECORD_LENGTH)
    },
    TIMEOUT_MS,
  )

  // A correction keeps an entry whose rule has changed, which would hide a rule that is broken for all stored commands.
  // A bug fix changes the outcome of a few entries, so the limit is a ratio.
  test(
    'the current rules reproduce the state after at least 95% of the entries',
    () => {
      let state = history.first
      const isReproduced = ({ commands, at, patches }: HistoryEntry) => {
        const replayed = catchRefusal(() => applyCommands(state, commands, at))
        state = applyPatches(state, patches)
        return (
          !(replayed instanceof ValidationError) && diffStates(state, replayed.campaign).patches.every(isFormatChange)
        )
      }
      const labels = history.entries.filter((entry) => !isReproduced(entry)).map(({ label }) => label)
      expect(labels.length / history.entries.length, labels.join('\n')).toBeLessThanOrEqual(0.05)
    },
    TIMEOUT_MS,
  )
})
