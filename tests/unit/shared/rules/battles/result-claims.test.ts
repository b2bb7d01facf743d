import { describe, expect, test } from 'vitest'
import { createPlayedOutcome, type CampaignDriver } from '../../../../support/campaign-driver'
import { createEdit, runCorrection } from '../../../../support/history/corrections'
import { createTerritoryCampaign, formatOwners, playGame } from '../../../../support/rules/territory'

const CONQUEST_RULES = { firstClaimMargin: 25, secondClaimMargin: 50, claimsPerDraw: 1 }
const DUEL = [['p1'], ['p2']]

function claimFirstHexes(driver: CampaignDriver) {
  while (driver.question?.type === 'hex') driver.chooseHex(driver.question.hexes[0])
  return formatOwners(driver)
}

describe('a win', () => {
  test.each([
    { margin: 1, expected: '1 1 - - - 2' },
    { margin: 25, expected: '1 1 - - - 2' },
    { margin: 26, expected: '1 1 1 - - 2' },
    { margin: 50, expected: '1 1 1 - - 2' },
    { margin: 51, expected: '1 1 1 1 - 2' },
  ])('by $margin gives $expected', ({ margin, expected }) => {
    const driver = createTerritoryCampaign({ a: '1* - - - - 2*' }, CONQUEST_RULES)
    expect(claimFirstHexes(playGame(driver, [['p4'], ['p2']], [20 + margin, 20]))).toBe(expected)
  })

  test.each([
    { winClaimTarget: 0, expected: ['a_1', 'b_1'] },
    { winClaimTarget: 1, expected: ['a_1'] },
    { winClaimTarget: 2, expected: ['b_1'] },
    { winClaimTarget: 3, expected: ['a_1', 'a_3', 'b_1'] },
  ])('with target $winClaimTarget offers $expected, and no home or locked hex', ({ winClaimTarget, expected }) => {
    const driver = createTerritoryCampaign({ a: '- 1 3 -', b: '2 1 2*', c: '-# 1' }, { winClaimTarget })
    expect(playGame(driver, DUEL, [60, 40]).question.hexes).toEqual(expected)
  })

  test.each([
    { claimFallback: 0, expected: '1 3 - 2' },
    { claimFallback: 1, expected: '1 3 1 2' },
    { claimFallback: 2, expected: '1 1 - 2' },
  ])('with no legal hex and fallback $claimFallback gives $expected', ({ claimFallback, expected }) => {
    const driver = createTerritoryCampaign({ a: '1* 3 - 2*' }, { claimFallback })
    expect(claimFirstHexes(playGame(driver, DUEL, [60, 40]))).toBe(expected)
  })

  test('by a side with no hexes may claim anywhere', () => {
    expect(playGame(createTerritoryCampaign({ a: '- 2* -' }), DUEL, [60, 40]).question.hexes).toEqual(['a_1', 'a_3'])
  })

  test('by two team-mates gives their team one claim', () => {
    const driver = createTerritoryCampaign({ a: '1* - - 2*' })
    expect(
      claimFirstHexes(
        playGame(
          driver,
          [
            ['p1', 'p4'],
            ['p2', 'p5'],
          ],
          [60, 40],
        ),
      ),
    ).toBe('1 1 - 2')
  })

  test('without teams gives the hex to the player', () => {
    const driver = createTerritoryCampaign({ a: '1* - 2*' }, {}, 0)
    expect(claimFirstHexes(playGame(driver, DUEL, [40, 60]))).toBe('p1 p2 p2')
  })

  test('can be declined', () => {
    const driver = playGame(createTerritoryCampaign({ a: '1* - 2*' }), DUEL, [60, 40]).chooseHex(null)
    expect(formatOwners(driver)).toBe('1 - 2')
    expect(driver.view.events.map(({ text }) => text)).toContain('Crimson passes on a claim.')
  })
})

test('a draw gives each side one neutral hex', () => {
  const driver = createTerritoryCampaign({ a: '- 1 2 -' }, CONQUEST_RULES)
  expect(playGame(driver, DUEL, [50, 50]).question.hexes).toEqual(['a_1'])
  expect(claimFirstHexes(driver)).toBe('1 1 2 2')
})

test('the loser claims after the winner, and only a neutral hex', () => {
  const driver = createTerritoryCampaign({ a: '1* - 2* -' }, { claimsPerLoss: 1 })
  expect(claimFirstHexes(playGame(driver, [['p2'], ['p1']], [40, 60]))).toBe('1 1 2 2')
})

test.each([
  { forfeitsGiveClaims: true, expected: '1 2 2' },
  { forfeitsGiveClaims: false, expected: '1 - 2' },
])('a forfeit gives $expected when forfeitsGiveClaims is $forfeitsGiveClaims', ({ forfeitsGiveClaims, expected }) => {
  const driver = createTerritoryCampaign({ a: '1* - 2*' }, { forfeitsGiveClaims })
  driver.dispatch({ type: 'pairBattle', sides: DUEL, wager: null })
  expect(claimFirstHexes(driver.dispatch({ type: 'forfeit', battle: driver.battle.id, side: 0 }))).toBe(expected)
})

test('with three sides the margin is over the next best, and any beaten side can lose a hex', () => {
  const driver = createTerritoryCampaign({ a: '2 1* 3 3' }, CONQUEST_RULES)
  expect(playGame(driver, [['p3'], ['p1'], ['p2']], [10, 80, 50]).question.hexes).toEqual(['a_1', 'a_3'])
  expect(claimFirstHexes(driver)).toBe('1 1 1 3')
})

test.each([
  { name: 'is against another team', opponent: 'p2', map: true, site: null, expected: '1 1 - 2' },
  { name: 'does not count for the map', opponent: 'p2', map: false, site: null, expected: '1 - - 2' },
  { name: 'is between team-mates', opponent: 'p4', map: true, site: null, expected: '1 - - 2' },
  { name: 'is fought for a distant site', opponent: 'p2', map: true, site: 'a_3', expected: '1 - 1 2' },
])('an extra game that $name gives $expected', ({ opponent, map, site, expected }) => {
  const driver = createTerritoryCampaign(
    { a: '1* - - 2*' },
    { winnerClaimsSite: true, battlesHaveSites: site !== null },
  )
  const countsFor = { forces: true, score: true, map }
  driver.dispatch({ type: 'addExtraGame', sides: [['p1'], [opponent]], countsFor, site })
  driver.dispatch({ type: 'crusadeResult', battle: driver.battle.id, outcome: createPlayedOutcome(0) })
  expect(claimFirstHexes(driver)).toBe(expected)
})

test('with claims off a result changes no hex', () => {
  const driver = playGame(createTerritoryCampaign({ a: '1* - 2*' }, { claimsEnabled: false }), DUEL, [60, 40])
  expect([driver.battle.status, formatOwners(driver)]).toEqual(['settled', '1 - 2'])
})

test('the brief states the claims, and no attacker or factory bonus', () => {
  const driver = createTerritoryCampaign({ a: '1* 1f 2*' }, CONQUEST_RULES)
  const { lines, sides } = driver.dispatch({ type: 'pairBattle', sides: DUEL, wager: null }).brief
  expect(lines.find(({ label }) => label === 'Claims')?.text).toBe(
    'A win claims 1 hex, or 2 by more than 25, or 3 by more than 50. A draw claims 1 hex for each side.',
  )
  expect(sides.map(({ role, points }) => [role, points])).toEqual([
    [null, 1000],
    [null, 1000],
  ])
})

test.each([
  { winner: 0, scores: [60, 50], expected: '1 1 - - 2', requestCount: 0 },
  { winner: 0, scores: [90, 20], expected: '1 1 1 1 2', requestCount: 1 },
  { winner: 1, scores: [20, 30], expected: '1 - - 2 2', requestCount: 1 },
])('correcting 60–20 to $scores gives $expected', ({ winner, scores, expected, requestCount }) => {
  const driver = playGame(createTerritoryCampaign({ a: '1* - - - 2*' }, CONQUEST_RULES), DUEL, [60, 20])
  expect(claimFirstHexes(driver)).toBe('1 1 1 - 2')
  const edit = createEdit(
    driver.endTurn().history,
    ({ type }) => type === 'crusadeResult',
    ({ outcome }) => ({ outcome: { ...outcome, winner, scores } }),
  )
  const { history, requests } = runCorrection(driver.history, edit, ({ question }: any) => ({
    type: 'hex',
    hex: question.hexes[0],
  }))
  expect([formatOwners(history), requests.length]).toEqual([expected, requestCount])
})
