import { Crown } from 'lucide-react'
import type { ReactElement } from 'react'
import { getPlayer } from '@shared/model/players'
import { getActiveEpicHeroes, formatInjuryCount, isAssassin } from '@shared/rules/crusade/epic-heroes'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { EmptyState, Row, Screen } from '@renderer/ui/Layout'
import { MutedText, Table, Tag } from '@renderer/ui/Text'
import { useCampaign } from '../../../state/store'
import { KhanStatusSection } from './Khan'

export function HeroRegister(): ReactElement {
  const campaign = useCampaign()
  const heroes = getActiveEpicHeroes(campaign)
  const holder = campaign.settings.standingTeams ? 'team' : 'player'
  return (
    <Screen
      title="Epic Hero register"
      detail={`One of each Epic Hero in the campaign, and one of each Assassin for each ${holder}.`}
      narrow
    >
      {heroes.length === 0 ? (
        <EmptyState icon={Crown} title="Every Epic Hero is free">
          A unit with the Epic Hero keyword is entered here as it joins a force.
        </EmptyState>
      ) : (
        <Table label="Epic Heroes">
          <thead>
            <tr>
              <th>Hero</th>
              <th>Force</th>
              {campaign.settings.usesLingeringInjuries && <th>Condition</th>}
            </tr>
          </thead>
          <tbody>
            {heroes.map(({ unit, force }) => (
              <tr key={unit.id}>
                <th scope="row">
                  {unit.name}
                  <MutedText small>
                    {[unit.datasheet !== unit.name && unit.datasheet, isAssassin(unit) && 'Assassin']
                      .filter(Boolean)
                      .join(' · ')}
                  </MutedText>
                </th>
                <td>
                  <PlayerBadge player={getPlayer(campaign, force.id)} />
                </td>
                {campaign.settings.usesLingeringInjuries && (
                  <td>
                    <Row wrap gap={6}>
                      {unit.benched && <Tag tone="bad">Misses the next battle</Tag>}
                      {unit.injuries > 0 && <Tag tone="bad">{formatInjuryCount(unit.injuries)}</Tag>}
                      {!unit.benched && unit.injuries === 0 && <Tag tone="good">Unhurt</Tag>}
                    </Row>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <KhanStatusSection />
    </Screen>
  )
}
