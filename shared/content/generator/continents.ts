import type { RandomGenerator } from '../../engine/dice'
import { requireValue } from '../../util/errors'
import { sum } from '../../util/collections'
import { getAxialDistance, axialToPoint, type Axial, type Point } from '../../model/hex-grid'
import type { Hex } from '../../model/map'
import { getBoundingBox, getDistance, getBoxCentre, translatePoint } from '../../model/geometry'
import { createRoundWorldHexes } from '../../model/create-hexes'
import type { BuiltInHexTypeId } from '../../model/hex-types'

export function getRandomAngle(random: RandomGenerator): number {
  return (random.nextInteger(0, 359) * Math.PI) / 180
}

function sortByKey<Item>(items: readonly Item[], key: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, key: key(item) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item)
}

/** Generates `size` connected cells with an irregular outline. The centre cell is first. */
export function generateContinentCells(size: number, random: RandomGenerator): Axial[] {
  const harmonics = [2, 3, 5, 7, 11].map((lobes) => ({
    lobes,
    phase: getRandomAngle(random),
    height: random.nextInteger(1, 4) / 100,
  }))
  return sortByKey(createRoundWorldHexes('', Math.ceil(Math.sqrt(size / 3) * 1.3) + 1), (cell) => {
    const { x, y } = axialToPoint(cell)
    const radiusOffset = sum(
      harmonics.map(({ lobes, phase, height }) => height * Math.sin(lobes * Math.atan2(y, x) + phase)),
    )
    return Math.hypot(x, y) / (1 + radiusOffset)
  }).slice(0, size)
}

/** Splits `hexes` into `count` equal angular sectors, so that no player starts surrounded. */
function partitionIntoSectors(hexes: readonly Hex[], count: number, random: RandomGenerator): Hex[][] {
  const centre = getBoxCentre(getBoundingBox(hexes.map(axialToPoint)))
  const start = getRandomAngle(random)
  const hexesByAngle = sortByKey(hexes, (hex) => {
    const { x, y } = translatePoint(axialToPoint(hex), centre, -1)
    return (Math.atan2(y, x) + Math.PI + start) % (2 * Math.PI)
  })
  const getBoundaryIndex = (index: number): number => Math.round((index * hexes.length) / count)
  return Array.from({ length: count }, (_, index) =>
    hexesByAngle.slice(getBoundaryIndex(index), getBoundaryIndex(index + 1)),
  )
}

/** A region's features other than its spaceport, in placement order. */
export function getRegionFeatures(regionSize: number): BuiltInHexTypeId[] {
  // Small regions have the feature density of Malacus. Larger ones are sparser, to leave their borders empty.
  const sets = Math.max(1, Math.floor(Math.min(regionSize / 13, 1.8 + regionSize / 32)))
  return Array.from({ length: sets }, (_, set): BuiltInHexTypeId[] =>
    set % 4 === 3 ? ['factory', 'refinery', 'city', 'spaceport'] : ['factory', 'refinery', 'city'],
  ).flat()
}

/** The region's centre, offset towards the coast. */
function getRegionAnchor(hexes: readonly Hex[]): Point {
  return hexes.reduce((total, hex) => translatePoint(total, axialToPoint(hex), 1.15 / hexes.length), { x: 0, y: 0 })
}

/** The distance between a region's features, in hexes. */
function getFeatureSpacing(features: number): number {
  return features <= 30 ? 2 : 3
}

/**
 * Places a spaceport near each region's anchor, with an adjacent factory and refinery. Other features go on the side
 * away from other regions, whose players would otherwise draft them first.
 */
export function placeFeatures(
  hexes: readonly Hex[],
  playerCount: number,
  features: readonly BuiltInHexTypeId[],
  random: RandomGenerator,
): void {
  const regions = partitionIntoSectors(hexes, playerCount, random).map((region) => {
    const anchor = getRegionAnchor(region)
    const [port, ...rest] = sortByKey(random.shuffle(region), (hex) => getDistance(axialToPoint(hex), anchor))
    return { port: requireValue(port, 'hex'), rest }
  })
  const spacing = getFeatureSpacing(features.length)
  for (const { port, rest } of regions) {
    port.type = 'spaceport'
    const rivals = regions.map((region) => region.port).filter((other) => other !== port)
    const sites = rest.map((hex) => {
      const portDistance = getAxialDistance(hex, port)
      const lead = Math.min(...rivals.map((rival) => getAxialDistance(hex, rival))) - portDistance
      return {
        hex,
        portDistance,
        isAdjacent: portDistance === 1,
        rivalDistanceScore: lead + random.nextInteger(0, 99) / 200,
      }
    })
    features.forEach((type, index) => {
      // The first two features are adjacent to the spaceport. The rest are spaced from it and from each other.
      const getSiteScore = ({ portDistance, isAdjacent, rivalDistanceScore }: (typeof sites)[number]): number => {
        if (portDistance === 0) return -Infinity
        return index < 2
          ? rivalDistanceScore + (isAdjacent ? 1000 : 0)
          : rivalDistanceScore - 10 * Math.abs(portDistance - spacing) - (isAdjacent ? 1000 : 0)
      }
      const { hex } = sites.reduce((best, site) => (getSiteScore(site) > getSiteScore(best) ? site : best))
      hex.type = type
      for (const site of sites) site.portDistance = Math.min(site.portDistance, getAxialDistance(site.hex, hex))
    })
  }
}
