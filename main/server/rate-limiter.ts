const MAX_BUCKET_COUNT = 4096

/** A token bucket for each key. */
export class RateLimiter {
  private readonly buckets = new Map<string, { tokenCount: number; updatedAt: number }>()

  constructor(
    private readonly capacity: number,
    private readonly tokensPerSecond: number,
  ) {}

  /** False if the bucket of `key` is empty at `now`, in milliseconds. */
  consumeToken(key: string, now: number): boolean {
    const { tokenCount, updatedAt } = this.buckets.get(key) ?? { tokenCount: this.capacity, updatedAt: now }
    const availableCount = Math.min(this.capacity, tokenCount + ((now - updatedAt) / 1000) * this.tokensPerSecond)
    const isAllowed = availableCount >= 1
    // Reinsertion keeps the least recently used key first.
    this.buckets.delete(key)
    this.buckets.set(key, { tokenCount: availableCount - Number(isAllowed), updatedAt: now })
    if (this.buckets.size > MAX_BUCKET_COUNT) this.buckets.delete(this.buckets.keys().next().value ?? '')
    return isAllowed
  }
}
