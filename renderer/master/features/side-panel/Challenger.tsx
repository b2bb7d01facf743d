import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { isAbsent, getPlayer } from '@shared/model/players'
import type { Player } from '@shared/model/campaign'
import type { HexId, PlayerId } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { getHex, formatHexTitle } from '@shared/model/hexes'
import { countByes, CRITERION_DESCRIPTIONS, getLegalWagers, type Challenge } from '@shared/rules/battles/challenges'
import { rankByeCandidates } from '@shared/rules/battles/pairing-search'
import { findBestWager } from '@shared/game/pairing-proposals'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { Row } from '@renderer/ui/Layout'
import { MutedText, Tag } from '@renderer/ui/Text'
import { HexChooser } from '../prompts/HexChooser'
import prompts from '../prompts/prompts.module.css'
import { dispatchCommands, useCampaign } from '../../state/store'
import { restoreLostFocus } from '../../common/keyboard'
import styles from './panel.module.css'

interface ChoicePanelProps {
  player?: Player
  title: string
  detail: string
  children: ReactNode
}

function ChoicePanel({ player, title, detail, children }: ChoicePanelProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => restoreLostFocus(frame.current), [title])
  return (
    <div ref={frame} role="group" aria-label={title} tabIndex={-1} className={prompts.frame}>
      <Row gap={10}>
        {player && <Emblem player={player} size={28} />}
        <strong className={prompts.eventText}>{title}</strong>
      </Row>
      <MutedText small>{detail}</MutedText>
      <div className={styles.picks}>{children}</div>
    </div>
  )
}

export function ByeChooser(): ReactElement {
  const campaign = useCampaign()
  const candidates = useMemo(() => rankByeCandidates(campaign), [campaign])
  const formatByeCount = (count: number): string => (count === 0 ? 'No bye yet' : `${formatCount(count, 'bye')} so far`)
  return (
    <ChoicePanel
      title="Who sits out?"
      detail="The number is odd. This player has a bye, or can join a side once there is a battle."
    >
      {candidates.map((id, index) => (
        <ListItem
          key={id}
          icon={<Emblem player={getPlayer(campaign, id)} />}
          title={getPlayer(campaign, id).name}
          detail={`${formatByeCount(countByes(campaign, id))}${isAbsent(campaign, id) ? '; absent' : ''}`}
          aside={index === 0 && <Tag tone="accent">Proposed</Tag>}
          onPress={() => dispatchCommands({ type: 'giveBye', player: id })}
        />
      ))}
    </ChoicePanel>
  )
}

export function ChallengeChooser({ challenge }: { challenge: Challenge }): ReactElement {
  const campaign = useCampaign()
  const player = getPlayer(campaign, challenge.player)
  const [selectedTargetId, setSelectedTargetId] = useState<PlayerId | null>(null)
  const targets = useMemo(
    () =>
      challenge.targets.map((id) => ({ ...getPlayer(campaign, id), wagers: getLegalWagers(campaign, challenge, id) })),
    [campaign, challenge],
  )
  const target = targets.find(({ id }) => id === selectedTargetId)
  const declareChallenge = (id: PlayerId, wager: HexId | null): boolean =>
    dispatchCommands({ type: 'challenge', challenger: player.id, target: id, wager })

  if (target) {
    return (
      <ChoicePanel
        player={player}
        title={`${player.name} picks the wager`}
        detail={`The hex to fight ${target.name} over.`}
      >
        <HexChooser
          campaign={campaign}
          hexes={target.wagers}
          suggested={findBestWager(campaign, target.wagers)}
          onPick={(hex) => declareChallenge(target.id, hex)}
        >
          <Button variant="quiet" onPress={() => setSelectedTargetId(null)}>
            Back
          </Button>
        </HexChooser>
      </ChoicePanel>
    )
  }
  return (
    <ChoicePanel
      player={player}
      title={`${player.name} challenges…`}
      detail={`${CRITERION_DESCRIPTIONS[challenge.criterion]}.`}
    >
      {targets.map(({ wagers, ...other }) => {
        const [firstWager = null] = wagers
        const wagerText =
          firstWager === null ? 'No wager' : `Over ${formatHexTitle(campaign, getHex(campaign, firstWager))}`
        return (
          <ListItem
            key={other.id}
            icon={<Emblem player={other} />}
            title={other.name}
            detail={wagers.length > 1 ? `${wagers.length} possible wagers` : wagerText}
            aside={isAbsent(campaign, other.id) && <Tag tone="bad">Absent</Tag>}
            onPress={() => (wagers.length > 1 ? setSelectedTargetId(other.id) : declareChallenge(other.id, firstWager))}
          />
        )
      })}
    </ChoicePanel>
  )
}
