import { Crown } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { getPlayer } from '@shared/model/players'
import { formatNumber, formatCount } from '@shared/util/text-format'
import { getActiveEpicHeroes } from '@shared/rules/crusade/epic-heroes'
import { getRequisitionPoints } from '@shared/rules/crusade/ledger'
import { getActiveForces, getUsedSupply } from '@shared/rules/crusade/units'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { ListDetail, Section, Stack } from '@renderer/ui/Layout'
import { useCampaign } from '../../../state/store'
import { setSelection, useSelectedId } from '../../../state/navigation'
import { ForcePage } from './ForcePage'
import { HeroRegister } from './HeroRegister'
import { findPlayerTeam } from '@shared/model/teams'

export function CrusadeForces(): ReactElement {
  const campaign = useCampaign()
  const army = campaign.armies[useSelectedId('army') ?? '']
  const player = useSelectedId('player') ?? army?.player
  const [isRegisterOpen, setIsRegisterOpen] = useState(false)
  const forces = getActiveForces(campaign)
  const displayedForce = isRegisterOpen ? undefined : (forces.find(({ id }) => id === player) ?? forces[0])

  const list = (
    <Stack gap={18}>
      <Section title="Forces">
        {forces.map((force) => (
          <ListItem
            key={force.id}
            icon={<Emblem player={getPlayer(campaign, force.id)} />}
            title={getPlayer(campaign, force.id).name}
            detail={[
              findPlayerTeam(campaign, force.id)?.name,
              formatCount(Object.keys(force.units).length, 'unit'),
              `${formatNumber(getUsedSupply(force))}\u00a0pts`,
            ]
              .filter(Boolean)
              .join(' · ')}
            aside={`${getRequisitionPoints(campaign, force)} RP`}
            selected={force === displayedForce}
            onPress={() => {
              setIsRegisterOpen(false)
              setSelection({ kind: 'player', id: force.id })
            }}
          />
        ))}
      </Section>
      {campaign.settings.usesUniqueEpicHeroes && (
        <ListItem
          icon={<Crown size={20} aria-hidden />}
          title="Epic Hero register"
          aside={String(getActiveEpicHeroes(campaign).length)}
          selected={isRegisterOpen}
          onPress={() => setIsRegisterOpen(true)}
        />
      )}
    </Stack>
  )
  return (
    <ListDetail label="Orders of Battle" list={list}>
      {displayedForce ? <ForcePage key={displayedForce.id} force={displayedForce} /> : <HeroRegister />}
    </ListDetail>
  )
}
