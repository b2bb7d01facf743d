import { z } from 'zod'
import type { CommandContext } from '../../engine/command-context'
import type { RuleModule } from '../../engine/ruleset'
import { defineEvent } from '../../engine/event'
import type { Campaign } from '../../model/campaign'
import { getHexes, updateHexes } from '../../model/hexes'
import { getOwnerId } from '../../model/owners'
import type { Building } from '../../model/rule-data'
import { idSchema, type HexId, type PlayerId } from '../../model/schemas'
import { payPrice } from './prices'

const buildingConstructedEvent = defineEvent(
  'buildingConstructed',
  'territory',
  z.strictObject({ player: idSchema, hex: idSchema, name: z.string() }),
  ({ player, hex, name }, names) => `${names.player(player)} builds at ${names.hex(hex)}: ${name}.`,
)

/** A hex has at most one building. */
export function getBuildingSites(campaign: Campaign, player: PlayerId): HexId[] {
  const ownerId = getOwnerId(campaign, player)
  return getHexes(campaign).flatMap((hex) =>
    hex.owner === ownerId && !hex.building && !hex.devastated && !hex.locked ? hex.id : [],
  )
}

/** The caller applies the building's `effects`. */
export function addBuilding(
  context: CommandContext,
  { id, name, icon, cost }: Building,
  { player, hex, isFree }: { player: PlayerId; hex: HexId; isFree: boolean },
): void {
  if (!isFree) payPrice(context, cost, { player, hex, reason: name })
  updateHexes(context.campaign, [hex], { building: { id, name, icon } })
  context.emit(buildingConstructedEvent, { player, hex, name })
}

/** Updates the hexes' copies of building `id`, or removes them if it no longer exists. */
export function updateBuiltHexes(campaign: Campaign, id: string): void {
  const building = campaign.ruleData.buildings[id]
  const hexIds = getHexes(campaign).flatMap((hex) => (hex.building?.id === id ? hex.id : []))
  if (hexIds.length > 0)
    updateHexes(campaign, hexIds, { building: building ? { id, name: building.name, icon: building.icon } : null })
}

export const buildingsModule = { events: [buildingConstructedEvent] } satisfies RuleModule
