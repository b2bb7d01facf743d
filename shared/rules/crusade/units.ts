import { hasArmies } from '../../model/capabilities'
import { z } from 'zod'
import { getOriginalState, getReadonlyItems, filterDraftItems } from '../../util/immer'
import { LIMITS } from '../../model/limits'
import { getActivePlayer, getActivePlayers, getPlayerName } from '../../model/players'
import { requireValue, throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { idSchema, type ForceId, type UnitId } from '../../model/schemas'
import { compareByOrder, getNextOrder, sum } from '../../util/collections'
import { formatNumber, formatCount } from '../../util/text-format'
import { isCharacter, canGainXp, normalizeKeywords } from './keywords'
import type { CrusadeForce, CrusadeUnit, UnitDetails } from '../../model/crusade'

/** A unit with its force, whose id is its player's. */
export interface UnitWithForce {
  unit: CrusadeUnit
  force: CrusadeForce
}

/** The arguments of a prompt about one unit. */
export const unitPromptArgsSchema = z.strictObject({ unit: idSchema })
export type UnitPromptArgs = z.infer<typeof unitPromptArgsSchema>

export const getUnitPromptSubject = ({ unit }: UnitPromptArgs): string => unit

/** The Khan's unit id. He is not on any Order of Battle. */
export const KHAN_UNIT_ID = 'khan'

export function getForce(campaign: Campaign, id: ForceId): CrusadeForce {
  return requireValue(campaign.crusade.forces[id], 'Crusade force')
}

export function getActiveForce(campaign: Campaign, id: ForceId): CrusadeForce {
  return getForce(campaign, getActivePlayer(campaign, id).id)
}

export function getActiveForces(campaign: Campaign): CrusadeForce[] {
  return getActivePlayers(campaign).flatMap(({ id }) => campaign.crusade.forces[id] ?? [])
}

export function findUnit(campaign: Campaign, id: UnitId): UnitWithForce | undefined {
  const { forces } = campaign.crusade
  const holder = Object.values(getOriginalState(forces)).find(({ units }) => units[id])
  // Searching the draft proxies every force, so it is only the fallback for a unit added by the current command.
  for (const force of holder ? [getForce(campaign, holder.id)] : Object.values(forces)) {
    const unit = force.units[id]
    if (unit) return { unit, force }
  }
  return undefined
}

export function getUnit(campaign: Campaign, id: UnitId): UnitWithForce {
  return requireValue(findUnit(campaign, id), 'unit')
}

export function getUnitName(campaign: Campaign, id: UnitId): string {
  return findUnit(campaign, id)?.unit.name ?? 'a unit'
}

/** Read-only. To mutate a unit, get it from its force. */
export function getForceUnits(force: CrusadeForce): Readonly<CrusadeUnit>[] {
  return getReadonlyItems(force.units).sort(compareByOrder)
}

/** The unit's points, including its Enhancement. */
export function getUnitPoints(unit: CrusadeUnit): number {
  return unit.points + (unit.enhancement?.points ?? 0)
}

export function getTotalPoints(units: readonly CrusadeUnit[]): number {
  return sum(units.map(getUnitPoints))
}

export function getStartingSupply(campaign: Campaign): number {
  return hasArmies(campaign) ? campaign.settings.mapSupply : campaign.settings.leagueSupply
}

export function getSupplyLimit(campaign: Campaign, force: CrusadeForce): number {
  return Math.max(0, getStartingSupply(campaign) + force.extraSupply)
}

export function getUsedSupply(force: CrusadeForce): number {
  return getTotalPoints(getReadonlyItems(force.units))
}

export function getRemainingSupply(campaign: Campaign, force: CrusadeForce): number {
  return getSupplyLimit(campaign, force) - getUsedSupply(force)
}

/** A force that exceeds its limit may still reduce its points. */
export function getSupplyError(campaign: Campaign, force: CrusadeForce, addedPoints: number): string | null {
  const excessPoints = addedPoints > 0 ? addedPoints - getRemainingSupply(campaign, force) : 0
  if (excessPoints <= 0) return null
  const limit = formatNumber(getSupplyLimit(campaign, force))
  return `That takes ${getPlayerName(campaign, force.id)} ${formatCount(excessPoints, 'point')} over its Supply Limit of ${limit}. Raise the limit or remove a unit.`
}

export function createUnitDetails(name: string): UnitDetails {
  return { name, datasheet: '', points: 100, models: 1, keywords: [], damaged: false, notes: '' }
}

export function createCrusadeUnit(id: UnitId, order: number, details: UnitDetails): CrusadeUnit {
  return {
    id,
    order,
    ...details,
    keywords: normalizeKeywords(details.keywords),
    xp: 0,
    rank: 0,
    kills: 0,
    battles: 0,
    honours: [],
    scars: [],
    enhancement: null,
    backstory: null,
    legendaryVeterans: false,
    injuries: 0,
    benched: false,
    save: 3,
    ledger: [],
  }
}

export function addCrusadeUnit(
  campaign: Campaign,
  force: CrusadeForce,
  id: UnitId,
  details: UnitDetails,
): UnitWithForce {
  if (Object.getOwnPropertyNames(force.units).length >= LIMITS.unitsPerForce)
    throwValidationError(`A force can have at most ${LIMITS.unitsPerForce} units.`)
  if (id === KHAN_UNIT_ID || findUnit(campaign, id)) throwValidationError('That unit has already been added.')
  const unit = createCrusadeUnit(id, getNextOrder(force.units), details)
  force.units[id] = unit
  recordFirstCharacter(force, unit)
  return { unit, force }
}

export function recordFirstCharacter(force: CrusadeForce, unit: CrusadeUnit): void {
  if (isCharacter(unit) && canGainXp(unit)) force.firstCharacter ??= unit.id
}

export function clearWarlordAssignments(campaign: Campaign, unit: UnitId): void {
  for (const army of filterDraftItems(campaign.armies, ({ warlord }) => warlord === unit)) army.warlord = null
}

export function removeCrusadeUnit(campaign: Campaign, { unit, force }: UnitWithForce): void {
  clearWarlordAssignments(campaign, unit.id)
  delete force.units[unit.id]
  // In a list that is still being written, the next Character becomes the first.
  if (force.firstCharacter !== unit.id || force.battles > 0 || unit.enhancement) return
  force.firstCharacter = null
  for (const other of getForceUnits(force)) recordFirstCharacter(force, other)
}
