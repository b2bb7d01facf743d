import { campaignSchema } from '@shared/model/campaign'
import { getCrusadePoints } from '@shared/rules/crusade/honours'
import { getForceLedger } from '@shared/rules/crusade/ledger'
import { getRankName, getUnitRank } from '@shared/rules/crusade/ranks'
import { getSupplyLimit, getUsedSupply } from '@shared/rules/crusade/units'
import { describe, expect, test } from 'vitest'
import { createMalacusCampaign, createPlayedOutcome } from '../../../../support/campaign-driver'
import {
  createAddUnitCommand,
  CrusadeDriver,
  createLeague,
  createTraits,
} from '../../../../support/crusade/crusade-driver'

describe('an Order of Battle', () => {
  test('starts with 5 RP and 1,000 supply, or 1,200 on the map', () => {
    const [driver, onMap] = [createLeague(), new CrusadeDriver(createMalacusCampaign(2, 'crusadeMap').history)]
    expect(driver.getRequisitionPoints('p1')).toBe(5)
    expect(getSupplyLimit(driver.campaign, driver.getForce('p1'))).toBe(1000)
    expect(getSupplyLimit(onMap.campaign, onMap.getForce('p1'))).toBe(1200)
  })

  test('follows a change to the starting figures', () => {
    const driver = createLeague().overrideSettings({ leagueSupply: 500, startingRequisition: 8 })
    expect([getSupplyLimit(driver.campaign, driver.getForce('p1')), driver.getRequisitionPoints('p1')]).toEqual([
      500, 8,
    ])
  })

  test('passes its Supply Limit only by decree, and may then still shed points', () => {
    const driver = createLeague().addUnit('p1', 'Tank', 'Vehicle', { points: 1000 })
    const extra = createAddUnitCommand('p1', 'Squad', 'Infantry', { points: 1 })
    expect(driver.getCommandError(extra)).toMatch(/1 point over its Supply Limit of 1,000/)
    driver.dispatchDecree(extra)
    expect(driver.getCommandError({ type: 'editCrusadeUnit', unit: 'squad', details: { points: 2 } })).toMatch(
      /Supply Limit/,
    )
    expect(driver.getCommandError({ type: 'editCrusadeUnit', unit: 'squad', details: { name: 'Renamed' } })).toBeNull()
  })

  test('has its limit set freely before its first battle, and by decree after', () => {
    const driver = createLeague().addUnit('p1', 'Squad').dispatch({ type: 'setSupplyLimit', force: 'p1', limit: 1500 })
    expect(driver.getCommandError({ type: 'setSupplyLimit', force: 'p1', limit: 99 })).toMatch(/more than that/)
    const raise = { type: 'setSupplyLimit', force: 'p1', limit: 1600 } as const
    expect(driver.recordResult(createPlayedOutcome(0)).getCommandError(raise)).toMatch(/decree/)
    expect(getSupplyLimit(driver.dispatchDecree(raise).campaign, driver.getForce('p1'))).toBe(1600)
  })

  test('reads keywords however they are typed', () => {
    const driver = createLeague().addUnit('p1', 'Hero', 'EPIC HEROES, characters, Character, Fly')
    expect(driver.getUnit('hero').keywords).toEqual(['Epic Hero', 'Character', 'Fly'])
  })

  test('takes a unit with a past at no cost and with no prompt', () => {
    const past = { xp: 17, kills: 4, honours: createTraits('eagle eyed'), enhancement: { name: 'Gift', points: 20 } }
    const driver = createLeague().addUnit('p1', 'Lord', 'Character, Infantry', past)
    expect([driver.question, driver.getRequisitionPoints('p1'), getUsedSupply(driver.getForce('p1'))]).toEqual([
      undefined,
      5,
      120,
    ])
    expect(driver.view.forces[0]!.units[0]!.lines[0]).toMatchObject({
      label: 'Eagle Eyed',
      text: expect.stringMatching(/Ignores Cover/),
    })
  })

  test('can ask for the honours of a unit typed in with XP', () => {
    const driver = createLeague().addUnit('p1', 'Squad', 'Infantry', { xp: 16, askHonours: true })
    driver.chooseOption('pick').chooseOption('Eagle Eyed').chooseOption('pick').chooseOption('Flag Bearers')
    expect([driver.getHonourNames('squad'), driver.question]).toEqual([['Eagle Eyed', 'Flag Bearers'], undefined])
  })

  test('keeps its notes out of the public view', () => {
    const driver = createLeague().addUnit('p1', 'Squad', 'Infantry', { notes: 'a secret plan' }).pairBattle()
    expect(JSON.stringify(driver.view)).not.toContain('secret plan')
  })

  test('shows a change of name or wording on its card', () => {
    const driver = createLeague().addUnit('p1', 'Squad', 'Infantry', { scars: ['deep'] })
    expect(driver.view.forces[0]!.name).toBe('Ash')
    driver.dispatch({ type: 'editPlayer', player: 'p1', details: { name: 'Ember' } })
    expect(driver.view.forces[0]!.name).toBe('Ember')
    driver.history = { ...driver.history, campaign: { ...driver.campaign, textOverrides: { 'scar.deep': 'Ouch.' } } }
    expect(driver.view.forces[0]!.units[0]!.lines[0]!.text).toBe('Ouch.')
  })
})

describe('after a battle', () => {
  test('each force gains 1 RP, up to 10, and the ledger says so', () => {
    const driver = createLeague().setRequisitionPoints('p2', 10).recordResult(createPlayedOutcome(0))
    expect([driver.getRequisitionPoints('p1'), driver.getRequisitionPoints('p2')]).toEqual([6, 10])
    expect(getForceLedger(driver.campaign, driver.getForce('p1')).map(({ amount }) => amount)).toEqual([5, 1])
    expect(driver.getForce('p2').ledger.at(-1)!.reason).toMatch(/1 lost to the cap/)
  })

  test('a result needs no rosters', () => {
    const driver = createLeague().pairBattle()
    driver.dispatch({ type: 'crusadeResult', battle: driver.battle.id, outcome: createPlayedOutcome(1) })
    expect(driver.battle.status).toBe('settled')
    expect([driver.getForce('p1'), driver.getForce('p2')]).toMatchObject([
      { battles: 1, victories: 0 },
      { battles: 1, victories: 1 },
    ])
  })

  test('a unit gains 1 XP, its agendas and 3 if marked; one that stayed behind gains none', () => {
    const driver = createLeague().addUnit('p1', 'A').addUnit('p1', 'B').addUnit('p1', 'C')
    driver.recordResult(createPlayedOutcome(0), { a: { agenda: 1, marked: true }, b: {} })
    expect(['a', 'b', 'c'].map((id) => driver.getUnit(id).xp)).toEqual([5, 1, 0])
    expect(driver.getUnit('a').ledger.map(({ reason }) => reason)).toEqual([
      'Took part',
      'Agendas',
      'Marked for Greatness',
    ])
  })

  test.each([
    [0, 2, 0],
    [2, 1, 1],
    [2, 4, 2],
    [3, 2, 0],
  ])('a lifetime tally of %i and %i more kills give %i XP', (before, kills, xp) => {
    const driver = createLeague()
      .addUnit('p1', 'A', 'Infantry', { kills: before })
      .recordResult(createPlayedOutcome(0), { a: { kills } })
    expect(driver.getUnit('a')).toMatchObject({ xp: 1 + xp, kills: before + kills })
  })

  test.each(['Epic Hero', 'Fortification', 'Swarm'])('%s gains no XP and cannot be marked', (keyword) => {
    const driver = createLeague().addUnit('p1', 'A', keyword).pairBattle()
    expect(driver.getCommandError(driver.createResultCommand(createPlayedOutcome(0), { a: { marked: true } }))).toMatch(
      /gains no XP/,
    )
    expect(driver.recordResult(createPlayedOutcome(0), { a: { kills: 6, agenda: 3 } }).getUnit('a')).toMatchObject({
      xp: 0,
      kills: 6,
    })
  })

  test.each(['disgraced', 'shame'] as const)('the scar %s bars the mark and Renowned Heroes', (scar) => {
    const driver = createLeague()
      .addUnit('p1', 'A', 'Character', { scars: [scar] })
      .pairBattle()
    expect(driver.getCommandError(driver.createResultCommand(createPlayedOutcome(0), { a: { marked: true } }))).toMatch(
      /has the scar/,
    )
    expect(driver.getCommandError({ type: 'renownedHeroes', unit: 'a', name: 'Gift', points: 0 })).toMatch(
      /has the scar/,
    )
  })

  test.each([
    ['Infantry', false, 30],
    ['Infantry', true, 34],
    ['Character', false, 34],
  ])('%s (Legendary Veterans: %s) goes from 29 XP to %i', (keyword, legendaryVeterans, xp) => {
    const driver = createLeague().addUnit('p1', 'A', keyword, { xp: 29, legendaryVeterans })
    expect(driver.recordResult(createPlayedOutcome(0), { a: { agenda: 4 } }).getUnit('a').xp).toBe(xp)
  })

  test('RP and XP come first, then the tests, then honours', () => {
    const driver = createLeague().addUnit('p1', 'A', 'Infantry', { xp: 5 }).addUnit('p2', 'B')
    driver.recordResult(createPlayedOutcome(0), { a: {}, b: { destroyed: true } })
    expect([driver.getRequisitionPoints('p1'), driver.getUnit('a').xp, driver.question.title]).toEqual([
      6,
      6,
      'Out of Action test for B',
    ])
    expect(driver.answerRolls(4).question.title).toBe('Battle Honour for A')
  })

  test('two ranks at once give two honours', () => {
    const driver = createLeague()
      .addUnit('p1', 'A', 'Infantry', { xp: 5 })
      .recordResult(createPlayedOutcome(0), { a: { agenda: 10 } })
    driver.chooseOption('pick').chooseOption('Eagle Eyed').chooseOption('pick').chooseOption('Swift-Footed')
    expect([driver.getHonourNames('a').length, driver.battle.status]).toEqual([2, 'settled'])
  })

  test('the victor bonus gives RP, XP, a further mark and an honour', () => {
    const driver = createLeague().addUnit('p1', 'A').addUnit('p1', 'B')
    const bonuses = [{ note: 'Loot', requisitionPoints: 2, xp: 1, mark: true, honour: true }]
    driver.recordResult(createPlayedOutcome(0), { a: { marked: true }, b: {} }, { bonuses }).chooseOption('a')
    expect(driver.findOption('a').disabled).toMatch(/already marked/)
    driver.chooseOption('b').chooseOption('b').chooseOption('pick').chooseOption('Eagle Eyed')
    expect([
      driver.getRequisitionPoints('p1'),
      driver.getUnit('a').xp,
      driver.getUnit('b').xp,
      driver.getHonourNames('b'),
    ]).toEqual([8, 5, 4, ['Eagle Eyed']])
    expect(driver.findBriefLine('Victor bonus')).toMatch(/Ash: Loot/)
  })

  test('bonus XP can go to every unit, and a draw has no bonus', () => {
    const bonuses = [{ xp: 2, everyUnit: true }]
    const driver = createLeague()
      .addUnit('p1', 'A')
      .addUnit('p1', 'B')
      .recordResult(createPlayedOutcome(0), { a: {}, b: {} }, { bonuses })
    expect([driver.getUnit('a').xp, driver.getUnit('b').xp]).toEqual([3, 3])
    expect(driver.recordResult(createPlayedOutcome(null), { a: {} }, { bonuses }).getUnit('a').xp).toBe(4)
  })
})

describe('ranks and Crusade points', () => {
  test.each([
    [5, 'Battle-ready'],
    [6, 'Blooded'],
    [15, 'Blooded'],
    [16, 'Battle-hardened'],
    [30, 'Battle-hardened'],
    [31, 'Heroic'],
    [50, 'Heroic'],
    [51, 'Legendary'],
  ])('%i XP is %s', (xp, rank) => {
    const driver = createLeague().addUnit('p1', 'A', 'Character', { xp })
    expect(getRankName(getUnitRank(driver.campaign, driver.getUnit('a')))).toBe(rank)
  })

  test('an earned rank stands when its threshold is raised', () => {
    const driver = createLeague().addUnit('p1', 'A', 'Infantry', { xp: 6 }).overrideSettings({ bloodedXp: 10 })
    expect(getRankName(getUnitRank(driver.campaign, driver.getUnit('a')))).toBe('Blooded')
    expect(driver.recordResult(createPlayedOutcome(0), { a: { agenda: 4 } }).question).toBeUndefined()
  })

  const createRelicHonours = (tier: 'artificer' | 'antiquity' | 'legendary') => [
    { kind: 'relic' as const, name: 'Relic', tier },
  ]
  test.each([
    ['an honour', 'Infantry', { honours: createTraits('X') }, 1],
    ['a Titanic honour', 'Titanic', { honours: createTraits('X') }, 2],
    ['two scars', 'Infantry', { scars: ['deep' as const, 'weary' as const] }, -2],
    ['an Artificer Relic', 'Character', { honours: createRelicHonours('artificer') }, 1],
    ['an Antiquity Relic', 'Character', { honours: createRelicHonours('antiquity') }, 2],
    ['a Legendary Relic', 'Character, Titanic', { honours: createRelicHonours('legendary') }, 3],
    ['a Titanic Artificer Relic', 'Character, Titanic', { honours: createRelicHonours('artificer') }, 2],
  ])('%s', (_, keywords, past, points) => {
    const driver = createLeague().addUnit('p1', 'A', keywords, past)
    expect(getCrusadePoints(driver.campaign, driver.getUnit('a'))).toBe(points)
  })
})

describe('decrees', () => {
  test('change XP, kills, honours, scars, injuries and RP, and are needed to', () => {
    const driver = createLeague().addUnit('p1', 'A').addUnit('p1', 'Hero', 'Epic Hero')
    expect(driver.getCommandError({ type: 'setXp', unit: 'a', xp: 6 })).toMatch(/decree/)
    driver.dispatchDecree({ type: 'setXp', unit: 'a', xp: 6 }).chooseOption('pick').chooseOption('Eagle Eyed')
    driver.dispatchDecree(
      { type: 'setKills', unit: 'a', kills: 7 },
      { type: 'grantHonour', unit: 'a', honour: { kind: 'trait', name: 'Stubborn' } },
      { type: 'removeHonour', unit: 'a', honour: 'eagle eyed' },
      { type: 'setScar', unit: 'a', scar: 'deep', has: true },
      { type: 'setInjuries', unit: 'hero', injuries: 2, benched: true },
    )
    expect(driver.getUnit('a')).toMatchObject({ xp: 6, kills: 7, honours: [{ name: 'Stubborn' }], scars: ['deep'] })
    expect(driver.getUnit('hero')).toMatchObject({ injuries: 2, benched: true })
    expect(driver.eventText).toMatch(/now has 7 kills\. By decree/)
    expect(() => driver.setRequisitionPoints('p1', 11)).toThrow(/at most 10 RP/)
  })

  test('let a force buy what it cannot afford, without going into debt', () => {
    const driver = createLeague().setRequisitionPoints('p1', 0).dispatchDecree({ type: 'increaseSupply', force: 'p1' })
    expect([driver.getRequisitionPoints('p1'), getSupplyLimit(driver.campaign, driver.getForce('p1'))]).toEqual([
      0, 1200,
    ])
    campaignSchema.parse(driver.campaign)
  })

  test('can remove a unit whose test is waiting, and the battle still closes', () => {
    const driver = createLeague()
      .addUnit('p1', 'A', 'Infantry', { xp: 5 })
      .recordResult(createPlayedOutcome(0), { a: { destroyed: true } })
    expect(driver.getCommandError({ type: 'removeCrusadeUnit', unit: 'a' })).toMatch(/waiting/)
    expect(driver.dispatchDecree({ type: 'removeCrusadeUnit', unit: 'a' }).battle.status).toBe('settled')
  })

  test('replay a result whose unit has gone', () => {
    const driver = createLeague().addUnit('p1', 'A').addUnit('p1', 'B').pairBattle()
    const result = driver.createResultCommand(createPlayedOutcome(0), { a: { destroyed: true, marked: true }, b: {} })
    expect(driver.dispatch({ type: 'removeCrusadeUnit', unit: 'a' }).getCommandError(result)).toMatch(
      /not in the force/,
    )
    expect([driver.dispatchDecree(result).battle.status, driver.getUnit('b').xp]).toEqual(['settled', 1])
  })
})
