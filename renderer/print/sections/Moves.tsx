import type { ReactElement } from 'react'
import { hasArmies } from '@shared/model/capabilities'
import { getAllArmies, getPlayer } from '@shared/model/players'
import { findHex, formatHexLabel, getHexValue } from '@shared/model/hexes'
import { describeRoute } from '@shared/rules/map/movement'
import { groupReportEvents } from '@shared/views/reports/turn-summary'
import { formatHexName } from '@shared/views/reports/headlines'
import { Emblem } from '@renderer/ui/Emblem'
import styles from './sections.module.css'
import { Chapter } from '../parts/Chapter'
import { EventLog, PrintTable, SecondaryText, PlayerLabel, type ViewProps } from '../parts/Text'

/** Lists the armies that moved. Before orders are processed, lists every army's position. */
export function MovesSection({ view }: ViewProps): ReactElement | null {
  if (!hasArmies(view)) return null
  const isProcessed = view.phase !== 'setup' && view.phase !== 'orders'
  const moves = new Map(view.moves.map((move) => [move.army, move]))
  const armies = getAllArmies(view).filter(({ id }) => !isProcessed || moves.has(id))
  const { failedOrders } = groupReportEvents(view)
  if (armies.length + failedOrders.length === 0) return null
  return (
    <Chapter title={isProcessed ? 'Moves' : 'Armies'}>
      {view.phase === 'orders' && (
        <SecondaryText>No army has moved yet. Orders are secret until they are processed.</SecondaryText>
      )}
      <ul className={styles.moves}>
        {armies.map((army) => {
          const move = moves.get(army.id)
          return (
            <li key={army.id}>
              <Emblem player={getPlayer(view, army.player)} size="1.2em" />
              <span>
                <b>{army.name}</b>{' '}
                {move
                  ? `${formatHexLabel(move.path[0] ?? '')} to ${formatHexName(view, move.path.at(-1) ?? army.hex)} `
                  : `at ${formatHexName(view, army.hex)}`}
                {move && <SecondaryText>{describeRoute(move, move.fuel)}</SecondaryText>}
              </span>
            </li>
          )
        })}
      </ul>
      <EventLog events={failedOrders} />
    </Chapter>
  )
}

export function HexTransfersSection({ view, level }: ViewProps & { level?: 3 }): ReactElement | null {
  if (view.phase === 'setup' || view.handovers.length === 0) return null
  return (
    <Chapter title="Hexes that changed hands" level={level} keepTogether={view.handovers.length <= 8}>
      <PrintTable headings={['Hex', 'From', 'To', 'Victory points']} numericHeadings={['Victory points']}>
        {view.handovers.map(({ hex, from, to }) => {
          const mapHex = findHex(view, hex)
          return (
            <tr key={hex}>
              <th scope="row">{formatHexName(view, hex)}</th>
              <td>
                <PlayerLabel view={view} player={from} />
              </td>
              <td>
                <PlayerLabel view={view} player={to} />
              </td>
              <td data-number>{mapHex && getHexValue(view, mapHex)}</td>
            </tr>
          )
        })}
      </PrintTable>
    </Chapter>
  )
}
