import type { ReactElement } from 'react'
import { Stack } from '@renderer/ui/Layout'
import { Button } from '@renderer/ui/Button'
import { MutedText } from '@renderer/ui/Text'
import { createRandomId } from '../../state/ids'
import { TeamEditor } from '../teams/TeamEditor'
import type { CampaignForm } from './campaign-draft'
import { fillTeams } from './form-teams'
import { resolvePlayerDetails } from './PlayerRows'

interface Props {
  form: CampaignForm
  onChange(changes: Partial<CampaignForm>): void
}

export function TeamsStep({ form: { rows, teams }, onChange }: Props): ReactElement {
  const players = resolvePlayerDetails(rows).map((details, index) => ({
    ...details,
    id: String(index),
    team: rows[index]?.team ?? null,
  }))
  return (
    <Stack gap={14}>
      <MutedText>Team-mates score together and do not fight each other. A team with no players is left out.</MutedText>
      <TeamEditor
        teams={teams}
        players={players}
        canUpload={false}
        onAdd={(details) => onChange({ teams: [...teams, { id: createRandomId(), ...details }] })}
        onEdit={(id, details) =>
          onChange({ teams: teams.map((team) => (team.id === id ? { ...team, ...details } : team)) })
        }
        onRemove={(id) =>
          onChange({
            teams: teams.filter((team) => team.id !== id),
            rows: rows.map((row) => (row.team === id ? { ...row, team: null } : row)),
          })
        }
        onAssign={(id, team) =>
          onChange({ rows: rows.map((row, index) => (String(index) === id ? { ...row, team } : row)) })
        }
      />
      <div>
        <Button
          onPress={() => onChange(fillTeams({ teams, rows: rows.map(({ key, details }) => ({ key, details })) }))}
        >
          Share the players out evenly
        </Button>
      </div>
    </Stack>
  )
}
