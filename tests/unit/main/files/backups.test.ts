import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { countMissingChanges } from '../../../../main/files/backup-comparison'
import type { BackupTrigger } from '../../../../main/files/backup-names'
import { BACKUP_INTERVAL_MS, BackupScheduler } from '../../../../main/files/backup-scheduler'
import { BackupStore, readBackup } from '../../../../main/files/backups'
import { getCampaignId } from '../../../../main/files/campaign-id'
import { TEMPORARY_SUFFIX } from '../../../../main/files/disk'
import { frameLines } from '../../../../main/files/journal'
import { createTempDirectory } from '../../../support/files/temporary-directory'

const PATH = '/club/War.campaign'
const ID = 'campaign-one'

/** A header and the changes 1 to `changeCount`, then `extraChanges`. */
function createContent(
  changeCount: number,
  { id = ID, version = 2, compactedAt = 0, extraChanges = [] as string[] } = {},
) {
  const header = JSON.stringify({
    format: 'hexmarshal-campaign',
    version,
    id: version > 1 ? id : undefined,
    compactedAt: compactedAt || undefined,
  })
  const changes = Array.from({ length: changeCount }, (_, index) => String(index + 1))
  return frameLines([header, ...changes, ...extraChanges]).bytes
}

function createStore() {
  const rootDirectory = createTempDirectory()
  const store = new BackupStore(rootDirectory)
  return {
    rootDirectory,
    store,
    backUp: (content: Buffer, reason: BackupTrigger['reason'], turn: number | null = null, path = PATH) =>
      store.createBackup({ campaignId: getCampaignId(path, content), path, content }, { reason, turn }),
    /** The reason and change count of each backup, oldest first. */
    async getSummaries(campaignId = ID) {
      const backups = (await store.listBackups()).filter((backup) => backup.campaignId === campaignId)
      return backups.map(({ reason, chain }) => `${reason} ${chain!.lineCount - 1}`).reverse()
    },
  }
}

const formatRange = (reason: string, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => `${reason} ${from + index}`)

test('pruning retains the newest ten openings, and the last backup of every turn', async () => {
  const { backUp, getSummaries } = createStore()
  await backUp(createContent(0), 'turn', 1)
  for (let turn = 1; turn <= 12; turn++) await backUp(createContent(turn), 'turn', turn)
  for (let count = 13; count <= 24; count++) await backUp(createContent(count), 'opened')
  expect(await getSummaries()).toEqual([...formatRange('turn', 1, 12), ...formatRange('opened', 15, 24)])
})

test('write failures and periodic backups displace no other backup', async () => {
  const { backUp, getSummaries } = createStore()
  await backUp(createContent(0), 'opened')
  for (let count = 1; count <= 12; count++) await backUp(createContent(count), 'unsaved')
  for (let count = 13; count <= 24; count++) await backUp(createContent(count), 'periodic')
  expect(await getSummaries()).toEqual(['opened 0', 'unsaved 12', ...formatRange('periodic', 22, 24)])
})

test('a replaced campaign keeps its backups however often its successor is opened', async () => {
  const { backUp, getSummaries } = createStore()
  await backUp(createContent(3), 'opened')
  for (let count = 1; count <= 12; count++) await backUp(createContent(count, { id: 'campaign-two' }), 'opened')
  expect(await getSummaries()).toEqual(['opened 3'])
})

test('the only copy of a change is never pruned', async () => {
  const { backUp, getSummaries } = createStore()
  await backUp(createContent(2, { extraChanges: ['"lost in a rollback"'] }), 'closed')
  for (let count = 4; count <= 15; count++) await backUp(createContent(count), 'closed')
  expect(await getSummaries()).toEqual(['closed 3', ...formatRange('closed', 6, 15)])
})

test.each(['upgraded', 'compacted', 'replaced'] as const)('a backup with reason %s is never pruned', async (reason) => {
  const { backUp, getSummaries } = createStore()
  for (let count = 1; count <= 12; count++) await backUp(createContent(count), reason)
  expect(await getSummaries()).toEqual(formatRange(reason, 1, 12))
})

test('unchanged content is not backed up twice', async () => {
  const { backUp, getSummaries } = createStore()
  await backUp(createContent(1), 'opened')
  await backUp(createContent(1), 'closed')
  await backUp(createContent(2), 'closed')
  await backUp(createContent(2), 'opened')
  expect(await getSummaries()).toEqual(['opened 1', 'closed 2'])
})

test('a temporary file left by a kill is removed by the next backup', async () => {
  const { backUp, store } = createStore()
  await backUp(createContent(1), 'opened')
  const directory = dirname((await store.listBackups())[0]!.path)
  writeFileSync(join(directory, `.partial${TEMPORARY_SUFFIX}`), '')
  await backUp(createContent(2), 'closed')
  expect(readdirSync(directory)).toHaveLength(2)
})

test('format 1 files with the same header have different ids at different paths', () => {
  const content = createContent(1, { version: 1 })
  expect(getCampaignId(PATH, content)).not.toBe(getCampaignId('/club/War 2.campaign', content))
  expect(getCampaignId(PATH, createContent(5, { version: 1 }))).toBe(getCampaignId(PATH, content))
})

test('a backup by version 0.1 belongs to the upgraded campaign, even after a move', async () => {
  const { rootDirectory, store } = createStore()
  const content = createContent(4, { version: 1 })
  const hashText = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8)
  const directory = join(rootDirectory, `War ${hashText(PATH)}`)
  mkdirSync(directory)
  const fileName = `1700000000000 ${hashText(String(content).split('\n')[0]!)} turn 3.campaign.gz`
  writeFileSync(join(directory, fileName), gzipSync(content))

  const upgradedContent = createContent(4, { id: getCampaignId(PATH, content) })
  const backup = (await store.findNewestBackup(getCampaignId('/moved', upgradedContent), '/moved'))!
  expect(backup).toMatchObject({ name: 'War', reason: 'turn', turn: 3, takenAt: 1700000000000 })
  expect(await readBackup(backup.path)).toEqual(content)
  expect(await countMissingChanges(upgradedContent, backup)).toBe(0)
  expect(await countMissingChanges(createContent(1, { version: 1 }), backup)).toBe(3)
})

test.each([
  ['the same', createContent(10), 0],
  ['the same with CRLF line ends', Buffer.from(String(createContent(10)).replaceAll('\n', '\r\n')), 0],
  ['longer', createContent(12), 0],
  ['compacted on another computer', createContent(4, { compactedAt: 1700000000000 }), 0],
  ['rolled back', createContent(4), 6],
  ['rolled back to before its upgrade', createContent(4, { version: 1 }), 6],
  ['rolled back and then extended', createContent(8, { extraChanges: ['"a"', '"b"', '"c"'] }), 2],
])('countMissingChanges for a file that is %s', async (_, content, expectedCount) => {
  const { backUp, store } = createStore()
  await backUp(createContent(10), 'closed')
  await backUp(createContent(1), 'opened', null, '/club/War (restored).campaign')
  expect(await countMissingChanges(content, (await store.findNewestBackup(ID, PATH))!)).toBe(expectedCount)
})

test('countMissingChanges detects the truncation of a compacted file', async () => {
  const { backUp, store } = createStore()
  await backUp(createContent(10, { compactedAt: 1 }), 'closed')
  const backup = (await store.findNewestBackup(ID, PATH))!
  expect(await countMissingChanges(createContent(4, { compactedAt: 1 }), backup)).toBe(6)
})

test('an open campaign is backed up at intervals, but only while it changes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const { store, getSummaries } = createStore()
  let changeCount = 0
  const getSnapshot = () => ({ campaignId: ID, path: PATH, content: createContent(changeCount) })
  const scheduler = new BackupScheduler(store, getSnapshot, (error) => expect.unreachable(String(error)))
  while (changeCount < 4) {
    changeCount++
    scheduler.recordChange(null)
    vi.advanceTimersByTime(BACKUP_INTERVAL_MS / 2)
  }
  expect(vi.getTimerCount()).toBe(0)
  expect(await getSummaries()).toEqual(['opened 0', 'periodic 2', 'periodic 4'])
})
