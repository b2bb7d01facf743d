import { LIMITS } from '@shared/model/limits'
import { throwValidationError } from '@shared/util/errors'
import { FILE_TOO_LARGE_MESSAGE } from '@shared/formats/campaign/header'
import { access, constants, open, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { getErrorCode } from './disk-errors'
import { retryWithBackoff } from './retry'

export const TEMPORARY_SUFFIX = '.hexmarshal-tmp'

export async function readFileWithinLimit(path: string): Promise<Buffer> {
  const stats = await stat(path)
  if (!stats.isFile()) throwValidationError('That is not a file.')
  if (stats.size > LIMITS.fileBytes) throwValidationError(FILE_TOO_LARGE_MESSAGE)
  return readFile(path)
}

/** Follows symbolic links. A `path` that does not exist is returned unchanged. */
export function resolveRealPath(path: string): Promise<string> {
  return realpath(path).catch(() => path)
}

/**
 * Leaves `path` with either all of `content` or what it held before. Its directory must exist, and calls for one
 * path must not overlap.
 */
export async function writeFileAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const targetPath = await resolveRealPath(path)
  const targetStats = await stat(targetPath).catch(() => null)
  // A rename would replace a read-only file.
  if (targetStats) await access(targetPath, constants.W_OK)
  // A fixed name, so that the next write removes what a killed process left.
  const temporaryPath = join(dirname(targetPath), `.${basename(targetPath)}${TEMPORARY_SUFFIX}`)
  await rm(temporaryPath, { force: true })
  try {
    await writeFile(temporaryPath, content, { flag: 'wx', flush: true, mode: targetStats?.mode })
    await retryWithBackoff(
      () => rename(temporaryPath, targetPath),
      (error) => ['EPERM', 'EBUSY'].includes(getErrorCode(error)),
    )
  } catch (error) {
    await rm(temporaryPath, { force: true })
    throw error
  }
  // Windows and some network file systems cannot sync a directory. The rename has succeeded regardless.
  await syncDirectory(dirname(targetPath)).catch(() => undefined)
}

async function syncDirectory(directory: string): Promise<void> {
  const handle = await open(directory, 'r')
  await handle.sync().finally(() => handle.close())
}
