import { Swords, Trophy } from 'lucide-react'
import { Fragment, useMemo, type CSSProperties, type ReactElement } from 'react'
import { formatNumber, formatCount } from '@shared/util/text-format'
import { getHexCentre } from '@shared/rules/map/map-geometry'
import type { ProjectorState } from '@shared/views/projector/projector-state'
import { MapView } from '../map/MapView'
import { Picture } from '../ui/Picture'
import { joinClassNames } from '../ui/class-names'
import { formatPersonNames, PlayerEmblems } from './BattleSchedule'
import { ProjectorFactList } from './Lines'
import { AutoPager } from './Pages'
import styles from './scenes.module.css'
import { createBoxAround } from '@shared/model/geometry'
import type { BattleBriefData, BriefSide } from '@shared/game/battle-brief'

/** More sides than this are listed in pages, without their musters. */
const MAX_SIDE_COLUMNS = 3
/** A muster of up to this many units leaves room for a large emblem. */
const MAX_EXPANDED_UNITS = 2

export function BattleScene({
  projectorState,
  brief,
}: {
  projectorState: ProjectorState
  brief: BattleBriefData
}): ReactElement {
  const { sides, lines, result, victor, tableNumber, photos } = brief
  const unitCount = Math.max(0, ...sides.map(({ players }) => players.flatMap(({ units }) => units).length))
  const hasSideLines = sides.some((side) => [side, ...side.players].some((owner) => owner.lines.length > 0))
  const hex = brief.wager ?? brief.site
  const centre = hex ? getHexCentre(projectorState.map, hex) : undefined
  const frame = useMemo(() => centre && createBoxAround(centre, 2.2), [centre])
  const overlay = useMemo(() => ({ wagers: hex ? [hex] : [] }), [hex])
  const sidePanels = sides.map((side, index) => (
    <BattleSidePanel
      key={index}
      projectorState={projectorState}
      side={side}
      won={victor === index}
      paged={sides.length <= MAX_SIDE_COLUMNS}
      isExpanded={unitCount <= MAX_EXPANDED_UNITS && sides.length <= MAX_SIDE_COLUMNS}
      hasDetails={unitCount > 0 || hasSideLines}
    />
  ))
  const centrePanel = (
    <div className={styles.field}>
      {tableNumber !== null && <p className={styles.table}>Table {tableNumber}</p>}
      {frame ? (
        <div className={styles.closeUp}>
          <MapView
            label="The battlefield"
            mapState={projectorState}
            frame={frame}
            overlay={overlay}
            patterns={projectorState.patterns}
            plain={projectorState.plain}
            fixed
          />
        </div>
      ) : photos[0] ? (
        <div className={styles.closeUp}>
          <Picture image={photos[0].image} alt={photos[0].caption} />
        </div>
      ) : (
        <div className={joinClassNames(styles.closeUp, styles.placeholder)}>
          <Swords size="5.5em" strokeWidth={1.2} aria-hidden />
        </div>
      )}
      {result && <p className={styles.outcome}>{result}</p>}
      {lines.length > 0 && (
        <AutoPager>
          <ProjectorFactList lines={lines} />
        </AutoPager>
      )}
    </div>
  )
  return (
    <div className={styles.battle}>
      {sides.length === 2 && sidePanels[0]}
      {centrePanel}
      {sides.length === 2 ? (
        sidePanels[1]
      ) : sides.length <= MAX_SIDE_COLUMNS ? (
        sidePanels
      ) : (
        <AutoPager columns={2} className={styles.melee} balanced>
          {sidePanels}
        </AutoPager>
      )}
    </div>
  )
}

function BattleSidePanel({
  projectorState,
  side,
  won,
  paged,
  isExpanded,
  hasDetails,
}: {
  projectorState: ProjectorState
  side: BriefSide
  won: boolean
  paged: boolean
  isExpanded: boolean
  hasDetails: boolean
}): ReactElement {
  const players = side.players.map(({ player }) => player)
  const lead = projectorState.players[players[0] ?? '']
  const record = players.length === 1 && projectorState.ranks.find(({ player }) => player === players[0])?.record
  const details = (
    <>
      <ProjectorFactList lines={side.lines} />
      {side.players.map(({ player, lines, units }) => (
        <Fragment key={player}>
          {players.length > 1 && lines.length + units.length > 0 && (
            <h3 className={styles.partner}>{projectorState.players[player]?.name}</h3>
          )}
          <ProjectorFactList lines={lines} />
          {paged &&
            units.map((unit) => (
              <p key={unit.id} className={styles.mustered}>
                <span>{unit.name}</span> {formatNumber(unit.points)}
              </p>
            ))}
        </Fragment>
      ))}
    </>
  )
  return (
    <section
      className={joinClassNames(styles.card, styles.sidePanel)}
      style={{ borderColor: lead?.colour, '--side-colour': lead?.colour } as CSSProperties}
    >
      <div className={styles.side} data-expanded={isExpanded || undefined}>
        <PlayerEmblems
          projectorState={projectorState}
          players={players}
          size={`${(isExpanded ? 2 : 1) * (players.length > 1 ? 1.6 : 2.6)}em`}
        />
        <div>
          <h3 data-long={side.name.length > 24 || undefined}>{side.name}</h3>
          <p className={styles.person}>{formatPersonNames(projectorState, players)}</p>
          <p>{[side.role, formatCount(side.points, 'point')].filter(Boolean).join(' · ')}</p>
          {isExpanded && record && <p>{record}</p>}
        </div>
        {won && <Trophy size="1.4em" aria-label="Victor" />}
      </div>
      {hasDetails && (paged ? <AutoPager>{details}</AutoPager> : details)}
    </section>
  )
}
