import type { ProjectedRoll } from '@shared/views/projector/projector-state'

const ROLL_DURATION_MS = 3200
const BACKLOG_ROLL_DURATION_MS = 1600
const LAST_ROLL_DURATION_MS = 25_000

/** Displays rolls sequentially at a fixed rate, and holds the last one until a timeout. */
export class RollDisplayQueue {
  current: ProjectedRoll | null = null
  private pendingRolls: Omit<ProjectedRoll, 'number'>[] = []
  private displayedCount = 0
  private displayedAt = 0
  private timer = 0

  constructor(private readonly onChange: () => void) {}

  enqueueRolls(rolls: readonly Omit<ProjectedRoll, 'number'>[]): void {
    if (rolls.length === 0) return
    this.pendingRolls.push(...rolls)
    if (this.current) this.scheduleNextRoll()
    else this.showNextRoll()
  }

  clear(): void {
    clearTimeout(this.timer)
    this.pendingRolls = []
    this.current = null
  }

  private showNextRoll(): void {
    const roll = this.pendingRolls.shift()
    this.current = roll ? { ...roll, number: ++this.displayedCount } : null
    this.displayedAt = performance.now()
    if (roll) this.scheduleNextRoll()
    this.onChange()
  }

  private scheduleNextRoll(): void {
    const durationMs =
      this.pendingRolls.length === 0
        ? LAST_ROLL_DURATION_MS
        : this.pendingRolls.length > 4
          ? BACKLOG_ROLL_DURATION_MS
          : ROLL_DURATION_MS
    clearTimeout(this.timer)
    this.timer = window.setTimeout(() => this.showNextRoll(), this.displayedAt + durationMs - performance.now())
  }
}
