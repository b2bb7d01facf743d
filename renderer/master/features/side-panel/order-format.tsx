import { Fuel, LockKeyhole, TriangleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import { formatHexLabel } from '@shared/model/hexes'
import { describeRoute } from '@shared/rules/map/movement'
import type { PlannedOrder } from '@shared/rules/turn/orders'
import { Tag } from '@renderer/ui/Text'

/** Neither this text nor the flag reveals a sealed order's destination, or whether it is a hold. */
export function formatPlannedOrder({ army, order }: PlannedOrder): string {
  if (order.sealed) return 'Sealed order'
  return order.to === army.hex
    ? `Holds ${formatHexLabel(army.hex)}`
    : `${formatHexLabel(army.hex)} → ${formatHexLabel(order.to)}`
}

export function OrderStatusTag({
  planned: { order, route, fuel, problem },
}: {
  planned: PlannedOrder
}): ReactElement | null {
  if (problem !== null)
    return (
      <Tag bare tone="bad" icon={TriangleAlert}>
        {route ? 'No fuel' : 'Not legal'}
      </Tag>
    )
  if (order.sealed)
    return (
      <Tag bare tone="good" icon={LockKeyhole}>
        In and legal
      </Tag>
    )
  if (fuel !== null)
    return (
      <Tag bare tone="accent" icon={Fuel}>
        {formatHexLabel(fuel)}
      </Tag>
    )
  return route && route.kind !== 'hold' ? <Tag bare>{describeRoute(route, null)}</Tag> : null
}
