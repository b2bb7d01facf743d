import type { ReactElement } from 'react'
import type { BattleBriefData } from '@shared/game/battle-brief'
import { createBoxAround } from '@shared/model/geometry'
import type { BattlePhoto } from '@shared/model/pictures'
import { getPlayer, getPlayerName } from '@shared/model/players'
import { getHexCentre } from '@shared/rules/map/map-geometry'
import { formatNumber } from '@shared/util/text-format'
import {
  findBattleHexId,
  getBattleConsequences,
  getBattleDetails,
  getScoredSides,
} from '@shared/views/reports/battle-reports'
import { formatBattleHeadline, formatHexName } from '@shared/views/reports/headlines'
import { Emblem } from '@renderer/ui/Emblem'
import { Picture } from '@renderer/ui/Picture'
import { StoryText } from '@renderer/ui/StoryText'
import { MapSvg } from '../map/MapSvg'
import { SecondaryText, type ViewProps } from '../parts/Text'
import styles from './gazette.module.css'

/** In hex radii: the hex and its neighbours. */
const CLOSE_UP_RADIUS = 2.7

type BattleProps = ViewProps & { battle: BattleBriefData }

function CloseUp({ view, battle }: BattleProps): ReactElement | null {
  const hexId = findBattleHexId(view, battle)
  const centre = hexId !== null && getHexCentre(view.map, hexId)
  if (!centre) return null
  return (
    <MapSvg
      mapState={view}
      label={`The map around ${formatHexName(view, hexId)}`}
      crop={createBoxAround(centre, CLOSE_UP_RADIUS)}
      changed={[hexId]}
      className={styles.closeUp}
    />
  )
}

function Photo({ photo: { image, caption } }: { photo: BattlePhoto }): ReactElement {
  return (
    <figure className={styles.photo}>
      <Picture image={image} alt={caption || 'A photo of the battle'} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  )
}

function Scoreline({ view, battle }: BattleProps): ReactElement {
  return (
    <ul className={styles.scoreline}>
      {getScoredSides(battle).map(({ side, score, isWinner }, index) => {
        const terms = [
          side.role,
          side.standsInFor !== null && `for ${getPlayerName(view, side.standsInFor)}`,
          `${formatNumber(side.points)} points`,
        ]
        return (
          <li key={index} data-winner={isWinner}>
            {side.players.map(({ player }) => (
              <Emblem key={player} player={getPlayer(view, player)} size="1.5em" />
            ))}
            {score !== null && <b>{score}</b>}
            <span>
              {side.name} <small>{terms.filter(Boolean).join(', ')}</small>
            </span>
          </li>
        )
      })}
    </ul>
  )
}

/** A battle with its close-up, story, consequences and photos. */
export function BattleReport({ view, battle }: BattleProps): ReactElement {
  const consequences = getBattleConsequences(view, battle)
  const [onlyPhoto] = battle.photos.length === 1 ? battle.photos : []
  return (
    <article className={styles.battle}>
      <div className={styles.battleRow}>
        <CloseUp view={view} battle={battle} />
        <div className={styles.battleText}>
          <h3>{formatBattleHeadline(view, battle)}</h3>
          <Scoreline view={view} battle={battle} />
          <p>
            <SecondaryText>
              {[battle.result ?? 'Still to be played', ...getBattleDetails(battle)].join(' · ')}
            </SecondaryText>
          </p>
          {battle.story.trim() !== '' && <StoryText text={battle.story} />}
          {consequences.length > 0 && <p className={styles.consequences}>{consequences.join(' ')}</p>}
        </div>
        {onlyPhoto && <Photo photo={onlyPhoto} />}
      </div>
      {battle.photos.length > 1 && (
        <div className={styles.photos}>
          {battle.photos.map((photo) => (
            <Photo key={photo.image} photo={photo} />
          ))}
        </div>
      )}
    </article>
  )
}
