import type { OutputDirectory, PaperSize, ExportSource } from '@shared/ipc/contract'
import { tryCallMain } from './bridge'

/** Text (written as UTF-8), bytes, or a job for the print page, which becomes a PDF. */
export type ExportContent = string | Uint8Array | { job: unknown; paper: PaperSize }

/** Saves through a dialog. Returns the file name, or null on cancellation or on an error, which is shown. */
export function saveFile(name: string, content: ExportContent): Promise<string | null> {
  return tryCallMain('save', { name, source: serializeContent(content) })
}

/** Prompts for a parent directory and creates the directory `name` in it. */
export function chooseOutputDirectory(name: string): Promise<OutputDirectory | null> {
  return tryCallMain('createOutputDirectory', name)
}

export function saveInDirectory(
  outputDirectory: OutputDirectory,
  name: string,
  content: ExportContent,
  subdirectory?: string,
): Promise<string | null> {
  return tryCallMain('saveInDirectory', {
    directory: outputDirectory.token,
    subdirectory,
    name,
    source: serializeContent(content),
  })
}

/** Shows the last exported file or directory in the file manager. */
export function revealExport(): void {
  void tryCallMain('reveal', 'export')
}

function serializeContent(content: ExportContent): ExportSource {
  if (typeof content === 'string' || content instanceof Uint8Array) return content as ExportSource
  return { job: JSON.stringify(content.job), paper: content.paper }
}
