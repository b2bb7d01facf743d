import { current, isDraft, original, type Draft } from 'immer'

/** A plain snapshot of a draft, for reading without a proxy per item. An unmodified draft is not copied. */
export function getReadonlySnapshot<Items extends object>(items: Items): Readonly<Items> {
  return isDraft(items) ? current<Items>(items as Draft<Items>) : items
}

/**
 * The current values of `items`, read through property descriptors, for which immer creates no proxies. Unlike
 * `getReadonlySnapshot`, this copies nothing, so it stays fast in a long batch.
 */
export function getReadonlyItems<Item>(items: Readonly<Record<string, Item>>): Readonly<Item>[] {
  if (!isDraft(items)) return Object.values(items)
  return Object.getOwnPropertyNames(items).map((key) => Object.getOwnPropertyDescriptor(items, key)?.value as Item)
}

/** Returns drafts of the matching items, without creating proxies for the others. */
export function filterDraftItems<Item extends { id: string }>(
  items: Record<string, Item>,
  predicate: (item: Readonly<Item>) => boolean,
): Item[] {
  return getReadonlyItems(items)
    .filter(predicate)
    .flatMap(({ id }) => items[id] ?? [])
}

/** The original value of a draft, or `items` itself if it is not a draft. */
export function getOriginalState<Items extends object>(items: Items): Readonly<Items> {
  return isDraft(items) ? (original<Items>(items as Draft<Items>) ?? items) : items
}
