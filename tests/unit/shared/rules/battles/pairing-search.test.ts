import { buildPairingCommands } from '@shared/game/command-batches'
import type { Command } from '@shared/game/commands'
import { createRandomGenerator } from '@shared/engine/dice'
import { isAbsent } from '@shared/model/players'
import { applyCommands, getCommandError } from '@shared/game/reducer'
import type { Campaign } from '@shared/model/campaign'
import { getOpenBattles, getBattlePlayers } from '@shared/rules/battles/battles'
import {
  countByes,
  needsByeSelection,
  findNextChallenge,
  getUnpairedPlayers,
  getLegalWagers,
} from '@shared/rules/battles/challenges'
import { getEligibleStandIns } from '@shared/rules/battles/pairings'
import { describe, expect, test } from 'vitest'
import { rollOneIn } from '../../../../support/random/random-values'
import { createTestCampaign, type CampaignDriver } from '../../../../support/campaign-driver'

const setAbsent = (player: string, absent = true): Command => ({ type: 'setAbsent', player, absent, reopensByes: true })
const formAlliance = (...players: string[]): Command => ({ type: 'formAlliance', name: 'Pact', players })
const getSides = ({ campaign }: CampaignDriver) => getOpenBattles(campaign).map(getBattlePlayers)
const applyProposal = (driver: CampaignDriver) =>
  driver.dispatch(...buildPairingCommands(driver.campaign), { type: 'closeChallenges' })

/** Players with one hex each and no army, who challenge in the order p1, p2… */
function createPool(playerCount: number, ...commands: Command[]) {
  const hexes = Array.from({ length: playerCount }, (_, index) => index + 1)
  return createTestCampaign(
    { a: hexes.join(' ') },
    hexes.map(() => []),
  ).dispatch(...commands, { type: 'processOrders' })
}

function countPlayersWithGame(campaign: Campaign) {
  const games = getOpenBattles(campaign).map(getBattlePlayers)
  return games.filter((players) => players.every((player) => !isAbsent(campaign, player))).flat().length
}

/** Tries every legal bye, challenge and stand-in through the reducer. */
function findMaximumByBruteForce(campaign: Campaign): number {
  const next = findNextChallenge(campaign)
  const commands = getOpenBattles(campaign)
    .filter(({ sides }) => isAbsent(campaign, sides[1]!.players[0]!))
    .flatMap((battle) =>
      getEligibleStandIns(campaign, battle).map((player): Command => ({ type: 'standIn', battle: battle.id, player })),
    )
  if (needsByeSelection(campaign))
    for (const player of getUnpairedPlayers(campaign)) commands.push({ type: 'giveBye', player })
  else if (next)
    for (const target of next.targets)
      commands.push({
        type: 'challenge',
        challenger: next.player,
        target,
        wager: getLegalWagers(campaign, next, target)[0] ?? null,
      })
  const counts = commands.map((command) => findMaximumByBruteForce(applyCommands(campaign, [command], 0).campaign))
  return Math.max(countPlayersWithGame(campaign), ...counts)
}

test.each(Array.from({ length: 150 }, (_, seed) => seed))('proposal %i equals the brute-force maximum', (seed) => {
  const random = createRandomGenerator(String(seed), 'pool')
  const numbers = Array.from({ length: random.nextInteger(3, 7) }, (_, index) => index + 1)
  const armies = numbers.map(() => (rollOneIn(random, 3) ? [] : [`a_${random.nextInteger(1, numbers.length)}`]))
  const driver = createTestCampaign({ a: numbers.join(' ') }, armies)
  const players = random.shuffle(numbers.map((number) => `p${number}`))
  for (const player of players) if (rollOneIn(random, 4)) driver.dispatch(setAbsent(player))
  while (players.length >= 2 && !rollOneIn(random, 4))
    driver.dispatch(formAlliance(...players.splice(0, random.nextInteger(2, 3))))
  const expected = findMaximumByBruteForce(driver.dispatch({ type: 'processOrders' }).campaign)
  expect(countPlayersWithGame(applyProposal(driver).campaign)).toBe(expected)
})

test('five players with two allies last in order have one bye', () => {
  const driver = applyProposal(createPool(5, formAlliance('p3', 'p4')))
  expect(driver.view.byes).toEqual(['p5'])
  expect(getSides(driver)).toEqual([
    ['p1', 'p3'],
    ['p2', 'p4'],
  ])
})

test('the bye goes to a member of the alliance that has too few enemies', () => {
  expect(applyProposal(createPool(5, formAlliance('p1', 'p2', 'p3'))).view.byes).toEqual(['p3'])
})

describe('with an absent player', () => {
  test('a bye is reopened, so that the four present all play', () => {
    const driver = applyProposal(createPool(5).dispatch({ type: 'giveBye', player: 'p5' }, setAbsent('p4')))
    expect(getSides(driver)).toEqual([
      ['p1', 'p2'],
      ['p3', 'p5'],
    ])
    expect(driver.view.events.filter(({ text }) => text.includes('bye'))).toEqual([])
    expect(countByes(driver.campaign, 'p4')).toBe(0)
  })

  test('a bye is reopened after the first challenge too', () => {
    const driver = createPool(5)
    driver.dispatch(...buildPairingCommands(driver.campaign).slice(0, 2), setAbsent('p3'))
    expect(getSides(applyProposal(driver))).toEqual([
      ['p1', 'p2'],
      ['p4', 'p5'],
    ])
  })

  test('a setAbsent command stored by format 1 leaves the bye', () => {
    const driver = createPool(5).dispatch(
      { type: 'giveBye', player: 'p5' },
      { type: 'setAbsent', player: 'p4', absent: true },
    )
    expect(driver.view.byes).toEqual(['p5'])
  })

  test('the player left over has a bye, and may still choose to challenge', () => {
    const driver = createPool(4, setAbsent('p4'))
    driver.dispatch(...buildPairingCommands(driver.campaign))
    expect(getSides(driver)).toEqual([['p1', 'p2']])
    expect(
      getCommandError(driver.campaign, { type: 'challenge', challenger: 'p3', target: 'p4', wager: 'a_4' }),
    ).toBeNull()
    expect(driver.dispatch({ type: 'closeChallenges' }).view.byes).toEqual(['p3'])
  })
})
