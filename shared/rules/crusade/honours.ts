import type { Modifier } from '../../engine/prompt'
import { getRowText, type TableRow } from '../../model/settings/definition'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { getUniqueName, sum } from '../../util/collections'
import { normalizeName, formatSignedNumber } from '../../util/text-format'
import { hasTypedKeyword, hasKeyword, isCharacter } from './keywords'
import { emitUnitEvent } from './events'
import { isXpUncapped } from './ranks'
import type { CrusadeUnit, Honour, HonourDetails, RelicTier, Scar } from '../../model/crusade'
import { FAILSAFE_TRAIT_NAME, WEAPON_MODIFICATIONS, findTraitByName } from './tables'
import type { UnitWithForce } from './units'
import { getScarName } from './scars'

export const HONOUR_KINDS: Record<Honour['kind'], string> = {
  trait: 'Battle Trait',
  weapon: 'Weapon Modification',
  relic: 'Relic',
}

export const RELIC_TIERS: Record<RelicTier, string> = {
  artificer: 'Artificer',
  antiquity: 'Antiquity',
  legendary: 'Legendary',
}

export function createHonourDetails(
  details: Pick<HonourDetails, 'kind' | 'name'> & Partial<HonourDetails>,
): HonourDetails {
  return { text: '', weapon: '', tier: null, crusadePoints: null, keyword: '', ...details }
}

export function getHonourLimit({ settings }: Campaign, unit: CrusadeUnit): number {
  return isXpUncapped(unit) ? settings.characterHonours : settings.unitHonours
}

export function formatHonourTitle({ name, weapon }: HonourDetails): string {
  return weapon === '' ? name : `${name} (${weapon})`
}

export function getHonourText(campaign: Campaign, { kind, name, text }: HonourDetails): string {
  if (text !== '' || kind === 'relic') return text
  const findModification = (result: string): TableRow | undefined =>
    WEAPON_MODIFICATIONS.find((row) => normalizeName(row.name) === normalizeName(result))
  const rows = kind === 'trait' ? [findTraitByName(name)?.row] : name.split(/, | and /).map(findModification)
  return rows.flatMap((row) => (row ? getRowText(campaign, row) : [])).join(' ')
}

function getHonourPoints({ settings }: Campaign, unit: CrusadeUnit, honour: HonourDetails): number {
  const defaultPoints =
    honour.kind === 'relic' ? settings[`${honour.tier ?? 'artificer'}Points`] : settings.honourPoints
  const value = honour.crusadePoints ?? defaultPoints
  return hasKeyword(unit, 'Titanic') && value > 0 ? Math.max(value, settings.titanicHonourPoints) : value
}

export function getCrusadePointSources(campaign: Campaign, unit: CrusadeUnit): Modifier[] {
  return [
    ...unit.honours.map((honour) => ({
      value: getHonourPoints(campaign, unit, honour),
      reason: formatHonourTitle(honour),
    })),
    ...unit.scars.map((scar) => ({ value: campaign.settings.scarPoints, reason: getScarName(scar) })),
    ...(unit.backstory ? [{ value: unit.backstory.crusadePoints, reason: unit.backstory.name }] : []),
  ]
}

export function getCrusadePoints(campaign: Campaign, unit: CrusadeUnit): number {
  return sum(getCrusadePointSources(campaign, unit).map(({ value }) => value))
}

export function formatCrusadePoints(crusadePoints: number): string {
  return `${formatSignedNumber(crusadePoints)} Crusade ${Math.abs(crusadePoints) === 1 ? 'point' : 'points'}`
}

export function getTotalCrusadePoints(campaign: Campaign, units: readonly CrusadeUnit[]): number {
  return sum(units.map((unit) => getCrusadePoints(campaign, unit)))
}

/** Two weapons may have the same modifications. No other honour can be duplicated. */
export function getHonourEligibilityError(unit: CrusadeUnit, honour: HonourDetails): string | null {
  const tableTrait = honour.kind === 'trait' ? findTraitByName(honour.name) : undefined
  const name = tableTrait?.row.name ?? honour.name
  if (honour.kind !== 'weapon' && unit.honours.some((existing) => normalizeName(existing.name) === normalizeName(name)))
    return `${unit.name} already has ${name}.`
  if (tableTrait && !tableTrait.table.isEligible(unit)) return `${name} is for ${tableTrait.table.name} units.`
  if (name === FAILSAFE_TRAIT_NAME && !unit.damaged) return `${unit.name} has no Damaged rule.`
  if (honour.kind === 'relic' && !isCharacter(unit)) return 'Only a Character can carry a Relic.'
  return honour.keyword === '' || hasTypedKeyword(unit, honour.keyword)
    ? null
    : `${name} is for ${honour.keyword} units.`
}

/** The honour id derives from its name, so that a recorded choice still finds it in a replay. */
export function addHonour(unit: CrusadeUnit, details: HonourDetails): void {
  const name = (details.kind === 'trait' && findTraitByName(details.name)?.row.name) || details.name
  const id = getUniqueName(normalizeName(name), ' ', (candidate) =>
    unit.honours.some((existing) => existing.id === candidate),
  )
  unit.honours.push({ ...details, name, id })
}

export function grantHonour(context: CommandContext, unitWithForce: UnitWithForce, details: HonourDetails): void {
  addHonour(unitWithForce.unit, details)
  emitUnitEvent(
    context,
    'honour',
    unitWithForce,
    `gains the ${HONOUR_KINDS[details.kind]} ${formatHonourTitle(details)}`,
  )
}

/** `causeText` follows the honour's name, as in "to a Devastating Blow". */
export function removeHonour(context: CommandContext, unitWithForce: UnitWithForce, id: string, causeText = ''): void {
  const lost = unitWithForce.unit.honours.find((honour) => honour.id === id)
  if (!lost) return
  emitUnitEvent(context, 'harm', unitWithForce, `loses ${formatHonourTitle(lost)} ${causeText}`.trim())
  unitWithForce.unit.honours = unitWithForce.unit.honours.filter((honour) => honour.id !== id)
}

export function addScar(context: CommandContext, unitWithForce: UnitWithForce, scar: Scar): void {
  unitWithForce.unit.scars.push(scar)
  emitUnitEvent(context, 'harm', unitWithForce, `takes the scar ${getScarName(scar)}`)
}

export function removeScar(context: CommandContext, unitWithForce: UnitWithForce, scar: Scar): void {
  unitWithForce.unit.scars = unitWithForce.unit.scars.filter((existing) => existing !== scar)
  emitUnitEvent(context, 'roster', unitWithForce, `is rid of the scar ${getScarName(scar)}`)
}

/** Two of the scars bar Marked for Greatness and Renowned Heroes. */
export function getScarRestrictionError(unit: CrusadeUnit): string | null {
  const scar = unit.scars.find((existing) => existing === 'disgraced' || existing === 'shame')
  return scar ? `${unit.name} has the scar ${getScarName(scar)}.` : null
}
