import type { ReactElement } from 'react'
import { getCommandError } from '@shared/game/reducer'
import type { Campaign } from '@shared/model/campaign'
import { getActivePlayers } from '@shared/model/players'
import { getTeams } from '@shared/model/teams'
import { Screen } from '@renderer/ui/Layout'
import { Switch } from '@renderer/ui/Toggles'
import { useCommandError } from '../../common/commands'
import { dispatchCommands, useCampaign } from '../../state/store'
import { TeamEditor } from './TeamEditor'

const DESCRIPTIONS: Record<Campaign['mapMode'], string> = {
  armies: 'Team-mates win together. They are allies on the map, and never challenge each other.',
  territory: 'Team-mates win together, hold one territory, and are not paired against each other.',
  none: 'Team-mates win together, and are not paired against each other.',
}

export function TeamsTab(): ReactElement {
  const campaign = useCampaign()
  const teams = getTeams(campaign)
  const toggleCommand = { type: 'setTeamsCompete', compete: !campaign.teamsCompete } as const
  const toggleError = useCommandError(toggleCommand)
  const canLimitAssassinsOnly = campaign.settings.standingTeams || !campaign.teamsCompete
  return (
    <Screen narrow title="Teams" detail={`${teams.length > 0 ? '' : 'Optional. '}${DESCRIPTIONS[campaign.mapMode]}`}>
      {teams.length > 0 && canLimitAssassinsOnly && (
        <Switch
          label="Teams compete"
          hint="When this is off, teams only share Assassins. Players score and are paired on their own."
          value={campaign.teamsCompete}
          disabledReason={toggleError}
          onChange={() => dispatchCommands(toggleCommand)}
        />
      )}
      <TeamEditor
        teams={teams}
        players={getActivePlayers(campaign)}
        onAdd={(details) => dispatchCommands({ type: 'addTeam', details, players: [] })}
        onEdit={(team, details) => dispatchCommands({ type: 'editTeam', team, details })}
        onRemove={(team) => dispatchCommands({ type: 'removeTeam', team })}
        getRemoveError={(team) => getCommandError(campaign, { type: 'removeTeam', team })}
        onAssign={(player, team) => dispatchCommands({ type: 'setPlayerTeam', player, team })}
      />
    </Screen>
  )
}
