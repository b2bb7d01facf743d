import type { UnitId } from '../../../model/schemas'
import { getDatasheetKey, normalizeDatasheetName } from '../../../rules/crusade/datasheet-name'
import type { ListedUnit } from '../army-list'
import { findBracketedName, type ExistingUnit } from './match-units'

/**
 * Separates the datasheet from the custom name where a line joins them, as in `Captain (Grim)` or `Grim, Captain`.
 * The syntax is that of a datasheet's name, so only `existingUnits` or the master's match, `chosenIds`, identify it.
 */
export function separateCustomNames(
  listedUnits: readonly ListedUnit[],
  existingUnits: readonly ExistingUnit[],
  chosenIds: readonly (UnitId | null | undefined)[],
): ListedUnit[] {
  const datasheetKeys = new Set(existingUnits.map(({ datasheet, name }) => getDatasheetKey(datasheet || name)))
  const unitsByJoinedName = new Map(
    existingUnits.flatMap((unit) => {
      const { name, datasheet } = unit
      const joinedNames = [name, `${datasheet} ${name}`, `${name} ${datasheet}`, `${name} the ${datasheet}`]
      return datasheet ? joinedNames.map((joined) => [normalizeDatasheetName(joined), unit] as const) : []
    }),
  )
  return listedUnits.map((listed, index) => {
    if (listed.customName || chosenIds[index] === null || datasheetKeys.has(getDatasheetKey(listed.datasheet)))
      return listed
    const namedUnit = unitsByJoinedName.get(normalizeDatasheetName(listed.datasheet))
    if (namedUnit) return { ...listed, datasheet: namedUnit.datasheet, customName: namedUnit.name }
    const chosenUnit = existingUnits.find(({ id }) => id === chosenIds[index])
    const datasheet = chosenUnit ? chosenUnit.datasheet || chosenUnit.name : ''
    const customName = datasheet && findBracketedName(listed.datasheet, getDatasheetKey(datasheet))
    return customName ? { ...listed, datasheet, customName } : listed
  })
}
