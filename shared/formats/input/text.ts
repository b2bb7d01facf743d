import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import { formatNumber } from '../../util/text-format'

/** Ample for 500 units or 64 players' orders, while bounding the parse time. */
const MAX_LINES = 50_000
const MAX_LINE_LENGTH = 10_000
// eslint-disable-next-line no-control-regex
const ANSI_COLOUR_PATTERN = /\u001b\[[\d;]{0,20}m/g

/** Reverts the character substitutions of phones, chat apps and web pages. */
export function normalizeText(text: string): string {
  return text
    .replace(ANSI_COLOUR_PATTERN, '')
    .replace(/\r\n?|[\u2028\u2029\v\f]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\ufe0f/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[‘’ʼ]/g, "'")
}

export function splitTextLines(text: string): string[] {
  const lines = text.split('\n', MAX_LINES + 1)
  if (lines.length > MAX_LINES)
    throwValidationError(`That has more than ${formatNumber(MAX_LINES)} lines, the most that can be imported.`)
  const longLineIndex = lines.findIndex((line) => line.length > MAX_LINE_LENGTH)
  if (longLineIndex >= 0)
    throwValidationError(
      `Line ${longLineIndex + 1} is longer than ${formatNumber(MAX_LINE_LENGTH)} characters, the most that can be imported.`,
    )
  return lines
}

/** Converts `text` to a single-line name for storage. */
export function sanitizeName(text: string): string {
  const name = normalizeText(text).replace(/\s+/g, ' ').trim()
  if (name.length > LIMITS.name)
    throwValidationError(`The name "${formatExcerpt(name)}" is longer than ${LIMITS.name} characters.`)
  return name
}

export function formatExcerpt(text: string, maxLength = 40): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).trimEnd()}…` : text
}
