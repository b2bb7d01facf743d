import { hasClassicForces } from '../../../model/capabilities'
import type { Command } from '../../../game/commands'
import { getAllArmies } from '../../../model/players'
import { applyCommands } from '../../../game/reducer'
import { ValidationError } from '../../../util/errors'
import type { Campaign } from '../../../model/campaign'
import type { ForceId, UnitId } from '../../../model/schemas'
import { getUniqueName } from '../../../util/collections'
import { normalizeName, formatCount } from '../../../util/text-format'
import { replaceUnitType, type UnitType } from '../../../rules/crusade/unit-type'
import type { Army } from '../../../model/turn'
import type { ArmyList, ListedUnit } from '../army-list'
import { mayBeCopies } from './copies'
import { separateCustomNames } from './custom-names'
import { createClassicImportAdapter } from './classic'
import { createCrusadeImportAdapter } from './crusade'
import { matchUnits, type UnitMatch } from './match-units'
import type { KnownUnit, ForceImportAdapter, ResolvedUnit, UnitImportChanges } from './unit-importer'
import { resolveListedUnit, type UnresolvedField, type UnitChoice } from './resolve-unit'

export interface ImportChoices {
  /** By index in the list. */
  units: Readonly<Record<number, UnitChoice>>
  /** Units of the force that are not on the list stay, unless they are named here. */
  remove: readonly UnitId[]
  /** Whether the list's warlord replaces the one that the army has. */
  changeWarlord: boolean
  /** A Supply Limit to set first. */
  supplyLimit: number | null
}

export const DEFAULT_IMPORT_CHOICES: ImportChoices = { units: {}, remove: [], changeWarlord: false, supplyLimit: null }

export interface PlannedUnit extends UnitImportChanges {
  id: UnitId
  unit: ResolvedUnit
  match: KnownUnit | null
  status: 'new' | 'changed' | 'same' | 'leftOut' | 'refused'
  /** Why the rules refuse it. */
  problem: string | null
  /** What neither the list, the force nor the master has settled. */
  open: UnresolvedField[]
  /** What the master must answer about the match before importing. */
  question: { kind: 'guess' | 'rename' | 'copies'; unit: KnownUnit } | null
}

interface UnlistedUnit {
  unit: KnownUnit
  removed: boolean
  removalError: string | null
}

export interface ImportPlan {
  known: KnownUnit[]
  units: PlannedUnit[]
  unlisted: UnlistedUnit[]
  /** Whether several units are listed and none is in the force, as when the list is another player's. */
  isUnrelated: boolean
  /** The list's warlord, where an army could take it and does not have it yet. */
  warlord: { army: Army; unit: ResolvedUnit; replaces: KnownUnit | null } | null
  commands: Command[]
  /** The campaign as the commands would leave it. */
  after: Campaign
}

/** Works out what importing a list would do. Every step is tried on the reducer, so the rules are applied only there. */
export function planImport(
  campaign: Campaign,
  force: ForceId,
  list: ArmyList,
  choices: ImportChoices,
  createUnitId: (index: number) => UnitId,
): ImportPlan {
  const adapter = (hasClassicForces(campaign) ? createClassicImportAdapter : createCrusadeImportAdapter)(
    campaign,
    force,
  )
  const { known } = adapter
  const plan: ImportPlan = {
    known,
    units: [],
    unlisted: [],
    isUnrelated: false,
    warlord: null,
    commands: [],
    after: campaign,
  }
  const tryCommands = (commands: Command[]): string | null => {
    if (commands.length === 0) return null
    try {
      plan.after = applyCommands(plan.after, commands, 0).campaign
      plan.commands.push(...commands)
      return null
    } catch (error) {
      if (error instanceof ValidationError) return error.message
      throw error
    }
  }

  if (choices.supplyLimit !== null) tryCommands([{ type: 'setSupplyLimit', force, limit: choices.supplyLimit }])
  const chosenIds = list.units.map((_, index) => choices.units[index]?.match)
  const listedUnits = separateCustomNames(list.units, known, chosenIds)
  const matches = getMatches(listedUnits, known, chosenIds)
  plan.isUnrelated =
    listedUnits.length > 1 &&
    known.some(({ placeholder }) => !placeholder) &&
    matches.every(({ unitId, question }) => unitId === null && !question)
  const knownById = new Map<UnitId | null | undefined, KnownUnit>(known.map((unit) => [unit.id, unit]))
  plan.units = listedUnits.map((listed, index) => {
    const choice = choices.units[index] ?? {}
    const { unitId, question: asked } = matches[index] ?? {}
    const match = knownById.get(unitId) ?? null
    const askedUnit = knownById.get(asked?.unitId)
    const isCountAmbiguous = match && (choice.match ?? choice.models) === undefined && mayBeCopies(listed, match)
    const matchQuestion = asked && askedUnit ? { kind: asked.kind, unit: askedUnit } : null
    const question = choice.leftOut ? null : isCountAmbiguous ? { kind: 'copies' as const, unit: match } : matchQuestion
    const hero =
      listed.epicHero === null && adapter.isEpicHero(listed.datasheet) ? { epicHero: true, character: true } : {}
    const blank = { commands: [], changes: [], remarks: [], problem: null, status: 'leftOut' as const }
    const { unit, open } = resolveListedUnit({ ...listed, ...hero }, match, choice)
    return {
      ...blank,
      id: match?.id ?? createUnitId(index),
      match,
      question,
      unit,
      open: open.filter(adapter.usesField),
    }
  })
  numberDuplicateNames(plan.units, known, choices)
  plan.unlisted = known
    .filter(({ id }) => !matches.some(({ unitId }) => unitId === id))
    .map((unit) => {
      const removalError = unit.record ? `It has ${unit.record}, so an import never removes it.` : null
      if (removalError || !choices.remove.includes(unit.id)) return { unit, removed: false, removalError }
      const commandError = tryCommands([adapter.createRemoveCommand(unit.id)])
      return { unit, removed: commandError === null, removalError: commandError }
    })

  // Whatever frees points goes first, so that only a list which does not fit in the end is refused.
  const getPriority = ({ match, unit }: PlannedUnit): number => (!match ? 2 : unit.points > match.points ? 1 : 0)
  const includedUnits = plan.units.filter((_, index) => !choices.units[index]?.leftOut)
  for (const row of includedUnits.sort((a, b) => getPriority(a) - getPriority(b))) applyPlannedUnit(row, adapter)
  function applyPlannedUnit(row: PlannedUnit, { planAddition: add, planUpdate: update }: ForceImportAdapter): void {
    Object.assign(row, (row.match ? update : add)(plan.after, row.id, row.unit))
    row.problem = tryCommands(row.commands)
    row.status = row.problem ? 'refused' : !row.match ? 'new' : row.commands.length > 0 ? 'changed' : 'same'
  }

  const warlordRow = plan.units.find(
    (row) => row.unit.warlord && row.unit.character && (row.match || row.status === 'new'),
  )
  const armies = getAllArmies(plan.after).filter((army) => army.force === force)
  const army = armies.find(({ warlord }) => warlord === null) ?? (armies.length === 1 ? armies[0] : undefined)
  if (warlordRow && army && armies.every(({ warlord }) => warlord !== warlordRow.id)) {
    const replaces = known.find(({ id }) => id === army.warlord) ?? null
    plan.warlord = { army, unit: warlordRow.unit, replaces }
    if (!replaces || choices.changeWarlord)
      tryCommands([{ type: 'setWarlord', army: army.id, unit: warlordRow.id, resetsTrait: true }])
  }
  return plan
}

/** Two units of one name could not be told apart in a prompt, so a new one that has no name of its own is numbered. */
function numberDuplicateNames(rows: readonly PlannedUnit[], known: readonly KnownUnit[], choices: ImportChoices): void {
  const usedNames = new Set(known.map(({ name }) => normalizeName(name)))
  rows.forEach(({ unit, match }, index) => {
    const choice = choices.units[index]
    if (match || unit.name !== unit.datasheet || choice?.name !== undefined || choice?.leftOut) return
    unit.name = getUniqueName(unit.name, ' ', (name) => usedNames.has(normalizeName(name)))
    usedNames.add(normalizeName(unit.name))
  })
}

function getMatches(
  listedUnits: readonly ListedUnit[],
  known: readonly KnownUnit[],
  chosenIds: readonly UnitChoice['match'][],
): UnitMatch[] {
  const matches = matchUnits(listedUnits, known, chosenIds)
  const placeholder = known.find((unit) => unit.placeholder && !matches.some(({ unitId }) => unitId === unit.id))
  const warlordIndex = listedUnits.findIndex((unit) => unit.warlord)
  const warlord = matches[warlordIndex]
  if (placeholder && warlord?.unitId === null && !warlord.question && chosenIds[warlordIndex] === undefined)
    warlord.unitId = placeholder.id
  return matches
}

/** `choices` with every question about a match answered as `plan` has it. */
export function confirmMatches(plan: ImportPlan, choices: ImportChoices): ImportChoices {
  const units = { ...choices.units }
  plan.units.forEach(({ question, match }, index) => {
    if (question) units[index] = { ...units[index], match: match?.id ?? null }
  })
  return { ...choices, units }
}

/** `choices` after `insertedCount` units are inserted into the list after `index`. */
export function shiftChoices(choices: ImportChoices, index: number, insertedCount: number): ImportChoices {
  const entries = Object.entries(choices.units).map(([key, choice]) => {
    return [Number(key) + (Number(key) > index ? insertedCount : 0), choice] as const
  })
  return { ...choices, units: Object.fromEntries(entries) }
}

/** `choices` with `type` for every unit of `plan` whose type is open. */
export function fillUnitTypes(plan: ImportPlan, choices: ImportChoices, type: UnitType): ImportChoices {
  const units = { ...choices.units }
  plan.units.forEach(({ open, unit }, index) => {
    if (open.includes('unitType')) units[index] = { ...units[index], keywords: replaceUnitType(unit, type) }
  })
  return { ...choices, units }
}

export function getImportError(plan: ImportPlan): string | null {
  const questionCount = plan.units.filter(({ question }) => question).length
  if (questionCount > 0) return `Answer ${formatCount(questionCount, 'question')} under “In the force as” first.`
  return plan.commands.length > 0 ? null : 'This would change nothing.'
}
