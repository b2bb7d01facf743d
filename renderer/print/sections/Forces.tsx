import type { ReactElement } from 'react'
import { formatNumber, formatCount } from '@shared/util/text-format'
import type { ForceCard, LabelledLine, UnitCard } from '@shared/engine/force-rules'
import { PrintFactList, SecondaryText, type ViewProps } from '../parts/Text'
import { Emblem } from '@renderer/ui/Emblem'
import { FloatingPortrait } from '@renderer/ui/Picture'
import { getPlayer } from '@shared/model/players'
import styles from './cards.module.css'

function StatisticList({ figures }: { figures: readonly LabelledLine[] }): ReactElement | null {
  if (figures.length === 0) return null
  return (
    <p className={styles.stats}>
      {figures.map(({ label, text }) => (
        <span key={label}>
          <SecondaryText>{label}</SecondaryText> <b>{text}</b>
        </span>
      ))}
    </p>
  )
}

function UnitSummary({ unit }: { unit: UnitCard }): ReactElement {
  const kind = [unit.datasheet !== unit.name && unit.datasheet, formatCount(unit.models, 'model'), ...unit.keywords]
  const unavailableLines: LabelledLine[] = unit.unavailable
    ? [{ label: 'Cannot fight', text: unit.unavailable, tone: 'bad' }]
    : []
  return (
    <li className={styles.unit} data-out={unit.unavailable !== null}>
      <FloatingPortrait image={unit.portrait} size="5em" />
      <p className={styles.unitHead}>
        <b>{unit.name}</b> <span>{formatNumber(unit.points)} points</span>
      </p>
      <p>
        <SecondaryText>{kind.filter(Boolean).join(' · ')}</SecondaryText>
      </p>
      <StatisticList figures={unit.figures} />
      <PrintFactList lines={[...unavailableLines, ...unit.lines]} />
      {unit.lore && <p className={styles.lore}>{unit.lore}</p>}
    </li>
  )
}

/** A force's statistics and unit cards. */
export function ForceSection({ view, force }: ViewProps & { force: ForceCard }): ReactElement {
  return (
    <div className={styles.force}>
      <div className={styles.forceHead}>
        <h3>
          <Emblem player={getPlayer(view, force.player)} size="1em" /> {force.name}
        </h3>
        <StatisticList figures={force.figures} />
      </div>
      {force.lore && <p className={styles.lore}>{force.lore}</p>}
      {force.units.length === 0 && <SecondaryText>No units yet.</SecondaryText>}
      <ul className={styles.units}>
        {force.units.map((unit) => (
          <UnitSummary key={unit.id} unit={unit} />
        ))}
      </ul>
    </div>
  )
}
