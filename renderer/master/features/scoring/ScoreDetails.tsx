import type { ReactElement } from 'react'
import { getOwner, getOwnerId } from '@shared/model/owners'
import { getScoreLedger } from '@shared/rules/scoring/score-ledger'
import { formatRecord } from '@shared/rules/scoring/battle-records'
import { getScoreUnit } from '@shared/rules/scoring/score'
import { explainVictoryPoints, type OwnerStanding } from '@shared/rules/turn/standings'
import { hasArmies, hasMap } from '@shared/model/capabilities'
import { Stack } from '@renderer/ui/Layout'
import { FactList } from '@renderer/ui/Text'
import { useCampaign } from '../../state/store'
import { LedgerTable } from '../forces/crusade/Ledger'
import { TrackerValues } from './TrackerValues'

/** The explanation of a player's or a team's score, with their other figures. */
export function ScoreDetails({ standing }: { standing: OwnerStanding }): ReactElement {
  const campaign = useCampaign()
  const { owner, rank, hexes, factories, refineries } = standing
  const isTeam = owner in campaign.teams
  const holdsHexes = hasMap(campaign) && (isTeam || getOwnerId(campaign, owner) === owner)
  const alliance = campaign.alliances[campaign.players[owner]?.alliance ?? '']
  const lines = [
    { label: 'Place', text: rank },
    holdsHexes && { label: 'Hexes', text: hexes },
    hasArmies(campaign) && { label: 'Working factories', text: factories },
    hasArmies(campaign) && { label: 'Working refineries', text: refineries },
    { label: 'Record', text: formatRecord(standing) },
    alliance !== undefined && { label: 'Alliance', text: alliance.name },
  ]
  return (
    <Stack gap={8}>
      {getScoreUnit(campaign) === 'victoryPoints' && !(isTeam && hasArmies(campaign)) ? (
        holdsHexes && <p>{explainVictoryPoints(campaign, owner)}</p>
      ) : (
        <LedgerTable entries={getScoreLedger(campaign, owner)} unit="Score" />
      )}
      <FactList lines={lines.filter((line) => line !== false)} />
      <TrackerValues
        scope={isTeam ? 'team' : 'player'}
        holder={getOwner(campaign, owner)}
        player={isTeam ? undefined : owner}
      />
    </Stack>
  )
}
