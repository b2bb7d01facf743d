import type { History } from '@shared/history/history'
import { applyPatches } from 'immer'
import { describe, expect, test } from 'vitest'
import { readCampaignBytes } from '../../../support/files/campaign-files'
import { listFixtureNames, readFixture, RELEASED_VERSIONS } from '../../../support/files/fixtures'
import { simulateCampaign } from '../../../support/random/random-player'
import { createBorderCampaign } from '../../../support/rules/battle'
import { assertStoredDataMatchesSchemas } from '../../../support/stored-data'

function assertHistoryMatchesSchemas({ first, entries, undoSteps, redoSteps }: History) {
  expect(entries).not.toEqual([])
  let campaign = first
  assertStoredDataMatchesSchemas({ commands: [], events: [] }, campaign)
  for (const entry of entries) {
    campaign = applyPatches(campaign, entry.patches)
    assertStoredDataMatchesSchemas(entry, campaign)
  }
  // Undo and redo can restore entries that are not on the current timeline.
  for (const entry of [...undoSteps.flatMap((step) => step.removed), ...redoSteps.flatMap((step) => step.added)])
    assertStoredDataMatchesSchemas(entry, campaign)
}

describe('commands, events and prompts match the current schemas', () => {
  test.each(RELEASED_VERSIONS.flatMap((version) => listFixtureNames(version).map((name) => ({ version, name }))))(
    'in the upgraded format $version fixture $name',
    ({ version, name }) => assertHistoryMatchesSchemas(readCampaignBytes(readFixture(version, name)).history),
  )

  test.each(['classic', 'crusadeMap', 'league'] as const)('in a random %s campaign', (preset) =>
    assertHistoryMatchesSchemas(simulateCampaign({ seed: 'stored data', preset, players: 4 })),
  )
})

test.each([
  ['an event with a renamed key', { events: [{ kind: 'turnBegan', data: { number: 1 } }] }],
  ['an event of an unknown kind', { events: [{ kind: 'unknown', data: {} }] }],
  ['a command with an obsolete key', { commands: [{ type: 'nextTurn', force: true }] }],
  ['a prompt with a missing argument', { prompts: { example: { kind: 'promotion', args: {} } } }],
])('the check rejects %s', (_, { commands = [], events = [], prompts = {} }: any) => {
  const campaign = { ...createBorderCampaign().campaign, prompts }
  expect(() => assertStoredDataMatchesSchemas({ commands, events }, campaign)).toThrow(/^"\w+" /)
})
