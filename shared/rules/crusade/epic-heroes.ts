import { filterDraftItems } from '../../util/immer'
import { getPlayer, getPlayerName } from '../../model/players'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import type { UnitId } from '../../model/schemas'
import { compareByOrder } from '../../util/collections'
import { normalizeName, formatCount } from '../../util/text-format'
import { normalizeDatasheetName } from './datasheet-name'
import { hasKeyword, normalizeKeywords } from './keywords'
import { emitUnitEvent } from './events'
import type { CrusadeForce, CrusadeUnit, UnitDetails } from '../../model/crusade'
import { getActiveForces, getForceUnits, type UnitWithForce } from './units'

type HeroDetails = Pick<UnitDetails, 'name' | 'datasheet' | 'keywords'>

/** Heroes are identified by datasheet, so a nickname does not permit a duplicate. */
function getHeroIdentity(unit: HeroDetails): string {
  return normalizeName(unit.datasheet || unit.name)
}

function hasIdentity(unit: HeroDetails, identity: string): boolean {
  return normalizeDatasheetName(getHeroIdentity(unit)) === normalizeDatasheetName(identity)
}

/** Lists do not always give the keyword, so the four temples are known by name too. */
export function isAssassin(unit: HeroDetails): boolean {
  return (
    hasKeyword(unit, 'Officio Assassinorum') || /\b(callidus|culexus|eversor|vindicare)\b/.test(getHeroIdentity(unit))
  )
}

/** Every Epic Hero on the Order of Battle of a player who has not left. */
export function getActiveEpicHeroes(campaign: Campaign): UnitWithForce[] {
  return getActiveForces(campaign).flatMap((force) =>
    getForceUnits(force).flatMap((unit) => (hasKeyword(unit, 'Epic Hero') ? [{ unit, force }] : [])),
  )
}

function sharesAssassins(campaign: Campaign, one: CrusadeForce, other: CrusadeForce): boolean {
  const { team } = getPlayer(campaign, one.id)
  return campaign.settings.standingTeams && team !== null && team === getPlayer(campaign, other.id).team
}

/** `ignoredUnitId` is the unit being edited, if any. */
export function getDuplicateHeroError(
  campaign: Campaign,
  force: CrusadeForce,
  details: HeroDetails,
  ignoredUnitId?: UnitId,
): string | null {
  const hero = { ...details, keywords: normalizeKeywords(details.keywords) }
  if (!hasKeyword(hero, 'Epic Hero')) return null
  const duplicate = getActiveEpicHeroes(campaign).find(
    (existing) =>
      existing.unit.id !== ignoredUnitId &&
      hasIdentity(existing.unit, getHeroIdentity(hero)) &&
      (existing.force.id === force.id ||
        (campaign.settings.usesUniqueEpicHeroes &&
          (!(isAssassin(hero) || isAssassin(existing.unit)) || sharesAssassins(campaign, force, existing.force)))),
  )
  if (!duplicate) return null
  const scope =
    campaign.settings.usesUniqueEpicHeroes && !isAssassin(duplicate.unit)
      ? 'A campaign'
      : duplicate.force.id === force.id
        ? 'A player'
        : 'A team'
  const name = duplicate.unit.datasheet || duplicate.unit.name
  return `${getPlayerName(campaign, duplicate.force.id)} already has ${name}. ${scope} can have only one.`
}

export function saveFormerHero({ unit, force }: UnitWithForce): void {
  const { injuries, benched } = unit
  if (injuries > 0 || benched) force.formerHeroes.push({ identity: getHeroIdentity(unit), injuries, benched })
}

export function restoreFormerHero({ unit, force }: UnitWithForce): void {
  const former = force.formerHeroes.find(({ identity }) => hasIdentity(unit, identity))
  if (!former || !hasKeyword(unit, 'Epic Hero')) return
  unit.injuries = former.injuries
  unit.benched = former.benched
  force.formerHeroes = force.formerHeroes.filter(({ identity }) => identity !== former.identity)
}

export function formatInjuryCount(injuries: number): string {
  return formatCount(injuries, 'Lingering Injury', 'Lingering Injuries')
}

export function getInjuryPenalty(campaign: Campaign, unit: CrusadeUnit): number {
  return Math.min(unit.injuries, campaign.settings.injuryCap)
}

/** After a battle. Only the heroes in `restedIds`, who were available but not mustered, heal. */
export function healRestedHeroes(context: CommandContext, force: CrusadeForce, restedIds: readonly UnitId[]): void {
  const injuredUnits = filterDraftItems(force.units, ({ benched, injuries }) => benched || injuries > 0)
  for (const unit of injuredUnits.sort(compareByOrder)) {
    if (unit.benched) {
      unit.benched = false
      emitUnitEvent(context, 'roster', { unit, force }, 'is fit to fight again')
    } else if (restedIds.includes(unit.id)) {
      unit.injuries--
      emitUnitEvent(context, 'roster', { unit, force }, 'rests, and is rid of a Lingering Injury')
    }
  }
}
