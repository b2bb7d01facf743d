import type { Patch } from 'immer'

export interface StateDiff {
  patches: Patch[]
  inverse: Patch[]
}

type Fields = Record<string, unknown>

/**
 * The patches from `before` to `after`, and back. Shared subtrees are skipped by identity. The result depends on the
 * values alone, so an upgraded entry and its replay have the same patches.
 */
export function diffStates(before: object, after: object): StateDiff {
  const diff: StateDiff = { patches: [], inverse: [] }
  diffValues(before, after, [], diff)
  diff.inverse.reverse()
  return diff
}

/** Structural equality of JSON values, whatever the order of their keys. */
export function isDeepEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true
  if (Array.isArray(left) && Array.isArray(right))
    return left.length === right.length && left.every((item, index) => isDeepEqual(item, right[index]))
  if (!isFields(left) || !isFields(right)) return false
  const keys = Object.keys(left)
  return keys.length === Object.keys(right).length && keys.every((key) => isDeepEqual(left[key], right[key]))
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function diffValues(before: unknown, after: unknown, path: Patch['path'], diff: StateDiff): void {
  if (Array.isArray(before) && Array.isArray(after)) diffArrays(before, after, path, diff)
  else if (isFields(before) && isFields(after)) diffFields(before, after, path, diff)
  else recordReplacement(before, after, path, diff)
}

function diffFields(before: Fields, after: Fields, path: Patch['path'], diff: StateDiff): void {
  const keys = Object.keys(after)
  let keptCount = keys.length
  for (const key of keys) {
    if (!Object.hasOwn(before, key)) {
      keptCount--
      recordAddition(after[key], [...path, key], diff)
    } else if (before[key] !== after[key]) diffValues(before[key], after[key], [...path, key], diff)
  }
  const previousKeys = Object.keys(before)
  if (previousKeys.length === keptCount) return
  // Iterate in reverse, so that the inverse patches restore the original order.
  for (const key of previousKeys.reverse()) {
    if (!Object.hasOwn(after, key)) recordRemoval(before[key], [...path, key], diff)
  }
}

function diffArrays(before: unknown[], after: unknown[], path: Patch['path'], diff: StateDiff): void {
  const start = diff.patches.length
  const commonLength = Math.min(before.length, after.length)
  for (let index = 0; index < commonLength; index++) {
    // `Object.is` accepts the same reference without reading the object, which matters for 10,000 hexes.
    if (Object.is(before[index], after[index]) || before[index] === after[index]) continue
    diffValues(before[index], after[index], [...path, index], diff)
  }
  for (let index = commonLength; index < after.length; index++) recordAddition(after[index], [...path, index], diff)
  for (let index = before.length - 1; index >= commonLength; index--) {
    recordRemoval(before[index], [...path, index], diff)
  }
  // Shifted items differ in every field, and are shorter written whole.
  if (before.length !== after.length && diff.patches.length - start > Math.max(before.length, after.length)) {
    diff.patches.length = diff.inverse.length = start
    recordReplacement(before, after, path, diff)
  }
}

function recordReplacement(before: unknown, after: unknown, path: Patch['path'], diff: StateDiff): void {
  diff.patches.push({ op: 'replace', path, value: after })
  diff.inverse.push({ op: 'replace', path, value: before })
}

function recordAddition(value: unknown, path: Patch['path'], diff: StateDiff): void {
  diff.patches.push({ op: 'add', path, value })
  diff.inverse.push({ op: 'remove', path })
}

function recordRemoval(value: unknown, path: Patch['path'], diff: StateDiff): void {
  diff.patches.push({ op: 'remove', path })
  diff.inverse.push({ op: 'add', path, value })
}
