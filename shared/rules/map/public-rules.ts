import type { LabelledLine } from '../../engine/force-rules'
import type { Campaign } from '../../model/campaign'
import { getHexType, getHexTypes } from '../../model/hex-types'
import { findHex, formatHexLabel, formatHexTitle } from '../../model/hexes'
import type { Hex } from '../../model/map'
import { getOwnerId } from '../../model/owners'
import type { Battle, Side } from '../../model/turn'
import { unique } from '../../util/collections'
import { formatCount, formatList } from '../../util/text-format'
import { getOwnedHexes } from './ownership'

const MAX_LISTED_HEXES = 3

function isOperating({ settings }: Campaign, hex: Hex): boolean {
  return !hex.devastated || settings.devastatedHexesOperate
}

/** The public rule of the hex where `battle` is fought. Empty after the result, because the map has since changed. */
export function createSiteRuleLines(campaign: Campaign, battle: Battle): LabelledLine[] {
  const hex = battle.status === 'planned' && findHex(campaign, battle.site ?? battle.wager ?? '')
  if (!hex || !isOperating(campaign, hex)) return []
  const { publicRule } = getHexType(campaign, hex)
  return publicRule ? [{ label: `Fought at ${formatHexTitle(campaign, hex)}`, text: publicRule }] : []
}

/** One line for each hex type with a public rule that `side` or its team holds. Empty after the result. */
export function createHoldingRuleLines(campaign: Campaign, battle: Battle, side: Side): LabelledLine[] {
  const hexTypes = getHexTypes(campaign).filter(({ publicRule }) => publicRule !== '')
  if (battle.status !== 'planned' || hexTypes.length === 0) return []
  // A stand-in fights with the absent player's holdings, as with their supply.
  const playerIds = side.standsInFor === null ? side.players : side.players.with(0, side.standsInFor)
  const ownedHexes = unique(playerIds.map((player) => getOwnerId(campaign, player)))
    .flatMap((owner) => getOwnedHexes(campaign, owner))
    .filter((hex) => isOperating(campaign, hex))
  return hexTypes.flatMap(({ id, name, publicRule }) => {
    const hexNames = ownedHexes.filter(({ type }) => type === id).map((hex) => hex.name || formatHexLabel(hex.id))
    if (hexNames.length === 0) return []
    const hexList =
      hexNames.length > MAX_LISTED_HEXES ? formatCount(hexNames.length, 'hex', 'hexes') : formatList(hexNames)
    return [{ label: `Holds ${name} (${hexList})`, text: publicRule }]
  })
}
