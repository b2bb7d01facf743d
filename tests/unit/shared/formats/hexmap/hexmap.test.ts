import { describe, expect, test } from 'vitest'
import { buildSetupCommands } from '@shared/game/command-batches'
import { createRandomGenerator } from '@shared/engine/dice'
import { getRuleTables } from '@shared/game/presets'
import { ValidationError } from '@shared/util/errors'
import { generateCampaignTemplate } from '@shared/game/generate-template'
import { findMapProblems } from '@shared/rules/editor/map-problems'
import { formatTemplateContents } from '@shared/formats/hexmap/contents'
import { parseSharedMap } from '@shared/formats/hexmap/read'
import { serializeSharedMap } from '@shared/formats/hexmap/write'
import { validateCampaign } from '@shared/formats/campaign/validate'
import { createMalacusMap } from '@shared/content/malacus'
import { pickRandom } from '../../../../support/random/random-values'
import { createBlankCampaign, createMalacusCampaign } from '../../../../support/campaign-driver'

const parseSharedText = (text: string) => parseSharedMap(new TextEncoder().encode(text))
const trait = { name: 'Old guard', text: 'Steady.', crusadePoints: 1 }

function addHouseRules(driver = createMalacusCampaign(4, 'crusadeMap')) {
  return driver.dispatch(
    { type: 'setSetting', key: 'destructionThreshold', value: 5 },
    { type: 'setWording', key: getRuleTables(driver.campaign)[0]!.rows[0]!.key, text: 'Ours.' },
    { type: 'setBackstory', entry: 'one', details: trait },
    { type: 'setNote', about: 'st_1', text: 'A relic lies here' },
    { type: 'setNote', about: 'p1', text: 'Owes a fiver' },
    { type: 'setNote', about: 'campaign', text: 'The twist' },
  )
}

test('formatTemplateContents does not count acts or scoring as honours', () => {
  const { campaign } = createBlankCampaign(2, { preset: 'league' }).dispatch(
    { type: 'setBackstory', entry: 'one', details: trait },
    { type: 'setScoring', options: { results: 'points' } },
    {
      type: 'setAct',
      act: 'one',
      details: { name: 'Landfall', turnCount: 2, battlePoints: null, rule: '', missions: [] },
    },
  )
  expect(formatTemplateContents(parseSharedText(serializeSharedMap(campaign, false)))).toBe(
    '1 trait or honour, 1 act and its scoring',
  )
})

test('a new campaign from a shared file has the same map and house rules, and none of the war', () => {
  const driver = addHouseRules().dispatchDecree({ type: 'setDevastated', hex: 'mp_e5', devastated: true })
  const text = serializeSharedMap(driver.campaign, false)
  const { campaign } = createBlankCampaign(3, { preset: 'crusadeMap', template: parseSharedText(text) })
  expect(campaign.map).toEqual(createMalacusMap())
  for (const part of ['settings', 'textOverrides', 'scenarios'] as const)
    expect(campaign[part]).toEqual(driver.campaign[part])
  expect(Object.values(campaign.crusade.storiedPast)).toMatchObject([trait])
  expect(text).not.toMatch(/"p\d"|Ash|Codex|"test"|relic|fiver|twist|owner/)
})

test('notes on hexes go only when asked for, and other notes never', () => {
  expect(parseSharedText(serializeSharedMap(addHouseRules().campaign, true)).notes).toEqual({
    st_1: 'A relic lies here',
  })
})

test('a hex that a scenario has opened is locked again', () => {
  const driver = createMalacusCampaign(2)
    .endTurn()
    .endTurn()
    .dispatch({ type: 'processOrders' })
    .dispatchDecree({ type: 'closeChallenges' })
  expect(driver.dispatch({ type: 'skipScenario', scenario: 'schola' }).getHex('or_c3').locked).toBe(false)
  expect(parseSharedText(serializeSharedMap(driver.campaign, false)).map).toEqual(createMalacusMap())
})

test('the largest map, a league’s rules, and a file saved again by a text editor are all read', () => {
  const template = generateCampaignTemplate({ players: 64, hexes: 10_000, seed: 'large' })
  expect(parseSharedText(serializeSharedMap(createBlankCampaign(2, { template }).campaign, true))).toEqual(template)
  const league = createBlankCampaign(2, { preset: 'league' }).dispatch({ type: 'setSetting', key: 'xpCap', value: 40 })
  const text = serializeSharedMap(league.campaign, true)
  expect(parseSharedText(text).settings).toEqual({ xpCap: 40 })
  expect(parseSharedText(`\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`)).toEqual(
    parseSharedText(text),
  )
})

describe('a faulty file', () => {
  const validText = serializeSharedMap(addHouseRules().campaign, true)

  test.each<[string, (file: any) => unknown]>([
    ['format 3, from a newer Hexmarshal', (file) => Object.assign(file, { version: 3, moons: [] })],
    ['not a map shared from Hexmarshal', (file) => delete file.format],
    ['Two hexes have the label MP A1', (file) => (file.hexes[1].id = 'mp_a1')],
    ['MP A1 and MP A2 are in the same place', (file) => (file.hexes[1].r = file.hexes[0].r)],
    ['on the world ZZ, which the map does not have', (file) => (file.hexes[0].world = 'zz')],
    ['P1 is not a label for a hex of Malacus Prime', (file) => (file.hexes[0].id = 'p1')],
    ['Two worlds have the code MP', (file) => (file.worlds[1].id = 'mp')],
    ['Moon has no hexes', (file) => file.worlds.push({ ...file.worlds[0], id: 'mo', name: 'Moon' })],
    ['MP A3 has the type “castle”, which the map does not have', (file) => (file.hexes[2].type = 'castle')],
    ['Hex 1 has an unknown field, “owner”', (file) => (file.hexes[0].owner = 'p1')],
    ['at most 200 characters', (file) => (file.worlds[0].name = 'x'.repeat(201))],
    ['at most 10,000 hexes', (file) => (file.hexes = Array(10_001).fill(0))],
    ['at most 99 special scenarios', (file) => (file.scenarios = Array(100).fill(0))],
    ['more than 64 deep', (file) => (file.name = JSON.parse('['.repeat(70) + ']'.repeat(70)))],
    ['larger than 20 MB', (file) => (file.name = 'x'.repeat(21 * 2 ** 20))],
    ['from 1 to 20', (file) => (file.settings.destructionThreshold = 0)],
    ['XP for Blooded must be a whole number from 1 to 15', (file) => (file.settings.bloodedXp = 20)],
    ['The house rule “luck” matches nothing', (file) => (file.settings.luck = 1)],
    ['“__proto__” matches nothing', (file) => (file.textOverrides = JSON.parse('{"__proto__": "x"}'))],
    ['The note on “p1” matches nothing', (file) => (file.notes.p1 = 'x')],
    ['unlocks MP Z9, which the map does not have', (file) => file.scenarios[0].unlocks.push('mp_z9')],
    ['same id as another', (file) => file.scenarios.push(file.scenarios[0])],
    ['Old guard is already on that list', (file) => file.storiedPast.push(trait)],
  ])('is refused with "%s"', (reason, damage) => {
    const file = JSON.parse(validText)
    damage(file)
    expect(() => parseSharedText(JSON.stringify(file))).toThrow(reason)
  })

  test('that is cut off, empty or not text is refused', () => {
    for (const text of [validText.slice(0, -9), ''])
      expect(() => parseSharedText(text)).toThrow(/not a whole .hexmap file/)
    expect(() => parseSharedMap(new Uint8Array([0xff, 0xfe, 0x7b, 0]))).toThrow(/UTF-8/)
  })

  test('with random damage is refused in a sentence, or gives a campaign that can be set up and saved', () => {
    const random = createRandomGenerator('shared maps', 'fuzz')
    const template = generateCampaignTemplate({ players: 2, hexes: 22, seed: 'fuzz' })
    const small = serializeSharedMap(
      addHouseRules(createBlankCampaign(2, { template, preset: 'crusadeMap' })).campaign,
      true,
    )
    const invalidValues = [
      null,
      0,
      -1,
      3,
      1.5,
      1e21,
      '',
      'st_1',
      'constructor',
      '__proto__',
      true,
      [],
      {},
      [[]],
      'x'.repeat(300),
    ]
    const listProperties = (value: any): [any, string][] =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[value, key] as [any, string], ...listProperties(value[key])])
        : []
    function createCorruptedFile() {
      const offset = random.nextInteger(0, small.length - 1)
      const file = JSON.parse(small)
      const [[parent, key], [donor, from]] = [
        pickRandom(random, listProperties(file)),
        pickRandom(random, listProperties(JSON.parse(small))),
      ]
      const mutationKind = random.nextInteger(0, 4)
      if (mutationKind === 0)
        return (
          small.slice(0, offset) +
          pickRandom(random, [...'{["\\-09a,']) +
          small.slice(offset + random.nextInteger(0, 2))
        )
      if (mutationKind === 1 && Array.isArray(parent)) parent.splice(Number(key), 1)
      else parent[key] = [undefined, pickRandom(random, invalidValues), donor[from], donor[key]][mutationKind - 1]
      return JSON.stringify(file)
    }

    const outcomes = { read: 0, refused: 0 }
    for (let run = 0; run < 1500; run++) {
      let template
      try {
        template = parseSharedText(createCorruptedFile())
      } catch (error) {
        if (!(error instanceof ValidationError)) throw error
        expect(error.message).toMatch(/^\S.{5,500}\.$/s)
        outcomes.refused++
        continue
      }
      outcomes.read++
      const driver = createBlankCampaign(2, { template })
      if (
        !findMapProblems(driver.campaign).some(({ text }) => /free port/.test(text)) &&
        template.map.hexes.length > 0
      ) {
        expect(driver.dispatch(...buildSetupCommands(driver.campaign, 'everything')).campaign.phase).toBe('orders')
      }
      validateCampaign(driver.campaign)
    }
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100)
  }, 120_000)
})
