import { useState, type ReactElement } from 'react'
import { hasArmies, hasMap } from '@shared/model/capabilities'
import { isAbsent } from '@shared/model/players'
import { playerDetailsSchema, type Campaign, type Player, type PlayerDetails } from '@shared/model/campaign'
import { labelSchema } from '@shared/model/schemas'
import { Button } from '@renderer/ui/Button'
import { Card, Grid, Row, Screen, Section } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { Switch } from '@renderer/ui/Toggles'
import { PrivateNote } from '../inspector/PrivateNote'
import { dispatchCommands, useCampaign } from '../../state/store'
import { CommandButton, CommandDialog, useCommandError } from '../../common/commands'
import { setSelection } from '../../state/navigation'
import { AllianceCard } from './Alliance'
import { PLAYER_DETAIL_FIELDS } from './details'
import { AppearancePicker } from './AppearancePicker'
import { ObjectiveCard } from './Objective'
import { PlayerTrackers } from '../scoring/PlayerTrackers'
import { findPlayerTeam, getTeams, hasTeams } from '@shared/model/teams'
import { Select } from '@renderer/ui/Select'
import { getTeamChoices, NONE_ID, parseOptionalId } from '../../common/choices'

function TransferForceDialog({ player, onClose }: { player: Player; onClose(): void }): ReactElement {
  const [person, setPerson] = useState('')
  return (
    <CommandDialog
      title={`Hand over ${player.name}`}
      confirm="Hand over"
      command={{ type: 'handOverForce', player: player.id, person }}
      onClose={onClose}
    >
      <MutedText>They take the force and everything it holds, as it stands.</MutedText>
      <TextField label="Who takes over" value={person} schema={labelSchema} onChange={setPerson} autoFocus />
    </CommandDialog>
  )
}

function describeLeaving(campaign: Campaign, player: Player): string {
  if (!hasMap(campaign)) return 'Their unplayed battles are void.'
  const hexes = findPlayerTeam(campaign, player.id) ? 'Their team keeps the hexes' : 'Their hexes turn neutral'
  return `${hexes}${hasArmies(campaign) ? ', their armies disband' : ''} and their unplayed battles are void.`
}

function AttendanceCard({ player }: { player: Player }): ReactElement {
  const campaign = useCampaign()
  const [isTransferring, setIsTransferring] = useState(false)
  const absent = isAbsent(campaign, player.id)
  const toggleCommand = { type: 'setAbsent', player: player.id, absent: !absent, reopensByes: true } as const
  const usesArmies = hasArmies(campaign)

  function handlePlayerRemoved(): void {
    setSelection({ kind: 'player', id: player.id })
    showNotice(`${player.name} has left the campaign. Undo brings them back.`)
  }

  return (
    <Card>
      <Section title="Attendance" level={3}>
        <Switch
          label={`Absent for turn ${campaign.turn}`}
          hint={
            usesArmies
              ? 'They issue no challenge. One against them needs a stand-in.'
              : 'They are left out of proposed pairings.'
          }
          value={absent}
          disabledReason={useCommandError(toggleCommand)}
          onChange={() => dispatchCommands(toggleCommand)}
        />
      </Section>
      <Row wrap>
        <Button onPress={() => setIsTransferring(true)}>Hand over…</Button>
        <CommandButton
          variant="danger"
          tip={describeLeaving(campaign, player)}
          command={{ type: 'removePlayer', player: player.id }}
          onDone={handlePlayerRemoved}
        >
          Leave the campaign
        </CommandButton>
      </Row>
      {isTransferring && <TransferForceDialog player={player} onClose={() => setIsTransferring(false)} />}
    </Card>
  )
}

export function PlayerPage({ player }: { player: Player }): ReactElement {
  const campaign = useCampaign()
  const editPlayer = (details: Partial<PlayerDetails>): boolean =>
    dispatchCommands({ type: 'editPlayer', player: player.id, details })
  return (
    <Screen
      narrow
      icon={<AppearancePicker ownerName={player.name} appearance={player} size={48} onChange={editPlayer} />}
      title={player.name}
      detail={player.hasLeft ? 'Has left the campaign.' : 'Click the emblem to change it or its colour.'}
    >
      <Grid min={180}>
        {PLAYER_DETAIL_FIELDS.map(({ key, label }) => (
          <TextField
            key={key}
            label={label}
            value={player[key]}
            schema={playerDetailsSchema.shape[key]}
            onCommit={(text) => editPlayer({ [key]: text })}
          />
        ))}
        {hasTeams(campaign) && !player.hasLeft && (
          <Select
            label="Team"
            options={getTeamChoices(getTeams(campaign))}
            value={player.team ?? NONE_ID}
            onChange={(id) => dispatchCommands({ type: 'setPlayerTeam', player: player.id, team: parseOptionalId(id) })}
          />
        )}
      </Grid>
      {!player.hasLeft && (
        <>
          <Grid min={320}>
            <AttendanceCard player={player} />
            {hasArmies(campaign) && <AllianceCard player={player} />}
          </Grid>
          {campaign.settings.usesObjectives && <ObjectiveCard player={player} />}
        </>
      )}
      <PlayerTrackers player={player} />
      <PrivateNote about={player.id} />
    </Screen>
  )
}
