import { create } from 'zustand'
import type { ParseResult } from '@shared/util/parse-result'
import { awaitWorkerTask } from '../../workers/worker-task'

interface BackgroundTask {
  title: string
  /** Undefined while the task has reported no progress. */
  fraction?: number
  cancel(): void
}

export const useBackgroundTask = create<{ task: BackgroundTask | null }>(() => ({ task: null }))

/** Runs `start` on `worker` behind a modal progress dialog. Null if the master cancels. */
export async function runBackgroundTask<Value>(
  title: string,
  worker: Worker,
  start: (onProgress: (fraction: number) => void) => Promise<ParseResult<Value>>,
): Promise<Value | null> {
  const controller = new AbortController()
  const cancel = (): void => controller.abort()
  useBackgroundTask.setState({ task: { title, cancel } })
  // Progress arrives on a channel of its own, and so can follow the result.
  const updateProgress = (fraction: number): void =>
    useBackgroundTask.setState(({ task }) => (task?.cancel === cancel ? { task: { ...task, fraction } } : {}))
  try {
    return await awaitWorkerTask(worker, start(updateProgress), controller.signal)
  } finally {
    useBackgroundTask.setState({ task: null })
  }
}
