import type { ReactElement } from 'react'
import { formatNumber } from '@shared/util/text-format'
import type { ForceCard, LabelledLine, UnitCard } from '@shared/engine/force-rules'
import { joinClassNames } from '../ui/class-names'
import { FloatingPortrait } from '../ui/Picture'
import styles from './ForceScene.module.css'
import { AutoPager } from './Pages'
import scenes from './scenes.module.css'

/** Rule text, which is a sentence, is reduced to its label. Lists are shown in full. */
function summarizeLine({ label, text }: LabelledLine): string {
  return text === '' || text.endsWith('.') ? label : `${label}: ${text}`
}

export function ForceScene({ force }: { force: ForceCard }): ReactElement {
  const hasFewUnits = force.units.length <= 8
  return (
    <>
      <dl className={styles.stats}>
        {force.figures.map(({ label, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {force.lore && <p className={styles.lore}>{force.lore}</p>}
      {force.units.length === 0 ? (
        <p className={scenes.emptyMessage}>This force has no units yet.</p>
      ) : (
        <AutoPager
          columns={hasFewUnits ? 2 : 3}
          className={force.units.length <= 6 ? styles.spacious : undefined}
          balanced
        >
          {force.units.map((unit) => (
            <UnitSummary key={unit.id} unit={unit} />
          ))}
        </AutoPager>
      )}
    </>
  )
}

function UnitSummary({ unit }: { unit: UnitCard }): ReactElement {
  const figures = unit.figures
    .filter(({ text }) => text !== '0')
    .map(({ label, text }) => (/^[\d−-]/.test(text) ? `${label} ${text}`.replaceAll(' ', '\u00a0') : text))
  const kind = unit.datasheet && unit.datasheet !== unit.name ? [unit.datasheet] : []
  return (
    <article className={joinClassNames(scenes.card, styles.unit)}>
      <FloatingPortrait image={unit.portrait} size="4em" />
      <header>
        <h3>{unit.name}</h3>
        <span>{formatNumber(unit.points)} pts</span>
      </header>
      <p>{[...kind, ...figures].join(' · ')}</p>
      <ul>
        {unit.lines.map((line, index) => (
          <li key={index} data-tone={line.tone}>
            {summarizeLine(line)}
          </li>
        ))}
        {unit.unavailable && <li data-tone="bad">{unit.unavailable}</li>}
      </ul>
      {unit.lore && <p className={styles.lore}>{unit.lore}</p>}
    </article>
  )
}
