import { campaignSchema } from '@shared/model/campaign'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import { createSampleHistory } from '@shared/sample'
import { classicSampleScript } from '@shared/sample/classic'
import { crusadeSampleScript } from '@shared/sample/crusade'
import { createHistoryCursor, getTurnEndIndex } from '@shared/history/history'
import { createProjectorState } from '@shared/views/projector/create-projector-state'
import { createPublicView, createViewAtEntry } from '@shared/views/public/public-view'
import { expect, test } from 'vitest'
import { createMalacusCampaign } from '../../../../support/campaign-driver'

const MARKER = 'UNKNOWN-FIELD'

/** Copies `value`, adding a field to every object that `schema` declares with fixed keys. */
function addUnknownFields(schema: any, value: any): any {
  if (typeof value !== 'object' || value === null) return value
  const { type, shape, valueType, element, options, innerType } = schema.def
  const mapValues = (getSchema: (key: string) => unknown) =>
    Object.fromEntries(Object.entries(value).map(([key, field]) => [key, addUnknownFields(getSchema(key), field)]))
  if (type === 'object') return { ...mapValues((key) => shape[key]), unknownField: MARKER }
  if (type === 'record') return mapValues(() => valueType)
  if (type === 'array') return value.map((item: unknown) => addUnknownFields(element, item))
  if (type === 'union')
    return addUnknownFields(
      options.find((option: any) => option.safeParse(value).success),
      value,
    )
  if (type === 'lazy') return addUnknownFields(schema.def.getter(), value)
  if (innerType) return addUnknownFields(innerType, value)
  throw new Error(`Unsupported schema type: ${type}`)
}

test.each([
  ['Crusade', crusadeSampleScript],
  ['Classic', classicSampleScript],
])('no view of the %s sample contains an unknown state field', (_, script) => {
  const history = createSampleHistory(script)
  const getCampaignAfter = createHistoryCursor(history)
  for (const turn of [1, 3, 4]) {
    const entryCount = getTurnEndIndex(history, turn)
    const objective = { title: 'Hold', text: '', scenario: null, hexes: 1, met: false }
    const state = {
      ...getCampaignAfter(entryCount),
      teams: { red: { id: 'red', order: 0, name: 'Red', colour: '#e5484d', emblem: 'flame' as const } },
      alliances: { pact: { id: 'pact', name: 'Pact' } },
      objectives: { p1: { ...objective, revealed: false }, p2: { ...objective, revealed: true } },
    }
    const campaign = addUnknownFields(campaignSchema, state)
    expect([campaign.players.p1.unknownField, campaign.map.hexes[0].unknownField]).toEqual([MARKER, MARKER])
    const entries = history.entries.slice(0, entryCount)
    const view = createPublicView(campaign, entries)
    const scenes = [
      ...['map', 'battles', 'chart'].map((kind) => ({ kind })),
      ...view.battles.map(({ id }) => ({ kind: 'battle', id })),
      ...view.forces.map(({ id }) => ({ kind: 'force', id })),
    ]
    const options = { frame: null, supplyOf: 'p1', labels: true, patterns: false }
    const views = [
      view,
      createPublicView(campaign, entries, 'p1'),
      createViewAtEntry({ ...history, campaign }, entryCount, 'p1', campaign),
      ...scenes.map((scene: any) => createProjectorState(view, { ...options, scene }, { cue: null, roll: null })),
    ]
    for (const each of views) expect(JSON.stringify(each).match(new RegExp(`.{0,80}${MARKER}`, 'g'))).toBeNull()
    const { map, players, teams, armies, alliances, settings } = state
    expect(view).toMatchObject({ map, players, teams, armies, alliances, settings })
  }
})

test('unchanged records keep their identity between views', () => {
  const { campaign } = createMalacusCampaign(2)
  const before = createPublicView(campaign, [])
  const renamed = createPublicView({ ...campaign, name: 'Renamed' }, [])
  for (const key of ['map', 'players', 'armies', 'alliances', 'settings'] as const)
    expect(renamed[key]).toBe(before[key])

  const hexes = campaign.map.hexes.with(0, { ...campaign.map.hexes[0]!, name: 'Changed' })
  const { map } = createPublicView({ ...campaign, map: { ...campaign.map, hexes } }, [])
  expect(map.worlds).toBe(before.map.worlds)
  expect(map.hexes.filter((hex, index) => hex !== before.map.hexes[index])).toEqual([hexes[0]])

  const geometry = getMapGeometry(campaign.map)
  expect(getMapGeometry(map)).toBe(getMapGeometry(before.map))
  expect(getMapGeometry(campaign.map)).toBe(geometry)
})
