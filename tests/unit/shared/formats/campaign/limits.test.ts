import { createInitialCampaign, getDefaultAppearance } from '@shared/game/create-campaign'
import { createHistory } from '@shared/history/history'
import { serializeLogRecord, serializeHistory } from '@shared/formats/campaign/write'
import { generateCampaignTemplate } from '@shared/game/generate-template'
import { execFileSync } from 'node:child_process'
import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { frameLines } from '../../../../../main/files/journal'
import { createFileWithRenames, initialCampaign, createPatchRecord } from '../../../../support/files/campaign-files'
import { createTempDirectory } from '../../../../support/files/temporary-directory'

const MB = 1024 * 1024

/** Opens `bytes` in a child process that is terminated if it exceeds the heap limit or the timeout. */
function openWithResourceLimits(bytes: Uint8Array | string, { size = 0, heap = 256 } = {}) {
  const path = join(createTempDirectory(), 'Limit.campaign')
  writeFileSync(path, bytes)
  if (size) truncateSync(path, size)
  const args = [`--max-old-space-size=${heap}`, '--import', 'tsx', 'tests/support/files/reader-process.ts', path]
  return execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 100_000 }).trim()
}

function createFileWithInitialState(change: (campaign: any) => unknown) {
  const campaign = structuredClone(initialCampaign)
  change(campaign)
  return frameLines(serializeHistory(createHistory(campaign))).bytes
}

test('a campaign at the limits opens', () => {
  const players = Array.from({ length: 64 }, (_, index) => ({
    name: `${index}`.padEnd(200, 'ж'),
    person: '',
    codex: '',
    ...getDefaultAppearance(index),
  }))
  const template = generateCampaignTemplate({ players: 64, hexes: 10_000, seed: 'limit' })
  template.notes = { campaign: 'n'.repeat(20_000) }
  const campaign = createInitialCampaign({
    name: 'Limit',
    preset: 'classic',
    seed: 'limit',
    start: '2027-01-04',
    players,
    template,
  })
  expect(openWithResourceLimits(frameLines(serializeHistory(createHistory(campaign))).bytes)).toBe('1 read')
})

test('a file of nearly 400 MB opens', () => {
  const line = serializeLogRecord(
    createPatchRecord([{ op: 'add', path: ['notes', 'campaign'], value: 'n'.repeat(20_000) }]),
  )
  const count = Math.floor((399 * MB) / (line.length + 48))
  const { bytes } = frameLines([...serializeHistory(createHistory(initialCampaign)), ...Array(count).fill(line)])
  expect(openWithResourceLimits(bytes, { heap: 1024 })).toBe(`${count + 1} read`)
})

test.each<[string, (campaign: any) => unknown]>([
  ['at most 10,000 hexes', ({ map }) => (map.hexes = Array(10_001).fill(map.hexes[0]))],
  [
    'at most 64 players',
    ({ players }) =>
      Array.from({ length: 59 }, (_, index) => (players[`x${index}`] = { ...players.p1, id: `x${index}` })),
  ],
  ['at most 200 characters', (campaign) => (campaign.name = 'x'.repeat(201))],
  ['at most 20,000 characters', ({ notes }) => (notes.campaign = 'x'.repeat(20_001))],
  ['more than 64 deep', (campaign) => (campaign.notes = JSON.parse('['.repeat(64) + ']'.repeat(64)))],
])('a file past a limit is refused with “%s”', (expectedMessage, change) => {
  expect(openWithResourceLimits(createFileWithInitialState(change))).toContain(expectedMessage)
})

test('a file past 400 MB is refused unread', () => {
  expect(openWithResourceLimits(createFileWithRenames(), { size: 400 * MB + 1, heap: 128 })).toContain('at most 400 MB')
})

test('nesting a million deep, or a list of billions, is refused', () => {
  const [header] = serializeHistory(createHistory(initialCampaign))
  const oversizedLine = serializeLogRecord(
    createPatchRecord([{ op: 'replace', path: ['map', 'hexes', 'length'], value: 4e9 }]),
  )
  for (const line of ['['.repeat(1e6) + ']'.repeat(1e6), oversizedLine]) {
    expect(openWithResourceLimits(frameLines([header!, line]).bytes)).toMatch(
      /does not understand|nests more than 64 deep/,
    )
  }
})
