/** Sets the value at `path`, or deletes the key if `value` is absent. An empty `path` replaces the root. */
export interface JsonPatch {
  path: string[]
  value?: unknown
}

type Container = Record<string, unknown>

/** Levels below this are not cached, because an entry for every small object costs more than it saves. */
const MAX_CACHED_DEPTH = 3

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null
}

function canPatchInPlace(before: Container, after: Container): boolean {
  if (Array.isArray(before) && Array.isArray(after)) return before.length <= after.length
  return !Array.isArray(before) && !Array.isArray(after)
}

/**
 * A function that lists the patches from `before` to `after`, which must never be mutated. It skips identical
 * subtrees, and compares a pair of subtrees that several calls share only once.
 */
export function createJsonDiffer(): (before: unknown, after: unknown) => JsonPatch[] {
  const cache = new WeakMap<Container, WeakMap<Container, JsonPatch[]>>()

  function diffValues(before: unknown, after: unknown, depth: number): JsonPatch[] {
    if (!isContainer(before) || !isContainer(after) || !canPatchInPlace(before, after))
      return [{ path: [], value: after }]
    const cached = cache.get(after)?.get(before)
    if (cached) return cached
    const patches: JsonPatch[] = []
    for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) patches.push({ path: [key] })
    for (const key of Object.keys(after)) {
      if (before[key] === after[key]) continue
      for (const patch of diffValues(before[key], after[key], depth + 1))
        patches.push({ ...patch, path: [key, ...patch.path] })
    }
    if (depth <= MAX_CACHED_DEPTH) cache.set(after, (cache.get(after) ?? new WeakMap()).set(before, patches))
    return patches
  }

  return (before, after) => (before === after ? [] : diffValues(before, after, 0))
}

/** Does not mutate `root`. Subtrees that no patch touches keep their identity. */
export function applyJsonPatches(root: unknown, patches: readonly JsonPatch[]): unknown {
  const copies = new Set<unknown>()

  function applyPatch(target: unknown, patch: JsonPatch, depth: number): unknown {
    const key = patch.path[depth]
    if (key === undefined) return patch.value
    const copy = (
      copies.has(target) ? target : Array.isArray(target) ? [...target] : { ...(target as Container) }
    ) as Container
    copies.add(copy)
    const value = applyPatch(copy[key], patch, depth + 1)
    if (value === undefined) Reflect.deleteProperty(copy, key)
    else copy[key] = value
    return copy
  }

  return patches.reduce((result, patch) => applyPatch(result, patch, 0), root)
}
