import { useMemo, type ReactElement } from 'react'
import { getHex } from '@shared/model/hexes'
import { getDestinations } from '@shared/rules/map/movement'
import { planOrders } from '@shared/rules/turn/orders'
import type { Army } from '@shared/model/turn'
import { Button } from '@renderer/ui/Button'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Card, Row } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { OrderStatusTag, formatPlannedOrder } from '../side-panel/order-format'
import { dispatchCommands, useCampaign } from '../../state/store'
import { getHexChoices } from '../../common/choices'
import { CommandButton } from '../../common/commands'

/** Shows and edits the army's order without the map. */
export function ArmyOrderCard({ army }: { army: Army }): ReactElement {
  const campaign = useCampaign()
  const planned = useMemo(() => planOrders(campaign).find((order) => order.army.id === army.id), [campaign, army])
  const options = useMemo(
    () =>
      getHexChoices(
        campaign,
        getDestinations(campaign, army).map((hex) => getHex(campaign, hex)),
      ),
    [campaign, army],
  )
  const dispatchOrder = (to: string): boolean => dispatchCommands({ type: 'order', army: army.id, to })
  return (
    <Card>
      <Row spread>
        <strong>{planned ? formatPlannedOrder(planned) : 'No order yet'}</strong>
        {planned && <OrderStatusTag planned={planned} />}
      </Row>
      {planned?.problem && !planned.order.sealed && <MutedText small>{planned.problem} It will hold.</MutedText>}
      <ComboBox
        label="Move to"
        hideLabel
        placeholder="Move to…"
        options={options}
        value={null}
        onChange={dispatchOrder}
      />
      <Row>
        <Button size="small" onPress={() => dispatchOrder(army.hex)}>
          Hold
        </Button>
        <CommandButton size="small" command={{ type: 'cancelOrder', army: army.id }}>
          Cancel the order
        </CommandButton>
      </Row>
    </Card>
  )
}
