import { Plus, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import type { PlayerDetails, TeamDetails } from '@shared/model/campaign'
import { LIMITS } from '@shared/model/limits'
import { nameSchema } from '@shared/model/schemas'
import { formatCount, normalizeName } from '@shared/util/text-format'
import { Button, IconButton } from '@renderer/ui/Button'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { Section } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { getTeamChoices, NONE_ID, parseOptionalId } from '../../common/choices'
import { AppearancePicker } from '../players/AppearancePicker'
import { createEmptyPlayerDetails } from '../players/details'
import styles from './teams.module.css'

type EditorTeam = TeamDetails & { id: string }
type EditorPlayer = Pick<PlayerDetails, 'name' | 'colour' | 'emblem'> & { id: string; team: string | null }

interface Props {
  teams: readonly EditorTeam[]
  players: readonly EditorPlayer[]
  /** False while there is no campaign file to store a picture in. */
  canUpload?: boolean
  onAdd(details: TeamDetails): void
  onEdit(teamId: string, details: Partial<TeamDetails>): void
  onRemove(teamId: string): void
  getRemoveError?(teamId: string): string | null
  onAssign(playerId: string, teamId: string | null): void
}

export function createTeamDetails(teams: readonly EditorTeam[]): TeamDetails {
  const { colour, emblem } = createEmptyPlayerDetails(teams)
  let number = teams.length + 1
  while (teams.some(({ name }) => normalizeName(name) === normalizeName(`Team ${number}`))) number++
  return { name: `Team ${number}`, colour, emblem }
}

function TeamRow({
  team,
  teams,
  players,
  canUpload,
  onEdit,
  onRemove,
  getRemoveError,
}: Props & { team: EditorTeam }): ReactElement {
  const uniqueNameSchema = nameSchema.refine(
    (name) => teams.every((other) => other === team || normalizeName(other.name) !== normalizeName(name)),
    'Another team has that name.',
  )
  return (
    <li className={styles.team}>
      <AppearancePicker
        canUpload={canUpload}
        ownerName={team.name}
        appearance={team}
        onChange={(look) => onEdit(team.id, look)}
      />
      <TextField
        label={`Name of team ${teams.indexOf(team) + 1}`}
        hideLabel
        value={team.name}
        schema={uniqueNameSchema}
        onCommit={(name) => onEdit(team.id, { name })}
      />
      <MutedText>{formatCount(players.filter((player) => player.team === team.id).length, 'player')}</MutedText>
      <IconButton
        icon={Trash2}
        label={`Remove ${team.name}`}
        disabledReason={getRemoveError?.(team.id)}
        onPress={() => onRemove(team.id)}
      />
    </li>
  )
}

/** Edits teams and their members. It reads no store, so it also serves a campaign that does not exist yet. */
export function TeamEditor(props: Props): ReactElement {
  const { teams, players, onAdd, onAssign } = props
  const options = getTeamChoices(teams)
  return (
    <>
      {teams.length > 0 && (
        <ul className={styles.teams} aria-label="Teams">
          {teams.map((team) => (
            <TeamRow key={team.id} {...props} team={team} />
          ))}
        </ul>
      )}
      <div>
        <Button
          icon={Plus}
          disabledReason={teams.length < LIMITS.teams ? null : `A campaign can have at most ${LIMITS.teams} teams.`}
          onPress={() => onAdd(createTeamDetails(teams))}
        >
          Add a team
        </Button>
      </div>
      {teams.length > 0 && (
        <Section title="Who fights for whom" level={3}>
          <ul className={styles.members}>
            {players.map((player) => (
              <li key={player.id}>
                <PlayerBadge player={player} />
                <Select
                  label={`Team of ${player.name}`}
                  hideLabel
                  options={options}
                  value={player.team ?? NONE_ID}
                  onChange={(id) => onAssign(player.id, parseOptionalId(id))}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  )
}
