import { sum } from '../../util/collections'

export interface MatchingProblem<Item> {
  /** In order of priority, which breaks ties between matchings of equal cost. */
  items: readonly Item[]
  /** Items with the same group key are never paired. */
  getGroup(item: Item): string
  getPairCost(one: Item, other: Item): number
  getUnmatchedCost(item: Item): number
}

/** Divided by the square of the item count, which is the cost of one node. Past the limit the best so far is kept. */
const OPERATION_LIMIT = 500_000

interface Entry<Item> {
  item: Item
  index: number
  group: string
  unmatchedCost: number
  /** By the other entry's `index`. Infinite within a group. */
  pairCosts: number[]
}

function countPossiblePairs(entries: readonly { group: string }[]): number {
  const groupSizes = new Map<string, number>()
  for (const { group } of entries) groupSizes.set(group, (groupSizes.get(group) ?? 0) + 1)
  return Math.min(Math.floor(entries.length / 2), entries.length - Math.max(0, ...groupSizes.values()))
}

/** Branch and bound. The number of pairs is always the maximum, and the cost is minimal within `OPERATION_LIMIT`. */
export function findBestMatching<Item>(problem: MatchingProblem<Item>): [Item, Item][] {
  const groups = problem.items.map((item) => problem.getGroup(item))
  const entries = problem.items.map((item, index): Entry<Item> => ({
    item,
    index,
    group: problem.getGroup(item),
    unmatchedCost: problem.getUnmatchedCost(item),
    pairCosts: problem.items.map((other, otherIndex) =>
      groups[index] === groups[otherIndex] ? Infinity : problem.getPairCost(item, other),
    ),
  }))
  const getPairCost = (one: Entry<Item>, other: Entry<Item>): number => one.pairCosts[other.index] ?? Infinity
  const pairCount = countPossiblePairs(entries)
  let remainingNodes = OPERATION_LIMIT / entries.length ** 2
  let best = { cost: Infinity, pairs: [] as [Item, Item][] }

  function getLowerBound(pool: readonly Entry<Item>[], unmatchedCount: number): number {
    const halfCosts = pool.map((entry) => Math.min(...pool.map((other) => getPairCost(entry, other))) / 2)
    const sumLowest = (costs: number[], count: number): number => sum(costs.toSorted((a, b) => a - b).slice(0, count))
    const unmatchedCosts = pool.map(({ unmatchedCost }) => unmatchedCost)
    return sumLowest(halfCosts, pool.length - unmatchedCount) + sumLowest(unmatchedCosts, unmatchedCount)
  }

  function searchPool(pool: readonly Entry<Item>[], pairs: [Item, Item][], cost: number): void {
    const neededPairs = pairCount - pairs.length
    if (best.cost < Infinity && remainingNodes <= 0) return
    if (countPossiblePairs(pool) < neededPairs) return
    remainingNodes--
    const bound = cost + getLowerBound(pool, pool.length - 2 * neededPairs)
    if (bound >= best.cost) return
    const [first, ...rest] = pool
    if (!first || neededPairs === 0) return void (best = { cost: bound, pairs })
    const opponents = rest
      .filter((other) => other.group !== first.group)
      .sort((a, b) => getPairCost(first, a) - getPairCost(first, b))
    for (const opponent of opponents) {
      const others = rest.filter((other) => other !== opponent)
      searchPool(others, [...pairs, [first.item, opponent.item]], cost + getPairCost(first, opponent))
      if (best.cost <= bound) return
    }
    searchPool(rest, pairs, cost + first.unmatchedCost)
  }

  searchPool(entries, [], 0)
  return best.pairs
}
