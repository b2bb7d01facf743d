import { hasArmies, type CampaignModes } from '../../model/capabilities'
import { getHexTypes, type HexType, type HexTypeDetails } from '../../model/hex-types'
import type { Hex, WarMap } from '../../model/map'
import { formatCount } from '../../util/text-format'

/** The types that a legend of `hexes` explains. Plain open ground needs no entry. */
export function getLegendHexTypes(map: WarMap, hexes: readonly Hex[]): HexType[] {
  const usedIds = new Set(hexes.map(({ type }) => type))
  return getHexTypes({ map }).filter(
    ({ id, icon, isImpassable, publicRule }) => usedIds.has(id) && (icon !== null || isImpassable || publicRule !== ''),
  )
}

/** Each kind of building on `hexes`, once, sorted by name. */
export function getLegendBuildings(hexes: readonly Hex[]): NonNullable<Hex['building']>[] {
  const buildings = new Map(hexes.flatMap(({ building }) => (building ? [[building.id, building] as const] : [])))
  return [...buildings.values()].sort((a, b) => a.name.localeCompare(b.name))
}

/** Such as "10 victory points · Port · Factory". Facilities matter only to armies. */
export function formatHexTypeSummary(modes: Pick<CampaignModes, 'mapMode'>, hexType: HexTypeDetails): string {
  if (hexType.isImpassable) return 'Impassable'
  const facilities = [hexType.isPort && 'Port', hexType.isFactory && 'Factory', hexType.isRefinery && 'Refinery']
  return [formatCount(hexType.value, 'victory point'), ...(hasArmies(modes) ? facilities : [])]
    .filter(Boolean)
    .join(' · ')
}
