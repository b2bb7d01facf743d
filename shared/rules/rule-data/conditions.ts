import type { UnitRef } from '../../engine/event'
import type { Campaign } from '../../model/campaign'
import { hasCrusadeForces } from '../../model/capabilities'
import { getPlayer, getPlayerArmies } from '../../model/players'
import type { PlayerId, UnitId } from '../../model/schemas'
import { sortByOrder } from '../../util/collections'
import { normalizeName } from '../../util/text-format'
import { hasTypedKeyword } from '../crusade/keywords'

export type ConditionUnit = UnitRef & { keywords: readonly string[] }

/** The units of `player` that have `keyword`, or all of them if it is empty. Classic units have no keywords. */
export function getPlayerUnits(campaign: Campaign, player: PlayerId, keyword = ''): ConditionUnit[] {
  const units: ConditionUnit[] = hasCrusadeForces(campaign)
    ? sortByOrder(campaign.crusade.forces[player]?.units ?? {})
    : getPlayerArmies(campaign, player)
        .flatMap(({ force }) => sortByOrder(campaign.classic.forces[force]?.units ?? {}))
        .map(({ id, name }) => ({ id, name, keywords: [] }))
  return units.filter((unit) => keyword === '' || hasTypedKeyword(unit, keyword))
}

export function findPlayerUnit(campaign: Campaign, player: PlayerId, unit?: UnitId | null): ConditionUnit | undefined {
  return unit ? getPlayerUnits(campaign, player).find(({ id }) => id === unit) : undefined
}

export function hasCodex(campaign: Campaign, player: PlayerId, codex: string): boolean {
  return codex === '' || normalizeName(codex) === normalizeName(getPlayer(campaign, player).codex)
}

/** Without a `unit`, any of the player's units can satisfy `keyword`. */
export function getConditionError(
  campaign: Campaign,
  { name, codex, keyword }: { name: string; codex: string; keyword: string },
  { player, unit }: { player: PlayerId; unit?: UnitId },
): string | null {
  if (!hasCodex(campaign, player, codex)) return `${name} is only for ${codex}.`
  const hasMatch =
    keyword === '' || getPlayerUnits(campaign, player, keyword).some(({ id }) => unit === undefined || id === unit)
  return hasMatch ? null : `${name} is only for ${keyword} units.`
}
