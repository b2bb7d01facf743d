const READ_ONLY_MESSAGE = 'The file or its folder is read-only, or another program is holding it.'
const NOT_FOUND_MESSAGE = 'The file or its folder is no longer there.'

const MESSAGES_BY_CODE: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EFBIG: 'The file is too big for this disk.',
  EROFS: 'The disk is read-only.',
  EACCES: READ_ONLY_MESSAGE,
  EPERM: READ_ONLY_MESSAGE,
  EBUSY: 'Another program is holding the file.',
  ENOENT: NOT_FOUND_MESSAGE,
  ENOTDIR: NOT_FOUND_MESSAGE,
  EISDIR: 'That is a folder, not a file.',
  ENAMETOOLONG: 'The name is too long for this disk.',
  EIO: 'The disk reported an error.',
}

export function getErrorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | null)?.code ?? ''
}

export function describeDiskError(error: unknown): string | null {
  return MESSAGES_BY_CODE[getErrorCode(error)] ?? null
}
