import { createInitialCampaign } from '@shared/game/create-campaign'
import { createHistory, type HistoryChange } from '@shared/history/history'
import { readFormatVersion, CAMPAIGN_FORMAT } from '@shared/formats/campaign/header'
import { scanLines } from '@shared/formats/campaign/lines'
import { readHistory } from '@shared/formats/campaign/read'
import { upgradeCampaign } from '@shared/formats/campaign/upgrade'
import { serializeLogRecord, serializeHistory } from '@shared/formats/campaign/write'
import { SAMPLE_PLAYERS } from '@shared/sample/players-and-stories'
import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { frameLines, Journal } from '../../../main/files/journal'

export const initialCampaign = createInitialCampaign({
  name: 'War',
  preset: 'classic',
  seed: 'seed',
  start: '2027-01-11',
  players: SAMPLE_PLAYERS,
})

export function createPatchRecord(patches: any[], label = 'a change'): HistoryChange {
  const entry = { label, at: 0, turn: 1, phase: 'setup' as const, commands: [], events: [], patches, inverse: [] }
  return { kind: 'entry', entry }
}

export function createRenameLine(name: string, label?: string) {
  return serializeLogRecord(createPatchRecord([{ op: 'replace', path: ['name'], value: name }], label))
}

/** A campaign file with one rename entry for each of `names`. */
export function createFileWithRenames(...names: string[]) {
  return frameLines([
    ...serializeHistory(createHistory(initialCampaign)),
    ...names.map((name) => createRenameLine(name)),
  ]).bytes
}

/** Runs both stages of opening a file: the main process's and the renderer's. */
export function readCampaignBytes(bytes: Uint8Array) {
  const version = readFormatVersion(bytes)
  const scanResult = scanLines(bytes, crc32)
  const verified = bytes.subarray(0, scanResult.end)
  return {
    ...scanResult,
    ...readHistory(version < CAMPAIGN_FORMAT.version ? frameLines(upgradeBytes(verified).lines).bytes : verified),
  }
}

export function upgradeBytes(bytes: Uint8Array) {
  const progress: number[] = []
  const steps = upgradeCampaign(bytes, 'campaign-id')
  for (;;) {
    const step = steps.next()
    if (step.done) return { ...step.value, progress }
    progress.push(step.value)
  }
}

export function openJournal(path: string) {
  const bytes = readFileSync(path)
  const { end, chain } = scanLines(bytes, crc32)
  return new Journal(path, bytes.subarray(0, end), chain, bytes.subarray(end))
}
