import { throwValidationError } from '@shared/util/errors'
import type { ParseResult } from '@shared/util/parse-result'

/**
 * Awaits `result` and then terminates `worker`. Null if `signal` aborts first. An error's class does not survive the
 * message channel, so a worker returns a validation error as a value.
 */
export async function awaitWorkerTask<Value>(
  worker: Worker,
  result: Promise<ParseResult<Value>>,
  signal: AbortSignal,
): Promise<Value | null> {
  const interruption = Promise.withResolvers<null>()
  signal.addEventListener('abort', () => interruption.resolve(null))
  worker.addEventListener('error', ({ message }) => interruption.reject(new Error(`The worker failed: ${message}`)))
  try {
    const outcome = await Promise.race([result, interruption.promise])
    return outcome && (outcome.refusal === undefined ? outcome.value : throwValidationError(outcome.refusal))
  } finally {
    worker.terminate()
  }
}
