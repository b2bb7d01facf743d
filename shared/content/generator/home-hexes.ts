import type { RandomGenerator } from '../../engine/dice'
import { getDistance } from '../../model/geometry'
import { axialToPoint, getAxialDistance, type Point } from '../../model/hex-grid'
import type { Hex } from '../../model/map'
import { sum } from '../../util/collections'

const RELAXATION_STEP_COUNT = 8
const MAX_ATTEMPT_COUNT = 40
/** Bounds the distance computations, so that a large map gets fewer attempts. */
const DISTANCE_BUDGET = 1_000_000

/** For each of `homes`, the hexes that no other home is nearer to, each weighted by 1 / the number of tied homes. */
function partitionByNearestHome(hexes: readonly Hex[], homes: readonly Hex[]): { hex: Hex; weight: number }[][] {
  const regions = homes.map((): { hex: Hex; weight: number }[] => [])
  for (const hex of hexes) {
    const distances = homes.map((home) => getAxialDistance(hex, home))
    const minDistance = Math.min(...distances)
    const nearestRegions = regions.filter((_, index) => distances[index] === minDistance)
    for (const region of nearestRegions) region.push({ hex, weight: 1 / nearestRegions.length })
  }
  return regions
}

/** One step of Lloyd's algorithm for `region`: the hex nearest to its centroid that is not in `excluded`. */
function findCentralHex(region: readonly { hex: Hex; weight: number }[], excluded: readonly Hex[]): Hex | undefined {
  const totalWeight = sum(region.map(({ weight }) => weight))
  const getMean = (axis: keyof Point): number =>
    sum(region.map(({ hex, weight }) => axialToPoint(hex)[axis] * weight)) / totalWeight
  const centroid = { x: getMean('x'), y: getMean('y') }
  const getOffset = (hex: Hex): number => getDistance(axialToPoint(hex), centroid)
  return region
    .map(({ hex }) => hex)
    .filter((hex) => !excluded.includes(hex))
    .reduce<Hex | undefined>((best, hex) => (best && getOffset(best) <= getOffset(hex) ? best : hex), undefined)
}

/** The sum of the squared region sizes, which is lowest when they are equal. */
function measureImbalance(hexes: readonly Hex[], homes: readonly Hex[]): number {
  return sum(partitionByNearestHome(hexes, homes).map((region) => sum(region.map(({ weight }) => weight)) ** 2))
}

/** Moves one home at a time to an adjacent hex while that reduces the imbalance. Homes never become adjacent. */
function refineHomes(hexes: readonly Hex[], initialHomes: Hex[]): Hex[] {
  let best = { homes: initialHomes, imbalance: measureImbalance(hexes, initialHomes) }
  const moveCount = Math.min(initialHomes.length * 3, DISTANCE_BUDGET / (hexes.length * initialHomes.length * 6))
  for (let move = 0; move < moveCount; move++) {
    const index = move % initialHomes.length
    const candidates = hexes.filter((hex) =>
      best.homes.every((home, other) =>
        other === index ? getAxialDistance(hex, home) === 1 : getAxialDistance(hex, home) > 1,
      ),
    )
    for (const hex of candidates) {
      const homes = best.homes.with(index, hex)
      const imbalance = measureImbalance(hexes, homes)
      if (imbalance < best.imbalance) best = { homes, imbalance }
    }
  }
  return best.homes
}

/** Selects `count` of one world's `hexes`, so that each is the nearest to about the same number of hexes. */
export function selectHomeHexes(hexes: readonly Hex[], count: number, random: RandomGenerator): Hex[] {
  const affordableCount = Math.ceil(DISTANCE_BUDGET / (hexes.length * count * RELAXATION_STEP_COUNT))
  let best = { homes: [] as Hex[], imbalance: Infinity }
  for (let attempt = 0; attempt < Math.min(MAX_ATTEMPT_COUNT, affordableCount); attempt++) {
    const homes = random.shuffle(hexes).slice(0, count)
    for (let step = 0; step < RELAXATION_STEP_COUNT; step++)
      partitionByNearestHome(hexes, homes).forEach((region, index) => {
        const centralHex = findCentralHex(region, homes.toSpliced(index, 1))
        if (centralHex) homes[index] = centralHex
      })
    const imbalance = measureImbalance(hexes, homes)
    if (imbalance < best.imbalance) best = { homes, imbalance }
  }
  return refineHomes(hexes, best.homes)
}
