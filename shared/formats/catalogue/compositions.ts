import { throwValidationError } from '../../util/errors'
import { getString } from '../input/element'
import { getParts, validateAncestors, type Entry, type EntryIndex } from './entries'
import { applyNumericModifier, getModifiers } from './modifiers'
import { evaluatePredicate, type PredicateSubject } from './evaluate-predicate'
import { compileGuards, compileHiddenPredicate } from './predicates'

/** One legal choice of a unit's models, or of a part of them. */
interface Composition {
  modelCount: number
  /** The entries chosen in the enclosing group, which its constraints limit. */
  selectionCount: number
  /** Before modifiers. */
  points: number
  /** `entry` is chosen `count` times, each with `parts`. Without `entry`, this only joins `parts`. */
  entry: Entry | null
  count: number
  parts: Composition[]
}

/** How often an entry is chosen in a whole unit. */
export interface Selection {
  entry: Entry
  count: number
  ancestors: Entry[]
}

const MAX_MODEL_COUNT = 100
/** Far above what a published datasheet needs. It bounds the time that a generated file can take. */
const MAX_STEP_COUNT = 1_000_000
const EMPTY_COMPOSITION: Composition = { modelCount: 0, selectionCount: 0, points: 0, entry: null, count: 1, parts: [] }

/** The `min` and `max` of an entry's selections. `max` is the highest that the unit's other choices can make it. */
function getBounds(entry: Entry, index: EntryIndex, subject: PredicateSubject): { min: number; max: number } {
  const bounds = { min: 0, max: Infinity }
  for (const constraint of getParts(entry, 'constraints')) {
    const { type, field, scope } = constraint
    if (field !== 'selections' || (scope === 'self' && entry.type !== 'group')) continue
    let value = Number(getString(constraint, 'value'))
    for (const modifier of getModifiers(entry, getString(constraint, 'id'))) {
      const modified = applyNumericModifier(value, modifier)
      const isRepeated = modifier.guards.some(({ repeats }) => repeats !== undefined)
      const isWidening = type === 'max' && modified > value
      if ((isWidening || !isRepeated) && evaluatePredicate(compileGuards(modifier, index, isWidening), subject))
        value = modified
    }
    if (!(value >= 0)) continue
    if (type === 'max') bounds.max = Math.min(bounds.max, Math.floor(value))
    else if (scope !== 'force' && scope !== 'roster') bounds.min = Math.max(bounds.min, Math.ceil(value))
  }
  return { min: bounds.min, max: Math.max(bounds.min, bounds.max) }
}

/** The selections of the cheapest legal composition of `unit`, for each possible model count. */
export function findCompositions(unit: Entry, index: EntryIndex, subject: PredicateSubject): Map<number, Selection[]> {
  let stepCount = 0
  function countStep(): void {
    if (++stepCount > MAX_STEP_COUNT)
      throwValidationError(`The catalogue entry "${unit.name}" has too many combinations of models to be read.`)
  }

  /** The cheapest join of one of `lefts` and one of `rights`, for each pair of counts. */
  function joinAlternatives(lefts: Composition[], rights: Composition[], maxSelectionCount: number): Composition[] {
    const cheapest = new Map<number, Composition>()
    for (const left of lefts)
      for (const right of rights) {
        countStep()
        const modelCount = left.modelCount + right.modelCount
        const selectionCount = left.selectionCount + right.selectionCount
        const points = left.points + right.points
        const key = selectionCount * (MAX_MODEL_COUNT + 1) + modelCount
        if (modelCount > MAX_MODEL_COUNT || selectionCount > maxSelectionCount) continue
        if (points < (cheapest.get(key)?.points ?? Infinity))
          cheapest.set(key, { modelCount, selectionCount, points, entry: null, count: 1, parts: [left, right] })
      }
    return [...cheapest.values()]
  }

  function composeChildren(entry: Entry, ancestors: Entry[], maxSelectionCount: number): Composition[] {
    validateAncestors(entry, ancestors)
    let compositions = [EMPTY_COMPOSITION]
    if (!index.containsModels(entry)) return compositions
    for (const child of index.getChildEntries(entry)) {
      // In a choice of one, an option without models is the alternative to taking any.
      const isAlternative = entry.type === 'group' && child.type !== 'group' && maxSelectionCount === 1
      if (!isAlternative && !index.containsModels(child)) continue
      if (evaluatePredicate(compileHiddenPredicate(child, index), subject)) continue
      const alternatives = composeEntry(child, [...ancestors, entry], maxSelectionCount)
      compositions = joinAlternatives(compositions, alternatives, maxSelectionCount)
    }
    return compositions
  }

  function selectEntry(entry: Entry, count: number, contents: Composition[]): Composition[] {
    const basePoints = index.getBasePoints(entry)
    return contents.map((content) => {
      countStep()
      const modelCount = count * (content.modelCount + (entry.type === 'model' ? 1 : 0))
      const points = count * (content.points + basePoints)
      return { modelCount, selectionCount: count, points, entry, count, parts: [content] }
    })
  }

  function composeEntry(entry: Entry, ancestors: Entry[], groupMax: number): Composition[] {
    const bounds = getBounds(entry, index, subject)
    const max = Math.min(bounds.max, groupMax)
    if (entry.type === 'group') {
      const all = composeChildren(entry, ancestors, max)
      const legal = all.filter(({ selectionCount }) => selectionCount >= bounds.min)
      // A minimum that the models cannot reach also counts wargear.
      const contents = legal.length > 0 ? legal : all.length > 0 ? all : [EMPTY_COMPOSITION]
      return contents.map((content) => ({ ...content, entry, count: 1, parts: [content] }))
    }
    const contents = composeChildren(entry, ancestors, Infinity)
    const maxCount = Math.min(MAX_MODEL_COUNT, Math.max(bounds.min, max === Infinity ? 1 : max))
    const alternatives = bounds.min === 0 ? [EMPTY_COMPOSITION] : []
    for (let count = Math.max(1, bounds.min); count <= maxCount; count++)
      alternatives.push(...selectEntry(entry, count, contents))
    return alternatives
  }

  function listSelections(
    { entry, count, parts }: Composition,
    factor: number,
    ancestors: Entry[],
    selections: Selection[],
  ): void {
    countStep()
    if (entry) selections.push({ entry, count: count * factor, ancestors })
    for (const part of parts)
      listSelections(part, count * factor, entry ? [...ancestors, entry] : ancestors, selections)
  }

  const compositions = selectEntry(unit, 1, composeChildren(unit, [], Infinity))
  const withModels = compositions.filter(({ modelCount }) => modelCount > 0)
  const selectionsByModelCount = new Map<number, Selection[]>()
  for (const composition of (withModels.length > 0 ? withModels : compositions).sort((a, b) => a.points - b.points)) {
    const modelCount = Math.max(1, composition.modelCount)
    if (selectionsByModelCount.has(modelCount)) continue
    const selections: Selection[] = []
    listSelections(composition, 1, [], selections)
    selectionsByModelCount.set(modelCount, selections)
  }
  return selectionsByModelCount
}
