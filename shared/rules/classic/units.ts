import { getOriginalState } from '../../util/immer'
import { getArmy } from '../../model/players'
import { requireValue } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import type { ForceId, PlayerId, UnitId } from '../../model/schemas'
import { sortByOrder, getNextOrder } from '../../util/collections'
import type { Army } from '../../model/turn'
import type { Characteristic, ClassicDetails, ClassicForce, ClassicUnit } from '../../model/classic'

/** A unit with the army that it serves in. */
export interface ClassicUnitWithForce {
  unit: ClassicUnit
  force: ClassicForce
  army: Army
}

/** Each army has a force of its own, under the army's id. */
export function getClassicForce(campaign: Campaign, id: ForceId): ClassicForce {
  return requireValue(campaign.classic.forces[id], 'force')
}

/** Undefined if the unit has been removed or its army disbanded. */
export function findClassicUnit(campaign: Campaign, id: UnitId): ClassicUnitWithForce | undefined {
  const { forces } = campaign.classic
  const containsUnit = (force: ClassicForce): boolean => force.units[id] !== undefined
  // Searching the draft proxies every force, so it is only the fallback for a unit added by the current command.
  const holder = Object.values(getOriginalState(forces)).find(containsUnit) ?? Object.values(forces).find(containsUnit)
  const force = holder && forces[holder.id]
  const unit = force?.units[id]
  const army = force && campaign.armies[force.army]
  return unit && army ? { unit, force, army } : undefined
}

export function getClassicUnit(campaign: Campaign, id: UnitId): ClassicUnitWithForce {
  return requireValue(findClassicUnit(campaign, id), 'unit')
}

export function getLivingUnits(force: ClassicForce): ClassicUnit[] {
  return sortByOrder(force.units).filter((unit) => !unit.dead)
}

export function getArmyUnits(campaign: Campaign, army: string): ClassicUnit[] {
  return getLivingUnits(getClassicForce(campaign, getArmy(campaign, army).force))
}

export function getPrisoners(campaign: Campaign): (ClassicUnitWithForce & { holder: PlayerId })[] {
  return Object.values(campaign.armies)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap((army) => {
      const force = getClassicForce(campaign, army.force)
      return getLivingUnits(force).flatMap((unit) =>
        unit.prisoner ? [{ unit, force, army, holder: unit.prisoner.holder }] : [],
      )
    })
}

export function createClassicDetails(name: string): ClassicDetails {
  return {
    name,
    datasheet: '',
    points: 100,
    models: 1,
    character: false,
    psyker: false,
    characteristics: {},
    specialRules: [],
    notes: '',
  }
}

export function addUnitToForce(force: ClassicForce, id: UnitId, details: ClassicDetails): ClassicUnit {
  const record = {
    column: null,
    advances: [],
    injuries: [],
    woundsLost: 0,
    missesNextBattle: false,
    prisoner: null,
    dead: false,
  }
  force.units[id] = { id, order: getNextOrder(force.units), ...details, ...record }
  return requireValue(force.units[id], 'unit')
}

/** The characteristic, including advances and injuries. Undefined if its base value is not entered. */
export function getCharacteristic(unit: ClassicUnit, name: Characteristic): number | undefined {
  const baseValue = unit.characteristics[name]
  const countOccurrences = (list: readonly string[]): number => list.filter((entry) => entry === name).length
  return baseValue === undefined
    ? undefined
    : Math.max(0, baseValue + countOccurrences(unit.advances) - countOccurrences(unit.injuries))
}

export function getUnavailabilityReason(campaign: Campaign, unit: ClassicUnit): string | null {
  if (unit.dead) return 'Dead'
  if (unit.prisoner) return `Prisoner of ${campaign.players[unit.prisoner.holder]?.name}`
  return unit.missesNextBattle ? 'Recuperating: misses the next battle' : null
}
