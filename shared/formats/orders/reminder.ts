import { getPlayerArmies, getPlayerName } from '../../model/players'
import type { Campaign } from '../../model/campaign'
import { formatList } from '../../util/text-format'
import { formatHexLabel } from '../../model/hexes'
import { getTurnDates, formatDay, formatOrdersDueTime } from '../../rules/turn/calendar'
import { getPlayersWithoutOrders } from '../../rules/turn/orders'

/** A message for the group chat. It lists the armies with no order, and no destination. */
export function formatReminder(campaign: Campaign): string {
  const playerLines = getPlayersWithoutOrders(campaign).map((id) => {
    const armies = getPlayerArmies(campaign, id).filter((army) => !campaign.orders[army.id])
    const person = campaign.players[id]?.person
    const armyLabels = armies.map((army) => `${army.name} (on ${formatHexLabel(army.hex)})`)
    return `• ${getPlayerName(campaign, id)}${person ? ` (${person})` : ''}: ${formatList(armyLabels)}`
  })
  return [
    `${campaign.name}: orders for turn ${campaign.turn} are due on ${formatDay(getTurnDates(campaign, campaign.turn).ordersDue)} at ${formatOrdersDueTime(campaign)}. Still missing:`,
    ...playerLines,
    'Send one line for each army: its name, then "to" and a hex, or "holds". An army with no order holds.',
  ].join('\n')
}
