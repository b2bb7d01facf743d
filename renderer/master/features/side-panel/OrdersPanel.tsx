import { useMemo, type ReactElement } from 'react'
import { getAllArmies, getPlayer } from '@shared/model/players'
import { formatCount } from '@shared/util/text-format'
import { getTurnDates, formatDay, formatOrdersDueTime } from '@shared/rules/turn/calendar'
import { planOrders } from '@shared/rules/turn/orders'
import { getProcessOrdersCommands } from '@shared/game/pairing-proposals'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { Row, Section, Stack } from '@renderer/ui/Layout'
import { MutedText, Tag } from '@renderer/ui/Text'
import { ImportOrdersButton } from '../imports/ImportOrders'
import { MissingOrders } from '../imports/MissingOrders'
import { useCampaign } from '../../state/store'
import { CommandButton } from '../../common/commands'
import { setSelection } from '../../state/navigation'
import { MAIN_BUTTON_PROPS } from './primary-button'
import { OrderStatusTag, formatPlannedOrder } from './order-format'
import styles from './panel.module.css'
import { PhaseFrame } from './PhaseFrame'

export function OrdersPanel(): ReactElement {
  const campaign = useCampaign()
  // Failing orders sort first, so that they are visible without scrolling.
  const orders = useMemo(() => planOrders(campaign).sort((a, b) => Number(!a.problem) - Number(!b.problem)), [campaign])
  const unorderedArmies = getAllArmies(campaign).filter((army) => !campaign.orders[army.id])
  const failingCount = orders.filter(({ problem }) => problem !== null).length
  return (
    <PhaseFrame
      detail={`Due ${formatDay(getTurnDates(campaign, campaign.turn).ordersDue)}, ${formatOrdersDueTime(campaign)}. Hidden from the projector.`}
      waiting={
        <>
          {failingCount > 0 && (
            <Tag bare tone="bad">{`${formatCount(failingCount, 'order')} cannot be carried out, and will hold.`}</Tag>
          )}
          <MissingOrders />
        </>
      }
      buttons={
        <>
          <ImportOrdersButton />
          <CommandButton
            {...MAIN_BUTTON_PROPS}
            command={getProcessOrdersCommands(campaign)}
            onDone={() => setSelection(null)}
          >
            Process orders
          </CommandButton>
        </>
      }
    >
      {orders.length === 0 ? (
        <MutedText>Drag an army on the map, choose one below, or paste what the players sent.</MutedText>
      ) : (
        <Stack gap={6} role="group" aria-label="Orders given">
          {orders.map((planned) => (
            <ListItem
              key={planned.army.id}
              icon={<Emblem player={getPlayer(campaign, planned.army.player)} />}
              title={planned.army.name}
              detail={formatPlannedOrder(planned)}
              aside={<OrderStatusTag planned={planned} />}
              onPress={() => setSelection({ kind: 'army', id: planned.army.id })}
            />
          ))}
        </Stack>
      )}
      {unorderedArmies.length > 0 && (
        <Section title="No order yet" level={3}>
          <Row wrap gap={5}>
            {unorderedArmies.map((army) => (
              <button key={army.id} className={styles.chip} onClick={() => setSelection({ kind: 'army', id: army.id })}>
                <Emblem player={getPlayer(campaign, army.player)} size={18} />
                {army.name}
              </button>
            ))}
          </Row>
        </Section>
      )}
    </PhaseFrame>
  )
}
