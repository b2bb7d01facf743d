import { LIMITS } from '../../model/limits'
import { sum } from '../../util/collections'
import { getChildren, getString, type Element } from '../input/element'
import type { UnitSize } from './catalogue'
import type { Selection } from './compositions'
import { getParts, isTrue, type Entry, type EntryIndex } from './entries'
import { applyNumericModifier, compareCount, evaluateGuards, getModifiers, type Modifier } from './modifiers'
import type { PredicateSubject } from './evaluate-predicate'

/** A force can have six copies of a Battleline unit. */
const MAX_COPY_COUNT = 6

function matchesChildId(entry: Entry, childId: string): boolean {
  return (
    entry.type === childId ||
    entry.ids.includes(childId) ||
    getParts(entry, 'categoryLinks').some(({ targetId }) => targetId === childId)
  )
}

/** The count that a condition or a repeat of `owner` refers to, in a roster that has only `selections`. */
function countSelections(query: Element, owner: Selection, selections: readonly Selection[]): number {
  const [scope, childId] = [getString(query, 'scope'), getString(query, 'childId')]
  if (query.field !== 'selections') return 0
  if (query.type === 'instanceOf' || query.type === 'notInstanceOf')
    return [owner.entry, ...owner.ancestors].filter((entry) => matchesChildId(entry, childId)).length
  const scopeEntry = scope === 'self' ? owner.entry : selections.find(({ entry }) => entry.ids.includes(scope))?.entry
  let total = 0
  for (const { entry, count, ancestors } of selections) {
    if (entry.type === 'group' || (scopeEntry && !ancestors.includes(scopeEntry))) continue
    // A group's id counts the entries that are chosen in it.
    const groups = ancestors.slice(ancestors.findLastIndex(({ type }) => type !== 'group') + 1)
    if (childId === 'any' || matchesChildId(entry, childId) || groups.some(({ ids }) => ids.includes(childId)))
      total += count
  }
  return total
}

/** The price of each composition of one unit, in ascending order of model count. */
export function priceCompositions(
  selectionsByModelCount: ReadonlyMap<number, Selection[]>,
  index: EntryIndex,
  subject: PredicateSubject,
): UnitSize[] {
  const modifiersByEntry = new Map<Entry, Modifier[]>()
  let dependsOnCopy = false

  function getSelectionPoints(owner: Selection, selections: readonly Selection[], earlierCopyCount: number): number {
    const getCount = (query: Element): number =>
      query.scope === 'primary-catalogue'
        ? Number(subject.isFaction(getString(query, 'childId')))
        : countSelections(query, owner, selections)
    const getRepeatCount = (repeat: Element): number =>
      (isTrue(repeat, 'roundUp') ? Math.ceil : Math.floor)(
        getCount(repeat) / (Number(getString(repeat, 'value')) || 1),
      ) * (Number(getString(repeat, 'repeats')) || 1)
    const modifiers = modifiersByEntry.get(owner.entry) ?? getModifiers(owner.entry, index.pointsTypeId)
    modifiersByEntry.set(owner.entry, modifiers)
    let points = index.getBasePoints(owner.entry)
    for (const modifier of modifiers) {
      const isActive = evaluateGuards<boolean>(modifier, {
        evaluateCondition: (condition) => compareCount(condition, getCount(condition)),
        evaluateLocalGroup(group) {
          dependsOnCopy = true
          const countsEarlierCopies = getChildren(group, 'conditions').some(({ type }) => type === 'before')
          return compareCount(group, countsEarlierCopies ? earlierCopyCount : 0)
        },
        combineAll: (values) => values.every(Boolean),
        combineAny: (values) => values.some(Boolean),
      })
      if (!isActive) continue
      const repeats = modifier.guards.flatMap((guard) => getChildren(guard, 'repeats'))
      points = applyNumericModifier(points, modifier, repeats.length > 0 ? sum(repeats.map(getRepeatCount)) : 1)
    }
    return owner.count * points
  }

  const sizes = [...selectionsByModelCount].map(([models, selections]) => {
    const pointsByCopy: number[] = []
    do {
      const points = sum(selections.map((owner) => getSelectionPoints(owner, selections, pointsByCopy.length)))
      pointsByCopy.push(clampPoints(points))
    } while (dependsOnCopy && pointsByCopy.length < MAX_COPY_COUNT)
    while (pointsByCopy.length > 1 && pointsByCopy.at(-1) === pointsByCopy.at(-2)) pointsByCopy.pop()
    return { models, pointsByCopy }
  })
  return sizes.sort((a, b) => a.models - b.models)
}

export function clampPoints(points: number): number {
  return Math.min(LIMITS.points, Math.max(0, Math.round(points) || 0))
}
