import { expect, test } from 'vitest'
import { getLegendBuildings } from '@shared/views/map-scene/hex-type-key'
import { createTestCampaign } from '../../../../support/campaign-driver'

test('a legend lists each building on the map once, by name', () => {
  const tower = { id: 'tower', name: 'Watchtower', icon: 'castle' } as const
  const depot = { id: 'depot', name: 'Depot', icon: 'factory' } as const
  const buildings = [tower, null, depot, tower]
  const { hexes } = createTestCampaign({ a: '1 1 2 2' }, [[], []]).campaign.map
  expect(getLegendBuildings(hexes)).toEqual([])
  expect(getLegendBuildings(hexes.map((hex, index) => ({ ...hex, building: buildings[index] })))).toEqual([
    depot,
    tower,
  ])
})
