import { memoizeByIdentity } from '../../util/memoize'

type Scalar = string | number | boolean | null | undefined
type Flat = Scalar | readonly Scalar[] | string[][]

/**
 * For each field, `true` to copy it or a function that gives its public value. Every key is required, and `true` is
 * allowed only for scalars and their lists, so a new field at any depth is a type error until its visibility is decided.
 */
type FieldRules<Item> = {
  [Key in keyof Required<Item>]:
    (Item[Key] extends Flat ? true : never) | ((value: NonNullable<Item[Key]>) => Item[Key])
}

/** A function that copies the fields in `rules`, cached by identity. Null and absent fields are preserved. */
export function createCopier<Item extends object>(rules: FieldRules<Item>): (item: Item) => Item {
  const entries = Object.entries<true | ((value: unknown) => unknown)>(rules as Record<string, true>)
  return memoizeByIdentity((item: Item) => {
    const copy: Record<string, unknown> = {}
    for (const [key, rule] of entries) {
      const value = item[key as keyof Item]
      if (value !== undefined) copy[key] = rule === true || value === null ? value : rule(value)
    }
    return copy as Item
  })
}

export function copyEach<Item>(copyItem: (item: Item) => Item): (items: Item[]) => Item[] {
  return (items) => items.map(copyItem)
}

export function copyValues<Item>(
  copyItem: (item: Item) => Item,
): (items: Record<string, Item>) => Record<string, Item> {
  return (items) => Object.fromEntries(Object.entries(items).map(([id, item]) => [id, copyItem(item)]))
}

export function copyScalars<Value extends Scalar>(values: Record<string, Value>): Record<string, Value> {
  return values
}

export function filterValues<Item>(
  items: Record<string, Item>,
  predicate: (item: Item, id: string) => boolean,
): Record<string, Item> {
  return Object.fromEntries(Object.entries(items).filter(([id, item]) => predicate(item, id)))
}
