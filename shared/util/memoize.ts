/** Caches the result for each argument object, which must never be mutated. */
export function memoizeByIdentity<Value extends object, Result extends object>(
  compute: (value: Value) => Result,
): (value: Value) => Result {
  const results = new WeakMap<Value, Result>()
  return (value) => {
    let result = results.get(value)
    if (!result) results.set(value, (result = compute(value)))
    return result
  }
}
