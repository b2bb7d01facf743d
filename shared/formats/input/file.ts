import { Unzip, UnzipInflate, unzipSync, type UnzipFileInfo } from 'fflate'
import { LIMITS } from '../../model/limits'
import { ValidationError, throwValidationError } from '../../util/errors'

/** Pasted text, or the bytes of a selected or dropped file. */
export type ImportSource = string | Uint8Array

const SIZE_LIMIT_TEXT = `${LIMITS.importBytes / 1024 / 1024} MB`
const DAMAGED_ZIP_MESSAGE = 'That zip file is cut off or damaged. Ask for it to be sent again.'
/** Deflate expands about a thousandfold at most, which bounds what one slice can add. */
const INFLATE_CHUNK_BYTES = 8192

export function validateImportSize(bytes: number): void {
  if (bytes > LIMITS.importBytes)
    throwValidationError(`That is larger than ${SIZE_LIMIT_TEXT}, the most that can be imported.`)
}

/** Decodes `source`. A zip must contain exactly one entry that matches `entryPattern`. */
export function readSourceText(source: ImportSource, entryPattern: RegExp, description: string): string {
  validateImportSize(source.length)
  const text =
    typeof source === 'string'
      ? source
      : decodeUtf8(isZip(source) ? extractZipEntry(source, entryPattern, description) : source, description)
  if (/^(%PDF-|\{\\rtf)/.test(text) || text.includes('\0')) throwValidationError(formatNotTextError(description))
  if (!/\S/.test(text)) throwValidationError(`That is empty. Paste or pick ${description}.`)
  return text
}

function decodeUtf8(bytes: Uint8Array, description: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return throwValidationError(formatNotTextError(description))
  }
}

function formatNotTextError(description: string): string {
  return `That file is not plain UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in a spreadsheet), or open it and paste ${description} here.`
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5)
}

function extractZipEntry(bytes: Uint8Array, entryPattern: RegExp, description: string): Uint8Array {
  try {
    return inflateEntry(bytes, chooseEntry(listEntries(bytes), entryPattern, description))
  } catch (error) {
    if (error instanceof ValidationError) throw error
    return throwValidationError(DAMAGED_ZIP_MESSAGE)
  }
}

export function listEntries(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = []
  unzipSync(bytes, {
    filter(file) {
      // A damaged directory can claim billions of entries.
      if (entries.push(file) > bytes.length / 46) throwValidationError(DAMAGED_ZIP_MESSAGE)
      return false
    },
  })
  return entries.filter(({ name }) => !/\/$|^__MACOSX\/|(^|\/)\.DS_Store$/.test(name))
}

function chooseEntry(entries: readonly UnzipFileInfo[], entryPattern: RegExp, description: string): UnzipFileInfo {
  if (entries.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype' || name.endsWith('.iwa')))
    throwValidationError(
      `That is a spreadsheet or word processor's own file. Open it, copy ${description} and paste here.`,
    )
  const [chosen, another] = entries.length === 1 ? entries : entries.filter(({ name }) => entryPattern.test(name))
  if (!chosen) throwValidationError(`That zip file does not hold ${description}.`)
  if (another) throwValidationError('That zip file holds several files. Unzip it and import them one at a time.')
  if (chosen.originalSize > LIMITS.importBytes)
    throwValidationError(`That file unzips to more than ${SIZE_LIMIT_TEXT}, the most that can be imported.`)
  return chosen
}

/** Inflates in chunks, and aborts as soon as the output exceeds the declared `originalSize`. */
function inflateEntry(bytes: Uint8Array, { name, originalSize }: UnzipFileInfo): Uint8Array {
  const output = new Uint8Array(originalSize)
  let writtenByteCount = 0
  const reader = new Unzip((file) => {
    if (file.name !== name) return
    file.ondata = (error, chunk) => {
      if (error || writtenByteCount + chunk.length > originalSize) throwValidationError(DAMAGED_ZIP_MESSAGE)
      output.set(chunk, writtenByteCount)
      writtenByteCount += chunk.length
    }
    file.start()
  })
  reader.register(UnzipInflate)
  for (let offset = 0; offset < bytes.length && writtenByteCount < originalSize; offset += INFLATE_CHUNK_BYTES)
    reader.push(bytes.subarray(offset, offset + INFLATE_CHUNK_BYTES), offset + INFLATE_CHUNK_BYTES >= bytes.length)
  return writtenByteCount === originalSize ? output : throwValidationError(DAMAGED_ZIP_MESSAGE)
}
