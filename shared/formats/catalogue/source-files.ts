import { unzipSync } from 'fflate'
import { LIMITS } from '../../model/limits'
import { sum } from '../../util/collections'
import { throwValidationError } from '../../util/errors'
import { isZip, listEntries } from '../input/file'

export interface SourceFile {
  /** With `/` between directories. */
  path: string
  bytes: Uint8Array
}

export const CATALOGUE_EXTENSIONS = ['.cat', '.gst', '.catz', '.gstz', '.json']
/** A repository's zip can contain `.catz` files, which are zips too. */
const MAX_ZIP_DEPTH = 2

export function getFileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** False for a repository's other files, and for anything under a hidden directory such as `.git`. */
export function isCataloguePath(path: string): boolean {
  const isHidden = /\/\.|(?:^|\/)(?:__MACOSX\/|\._)/.test(path)
  return !isHidden && CATALOGUE_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension))
}

const formatMegabytes = (byteCount: number): string => `${byteCount / 1024 / 1024} MB`

export function validateSetSize(byteCount: number): void {
  if (byteCount > LIMITS.catalogueBytes)
    throwValidationError(
      `Those files are larger than ${formatMegabytes(LIMITS.catalogueBytes)} unzipped, the most for a set of catalogues.`,
    )
}

function validateFileSize(path: string, byteCount: number): void {
  if (byteCount > LIMITS.importBytes)
    throwValidationError(
      `${getFileName(path)} is larger than ${formatMegabytes(LIMITS.importBytes)}, the most for one catalogue.`,
    )
}

function runUnzip<Value>(path: string, unzip: () => Value): Value {
  try {
    return unzip()
  } catch {
    return throwValidationError(`${getFileName(path)} is cut off or damaged. Download it again.`)
  }
}

/** Replaces each zip among `files` by its catalogue files. Sizes are checked before anything is inflated. */
export function unzipSourceFiles(files: readonly SourceFile[]): SourceFile[] {
  let totalByteCount = 0
  function unzipFile(file: SourceFile, depth: number): SourceFile[] {
    const { path, bytes } = file
    if (!isZip(bytes) || depth === MAX_ZIP_DEPTH) {
      validateFileSize(path, bytes.length)
      if (depth === 0) validateSetSize((totalByteCount += bytes.length))
      return [file]
    }
    const entries = runUnzip(path, () => listEntries(bytes)).filter(({ name }) => isCataloguePath(name))
    validateSetSize((totalByteCount += sum(entries.map(({ originalSize }) => originalSize))))
    for (const { name, originalSize } of entries) validateFileSize(name, originalSize)
    const contents = runUnzip(path, () => unzipSync(bytes, { filter: ({ name }) => isCataloguePath(name) }))
    return Object.entries(contents).flatMap(([name, content]) => unzipFile({ path: name, bytes: content }, depth + 1))
  }
  return files.flatMap((file) => unzipFile(file, 0))
}
