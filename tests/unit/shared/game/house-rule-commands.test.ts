import { expect, test } from 'vitest'
import { createDecree, type Command } from '@shared/game/commands'
import { getRuleTables, PRESETS } from '@shared/game/presets'
import { SETTINGS } from '@shared/model/settings'
import { getApplicableSwitches, getApplicableSettings } from '@shared/rules/editor/setting-groups'
import { countChangedScenarios } from '@shared/rules/editor/scenario-defaults'
import { groupReportEvents } from '@shared/views/reports/turn-summary'
import { getTurnDates } from '@shared/rules/turn/calendar'
import {
  createBlankCampaign,
  createMalacusCampaign,
  createTestCampaign,
  type CampaignDriver,
} from '../../../support/campaign-driver'

const createSettingCommand = (key: string, value: unknown) => ({ type: 'setSetting', key, value }) as Command
const getTurnNews = (driver: CampaignDriver) => groupReportEvents(driver.view).houseRules.map(({ text }) => text)
const createTurnThreeCampaign = () =>
  createTestCampaign({ a: '1* 2*' }, [['a_1'], ['a_2']])
    .endTurn()
    .endTurn()

test('a change is listed in that turn’s report, and setting the same value is not', () => {
  const driver = createTurnThreeCampaign().dispatch(
    createSettingCommand('destructionThreshold', 4),
    createSettingCommand('destructionThreshold', 4),
    createSettingCommand('breakTiesByHexCount', false),
  )
  expect(getTurnNews(driver)).toEqual([
    'House rule, “Destruction roll that devastates a hex”: now 4, was 7.',
    'House rule, “A tie for the campaign goes to most hexes”: now off, was on.',
  ])
  expect(getTurnNews(driver.endTurn())).toEqual([])
})

test('a change before the draft is listed in the report of the set-up', () => {
  expect(getTurnNews(createBlankCampaign(2).dispatch(createSettingCommand('outproducePercent', 12)))).toEqual([
    'House rule, “Extra points for outproducing, in per cent”: now 12, was 10.',
  ])
})

test.each([
  [
    createSettingCommand('outproducePercent', 101),
    'Extra points for outproducing, in per cent must be a whole number from 0 to 100.',
  ],
  [
    createSettingCommand('outproducePercent', 1.5),
    'Extra points for outproducing, in per cent must be a whole number from 0 to 100.',
  ],
  [
    createSettingCommand('outproducePercent', true),
    'Extra points for outproducing, in per cent must be a whole number from 0 to 100.',
  ],
  [createSettingCommand('breakTiesByHexCount', 1), '“A tie for the campaign goes to most hexes” is either on or off.'],
  [createSettingCommand('turns', 2), 'Turns in the campaign must be a whole number from 3 to 99.'],
  [createSettingCommand('hardenedXp', 31), 'XP for Battle-hardened must be a whole number from 7 to 30.'],
  [createSettingCommand('unitHonours', 7), 'Most honours for a unit must be a whole number from 1 to 6.'],
  [createSettingCommand('constructor', 1), 'There is no such house rule.'],
])('%j is refused with its range, even by decree', (command, reason) => {
  expect(createTurnThreeCampaign().getCommandError(createDecree('Because.', command as any))).toBe(reason)
})

test('a change of weeks applies from this turn on', () => {
  const { campaign } = createTurnThreeCampaign().dispatch(createSettingCommand('weeksPerTurn', 1))
  const starts = [1, 2, 3, 4, 5].map((turn) => getTurnDates(campaign, turn).start)
  expect(starts).toEqual(['2027-03-08', '2027-03-22', '2027-04-05', '2027-04-12', '2027-04-19'])
})

test('cutting the campaign to this turn ends it after this turn', () => {
  const driver = createTurnThreeCampaign().dispatch(createSettingCommand('turns', 3)).endTurn()
  expect(driver.campaign.phase).toBe('ended')
  expect(driver.getCommandError(createSettingCommand('turns', 5))).toMatch(/Play on/)
})

test('every setting is offered under some preset, and none where it has no effect', () => {
  const [classic, crusadeMap, league] = (['classic', 'crusadeMap', 'league'] as const).map((preset) => [
    ...Object.values(getApplicableSettings(PRESETS[preset].modes)).flat(),
    ...getApplicableSwitches(PRESETS[preset].modes),
  ])
  const territory = Object.values(getApplicableSettings({ mapMode: 'territory', forceSystem: 'crusade' })).flat()
  expect(new Set([classic, crusadeMap, league, territory].flat())).toEqual(new Set(Object.keys(SETTINGS)))
  expect(classic).not.toContain('xpCap')
  for (const key of ['veteranCap', 'leagueSupply']) expect(crusadeMap).not.toContain(key)
  for (const key of ['outproducePercent', 'mapSupply']) expect(league).not.toContain(key)
})

test('a row can be reworded and reset', () => {
  const driver = createMalacusCampaign(2)
  const { title, rows } = getRuleTables(driver.campaign)[0]!
  const { key, name, text } = rows[0]!
  expect(driver.dispatch({ type: 'setWording', key, text: ' Our way. ' }).campaign.textOverrides).toEqual({
    [key]: 'Our way.',
  })
  expect(driver.dispatch({ type: 'setWording', key, text: null }).campaign.textOverrides).toEqual({})
  expect(getTurnNews(driver)).toEqual([
    `${title}, “${name}”, now reads: Our way.`,
    `${title}, “${name}”, now reads: ${text}`,
  ])
  expect(driver.getCommandError({ type: 'setWording', key, text: ' ' })).toMatch(/needs some wording/)
  expect(driver.getCommandError({ type: 'setWording', key: '__proto__', text: 'x' })).toMatch(/not in the campaign/)
})

test('a scenario of the master’s own gives its rewards, and then stands', () => {
  const driver = createTestCampaign({ a: '1* -c# 2*' }, [['a_1'], ['a_3']]).endTurn()
  const scenario = {
    id: 'raid',
    name: 'Raid',
    afterTurn: 2,
    briefing: '',
    rewards: '',
    unlocks: ['a_2'],
    grantsArmy: false,
  }
  const createScenarioCommand = (changes: object): Command => ({
    type: 'setScenario',
    scenario: { ...scenario, ...changes },
  })
  expect(driver.getCommandError(createScenarioCommand({ afterTurn: 1 }))).toMatch(/before turn 2/)
  expect(driver.getCommandError(createScenarioCommand({ unlocks: ['a_9'] }))).toMatch(/not in the campaign/)
  driver.dispatch(createScenarioCommand({ afterTurn: 4 }), createScenarioCommand({ briefing: 'Run.' }), {
    type: 'processOrders',
  })
  expect(getTurnNews(driver)).toEqual([
    'The special scenario “Raid” is added to turn 4.',
    'The special scenario “Raid” moves from turn 4 to turn 2 and has a new briefing.',
  ])
  driver.dispatchDecree({ type: 'closeChallenges' }).dispatch({ type: 'skipScenario', scenario: 'raid' })
  expect(driver.getHex('a_2').locked).toBe(false)
  expect(driver.getCommandError(createScenarioCommand({ afterTurn: 3 }))).toMatch(/turn stands/)
  expect(driver.getCommandError(createScenarioCommand({ grantsArmy: true }))).toMatch(/rewards stand/)
  expect(driver.getCommandError({ type: 'removeScenario', scenario: 'raid' })).toMatch(/stays in the history/)
})

test('the scenarios of Malacus count as unchanged until they are changed', () => {
  const driver = createBlankCampaign(2)
  expect(countChangedScenarios(driver.campaign)).toBe(0)
  expect(countChangedScenarios(driver.dispatch({ type: 'removeScenario', scenario: 'hulk' }).campaign)).toBe(1)
})
