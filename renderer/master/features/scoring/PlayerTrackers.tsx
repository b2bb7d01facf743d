import type { ReactElement } from 'react'
import type { Player } from '@shared/model/campaign'
import { findPlayerTeam } from '@shared/model/teams'
import { useCampaign } from '../../state/store'
import { TrackerValues } from './TrackerValues'

/** The trackers of `player` and of their team. */
export function PlayerTrackers({ player }: { player: Player }): ReactElement {
  const team = findPlayerTeam(useCampaign(), player.id)
  return (
    <>
      <TrackerValues scope="player" holder={player} player={player.id} />
      {team && <TrackerValues scope="team" holder={team} />}
    </>
  )
}
