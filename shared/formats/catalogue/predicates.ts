import { getString, type Element } from '../input/element'
import type { UnitPredicate } from './catalogue'
import { isTrue, type Entry, type EntryIndex } from './entries'
import { compareCount, evaluateGuards, getModifiers, type Modifier } from './modifiers'

function negatePredicate(predicate: UnitPredicate): UnitPredicate {
  return typeof predicate === 'boolean' ? !predicate : { not: predicate }
}

function combinePredicates(operator: 'all' | 'any', predicates: UnitPredicate[]): UnitPredicate {
  const identity = operator === 'all'
  if (predicates.includes(!identity)) return !identity
  const operands = predicates.filter((predicate) => predicate !== identity)
  if (operands.length < 2) return operands[0] ?? identity
  return identity ? { all: operands } : { any: operands }
}

export function removeFactionPrefix(categoryName: string): string {
  return categoryName.replace(/^Faction: ?/i, '')
}

/** `condition` on a count that is 1 when `isPresent` holds, and otherwise 0. */
function compilePresence(condition: Element, isPresent: UnitPredicate): UnitPredicate {
  const [ifAbsent, ifPresent] = [compareCount(condition, 0), compareCount(condition, 1)]
  return ifAbsent === ifPresent ? ifPresent : ifPresent ? isPresent : negatePredicate(isPresent)
}

/** Null where the value depends on a roster's other selections, such as its detachment. */
function compileCondition(condition: Element, index: EntryIndex): UnitPredicate | null {
  const { scope, type } = condition
  const childId = getString(condition, 'childId')
  if (scope === 'primary-catalogue') return compilePresence(condition, { factionId: childId })
  const forceName = index.forceNames.get(childId)
  if (forceName !== undefined)
    return /crusade|boarding/i.test(forceName) ? compilePresence(condition, !/boarding/i.test(forceName)) : null
  if (scope === 'force' || scope === 'roster') return null
  const isInstanceTest = type === 'instanceOf' || type === 'notInstanceOf'
  const categoryName = index.categoryNames.get(childId)
  if (categoryName !== undefined && (isInstanceTest || scope === 'root-entry'))
    return compilePresence(condition, { keyword: removeFactionPrefix(categoryName) })
  const entry = isInstanceTest ? index.findEntry(childId) : null
  return entry?.type === 'unit' || entry?.type === 'model' ? compilePresence(condition, { keyword: entry.name }) : null
}

/** The conditions of `modifier`, with `unknownValue` for each that a unit and its faction do not determine. */
export function compileGuards(modifier: Modifier, index: EntryIndex, unknownValue: boolean): UnitPredicate {
  return evaluateGuards<UnitPredicate>(modifier, {
    evaluateCondition: (condition) => compileCondition(condition, index) ?? unknownValue,
    evaluateLocalGroup: () => unknownValue,
    combineAll: (predicates) => combinePredicates('all', predicates),
    combineAny: (predicates) => combinePredicates('any', predicates),
  })
}

/** When `entry` is certainly hidden, whatever else the roster contains. */
export function compileHiddenPredicate(entry: Entry, index: EntryIndex): UnitPredicate {
  const hiding: UnitPredicate[] = [entry.elements.some((element) => isTrue(element, 'hidden'))]
  const showing: UnitPredicate[] = []
  const modifiers = getModifiers(entry, 'hidden')
  for (const modifier of modifiers) {
    if (modifier.value === 'true') hiding.push(compileGuards(modifier, index, false))
    else showing.push(compileGuards(modifier, index, true))
  }
  const [isHidden, isShown] = [combinePredicates('any', hiding), combinePredicates('any', showing)]
  // An entry that is hidden by default and then shown can be hidden again by a later modifier.
  const isHiddenLast = modifiers.at(-1)?.value === 'true'
  const unlessShown = combinePredicates('all', [isHidden, negatePredicate(isShown)])
  return isHiddenLast && showing.length > 0
    ? combinePredicates('any', [unlessShown, hiding.at(-1) ?? false])
    : unlessShown
}
