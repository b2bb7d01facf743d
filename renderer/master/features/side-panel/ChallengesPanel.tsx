import { useMemo, type ReactElement } from 'react'
import { buildPairingCommands } from '@shared/game/command-batches'
import { getPlayerName } from '@shared/model/players'
import { formatList } from '@shared/util/text-format'
import { getTurnDates, formatDay } from '@shared/rules/turn/calendar'
import {
  hasPlayableChallenge,
  needsByeSelection,
  findNextChallenge,
  getUnpairedPlayers,
} from '@shared/rules/battles/challenges'
import { Button } from '@renderer/ui/Button'
import { MutedText } from '@renderer/ui/Text'
import { useCampaign } from '../../state/store'
import { CommandButton, dispatchCommandBatch } from '../../common/commands'
import { setSelection } from '../../state/navigation'
import { BattleList } from './BattleList'
import { ChallengeChooser, ByeChooser } from './Challenger'
import { MAIN_BUTTON_PROPS } from './primary-button'
import { PhaseFrame } from './PhaseFrame'

export function dispatchProposedPairings(): void {
  setSelection(null)
  dispatchCommandBatch(buildPairingCommands, 'the proposed pairings')
}

export function ChallengesPanel(): ReactElement {
  const campaign = useCampaign()
  const next = useMemo(() => findNextChallenge(campaign), [campaign])
  const needsBye = needsByeSelection(campaign)
  const isPlayable = hasPlayableChallenge(campaign)
  const unpaired = getUnpairedPlayers(campaign).filter((player) => player !== next?.player)
  const names = formatList(unpaired.map((player) => getPlayerName(campaign, player)))
  return (
    <PhaseFrame
      detail={`Until ${formatDay(getTurnDates(campaign, campaign.turn).challengesEnd)}. Fewest victory points choose first.`}
      buttons={
        isPlayable ? (
          <Button {...MAIN_BUTTON_PROPS} onPress={dispatchProposedPairings}>
            Propose the rest
          </Button>
        ) : (
          <CommandButton
            {...MAIN_BUTTON_PROPS}
            tip="Fixes each battle’s defender, points and bonuses."
            command={{ type: 'closeChallenges' }}
            onDone={() => setSelection(null)}
          >
            Close challenges
          </CommandButton>
        )
      }
    >
      {needsBye ? <ByeChooser /> : next && <ChallengeChooser key={next.player} challenge={next} />}
      {next && !needsBye && !isPlayable && (
        <MutedText small>
          Only absent players are left to challenge. Close the challenges to give a bye instead.
        </MutedText>
      )}
      <BattleList />
      {names && !needsBye && (
        <MutedText small>
          {next ? `Also without a game, in order: ${names}.` : `Left without a game: ${names}.`}
        </MutedText>
      )}
    </PhaseFrame>
  )
}
