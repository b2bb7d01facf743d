import type { ReactElement } from 'react'
import { getPlayerArmies } from '@shared/model/players'
import { getHex } from '@shared/model/hexes'
import { getOwnedHexes } from '@shared/rules/map/ownership'
import type { DocumentJob } from '@shared/views/reports/print-jobs'
import { createTurnOverlay } from '@shared/views/reports/turn-overlay'
import { createPlayerSupplyOverlay } from '@shared/views/map-scene/supply'
import { WorldPages } from '../sections/WarMap'
import { getOwnerId } from '@shared/model/owners'

/** The world pages at the end of a document. A dossier includes only worlds where its player is present. */
export function WorldAppendix({ job }: { job: DocumentJob }): ReactElement | null {
  const { view } = job
  if (job.kind === 'brief') return null
  if (job.kind !== 'dossier') return <WorldPages view={view} overlay={createTurnOverlay(view)} />
  const playerHexes = [
    ...getOwnedHexes(view, getOwnerId(view, job.player)),
    ...getPlayerArmies(view, job.player).map(({ hex }) => getHex(view, hex)),
  ]
  const worlds = new Set(playerHexes.map(({ world }) => world))
  return <WorldPages view={view} overlay={createPlayerSupplyOverlay(view, job.player)} only={worlds} />
}
