import type { Command } from '../../game/commands'
import type { UnitRef } from '../../engine/event'
import { getForceRules } from '../../game/presets'
import type { Campaign } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { replaceCommand, unwrapDecree } from './edits'

/** The units of `recorded` that `current` lacks. */
export function getMissingUnits(recorded: Campaign, current: Campaign): UnitRef[] {
  const currentIds = new Set(
    getForceRules(current)
      .getUnitRefs(current)
      .map(({ id }) => id),
  )
  return getForceRules(recorded)
    .getUnitRefs(recorded)
    .filter(({ id }) => !currentIds.has(id))
}

/** Returns a muster or result without `units`, and the names of those that it referenced. */
export function omitUnits(command: Command, units: readonly UnitRef[]): [Command, string[]] {
  const namesById = new Map<unknown, string>(units.map(({ id, name }) => [id, name]))
  const omittedNames = new Set<string>()
  const isOmitted = (value: unknown): boolean => {
    const name = namesById.get(typeof value === 'object' && value !== null && 'unit' in value ? value.unit : value)
    return name !== undefined && Boolean(omittedNames.add(name))
  }
  const filterValue = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((item) => !isOmitted(item)).map(filterValue)
    if (typeof value !== 'object' || value === null) return isOmitted(value) ? null : value
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, item]) => (isOmitted(key) ? [] : [[key, filterValue(item)]])),
    )
  }
  return [filterValue(command) as Command, [...omittedNames]]
}

/** Returns `command` without the reports and units of `players`, and the names of those units. */
export function omitForces(command: Command, recorded: Campaign, players: readonly PlayerId[]): [Command, string[]] {
  const units = getForceRules(recorded)
    .createCards(recorded)
    .flatMap((force) => (players.includes(force.player) ? force.units : []))
  const [filtered, names] = omitUnits(command, units)
  const plain = unwrapDecree(filtered)
  if (plain.type !== 'crusadeResult') return [filtered, names]
  const forces = (plain.forces ?? []).filter(({ player }) => !players.includes(player))
  return [replaceCommand(filtered, { ...plain, forces }), names]
}
