import { memo, startTransition, useEffect, useRef, useState, type ReactElement } from 'react'
import { sum } from '@shared/util/collections'
import type { PaperSize } from '@shared/ipc/contract'
import { formatDocumentTitle, type DocumentJob } from '@shared/views/reports/print-jobs'
import { PrintDocument } from '@renderer/print/documents/Document'
import { fitToPage } from '@renderer/print/fit-to-page'
import { canBeInColour, loadDocumentTerrain } from '@renderer/print/map/load-terrain'
import { PrintTerrainContext, type TerrainLookup } from '@renderer/print/map/terrain-context'
import { getPageStyle } from '@renderer/print/page-style'
import styles from './reports.module.css'

/** Laying out more battles would block the window for seconds. */
const MAX_PREVIEW_BATTLES = 80

function truncatePreviewJob(job: DocumentJob): DocumentJob {
  if (job.kind !== 'chronicle' || sum(job.earlier.map(({ battles }) => battles.length)) <= MAX_PREVIEW_BATTLES)
    return job
  return { ...job, earlier: job.earlier.slice(0, 1) }
}

const getNoImages: TerrainLookup = () => new Map()

/** Worlds have a flat colour until their terrain is generated. */
function useDocumentTerrain(job: DocumentJob, saveInk: boolean): TerrainLookup | undefined {
  const [getImages, setGetImages] = useState(() => getNoImages)
  const hasTerrain = !saveInk && canBeInColour(job)
  useEffect(() => {
    let isCurrent = true
    if (hasTerrain)
      void loadDocumentTerrain(job).then((lookup) => isCurrent && startTransition(() => setGetImages(() => lookup)))
    return () => void (isCurrent = false)
  }, [job, hasTerrain])
  return hasTerrain ? getImages : undefined
}

/** Renders the print components at the paper's width. */
export const DocumentPreview = memo(function DocumentPreviewContent({
  job,
  paper,
  saveInk,
}: {
  job: DocumentJob
  paper: PaperSize
  saveInk: boolean
}): ReactElement {
  const pageRef = useRef<HTMLDivElement>(null)
  const terrain = useDocumentTerrain(job, saveInk)
  const previewJob = truncatePreviewJob(job)
  // World pages are slow to render and come last, so they are deferred until the first scroll.
  const [scrolled, setScrolled] = useState(false)
  useEffect(() => {
    void document.fonts.ready.then(() => pageRef.current && fitToPage(pageRef.current))
  }, [job, paper])
  return (
    <section
      className={styles.preview}
      aria-label={`Preview: ${formatDocumentTitle(job)}`}
      tabIndex={0}
      onScroll={() => startTransition(() => setScrolled(true))}
    >
      {previewJob !== job && (
        <p className={styles.abridged}>This preview has only the first and last turns. The PDF has them all.</p>
      )}
      <div ref={pageRef} className={styles.pages} style={getPageStyle(paper, terrain !== undefined)}>
        <PrintTerrainContext value={terrain}>
          <PrintDocument job={previewJob} atlas={scrolled} />
        </PrintTerrainContext>
      </div>
    </section>
  )
})
