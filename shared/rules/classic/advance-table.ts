import { getRowText, type RuleTable, type TableRow } from '../../model/settings/definition'
import type { Campaign } from '../../model/campaign'
import { sum, unique } from '../../util/collections'
import { formatNumber } from '../../util/text-format'
import { characteristicSchema, type AdvanceColumn, type ClassicForce, type ClassicUnit } from '../../model/classic'
import { getCharacteristic, getLivingUnits, type ClassicUnitWithForce } from './units'

/** Heroes of legend 6, the one advance that can be taken again. */
export const LEGEND = 'Legend'

/** An advance is named by its special rule, or by the characteristic that it raises. */
// prettier-ignore
export const ADVANCE_COLUMNS: Record<AdvanceColumn, { name: string; advances: string[] }> = {
  heroes: { name: 'Heroes of legend', advances: ['WS', 'Ld', 'BS', 'Crusader', 'Stubborn', LEGEND] },
  shooty: { name: 'Shooty infantry', advances: ['BS', 'Ld', 'Tank Hunters', 'Infiltrate', 'Split Fire', 'Stealth'] },
  fighty: { name: 'Fighty infantry', advances: ['WS', 'Ld', 'Furious Charge', 'Scouts', 'Rage', 'Fleet'] },
  bikes: { name: 'Bikes and cavalry', advances: ['WS', 'Ld', 'Skilled Riders', 'BS', 'Hit and Run', 'Strikedown'] },
  vehicles: { name: 'Vehicles', advances: ['BS', 'BS', 'Tank Hunters', 'Tank Hunters', 'Power of the Machine Spirit', 'Outflank'] },
}

export const VETERAN_COLUMNS = ['shooty', 'fighty', 'bikes', 'vehicles'] as const

function createAdvanceRow(advance: string): TableRow {
  const name = characteristicSchema.safeParse(advance).success ? `+1 ${advance}` : advance
  const text = advance === LEGEND ? 'A changed warlord trait, or new psychic powers' : name
  return { key: `advance.${advance}`, name, text }
}

export const ADVANCES_TABLE: RuleTable = {
  title: 'Advances',
  rows: unique(Object.values(ADVANCE_COLUMNS).flatMap(({ advances }) => advances)).map(createAdvanceRow),
}

export function getAdvanceName(advance: string): string {
  return createAdvanceRow(advance).name
}

export function getAdvanceText(campaign: Campaign, advance: string): string {
  return getRowText(campaign, createAdvanceRow(advance))
}

export function isAdvanceLegal({ unit, army }: ClassicUnitWithForce, advance: string): boolean {
  if (advance === LEGEND) return unit.psyker || (army.warlord === unit.id && army.trait !== null)
  const raised = characteristicSchema.safeParse(advance)
  const hasAdvance = unit.advances.includes(advance) || unit.specialRules.includes(advance)
  return !hasAdvance && !(raised.success && (getCharacteristic(unit, raised.data) ?? 0) >= 10)
}

export function getLegalAdvances(unitWithForce: ClassicUnitWithForce, column: AdvanceColumn): string[] {
  return unique(ADVANCE_COLUMNS[column].advances).filter((advance) => isAdvanceLegal(unitWithForce, advance))
}

/** The special rules that a character, or any other unit, could roll. */
export function getRollableSpecialRules(character: boolean): string[] {
  const advances = (character ? (['heroes'] as const) : VETERAN_COLUMNS).flatMap(
    (column) => ADVANCE_COLUMNS[column].advances,
  )
  return unique(advances)
    .filter((advance) => advance !== LEGEND && !characteristicSchema.safeParse(advance).success)
    .sort()
}

export function getAdvanceColumn(unit: ClassicUnit): AdvanceColumn | null {
  return unit.character ? 'heroes' : unit.column
}

/** Veterans and heroes together. */
export function getVeteranPoints(force: ClassicForce): number {
  return sum(getLivingUnits(force).map((unit) => (unit.advances.length > 0 ? unit.points : 0)))
}

export function getAdvanceError(campaign: Campaign, unitWithForce: ClassicUnitWithForce): string | null {
  const { unit, force } = unitWithForce
  const cap = campaign.settings.veteranCap
  const column = getAdvanceColumn(unit)
  if (unit.dead || unit.prisoner) return unit.dead ? 'Dead.' : 'A prisoner.'
  if (column !== null && getLegalAdvances(unitWithForce, column).length === 0) return 'It has every advance.'
  const isWithinCap = unit.advances.length > 0 || getVeteranPoints(force) + unit.points <= cap
  return isWithinCap ? null : `It would take the army past ${formatNumber(cap)} points of veterans and heroes.`
}
