import { isDeepEqual } from '../../game/diff'

export type Path = readonly (string | number)[]

export function isContainer(value: unknown): value is Record<string | number, unknown> {
  return typeof value === 'object' && value !== null
}

export function getAtPath(root: unknown, path: Path): unknown {
  let value = root
  for (const key of path) value = isContainer(value) ? value[key] : undefined
  return value
}

/** The paths at which `a` and `b` differ. A list of primitives counts as one value. */
export function findChangedPaths(a: unknown, b: unknown, path: Path = []): Path[] {
  if (isDeepEqual(a, b)) return []
  if (!isContainer(a) || !isContainer(b)) return [path]
  if (Array.isArray(a) && Array.isArray(b) && !a.some(isContainer) && !b.some(isContainer)) return [path]
  return Object.keys({ ...a, ...b }).flatMap((key) => findChangedPaths(a[key], b[key], [...path, key]))
}
