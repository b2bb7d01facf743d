import { Plus, Swords } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { hasArmies, hasSelfArrangedGames } from '@shared/model/capabilities'
import { formatCount } from '@shared/util/text-format'
import { getTurnBattles, getBattlesToSettle, isTurnGame } from '@shared/rules/battles/battles'
import { getTurnDates, formatDay, formatGameNights, type TurnDates } from '@shared/rules/turn/calendar'
import { getNextPairingCommand } from '@shared/game/pairing-proposals'
import { getDueScenarios } from '@shared/rules/battles/scenarios'
import { Button } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { MutedText } from '@renderer/ui/Text'
import { openResultEntry } from '../battles/result-entry-state'
import { useCampaign } from '../../state/store'
import { CommandButton } from '../../common/commands'
import { navigateTo, setSelection } from '../../state/navigation'
import { createLazyComponent } from '../../common/lazy'
import { BattleList } from './BattleList'
import { dispatchProposedPairings } from './ChallengesPanel'
import { MAIN_BUTTON_PROPS } from './primary-button'
import { PhaseFrame } from './PhaseFrame'
import { RecordGameButton } from '../battles/RecordGameButton'
import { AbsenceMenu } from './AbsenceMenu'

const PairDialog = createLazyComponent(async () => (await import('../battles/PairDialog')).PairDialog)

function formatBattleDates(dates: TurnDates): string {
  const sentences = [
    dates.gameNights.length > 0 && `Game night ${formatGameNights(dates)}.`,
    dates.battlesEnd && `Results by ${formatDay(dates.battlesEnd)}.`,
  ]
  return sentences.filter(Boolean).join(' ') || `The turn runs until ${formatDay(dates.end)}.`
}

export function BattlesPanel(): ReactElement {
  const campaign = useCampaign()
  const [pairing, setPairing] = useState(false)
  const dates = getTurnDates(campaign, campaign.turn)
  const unsettled = getBattlesToSettle(campaign)
  const [dueScenario] = getDueScenarios(campaign)
  const isSelfArranged = hasSelfArrangedGames(campaign)
  const isPairedByMaster = !hasArmies(campaign) && !isSelfArranged
  const canProposePairings = useMemo(
    () => isPairedByMaster && getNextPairingCommand(campaign) !== null,
    [campaign, isPairedByMaster],
  )
  const battles = getTurnBattles(campaign)
  const hasNoBattles = battles.length === 0
  const hasNoPairings = !battles.some(isTurnGame)
  // The main button must not lead a newcomer past a turn in which nothing is recorded.
  const needsFirstGame = isSelfArranged && hasNoBattles && !dueScenario

  function renderMainButton(): ReactElement {
    const [next] = unsettled
    if (next)
      return (
        <Button {...MAIN_BUTTON_PROPS} onPress={() => openResultEntry(next.id)}>
          Enter results
        </Button>
      )
    if (dueScenario)
      return (
        <Button {...MAIN_BUTTON_PROPS} onPress={() => navigateTo('battles', null)}>
          Set up the scenario
        </Button>
      )
    if (canProposePairings && hasNoPairings)
      return (
        <Button {...MAIN_BUTTON_PROPS} onPress={dispatchProposedPairings}>
          Propose pairings
        </Button>
      )
    return (
      <CommandButton
        {...(!needsFirstGame && MAIN_BUTTON_PROPS)}
        command={{ type: 'closeBattles' }}
        onDone={() => setSelection(null)}
      >
        On to the report
      </CommandButton>
    )
  }

  return (
    <PhaseFrame
      detail={formatBattleDates(dates)}
      waiting={
        unsettled.length > 0 && <MutedText>{formatCount(unsettled.length, 'battle')} still to settle.</MutedText>
      }
      buttons={
        <>
          {isPairedByMaster && (
            <Button icon={Plus} onPress={() => setPairing(true)}>
              Arrange a battle
            </Button>
          )}
          {isSelfArranged && <RecordGameButton {...(needsFirstGame && MAIN_BUTTON_PROPS)} />}
          {renderMainButton()}
        </>
      }
    >
      <BattleList />
      {hasNoBattles && (
        <MutedText>
          {isPairedByMaster
            ? 'No battles yet. Pair them yourself, or take a proposal.'
            : isSelfArranged
              ? 'No games yet. Players arrange their own, and you record each one.'
              : 'There are no battles this turn.'}
        </MutedText>
      )}
      {canProposePairings && (!hasNoPairings || unsettled.length > 0) && (
        <Button onPress={dispatchProposedPairings}>{hasNoPairings ? 'Propose pairings' : 'Propose the rest'}</Button>
      )}
      {canProposePairings && hasNoPairings && unsettled.length === 0 && (
        <CommandButton size="small" command={{ type: 'closeBattles' }}>
          {hasNoBattles ? 'Nobody played this turn' : 'On to the report'}
        </CommandButton>
      )}
      {isPairedByMaster && <AbsenceMenu />}
      {dueScenario && (
        <ListItem
          icon={<Swords size={22} aria-hidden />}
          title={dueScenario.name}
          detail={`Special scenario, due ${dates.special ? formatDay(dates.special) : 'now'}`}
          onPress={() => navigateTo('battles', null)}
        />
      )}
      {pairing && <PairDialog onClose={() => setPairing(false)} />}
    </PhaseFrame>
  )
}
