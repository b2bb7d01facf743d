import type { ReactElement } from 'react'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { getPlayerName, getPlayer } from '@shared/model/players'
import { formatNumber } from '@shared/util/text-format'
import { formatDay } from '@shared/rules/turn/calendar'
import { Emblem } from '@renderer/ui/Emblem'
import { DocumentHeader } from '../parts/Chapter'
import { PrintFactList, SecondaryText, type ViewProps } from '../parts/Text'
import styles from './documents.module.css'
import type { BattleBriefData, BriefPlayer, BriefSide } from '@shared/game/battle-brief'

/** Empty rows make the sheet useful for a force that has not been entered. */
const MIN_TALLY_ROWS = 12

const WRITE_IN_LABELS = ['Agendas achieved', 'Out of Action tests', 'New honours and scars']

interface BriefProps extends ViewProps {
  brief: BattleBriefData
}

function TallyTable({
  view,
  brief,
  side,
  fighter,
}: BriefProps & { side: BriefSide; fighter: BriefPlayer }): ReactElement {
  const isCompact = side.players.length > 1 || brief.sides.length > 2
  const emptyRowCount = Math.max(isCompact ? 1 : 0, (isCompact ? 3 : MIN_TALLY_ROWS) - fighter.units.length)
  const headings = fighter.tally ?? brief.tally
  const boxes = headings.map((heading) => <td key={heading} />)
  return (
    <table className={styles.tally}>
      {side.players.length > 1 && <caption>{getPlayerName(view, fighter.player)}</caption>}
      <thead>
        <tr>
          {['Unit', ...headings].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {fighter.units.map(({ id, name, points, lines, progress }) => (
        <tbody key={id} className={styles.unit}>
          <tr>
            <th scope="row">
              <span className={styles.cost}>{formatNumber(points)}</span> {name}{' '}
              {progress?.xpToNextRank && (
                <span className={styles.nextRank}>{progress.xpToNextRank} XP to next rank</span>
              )}
            </th>
            {boxes}
          </tr>
          {lines.length > 0 && (
            <tr className={styles.honours}>
              <td colSpan={boxes.length + 1}>
                {lines.map(({ label, text }, index) => (
                  <span key={index}>
                    <b>{label}.</b> <span>{text}</span>{' '}
                  </span>
                ))}
              </td>
            </tr>
          )}
        </tbody>
      ))}
      <tbody>
        {Array.from({ length: emptyRowCount }, (_, row) => (
          <tr key={row}>
            <td />
            {boxes}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function BriefSideSection({ view, brief, side }: BriefProps & { side: BriefSide }): ReactElement {
  return (
    <section className={styles.side}>
      <div>
        <div className={styles.sideHead}>
          {side.role && <p className={styles.role}>{side.role}</p>}
          <h2>
            {side.players.map(({ player }) => (
              <span key={player}>
                <Emblem player={getPlayer(view, player)} size="0.9em" />{' '}
              </span>
            ))}
            {side.name}
          </h2>
          <b>{side.pointsReason}</b>
        </div>
        <PrintFactList lines={side.lines} />
        {side.players.map(({ player, army, points, lines }) => {
          const share = { label: getPlayerName(view, player), text: `${formatNumber(points)} points` }
          const fielded = view.armies[army ?? '']
          return (
            <div key={player} className={styles.fighter}>
              <PrintFactList
                lines={[
                  ...(side.players.length > 1 ? [share] : []),
                  ...(fielded ? [{ label: 'Army', text: fielded.name }] : []),
                  ...lines,
                ]}
              />
            </div>
          )
        })}
      </div>
      <div>
        {side.players.map((fighter) => (
          <TallyTable key={fighter.player} view={view} brief={brief} side={side} fighter={fighter} />
        ))}
      </div>
    </section>
  )
}

/** Null if the battle has a date of its own, which is among its lines, or if the calendar gives no single day. */
function getScheduledDay({ dates }: BriefProps['view'], { kind, date }: BriefProps['brief']): string | null {
  if (date !== null || kind === 'extra') return null
  if (kind === 'scenario' && dates.special) return dates.special
  return dates.gameNights.length === 1 ? (dates.gameNights[0] ?? null) : null
}

export function BattleBrief({ view, brief }: BriefProps): ReactElement {
  const earlier = brief.result === null ? [] : [{ label: 'So far', text: brief.result }]
  const day = getScheduledDay(view, brief)
  return (
    <div className={styles.onePage} data-one-page>
      <DocumentHeader
        logo={view.logo}
        campaign={view.name}
        title={brief.title}
        dateline={[brief.location, `Battle brief, turn ${view.turn}`, ...(day ? [formatDay(day, 'with year')] : [])]}
      />
      <PrintFactList lines={[...brief.lines, ...earlier]} />
      <div className={brief.sides.length > 2 ? styles.manySides : styles.sides}>
        {brief.sides.map((side, index) => (
          <BriefSideSection key={index} view={view} brief={brief} side={side} />
        ))}
      </div>
      <section className={styles.resultFields}>
        <h2>Result</h2>
        <ul className={styles.ticks}>
          {brief.sides.map(({ name }, index) => (
            <li key={index}>
              {name} won. Score <span className={styles.blank} />
            </li>
          ))}
          <li>Draw</li>
        </ul>
        {hasCrusadeForces(view) && (
          <div className={styles.writeIns}>
            {WRITE_IN_LABELS.map((label) => (
              <p key={label}>
                <SecondaryText>{label}</SecondaryText>
              </p>
            ))}
          </div>
        )}
        <SecondaryText>How it ended, and deeds worth telling:</SecondaryText>
      </section>
    </div>
  )
}
