import type { CampaignTemplate } from './create-campaign'
import { createRandomGenerator, type RandomGenerator } from '../engine/dice'
import { LIMITS } from '../model/limits'
import { requireValue, assertNoError } from '../util/errors'
import { createIntegerSchema } from '../model/schemas'
import { formatCount } from '../util/text-format'
import type { Point } from '../model/hex-grid'
import type { Hex, WarMap, World } from '../model/map'
import { getMapGeometry } from '../rules/map/map-geometry'
import { createWorldCode, createLabelledHexes, createStationWorld } from '../rules/editor/hex-labels'
import { createMapScenarios } from '../rules/editor/scenario-defaults'
import { selectFairestCandidate } from '../content/generator/fairness'
import {
  getRandomAngle,
  generateContinentCells,
  getRegionFeatures,
  placeFeatures,
} from '../content/generator/continents'
import { PLANET_COLOURS, PLANET_NAMES } from '../content/generator/planet-names'
import { findFreePosition, getStationAngles, translateByAngle, type Circle } from '../content/generator/orbits'
import { translatePoint } from '../model/geometry'
import { createHex } from '../model/create-hexes'
import { createBuiltInHexTypes, type BuiltInHexTypeId } from '../model/hex-types'

export interface MapGeneratorOptions {
  players: number
  /** The exact number of hexes on the map. */
  hexes: number
  seed: string
}

const CENTRE = { q: 0, r: 0 }
/** The Schola and Refinery 66. */
const PRIZE_HEX_COUNT = 2
const MAX_PLAYERS_PER_PLANET = 5

/** Room for a station and a homeland of nine hexes each. */
export function getMinHexCount(players: number): number {
  return players * 10 + PRIZE_HEX_COUNT
}

export function getTotalHexCount(players: number, hexesPerPlayer: number): number {
  return Math.min(LIMITS.hexes, players * hexesPerPlayer + PRIZE_HEX_COUNT)
}

/** The features generated for each player, in addition to a station. */
export function getStartingRegionSpec({ players, hexes }: Omit<MapGeneratorOptions, 'seed'>): {
  size: number
  features: BuiltInHexTypeId[]
} {
  const size = Math.floor((hexes - PRIZE_HEX_COUNT) / players) - 1
  return { size, features: getRegionFeatures(size) }
}

export function getGeneratorError({ players, hexes }: Omit<MapGeneratorOptions, 'seed'>): string | null {
  const { error } = createIntegerSchema(2, LIMITS.players, 'The number of players').safeParse(players)
  const size = createIntegerSchema(
    getMinHexCount(players),
    LIMITS.hexes,
    `For ${formatCount(players, 'player')}, the number of hexes`,
  )
  return (error ?? size.safeParse(hexes).error)?.issues[0]?.message ?? null
}

/** The player count of each planet, in descending order. Each is at least 2. */
function distributePlayers(players: number, random: RandomGenerator): number[] {
  const playerCounts: number[] = []
  for (let remainingCount = players; remainingCount > 0; remainingCount -= playerCounts.at(-1) ?? remainingCount) {
    const takesAllRemaining = remainingCount <= 3 || (remainingCount <= 5 && playerCounts.length > 0)
    playerCounts.push(
      takesAllRemaining
        ? remainingCount
        : random.nextInteger(Math.min(3, remainingCount - 2), Math.min(MAX_PLAYERS_PER_PLANET, remainingCount - 2)),
    )
  }
  return playerCounts.sort((a, b) => b - a)
}

function roundPoint({ x, y }: Point): Point {
  // Adding zero turns a negative zero, which JSON cannot hold, into zero.
  return { x: Math.round(x * 100) / 100 + 0, y: Math.round(y * 100) / 100 + 0 }
}

/** A star system in which every player can draft one station and one homeland just like everyone else's. */
export function generateCampaignTemplate(options: MapGeneratorOptions): CampaignTemplate {
  assertNoError(getGeneratorError(options))
  const { players } = options
  const random = createRandomGenerator(options.seed, 'map')
  const [names, colours] = [random.shuffle(PLANET_NAMES), random.shuffle(Object.values(PLANET_COLOURS))]
  const map: WarMap = { name: `The ${names[0]} system`, hexTypes: createBuiltInHexTypes(), worlds: [], hexes: [] }
  const occupiedCircles: Circle[] = []
  const stations: World[] = []

  function addPlanet(planetPlayerCount: number, createHexes: (code: string) => Hex[]): void {
    const name = requireValue(names[occupiedCircles.length], 'name')
    const colour = requireValue(colours[occupiedCircles.length % colours.length], 'colour')
    const world: World = { id: createWorldCode(name, map.worlds), name, kind: 'planet', colour, x: 0, y: 0 }
    const hexes = createHexes(world.id)
    const globe = requireValue(getMapGeometry({ ...map, worlds: [world], hexes }).globes[0], 'world')
    const orbit = globe.radius * 1.04 + 1.5
    const radius = Math.max(planetPlayerCount > 0 ? orbit + 1.2 : 0, globe.radius + globe.titleSize * 1.6 + 0.8)
    const position = findFreePosition(radius, occupiedCircles, getRandomAngle(random))
    occupiedCircles.push({ ...position, radius })
    map.worlds.push({ ...world, ...roundPoint(translatePoint(position, globe.position, -1)) })
    map.hexes.push(...hexes)
    for (const angle of getStationAngles(planetPlayerCount)) {
      stations.push({
        ...createStationWorld(stations.length + 1),
        ...roundPoint(translateByAngle(position, angle, orbit)),
      })
    }
  }

  const { features } = getStartingRegionSpec(options)
  const getHexCountForPlayers = (planetPlayerCount: number): number =>
    Math.round(((options.hexes - PRIZE_HEX_COUNT - players) * planetPlayerCount) / players)
  for (const planetPlayerCount of distributePlayers(players, random)) {
    const assignedCount = stations.length
    const hasSchola = assignedCount + planetPlayerCount === players
    const size =
      getHexCountForPlayers(assignedCount + planetPlayerCount) -
      getHexCountForPlayers(assignedCount) +
      Number(hasSchola)
    addPlanet(planetPlayerCount, (code) =>
      selectFairestCandidate(planetPlayerCount, size, () => {
        const hexes = createLabelledHexes(code, generateContinentCells(size, random))
        const schola = hexes.find(({ q, r }) => hasSchola && q === 0 && r === 0)
        if (schola) Object.assign(schola, { type: 'schola', locked: true })
        const open = hexes.filter((hex) => hex !== schola)
        placeFeatures(open, planetPlayerCount, features, random)
        return hexes
      }),
    )
  }
  addPlanet(0, (code) => [{ ...createHex(`${code}_66`, code, CENTRE, 'refinery66'), locked: true }])

  const worlds = [...map.worlds, ...stations]
  const hexes = [...map.hexes, ...stations.map(({ id }) => createHex(id, id, CENTRE, 'station'))]
  const generatedMap = { ...map, worlds, hexes }
  return {
    map: generatedMap,
    settings: {},
    textOverrides: {},
    scenarios: createMapScenarios(generatedMap),
    notes: {},
    commands: [],
  }
}
