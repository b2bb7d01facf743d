import { hasMap } from '@shared/model/capabilities'
import type { History } from '@shared/history/history'
import { getActivePlayers } from '@shared/model/players'
import { createTurnView } from '@shared/views/public/public-view'
import type { PublicView } from '@shared/views/public/types'
import { createDocumentJob, formatDocumentTitle, type DocumentSubject } from '@shared/views/reports/print-jobs'
import { formatChatSummary } from '@shared/views/reports/chat-summary'
import { loadDocumentTerrain } from '@renderer/print/map/load-terrain'
import { createPlayerFiles } from '../imports/player-files'
import type { ExportContent } from '../../state/exports'
import { renderMapImage } from './chat-images/map-image'
import { createPdfContent, hasTerrain } from './save'

export const PUBLIC_DIRECTORY = 'For everyone'
export const PRIVATE_DIRECTORY = 'Private, one for each player'

export interface ExportTask {
  /** Shown while the task runs. */
  label: string
  subdirectory: string
  createFiles(): Promise<{ name: string; content: ExportContent }[]>
}

export async function createMapImageFile(view: PublicView): Promise<{ name: string; content: ExportContent }> {
  const png = await renderMapImage(view, 'file')
  return { name: `Turn ${view.turn} map.png`, content: new Uint8Array(await png.arrayBuffer()) }
}

export function getExportableBriefs(view: PublicView): PublicView['battles'] {
  return view.battles.filter(({ status }) => status !== 'void' && status !== 'forfeited')
}

/** All export tasks for `turn`. Each generates its content only when it runs. */
export function createExportTasks(history: History, turn: number): ExportTask[] {
  const view = createTurnView(history, turn)
  const createPublicTask = (label: string, createFiles: ExportTask['createFiles']): ExportTask => ({
    label,
    subdirectory: PUBLIC_DIRECTORY,
    createFiles,
  })
  const createPdfTask = (label: string, subject: DocumentSubject): ExportTask => ({
    label,
    subdirectory: subject.kind === 'dossier' ? PRIVATE_DIRECTORY : PUBLIC_DIRECTORY,
    async createFiles() {
      const job = createDocumentJob(history, turn, subject)
      // Generated in this window, so that the batch's documents and its map share the images.
      if (hasTerrain(job)) await loadDocumentTerrain(job)
      return [{ name: `${formatDocumentTitle(job)}.pdf`, content: createPdfContent(job) }]
    },
  })
  return [
    createPdfTask('The turn report', { kind: 'report' }),
    ...getExportableBriefs(view).map(({ id, title }) =>
      createPdfTask(`The brief for ${title}`, { kind: 'brief', battle: id }),
    ),
    createPdfTask('The chronicle', { kind: 'chronicle' }),
    ...(hasMap(view) ? [createPublicTask('The map', async () => [await createMapImageFile(view)])] : []),
    createPublicTask('The summary', async () => [
      { name: `Turn ${turn} summary.txt`, content: formatChatSummary(view) },
    ]),
    createPublicTask('The turn page and the tables', async () =>
      (await createPlayerFiles(view)).map(({ name, bytes }) => ({ name, content: bytes })),
    ),
    ...getActivePlayers(view).map(({ id, name }) =>
      createPdfTask(`The dossier of ${name}`, { kind: 'dossier', player: id }),
    ),
  ]
}
