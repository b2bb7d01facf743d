import { expect, test } from 'vitest'
import { createMalacusMap } from '@shared/content/malacus'
import { parseSharedMap } from '@shared/formats/hexmap/read'
import { serializeSharedMap } from '@shared/formats/hexmap/write'
import { beginStroke } from '@shared/game/editor-brush'
import type { WarMap } from '@shared/model/map'
import { getHexCentre } from '@shared/rules/map/map-geometry'
import { createTerrainSpecs } from '@shared/views/map-scene/terrain-spec'
import { createTurnView } from '@shared/views/public/public-view'
import { createMalacusCampaign } from '../../../../support/campaign-driver'

function getFeatures(map: WarMap, hexId: string) {
  const { world, q, r } = map.hexes.find(({ id }) => id === hexId)!
  const { cells } = createTerrainSpecs(map).get(world)!
  return cells.find((cell) => cell.q === q && cell.r === r)?.features ?? []
}

function createPaintedCampaign() {
  return createMalacusCampaign(2).dispatch(
    { type: 'setWorldTerrain', world: 'mp', kind: 'ice', seed: 42 },
    { type: 'paintTerrain', hexes: ['mp_a1', 'mp_e5'], terrain: 'sea' },
    { type: 'paintTerrain', hexes: ['mp_a2'], terrain: 'forest' },
  )
}

test('worlds with no stored terrain get fitting kinds and distinct seeds', () => {
  const specs = [...createTerrainSpecs(createMalacusMap()).values()]
  expect(specs.map(({ kind }) => kind)).toEqual(['temperate', 'desert', 'gasGiant', 'station', 'station', 'station'])
  expect(new Set(specs.map(({ seed }) => seed)).size).toBe(specs.length)
})

test('terrain is edited during play without a decree, and a city stays on land', () => {
  const driver = createPaintedCampaign()
  const { map } = driver.campaign
  expect(createTerrainSpecs(map).get('mp')).toMatchObject({ kind: 'ice', seed: 42 })
  expect(getFeatures(map, 'mp_a1')).toEqual(['sea'])
  expect(getFeatures(map, 'mp_a2')).toEqual(['land', 'forest'])
  expect(getFeatures(map, 'mp_e5')).toEqual(['city', 'land'])
  driver.dispatch({ type: 'paintTerrain', hexes: ['mp_a1'], terrain: null })
  expect(getFeatures(driver.campaign.map, 'mp_a1')).toEqual([])
})

test('a devastated city burns instead of glowing', () => {
  const driver = createMalacusCampaign(2).dispatchDecree({ type: 'setDevastated', hex: 'mp_e5', devastated: true })
  expect(getFeatures(driver.campaign.map, 'mp_e5')).toEqual(['fire', 'land'])
})

test('terrain reaches the public view and a shared map', () => {
  const { campaign, history } = createPaintedCampaign()
  const expected = createTerrainSpecs(campaign.map)
  expect(createTerrainSpecs(createTurnView(history, campaign.turn).map)).toEqual(expected)
  const shared = parseSharedMap(new TextEncoder().encode(serializeSharedMap(campaign, false)))
  expect(createTerrainSpecs(shared.map)).toEqual(expected)
})

test.each([
  ['mp_e5', 'MP E5 is a special hex, so it stays on land.'],
  ['iz_66', 'Izmak has no ground. Choose another kind of world first.'],
])('the sea brush skips %s and gives the reason', (hex, skipReason) => {
  const { campaign } = createMalacusCampaign(2)
  const updateStroke = beginStroke(campaign, { tool: 'terrain', terrain: 'sea' }, 0)
  expect(updateStroke([getHexCentre(campaign.map, hex)!])).toMatchObject({ command: null, skipReason })
})
