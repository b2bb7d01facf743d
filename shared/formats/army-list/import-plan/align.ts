/**
 * Pairs every item of the shorter array with one of the longer, keeping both orders, at the least total `getCost`.
 * Ties go to the earliest items.
 */
export function alignInOrder<Item>(
  left: readonly Item[],
  right: readonly Item[],
  getCost: (leftItem: Item, rightItem: Item) => number,
): [Item, Item][] {
  if (left.length > right.length)
    return alignInOrder(right, left, (a, b) => getCost(b, a)).map(([rightItem, leftItem]) => [leftItem, rightItem])

  interface Alignment {
    cost: number
    pair?: [Item, Item]
    rest?: Alignment
  }
  // `best[skipCount]` aligns the remaining left items, once `skipCount` right items have been skipped.
  let best = Array.from({ length: right.length - left.length + 1 }, (): Alignment => ({ cost: 0 }))
  for (const [leftIndex, leftItem] of [...left.entries()].reverse()) {
    const current: Alignment[] = []
    for (const [skipCount, rest] of [...best.entries()].reverse()) {
      const rightItem = right[leftIndex + skipCount] as Item
      const paired: Alignment = { cost: getCost(leftItem, rightItem) + rest.cost, pair: [leftItem, rightItem], rest }
      const skipped = current.at(-1)
      current.push(skipped && skipped.cost < paired.cost ? skipped : paired)
    }
    best = current.reverse()
  }
  const pairs: [Item, Item][] = []
  for (let node = best[0]; node?.pair; node = node.rest) pairs.push(node.pair)
  return pairs
}
