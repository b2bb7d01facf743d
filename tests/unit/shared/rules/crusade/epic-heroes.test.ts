import { describe, expect, test } from 'vitest'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import { createAddUnitCommand, createOutcome, createLeague } from '../../../../support/crusade/crusade-driver'

const EPIC_HERO_KEYWORDS = 'Character, Epic Hero'

describe('the register', () => {
  test.each(['Khârn’s Heir', "KHARN'S HEIR", 'kharns  heir'])(
    'a second player who adds %s is told who has it',
    (name) => {
      const driver = createLeague().addUnit('p1', 'Khârn’s Heir', EPIC_HERO_KEYWORDS)
      expect(driver.getCommandError({ ...createAddUnitCommand('p2', name, 'epic hero'), unit: 'twin' })).toMatch(
        /^Ash already has Khârn’s Heir/,
      )
    },
  )

  test('goes by datasheet, so a nickname or an edit makes no second hero', () => {
    const driver = createLeague()
      .addUnit('p1', 'Old Red', EPIC_HERO_KEYWORDS, { datasheet: 'Warlord Prime' })
      .addUnit('p2', 'Warlord Prime', 'Character')
    expect(
      driver.getCommandError({ type: 'editCrusadeUnit', unit: 'warlordprime', details: { keywords: ['Epic Hero'] } }),
    ).toMatch(/Ash/)
    expect(
      driver.getCommandError({ type: 'editCrusadeUnit', unit: 'oldred', details: { name: 'Older Red' } }),
    ).toBeNull()
  })

  test('frees a hero who is removed, or whose player leaves', () => {
    const twin = { ...createAddUnitCommand('p2', 'Hero', EPIC_HERO_KEYWORDS), unit: 'twin' }
    expect(
      createLeague()
        .addUnit('p1', 'Hero', EPIC_HERO_KEYWORDS)
        .dispatch({ type: 'removeCrusadeUnit', unit: 'hero' })
        .getCommandError(twin),
    ).toBeNull()
    expect(
      createLeague(3)
        .addUnit('p1', 'Hero', EPIC_HERO_KEYWORDS)
        .dispatch({ type: 'removePlayer', player: 'p1' })
        .getCommandError(twin),
    ).toBeNull()
  })

  const createAssassinCommand = (player: string, unit = player) => ({
    ...createAddUnitCommand(player, 'Shade', `${EPIC_HERO_KEYWORDS}, Officio Assassinorum`),
    unit,
  })

  test('allows each player one of each Assassin', () => {
    const driver = createLeague().dispatch(createAssassinCommand('p1'), createAssassinCommand('p2'))
    expect(driver.getCommandError(createAssassinCommand('p1', 'again'))).toMatch(/A player can have only one/)
  })

  test('allows each standing team one, where the campaign has teams', () => {
    const createTeamLeague = () =>
      createLeague(3).dispatch(
        { type: 'setTeam', force: 'p1', team: 'Red' },
        { type: 'setTeam', force: 'p2', team: 'red' },
        createAssassinCommand('p1'),
      )
    expect(createTeamLeague().getCommandError(createAssassinCommand('p2'))).toBeNull()
    const driver = createTeamLeague().overrideSettings({ standingTeams: true })
    expect(driver.getCommandError(createAssassinCommand('p2'))).toMatch(/Ash already has Shade. A team/)
    expect(
      driver.dispatch(createAssassinCommand('p3')).getCommandError({ type: 'setTeam', force: 'p3', team: 'Red' }),
    ).toMatch(/A team/)
  })
})

describe('Lingering Injuries', () => {
  function createInjuredHero(injuries: number) {
    return createLeague()
      .addUnit('p1', 'Hero', EPIC_HERO_KEYWORDS)
      .dispatchDecree({ type: 'setInjuries', unit: 'hero', injuries, benched: false })
  }
  const heroDestroyedRows = { hero: { destroyed: true } }

  test('a passed test adds one', () => {
    expect(
      createInjuredHero(0).recordResult(createPlayedOutcome(0), heroDestroyedRows).answerRolls(2).getUnit('hero'),
    ).toMatchObject({ injuries: 1, benched: false })
  })

  test('a hero with five tests at −4, so fails on a 5 and passes on a 6', () => {
    expect(
      createInjuredHero(5).recordResult(createPlayedOutcome(0), heroDestroyedRows).question.modifiers,
    ).toMatchObject([{ value: -4 }])
    expect(
      createInjuredHero(5).recordResult(createPlayedOutcome(0), heroDestroyedRows).answerRolls(5).getUnit('hero'),
    ).toMatchObject({ injuries: 5, benched: true, scars: [] })
    expect(
      createInjuredHero(5).recordResult(createPlayedOutcome(0), heroDestroyedRows).answerRolls(6).getUnit('hero'),
    ).toMatchObject({ injuries: 6, benched: false })
  })

  test('a failed test benches the hero for one battle, which heals nothing', () => {
    const driver = createInjuredHero(2)
      .recordResult(createPlayedOutcome(0), heroDestroyedRows)
      .answerRolls(3)
      .pairBattle()
    expect(driver.getCommandError({ type: 'muster', ...driver.getParticipantRef('p1'), units: ['hero'] })).toMatch(
      /Out of action/,
    )
    expect(driver.findBriefLine('Out of action')).toBe('Hero.')
    expect(driver.recordResult(createPlayedOutcome(0)).getUnit('hero')).toMatchObject({ injuries: 2, benched: false })
    expect(driver.recordResult(createPlayedOutcome(0)).getUnit('hero').injuries).toBe(1)
  })

  test('fighting heals none, and nor does a forfeit', () => {
    const driver = createInjuredHero(2).recordResult(createPlayedOutcome(0), { hero: {} }).pairBattle()
    expect(driver.dispatch({ type: 'forfeit', battle: driver.battle.id, side: 0 }).getUnit('hero').injuries).toBe(2)
  })

  test('an escalation is a battle for resting, once its fee makes the hero available', () => {
    const driver = createInjuredHero(3).recordResult(createOutcome('escalated'))
    driver.dispatch({ type: 'payEscalationFee', ...driver.getParticipantRef('p1') })
    expect(driver.recordResult(createPlayedOutcome(0)).getUnit('hero').injuries).toBe(1)
  })

  test('an automatic pass adds one too', () => {
    const driver = createInjuredHero(0)
      .addUnit('p1', 'A')
      .recordResult(createOutcome('retreat', { retreater: 0 }), { ...heroDestroyedRows, a: {} })
    expect(driver.answerPrompt({ type: 'some', ids: ['hero'] }).getUnit('hero').injuries).toBe(1)
  })

  test('a hero cannot leave the force to dodge a test that is still to come', () => {
    const driver = createInjuredHero(0)
      .addUnit('p1', 'A')
      .recordResult(createPlayedOutcome(0), { a: {}, ...heroDestroyedRows }, { bonuses: [{ xp: 1 }] })
    expect(driver.getCommandError({ type: 'removeCrusadeUnit', unit: 'hero' })).toMatch(/waiting/)
  })

  test('they and the bench outlast removal, for that player alone', () => {
    const driver = createInjuredHero(2)
      .recordResult(createPlayedOutcome(0), heroDestroyedRows)
      .answerRolls(1)
      .dispatch({ type: 'removeCrusadeUnit', unit: 'hero' })
    expect(driver.addUnit('p2', 'Hero', EPIC_HERO_KEYWORDS).getUnit('hero')).toMatchObject({
      injuries: 0,
      benched: false,
    })
    driver.dispatch({ type: 'removeCrusadeUnit', unit: 'hero' }).addUnit('p1', 'HERO', EPIC_HERO_KEYWORDS)
    expect(driver.getUnit('hero')).toMatchObject({ injuries: 2, benched: true })
  })
})

describe('Call Upon the Khan', () => {
  const createImperialBattle = () =>
    createLeague(4)
      .addUnit('p1', 'A', 'Infantry, Imperium', { points: 600 })
      .addUnit('p1', 'Xenos', 'Infantry')
      .pairBattle()
  const createCallKhanCommand = (driver: ReturnType<typeof createLeague>, player = 'p1', points = 400) =>
    ({ type: 'callKhan', ...driver.getParticipantRef(player), points }) as const
  const createBattleWithKhan = () => {
    const driver = createImperialBattle()
    return driver.dispatch(createCallKhanCommand(driver))
  }

  test('costs 2 RP, and his points count for the battle but not for supply', () => {
    const driver = createBattleWithKhan().dispatch({ type: 'editCrusadeUnit', unit: 'xenos', details: { points: 400 } })
    expect(driver.getRequisitionPoints('p1')).toBe(3)
    expect(
      driver.getCommandError({ type: 'muster', ...driver.getParticipantRef('p1'), units: ['khan', 'a'] }),
    ).toBeNull()
    driver.dispatch({ type: 'editBattle', battle: driver.battle.id, points: 999 })
    expect(driver.getCommandError({ type: 'muster', ...driver.getParticipantRef('p1'), units: ['khan', 'a'] })).toMatch(
      /1 point over/,
    )
    expect(driver.findBriefLine('Call Upon the Khan')).toMatch(/400 points.*Warhawk.*faction keyword/)
  })

  test('needs every mustered unit to be Imperium or Unaligned Forces', () => {
    const driver = createImperialBattle()
    driver.dispatch({ type: 'muster', ...driver.getParticipantRef('p1'), units: ['xenos'] })
    expect(driver.getCommandError(createCallKhanCommand(driver))).toMatch(/Xenos has neither keyword/)
    driver.dispatch({ type: 'editCrusadeUnit', unit: 'xenos', details: { keywords: ['Unaligned Forces'] } })
    expect(
      driver.dispatch(createCallKhanCommand(driver)).brief.sides[0]!.players[0]!.units.map(({ name }) => name),
    ).toEqual(['Jaghatai Khan', 'Xenos'])
  })

  test('answers one player a battle, and none while locked', () => {
    const driver = createBattleWithKhan()
    expect(driver.getCommandError(createCallKhanCommand(driver, 'p2'))).toMatch(/Ash has already called/)
    driver.dispatchDecree({ type: 'setKhan', status: 'locked' })
    expect([driver.getRequisitionPoints('p1'), driver.getCommandError(createCallKhanCommand(driver))]).toEqual([
      5,
      expect.stringMatching(/not been found/),
    ])
  })

  test('a passed test leaves him unhurt for next time', () => {
    const driver = createBattleWithKhan()
      .recordResult(createPlayedOutcome(0), { khan: { destroyed: true } })
      .answerRolls(2)
      .pairBattle()
    expect(
      driver.dispatch(createCallKhanCommand(driver)).recordResult(createPlayedOutcome(0), { khan: { destroyed: true } })
        .question.modifiers,
    ).toEqual([])
  })

  test('a failed test kills him for everyone, and refunds whoever was waiting for him', () => {
    const driver = createBattleWithKhan()
    const first = driver.createResultCommand(createPlayedOutcome(0), { khan: { destroyed: true } })
    driver.pairBattle(['p3'], ['p4']).dispatch(createCallKhanCommand(driver, 'p3'))
    driver.dispatch(first).answerRolls(1)
    expect([driver.campaign.crusade.khan, driver.getRequisitionPoints('p3')]).toEqual(['dead', 5])
    expect(driver.getCommandError(createCallKhanCommand(driver, 'p3'))).toMatch(/is dead/)
  })

  test('he follows his force into an escalation', () => {
    const driver = createBattleWithKhan().recordResult(createOutcome('escalated'), { khan: {} })
    expect(driver.getCommandError({ type: 'muster', ...driver.getParticipantRef('p1'), units: ['khan'] })).toBeNull()
  })
})
