import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'

export const CAMPAIGN_FORMAT = { format: 'hexmarshal-campaign', version: 2 } as const

/** Reserves 1 MiB of the file limit for undo and redo records. */
export const MAX_CONTENT_BYTES = LIMITS.fileBytes - 1024 * 1024

export const FILE_TOO_LARGE_MESSAGE = `A campaign file can hold at most ${LIMITS.fileBytes / 1024 / 1024} MB.`
export const HEADER_DAMAGED_MESSAGE = 'Its first line, which holds the start of the campaign, is damaged.'

const SIGNATURE = /"format":\s*"hexmarshal-campaign",\s*"version":\s*(\d+)/

/** Reads only the first bytes, so that a newer version is reported even if its line format differs. */
export function readFormatVersion(bytes: Uint8Array): number {
  if (bytes.length === 0) throwValidationError('The file is empty.')
  const version = SIGNATURE.exec(new TextDecoder().decode(bytes.subarray(0, 300)))?.[1]
  if (version === undefined) throwValidationError('It is not a Hexmarshal campaign, or its first line is damaged.')
  if (Number(version) > CAMPAIGN_FORMAT.version) {
    throwValidationError(
      `It was saved by a newer Hexmarshal, in format ${version}. This one reads format ${CAMPAIGN_FORMAT.version}: update Hexmarshal to open it.`,
    )
  }
  return Number(version)
}
