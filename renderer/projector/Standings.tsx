import { Trophy } from 'lucide-react'
import type { CSSProperties, ReactElement } from 'react'
import { formatNumber } from '@shared/util/text-format'
import type { ProjectorState } from '@shared/views/projector/projector-state'
import { Emblem } from '../ui/Emblem'
import { AutoPager } from './Pages'
import { findOwner } from '@shared/model/owners'
import styles from './Standings.module.css'

/** `wide` is for a league, where the standings fill the screen. */
export function ProjectorStandings({
  projectorState,
  wide = false,
}: {
  projectorState: ProjectorState
  wide?: boolean
}): ReactElement {
  const { ranks, winners } = projectorState
  const maxScore = Math.max(1, ...ranks.map((rank) => rank.score ?? 0))
  const { content } = projectorState
  const sharesColumn = content.kind === 'story' || (content.kind === 'map' && content.draftPick !== null)
  const maxRowCount = wide ? 12 : sharesColumn ? 8 : 16
  const columnCount = wide && ranks.length > maxRowCount ? 2 : 1
  const pageCount = Math.ceil(ranks.length / (maxRowCount * columnCount))
  const rowCount = Math.ceil(ranks.length / (pageCount * columnCount)) || 1
  return (
    <AutoPager columns={columnCount}>
      <ol
        className={styles.ranks}
        aria-label="Standings"
        data-wide={wide || undefined}
        style={{ '--row-count': rowCount, '--column-count': columnCount } as CSSProperties}
      >
        {ranks.map(({ player: id, rank, score, record, isMember }) => {
          const player = findOwner(projectorState, id)
          return (
            player && (
              <li key={id} data-member={isMember || undefined}>
                {(wide || ranks.length > 8) && <span className={styles.rank}>{!isMember && rank}</span>}
                <Emblem player={player} size="1.4em" />
                <span className={styles.name}>
                  <span data-long={player.name.length > 16 || undefined}>
                    {player.name}
                    {wide && <small> {projectorState.players[id]?.person}</small>}
                  </span>
                  {!isMember && (
                    <i style={{ width: `${(Math.max(0, score ?? 0) / maxScore) * 100}%`, background: player.colour }} />
                  )}
                </span>
                {winners.includes(id) && <Trophy className={styles.trophy} size="1em" aria-label="Winner" />}
                {wide && <span className={styles.record}>{record}</span>}
                {score !== null && <b>{formatNumber(score)}</b>}
              </li>
            )
          )
        })}
      </ol>
    </AutoPager>
  )
}
