import pLimit from 'p-limit'
import type { OutputDirectory } from '@shared/ipc/contract'
import { showError } from '../../state/bridge'
import { saveInDirectory } from '../../state/exports'
import type { ExportTask } from './export-tasks'

export interface ExportProgress {
  directoryName: string
  completedCount: number
  totalCount: number
  /** The running task's label, or null when all tasks have ended. */
  currentTask: string | null
  fileCount: number
}

/** Printing a document keeps one core busy, and takes a window's worth of memory. */
const MAX_CONCURRENT_TASKS = Math.min(4, navigator.hardwareConcurrency)

/** Runs tasks concurrently. The first failure is shown, and no further task starts. */
export async function runExportTasks(
  tasks: readonly ExportTask[],
  outputDirectory: OutputDirectory,
  signal: AbortSignal,
  onProgress: (progress: ExportProgress) => void,
): Promise<void> {
  let hasFailed = false
  const counts = { directoryName: outputDirectory.name, completedCount: 0, totalCount: tasks.length, fileCount: 0 }

  async function runTask(task: ExportTask): Promise<boolean> {
    for (const { name, content } of await task.createFiles()) {
      if ((await saveInDirectory(outputDirectory, name, content, task.subdirectory)) === null) return false
      counts.fileCount++
    }
    return true
  }

  await pLimit(MAX_CONCURRENT_TASKS).map(tasks, async (task) => {
    if (hasFailed || signal.aborted) return
    onProgress({ ...counts, currentTask: task.label })
    if (await runTask(task).catch(showError)) counts.completedCount++
    else hasFailed = true
  })
  if (!signal.aborted) onProgress({ ...counts, currentTask: null })
}
