import { wrap } from 'comlink'
import type { ArmyListReader } from '@renderer/workers/army-list-reader'
import type { ArmyList } from '@shared/formats/army-list/army-list'
import { readArmyListSource } from '@shared/formats/army-list/read'
import { runBackgroundTask } from '../../../state/background-task'

/** A shorter source is read sooner than a worker starts. */
const MIN_WORKER_SOURCE_LENGTH = 200_000

/** Reads pasted text or a file's bytes. Null if the master cancels. */
export function readList(source: string | Uint8Array): Promise<ArmyList | null> {
  if (source.length < MIN_WORKER_SOURCE_LENGTH) return readArmyListSource(source)
  const worker = new Worker(new URL('../../../../workers/army-list-reader.ts', import.meta.url), { type: 'module' })
  return runBackgroundTask('Reading the list', worker, () => wrap<ArmyListReader>(worker)(source))
}
