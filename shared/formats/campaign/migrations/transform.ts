export type Fields = Record<string, unknown>

/** Converts a stored value to a later shape. It never changes its argument. */
export type Transform = (value: unknown) => unknown

/** Consecutive states share most of their objects, so each object is converted once and stays shared. */
export function memoizeByIdentity(convert: (value: object) => unknown): Transform {
  const results = new WeakMap<object, unknown>()
  return (value) => {
    if (typeof value !== 'object' || value === null) return value
    let result = results.get(value)
    if (result === undefined) results.set(value, (result = convert(value)))
    return result
  }
}

/** Converts each item of an array, or each value of a record. */
export function transformItems(transform: Transform): Transform {
  return memoizeByIdentity((items) => {
    if (Array.isArray(items)) return items.map(transform)
    const result: Fields = {}
    for (const key of Object.keys(items)) result[key] = transform((items as Fields)[key])
    return result
  })
}

/** Converts the named fields, which may be missing, and keeps the others. */
export function transformFields(transforms: Record<string, Transform>): Transform {
  const entries = Object.entries(transforms)
  return memoizeByIdentity((fields) => {
    const result: Fields = { ...fields }
    for (const [key, transform] of entries) {
      const value = transform(result[key])
      if (value !== undefined) result[key] = value
    }
    return result
  })
}

export function composeTransforms(...transforms: Transform[]): Transform {
  return (value) => transforms.reduce((result, transform) => transform(result), value)
}

/** Renames the keys that `newKeys` lists, and keeps the order of the fields. */
export function renameFields(newKeys: Record<string, string>): Transform {
  const renames = new Map(Object.entries(newKeys))
  return memoizeByIdentity((fields) =>
    Array.isArray(fields)
      ? fields
      : Object.fromEntries(Object.entries(fields).map(([key, value]) => [renames.get(key) ?? key, value])),
  )
}
