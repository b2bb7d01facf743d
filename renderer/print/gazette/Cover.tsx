import { use, type ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { getUnrankedOwners } from '@shared/views/reports/standings-tables'
import { createTurnOverlay } from '@shared/views/reports/turn-overlay'
import { Logo } from '@renderer/ui/Picture'
import { PrintTerrainContext } from '../map/terrain-context'
import type { ViewProps } from '../parts/Text'
import { formatMapNote, MapFigure, MapKey } from '../sections/WarMap'
import styles from './cover.module.css'

interface CoverProps extends ViewProps {
  edition: string
  dateline: string[]
  /** The length of the standings on the same page. They give an owner's colour, but not their hatching. */
  standingsRowCount?: number
}

/** The masthead and the map. In colour it extends to the paper's edges. */
export function Cover({ view, edition, dateline, standingsRowCount = 0 }: CoverProps): ReactElement {
  const isInColour = use(PrintTerrainContext) !== undefined
  return (
    <div className={isInColour ? styles.dark : styles.ink}>
      <header className={styles.masthead}>
        <Logo image={view.logo} height="4.6em" />
        <h1 data-long={view.name.length > 28}>{view.name}</h1>
        <div className={styles.dateline}>
          <p className={styles.edition}>{edition}</p>
          {dateline.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </header>
      {hasMap(view) && (
        <figure className={styles.map}>
          <MapFigure view={view} overlay={createTurnOverlay(view)} />
          <MapKey
            view={view}
            note={formatMapNote(view)}
            owners={getUnrankedOwners(view, isInColour ? standingsRowCount : 0)}
          />
        </figure>
      )}
    </div>
  )
}
