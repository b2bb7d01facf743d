import { getBlessingAllowance, fillMuster, getProposedMuster } from '@shared/rules/crusade/muster'
import { describe, expect, test } from 'vitest'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import {
  createOutcome,
  createLeague,
  createMusterCommand,
  createTraits,
} from '../../../../support/crusade/crusade-driver'

const createProgressWithPoints = (crusadePoints: number) => ({ honours: [{ ...createTraits('X')[0]!, crusadePoints }] })

describe('mustering', () => {
  const createTwoUnitLeague = () =>
    createLeague().addUnit('p1', 'A', 'Infantry', { points: 300 }).addUnit('p1', 'B', 'Infantry', { points: 300 })

  test('keeps to the battle’s points, unless by decree; the result then needs no second decree', () => {
    const driver = createTwoUnitLeague().pairBattle(['p1'], ['p2'], 599)
    expect(driver.getCommandError(createMusterCommand(driver, 'p1', 'a', 'b'))).toMatch(
      /1 point over this battle’s limit of 599/,
    )
    expect(driver.getCommandError(driver.createResultCommand(createPlayedOutcome(0), { a: {}, b: {} }))).toMatch(/over/)
    expect(
      driver
        .dispatchDecree(createMusterCommand(driver, 'p1', 'a', 'b'))
        .recordResult(createPlayedOutcome(0), { a: {}, b: {} })
        .getUnit('b').xp,
    ).toBe(1)
  })

  test('proposes the last battle’s units', () => {
    const driver = createTwoUnitLeague().recordResult(createPlayedOutcome(0), { b: {} }).pairBattle()
    expect(getProposedMuster(driver.campaign, driver.battle, 'p1')).toEqual(['b'])
    expect(fillMuster(driver.campaign, driver.battle, 'p1', ['b'])).toEqual(['a', 'b'])
  })

  test('fills the proposed muster after a smaller battle, keeping that battle’s units', () => {
    const driver = createTwoUnitLeague().addUnit('p1', 'C', 'Infantry', { points: 300 })
    driver
      .pairBattle(['p1'], ['p2'], 500)
      .recordResult(createPlayedOutcome(0), { c: {} })
      .pairBattle(['p1'], ['p2'], 750)
    expect(getProposedMuster(driver.campaign, driver.battle, 'p1')).toEqual(['a', 'c'])
  })

  test('a force with no report fought as mustered', () => {
    const driver = createTwoUnitLeague().pairBattle()
    driver.dispatch(createMusterCommand(driver, 'p1', 'a'), {
      type: 'crusadeResult',
      battle: driver.battle.id,
      outcome: createPlayedOutcome(0),
    })
    expect([driver.getUnit('a').xp, driver.getUnit('b').xp]).toEqual([1, 0])
  })

  test.each([
    [4, 0],
    [5, 1],
    [9, 1],
    [10, 2],
    [15, 3],
    [20, 4],
    [25, 4],
  ])('a gap of %i Crusade points gives the weaker side %i Blessings', (gap, count) => {
    const driver = createLeague()
      .addUnit('p1', 'A', 'Infantry', createProgressWithPoints(gap - 5))
      .addUnit('p2', 'B', 'Infantry', createProgressWithPoints(-5))
      .pairBattle()
    expect(
      getBlessingAllowance(driver.dispatch(createMusterCommand(driver, 'p1', 'a')).campaign, driver.battle, 1),
    ).toBeNull()
    driver.dispatch(createMusterCommand(driver, 'p2', 'b'))
    expect([0, 1].map((side) => getBlessingAllowance(driver.campaign, driver.battle, side)!.count)).toEqual([0, count])
  })

  test('Blessings are named for the brief, no more than are due', () => {
    const driver = createLeague().addUnit('p1', 'A', 'Infantry', createProgressWithPoints(5)).pairBattle()
    const createBlessingsCommand = (...names: string[]) => ({
      type: 'chooseBlessings' as const,
      battle: driver.battle.id,
      side: 1,
      names,
    })
    expect(
      driver
        .dispatch(createMusterCommand(driver, 'p1', 'a'), createMusterCommand(driver, 'p2'))
        .getCommandError(createBlessingsCommand('Luck', 'More')),
    ).toMatch(/1 Blessing/)
    expect(driver.dispatch(createBlessingsCommand('Luck')).findBriefLine('1 Blessing')).toBe(
      'For 0 Crusade points against 5: Luck.',
    )
  })

  test.each([
    [1000, 'Incursion: 44 × 60'],
    [2000, 'Strike Force: 44 × 60'],
    [3000, 'Onslaught: 44 × 90'],
  ])('%i points is %s', (points, field) => {
    expect(createLeague().pairBattle(['p1'], ['p2'], points).findBriefLine('Battlefield')).toBe(
      `${field} inches, rounds 1 to 5.`,
    )
  })
})

describe('team battles', () => {
  const createTeamBattle = () =>
    createLeague(3)
      .addUnit('p1', 'A', 'Infantry', createProgressWithPoints(3))
      .addUnit('p2', 'B', 'Infantry', createProgressWithPoints(2))
      .pairBattle(['p1', 'p2'], ['p3'], 2000)
  const bonuses = [{ requisitionPoints: 2 }]

  test('split the side’s points, sum its Crusade points, and get the table rules', () => {
    const driver = createTeamBattle()
    driver.dispatch(
      createMusterCommand(driver, 'p1', 'a'),
      createMusterCommand(driver, 'p2', 'b'),
      createMusterCommand(driver, 'p3'),
    )
    expect(driver.brief.sides.flatMap((side) => side.players.map(({ points }) => points))).toEqual([1000, 1000, 2000])
    expect(getBlessingAllowance(driver.campaign, driver.battle, 1)!.count).toBe(1)
    expect(driver.findBriefLine('Teams')).toMatch(/command points, deployment zone and score.*alternate.*hostile/)
  })

  test('three a side split an Onslaught', () => {
    const driver = createLeague(6).pairBattle(['p1', 'p2', 'p3'], ['p4', 'p5', 'p6'], 3000)
    expect(driver.brief.sides[1]!.players.map(({ points }) => points)).toEqual([1000, 1000, 1000])
  })

  test('each force has its own RP, mark and victory; the only surviving warlord gives the one bonus', () => {
    const driver = createTeamBattle().recordResult(
      createPlayedOutcome(0),
      { a: { marked: true }, b: { marked: true } },
      { bonuses, fallen: ['p1'] },
    )
    expect(driver.question).toMatchObject({ type: 'one', player: 'p2' })
    driver.chooseOption('p1')
    expect(
      ['p1', 'p2', 'p3'].map((player) => [driver.getRequisitionPoints(player), driver.getForce(player).victories]),
    ).toEqual([
      [8, 1],
      [6, 1],
      [6, 0],
    ])
    expect([driver.getUnit('a').xp, driver.getUnit('b').xp]).toEqual([4, 4])
  })

  test.each([[[]], [['p1', 'p2']]])('with the warlords of %j destroyed they roll off, again on a tie', (fallen) => {
    const driver = createTeamBattle()
      .recordResult(createPlayedOutcome(0), {}, { bonuses, fallen })
      .answerDice(4, 4)
      .answerDice(2, 5)
    expect(driver.question).toMatchObject({ type: 'one', player: 'p2' })
  })

  test('of three, only the survivors roll off', () => {
    const driver = createLeague(4)
      .pairBattle(['p1', 'p2', 'p3'], ['p4'])
      .recordResult(createPlayedOutcome(0), {}, { fallen: ['p1'] })
    expect(driver.answerDice(6, 1).question.player).toBe('p2')
  })
})

describe('conceding', () => {
  const createConcededBattle = (concedingSkipsTests: boolean) =>
    createLeague()
      .overrideSettings({ concedingSkipsTests })
      .addUnit('p1', 'A')
      .addUnit('p2', 'B')
      .recordResult(createOutcome('conceded', { winner: 1 }), { a: { destroyed: true }, b: { destroyed: true } })

  test('the opponent wins, and only they take tests', () => {
    const driver = createConcededBattle(true)
    expect(driver.question.title).toMatch(/for B/)
    expect([driver.answerRolls(6).battle.status, driver.getForce('p2').victories]).toEqual(['settled', 1])
  })

  test('a setting makes the conceder test too', () => {
    expect(createConcededBattle(false).question.title).toMatch(/for A/)
  })
})

describe('No Victors', () => {
  test('each unit on the table rolls its save: a failure tests as usual, a survivor gains 1 XP more', () => {
    const driver = createLeague().addUnit('p1', 'A').addUnit('p1', 'B').addUnit('p1', 'C').addUnit('p1', 'D')
    driver
      .recordResult(createOutcome('noVictors'), {
        a: { save: 4 },
        b: { save: 4 },
        c: { destroyed: true },
        d: { reserve: true },
      })
      .answerRolls(4, 3)
    expect(['a', 'b', 'c', 'd'].map((id) => driver.getUnit(id).xp)).toEqual([2, 1, 1, 1])
    expect([driver.question.title, driver.answerRolls(6).question.title]).toEqual([
      'Out of Action test for B',
      'Out of Action test for C',
    ])
    expect([driver.answerRolls(6).battle.victor, driver.getForce('p1').victories, driver.getUnit('a').save]).toEqual([
      null,
      0,
      4,
    ])
  })
})

describe('Orders to Retreat', () => {
  const createFourUnitBattle = () =>
    createLeague().addUnit('p1', 'A').addUnit('p1', 'B').addUnit('p1', 'C').addUnit('p1', 'D').pairBattle()
  const createRetreatOutcome = (winner: number | null) =>
    createOutcome('retreat', { retreater: 0, winner, scores: [40, 25] })

  test('the retreater scores 0, and it is a draw only if every unit got away', () => {
    const driver = createFourUnitBattle()
    expect(
      driver.getCommandError(driver.createResultCommand(createRetreatOutcome(null), { a: { caught: true } })),
    ).toMatch(/not a draw/)
    expect(driver.getCommandError(driver.createResultCommand(createRetreatOutcome(1), { a: {} }))).toMatch(/is a draw/)
    driver.recordResult(
      createRetreatOutcome(null),
      { a: {}, b: { destroyed: true } },
      { bonuses: [{ requisitionPoints: 3 }] },
    )
    expect([
      driver.battle.games[0]!.outcome!.scores,
      driver.getRequisitionPoints('p2'),
      driver.getForce('p2').victories,
    ]).toEqual([[0, 25], 6, 0])
  })

  test('each unit that got away gives one automatic pass, assigned before rolling', () => {
    const driver = createFourUnitBattle().recordResult(createRetreatOutcome(1), {
      a: {},
      b: { caught: true },
      c: { destroyed: true },
      d: { destroyed: true },
    })
    expect(driver.question).toMatchObject({ type: 'some', max: 1 })
    expect(driver.answerPrompt({ type: 'some', ids: ['c'] }).question.title).toBe('Out of Action test for D')
    expect([driver.answerRolls(6).battle.status, driver.getForce('p2').victories]).toEqual(['settled', 1])
  })

  test('with passes enough nothing is asked, and the opponent gets none', () => {
    const driver = createFourUnitBattle()
      .addUnit('p2', 'E')
      .addUnit('p2', 'F')
      .recordResult(createRetreatOutcome(null), { a: {}, b: { destroyed: true }, e: { destroyed: true }, f: {} })
    expect(driver.question.title).toBe('Out of Action test for E')
  })
})
