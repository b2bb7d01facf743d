import type { ReactElement } from 'react'
import { hasArmies } from '@shared/model/capabilities'
import { getActivePlayers, isAbsent, getPlayerName, getPlayer, getCurrentTurnRecord } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import type { PlayerId } from '@shared/model/schemas'
import { getHex, formatHexTitle } from '@shared/model/hexes'
import {
  getBattlesToSettle,
  getTurnBattles,
  formatBattleTitle,
  getSideLead,
  getBattlePlayers,
  isTurnGame,
  formatSideName,
  getBattleEditError,
} from '@shared/rules/battles/battles'
import { getEligibleStandIns } from '@shared/rules/battles/pairings'
import { describeOutcome } from '@shared/rules/battles/results'
import type { Battle } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { Stack } from '@renderer/ui/Layout'
import { Menu, type MenuAction } from '@renderer/ui/Menu'
import { Tag } from '@renderer/ui/Text'
import { getWithdrawalActions } from '../battles/withdrawals'
import { useCampaign } from '../../state/store'
import { createCommandAction } from '../../common/commands'
import { navigateTo } from '../../state/navigation'
import styles from './panel.module.css'
import { getUnplayedBattleActions } from './unplayed-battle-actions'
import { formatBattleLocation } from '@shared/game/battle-brief'
import { formatList } from '@shared/util/text-format'

function getBattleActions(campaign: Campaign, battle: Battle): MenuAction[] {
  const { id } = battle
  const openBattle = (): void => navigateTo('battles', { kind: 'battle', id })
  return [
    { label: 'Open the brief', detail: 'Points, mission and which army fights.', onAction: openBattle },
    ...getEligibleStandIns(campaign, battle).map((player) =>
      createCommandAction(campaign, `${getPlayerName(campaign, player)} stands in`, {
        type: 'standIn',
        battle: id,
        player,
      }),
    ),
    ...battle.sides.flatMap((side) => getWithdrawalActions(campaign, battle, side)),
    ...(campaign.phase === 'battles' || battle.kind === 'extra' ? getUnplayedBattleActions(campaign, battle) : []),
  ]
}

function getBattleStatusTag(campaign: Campaign, battle: Battle): [string, 'plain' | 'accent' | 'good' | 'bad'] | null {
  const outcome = battle.games.at(-1)?.outcome
  const names = battle.sides.map((side) => formatSideName(campaign, side))
  const absent = getBattlePlayers(battle).find((player) => isAbsent(campaign, player))
  const standIn = battle.sides.find((side) => side.standsInFor !== null)?.standsInFor
  if (battle.status === 'void') return ['Void', 'plain']
  if (battle.status === 'forfeited') return [`Forfeited to ${names[battle.victor ?? 0]}`, 'plain']
  if (battle.status === 'settling') return ['Rolls or choices are waiting', 'accent']
  if (outcome) return [describeOutcome(outcome, names), 'good']
  if (battle.turn > campaign.turn) return ['Carried over to the next turn', 'plain']
  if (absent) return [`${getPlayerName(campaign, absent)} is absent`, 'bad']
  if (battle.games.length > 1) return ['The stakes have escalated', 'accent']
  if (standIn) return [`Standing in for ${getPlayerName(campaign, standIn)}`, 'plain']
  return battle.declaredTurn < campaign.turn ? [`Carried over from turn ${battle.declaredTurn}`, 'plain'] : null
}

function BattleItem({ battle }: { battle: Battle }): ReactElement {
  const campaign = useCampaign()
  const title = formatBattleTitle(campaign, battle)
  const locationText =
    battle.kind === 'paired' && !hasArmies(campaign) && battle.site === null
      ? battle.mission
      : formatBattleLocation(campaign, battle)
  const [status, tone] = getBattleStatusTag(campaign, battle) ?? []
  return (
    <ListItem
      icon={
        <span className={styles.emblems}>
          {battle.sides.slice(0, 3).map((side) => (
            <Emblem key={getSideLead(side)} player={getPlayer(campaign, getSideLead(side))} />
          ))}
        </span>
      }
      title={title}
      detail={
        <>
          {battle.wager === null ? locationText : `Over ${formatHexTitle(campaign, getHex(campaign, battle.wager))}`}
          {status && (
            <span className={styles.status}>
              <Tag bare tone={tone}>
                {status}
              </Tag>
            </span>
          )}
        </>
      }
      onPress={() => navigateTo('battles', { kind: 'battle', id: battle.id })}
      actions={
        battle.status === 'planned' && (
          <Menu label={`More for ${title}`} items={() => getBattleActions(campaign, battle)} />
        )
      }
    />
  )
}

/** A player with a bye, and the sides that they can join. */
function ByeItem({ player, battles }: { player: PlayerId; battles: Battle[] }): ReactElement {
  const campaign = useCampaign()
  const openBattles = battles.filter(
    (battle) => isTurnGame(battle) && battle.turn === campaign.turn && !getBattleEditError(battle),
  )
  const getJoinActions = (): MenuAction[] =>
    openBattles.flatMap((battle) =>
      battle.sides.map((side, index) =>
        createCommandAction(
          campaign,
          `Join ${formatSideName(campaign, side)}`,
          { type: 'joinSide', battle: battle.id, side: index, player },
          `Against ${formatList(battle.sides.toSpliced(index, 1).map((other) => formatSideName(campaign, other)))}`,
        ),
      ),
    )
  const join = <Menu label="Join a side" items={getJoinActions} trigger={<Button size="small">Join a side</Button>} />
  return (
    <ListItem
      icon={<Emblem player={getPlayer(campaign, player)} />}
      title={getPlayerName(campaign, player)}
      detail={isAbsent(campaign, player) ? 'Absent' : hasArmies(campaign) ? 'Has a bye' : 'No game'}
      actions={openBattles.length > 0 && !isAbsent(campaign, player) && join}
    />
  )
}

/** The battles that can have a result in a phase that does not list the pairings. */
export function OpenBattleList(): ReactElement | null {
  const battles = getBattlesToSettle(useCampaign())
  if (battles.length === 0) return null
  return (
    <Stack gap={6} role="group" aria-label="Battles to settle">
      {battles.map((battle) => (
        <BattleItem key={battle.id} battle={battle} />
      ))}
    </Stack>
  )
}

export function BattleList(): ReactElement | null {
  const campaign = useCampaign()
  const battles = getTurnBattles(campaign)
  const playing = new Set(battles.flatMap(getBattlePlayers))
  // Without pairings, nobody is left out.
  const hasPairings = battles.some(isTurnGame)
  const unpaired = getActivePlayers(campaign).flatMap(({ id }) =>
    !playing.has(id) && (hasPairings || isAbsent(campaign, id)) ? [id] : [],
  )
  const byes = hasArmies(campaign) ? getCurrentTurnRecord(campaign).byes : unpaired
  if (battles.length + byes.length === 0) return null
  return (
    <Stack gap={6} role="group" aria-label="Pairings">
      {battles.map((battle) => (
        <BattleItem key={battle.id} battle={battle} />
      ))}
      {byes.map((player) => (
        <ByeItem key={player} player={player} battles={battles} />
      ))}
    </Stack>
  )
}
