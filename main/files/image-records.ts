import { FILE_TOO_LARGE_MESSAGE, MAX_CONTENT_BYTES } from '@shared/formats/campaign/header'
import { LIMITS } from '@shared/model/limits'
import { throwValidationError } from '@shared/util/errors'
import { getImageHash } from './image-lines'
import type { Journal } from './journal'

const MEGABYTE = 1024 * 1024

/** The formats that a canvas encodes, by their leading bytes in hexadecimal. */
const SIGNATURES = { 'image/jpeg': /^ffd8ff/, 'image/png': /^89504e470d0a1a0a/, 'image/webp': /^52494646.{8}57454250/ }

export function detectImageType(image: Uint8Array): string | null {
  const prefix = Buffer.from(image.subarray(0, 12)).toString('hex')
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(prefix))?.[0] ?? null
}

/** Appends `image` unless `journal` has an intact copy. Throws, and appends nothing, for a bad type or size. */
export function addImageRecord(journal: Journal, image: Uint8Array): void {
  if (image.length > LIMITS.imageBytes)
    throwValidationError(
      `A picture can take at most ${LIMITS.imageBytes / MEGABYTE} MB after scaling. Use a smaller one.`,
    )
  if (detectImageType(image) === null) throwValidationError('That is not a JPEG, PNG or WebP picture.')
  if (journal.readImage(getImageHash(image))) return
  const base64Length = 4 * Math.ceil(image.length / 3)
  if (journal.imageByteCount + base64Length > LIMITS.campaignImageBytes)
    throwValidationError(
      `A campaign’s pictures can take at most ${LIMITS.campaignImageBytes / MEGABYTE} MB of its file.`,
    )
  if (journal.byteCount + base64Length > MAX_CONTENT_BYTES) throwValidationError(FILE_TOO_LARGE_MESSAGE)
  journal.appendImage(image)
}
