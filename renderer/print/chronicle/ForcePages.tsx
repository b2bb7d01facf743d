import type { ReactElement } from 'react'
import type { ForceCard, UnitCard } from '@shared/engine/force-rules'
import { getPlayer } from '@shared/model/players'
import type { PlayerId } from '@shared/model/schemas'
import { findPlayerTeam } from '@shared/model/teams'
import { formatRecord } from '@shared/rules/scoring/battle-records'
import { formatList } from '@shared/util/text-format'
import type { PublicView } from '@shared/views/public/types'
import { formatUnitDistinctions, formatUnitProgress, isNotableUnit } from '@shared/views/reports/unit-summary'
import { Emblem } from '@renderer/ui/Emblem'
import { FloatingPortrait } from '@renderer/ui/Picture'
import { Chapter } from '../parts/Chapter'
import { SecondaryText, type ViewProps } from '../parts/Text'
import styles from './chronicle.module.css'

type Props = ViewProps & { turnViews: readonly PublicView[] }

function UnitEntry({ unit }: { unit: UnitCard }): ReactElement {
  const texts = [formatUnitProgress(unit), formatUnitDistinctions(unit), unit.lore]
  return (
    <div className={styles.unit}>
      <FloatingPortrait image={unit.portrait} size="6em" />
      <b>{unit.name}</b>
      {`\n${texts.filter(Boolean).join('\n')}`}
    </div>
  )
}

function ForceRoll({ force, hasHeading }: { force: ForceCard; hasHeading: boolean }): ReactElement {
  const otherNames = force.units.flatMap((unit) => (isNotableUnit(unit) ? [] : unit.name))
  return (
    <Chapter title={hasHeading ? force.name : 'Roll of honour'} level={3}>
      <p>
        <SecondaryText>{force.figures.map(({ label, text }) => `${label}: ${text}`).join(' · ')}</SecondaryText>
      </p>
      {force.lore && <p className={styles.lore}>{force.lore}</p>}
      <div className={styles.units}>
        {force.units.filter(isNotableUnit).map((unit) => (
          <UnitEntry key={unit.id} unit={unit} />
        ))}
      </div>
      {otherNames.length > 0 && <p>{`In the ranks: ${formatList(otherNames)}.`}</p>}
    </Chapter>
  )
}

function ForcePage({ view, turnViews, playerId }: Props & { playerId: PlayerId }): ReactElement {
  const player = getPlayer(view, playerId)
  const standing = view.standings.find((row) => row.player === playerId)
  const forces = view.forces.filter((force) => force.player === playerId)
  const fallenTexts = turnViews.flatMap(({ turn, unitNews }) =>
    unitNews
      .filter((news) => news.kind === 'fallen' && news.player === playerId)
      .map(({ unit }) => `${unit.name} (turn ${turn})`),
  )
  return (
    <section className={styles.forcePage}>
      <header style={{ borderColor: player.colour }}>
        <Emblem player={player} size="5em" />
        <div>
          <h2>{player.name}</h2>
          <p>{[player.person, player.codex, findPlayerTeam(view, playerId)?.name].filter(Boolean).join(' · ')}</p>
          {standing && (
            <p>{`Place ${standing.rank} of ${view.standings.length}. Battles: ${formatRecord(standing)}.`}</p>
          )}
        </div>
      </header>
      {forces.map((force) => (
        <ForceRoll key={force.id} force={force} hasHeading={force.name !== player.name} />
      ))}
      {fallenTexts.length > 0 && (
        <Chapter title="The fallen" level={3}>
          <p>{formatList(fallenTexts)}.</p>
        </Chapter>
      )}
    </section>
  )
}

/** A page for each player who has a unit, in the order of the standings. */
export function ForcePages({ view, turnViews }: Props): ReactElement[] {
  return view.standings
    .filter(({ player }) => view.forces.some((force) => force.player === player && force.units.length > 0))
    .map(({ player }) => <ForcePage key={player} view={view} turnViews={turnViews} playerId={player} />)
}
