import type { Backup } from '@shared/ipc/contract'
import pLimit from 'p-limit'
import type { BackupStore, CampaignSnapshot } from './backups'

export const BACKUP_INTERVAL_MS = 5 * 60_000
/** Compressing a campaign that has just opened would take a core from its first render. */
const OPENING_DELAY_MS = 500

/** Decides when the open campaign is backed up. A failed backup goes to `onError` and interrupts nothing. */
export class BackupScheduler {
  private readonly openingTimer = setTimeout(() => this.backUpOpenedContent(), OPENING_DELAY_MS)
  private periodicTimer: NodeJS.Timeout | undefined
  private openedSnapshot: CampaignSnapshot | null
  private readonly enqueueUnsaved = pLimit(1)

  constructor(
    private readonly store: BackupStore,
    private readonly getSnapshot: () => CampaignSnapshot,
    private readonly onError: (error: unknown) => unknown,
  ) {
    this.openedSnapshot = getSnapshot()
  }

  recordChange(endedTurn: number | null): void {
    if (endedTurn !== null) void this.backUp('turn', endedTurn)
    else this.periodicTimer ??= setTimeout(() => void this.backUp('periodic'), BACKUP_INTERVAL_MS)
  }

  /** Calls that arrive during a backup share the next one, which takes its snapshot as it starts. */
  backUpUnsavedChanges(): void {
    if (this.enqueueUnsaved.pendingCount === 0) void this.enqueueUnsaved(() => this.backUp('unsaved'))
  }

  /** Also clears both timers, so the backup on closing is the last. */
  async backUp(reason: Backup['reason'], turn: number | null = null): Promise<void> {
    this.backUpOpenedContent()
    clearTimeout(this.periodicTimer)
    this.periodicTimer = undefined
    await this.store.createBackup(this.getSnapshot(), { reason, turn }).catch(this.onError)
  }

  /** Does nothing after the first call. */
  backUpOpenedContent(): void {
    clearTimeout(this.openingTimer)
    if (!this.openedSnapshot) return
    this.store.createBackup(this.openedSnapshot, { reason: 'opened', turn: null }).catch(this.onError)
    this.openedSnapshot = null
  }
}
