import { getCommandError } from '@shared/game/reducer'
import { getCrusadePoints } from '@shared/rules/crusade/honours'
import { getParticipation } from '@shared/rules/crusade/games'
import { createUnitDetails, getSupplyLimit, getUsedSupply } from '@shared/rules/crusade/units'
import { describe, expect, test } from 'vitest'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import {
  createAddUnitCommand,
  createOutcome,
  createLeague,
  createMusterCommand,
  createTraits,
} from '../../../../support/crusade/crusade-driver'
import { createHouseListCommands } from '@shared/game/custom-list-commands'
import { getPaymentError } from '@shared/rules/crusade/requisition-costs'

const createProgressWithHonours = (count: number) => ({ honours: createTraits(...'UVWXYZ'.slice(0, count)) })

describe('the base requisitions', () => {
  test('Increase Supply Limit adds 200 for 1 RP, and says why when it cannot be bought', () => {
    const driver = createLeague().setRequisitionPoints('p1', 1).dispatch({ type: 'increaseSupply', force: 'p1' })
    expect(getSupplyLimit(driver.campaign, driver.getForce('p1'))).toBe(1200)
    expect(driver.getCommandError({ type: 'increaseSupply', force: 'p1' })).toBe('That costs 1 RP, and Ash has 0.')
  })

  const createRenownedHeroesCommand = (unit: string, points = 20) =>
    ({ type: 'renownedHeroes', unit, name: 'Gift', points }) as const

  test('Renowned Heroes is for the first Character, once, within supply', () => {
    const driver = createLeague()
      .addUnit('p1', 'Epic', 'Epic Hero')
      .addUnit('p1', 'First', 'Character')
      .addUnit('p1', 'Second', 'Character')
    expect(driver.getCommandError(createRenownedHeroesCommand('epic'))).toMatch(/Epic Hero cannot/)
    expect(driver.getCommandError(createRenownedHeroesCommand('second'))).toMatch(/first Character/)
    expect(driver.getCommandError(createRenownedHeroesCommand('first', 701))).toMatch(/Supply Limit/)
    expect(
      getCommandError(driver.campaign, [
        { type: 'removeCrusadeUnit', unit: 'first' },
        createRenownedHeroesCommand('second'),
      ]),
    ).toBeNull()
    driver.dispatch(createRenownedHeroesCommand('first'))
    expect([driver.getRequisitionPoints('p1'), getUsedSupply(driver.getForce('p1'))]).toEqual([4, 320])
    expect(driver.getCommandError(createRenownedHeroesCommand('first'))).toMatch(/already has an Enhancement/)
  })

  test.each([
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 3],
  ])('in place of a rank honour, with %i Enhancements in the force, it costs %i', (honourCount, cost) => {
    const driver = createLeague().addUnit('p1', 'A', 'Character', { xp: 5 })
    for (let index = 0; index < honourCount; index++)
      driver.addUnit('p1', `C${index}`, 'Character', { enhancement: { name: 'Old', points: 0 } })
    driver
      .recordResult(createPlayedOutcome(0), { a: {} })
      .chooseOption('renowned')
      .answerForm({ name: 'Gift', points: 10 })
    expect(driver.getUnit('a')).toMatchObject({ honours: [], enhancement: { name: 'Gift', points: 10 } })
    expect(driver.getRequisitionPoints('p1')).toBe(6 - cost)
  })

  test('Legendary Veterans lifts the caps of a non-Character at 30 XP, for 3 RP', () => {
    const driver = createLeague()
      .addUnit('p1', 'A', 'Infantry', { xp: 30 })
      .addUnit('p1', 'B', 'Infantry', { xp: 29 })
      .addUnit('p1', 'C', 'Character', { xp: 30 })
    expect(driver.getCommandError({ type: 'legendaryVeterans', unit: 'b' })).toMatch(/needs 30 XP/)
    expect(driver.getCommandError({ type: 'legendaryVeterans', unit: 'c' })).toMatch(/no XP cap/)
    expect(driver.dispatch({ type: 'legendaryVeterans', unit: 'a' }).getRequisitionPoints('p1')).toBe(2)
    expect(driver.recordResult(createPlayedOutcome(0), { a: {} }).question.detail).toMatch(/now Heroic/)
  })

  test('Rearm and Resupply costs 1 RP, and a replaced weapon loses its modifications but a trait stays', () => {
    const driver = createLeague().addUnit('p1', 'A', 'Infantry', {
      honours: [{ kind: 'weapon', name: 'Brutal', weapon: 'Axe' }, ...createTraits('X')],
    })
    const createRearmCommand = (lost: string) => ({
      type: 'rearm' as const,
      unit: 'a',
      points: 110,
      wargear: 'Swords',
      lost: [lost],
    })
    expect(driver.getCommandError(createRearmCommand('x'))).toMatch(/no such modification/)
    expect([
      driver.dispatch(createRearmCommand('brutal')).getHonourNames('a'),
      driver.getUnit('a').points,
      driver.getRequisitionPoints('p1'),
    ]).toEqual([['X'], 110, 4])
  })

  test.each([
    [0, 1],
    [2, 3],
    [4, 5],
    [6, 5],
  ])('Repair and Recuperate with %i honours costs %i', (count, cost) => {
    const driver = createLeague().addUnit('p1', 'A', 'Character', {
      ...createProgressWithHonours(count),
      scars: ['deep', 'weary'],
    })
    driver.dispatch({ type: 'repair', unit: 'a', scar: 'deep' })
    expect([driver.getUnit('a').scars, driver.getRequisitionPoints('p1')]).toEqual([['weary'], 5 - cost])
  })

  test.each([
    [0, 1],
    [1, 2],
    [2, 2],
    [3, 3],
    [6, 4],
  ])('Fresh Recruits with %i honours costs %i', (count, cost) => {
    const driver = createLeague().addUnit('p1', 'A', 'Infantry', { ...createProgressWithHonours(count), models: 5 })
    expect(driver.getCommandError({ type: 'freshRecruits', unit: 'a', models: 10, points: 1001 })).toMatch(
      /Supply Limit/,
    )
    expect(driver.getCommandError({ type: 'freshRecruits', unit: 'a', models: 5, points: 200 })).toMatch(
      /more than that/,
    )
    driver.dispatch({ type: 'freshRecruits', unit: 'a', models: 10, points: 200 })
    expect([driver.getUnit('a').models, driver.getRequisitionPoints('p1')]).toEqual([10, 5 - cost])
  })
})

describe('Backstory Trait', () => {
  const details = { name: 'Exiles', text: 'Grim.', crusadePoints: 2 }
  const createLeagueWithBackstory = () => createLeague().dispatch({ type: 'setBackstory', entry: 'exiles', details })

  test('no list is shipped', () => {
    expect(createLeague().campaign.crusade.storiedPast).toEqual({})
  })

  test('costs 1 RP as the unit joins, adds its Crusade points and uses no honour slot', () => {
    const driver = createLeagueWithBackstory().dispatch({
      ...createAddUnitCommand('p1', 'A', 'Infantry', { xp: 5, ...createProgressWithHonours(2) }),
      backstory: 'exiles',
    })
    expect([driver.getRequisitionPoints('p1'), getCrusadePoints(driver.campaign, driver.getUnit('a'))]).toEqual([4, 4])
    expect(
      driver
        .recordResult(createPlayedOutcome(0), { a: {} })
        .chooseOption('pick')
        .chooseOption('Eagle Eyed')
        .getHonourNames('a'),
    ).toHaveLength(3)
  })

  test('a unit of the first list can take one, once, until the force has fought', () => {
    const driver = createLeagueWithBackstory().addUnit('p1', 'A').addUnit('p1', 'B')
    const createBackstoryTraitCommand = (unit: string) => ({ type: 'backstoryTrait', unit, entry: 'exiles' }) as const
    expect(driver.dispatch(createBackstoryTraitCommand('a')).getCommandError(createBackstoryTraitCommand('a'))).toMatch(
      /only one/,
    )
    expect(driver.recordResult(createPlayedOutcome(0)).getCommandError(createBackstoryTraitCommand('b'))).toMatch(
      /only as a unit joins/,
    )
    expect(driver.eventText).toContain('On the Storied Past list: Exiles, at +2 Crusade points. Grim.')
  })

  test('is not for an Epic Hero', () => {
    expect(
      createLeagueWithBackstory().getCommandError({
        ...createAddUnitCommand('p1', 'A', 'Epic Hero'),
        backstory: 'exiles',
      }),
    ).toMatch(/Epic Hero cannot/)
  })

  test('the list takes a name once, and can be written into another campaign', () => {
    expect(
      createLeagueWithBackstory().getCommandError({
        type: 'setBackstory',
        entry: 'other',
        details: { ...details, name: 'EXILES' },
      }),
    ).toMatch(/already/)
    const copy = createLeague().dispatch(...createHouseListCommands(createLeagueWithBackstory().campaign))
    expect(copy.campaign.crusade.storiedPast).toMatchObject({ exiles: details })
  })
})

describe('Emerging Hero at will', () => {
  const createEmergingHeroCommand = (points = 80, keywords = ['Infantry']) =>
    ({
      type: 'emergingHero',
      unit: 'a',
      hero: 'hero',
      details: { ...createUnitDetails('Hero'), points, keywords },
      archetype: true,
    }) as const
  const createVeteranUnit = (past = {}) =>
    createLeague().addUnit('p1', 'A', 'Infantry', {
      xp: 17,
      honours: createTraits('Eagle Eyed', 'Flag Bearers'),
      ...past,
    })

  test('a 17 XP unit splits 9 and 8 and gives up one honour, which the hero may take', () => {
    const driver = createVeteranUnit().dispatch(createEmergingHeroCommand())
    expect([driver.getUnit('a').xp, driver.getUnit('hero').xp, driver.getRequisitionPoints('p1')]).toEqual([9, 8, 4])
    driver.chooseOption('eagle eyed').chooseOption('eagle eyed')
    expect([driver.getHonourNames('a'), driver.getHonourNames('hero'), driver.question]).toEqual([
      ['Flag Bearers'],
      ['Eagle Eyed'],
      undefined,
    ])
    expect(driver.getUnit('hero').keywords).toContain('Character')
  })

  test('a hero who is eligible for none of them determines one as usual', () => {
    const driver = createVeteranUnit()
      .dispatch(createEmergingHeroCommand(80, ['Mounted']))
      .chooseOption('eagle eyed')
    expect(driver.question.title).toBe('Battle Honour for Hero')
  })

  test('a unit that loses two ranks gives up two honours, and the hero takes one for each of its own', () => {
    const driver = createVeteranUnit({
      xp: 60,
      legendaryVeterans: true,
      honours: createTraits('W', 'X', 'Y', 'Z'),
    }).dispatch(createEmergingHeroCommand())
    driver.chooseOption('w').chooseOption('x').chooseOption('w').chooseOption('z')
    expect([driver.getHonourNames('a'), driver.getHonourNames('hero')]).toEqual([
      ['Y', 'Z'],
      ['W', 'Z'],
    ])
  })

  test('with two scars one moves to the hero; with one, none', () => {
    const createEmergedHero = (scars: string[]) =>
      createVeteranUnit({ scars })
        .dispatch(createEmergingHeroCommand())
        .chooseOption('eagle eyed')
        .chooseOption('eagle eyed')
    const driver = createEmergedHero(['deep', 'weary']).chooseOption('weary')
    expect([driver.getUnit('a').scars, driver.getUnit('hero').scars]).toEqual([['deep'], ['weary']])
    expect(createEmergedHero(['deep']).getUnit('hero').scars).toEqual([])
  })

  test('needs a Battle-hardened non-Character, supply and the master’s word', () => {
    expect(createVeteranUnit({ xp: 15 }).getCommandError(createEmergingHeroCommand())).toMatch(
      /not yet Battle-hardened/,
    )
    expect(
      createLeague().addUnit('p1', 'A', 'Character', { xp: 17 }).getCommandError(createEmergingHeroCommand()),
    ).toMatch(/Character already/)
    expect(createVeteranUnit().getCommandError(createEmergingHeroCommand(901))).toMatch(/Supply Limit/)
    expect(createVeteranUnit().getCommandError({ ...createEmergingHeroCommand(), archetype: false })).toMatch(
      /archetype/,
    )
  })
})

describe('Emerging Hero on a failed test', () => {
  const createFailedTest = (past = {}) =>
    createLeague()
      .addUnit('p1', 'A', 'Vehicle', { xp: 7, points: 1000, ...past })
      .recordResult(createPlayedOutcome(1), { a: { destroyed: true } })
      .answerRolls(1)

  test('the hero takes all XP, eligible honours and scars, and the unit goes', () => {
    const driver = createFailedTest({ honours: createTraits('Unstoppable Drive', 'Stubborn'), scars: ['deep'] })
    driver.chooseOption('emerge').answerForm({ name: 'Ace', keywords: 'Infantry' })
    expect(driver.getUnit('a-hero')).toMatchObject({
      name: 'Ace',
      xp: 8,
      honours: [{ name: 'Stubborn' }],
      scars: ['deep'],
    })
    expect([driver.hasUnit('a'), driver.getRequisitionPoints('p1'), driver.battle.status]).toEqual([
      false,
      5,
      'settled',
    ])
  })

  test('supply is checked without the unit that goes', () => {
    const driver = createFailedTest().chooseOption('emerge')
    expect(() => driver.answerForm({ name: 'Ace', points: 1001 })).toThrow(/0 to 1000/)
    expect(getUsedSupply(driver.answerForm({ name: 'Ace', points: 1000 }).getForce('p1'))).toBe(1000)
  })

  test('needs Blooded, which this battle’s XP can reach; the honour then goes to the hero', () => {
    expect(createFailedTest({ xp: 4 }).findOption('emerge').disabled).toMatch(/not yet Blooded/)
    expect(createFailedTest({ xp: 5 }).chooseOption('emerge').answerForm({ name: 'Ace' }).question.title).toBe(
      'Battle Honour for Ace',
    )
  })

  test('without a matching archetype the unit chooses again', () => {
    const driver = createFailedTest().chooseOption('emerge').answerForm({ name: 'Ace', archetype: false })
    expect([driver.question.title, driver.getRequisitionPoints('p1')]).toEqual(['A failed its Out of Action test', 6])
  })
})

describe('Fated Duel', () => {
  const createPairedLeague = () => createLeague().addUnit('p1', 'A').addUnit('p2', 'B').pairBattle()

  test('costs 1 RP, once a player a battle, and the brief names both units', () => {
    const driver = createPairedLeague()
    const duel = { type: 'fatedDuel', ...driver.getParticipantRef('p1'), own: null, enemy: null } as const
    expect(driver.dispatch(duel).getCommandError(duel)).toMatch(/already has a Fated Duel/)
    expect(driver.getCommandError({ ...duel, type: 'nameDuellists', own: 'b', enemy: 'a' })).toMatch(
      /one of the player’s units/,
    )
    driver.dispatch({ ...duel, type: 'nameDuellists', own: 'a', enemy: 'b' }, { ...duel, player: 'p2' })
    expect(driver.findBriefLine('Fated Duel')).toMatch(
      /^Between A and B\..*Feel No Pain 3\+.*the target has no Feel No Pain/,
    )
    expect([driver.getRequisitionPoints('p1'), driver.getRequisitionPoints('p2')]).toEqual([4, 4])
  })

  test.each(['cancelled', 'void', 'forfeited'])('is refunded when %s', (resolution) => {
    const driver = createPairedLeague()
    const battle = driver.battle.id
    driver.dispatch({ type: 'fatedDuel', ...driver.getParticipantRef('p1'), own: 'a', enemy: 'b' })
    if (resolution === 'cancelled')
      driver.dispatch({ type: 'cancelPurchase', ...driver.getParticipantRef('p1'), purchase: 'duel' })
    else driver.dispatch(resolution === 'void' ? { type: 'voidBattle', battle } : { type: 'forfeit', battle, side: 1 })
    expect([driver.getRequisitionPoints('p1'), driver.getForce('p1').battles]).toEqual([5, 0])
  })
})

describe('Moments of Glory', () => {
  const createGloryCommand = (
    driver: ReturnType<typeof createLeague>,
    reward: 'commandPoint' | 'requisitionPoint',
    to = 'p2',
  ) => ({ type: 'momentOfGlory', ...driver.getParticipantRef('p1'), to, reward, reason: 'A daring charge' }) as const

  test('the RP is new, comes once a giver a battle, and the report gives the reason', () => {
    const driver = createLeague().pairBattle()
    driver.dispatch(createGloryCommand(driver, 'requisitionPoint'))
    expect([driver.getRequisitionPoints('p1'), driver.getRequisitionPoints('p2')]).toEqual([5, 6])
    expect(driver.getCommandError(createGloryCommand(driver, 'commandPoint'))).toMatch(/already given/)
    expect(driver.getCommandError({ ...createGloryCommand(driver, 'commandPoint', 'p1'), player: 'p2' })).toBeNull()
    expect(driver.eventText).toContain('Ash gives Blue a requisition point: A daring charge.')
  })

  test('the cap holds, and a command point changes no RP', () => {
    const [full, driver] = [
      createLeague().setRequisitionPoints('p2', 10).pairBattle(),
      createLeague().recordResult(createPlayedOutcome(0)),
    ]
    expect(full.dispatch(createGloryCommand(full, 'requisitionPoint')).getRequisitionPoints('p2')).toBe(10)
    expect(driver.dispatch(createGloryCommand(driver, 'commandPoint')).getRequisitionPoints('p2')).toBe(6)
  })

  test('a teammate cannot be given one', () => {
    const driver = createLeague(3).pairBattle(['p1', 'p2'], ['p3'])
    expect(driver.getCommandError(createGloryCommand(driver, 'commandPoint'))).toMatch(/to an opponent/)
  })

  const getGloryRewards = ({ campaign, battle }: ReturnType<typeof createLeague>) =>
    battle.games.map((_, game) => getParticipation(campaign, battle, 'p1', game).glory?.reward)

  test('one remembered after the stakes escalated belongs to the game that was played', () => {
    const driver = createLeague().recordResult(createOutcome('escalated'))
    expect(getGloryRewards(driver.dispatch(createGloryCommand(driver, 'commandPoint')))).toEqual([
      'commandPoint',
      undefined,
    ])
    expect(driver.findBriefLine('Moment of Glory')).toMatch(/^First battle: Ash gave Blue/)
    expect(driver.getCommandError(createGloryCommand(driver, 'commandPoint'))).toMatch(/already given/)
    driver.dispatch({ ...createGloryCommand(driver, 'requisitionPoint'), game: 1 })
    expect(getGloryRewards(driver)).toEqual(['commandPoint', 'requisitionPoint'])
  })

  test('once the escalation is mustered it is the escalation’s, unless an earlier game is named', () => {
    const driver = createLeague().recordResult(createOutcome('escalated'))
    driver.dispatch(createMusterCommand(driver, 'p2'), createGloryCommand(driver, 'commandPoint'))
    expect(getGloryRewards(driver)).toEqual([undefined, 'commandPoint'])
    driver.recordResult(createPlayedOutcome(0)).dispatch({ ...createGloryCommand(driver, 'requisitionPoint'), game: 0 })
    expect(getGloryRewards(driver)).toEqual(['requisitionPoint', 'commandPoint'])
    expect(driver.getCommandError({ ...createGloryCommand(driver, 'commandPoint'), game: 2 })).toMatch(
      /not in the campaign/,
    )
  })
})

test.each([
  ['supply', 'usesIncreaseSupply'],
  ['renowned', 'usesRenownedHeroes'],
  ['veterans', 'usesLegendaryVeterans'],
  ['rearm', 'usesRearm'],
  ['repair', 'usesRepair'],
  ['recruits', 'usesFreshRecruits'],
] as const)('the requisition %s is refused while %s is off', (requisition, key) => {
  const driver = createLeague()
  const getError = () => getPaymentError(driver.campaign, requisition, driver.getForce('p1'))
  expect(getError()).toBeNull()
  driver.dispatch({ type: 'setSetting', key, value: false })
  expect(getError()).toMatch(/is off in this campaign/)
})
