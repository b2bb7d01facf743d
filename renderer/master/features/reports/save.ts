import type { PaperSize } from '@shared/ipc/contract'
import {
  createDocumentJob,
  formatDocumentTitle,
  type DocumentJob,
  type DocumentSubject,
} from '@shared/views/reports/print-jobs'
import { truncateText } from '@shared/views/map-scene/primitives'
import { canBeInColour, getCachedTerrain } from '@renderer/print/map/load-terrain'
import type { PrintRequest } from '@renderer/print/print-request'
import { showNotice } from '@renderer/ui/notices'
import { revealExport, saveFile, type ExportContent } from '../../state/exports'
import { getPreference } from '../../state/preferences'
import { getCurrentHistory } from '../../state/store'

export function hasTerrain(job: DocumentJob): boolean {
  return canBeInColour(job) && !getPreference('saveInk', false)
}

export function createPdfContent(job: DocumentJob): ExportContent {
  const paper = getPreference<PaperSize>('paper', 'A4')
  const terrainImages = hasTerrain(job) ? getCachedTerrain(job) : []
  const request: PrintRequest = { job, paper, saveInk: getPreference('saveInk', false), terrainImages }
  return { job: request, paper }
}

function notifySaved(text: string): void {
  showNotice(text, 'good', { label: 'Show in folder', run: revealExport })
}

export async function saveCampaignExport(campaignName: string, name: string, content: ExportContent): Promise<void> {
  const saved = await saveFile(`${truncateText(campaignName, 40)} - ${name}`, content)
  if (saved !== null) notifySaved(`Saved ${saved}.`)
}

export function saveDocument(turn: number, subject: DocumentSubject): Promise<void> {
  const job = createDocumentJob(getCurrentHistory(), turn, subject)
  return saveCampaignExport(job.view.name, `${formatDocumentTitle(job)}.pdf`, createPdfContent(job))
}
