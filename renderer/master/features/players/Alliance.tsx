import { useState, type ReactElement } from 'react'
import { getActivePlayers } from '@shared/model/players'
import type { Player } from '@shared/model/campaign'
import { nameSchema as nameSchema } from '@shared/model/schemas'
import { formatList } from '@shared/util/text-format'
import { getAllianceMembers } from '@shared/rules/turn/alliances'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { Card, Section, Stack } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { TextField } from '@renderer/ui/TextField'
import { Checkbox, Switch } from '@renderer/ui/Toggles'
import { dispatchCommands, useCampaign } from '../../state/store'
import { NONE_ID, parseOptionalId } from '../../common/choices'
import { CommandDialog } from '../../common/commands'
import { findPlayerTeam } from '@shared/model/teams'

const NEW_ALLIANCE_ID = '+'

function NewAllianceDialog({ founder, onClose }: { founder: Player; onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const [name, setName] = useState('')
  const [players, setPlayers] = useState([founder.id])
  return (
    <CommandDialog
      title="New alliance"
      confirm="Form the alliance"
      command={{ type: 'formAlliance', name, players }}
      onClose={onClose}
    >
      <TextField label="Name of the alliance" value={name} schema={nameSchema} onChange={setName} autoFocus />
      <Stack gap={8} role="group" aria-label="Members">
        {getActivePlayers(campaign).map((player) => {
          const currentAlliance = campaign.alliances[player.alliance ?? '']
          return (
            <Checkbox
              key={player.id}
              label={<PlayerBadge player={player} />}
              hint={currentAlliance && `Would leave ${currentAlliance.name}.`}
              value={players.includes(player.id)}
              onChange={(on) => setPlayers(on ? [...players, player.id] : players.filter((id) => id !== player.id))}
            />
          )
        })}
      </Stack>
    </CommandDialog>
  )
}

function FuelSwitch({ player }: { player: Player }): ReactElement {
  return (
    <Switch
      label="Allies may use their refineries to move"
      value={player.sharesFuel}
      onChange={(shares) => dispatchCommands({ type: 'shareFuel', player: player.id, shares })}
    />
  )
}

export function AllianceCard({ player }: { player: Player }): ReactElement | null {
  const campaign = useCampaign()
  const [forming, setForming] = useState(false)
  if (!campaign.settings.usesAlliances)
    return findPlayerTeam(campaign, player.id) ? (
      <Card>
        <FuelSwitch player={player} />
      </Card>
    ) : null
  const alliance = campaign.alliances[player.alliance ?? '']
  const formatMembers = (id: string): string => formatList(getAllianceMembers(campaign, id).map(({ name }) => name))
  const options = [
    { id: NONE_ID, label: 'None' },
    ...Object.values(campaign.alliances).map(({ id, name }) => ({ id, label: name, detail: formatMembers(id) })),
    { id: NEW_ALLIANCE_ID, label: 'New alliance…' },
  ]

  function selectAlliance(id: string): void {
    if (id === NEW_ALLIANCE_ID) setForming(true)
    else dispatchCommands({ type: 'setAlliance', player: player.id, alliance: parseOptionalId(id) })
  }

  return (
    <Card>
      <Section title="Alliance" level={3}>
        <Select
          label="Alliance"
          hideLabel
          hint={alliance ? formatMembers(alliance.id) : 'Allies share supply lines and never challenge each other.'}
          options={options}
          value={alliance?.id ?? NONE_ID}
          onChange={selectAlliance}
        />
      </Section>
      {(alliance ?? findPlayerTeam(campaign, player.id)) && <FuelSwitch player={player} />}
      {alliance && (
        <TextField
          label="Rename the alliance"
          value={alliance.name}
          schema={nameSchema}
          onCommit={(name) => dispatchCommands({ type: 'renameAlliance', alliance: alliance.id, name })}
        />
      )}
      {forming && <NewAllianceDialog founder={player} onClose={() => setForming(false)} />}
    </Card>
  )
}
