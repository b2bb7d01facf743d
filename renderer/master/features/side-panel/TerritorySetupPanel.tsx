import { CalendarRange, Flag, Hexagon, Trophy, Users, Wrench } from 'lucide-react'
import type { ReactElement } from 'react'
import { getActiveOwners } from '@shared/model/owners'
import { getActivePlayers } from '@shared/model/players'
import { findPlayerTeam, getTeams, hasTeams } from '@shared/model/teams'
import { describeClaimRule, hasClaims } from '@shared/rules/battles/result-claims'
import { getOwnedHexes } from '@shared/rules/map/ownership'
import { formatCount } from '@shared/util/text-format'
import { ListItem } from '@renderer/ui/Item'
import { Stack } from '@renderer/ui/Layout'
import { CommandButton } from '../../common/commands'
import { navigateToRules, navigateToSettings } from '../../state/navigation'
import { useCampaign } from '../../state/store'
import { PhaseFrame } from './PhaseFrame'
import { MAIN_BUTTON_PROPS } from './primary-button'
import { OpeningFiguresItem } from '../opening-figures/OpeningFiguresItem'

export function TerritorySetupPanel(): ReactElement {
  const campaign = useCampaign()
  const players = getActivePlayers(campaign)
  const owners = getActiveOwners(campaign)
  const landlessCount = owners.filter(({ id }) => getOwnedHexes(campaign, id).length === 0).length
  const unassignedCount = players.filter(({ id }) => !findPlayerTeam(campaign, id)).length
  const teamsText = `${formatCount(getTeams(campaign).length, 'team')}, and ${
    unassignedCount > 0 ? `${formatCount(unassignedCount, 'player')} with none` : 'every player has one'
  }.`
  const isMapEmpty = campaign.map.hexes.length === 0
  const isHeldByTracker = Object.values(campaign.trackers).some(({ decidesOwner }) => decidesOwner)
  return (
    <PhaseFrame
      detail={isHeldByTracker ? 'Your rules can also be changed later.' : 'The map starts as you paint it.'}
      buttons={
        <CommandButton {...MAIN_BUTTON_PROPS} command={{ type: 'startCampaign' }}>
          Start the campaign
        </CommandButton>
      }
    >
      <Stack gap={6}>
        <ListItem
          icon={<Users size={20} aria-hidden />}
          title="Set the teams"
          detail={hasTeams(campaign) ? teamsText : 'None: each player holds their own hexes.'}
          onPress={() => navigateToSettings('teams')}
        />
        {isMapEmpty && (
          <ListItem
            icon={<Hexagon size={20} aria-hidden />}
            title="Draw the map"
            detail="Add a planet, then reshape it."
            onPress={() => navigateToSettings('editor')}
          />
        )}
        {!isMapEmpty && !isHeldByTracker && (
          <ListItem
            icon={<Hexagon size={20} aria-hidden />}
            title="Paint the starting hexes"
            detail={
              landlessCount > 0 ? `${landlessCount} of ${owners.length} sides have none.` : 'Every side has some.'
            }
            onPress={() => navigateToSettings('editor')}
          />
        )}
        {!isHeldByTracker && (
          <ListItem
            icon={<Flag size={20} aria-hidden />}
            title="Set what a win claims"
            detail={hasClaims(campaign) ? describeClaimRule(campaign.settings) : 'Results give no claims.'}
            onPress={() => navigateToRules('map')}
          />
        )}
        {isHeldByTracker && (
          <ListItem
            icon={<CalendarRange size={20} aria-hidden />}
            title="Set the acts, if any"
            detail="Each can score the map, and start it again."
            onPress={() => navigateToRules('acts')}
          />
        )}
        <ListItem
          icon={<Trophy size={20} aria-hidden />}
          title="Set the scoring"
          detail="With any target, currency or influence."
          onPress={() => navigateToSettings('scoring')}
        />
        <ListItem
          icon={<Wrench size={20} aria-hidden />}
          title="Add your own rules, if any"
          detail="Dice tables, upgrades and buildings."
          onPress={() => navigateToSettings('ruleData')}
        />
        <OpeningFiguresItem />
      </Stack>
    </PhaseFrame>
  )
}
