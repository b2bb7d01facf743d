import { setTimeout as sleep } from 'node:timers/promises'

/** Long enough, in total, for a virus scanner or a sync client to release a file. */
const RETRY_DELAYS_MS = [50, 100, 200, 400, 750]

/** Repeats `operation` while it throws an error that `isRetryable` accepts, for at most 1.5 s of delays. */
export async function retryWithBackoff<Result>(
  operation: () => Promise<Result>,
  isRetryable: (error: unknown) => boolean,
): Promise<Result> {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await operation()
    } catch (error) {
      if (!isRetryable(error)) throw error
      await sleep(delayMs)
    }
  }
  return operation()
}
