import { Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Hex } from '@shared/model/map'
import { getOwnerPlayerIds } from '@shared/model/owners'
import { getPlayerName } from '@shared/model/players'
import { formatBuildingRules } from '@shared/rules/rule-data/effect-format'
import { formatPrice } from '@shared/rules/rule-data/prices'
import { sortByOrder } from '@shared/util/collections'
import { MapIcon } from '@renderer/print/map/Swatch'
import { IconButton } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { Row, Section } from '@renderer/ui/Layout'
import { CommandButton } from '../../common/commands'
import { dispatchCommands, useCampaign } from '../../state/store'

export function HexBuilding({ hex }: { hex: Hex }): ReactElement | null {
  const campaign = useCampaign()
  const built = campaign.ruleData.buildings[hex.building?.id ?? '']
  if (built)
    return (
      <Section title="Building" level={3}>
        <ListItem
          icon={<MapIcon icon={built.icon} />}
          title={built.name}
          detail={formatBuildingRules(campaign, built)}
          actions={
            <IconButton
              icon={Trash2}
              label={`Demolish ${built.name}`}
              onPress={() => dispatchCommands({ type: 'demolishBuilding', hex: hex.id })}
            />
          }
        />
      </Section>
    )
  const isSetup = campaign.phase === 'setup'
  const buildings = sortByOrder(campaign.ruleData.buildings).filter(
    ({ availability }) => isSetup || availability === 'anyTime',
  )
  if (hex.owner === null || buildings.length === 0) return null
  const players = getOwnerPlayerIds(campaign, hex.owner).slice(0, isSetup ? 1 : undefined)
  return (
    <Section title="Build here" level={3}>
      <Row wrap>
        {buildings.flatMap(({ id, name, cost }) =>
          players.map((player) => (
            <CommandButton
              key={`${id}/${player}`}
              size="small"
              command={{ type: 'constructBuilding', building: id, player, hex: hex.id }}
            >
              {[name, !isSetup && formatPrice(campaign, cost), players.length > 1 && getPlayerName(campaign, player)]
                .filter(Boolean)
                .join(' · ')}
            </CommandButton>
          )),
        )}
      </Row>
    </Section>
  )
}
