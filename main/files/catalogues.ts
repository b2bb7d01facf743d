import type { IpcPayload, StoredCatalogue } from '@shared/ipc/contract'
import { throwValidationError } from '@shared/util/errors'
import { app } from 'electron'
import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { writeFileAtomically } from './disk'
import { getErrorCode } from './disk-errors'
import { sanitizeFileName } from './paths'

/** `<id> <name>.json`, so that listing the sets reads none of them. */
const FILE_NAME_PATTERN = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}) (.*)\.json$/

const getDirectory = (): string => join(app.getPath('userData'), 'Catalogues')

async function listFiles(): Promise<{ id: string; name: string; path: string }[]> {
  const fileNames = await readdir(getDirectory()).catch((error: unknown) => {
    if (getErrorCode(error) === 'ENOENT') return []
    throw error
  })
  return fileNames.flatMap((fileName) => {
    const [, id, name = ''] = FILE_NAME_PATTERN.exec(fileName) ?? []
    return id === undefined ? [] : { id, name, path: join(getDirectory(), fileName) }
  })
}

async function getPath(id: string): Promise<string> {
  const file = (await listFiles()).find((candidate) => candidate.id === id)
  return file?.path ?? throwValidationError('Those catalogues are no longer on this computer. Import them again.')
}

/** The newest first. */
export async function listCatalogues(): Promise<StoredCatalogue[]> {
  const files = await listFiles()
  const catalogues = await Promise.all(
    files.map(async ({ id, name, path }) => ({ id, name, importedAt: (await stat(path)).mtimeMs })),
  )
  return catalogues.sort((a, b) => b.importedAt - a.importedAt)
}

/** Returns the new set's id. */
export async function saveCatalogue({ name, json }: IpcPayload<'saveCatalogue'>): Promise<string> {
  const id = randomUUID()
  await mkdir(getDirectory(), { recursive: true })
  await writeFileAtomically(join(getDirectory(), `${id} ${sanitizeFileName(`${name}.json`)}`), json)
  return id
}

export async function readCatalogue(id: string): Promise<string> {
  return readFile(await getPath(id), 'utf8')
}

export async function removeCatalogue(id: string): Promise<void> {
  await rm(await getPath(id))
}
