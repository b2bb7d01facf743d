import type { ReportedResult } from '@shared/formats/submission/battle-report'
import type { InboxEntry } from '@shared/formats/submission/review'
import { submissionSchema, type Submission } from '@shared/formats/submission/schema'
import type { SubmissionStatus } from '@shared/ipc/phone-protocol'
import type { PlayerId } from '@shared/model/schemas'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { z } from 'zod'
import { writeFileAtomically } from '../files/disk'

/** The limits on one player's waiting submissions from devices. */
export const MAX_WAITING_COUNT = 200
const MAX_WAITING_BYTES = 64 * 1024 * 1024

/** A returned submission keeps only its id and note, so that a resend does not queue it again. */
const recordSchema = z.union([
  z.object({ submission: submissionSchema, isPasted: z.boolean() }),
  z.object({ submission: z.object({ id: z.string(), player: z.string() }), note: z.string() }),
])
type QueueRecord = z.infer<typeof recordSchema>

interface StoredRecord {
  record: QueueRecord
  /** The file's name, and the order of arrival. */
  sequenceNumber: number
  byteCount: number
}

/** One campaign's submissions, a file for each. A change is visible only after it is flushed to disk. */
export class SubmissionQueue {
  private readonly records = new Map<string, StoredRecord>()
  private readonly enqueueWrite = pLimit(1)
  private lastSequenceNumber = 0
  /** Acceptance is part of the campaign, so the master's window reports it. */
  private acceptedIds = new Map<PlayerId, Set<string>>()

  private constructor(private readonly directory: string) {}

  /** A damaged file is reported to `onError`, skipped and left on disk. */
  static async load(directory: string, onError: (error: unknown) => void): Promise<SubmissionQueue> {
    const queue = new SubmissionQueue(directory)
    await mkdir(directory, { recursive: true, mode: 0o700 })
    const sequenceNumbers = (await readdir(directory))
      .filter((name) => /^\d+\.json$/.test(name))
      .map((name) => parseInt(name))
    for (const sequenceNumber of sequenceNumbers.sort((first, second) => first - second)) {
      queue.lastSequenceNumber = sequenceNumber
      const content = await readFile(queue.getPath(sequenceNumber))
      try {
        const record = recordSchema.parse(JSON.parse(content.toString()))
        queue.records.set(record.submission.id, { record, sequenceNumber, byteCount: content.length })
      } catch {
        // The parser's message could quote sealed orders.
        onError(new Error(`Queue file ${sequenceNumber}.json is not a valid submission record.`))
      }
    }
    return queue
  }

  getEntries(): InboxEntry[] {
    return [...this.records.values()].flatMap(({ record }) => ('note' in record ? [] : record))
  }

  setAcceptedIds(idsByPlayer: Record<PlayerId, string[]>): void {
    this.acceptedIds = new Map(Object.entries(idsByPlayer).map(([player, ids]) => [player, new Set(ids)]))
  }

  getStatuses(player: PlayerId): Record<string, SubmissionStatus> {
    const statuses: Record<string, SubmissionStatus> = {}
    for (const [id, { record }] of this.records)
      if (record.submission.player === player)
        statuses[id] = 'note' in record ? { state: 'returned', note: record.note } : { state: 'waiting' }
    for (const id of this.acceptedIds.get(player) ?? []) statuses[id] = { state: 'accepted' }
    return statuses
  }

  /** The latest waiting result of each other player in each battle of `recipient`. A pasted one proves no sender. */
  getOtherResults(recipient: PlayerId): ReportedResult[] {
    const results = new Map<string, ReportedResult>()
    for (const { submission, isPasted } of this.getEntries()) {
      if (submission.kind !== 'report' || isPasted || submission.arranged) continue
      const { id, player, battle, game, sides, outcome, site, arranged, bonuses } = submission
      if (player === recipient || !sides.flat().includes(recipient) || this.acceptedIds.get(player)?.has(id)) continue
      results.set(`${player}/${battle}`, { player, battle, game, sides, outcome, site, arranged, bonuses })
    }
    return [...results.values()]
  }

  /** `conflict` means that another player's submission has the id. */
  addFromDevice(submission: Submission): Promise<'added' | 'duplicate' | 'conflict' | 'full'> {
    return this.enqueueWrite(async () => {
      const { id, player } = submission
      const statuses = this.getStatuses(player)
      if (statuses[id]) return 'duplicate'
      if (this.records.has(id) || [...this.acceptedIds.values()].some((ids) => ids.has(id))) return 'conflict'
      const waiting = [...this.records].filter(([otherId]) => statuses[otherId]?.state === 'waiting')
      const waitingByteCount = waiting.reduce((sum, [, { byteCount }]) => sum + byteCount, 0)
      if (waiting.length >= MAX_WAITING_COUNT || waitingByteCount >= MAX_WAITING_BYTES) return 'full'
      await this.writeRecord({ submission, isPasted: false })
      return 'added'
    })
  }

  /** Pasting a returned submission queues it again. */
  addPasted(submissions: readonly Submission[]): Promise<void> {
    return this.enqueueWrite(async () => {
      for (const submission of submissions) {
        const record = this.records.get(submission.id)?.record
        if (!record || 'note' in record) await this.writeRecord({ submission, isPasted: true })
      }
    })
  }

  markReturned(ids: readonly string[], note: string): Promise<void> {
    return this.enqueueWrite(async () => {
      for (const id of ids) {
        const player = this.records.get(id)?.record.submission.player
        if (player !== undefined) await this.writeRecord({ submission: { id, player }, note })
      }
    })
  }

  deleteRecords(ids: readonly string[]): Promise<void> {
    return this.enqueueWrite(async () => {
      for (const id of ids) {
        const stored = this.records.get(id)
        if (stored) await rm(this.getPath(stored.sequenceNumber), { force: true })
        this.records.delete(id)
      }
    })
  }

  waitUntilIdle(): Promise<void> {
    return this.enqueueWrite(() => undefined)
  }

  private getPath(sequenceNumber: number): string {
    return join(this.directory, `${sequenceNumber}.json`)
  }

  private async writeRecord(record: QueueRecord): Promise<void> {
    const { id } = record.submission
    const sequenceNumber = this.records.get(id)?.sequenceNumber ?? ++this.lastSequenceNumber
    const content = Buffer.from(JSON.stringify(record))
    await writeFileAtomically(this.getPath(sequenceNumber), content)
    this.records.set(id, { record, sequenceNumber, byteCount: content.length })
  }
}
