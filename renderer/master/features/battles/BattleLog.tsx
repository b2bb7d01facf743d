import { useMemo, type ReactElement } from 'react'
import { createEventFormatter } from '@shared/game/event-format'
import type { Battle } from '@shared/model/turn'
import { Die } from '@renderer/ui/Die'
import { Section } from '@renderer/ui/Layout'
import { useHistory } from '../../state/store'
import styles from './battles.module.css'

export function BattleLog({ battle }: { battle: Battle }): ReactElement {
  const { campaign, entries } = useHistory()
  const formattedEvents = useMemo(
    () =>
      entries
        .filter(({ turn }) => turn >= battle.declaredTurn && turn <= battle.turn)
        .flatMap(({ events }) => events.filter((event) => event.battle === battle.id))
        .map(createEventFormatter(campaign)),
    [campaign, entries, battle],
  )
  return (
    <Section title="What happened">
      <ol className={styles.log}>
        {formattedEvents.map(({ text, roll }, index) => (
          <li key={index} data-tone={roll?.tone}>
            <span className={styles.dice}>
              {roll?.faces.slice(0, 2).map((face, die) => (
                <Die key={die} face={face} size={18} />
              ))}
            </span>
            <span>{text}</span>
          </li>
        ))}
      </ol>
    </Section>
  )
}
