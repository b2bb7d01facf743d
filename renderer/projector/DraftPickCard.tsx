import type { ReactElement } from 'react'
import type { Player } from '@shared/model/campaign'
import type { DraftPick } from '@shared/views/public/types'
import { Emblem } from '../ui/Emblem'
import styles from './ProjectorView.module.css'

export function DraftPickCard({ player, subject }: { player: Player; subject: DraftPick['subject'] }): ReactElement {
  return (
    <section className={styles.draftPick} style={{ borderColor: player.colour }} aria-label="Draft pick">
      <Emblem player={player} size="3.2em" />
      <div>
        <p className={styles.when}>Now picking a {subject}</p>
        <h3 className={styles.title} data-long={player.name.length > 12 || undefined}>
          {player.name}
        </h3>
        <p>{player.person}</p>
      </div>
    </section>
  )
}
