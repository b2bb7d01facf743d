import type { ReactElement } from 'react'
import type { Campaign } from '@shared/model/campaign'
import type { PlayerId } from '@shared/model/schemas'
import type { Battle } from '@shared/model/turn'
import { formatAgendaText, getAgendaOptions } from '@shared/rules/crusade/agendas'
import { Row, Section, toggleItem } from '../../ui/controls'

interface Props {
  campaign: Campaign
  battle: Battle
  player: PlayerId
  ids: readonly string[]
  onChange(ids: string[]): void
}

/** Empty if the campaign has no agenda for the player. */
export function AgendaChoices({ campaign, battle, player, ids, onChange }: Props): ReactElement | null {
  const options = getAgendaOptions(campaign, battle, player)
  const limit = campaign.settings.agendasPerBattle
  if (options.length === 0) return null
  return (
    <Section title={`Agendas: ${ids.length} of ${limit}`}>
      {options.map((agenda) => (
        <Row
          key={agenda.id}
          title={agenda.name}
          detail={formatAgendaText(campaign, agenda)}
          isPressed={ids.includes(agenda.id)}
          isDisabled={ids.length >= limit && !ids.includes(agenda.id)}
          onPress={() => onChange(toggleItem(ids, agenda.id))}
        />
      ))}
    </Section>
  )
}
