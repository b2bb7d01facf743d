import type { ReactElement } from 'react'
import type { Mention } from '@shared/model/gazette'
import { getPlayer } from '@shared/model/players'
import { truncateText } from '@shared/views/map-scene/primitives'
import { findMentionPortrait } from '@shared/views/reports/mentions'
import { Emblem } from '@renderer/ui/Emblem'
import { Picture } from '@renderer/ui/Picture'
import { Chapter } from '../parts/Chapter'
import { SecondaryText, type ViewProps } from '../parts/Text'
import styles from './gazette.module.css'

type Props = ViewProps & { title: string; mentions: readonly Mention[] }

/** A card for each award. If some cards have a portrait, the others have a large emblem in its stead. */
export function MentionsSection({ view, title, mentions }: Props): ReactElement | null {
  if (mentions.length === 0) return null
  const portraits = mentions.map((mention) => findMentionPortrait(view, mention))
  return (
    <Chapter title={title} keepTogether>
      <ul className={styles.mentions}>
        {mentions.map((mention, index) => {
          const player = getPlayer(view, mention.player)
          const portrait = portraits[index] ?? null
          return (
            <li key={index}>
              <p className={styles.mentionTitle}>{mention.title}</p>
              {portraits.some(Boolean) && (
                <div className={styles.portrait}>
                  {portrait ? <Picture image={portrait} /> : <Emblem player={player} size="5em" />}
                </div>
              )}
              <div className={styles.recipient}>
                <Emblem player={player} size="2.3em" />
                <p>
                  <b>{mention.unit?.name ?? player.name}</b>
                  <SecondaryText>{mention.unit ? truncateText(player.name, 48) : player.person}</SecondaryText>
                </p>
              </div>
              <p>{mention.text}</p>
            </li>
          )
        })}
      </ul>
    </Chapter>
  )
}
