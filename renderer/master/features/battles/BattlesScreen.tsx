import { Plus, Swords } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { hasArmies, hasSelfArrangedGames } from '@shared/model/capabilities'
import { buildPairingCommands } from '@shared/game/command-batches'
import { getPlayerName, getPlayer } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import { formatList } from '@shared/util/text-format'
import { getTurnBattles, formatBattleTitle, isBattleOpen, getSideLead } from '@shared/rules/battles/battles'
import { formatBattleLocation } from '@shared/game/battle-brief'
import { getPresentByes } from '@shared/rules/battles/challenges'
import { getPhaseError } from '@shared/rules/turn/phases'
import { getDueScenarios } from '@shared/rules/battles/scenarios'
import type { Battle } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { EmptyState, ListDetail } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText, Tag } from '@renderer/ui/Text'
import { useMainButtonKey } from '../side-panel/primary-button'
import { dispatchCommands, useCampaign } from '../../state/store'
import { navigateTo, setSelection, useSelectedId } from '../../state/navigation'
import { BattleDetail } from './BattleDetail'
import styles from './battles.module.css'
import { PreviousBattleSummary } from './JustFinished'
import { useBattleAutoAdvance } from './useAutoAdvance'
import { PairDialog } from './PairDialog'
import { DueScenarioCard } from './ScenarioDue'
import { RecordGameButton } from './RecordGameButton'
import { getFirstTurn, getTurnRange } from '@shared/model/first-turn'

export function BattlesScreen(): ReactElement {
  const campaign = useCampaign()
  const selected = campaign.battles[useSelectedId('battle') ?? '']
  const [browsedTurn, setBrowsedTurn] = useState<number | null>(null)
  const [isPairing, setIsPairing] = useState(false)
  const turn = Math.min(campaign.turn, browsedTurn ?? selected?.turn ?? campaign.turn)
  const battles = getTurnBattles(campaign, turn)
  const displayedBattle = battles.find((battle) => battle === selected) ?? battles.find(isBattleOpen) ?? battles[0]
  const byes = campaign.turnRecords.slice(turn - 1, turn).flatMap(getPresentByes)
  const isCurrentTurn = turn === campaign.turn
  const displayedBattleId = displayedBattle?.id
  const transition = useBattleAutoAdvance(displayedBattleId)
  useMainButtonKey()
  // Store the selection, or it would change as soon as the last open battle is finished.
  useEffect(
    () => void (displayedBattleId && setSelection({ kind: 'battle', id: displayedBattleId })),
    [displayedBattleId],
  )

  const list = (
    <>
      <Select
        hideLabel
        label="Turn"
        options={getTurnRange(campaign, campaign.turn)
          .map((each) => ({ id: String(each), label: `Battles of turn ${each}` }))
          .reverse()}
        value={String(turn)}
        onChange={(id) => setBrowsedTurn(Number(id))}
      />
      {battles.map((battle) => (
        <ListItem
          key={battle.id}
          icon={<SideLeadEmblems campaign={campaign} battle={battle} />}
          title={formatBattleTitle(campaign, battle)}
          detail={
            <>
              {formatBattleLocation(campaign, battle)} · <BattleStatusTag battle={battle} turn={turn} />
            </>
          }
          selected={battle === displayedBattle}
          onPress={() => setSelection({ kind: 'battle', id: battle.id })}
        />
      ))}
      {byes.length > 0 && (
        <MutedText small>Bye: {formatList(byes.map((player) => getPlayerName(campaign, player)))}.</MutedText>
      )}
      {isCurrentTurn &&
        getDueScenarios(campaign).map((scenario) => <DueScenarioCard key={scenario.id} scenario={scenario} />)}
      {isCurrentTurn && <RecordGameButton variant={hasArmies(campaign) ? 'quiet' : 'plain'} />}
      {isCurrentTurn && !hasSelfArrangedGames(campaign) && (
        <Button
          icon={Plus}
          variant={hasArmies(campaign) ? 'quiet' : 'plain'}
          disabledReason={getPhaseError(campaign, 'battles', 'challenges')}
          onPress={() => setIsPairing(true)}
        >
          {hasArmies(campaign) ? 'Pair by decree' : 'Arrange a battle'}
        </Button>
      )}
    </>
  )
  return (
    <ListDetail label="Battles" list={list}>
      {displayedBattle ? (
        <BattleDetail
          key={displayedBattle.id}
          battle={displayedBattle}
          previousBattleSummary={transition && <PreviousBattleSummary transition={transition} />}
        />
      ) : (
        <NoBattlesMessage campaign={campaign} turn={turn} onBrowse={setBrowsedTurn} />
      )}
      {isPairing && <PairDialog onClose={() => setIsPairing(false)} />}
    </ListDetail>
  )
}

function SideLeadEmblems({ campaign, battle }: { campaign: Campaign; battle: Battle }): ReactElement {
  return (
    <span className={styles.leadEmblems}>
      {battle.sides.slice(0, battle.kind === 'scenario' ? 2 : 3).map((side, index) => (
        <Emblem key={index} player={getPlayer(campaign, getSideLead(side))} size={19} />
      ))}
    </span>
  )
}

function BattleStatusTag({ battle, turn }: { battle: Battle; turn: number }): ReactElement {
  const { status, games } = battle
  const planned = games.length > 1 ? 'Escalated' : 'To play'
  const statusLabels = { planned, settling: 'Aftermath', settled: 'Settled', forfeited: 'Forfeited', void: 'Void' }
  if (battle.turn > turn) return <Tag bare>Carried over</Tag>
  return (
    <Tag bare tone={isBattleOpen(battle) ? 'accent' : status === 'settled' ? 'good' : 'plain'}>
      {statusLabels[status]}
    </Tag>
  )
}

function NoBattlesMessage({
  campaign,
  turn,
  onBrowse,
}: {
  campaign: Campaign
  turn: number
  onBrowse(turn: number): void
}): ReactElement {
  const proposal = turn === campaign.turn ? buildPairingCommands(campaign) : []
  const action =
    proposal.length > 0 ? (
      <Button variant="primary" onPress={() => dispatchCommands(proposal, 'the proposed pairings')}>
        Propose pairings
      </Button>
    ) : turn > getFirstTurn(campaign) ? (
      <Button onPress={() => onBrowse(turn - 1)}>See the battles of turn {turn - 1}</Button>
    ) : (
      <Button onPress={() => navigateTo('map')}>Back to the turn</Button>
    )
  return (
    <EmptyState
      icon={Swords}
      title={`No battles in turn ${turn}${turn === campaign.turn ? ' yet' : ''}`}
      action={action}
    >
      {hasArmies(campaign)
        ? 'Battles come from challenges, once the orders are processed.'
        : hasSelfArrangedGames(campaign)
          ? 'Players arrange their own games. Record each one when it is played.'
          : 'Arrange battles yourself, or have them proposed.'}
    </EmptyState>
  )
}
