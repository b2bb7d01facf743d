import { expose } from 'comlink'
import { readCatalogueSet, type ReadProgress } from '@shared/formats/catalogue/read'
import { validateSetSize, type SourceFile } from '@shared/formats/catalogue/source-files'
import { sum } from '@shared/util/collections'
import { throwValidationError } from '@shared/util/errors'
import { tryParseAsync, type ParseResult } from '@shared/util/parse-result'

async function readSourceFile(file: File): Promise<SourceFile> {
  const buffer = await file
    .arrayBuffer()
    .catch(() => throwValidationError(`${file.name} could not be read. If it is a folder, use “Choose a folder…”.`))
  return { path: file.name, bytes: new Uint8Array(buffer) }
}

function readCatalogueFiles(
  files: File[],
  onProgress: (progress: ReadProgress) => void,
): Promise<ParseResult<{ name: string; json: string }>> {
  return tryParseAsync(async () => {
    validateSetSize(sum(files.map(({ size }) => size)))
    const set = readCatalogueSet(await Promise.all(files.map(readSourceFile)), onProgress)
    return { name: set.name, json: JSON.stringify(set) }
  })
}

export type CatalogueReader = typeof readCatalogueFiles

expose(readCatalogueFiles)
