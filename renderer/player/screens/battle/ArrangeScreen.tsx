import type { ReactElement } from 'react'
import { findOpenExtraGame } from '@shared/formats/submission/battle-report'
import type { Campaign } from '@shared/model/campaign'
import { getActivePlayers, getPlayerName } from '@shared/model/players'
import type { HexId, PlayerId } from '@shared/model/schemas'
import { usesSites } from '@shared/rules/battles/sites'
import { sortByOrder } from '@shared/util/collections'
import { formatList } from '@shared/util/text-format'
import { createNamedOptions } from '../../forms/action-form'
import { useDraft } from '../../state/drafts'
import { navigateTo, type Arrangement } from '../../state/navigation'
import { usePlayerState } from '../../state/player-state'
import { sendSubmission } from '../../transport/submit'
import { Button, Choices, Disclosure, Row, Section, toggleItem } from '../../ui/controls'
import { TextField } from '../../ui/fields'
import { HexPicker } from '../../ui/PhoneMap'
import { Screen } from '../../ui/Screen'
import { useWalkthrough } from '../../ui/useWalkthrough'

export function getMissionNames(campaign: Campaign): string[] {
  return sortByOrder(campaign.ruleData.missions).map(({ name }) => name)
}

export function SitePicker(props: {
  campaign: Campaign
  value: HexId | null
  onChange(site: HexId): void
}): ReactElement {
  const hexes = props.campaign.map.hexes
    .filter(({ locked }) => !locked)
    .sort((a, b) => Number(!a.name) - Number(!b.name))
  return <HexPicker {...props} label="Where it is fought" hexes={hexes.map(({ id }) => id)} />
}

export function ArrangeScreen(): ReactElement {
  const { campaign, player } = usePlayerState()
  const { value: draft, update } = useDraft(`arrange/${campaign.turn}`, {
    enemies: [] as PlayerId[],
    allies: [] as PlayerId[],
    isFreeForAll: false,
    date: '',
    points: '',
    mission: '',
    site: null as HexId | null,
  })
  const { enemies, isFreeForAll } = draft
  const others = createNamedOptions(getActivePlayers(campaign).filter(({ id }) => id !== player))
  const allies = draft.allies.filter((id) => !enemies.includes(id))
  const arrangement: Arrangement = {
    sides: [[player, ...allies], ...(isFreeForAll ? enemies.map((id) => [id]) : [enemies])],
    date: draft.date || null,
    points: draft.points === '' ? null : Number(draft.points),
    mission: draft.mission,
    site: draft.site,
  }
  const { submission } = useWalkthrough(
    campaign,
    enemies.length > 0 ? { kind: 'game', ...arrangement } : 'Pick your opponent.',
  )
  const existing = findOpenExtraGame(campaign, arrangement.sides)
  const title = `Game v ${formatList(enemies.map((id) => getPlayerName(campaign, id)))}`
  const footer = (
    <Button
      isPrimary
      disabledReason={typeof submission === 'string' && !existing ? submission : null}
      onPress={() => navigateTo({ screen: 'report', game: existing?.id ?? arrangement })}
    >
      Report this game
    </Button>
  )
  return (
    <Screen subtitle="A game that you arranged" footer={footer}>
      <Section title="Against">
        <Choices
          label="Opponents"
          options={others}
          selectedIds={enemies}
          onSelect={(id) => update({ enemies: toggleItem(enemies, id) })}
        />
        {enemies.length > 1 && (
          <Row
            title="They also fight each other"
            isPressed={isFreeForAll}
            onPress={() => update({ isFreeForAll: !isFreeForAll })}
          />
        )}
        <Disclosure title="Add a team-mate">
          <Choices
            label="Team-mates"
            options={others.filter(({ id }) => !enemies.includes(id))}
            selectedIds={allies}
            onSelect={(id) => update({ allies: toggleItem(allies, id) })}
          />
        </Disclosure>
      </Section>
      <Section title="The game">
        <div className="columns">
          <TextField type="date" label="Date" value={draft.date} onChange={(date) => update({ date })} />
          <TextField
            type="number"
            label="Points a side"
            placeholder="As usual"
            value={draft.points}
            onChange={(points) => update({ points })}
          />
        </div>
        <TextField
          label="Mission"
          suggestions={getMissionNames(campaign)}
          placeholder="Optional"
          value={draft.mission}
          onChange={(mission) => update({ mission })}
        />
        {usesSites(campaign) && (
          <SitePicker campaign={campaign} value={draft.site} onChange={(site) => update({ site })} />
        )}
        {typeof submission !== 'string' && (
          <Button onPress={() => sendSubmission(submission, title)}>Announce it, to play later</Button>
        )}
      </Section>
    </Screen>
  )
}
