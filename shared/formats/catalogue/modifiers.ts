import { LIMITS } from '../../model/limits'
import { getChildren, getString, type Element } from '../input/element'
import { throwNestingError } from './document'
import type { Entry } from './entries'

export interface Modifier {
  type: string
  value: string
  /** The modifier's element and its enclosing groups. The conditions and repeats of all of them apply. */
  guards: Element[]
}

/** How to combine the values of conditions. */
export interface ConditionLogic<Value> {
  evaluateCondition(condition: Element): Value
  /** For a `localConditionGroup`, which counts the selections that meet its own conditions. */
  evaluateLocalGroup(group: Element): Value
  combineAll(values: Value[]): Value
  combineAny(values: Value[]): Value
}

function collectModifiers(parent: Element, field: string, guards: Element[], modifiers: Modifier[]): void {
  if (guards.length > LIMITS.nesting) throwNestingError('A catalogue’s modifier')
  for (const modifier of getChildren(parent, 'modifiers', 'modifier'))
    if (modifier.field === field && modifier.affects === undefined && (modifier.scope ?? 'self') === 'self')
      modifiers.push({
        type: getString(modifier, 'type'),
        value: getString(modifier, 'value'),
        guards: [...guards, modifier],
      })
  for (const group of getChildren(parent, 'modifierGroups', 'modifierGroup'))
    collectModifiers(group, field, [...guards, group], modifiers)
}

/** The modifiers of `entry` that change its own `field`, in order. */
export function getModifiers(entry: Entry, field: string): Modifier[] {
  const modifiers: Modifier[] = []
  for (const element of entry.elements) collectModifiers(element, field, [], modifiers)
  return modifiers
}

function evaluateConditions<Value>(parent: Element, logic: ConditionLogic<Value>, depth: number): Value[] {
  if (depth > LIMITS.nesting) throwNestingError('A catalogue’s condition')
  return [
    ...getChildren(parent, 'conditions', 'condition').map(logic.evaluateCondition),
    ...getChildren(parent, 'localConditionGroups', 'localConditionGroup').map(logic.evaluateLocalGroup),
    ...getChildren(parent, 'conditionGroups', 'conditionGroup').map((group) =>
      (group.type === 'or' ? logic.combineAny : logic.combineAll)(evaluateConditions(group, logic, depth + 1)),
    ),
  ]
}

export function evaluateGuards<Value>({ guards }: Modifier, logic: ConditionLogic<Value>): Value {
  return logic.combineAll(guards.flatMap((guard) => evaluateConditions(guard, logic, 0)))
}

/** Whether `count` meets `condition`. For `instanceOf` and its negation, `count` is the number of instances. */
export function compareCount(condition: Element, count: number): boolean {
  const value = Number(getString(condition, 'value'))
  switch (condition.type) {
    case 'atLeast':
      return count >= value
    case 'atMost':
      return count <= value
    case 'greaterThan':
      return count > value
    case 'lessThan':
      return count < value
    case 'equalTo':
      return count === value
    case 'notEqualTo':
      return count !== value
    case 'instanceOf':
      return count > 0
    case 'notInstanceOf':
      return count === 0
    default:
      return condition.type === 'always'
  }
}

export function applyNumericModifier(current: number, { type, value }: Modifier, repeatCount = 1): number {
  const operand = Number(value)
  if (repeatCount === 0 || !Number.isFinite(operand)) return current
  switch (type) {
    case 'set':
      return operand
    case 'increment':
      return current + operand * repeatCount
    case 'decrement':
      return current - operand * repeatCount
    case 'multiply':
      return current * operand * repeatCount
    case 'divide':
      return operand === 0 ? current : current / (operand * repeatCount)
    default:
      return current
  }
}
