import type { HitTarget } from '@renderer/map/props'
import { getPlayerName } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import { formatCount } from '@shared/util/text-format'
import { formatLockLabel, findHex, formatHexLabel, formatHexTitle, getHexValue } from '@shared/model/hexes'
import { isCapital } from '@shared/rules/map/ownership'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { getSupplyPaths } from '@shared/views/map-scene/supply'
import { describeSupply } from './drag-state'
import type { MapTooltipContent } from './MapTooltip'
import { getHexType } from '@shared/model/hex-types'
import { getOwner } from '@shared/model/owners'

const MAX_LISTED_ARMIES = 8

/** The tooltip content for a hovered army or hex while no army is being moved. */
export function getHoverInfo(
  campaign: Campaign,
  target: HitTarget,
  withSupply: boolean,
): { live?: Overlay; tip: MapTooltipContent } | null {
  const army = campaign.armies[target.army ?? '']
  if (army) {
    const order = campaign.orders[army.id]
    const supply = withSupply ? getSupplyPaths(campaign, army.player, army.hex) : []
    const lines = [getPlayerName(campaign, army.player)]
    if (order)
      lines.push(
        order.sealed ? 'Sealed order' : order.to === army.hex ? 'Holds' : `Ordered to ${formatHexLabel(order.to)}`,
      )
    if (withSupply) lines.push(describeSupply(supply))
    return { live: { supply }, tip: { title: army.name, lines } }
  }
  const hex = findHex(campaign, target.hex ?? '')
  if (!hex) return null
  const owner =
    hex.owner === null
      ? 'Neutral'
      : `${isCapital(campaign, hex) ? 'Capital of ' : hex.isHome ? 'Home of ' : ''}${getOwner(campaign, hex.owner).name}`
  const value = getHexValue(campaign, hex)
  const hexType = getHexType(campaign, hex)
  const facts = [
    hex.name && hex.type !== 'empty' && hexType.name,
    hex.locked ? formatLockLabel(campaign, hex) : owner,
    hex.devastated && 'Devastated',
    value > 0 && formatCount(value, 'victory point'),
  ]
  const armies = Object.values(campaign.armies).filter((each) => each.hex === hex.id)
  const armyLines = armies
    .slice(0, MAX_LISTED_ARMIES)
    .map(({ name, player }) => `${name} (${getPlayerName(campaign, player)})`)
  const overflowLines = armies.length > MAX_LISTED_ARMIES ? [`and ${armies.length - MAX_LISTED_ARMIES} more`] : []
  return {
    tip: {
      title: formatHexTitle(campaign, hex),
      lines: [
        facts.filter(Boolean).join(' · '),
        ...(hexType.publicRule ? [hexType.publicRule] : []),
        ...armyLines,
        ...overflowLines,
      ],
    },
  }
}
