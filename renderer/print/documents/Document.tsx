import type { ReactElement } from 'react'
import type { DocumentJob } from '@shared/views/reports/print-jobs'
import { PrintTheme } from '../parts/Chapter'
import { WorldAppendix } from './Atlas'
import { BattleBrief } from './BattleBrief'
import { Chronicle } from './Chronicle'
import { Dossier } from './Dossier'
import { TurnReport } from './TurnReport'

export function PrintDocument({ job, atlas = true }: { job: DocumentJob; atlas?: boolean }): ReactElement {
  return (
    <PrintTheme>
      {job.kind === 'report' && <TurnReport view={job.view} />}
      {job.kind === 'brief' && <BattleBrief view={job.view} brief={job.brief} />}
      {job.kind === 'dossier' && <Dossier view={job.view} player={job.player} />}
      {job.kind === 'chronicle' && <Chronicle view={job.view} earlier={job.earlier} />}
      {atlas && <WorldAppendix job={job} />}
    </PrintTheme>
  )
}
