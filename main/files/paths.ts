import { throwValidationError } from '@shared/util/errors'
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { extname, join, parse } from 'node:path'

export const CAMPAIGN_EXTENSION = '.campaign'

/** A user's text as a file name that every platform accepts. */
export function sanitizeFileName(suggestedName: string): string {
  const extension = /\.[a-z0-9]{1,10}$/i.exec(suggestedName)?.[0] ?? ''
  const codePoints = Array.from(
    suggestedName
      .slice(0, suggestedName.length - extension.length)
      .replace(/[\p{Cc}\p{Bidi_Control}<>:"/\\|?*\s]+/gu, ' ')
      .replace(/^[. ]+/, ''),
  )
  // The limit is 255 bytes, including a copy's suffix and the temporary file's.
  while (Buffer.byteLength(codePoints.join('')) > 160) codePoints.length = Math.min(codePoints.length - 1, 160)
  const stem = codePoints.join('').replace(/[. ]+$/, '') || 'Untitled'
  return stem.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') + extension
}

/** An unused path in `directory`: "Name.pdf", "Name 2.pdf" and so on. */
export function getUniquePath(directory: string, suggestedName: string): string {
  const { name, ext } = parse(sanitizeFileName(suggestedName))
  let path = join(directory, name + ext)
  for (let copyNumber = 2; existsSync(path); copyNumber++) path = join(directory, `${name} ${copyNumber}${ext}`)
  return path
}

export function getDisplayName(path: string): string {
  return extname(path).toLowerCase() === CAMPAIGN_EXTENSION ? parse(path).name : parse(path).base
}

/** Lets the renderer refer to paths of one kind without being able to name any other. */
export class PathTokens {
  private readonly tokens = new Map<string, string>()
  private readonly paths = new Map<string, string>()

  getToken(path: string): string {
    const token = this.tokens.get(path) ?? randomUUID()
    this.tokens.set(path, token)
    this.paths.set(token, path)
    return token
  }

  getPath(token: string): string {
    return this.paths.get(token) ?? throwValidationError('Choose that file or folder again.')
  }
}

export const campaignTokens = new PathTokens()
