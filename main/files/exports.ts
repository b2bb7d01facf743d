import type { OutputDirectory, IpcPayload, ExportSource } from '@shared/ipc/contract'
import { mkdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import pLimit from 'p-limit'
import { printPdf } from '../windows/print'
import { showExportDirectoryDialog, showSaveDialog } from './dialogs'
import { writeFileAtomically } from './disk'
import { getUniquePath, sanitizeFileName, PathTokens } from './paths'

const enqueueWrite = pLimit(1)
const directoryTokens = new PathTokens()
let latestExportPath: string | null = null

export function getLatestExportPath(): string | null {
  return latestExportPath
}

export async function exportFile({ name, source }: IpcPayload<'save'>): Promise<string | null> {
  // Printed while the master is choosing a name. If they cancel, a failure no longer matters.
  const content = renderContent(source)
  content.catch(() => undefined)
  const path = await showSaveDialog('exports', name)
  if (!path) return null
  await writeFileAtomically(path, await content)
  latestExportPath = path
  return basename(path)
}

/** Creates a directory inside the chosen one, so that nothing of the user's is replaced. */
export async function createOutputDirectory(name: string): Promise<OutputDirectory | null> {
  const parentDirectory = await showExportDirectoryDialog()
  if (!parentDirectory) return null
  const path = getUniquePath(parentDirectory, name)
  await mkdir(path, { recursive: true })
  latestExportPath = path
  return { token: directoryTokens.getToken(path), name: basename(path) }
}

export async function exportToDirectory({
  directory,
  subdirectory,
  name,
  source,
}: IpcPayload<'saveInDirectory'>): Promise<string> {
  const parentDirectory = join(
    directoryTokens.getPath(directory),
    subdirectory === undefined ? '' : sanitizeFileName(subdirectory),
  )
  const content = await renderContent(source)
  // One at a time, or two documents of one name would both find it free.
  return enqueueWrite(async () => {
    await mkdir(parentDirectory, { recursive: true })
    const path = getUniquePath(parentDirectory, name)
    await writeFileAtomically(path, content)
    return basename(path)
  })
}

async function renderContent(source: ExportSource): Promise<string | Uint8Array> {
  return typeof source === 'string' || source instanceof Uint8Array ? source : printPdf(source)
}
