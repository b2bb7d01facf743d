import { throwValidationError } from '@shared/util/errors'
import type { FileStatus, ForkSource } from '@shared/ipc/contract'
import { format } from 'date-fns/format'
import { randomUUID } from 'node:crypto'
import { hostname } from 'node:os'
import { dirname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import pLimit from 'p-limit'
import { writeFileAtomically } from './disk'
import { describeDiskError, getErrorCode } from './disk-errors'
import { ConflictError, type Journal } from './journal'
import { CAMPAIGN_EXTENSION, campaignTokens, getDisplayName, getUniquePath } from './paths'
import { retryWithBackoff } from './retry'

const POLL_INTERVAL_MS = 2000

export interface SaverListener {
  onStatusChange?(status: FileStatus): void
  onPathChange?(path: string): void
  /** Saving has begun to fail. */
  onFailure?(error: unknown): void
  /** Another process has appended to the file, and the journal has no pending lines. */
  onFileExtended?(): void
}

/** Keeps a journal flushed, one write at a time. It polls, to retry a failed write and to detect external changes. */
export class Saver {
  readonly token = randomUUID()
  private errorMessage: string | null = null
  private forkedFrom: ForkSource | null = null
  private recreationCount = 0
  private reportedStatus: FileStatus | null = null
  private readonly enqueue = pLimit(1)
  private pollTimer = this.schedulePoll()
  private isClosed = false
  /** True if the last check found lines that another process had appended. */
  isExtended = false

  constructor(
    readonly journal: Journal,
    readonly campaignId: string,
    private readonly listener: SaverListener = {},
  ) {}

  get status(): FileStatus {
    const { path, byteCount, imageByteCount } = this.journal
    return {
      token: this.token,
      campaignId: this.campaignId,
      name: getDisplayName(path),
      directory: dirname(path),
      ...this.journal.getLogLineCounts(),
      byteCount,
      imageByteCount,
      errorMessage: this.errorMessage,
      forkedFrom: this.forkedFrom,
      recreationCount: this.recreationCount,
    }
  }

  /** Resolves with whether the lines that were pending are on disk. */
  saveChanges(): Promise<boolean> {
    return this.enqueue(async () => {
      if (this.isClosed) return false
      clearTimeout(this.pollTimer)
      try {
        await this.flushJournal()
        this.errorMessage = null
      } catch (error) {
        if (this.errorMessage === null) this.listener.onFailure?.(error)
        this.errorMessage = describeDiskError(error) ?? 'The disk did not accept the change.'
      }
      this.reportStatus()
      if (this.isExtended) this.listener.onFileExtended?.()
      // An extended file is reported again on the next explicit call, not every two seconds.
      else this.pollTimer = this.schedulePoll()
      return this.errorMessage === null
    })
  }

  async moveToPath(path: string): Promise<boolean> {
    await this.enqueue(() => this.journal.rewriteAt(path))
    this.listener.onPathChange?.(path)
    this.listener.onStatusChange?.(this.status)
    return this.saveChanges()
  }

  /**
   * Replaces the file with `content`, which stands for the journal's first `lineCount` lines, and closes the saver.
   * Throws, and keeps the journal's content, if either the journal or the file has further lines.
   */
  replaceFile(content: Uint8Array, lineCount: number): Promise<void> {
    return this.enqueue(async () => {
      await this.flushJournal()
      if (!this.isClosed && !this.isExtended && this.journal.lineCount === lineCount) {
        await writeFileAtomically(this.journal.path, content)
        if (this.journal.lineCount === lineCount) return this.close()
        await this.journal.rewriteAt(this.journal.path)
        this.listener.onStatusChange?.(this.status)
      }
      throwValidationError(
        'The campaign changed while its file was being rewritten, so the file is as it was. Try again.',
      )
    })
  }

  close(): void {
    this.isClosed = true
    clearTimeout(this.pollTimer)
  }

  private reportStatus(): void {
    const { status } = this
    if (!isDeepStrictEqual(status, this.reportedStatus)) this.listener.onStatusChange?.(status)
    this.reportedStatus = status
  }

  private schedulePoll(): NodeJS.Timeout {
    return setTimeout(() => void this.saveChanges(), POLL_INTERVAL_MS).unref()
  }

  private async flushJournal(): Promise<void> {
    try {
      // A lock, a missing file and a conflict can all be a sync client in the middle of replacing the file.
      const fileState = await retryWithBackoff(
        () => this.journal.flushLines(),
        () => this.errorMessage === null && !this.isClosed,
      )
      this.isExtended = fileState === 'extended'
    } catch (error) {
      this.isExtended = false
      if (this.isClosed) return
      if (error instanceof ConflictError) await this.forkFile(error)
      else if (getErrorCode(error) === 'ENOENT') await this.recreateFile()
      else throw error
    }
  }

  private async recreateFile(): Promise<void> {
    await this.journal.rewriteAt(this.journal.path)
    this.recreationCount++
  }

  private async forkFile({ isShortened }: ConflictError): Promise<void> {
    const { path } = this.journal
    const suffix = `${hostname().split('.')[0]}, ${format(Date.now(), 'yyyy-MM-dd')}`
    await this.journal.rewriteAt(
      getUniquePath(dirname(path), `${getDisplayName(path)} (${suffix})${CAMPAIGN_EXTENSION}`),
    )
    this.forkedFrom = { token: campaignTokens.getToken(path), name: getDisplayName(path), isShortened }
    this.listener.onPathChange?.(this.journal.path)
  }
}
