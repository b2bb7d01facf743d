import type { PaperSize } from '@shared/ipc/contract'
import type { DocumentJob } from '@shared/views/reports/print-jobs'
import type { TerrainCacheEntry } from './map/load-terrain'

/** What the master's window sends to the print page, as JSON. */
export interface PrintRequest {
  job: DocumentJob
  paper: PaperSize
  saveInk: boolean
  /** Images that the sender has already generated. Their blob URLs resolve in every window of the app. */
  terrainImages: TerrainCacheEntry[]
}
