import type { CSSProperties } from 'react'
import type { PaperSize } from '@shared/ipc/contract'

const PAPER_SIZES_MM: Record<PaperSize, { width: number; height: number }> = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
}

export function getPaperColour(isInColour: boolean): string {
  return isInColour ? '#fbf8f0' : '#fff'
}

/** The printed area inside the margins of page.css, for the print page and the preview alike. */
export function getPageStyle(paper: PaperSize, isInColour: boolean): CSSProperties {
  const [width, height] = [PAPER_SIZES_MM[paper].width - 28, PAPER_SIZES_MM[paper].height - 31]
  return {
    width: `${width}mm`,
    fontSize: '9.5pt',
    '--paper-colour': getPaperColour(isInColour),
    '--page-height': `${height}mm`,
    '--map-height': `${height * 0.56}mm`,
    '--world-height': `${height * 0.76}mm`,
  } as CSSProperties
}
