import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildPairingCommands } from '@shared/game/command-batches'
import { createHistory } from '@shared/history/history'
import { getBattlePlayers, getOpenBattles } from '@shared/rules/battles/battles'
import { findBestMatching } from '@shared/rules/battles/matching'
import { sum } from '@shared/util/collections'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import { createLeague, type CrusadeDriver } from '../../../../support/crusade/crusade-driver'

function listMatchings([first, ...rest]: number[]): [number, number][][] {
  if (first === undefined) return [[]]
  const withFirst = rest.flatMap((other) =>
    listMatchings(rest.filter((item) => item !== other)).map((pairs): [number, number][] => [[first, other], ...pairs]),
  )
  return [...withFirst, ...listMatchings(rest)]
}

test('findBestMatching has the pair count and cost of an exhaustive search', async () => {
  const costsArbitrary = fc.array(fc.nat(4), { minLength: 49, maxLength: 49 })
  const property = fc.property(fc.array(fc.nat(3), { maxLength: 7 }), costsArbitrary, (groups, costs) => {
    const items = groups.map((_, index) => index)
    const getPairCost = (one: number, other: number) => costs[Math.min(one, other) * 7 + Math.max(one, other)]!
    const getUnmatchedCost = (item: number) => getPairCost(item, item)
    // One more pair outweighs any cost.
    const getScore = (pairs: [number, number][]) =>
      pairs.some(([one, other]) => groups[one] === groups[other])
        ? -Infinity
        : pairs.length * 1000 -
          sum(pairs.map((pair) => getPairCost(...pair))) -
          sum(items.filter((item) => !pairs.flat().includes(item)).map(getUnmatchedCost))
    const pairs = findBestMatching({ items, getGroup: (item) => String(groups[item]), getPairCost, getUnmatchedCost })
    expect(getScore(pairs)).toBe(Math.max(...listMatchings(items).map(getScore)))
  })
  await fc.assert(property, { seed: 1, numRuns: 150 })
})

/** `teams` has one letter for each player. */
function createTeamLeague(teams: string) {
  const driver = createLeague(teams.length)
  const campaign = structuredClone(driver.campaign)
  campaign.teamsCompete = true
  ;[...teams].forEach((id, index) => {
    campaign.teams[id] = { id, order: id.charCodeAt(0), name: id, colour: '#888888', emblem: 'flame' }
    campaign.players[`p${index + 1}`]!.team = id
  })
  driver.history = createHistory(campaign)
  return driver
}

/** Plays the proposed battles, ends the turn and returns the pairs. */
function playProposedTurn(driver: CrusadeDriver) {
  const battles = getOpenBattles(driver.dispatch(...buildPairingCommands(driver.campaign)).campaign)
  for (const { id } of battles) driver.dispatch({ type: 'crusadeResult', battle: id, outcome: createPlayedOutcome(0) })
  driver.endTurn()
  return battles.map((battle) => getBattlePlayers(battle).sort())
}

test('two teams of five meet each opponent once in five turns', () => {
  const driver = createTeamLeague('aaaaabbbbb')
  const pairs = Array.from({ length: 5 }, () => playProposedTurn(driver)).flat()
  const { players } = driver.campaign
  expect(pairs.filter(([one, other]) => players[one!]!.team === players[other!]!.team)).toEqual([])
  expect(new Set(pairs.map(String)).size).toBe(25)
})

test('small teams face the large one, so that everyone has a game', () => {
  expect(playProposedTurn(createTeamLeague('abbccc'))).toHaveLength(3)
})

test('each of five players is left out once in five turns', () => {
  const driver = createLeague(5)
  const players = Array.from({ length: 5 }, () => playProposedTurn(driver)).flat(2)
  expect(Object.values(Object.groupBy(players, String)).map((games) => games!.length)).toEqual([4, 4, 4, 4, 4])
})

test('a proposal omits an absent player, and ignores an extra game', () => {
  const driver = createLeague(3).dispatch(
    { type: 'setAbsent', player: 'p1', absent: true },
    { type: 'addExtraGame', sides: [['p2'], ['p3']], countsFor: { forces: true, score: true, map: true } },
  )
  expect(buildPairingCommands(driver.campaign)).toEqual([{ type: 'pairBattle', sides: [['p2'], ['p3']], wager: null }])
})

test('nothing is proposed when players arrange their own games', () => {
  const driver = createLeague(4).dispatch({ type: 'setSetting', key: 'playersArrangeGames', value: true })
  expect(buildPairingCommands(driver.campaign)).toEqual([])
  expect(driver.dispatch({ type: 'closeBattles' }).view.byes).toEqual([])
})
