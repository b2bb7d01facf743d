import type { ReactElement, ReactNode } from 'react'
import { getPlayer } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import type { PlayerId, UnitId } from '@shared/model/schemas'
import { formatNumber, formatCount, formatSignedNumber } from '@shared/util/text-format'
import { formatCarriedOverState } from '@shared/rules/crusade/brief'
import { getBattleRoster } from '@shared/rules/crusade/games'
import { formatInjuryCount } from '@shared/rules/crusade/epic-heroes'
import { getCrusadePoints } from '@shared/rules/crusade/honours'
import { getPlayerPointsLimit, getMusterUnavailability } from '@shared/rules/crusade/muster'
import type { CrusadeUnit } from '@shared/model/crusade'
import { getUnitPoints, getTotalPoints } from '@shared/rules/crusade/units'
import type { Battle } from '@shared/model/turn'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { ExplanationPopover } from '@renderer/ui/Explain'
import { Card, Row } from '@renderer/ui/Layout'
import { Checkbox } from '@renderer/ui/Toggles'
import { RankInsignia, Meter } from '../../forces/crusade/Rank'
import styles from './game.module.css'

/** One force in one battle. `campaign` is a past state during a correction. */
export interface BattleForceProps {
  campaign: Campaign
  battle: Battle
  player: PlayerId
}

/** A force's card, with its points and the battle's limit in the header. */
export function BattleForceCard(
  props: BattleForceProps & { title: string; units: CrusadeUnit[]; children: ReactNode },
): ReactElement {
  const { campaign, battle, player, title, units, children } = props
  const owner = getPlayer(campaign, player)
  const { side, perPlayer, reason } = getPlayerPointsLimit(campaign, battle, player)
  const points = getTotalPoints(units)
  return (
    <Card role="group" aria-label={`${title} of ${owner.name}`} className={styles.force}>
      <Row spread gap={12}>
        <strong className={styles.nameLabel}>
          <PlayerBadge player={owner} size={24} />
        </strong>
        <span className={styles.total} data-over={points > perPlayer || undefined}>
          <strong>{formatNumber(points)}</strong> of{' '}
          <ExplanationPopover
            title={`Points of ${owner.name}`}
            reason={perPlayer < side ? `An even share of the side’s ${reason}.` : reason}
          >
            {formatNumber(perPlayer)}
          </ExplanationPopover>{' '}
          points
        </span>
      </Row>
      <Meter value={points} max={perPlayer} />
      {children}
    </Card>
  )
}

interface Props extends BattleForceProps {
  value: readonly UnitId[]
  onToggle(unit: UnitId, mustered: boolean): void
}

export function MusterList({ campaign, battle, player, value, onToggle }: Props): ReactElement {
  const checkedIds = new Set(value)
  const roster = getBattleRoster(campaign, battle, player)
  const remainingPoints =
    getPlayerPointsLimit(campaign, battle, player).perPlayer -
    getTotalPoints(roster.filter(({ id }) => checkedIds.has(id)))
  return (
    <table className={styles.rows}>
      <thead>
        <tr>
          <th>
            Units ·{' '}
            <span data-over={remainingPoints < 0 || undefined}>
              {formatCount(Math.abs(remainingPoints), 'point')} {remainingPoints < 0 ? 'over' : 'left'}
            </span>
          </th>
          <th>Rank</th>
          <th>Crusade points</th>
          <th>Cost</th>
        </tr>
      </thead>
      <tbody>
        {roster.map((unit) => {
          const unavailableReason = getMusterUnavailability(campaign, battle, player, unit)
          const state = [
            formatCarriedOverState(campaign, battle, player, unit),
            unit.injuries > 0 && formatInjuryCount(unit.injuries),
          ]
          const crusadePoints = getCrusadePoints(campaign, unit)
          return (
            <tr key={unit.id} data-out={!checkedIds.has(unit.id) || undefined}>
              <th scope="row">
                <Checkbox
                  label={unit.name}
                  hint={unavailableReason ?? state.filter(Boolean).join(' · ')}
                  value={checkedIds.has(unit.id)}
                  onChange={(mustered) => onToggle(unit.id, mustered)}
                />
              </th>
              <td>
                <RankInsignia campaign={campaign} unit={unit} size={18} />
              </td>
              <td>{crusadePoints === 0 ? '' : formatSignedNumber(crusadePoints)}</td>
              <td>{formatNumber(getUnitPoints(unit))}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
