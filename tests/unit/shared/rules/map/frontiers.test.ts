import { produce } from 'immer'
import type { Campaign } from '@shared/model/campaign'
import { getAxialDistance } from '@shared/model/hex-grid'
import { updateHexes, getHexes } from '@shared/model/hexes'
import { hasUnclaimedHex, getPlayerFrontier } from '@shared/rules/map/frontiers'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBlankCampaign } from '../../../../support/campaign-driver'

const PLAYERS = ['p1', 'p2', 'p3']
const { campaign } = createBlankCampaign(3)
const changes = fc.array(
  fc.record({
    hexes: fc.subarray(campaign.map.hexes.map(({ id }) => id)),
    change: fc.oneof(fc.record({ owner: fc.constantFrom(null, ...PLAYERS) }), fc.record({ locked: fc.boolean() })),
    looked: fc.boolean(),
  }),
)

function expectCorrectFrontiers(state: Campaign) {
  const hexes = getHexes(state)
  const free = hexes.filter(({ owner, locked }) => owner === null && !locked)
  const uncachedState = { ...campaign, map: { ...campaign.map, hexes: [...hexes] } }
  expect(hasUnclaimedHex(state)).toBe(free.length > 0)
  for (const player of PLAYERS) {
    const touching = free.filter((hex) =>
      hexes.some((own) => own.owner === player && own.world === hex.world && getAxialDistance(own, hex) === 1),
    )
    expect(getPlayerFrontier(state, player).toSorted()).toEqual(touching.map(({ id }) => id).sort())
    expect(getPlayerFrontier(state, player)).toEqual(getPlayerFrontier(uncachedState, player))
  }
}

test('a frontier is the free hexes touching the player’s, however the map came to be as it is', async () => {
  await fc.assert(
    fc.property(changes, (steps) => {
      const after = produce(campaign, (draft) => {
        for (const { hexes, change, looked } of steps) {
          updateHexes(draft, hexes, change)
          if (looked) expectCorrectFrontiers(draft)
        }
      })
      expectCorrectFrontiers(after)
      expectCorrectFrontiers(campaign)
    }),
    { seed: 7, numRuns: 40 },
  )
})
