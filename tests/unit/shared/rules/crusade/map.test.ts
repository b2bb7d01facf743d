import { createPublicView } from '@shared/views/public/public-view'
import { createSampleHistory } from '@shared/sample'
import { classicSampleScript } from '@shared/sample/classic'
import type { Outcome } from '@shared/model/turn'
import { describe, expect, test } from 'vitest'
import { simulateCampaign } from '../../../../support/random/random-player'
import { createTestCampaign, createPlayedOutcome } from '../../../../support/campaign-driver'
import { CrusadeDriver, createOutcome, createTraits } from '../../../../support/crusade/crusade-driver'

/** Ash attacks Blue's refinery, `a_2`. */
function createAssault(row = '1* 2r 2*') {
  const driver = new CrusadeDriver(createTestCampaign({ a: row }, [['a_2'], ['a_3']], 'crusadeMap').history)
  driver
    .addUnit('p1', 'Lord', 'Character, Infantry', { honours: createTraits('Eagle Eyed') })
    .addUnit('p1', 'Squad')
    .addUnit('p2', 'Foe', 'Infantry', { honours: createTraits('X') })
  driver
    .dispatch({ type: 'processOrders' })
    .dispatchDecree({ type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_2' })
  return driver.dispatch({ type: 'closeChallenges' })
}

/** The titles of the map's prompts. The answers are chosen to open no further prompts. */
function collectAftermathTitles(outcome: Outcome) {
  const driver = createAssault()
  driver.dispatch({ type: 'editBattle', battle: driver.battle.id, points: 3000 }).recordResult(outcome)
  const promptTitles: string[] = []
  while (driver.question) {
    promptTitles.push(driver.question.title.match(/conquer|Destruction|Spoils of war for \w+|Inglorious/)[0])
    if (driver.question.type === 'one') driver.chooseOption('conquer')
    else driver.answerRolls(2)
  }
  return { asked: promptTitles, owner: driver.getHex('a_2').owner }
}

describe('on the map', () => {
  const getExpectedTitles = (winner: string) => ['Destruction', `Spoils of war for ${winner}`, 'Inglorious']
  test.each([
    ['a win', createPlayedOutcome(0), ['conquer', ...getExpectedTitles('Ash')], 'p1'],
    ['a concession', createOutcome('conceded', { winner: 0 }), ['conquer', ...getExpectedTitles('Ash')], 'p1'],
    [
      'a retreat that left units behind',
      createOutcome('retreat', { retreater: 1, winner: 0 }),
      ['conquer', ...getExpectedTitles('Ash')],
      'p1',
    ],
    ['a draw', createPlayedOutcome(null), getExpectedTitles('Blue'), 'p2'],
    ['a retreat with every unit away', createOutcome('retreat', { retreater: 1 }), ['conquer', 'Destruction'], 'p1'],
    ['No Victors', createOutcome('noVictors'), ['Destruction'], 'p2'],
    ['an escalation, until its chain ends', createOutcome('escalated'), [], 'p2'],
  ])('the aftermath of %s', (_, outcome, promptTitles, owner) => {
    expect(collectAftermathTitles(outcome)).toEqual({ asked: promptTitles, owner })
  })

  test('an extra choice is 5% more points to muster', () => {
    const driver = createAssault('1f* 2r 2*').dispatch({
      type: 'editCrusadeUnit',
      unit: 'squad',
      details: { points: 1050 },
    })
    const muster = { type: 'muster' as const, ...driver.getParticipantRef('p1'), units: ['lord', 'squad'] }
    expect([driver.brief.sides[0]!.points, driver.getCommandError(muster)]).toEqual([1150, null])
    expect(
      driver.dispatch({ type: 'editCrusadeUnit', unit: 'squad', details: { points: 1051 } }).getCommandError(muster),
    ).toMatch(/1 point over/)
  })

  const createVictory = () => createAssault('1* 2 2*').recordResult(createPlayedOutcome(0))

  test.each([
    [5, 'squad'],
    [6, 'lord'],
  ])('Spoils %i gives an honour to %s', (face, unit) => {
    const driver = createVictory().answerRolls(face)
    expect(driver.question.options.map(({ id }: any) => id)).toEqual([unit])
    expect(driver.chooseOption(unit).chooseOption('pick').chooseOption('Flag Bearers').getHonourNames(unit)).toContain(
      'Flag Bearers',
    )
  })

  test('Defeat 6 takes an honour of the winner’s choice, and never the unit', () => {
    const driver = createVictory().answerRolls(2, 6)
    expect(driver.question.player).toBe('p1')
    expect(driver.chooseOption('foe/x').getHonourNames('foe')).toEqual([])
    const bare = createAssault('1* 2 2*')
      .dispatchDecree({ type: 'removeHonour', unit: 'foe', honour: 'x' })
      .recordResult(createPlayedOutcome(0))
      .answerRolls(2, 6)
    expect([bare.hasUnit('foe'), bare.battle.status]).toEqual([true, 'settled'])
  })

  test('the Schola swaps one of the warlord’s Battle Traits for another', () => {
    const driver = createAssault('1k* 2 2*')
    const retrain = { type: 'retrain', army: 'p1-1' } as const
    expect(driver.getCommandError(retrain)).toMatch(/no warlord/)
    driver.dispatch({ type: 'setWarlord', army: 'p1-1', unit: 'lord' }, retrain).chooseOption('eagle eyed')
    expect(driver.findOption('weapon')).toBeUndefined()
    expect(driver.chooseOption('roll:character').answerDice(5, 5).getHonourNames('lord')).toEqual(['Enduring Veteran'])
  })

  test('an army loses a warlord who leaves the force', () => {
    const driver = createAssault().dispatch({ type: 'setWarlord', army: 'p1-1', unit: 'lord' })
    expect(driver.findBriefLine('Warlord')).toMatch(/^Lord/)
    expect(driver.dispatch({ type: 'removeCrusadeUnit', unit: 'lord' }).campaign.armies['p1-1']!.warlord).toBeNull()
  })
})

test('the sample shows off the Crusade rules', () => {
  const { campaign, entries } = createSampleHistory()
  const units = Object.values(campaign.crusade.forces).flatMap((force) => Object.values(force.units))
  const battles = Object.values(campaign.battles)
  const commands = new Set(entries.flatMap((entry) => entry.commands.map(({ type }) => type)))
  expect(createPublicView(campaign, entries)).toMatchObject({
    mapMode: 'armies',
    forceSystem: 'crusade',
    turn: 5,
    phase: 'orders',
  })
  for (const kind of ['trait', 'weapon', 'relic'])
    expect(units.flatMap(({ honours }) => honours)).toContainEqual(expect.objectContaining({ kind }))
  expect(units.some(({ scars }) => scars.length > 0) && units.some(({ injuries }) => injuries > 0)).toBe(true)
  expect(battles.some(({ games }) => games.length > 1)).toBe(true)
  expect(battles.some(({ sides }) => sides.some(({ players }) => players.length > 1))).toBe(true)
  expect([...commands]).toEqual(
    expect.arrayContaining(['momentOfGlory', 'increaseSupply', 'renownedHeroes', 'fatedDuel']),
  )
}, 60_000)

test('the sample can be played with classic forces too', () => {
  expect(createSampleHistory(classicSampleScript).campaign).toMatchObject({
    mapMode: 'armies',
    forceSystem: 'classic',
    turn: 5,
    phase: 'orders',
  })
}, 60_000)

test.each([
  ['league', 3],
  ['crusadeMap', 4],
] as const)(
  'a random player finishes a %s campaign of %i with every invariant kept',
  (preset, players) => {
    expect(simulateCampaign({ seed: 'crusade', preset, players, checksInvariants: true }).campaign.phase).toBe('ended')
  },
  180_000,
)
