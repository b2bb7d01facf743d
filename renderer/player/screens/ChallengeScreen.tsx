import type { ReactElement } from 'react'
import { Emblem } from '@renderer/ui/Emblem'
import type { Campaign } from '@shared/model/campaign'
import { hasArmies } from '@shared/model/capabilities'
import { getPlayer, getPlayerName, isAbsent } from '@shared/model/players'
import type { PlayerId } from '@shared/model/schemas'
import {
  CRITERION_DESCRIPTIONS,
  findNextChallenge,
  getLegalWagers,
  needsByeSelection,
  type Challenge,
} from '@shared/rules/battles/challenges'
import { useDraft } from '../state/drafts'
import { usePlayerState } from '../state/player-state'
import { Row, Section } from '../ui/controls'
import { HexPicker } from '../ui/PhoneMap'
import { NoticeScreen, Screen } from '../ui/Screen'
import { SendButton } from '../ui/SendButton'
import { useWalkthrough } from '../ui/useWalkthrough'

export function findOpenChallenge(campaign: Campaign): Challenge | null {
  if (!hasArmies(campaign) || campaign.phase !== 'challenges' || needsByeSelection(campaign)) return null
  return findNextChallenge(campaign) ?? null
}

/** Null unless `player` is the next to challenge. */
export function findOwnChallenge(campaign: Campaign, player: PlayerId): Challenge | null {
  const challenge = findOpenChallenge(campaign)
  return challenge?.player === player ? challenge : null
}

function findSelection(ids: readonly string[], selected: string): string | null {
  return ids.find((id) => id === selected || ids.length === 1) ?? null
}

export function ChallengeScreen(): ReactElement {
  const { campaign, player } = usePlayerState()
  const challenge = findOwnChallenge(campaign, player)
  const draft = useDraft(`challenge/${campaign.turn}`, { target: '', wager: '' })
  const target = findSelection(challenge?.targets ?? [], draft.value.target)
  const wagers = challenge && target ? getLegalWagers(campaign, challenge, target) : []
  const wager = findSelection(wagers, draft.value.wager)
  const { submission } = useWalkthrough(
    campaign,
    !target
      ? 'Pick an enemy.'
      : wagers.length > 0 && !wager
        ? 'Pick the hex to fight over.'
        : { kind: 'challenge', target, wager },
  )
  if (!challenge) return <NoticeScreen>It is not your turn to challenge.</NoticeScreen>
  const title = `Challenge to ${target && getPlayerName(campaign, target)}`
  return (
    <Screen subtitle="Your challenge" footer={<SendButton kind="challenge" submission={submission} title={title} />}>
      <Section title="The enemy">
        <p className="muted">{CRITERION_DESCRIPTIONS[challenge.criterion]}.</p>
        {challenge.targets.map((id) => (
          <Row
            key={id}
            icon={<Emblem player={getPlayer(campaign, id)} size={30} />}
            title={getPlayerName(campaign, id)}
            detail={isAbsent(campaign, id) && 'Absent'}
            isPressed={id === target}
            onPress={() => draft.update({ target: id })}
          />
        ))}
      </Section>
      {wagers.length > 0 && (
        <Section title="The wager">
          <HexPicker
            campaign={campaign}
            label="Hex to fight over"
            hexes={wagers}
            value={wager}
            onChange={(hex) => draft.update({ wager: hex })}
          />
        </Section>
      )}
    </Screen>
  )
}
