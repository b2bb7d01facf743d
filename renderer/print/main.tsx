import { flushSync } from 'react-dom'
import { createRoot, type Root } from 'react-dom/client'
import { formatDocumentTitle } from '@shared/views/reports/print-jobs'
import { truncateText } from '@shared/views/map-scene/primitives'
import { PrintDocument } from './documents/Document'
import { fitToPage } from './fit-to-page'
import { addCachedTerrain, canBeInColour, loadDocumentTerrain } from './map/load-terrain'
import { PrintTerrainContext } from './map/terrain-context'
import { getPageStyle, getPaperColour } from './page-style'
import type { PrintRequest } from './print-request'
import { waitForImages } from './wait-for-images'
import './page.css'

const container = document.getElementById('root') as HTMLElement
let root: Root | undefined

async function renderPrintJob(json: string): Promise<void> {
  const { job, paper, saveInk, terrainImages } = JSON.parse(json) as PrintRequest
  const isInColour = !saveInk && canBeInColour(job)
  addCachedTerrain(terrainImages)
  const terrain = isInColour ? await loadDocumentTerrain(job) : undefined
  const footer = `${truncateText(job.view.name, 45)} · ${truncateText(formatDocumentTitle(job), 65)}`
  document.title = `${job.view.name}: ${formatDocumentTitle(job)}`
  document.documentElement.style.setProperty('--footer', `"${CSS.escape(footer)}"`)
  document.documentElement.style.setProperty('--paper-colour', getPaperColour(isInColour))

  // Unmount first, so that no content from one player's dossier leaks into the next.
  root?.unmount()
  root = createRoot(container, { onUncaughtError: reportPrintError })
  flushSync(() =>
    root?.render(
      <div style={getPageStyle(paper, isInColour)}>
        <PrintTerrainContext value={terrain}>
          <PrintDocument job={job} />
        </PrintTerrainContext>
      </div>,
    ),
  )
  // Forcing layout starts the font loads. The footer is laid out only when printed.
  container.getBoundingClientRect()
  await document.fonts.load('1em Barlow, "Noto Sans"', footer)
  await Promise.all([document.fonts.ready, waitForImages(container)])
  fitToPage(container)
  window.printer.notifyReady()
}

function reportPrintError(error: unknown): void {
  window.printer.notifyFailure(String(error))
}

window.printer.listen((json) => void renderPrintJob(json).catch(reportPrintError))
