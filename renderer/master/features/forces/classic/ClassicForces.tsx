import { BookOpen, MapPin, Users } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { getActivePlayers, getAllArmies, getPlayerArmies, getPlayer } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import { formatCount } from '@shared/util/text-format'
import { createClassicForceCard } from '@shared/rules/classic/cards'
import { getPrisoners } from '@shared/rules/classic/units'
import { formatHexLabel } from '@shared/model/hexes'
import type { Army } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { EmptyState, ListDetail, Screen, Section } from '@renderer/ui/Layout'
import { FactList, Tag } from '@renderer/ui/Text'
import { ImportRosterButton } from '../../imports/ImportRoster'
import { PromptFrame } from '../../prompts/PromptFrame'
import { useCampaign, usePublicView } from '../../../state/store'
import { navigateTo, setSelection, useSelectedId } from '../../../state/navigation'
import { ClassicRoster } from './ClassicRoster'
import { PrisonerList } from './Prisoners'
import { hasArmies } from '@shared/model/capabilities'
import { LoreDialog, LoreText } from '../Lore'
import { ForceRuleData } from '../../rule-data/ForceRuleData'

export function ClassicForces(): ReactElement {
  const campaign = useCampaign()
  const selectedArmy = useSelectedId('army')
  const selectedPlayer = useSelectedId('player')
  const displayedArmy =
    campaign.armies[selectedArmy ?? ''] ??
    getPlayerArmies(campaign, selectedPlayer ?? '')[0] ??
    getAllArmies(campaign)[0]
  if (!displayedArmy) {
    return (
      <EmptyState
        icon={Users}
        title="No armies yet"
        action={<Button onPress={() => navigateTo('map')}>Go to the set-up</Button>}
      >
        {hasArmies(campaign)
          ? 'Each army gets its roster when it is placed, after the draft.'
          : 'Classic rosters belong to armies, and this campaign has none.'}
      </EmptyState>
    )
  }
  const allPrisoners = getPrisoners(campaign)
  const list = getActivePlayers(campaign).map((player) => {
    const prisonerCount = allPrisoners.filter(({ holder }) => holder === player.id).length
    return (
      <Section
        key={player.id}
        title={player.name}
        actions={prisonerCount > 0 && <Tag tone="bad">Holds {formatCount(prisonerCount, 'prisoner')}</Tag>}
      >
        {getPlayerArmies(campaign, player.id).map((army) => (
          <ListItem
            key={army.id}
            icon={<Emblem player={player} />}
            title={army.name}
            aside={formatHexLabel(army.hex)}
            selected={army === displayedArmy}
            onPress={() => setSelection({ kind: 'army', id: army.id })}
          />
        ))}
      </Section>
    )
  })
  return (
    <ListDetail label="Armies" list={list}>
      <ArmyPage campaign={campaign} army={displayedArmy} />
    </ListDetail>
  )
}

function ArmyPage({ campaign, army }: { campaign: Campaign; army: Army }): ReactElement {
  const { effects } = usePublicView()
  const player = getPlayer(campaign, army.player)
  const [isLoreOpen, setIsLoreOpen] = useState(false)
  const { figures, lore } = createClassicForceCard(campaign, army)
  const pendingEffects = [...(effects[army.id] ?? []), ...(effects[player.id] ?? [])]
  const actions = (
    <>
      <Button icon={MapPin} variant="quiet" onPress={() => navigateTo('map', { kind: 'army', id: army.id })}>
        Show on the map
      </Button>
      <Button icon={BookOpen} variant="quiet" onPress={() => setIsLoreOpen(true)}>
        Lore…
      </Button>
      <ImportRosterButton force={army.force} />
    </>
  )
  return (
    <Screen
      title={army.name}
      icon={<Emblem player={player} size={44} />}
      detail={[player.name, player.codex].filter(Boolean).join(' · ')}
      actions={actions}
    >
      <PromptFrame queue={player.id} />
      <LoreText lore={lore} />
      {isLoreOpen && (
        <LoreDialog force={army.force} unit={null} name={army.name} lore={lore} onClose={() => setIsLoreOpen(false)} />
      )}
      <FactList lines={figures} />
      <ForceRuleData player={player.id} />
      <PrisonerList player={player.id} />
      {pendingEffects.length > 0 && (
        <Section title="Waiting for a later battle">
          <FactList lines={pendingEffects} />
        </Section>
      )}
      <Section title="Units">
        <ClassicRoster army={army.id} />
      </Section>
    </Screen>
  )
}
