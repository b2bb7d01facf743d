import { formatStandingsCsv } from '@shared/formats/csv/write'
import { parseSharedMap } from '@shared/formats/hexmap/read'
import { serializeSharedMap } from '@shared/formats/hexmap/write'
import { getScoreLedger } from '@shared/rules/scoring/score-ledger'
import { describeScoring } from '@shared/rules/scoring/scoring-format'
import { getScores } from '@shared/rules/turn/standings'
import { createTurnView } from '@shared/views/public/public-view'
import { formatChatSummary } from '@shared/views/reports/chat-summary'
import { describe, expect, test } from 'vitest'
import { createBlankCampaign } from '../../../../support/campaign-driver'
import { createLeague } from '../../../../support/crusade/crusade-driver'
import {
  createInfluenceCampaign,
  createTeamLeague,
  createTerritoryCampaign,
  playGame,
} from '../../../../support/rules/scoring'

/** 3, 2 and 1 from 1,000 points, and 2, 1 and 0 below. Two games a turn score. Imperium is p1 and p3. */
const createPointsLeague = () =>
  createTeamLeague(4).dispatch(
    { type: 'setScoring', options: { results: 'points', maxGamesPerTurn: 2 } },
    { type: 'setResultBand', band: 'full', details: { minPoints: 1000, win: 3, draw: 2, loss: 1 } },
    { type: 'setResultBand', band: 'small', details: { minPoints: 0, win: 2, draw: 1, loss: 0 } },
  )

describe('points for results', () => {
  test.each([
    { points: 1000, winner: 0, expected: [3, 1] },
    { points: 2000, winner: null, expected: [2, 2] },
    { points: 999, winner: 1, expected: [0, 2] },
    { points: 500, winner: null, expected: [1, 1] },
  ])('a game of $points points with winner $winner scores $expected', ({ points, winner, expected }) => {
    const { p1, p2 } = getScores(playGame(createPointsLeague(), ['p1', 'p2'], winner, { points }).campaign)
    expect([p1, p2]).toEqual(expected)
  })

  test('the limit of games is per player and per turn, and ignores games that do not count', () => {
    const driver = createPointsLeague()
    playGame(driver, ['p1', 'p2'], 0, { countsFor: { forces: true, score: false, map: false } })
    for (const opponent of ['p2', 'p2', 'p4']) playGame(driver, ['p1', opponent], 0)
    expect(getScores(driver.campaign)).toMatchObject({ p1: 6, p2: 2, p4: 1, t1: 6, t2: 3 })
    expect(getScoreLedger(driver.campaign, 'p1').at(-1)).toMatchObject({
      amount: 0,
      reason: 'Win, over the limit of 2 games a turn',
    })
    expect(driver.view.standings[0]).toMatchObject({ player: 'p1', wins: 3 })
    expect(getScores(playGame(driver.endTurn(), ['p1', 'p2'], 0).campaign).p1).toBe(9)
  })

  test('a battle of three sides has one winner and two losers', () => {
    expect(getScores(playGame(createPointsLeague(), ['p1', 'p2', 'p4'], 1).campaign)).toMatchObject({
      p1: 1,
      p2: 3,
      p4: 1,
      t2: 4,
    })
  })

  test('a change of scoring keeps the scores of earlier games', () => {
    const driver = playGame(createLeague(), ['p1', 'p2'], 0).dispatch(
      { type: 'setScoring', options: { results: 'points' } },
      { type: 'setResultBand', band: 'all', details: { minPoints: 0, win: 3, draw: 1, loss: 0 } },
    )
    expect(getScores(playGame(driver, ['p1', 'p2'], 0).campaign).p1).toBe(4)
    expect(getScores(driver.dispatch({ type: 'setScoring', options: { results: 'wins' } }).campaign).p1).toBe(4)
  })
})

test('an award is news but not a decree, and a team keeps the points of a player who leaves', () => {
  const driver = createPointsLeague().dispatch({
    type: 'giveAward',
    owners: ['p3', 't2'],
    name: 'Painted a unit',
    points: 1,
  })
  expect(driver.view.events.at(-2)).toMatchObject({
    topic: 'campaign',
    text: 'Cog: +1 Campaign points (Painted a unit).',
  })
  expect(getScores(driver.dispatch({ type: 'removePlayer', player: 'p3' }).campaign)).toMatchObject({
    t1: 1,
    t2: 1,
    p2: 0,
  })
})

test('opening figures emit no event, and replace only the previous opening figures', () => {
  const driver = createPointsLeague()
  const setOpeningScore = (score: number) =>
    driver.dispatch({
      type: 'setOpeningFigures',
      scores: { p1: score },
      records: { p1: { wins: 2, draws: 1, losses: 0 } },
    })
  playGame(setOpeningScore(5), ['p1', 'p2'], 0)
  expect(setOpeningScore(8).history.entries.at(-1)!.events).toEqual([])
  expect(driver.view.standings[0]).toMatchObject({ player: 'p1', score: 11, wins: 3, draws: 1 })
})

test('exports list the teams before their players', () => {
  const { view } = playGame(createPointsLeague(), ['p1', 'p2'], 1)
  expect(formatChatSummary(view)).toContain('Campaign points\n1. Chaos 3\n2. Imperium 1\n\nBy player\n1. Blue 3')
  expect(formatStandingsCsv(view).slice(1).split('\r\n').slice(0, 4)).toEqual([
    'Turn,Rank,Team,Player,Played by,Codex,Alliance,Campaign points,Wins,Draws,Losses',
    '1,1,Chaos,,,,,3,1,0,0',
    '1,2,Imperium,,,,,1,0,0,1',
    '1,1,Chaos,Blue,,Codex 2,,3,1,0,0',
  ])
})

describe('hexes', () => {
  test('a team scores the value of its territory, and its players have only their records', () => {
    const { view } = createTerritoryCampaign('1c 1f 2f', 4, 2)
    expect(view.teamStandings).toMatchObject([
      { team: 't1', score: 15, hexes: 2 },
      { team: 't2', score: 5 },
    ])
    expect(view).toMatchObject({ scoreUnit: 'victoryPoints', hasPlayerScores: false })
  })

  test('hexes that score each turn are in the report of that turn, and are added once', () => {
    const driver = createTerritoryCampaign('1 1 2', 2, 0).dispatch({
      type: 'setScoring',
      options: { hexes: 'count', hexTiming: 'eachTurn' },
    })
    expect(getScores(driver.endTurn().endTurn().campaign)).toEqual({ p1: 4, p2: 2 })
    expect(getScores(driver.dispatch({ type: 'closeBattles' }).campaign)).toEqual({ p1: 6, p2: 3 })
    expect(createTurnView(driver.history, 1).standings[0]!.score).toBe(2)
  })

  test('strictly most influence holds a site, which scores 1, 2 and 3 in three acts', () => {
    const driver = createInfluenceCampaign()
    const playAndGetOwner = (players: string[], site: string) =>
      playGame(driver, players, 0, { site }).getHex(site).owner
    expect(playAndGetOwner(['p1', 'p2'], 'ab_1')).toBe('t1')
    expect(playAndGetOwner(['p5', 'p4'], 'ab_1')).toBe(null)
    expect(playAndGetOwner(['p1', 'p3'], 'ab_1')).toBe('t1')
    expect(driver.view.hexPresences[0]!.values.map(({ value }) => value)).toEqual([7, 4, 1])
    driver.endTurn()
    expect([driver.getHex('ab_1').owner, driver.view.hexPresences]).toEqual([null, []])
    playAndGetOwner(['p2', 'p1'], 'ab_1')
    playAndGetOwner(['p2', 'p3'], 'ab_2')
    driver.endTurn()
    playAndGetOwner(['p3', 'p1'], 'ab_4')
    expect(getScores(driver.endTurn().campaign)).toMatchObject({ t1: 1, t2: 4, t3: 3 })
    expect(driver.view).toMatchObject({ phase: 'ended', winners: ['t2'] })
    expect(getScores(driver.dispatch({ type: 'playOn', turns: 1 }).campaign)).toMatchObject({ t1: 1, t2: 4, t3: 3 })
  })
})

describe('a target', () => {
  const createRace = (amount: number) =>
    createTerritoryCampaign(`${'1 '.repeat(15)}2c`, 2, 0).dispatch({
      type: 'setScoring',
      options: { target: { kind: 'hexes', amount } },
    })

  test('of 15 hexes ends the campaign and outranks a higher score', () => {
    expect(createRace(15).endTurn().view).toMatchObject({ turn: 1, phase: 'ended', winners: ['p1'] })
    expect(createRace(16).endTurn().view).toMatchObject({ turn: 2, phase: 'battles' })
  })

  test('is raised or removed by playing on', () => {
    const driver = createRace(15).endTurn()
    expect(driver.getCommandError({ type: 'playOn', turns: 3, target: 15 })).toMatch(/reached already/)
    expect(driver.dispatch({ type: 'playOn', turns: 3, target: 16 }).view).toMatchObject({
      turn: 2,
      target: '16 hexes',
    })
    expect(createTurnView(driver.history, 1)).toMatchObject({ phase: 'report', winners: [] })
    expect(createRace(15).endTurn().dispatch({ type: 'playOn', turns: 3 }).endTurn().view).toMatchObject({
      turn: 3,
      target: null,
    })
  })
})

test('a shared map carries the scoring and the trackers, without their values', () => {
  const { campaign } = playGame(createInfluenceCampaign(), ['p1', 'p2'], 0, { site: 'ab_1' }).dispatch({
    type: 'setAward',
    award: 'paint',
    details: { name: 'Painted a unit', points: 1 },
  })
  const template = parseSharedMap(new TextEncoder().encode(serializeSharedMap(campaign, false)))
  const copy = createBlankCampaign(2, { preset: 'crusadeMap', template }).campaign
  expect(describeScoring(copy)).toBe(
    'A hex scores 1 at the end of each act (× 1 in Act 1, × 2 in Act 2, × 3 in Act 3). Awards: Painted a unit (1).',
  )
  expect([copy.trackers, copy.trackerAccounts]).toEqual([campaign.trackers, {}])
})
