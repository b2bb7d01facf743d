import { getReadonlyItems } from './immer'

export function compareByOrder(a: { order: number }, b: { order: number }): number {
  return a.order - b.order
}

/** Undo changes key order, so each item of a record stores an explicit `order`. */
export function sortByOrder<Item extends { order: number }>(items: Readonly<Record<string, Item>>): Item[] {
  return Object.values(items).sort(compareByOrder)
}

export function getNextOrder(items: Readonly<Record<string, { order: number }>>): number {
  return getReadonlyItems(items).reduce((highest, item) => Math.max(highest, item.order), 0) + 1
}

/** Returns `baseName`, or if it is taken, appends `separator` and the lowest available number from 2. */
export function getUniqueName(baseName: string, separator: string, isTaken: (candidate: string) => boolean): string {
  let candidate = baseName
  for (let number = 2; isTaken(candidate); number++) candidate = `${baseName}${separator}${number}`
  return candidate
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, value) => total + value, 0)
}

export function unique<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)]
}

/** Copies the defined fields of `changes` to `target`. State never contains `undefined`. */
export function assignDefined<Target extends object>(target: Target, changes: NoInfer<Partial<Target>>): void {
  Object.assign(target, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)))
}
