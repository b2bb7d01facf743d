import { Crown } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Campaign } from '@shared/model/campaign'
import { getTeams } from '@shared/model/teams'
import { PlayerBadge } from '@renderer/ui/Emblem'

/** The legend's entries for the teams that own territory, and for their homes. */
export function OwnerLegendItems({ campaign }: { campaign: Campaign }): ReactElement {
  return (
    <>
      {getTeams(campaign).map((team) => (
        <b key={team.id}>
          <PlayerBadge player={team} size={18} />
        </b>
      ))}
      {campaign.map.hexes.some(({ isHome }) => isHome) && (
        <span>
          <Crown size={14} aria-hidden /> Home
        </span>
      )}
    </>
  )
}
