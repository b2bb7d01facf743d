import { Trophy, UserPlus } from 'lucide-react'
import type { ReactElement } from 'react'
import type { PlainCommand } from '@shared/game/commands'
import { getActivePlayers, getPlayerArmies, getArmy, getPlayer } from '@shared/model/players'
import { getCommandError } from '@shared/game/reducer'
import { formatNumber, formatCount } from '@shared/util/text-format'
import { formatHexLabel } from '@shared/model/hexes'
import { getInvolvedPlayers, findNearestArmies, getSide, getBattleEditError } from '@shared/rules/battles/battles'
import { getEligibleStandIns } from '@shared/rules/battles/pairings'
import type { Battle } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ExplanationPopover } from '@renderer/ui/Explain'
import { Card, Row, Stack } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { Select } from '@renderer/ui/Select'
import { FactList, MutedText, Tag } from '@renderer/ui/Text'
import { dispatchCommands, useCampaign } from '../../state/store'
import styles from './battles.module.css'
import { getWithdrawalActions } from './withdrawals'
import type { BriefPlayer, BriefSide } from '@shared/game/battle-brief'

interface Props {
  battle: Battle
  side: BriefSide
  index: number
}

/** One side of the brief: its players, their points limits with explanations, and pending effects. */
export function SideCard({ battle, side, index }: Props): ReactElement {
  const campaign = useCampaign()
  const lead = side.players[0] && getPlayer(campaign, side.players[0].player)
  return (
    <Card className={styles.side} style={{ borderTopColor: lead?.colour }}>
      <Row spread>
        <Row>
          <span className={styles.role}>{side.role ?? `Side ${index + 1}`}</span>
          {battle.victor === index && (
            <Tag tone="accent" icon={Trophy}>
              {battle.games.at(-1)?.outcome?.winner === null ? 'Prevails on the map' : 'Victor'}
            </Tag>
          )}
        </Row>
        <ExplanationPopover title={`Points of ${side.name}`} reason={side.pointsReason} className={styles.points}>
          {formatNumber(side.points)} points
        </ExplanationPopover>
      </Row>
      {side.players.map((player) => (
        <SidePlayerDetails key={player.player} battle={battle} fighter={player} shared={side.players.length > 1} />
      ))}
      {side.lines.length > 0 && <FactList lines={side.lines} />}
      {getBattleEditError(battle) === null && <SideMembershipMenu battle={battle} index={index} />}
    </Card>
  )
}

function SidePlayerDetails({
  battle,
  fighter,
  shared,
}: {
  battle: Battle
  fighter: BriefPlayer
  shared: boolean
}): ReactElement {
  const campaign = useCampaign()
  const player = getPlayer(campaign, fighter.player)
  const army = fighter.army === null ? null : getArmy(campaign, fighter.army)
  const nearest = getBattleEditError(battle) === null ? findNearestArmies(campaign, player.id, battle.wager) : []
  const choices = getPlayerArmies(campaign, player.id).filter((other) => other === army || nearest.includes(other))
  const detailParts = [
    choices.length < 2 && army?.name,
    player.codex,
    shared && formatCount(fighter.points, 'point'),
  ].filter(Boolean)
  return (
    <Stack gap={8}>
      <Row spread wrap>
        <Row gap={10}>
          <Emblem player={player} size={34} />
          <div className={styles.playerInfo}>
            <strong>{player.name}</strong>
            {detailParts.length > 0 && <MutedText small>{detailParts.join(' · ')}</MutedText>}
          </div>
        </Row>
        {choices.length > 1 && (
          <Select
            hideLabel
            label={`Army of ${player.name}`}
            className={styles.army}
            options={choices.map(({ id, name, hex }) => ({ id, label: name, detail: `At ${formatHexLabel(hex)}` }))}
            value={fighter.army}
            onChange={(armyId) => dispatchCommands({ type: 'chooseArmy', battle: battle.id, army: armyId })}
          />
        )}
      </Row>
      {fighter.lines.length > 0 && <FactList lines={fighter.lines} />}
    </Stack>
  )
}

/** Actions to join, stand in for or leave this side. Renders nothing if there are none. */
function SideMembershipMenu({ battle, index }: { battle: Battle; index: number }): ReactElement | null {
  const campaign = useCampaign()
  const standIns = index === 1 ? getEligibleStandIns(campaign, battle) : []
  const joinActions = getActivePlayers(campaign)
    .filter(({ id }) => !getInvolvedPlayers(battle).includes(id))
    .flatMap(({ id: player, name }) => {
      const join: PlainCommand = { type: 'joinSide', battle: battle.id, side: index, player }
      const standIn: PlainCommand = { type: 'standIn', battle: battle.id, player }
      return [
        ...(standIns.includes(player)
          ? [{ label: `${name} stands in`, onAction: () => dispatchCommands(standIn) }]
          : []),
        ...(getCommandError(campaign, join) === null
          ? [{ label: `${name} joins this side`, onAction: () => dispatchCommands(join) }]
          : []),
      ]
    })
  const withdrawals = getWithdrawalActions(campaign, battle, getSide(battle, index))
  if (joinActions.length + withdrawals.length === 0) return null
  const label =
    withdrawals.length > 0 ? 'Change who plays' : standIns.length > 0 ? 'Stand-in or team-mate' : 'Add a team-mate'
  return (
    <Row className={styles.footer}>
      <Menu
        label={label}
        items={[...joinActions, ...withdrawals]}
        trigger={
          <Button size="small" variant="quiet" icon={UserPlus}>
            {label}
          </Button>
        }
      />
    </Row>
  )
}
