import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { getMinHexCount, generateCampaignTemplate, getGeneratorError } from '@shared/game/generate-template'
import { getNeighbors } from '@shared/model/hex-grid'
import { getWorkingFactories, getWorkingRefineries, getVictoryPoints } from '@shared/rules/map/ownership'
import { mapSchema } from '@shared/model/map'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import { createDraftedCampaign } from '../../../support/editor/campaigns'
import { getDistance } from '@shared/model/geometry'

const createOptionsArbitrary = (maxPlayers: number, maxHexesPerPlayer: number) =>
  fc
    .tuple(fc.integer({ min: 2, max: maxPlayers }), fc.integer({ min: 0, max: maxHexesPerPlayer * 10 }), fc.string())
    .map(([players, extraHexCount, seed]) => ({
      players,
      hexes: Math.min(10_000, getMinHexCount(players) + Math.floor((players * extraHexCount) / 10)),
      seed,
    }))
const boundaryCases: [{ players: number; hexes: number; seed: string }][] = [
  [{ players: 2, hexes: 22, seed: '' }],
  [{ players: 2, hexes: 10_000, seed: 'a' }],
  [{ players: 64, hexes: 642, seed: 'b' }],
  [{ players: 64, hexes: 10_000, seed: 'c' }],
]

describe('a generated map', () => {
  test('has the size asked for, planets in one piece, and nothing overlapping', async () => {
    await fc.assert(
      fc.property(createOptionsArbitrary(64, 40), (options) => {
        const { map } = generateCampaignTemplate(options)
        expect(mapSchema.parse(JSON.parse(JSON.stringify(map)))).toEqual(map)
        expect(new Set(map.hexes.map((hex) => hex.id)).size).toBe(options.hexes)
        expect(map.hexes).toHaveLength(options.hexes)
        expect(map.hexes.filter((hex) => hex.type === 'station')).toHaveLength(options.players)
        for (const world of map.worlds) {
          const worldHexes = map.hexes.filter((hex) => hex.world === world.id)
          const reached = new Set([worldHexes[0]!.id])
          for (const id of reached) for (const hex of getNeighbors(map.hexes, id)) reached.add(hex.id)
          expect(reached.size).toBe(worldHexes.length)
        }
        const { globes } = getMapGeometry(map)
        const gaps = globes.flatMap((a, index) =>
          globes.slice(0, index).map((b) => getDistance(a.position, b.position) - a.radius - b.radius),
        )
        expect(Math.min(...gaps)).toBeGreaterThan(0.3)
      }),
      { seed: 1, numRuns: 25, examples: boundaryCases },
    )
  }, 60_000)

  test('depends on its seed and on nothing else', () => {
    const generateWithSeed = (seed: string) => generateCampaignTemplate({ players: 6, hexes: 100, seed })
    expect(generateWithSeed('one')).toEqual(generateWithSeed('one'))
    expect(generateWithSeed('one').map.hexes).not.toEqual(generateWithSeed('two').map.hexes)
  })

  test('locks a Schola and a Refinery 66, which the first two special scenarios unlock', () => {
    const { map, scenarios } = generateCampaignTemplate({ players: 12, hexes: 200, seed: 'prizes' })
    const locked = map.hexes.filter((hex) => hex.locked)
    expect(locked.map((hex) => hex.type)).toEqual(['schola', 'refinery66'])
    expect(scenarios.map(({ afterTurn, unlocks }) => [afterTurn, unlocks])).toEqual([
      [3, [locked[0]!.id]],
      [6, [locked[1]!.id]],
      [9, []],
      [12, []],
    ])
    expect(scenarios[0]!.name).toContain(map.worlds.find(({ id }) => id === locked[0]!.world)!.name)
  })

  test('is refused past the limits, with the range', () => {
    expect(getGeneratorError({ players: 65, hexes: 5000 })).toMatch(/from 2 to 64/)
    expect(getGeneratorError({ players: 8, hexes: 81 })).toMatch(/from 82 to 10,000/)
    expect(() => generateCampaignTemplate({ players: 8, hexes: 10_001, seed: '' })).toThrow(/from 82 to 10,000/)
  })
})

test('after the automatic draft everyone is within a city or a fifth of the average, and one factory and refinery or a fifth', async () => {
  await fc.assert(
    fc.property(createOptionsArbitrary(16, 60), (options) => {
      const campaign = createDraftedCampaign(options.players, generateCampaignTemplate(options))
      const expectWithinTolerance = (tolerance: number, measure: (player: string) => number) => {
        const shares = Object.keys(campaign.players).map(measure)
        const average = shares.reduce((a, b) => a + b) / shares.length
        const maxDeviation = Math.max(...shares.map((share) => Math.abs(share - average)))
        expect(maxDeviation).toBeLessThanOrEqual(Math.max(tolerance, average / 5))
      }
      expectWithinTolerance(10, (player) => getVictoryPoints(campaign, player))
      expectWithinTolerance(1, (player) => getWorkingFactories(campaign, player).length)
      expectWithinTolerance(1, (player) => getWorkingRefineries(campaign, player).length)
    }),
    { seed: 2, numRuns: 30, examples: [[{ players: 32, hexes: 1500, seed: 'large' }], boundaryCases[2]!] },
  )
}, 120_000)
