import { buildSetupCommands } from '@shared/game/command-batches'
import type { Command } from '@shared/game/commands'
import { getEnabledRuleTables } from '@shared/game/presets'
import { getOpenPrompts } from '@shared/game/ruleset'
import { SETTINGS, type SettingKey } from '@shared/model/settings'
import { CORUSIL_SWITCH_KEYS, type RuleSwitchKey } from '@shared/model/settings/switches'
import { getDueScenarios } from '@shared/rules/battles/scenarios'
import { isSettingEnabled } from '@shared/rules/editor/setting-groups'
import { describe, expect, test } from 'vitest'
import {
  createBlankCampaign,
  createMalacusCampaign,
  createPlayedOutcome,
  createTestCampaign,
} from '../../../support/campaign-driver'
import { createAddUnitCommand, createLeague, createOutcome } from '../../../support/crusade/crusade-driver'
import { RULE_SWITCH_KEYS } from '../../../support/random/random-rule-changes'
import { recordClassicResult, startAttack } from '../../../support/rules/battle'
import { formatStandingsCsv } from '@shared/formats/csv/write'

const createOffCommands = (...keys: RuleSwitchKey[]) =>
  keys.map((key): Command => ({ type: 'setSetting', key, value: false }))

describe('the aftermath', () => {
  const createBattle = (wager: string) =>
    startAttack(createTestCampaign({ a: `1* ${wager} 2 2c!` }, [['a_1'], ['a_3']]), 'a_2')

  test('only transfers the wager when its three rules are off', () => {
    const driver = createBattle('2c').dispatch(...createOffCommands('usesSpoils', 'usesDefeats', 'usesDestruction'))
    recordClassicResult(driver, 0)
    expect(driver.battle.status).toBe('settled')
    expect(driver.getHex('a_2').owner).toBe('p1')
    expect(driver.getHex('a_4').devastated).toBe(false)
  })

  test('does not sabotage a capital without destruction', () => {
    const driver = recordClassicResult(createBattle('2*').dispatch(...createOffCommands('usesDestruction')), 0)
    expect(driver.getHex('a_2').owner).toBe('p2')
    expect(driver.view.events.map(({ kind }) => kind)).not.toContain('sabotaged')
    expect(driver.question.outcomes[0]).toBe('Salvage: Build a factory or refinery on an empty friendly hex.')
  })

  test('drops a pending roll when its rule is turned off', () => {
    const driver = recordClassicResult(createBattle('2'), 0)
    expect(driver.question.title).toMatch(/^Spoils of war/)
    expect(driver.dispatch(...createOffCommands('usesSpoils')).question.title).toMatch(/^Inglorious defeats/)
    expect(driver.dispatch(...createOffCommands('usesDefeats')).battle.status).toBe('settled')
  })
})

test('without scenarios none is due and their hexes are unlocked', () => {
  const driver = createMalacusCampaign(2).dispatch(...createOffCommands('usesScenarios'))
  expect(getDueScenarios({ ...driver.campaign, turn: 12 })).toEqual([])
  expect(driver.getHex('or_c3').locked).toBe(false)
  expect(driver.dispatch({ type: 'setSetting', key: 'usesScenarios', value: true }).getHex('or_c3').locked).toBe(true)
})

test('without alliances and objectives the public view has neither', () => {
  const { view } = createMalacusCampaign(3).dispatch(
    { type: 'formAlliance', name: 'Pact', players: ['p1', 'p2'] },
    { type: 'setObjective', player: 'p1', terms: { title: 'Grow', text: '', scenario: null, hexes: 3 } },
    { type: 'revealObjective', player: 'p1', revealed: true },
    ...createOffCommands('usesAlliances', 'usesObjectives'),
  )
  expect([view.alliances, view.objectives]).toEqual([{}, {}])
  expect(formatStandingsCsv(view)).not.toContain('Alliance')
})

test('a rule turned off during set-up is in no report, setting or table', () => {
  const driver = createBlankCampaign(2, { preset: 'crusadeMap' }).dispatch(...createOffCommands(...RULE_SWITCH_KEYS))
  const { campaign, view } = driver.dispatch(...buildSetupCommands(driver.campaign, 'everything'))
  const labels = (Object.keys(SETTINGS) as SettingKey[])
    .filter((key) => !RULE_SWITCH_KEYS.includes(key as RuleSwitchKey) && isSettingEnabled(campaign, key))
    .map((key) => `${SETTINGS[key].group} ${SETTINGS[key].label}`)
  expect(JSON.stringify([view.events, labels, getEnabledRuleTables(campaign)])).not.toMatch(
    /khan|glory|duel|backstory|emerg|no victors|retreat|escalat|lingering|spoils|inglorious|destruction|scenario/i,
  )
})

describe('standard Crusade', () => {
  function createStandardLeague() {
    const driver = createLeague()
    return driver.dispatch(...createOffCommands(...CORUSIL_SWITCH_KEYS))
  }

  test('has no Corusil line on a brief', () => {
    expect(JSON.stringify(createStandardLeague().pairBattle().brief)).not.toMatch(/glory|retreat/i)
  })

  test('rejects the early endings and the purchases', () => {
    const driver = createStandardLeague().pairBattle()
    const participant = driver.getParticipantRef('p1')
    const commands: Command[] = [
      driver.createResultCommand(createOutcome('noVictors')),
      driver.createResultCommand(createOutcome('escalated')),
      driver.createResultCommand(createOutcome('retreat', { retreater: 0 })),
      { type: 'callKhan', ...participant, points: 300 },
      { type: 'fatedDuel', ...participant, own: null, enemy: null },
      { type: 'momentOfGlory', ...participant, to: 'p2', reward: 'commandPoint', reason: 'Valour' },
    ]
    for (const command of commands) expect(driver.getCommandError(command)).toMatch(/is off in this campaign/)
  })

  test('allows an Epic Hero in two forces, but once in each, and never tests one', () => {
    const createHeroCommand = (force: string, name: string) =>
      createAddUnitCommand(force, name, 'Epic Hero, Character', { datasheet: 'Dante' })
    const driver = createStandardLeague().dispatch(createHeroCommand('p1', 'One'), createHeroCommand('p2', 'Two'))
    expect(driver.getCommandError(createHeroCommand('p1', 'Three'))).toMatch(/A player can have only one/)
    driver.recordResult(createPlayedOutcome(1), { one: { destroyed: true } })
    expect(getOpenPrompts(driver.campaign)).toEqual([])
  })

  test('offers neither an Emerging Hero nor the trait tables', () => {
    const driver = createStandardLeague().addUnit('p1', 'Squad', 'Infantry', { xp: 15 })
    const getOptionIds = () => driver.question.options.map(({ id }: { id: string }) => id)
    driver.recordResult(createPlayedOutcome(1), { squad: { destroyed: true } }).answerRolls(1)
    expect(getOptionIds()).toEqual(['scar', 'blow', 'codexScar'])
    driver.chooseOption('scar').answerRolls(1)
    expect(getOptionIds()).toEqual(['codex', 'weapon'])
  })
})

test('pending purchases are refunded when their requisitions are turned off', () => {
  const driver = createLeague().pairBattle()
  const participant = driver.getParticipantRef('p1')
  driver.dispatch(
    { type: 'callKhan', ...participant, points: 300 },
    { type: 'fatedDuel', ...participant, own: null, enemy: null },
  )
  expect(driver.getRequisitionPoints('p1')).toBe(2)
  expect(driver.dispatch(...createOffCommands('usesKhan', 'usesFatedDuel')).getRequisitionPoints('p1')).toBe(5)
})

test('an escalation that is pending when its rule is turned off can be played', () => {
  const driver = createLeague().recordResult(createOutcome('escalated'))
  driver.dispatch(...createOffCommands('usesEscalation')).recordResult(createPlayedOutcome(0))
  expect(driver.battle).toMatchObject({ status: 'settled', games: { length: 2 } })
})
