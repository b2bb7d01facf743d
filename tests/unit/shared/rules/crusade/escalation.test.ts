import { getProposedMuster } from '@shared/rules/crusade/muster'
import { describe, expect, test } from 'vitest'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import {
  createAddUnitCommand,
  createOutcome,
  createLeague,
  createMusterCommand,
} from '../../../../support/crusade/crusade-driver'

describe('Escalating Stakes', () => {
  const createEscalatedOutcome = (scores: number[] = []) => createOutcome('escalated', { scores })
  function createEscalationChain(scores = [30, 20]) {
    const driver = createLeague()
      .addUnit('p1', 'A', 'Infantry', { models: 10 })
      .addUnit('p1', 'Dead')
      .addUnit('p1', 'Fresh')
      .addUnit('p2', 'B', 'Infantry', { points: 90 })
    driver
      .pairBattle(['p1'], ['p2'], 2000)
      .dispatch({ type: 'editBattle', battle: driver.battle.id, mission: 'Ambush' })
    return driver
      .recordResult(createEscalatedOutcome(scores), {
        a: { models: 4, wounds: '1 on the sergeant' },
        dead: { destroyed: true },
        b: {},
      })
      .answerRolls(6)
  }

  test('the first battle is settled as a draw, and survivors carry their losses over', () => {
    const driver = createEscalationChain()
    expect([
      driver.getRequisitionPoints('p1'),
      driver.getRequisitionPoints('p2'),
      driver.getUnit('a').xp,
      driver.battle.status,
    ]).toEqual([6, 6, 1, 'planned'])
    expect(driver.brief.sides[0]!.players[0]!.units).toMatchObject([
      { name: 'A', lines: [{ text: '4 of 10 models, wounds left: 1 on the sergeant.' }] },
    ])
    expect(driver.findBriefLine('Escalation')).toMatch(/new mission.*by 2.*reserves/)
    expect(driver.findBriefLine('Earlier mission')).toBe('Ambush')
  })

  test('each halves points and table and starts a round later; there is no fourth', () => {
    const driver = createEscalationChain()
    const getBattleTerms = () => [driver.brief.sides[0]!.points, driver.findBriefLine('Battlefield')]
    expect(getBattleTerms()).toEqual([1000, 'Strike Force: 44 × 30 inches, rounds 3 to 5.'])
    driver.recordResult(createEscalatedOutcome())
    expect(getBattleTerms()).toEqual([500, 'Strike Force: 22 × 30 inches, rounds 4 to 5.'])
    driver.recordResult(createEscalatedOutcome())
    expect(getBattleTerms()).toEqual([250, 'Strike Force: 22 × 15 inches, round 5 only.'])
    expect(driver.getCommandError(driver.createResultCommand(createEscalatedOutcome()))).toMatch(/no further/)
    expect(driver.getCommandError(driver.createResultCommand(createOutcome('retreat', { retreater: 0 })))).toMatch(
      /too late/,
    )
  })

  test('no requisitions are bought until the chain ends', () => {
    const driver = createEscalationChain().dispatch({
      type: 'setBackstory',
      entry: 'e',
      details: { name: 'E', text: '', crusadePoints: 0 },
    })
    const supply = { type: 'increaseSupply', force: 'p2' } as const
    for (const command of [
      supply,
      { ...createAddUnitCommand('p1', 'New'), backstory: 'e' },
      { type: 'fatedDuel', ...driver.getParticipantRef('p1'), own: null, enemy: null } as const,
    ])
      expect(driver.getCommandError(command)).toMatch(/no requisitions/)
    expect(driver.recordResult(createPlayedOutcome(0)).getCommandError(supply)).toBeNull()
  })

  test('nor is an Emerging Hero, on a test between the battles', () => {
    const driver = createLeague()
      .addUnit('p1', 'A', 'Infantry', { xp: 7 })
      .recordResult(createEscalatedOutcome(), { a: { destroyed: true } })
      .answerRolls(1)
    expect(driver.findOption('emerge').disabled).toMatch(/no requisitions/)
  })

  test('only survivors muster; 1 RP admits fresh units, never the destroyed', () => {
    const driver = createEscalationChain()
    expect(driver.getCommandError(createMusterCommand(driver, 'p1', 'fresh'))).toMatch(/Did not fight/)
    driver.dispatch(
      { type: 'payEscalationFee', ...driver.getParticipantRef('p1') },
      createMusterCommand(driver, 'p1', 'a', 'fresh'),
    )
    expect([
      driver.getRequisitionPoints('p1'),
      driver.getCommandError(createMusterCommand(driver, 'p1', 'dead')),
    ]).toEqual([5, expect.stringMatching(/Destroyed/)])
    driver.dispatch({ type: 'cancelPurchase', ...driver.getParticipantRef('p1'), purchase: 'fee' })
    expect([driver.getRequisitionPoints('p1'), getProposedMuster(driver.campaign, driver.battle, 'p1')]).toEqual([
      6,
      ['a'],
    ])
  })

  test('the lower scorer chooses who goes first; then the smaller muster; then a roll-off', () => {
    expect(createEscalationChain([20, 30]).findBriefLine('First turn')).toMatch(/^Ash chooses/)
    const driver = createEscalationChain([20, 20])
    expect(
      driver
        .dispatch(createMusterCommand(driver, 'p1', 'a'), createMusterCommand(driver, 'p2', 'b'))
        .findBriefLine('First turn'),
    ).toMatch(/^Blue chooses.*fewer points/)
    expect(
      driver.dispatch({ type: 'editCrusadeUnit', unit: 'b', details: { points: 100 } }).findBriefLine('First turn'),
    ).toMatch(/roll off/)
  })

  test('only the victor gains RP, with both battles and both bonuses', () => {
    const driver = createEscalationChain().recordResult(
      createPlayedOutcome(0),
      { a: {} },
      { bonuses: [{ requisitionPoints: 1 }, { requisitionPoints: 2 }] },
    )
    expect([driver.getRequisitionPoints('p1'), driver.getRequisitionPoints('p2'), driver.getUnit('a').xp]).toEqual([
      10, 6, 2,
    ])
    expect([driver.getForce('p1'), driver.getForce('p2')]).toMatchObject([
      { battles: 2, victories: 2 },
      { battles: 2, victories: 0 },
    ])
  })

  test('tests take −1 for each earlier battle fought, and whoever did not win tests every unit', () => {
    const driver = createEscalationChain()
    driver
      .dispatch({ type: 'payEscalationFee', ...driver.getParticipantRef('p1') })
      .recordResult(createEscalatedOutcome(), { a: {}, fresh: {}, b: {} })
    const collectTestPrompts = () => {
      const promptTitles = []
      for (; driver.question; driver.answerRolls(6))
        promptTitles.push([driver.question.title.split(' ').at(-1), driver.question.modifiers[0]?.value ?? 0])
      return promptTitles
    }
    expect(collectTestPrompts()).toEqual([
      ['A', -1],
      ['Fresh', 0],
      ['B', -1],
    ])
    driver.recordResult(createPlayedOutcome(0), { a: {}, fresh: { destroyed: true }, b: {} })
    expect(collectTestPrompts()).toEqual([
      ['Fresh', -1],
      ['B', -2],
    ])
  })

  test.each([
    ['was destroyed before the escalation', { hero: { destroyed: true } }, false, 4],
    ['missed the first battle, with no fee paid', {}, false, 2],
    ['missed the first battle, with the fee paid', {}, true, 1],
    ['survived the first battle', { hero: {} }, false, 2],
  ])('an Epic Hero who %s heals only if available', (_, firstRows, paysFee, expectedInjuries) => {
    const driver = createLeague().addUnit('p1', 'A').addUnit('p1', 'Hero', 'Character, Epic Hero').addUnit('p2', 'B')
    driver.dispatchDecree({ type: 'setInjuries', unit: 'hero', injuries: 3, benched: false })
    driver.recordResult(createEscalatedOutcome(), { a: {}, b: {}, ...firstRows })
    if (driver.question) driver.answerRolls(6)
    if (paysFee) driver.dispatch({ type: 'payEscalationFee', ...driver.getParticipantRef('p1') })
    expect(driver.recordResult(createPlayedOutcome(0), { a: {}, b: {} }).getUnit('hero').injuries).toBe(
      expectedInjuries,
    )
  })

  test('a finished chain is shown at the size of its first battle', () => {
    const driver = createEscalationChain().recordResult(createPlayedOutcome(0), { a: {} })
    expect(driver.brief.sides.map(({ points }) => points)).toEqual([2000, 2000])
  })

  test('the escalation can wait for another turn', () => {
    const driver = createEscalationChain()
    driver.dispatch({ type: 'carryOver', battle: driver.battle.id }).endTurn().recordResult(createPlayedOutcome(1))
    expect([driver.campaign.turn, driver.getForce('p2').victories]).toEqual([2, 2])
  })

  test('voiding the rest of a chain frees its forces', () => {
    const driver = createEscalationChain()
    expect(
      driver
        .dispatch({ type: 'voidBattle', battle: driver.battle.id })
        .getCommandError({ type: 'increaseSupply', force: 'p1' }),
    ).toBeNull()
  })
})
