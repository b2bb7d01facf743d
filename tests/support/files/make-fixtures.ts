// Simulates a full campaign of each preset, and saves it as a fixture that every later version must open.
import { applyHistoryChange } from '@shared/history/history'
import { presetSchema } from '@shared/model/campaign'
import { omitUnchangedEntries } from '@shared/formats/campaign/correction-record'
import { CAMPAIGN_FORMAT } from '@shared/formats/campaign/header'
import { serializeLogRecord, serializeHistory } from '@shared/formats/campaign/write'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { frameLines } from '../../../main/files/journal'
import { simulateCampaign } from '../random/random-player'
import { getFixtureDirectory, RELEASED_VERSIONS, sampleStates } from './fixtures'

const version = Number(process.argv[2] ?? CAMPAIGN_FORMAT.version)
if (RELEASED_VERSIONS.includes(version) || version !== CAMPAIGN_FORMAT.version) {
  const reason = RELEASED_VERSIONS.includes(version) ? 'is released' : 'is not the format that this code writes'
  console.error(`Format ${version} ${reason}, so its fixtures are not overwritten.`)
  process.exit(1)
}

const directory = getFixtureDirectory(version)
mkdirSync(directory, { recursive: true })
for (const presetName of presetSchema.options) {
  const played = simulateCampaign({ seed: presetName, preset: presetName, players: 5, checksInvariants: true })
  const from = played.entries.length - 2
  const entries = played.entries.slice(from).with(1, { ...played.entries.at(-1)!, label: 'a corrected entry' })
  // Covers every kind of log record.
  const records = [
    omitUnchangedEntries({ kind: 'correction', label: 'a correction', from, entries }, played.entries),
    { kind: 'undo' },
    { kind: 'redo' },
  ] as const
  const writeCompressed = (extension: string, content: string | Uint8Array) =>
    writeFileSync(join(directory, `finished-${presetName}.${extension}.gz`), gzipSync(content, { level: 9 }))
  writeCompressed('campaign', frameLines([...serializeHistory(played), ...records.map(serializeLogRecord)]).bytes)
  writeCompressed('expected.json', JSON.stringify(sampleStates(records.reduce(applyHistoryChange, played))))
}
