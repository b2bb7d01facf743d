import type { ReactElement } from 'react'
import { formatSignedNumber } from '@shared/util/text-format'
import type { ProjectedRoll, ProjectorState } from '@shared/views/projector/projector-state'
import { Die } from '../ui/Die'
import { Emblem } from '../ui/Emblem'
import styles from './RollCard.module.css'

export function RollCard({ roll, players }: { roll: ProjectedRoll; players: ProjectorState['players'] }): ReactElement {
  const { title, where, faces, modifiers, total, result, tone } = roll
  const player = players[roll.players[0] ?? '']
  const sum = [
    faces.join(' + '),
    ...modifiers.map(({ value, reason }) => `${formatSignedNumber(value)}\u00a0${reason}`),
  ]
  return (
    <section key={roll.number} className={styles.card} aria-label="Roll">
      <div className={styles.subject}>
        <h2>{title}</h2>
        {(player || where) && (
          <p className={styles.owner}>
            {player && <Emblem player={player} size="1.1em" />}
            <span>{[player?.name, where].filter(Boolean).join(' · ')}</span>
          </p>
        )}
      </div>
      <div className={styles.throw}>
        <span className={styles.dice}>
          {faces.map((face, index) => (
            <Die key={index} face={face} size={faces.length > 4 ? '1.3em' : '2.4em'} />
          ))}
        </span>
        <p>{faces.length + modifiers.length > 1 ? `${sum.join(' ')}\u00a0=\u00a0${total}` : `Rolled ${total}`}</p>
      </div>
      <p className={styles.result} data-tone={tone} data-long={result.length > 40 || undefined}>
        {result}
      </p>
    </section>
  )
}
