import { Target, UserPlus } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { isAbsent } from '@shared/model/players'
import type { Player } from '@shared/model/campaign'
import { sortByOrder } from '@shared/util/collections'
import { areObjectiveConditionsMet } from '@shared/rules/turn/objectives'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { ListDetail } from '@renderer/ui/Layout'
import { Tag } from '@renderer/ui/Text'
import { useCampaign } from '../../state/store'
import { setSelection, useSelectedId } from '../../state/navigation'
import { JoinDialog } from './JoinDialog'
import { PlayerPage } from './PlayerPage'
import { findPlayerTeam } from '@shared/model/teams'

function PlayerStatusTag({ player }: { player: Player }): ReactElement | null {
  const campaign = useCampaign()
  if (player.hasLeft) return <Tag>Left</Tag>
  if (isAbsent(campaign, player.id)) return <Tag tone="bad">Absent</Tag>
  return areObjectiveConditionsMet(campaign, player.id) ? (
    <Tag bare tone="accent" icon={Target}>
      Goal met?
    </Tag>
  ) : null
}

export function PlayersTab(): ReactElement {
  const campaign = useCampaign()
  const [joining, setJoining] = useState(false)
  const players = sortByOrder(campaign.players).sort((a, b) => Number(a.hasLeft) - Number(b.hasLeft))
  const selectedPlayer = campaign.players[useSelectedId('player') ?? ''] ?? players[0]
  const list = (
    <>
      {players.map((player) => (
        <ListItem
          key={player.id}
          icon={<Emblem player={player} />}
          title={player.name}
          detail={[
            player.person,
            findPlayerTeam(campaign, player.id)?.name,
            campaign.alliances[player.alliance ?? '']?.name,
          ]
            .filter(Boolean)
            .join(' · ')}
          aside={<PlayerStatusTag player={player} />}
          selected={player === selectedPlayer}
          onPress={() => setSelection({ kind: 'player', id: player.id })}
        />
      ))}
      <Button icon={UserPlus} onPress={() => setJoining(true)}>
        Add a player
      </Button>
    </>
  )
  return (
    <ListDetail label="Players" list={list}>
      {selectedPlayer && <PlayerPage key={selectedPlayer.id} player={selectedPlayer} />}
      {joining && <JoinDialog onClose={() => setJoining(false)} />}
    </ListDetail>
  )
}
