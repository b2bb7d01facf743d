import assert from 'node:assert'
import { expect, test } from 'vitest'
import { createDecree, type Command, type PlainCommand } from '@shared/game/commands'
import { createRandomGenerator, type RandomGenerator } from '@shared/engine/dice'
import { applyHistoryChange } from '@shared/history/history'
import { HEX_TERRAINS, TERRAIN_KINDS } from '@shared/model/terrain'
import { getActivePlayers } from '@shared/model/players'
import { SETTINGS, type SettingKey } from '@shared/model/settings'
import type { Campaign } from '@shared/model/campaign'
import { getMinHexCount, generateCampaignTemplate } from '@shared/game/generate-template'
import { getSurroundingCells } from '@shared/rules/editor/world-hexes'
import { findFreeWorldPosition } from '@shared/content/generator/planet-placement'
import { parseSharedMap } from '@shared/formats/hexmap/read'
import { isNumberSetting, getSettingRange } from '@shared/game/house-rule-commands'
import { serializeSharedMap } from '@shared/formats/hexmap/write'
import { getMapIntegrityError } from '@shared/rules/editor/map-validation'
import { validateCampaign } from '@shared/formats/campaign/validate'
import { findHex, getHex } from '@shared/model/hexes'
import { getHexIds } from '@shared/rules/map/ownership'
import { getOpenBattles } from '@shared/rules/battles/battles'
import { rollOneIn, pickRandom, pickSubset } from '../../../support/random/random-values'
import { simulateCampaign } from '../../../support/random/random-player'
import { createBlankCampaign, CampaignDriver } from '../../../support/campaign-driver'
import { createRandomHexTypeDetails, RULE_SWITCH_KEYS } from '../../../support/random/random-rule-changes'

const CAMPAIGN_COUNT = Number(process.env.CAMPAIGNS ?? 12)
const PRESETS = ['classic', 'crusadeMap', 'crusadeMap', 'classic', 'league'] as const

/** Any legal value, and often an extreme one. */
function createRandomSettingCommand(campaign: Campaign, key: SettingKey, random: RandomGenerator): Command {
  const setting = SETTINGS[key]
  if (!isNumberSetting(setting)) return { type: 'setSetting', key, value: rollOneIn(random, 2) }
  const [min, max] = key === 'turns' ? [1, 5] : getSettingRange(campaign, key, setting)
  return { type: 'setSetting', key, value: pickRandom(random, [min, max, random.nextInteger(min, max)]) }
}

test.each(Array.from({ length: CAMPAIGN_COUNT }, (_, run) => run))(
  'the random player finishes campaign %i, on a generated map with random settings',
  (run) => {
    const seed = `house ${run}`
    const random = createRandomGenerator(seed, 'settings')
    const players = random.nextInteger(2, 10)
    const template = generateCampaignTemplate({
      players,
      hexes: getMinHexCount(players) + random.nextInteger(0, 60),
      seed,
    })
    const driver = createBlankCampaign(2, { template })
    const keys = pickSubset(random, Object.keys(SETTINGS) as SettingKey[], random.nextInteger(1, 3))
    for (const key of [...keys, 'turns' as const])
      driver.dispatch(createRandomSettingCommand(driver.campaign, key, random))
    for (const scenario of template.scenarios) {
      driver.dispatch({ type: 'setScenario', scenario: { ...scenario, afterTurn: random.nextInteger(1, 5) } })
    }
    for (const key of RULE_SWITCH_KEYS) driver.dispatch({ type: 'setSetting', key, value: !rollOneIn(random, 3) })
    const openHexes = getHexIds(template.map.hexes.filter(({ type }) => type === 'empty'))
    driver.dispatch(
      { type: 'addHexType', hexType: 'custom', details: createRandomHexTypeDetails(random, 'Custom') },
      { type: 'paintType', as: 'custom', hexes: random.shuffle(openHexes).slice(0, 4) },
    )
    const shared = parseSharedMap(new TextEncoder().encode(serializeSharedMap(driver.campaign, false)))
    const preset = PRESETS[run % PRESETS.length]!
    const { campaign } = simulateCampaign({
      seed,
      preset,
      players,
      template: shared,
      checksInvariants: true,
      includesRuleChanges: true,
      units: 3,
    })
    expect(campaign).toMatchObject({ phase: 'ended', turn: driver.campaign.settings.turns })
  },
  120_000,
)

function createRandomMapEdit(campaign: Campaign, random: RandomGenerator): PlainCommand {
  const { map } = campaign
  const hexes = getHexIds(random.shuffle(map.hexes).slice(0, random.nextInteger(1, 4)))
  const world = pickRandom(random, map.worlds).id
  const hexType = `type-${random.nextInteger(1, 4)}`
  const details = createRandomHexTypeDetails(random, hexType)
  const pickLetters = () => pickRandom(random, [...'abmo']) + pickRandom(random, [...'pqr'])
  return pickRandom<PlainCommand>(random, [
    { type: 'paintType', hexes, as: pickRandom(random, Object.keys(campaign.map.hexTypes)) },
    { type: 'paintOwner', hexes, owner: pickRandom(random, [null, ...getActivePlayers(campaign).map(({ id }) => id)]) },
    { type: 'addHexType', hexType, details },
    { type: 'editHexType', hexType, details },
    { type: 'paintLock', hexes, locked: !rollOneIn(random, 3) },
    { type: 'addHexes', world, cells: pickSubset(random, getSurroundingCells(campaign, world), 4) },
    { type: 'paintTerrain', hexes, terrain: pickRandom(random, [null, ...HEX_TERRAINS]) },
    { type: 'setWorldTerrain', world, kind: pickRandom(random, TERRAIN_KINDS), seed: random.nextInteger(0, 999) },
    { type: 'eraseHexes', hexes },
    { type: 'addStation', at: findFreeWorldPosition(map, 'station') },
    {
      type: 'addPlanet',
      name: pickLetters(),
      colour: '#445566',
      rings: random.nextInteger(0, 2),
      at: findFreeWorldPosition(map, 2),
    },
    { type: 'setWorldCode', world, code: pickLetters() },
    { type: 'setNote', about: hexes[0]!, text: 'Here' },
  ])
}

test.each(['setup', 'orders', 'battles'])(
  'random edits in the %s phase leave the campaign sound',
  (phase) => {
    const random = createRandomGenerator(phase, 'edits')
    const shouldStop = (campaign: Campaign) => campaign.phase === phase
    const driver = new CampaignDriver(
      simulateCampaign({ seed: phase, preset: 'classic', players: 4, includesPlayerChanges: false, shouldStop }),
    )
    let appliedCount = 0
    for (let step = 0; step < 200; step++) {
      const before = driver.campaign
      const edit = createRandomMapEdit(before, random)
      const command = phase === 'setup' ? edit : createDecree('Warp storm.', edit)
      if (driver.getCommandError(command)) continue
      appliedCount++
      const { campaign, history } = driver.dispatch(command)
      validateCampaign(campaign)
      expect(getMapIntegrityError(campaign.map)).toBeNull()
      assert.deepStrictEqual(applyHistoryChange(history, { kind: 'undo' }).campaign, before)
      for (const id of [...Object.keys(campaign.notes), ...campaign.scenarios.flatMap(({ unlocks }) => unlocks)]) {
        assert(findHex(campaign, id), `${id} is referred to but gone`)
      }
      const inUse = [
        ...Object.values(campaign.armies).map(({ hex }) => hex),
        ...getOpenBattles(campaign).map((b) => b.wager),
      ]
      assert(campaign.map.hexes.every((hex) => !hex.locked || (hex.owner === null && !inUse.includes(hex.id))))
      for (const { id, capital } of getActivePlayers(campaign))
        assert(!capital || getHex(campaign, capital).owner === id)
      if (phase !== 'setup') expect(before.map.hexes.filter(({ id }) => !findHex(campaign, id))).toEqual([])
    }
    expect(appliedCount).toBeGreaterThan(80)
  },
  60_000,
)
