import { Trophy } from 'lucide-react'
import type { CSSProperties, ReactElement } from 'react'
import { formatList, formatCount } from '@shared/util/text-format'
import type { BattleSummary, ProjectorState } from '@shared/views/projector/projector-state'
import { Emblem } from '../ui/Emblem'
import styles from './BattleSchedule.module.css'
import scenes from './scenes.module.css'
import { useRotatingIndex } from './useRotatingIndex'

const MAX_BATTLES_PER_PAGE = 16

interface Props {
  projectorState: ProjectorState
  fixtures: readonly BattleSummary[]
  byes: readonly string[]
}

function getColumnCount(battleCount: number): number {
  return battleCount <= 3 ? 1 : battleCount <= 8 ? 2 : battleCount <= 12 ? 3 : 4
}

export function BattleListScene({ projectorState, fixtures, byes }: Props): ReactElement {
  const pageCount = Math.ceil(fixtures.length / MAX_BATTLES_PER_PAGE)
  const pageIndex = useRotatingIndex(pageCount)
  if (fixtures.length === 0)
    return <p className={scenes.emptyMessage}>No battles have been arranged for this turn yet.</p>
  const pageSize = Math.ceil(fixtures.length / pageCount)
  const columnCount = getColumnCount(pageSize)
  const notes = [
    byes.length > 0 && `Bye: ${formatList(byes.flatMap((id) => projectorState.players[id]?.name ?? []))}`,
    pageCount > 1 && `Page ${pageIndex + 1} of ${pageCount}`,
  ].filter(Boolean)
  return (
    <>
      <div className={styles.grid} style={{ gridTemplateColumns: `repeat(${columnCount}, 1fr)` }}>
        {fixtures.slice(pageIndex * pageSize, (pageIndex + 1) * pageSize).map((battle) => (
          <BattleCard
            key={battle.id}
            projectorState={projectorState}
            battle={battle}
            isWide={columnCount === 1}
            isAlone={fixtures.length === 1}
          />
        ))}
      </div>
      {notes.length > 0 && <p className={styles.notes}>{notes.join(' · ')}</p>}
    </>
  )
}

function BattleCard({
  projectorState,
  battle,
  isWide,
  isAlone,
}: {
  projectorState: ProjectorState
  battle: BattleSummary
  isWide: boolean
  isAlone: boolean
}): ReactElement {
  const { title, location, wager, site, sides, result, victor, mission, tableNumber } = battle
  const sideColumnCount = isWide && !isAlone ? Math.min(3, sides.length) : sides.length > 3 ? 2 : 1
  const layout = {
    '--side-columns': sideColumnCount,
    '--side-rows': Math.ceil(sides.length / sideColumnCount),
    '--caption-rows': result ? 2 : 1,
  }
  return (
    <article
      className={styles.battle}
      style={layout as CSSProperties}
      aria-label={title}
      data-wide={isWide || undefined}
    >
      <div className={styles.content}>
        {tableNumber !== null && (
          <p className={styles.table}>
            Table <b>{tableNumber}</b>
          </p>
        )}
        <div className={styles.details}>
          <div className={styles.sides}>
            {sides.map((side, index) => (
              <div key={index} className={styles.side} data-beaten={(victor !== null && victor !== index) || undefined}>
                <PlayerEmblems projectorState={projectorState} players={side.players} size="1.9em" />
                <div>
                  <h3 data-long={side.name.length > (side.players.length > 1 && !isAlone ? 14 : 20) || undefined}>
                    {side.name}
                  </h3>
                  <p>
                    <b>{formatPersonNames(projectorState, side.players)}</b>
                    <span>{[formatCount(side.points, 'point'), side.role].filter(Boolean).join(' · ')}</span>
                  </p>
                </div>
                {victor === index && <Trophy size="1.2em" aria-label="Victor" />}
              </div>
            ))}
          </div>
          <p className={styles.caption}>
            <b>{mission}</b>
            {(wager ?? site) && <span>{location}</span>}
          </p>
          {result && <p className={styles.caption}>{result}</p>}
        </div>
      </div>
    </article>
  )
}

export function formatPersonNames({ players }: ProjectorState, playerIds: readonly string[]): string {
  return formatList(playerIds.flatMap((id) => players[id]?.person || []))
}

export function PlayerEmblems({
  projectorState,
  players,
  size,
}: {
  projectorState: ProjectorState
  players: readonly string[]
  size: string
}): ReactElement {
  return (
    <span className={scenes.emblems}>
      {players.map(
        (id) => projectorState.players[id] && <Emblem key={id} player={projectorState.players[id]} size={size} />,
      )}
    </span>
  )
}
