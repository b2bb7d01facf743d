import { Plus, X } from 'lucide-react'
import type { ReactElement } from 'react'
import type { ChosenAgenda } from '@shared/model/agendas'
import { formatAgendaReward, formatAgendaText, getAgendaOptions } from '@shared/rules/crusade/agendas'
import { Button, IconButton } from '@renderer/ui/Button'
import { Row, Stack } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { MutedText } from '@renderer/ui/Text'
import type { BattleForceProps } from './MusterList'

interface Props extends BattleForceProps {
  value: readonly ChosenAgenda[]
  onChange(ids: string[]): void
}

export function AgendaPicker({ campaign, battle, player, value, onChange }: Props): ReactElement | null {
  const options = getAgendaOptions(campaign, battle, player)
  if (options.length === 0) return null
  const ids = value.map(({ id }) => id)
  const remainingOptions = options.filter(({ id }) => !ids.includes(id))
  const limit = campaign.settings.agendasPerBattle
  return (
    <Stack gap={4} role="group" aria-label="Agendas">
      {value.map((agenda) => (
        <Row key={agenda.id} spread>
          <div title={agenda.text}>
            <strong>{agenda.name}</strong>
            <MutedText small>{formatAgendaReward(campaign, agenda)}</MutedText>
          </div>
          <IconButton
            icon={X}
            size="small"
            label={`Drop ${agenda.name}`}
            onPress={() => onChange(ids.filter((id) => id !== agenda.id))}
          />
        </Row>
      ))}
      {ids.length < limit && remainingOptions.length > 0 && (
        <Row>
          <Menu
            label="Agendas"
            trigger={<Button size="small" icon={Plus}>{`Choose agenda ${ids.length + 1} of ${limit}`}</Button>}
            items={remainingOptions.map((agenda) => ({
              label: agenda.name,
              detail: formatAgendaText(campaign, agenda),
              onAction: () => onChange([...ids, agenda.id]),
            }))}
          />
        </Row>
      )}
    </Stack>
  )
}
