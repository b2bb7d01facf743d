import type { Command } from '@shared/game/commands'
import type { RandomGenerator } from '@shared/engine/dice'
import type { Campaign } from '@shared/model/campaign'
import { getActivePlayers } from '@shared/model/players'
import { getBattlesToSettle } from '@shared/rules/battles/battles'
import { pickRandom, rollOneIn } from './random-values'

/** Random commands that add games and edit acts and the calendar. Any of them may be invalid. */
export function createRandomExtraGameCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  const playerIds = random.shuffle(getActivePlayers(campaign).map(({ id }) => id))
  const sides = playerIds.slice(0, random.nextInteger(2, 4)).map((player) => [player])
  if (sides.length > 2 && rollOneIn(random, 3)) sides[0]!.push(...sides.pop()!)
  const pickHexId = () => (rollOneIn(random, 2) ? null : (pickRandom(random, campaign.map.hexes)?.id ?? null))
  const countsFor = { forces: !rollOneIn(random, 3), score: !rollOneIn(random, 3), map: rollOneIn(random, 2) }
  const act = `act-${random.nextInteger(1, 4)}`
  const details = {
    name: `Act ${random.nextInteger(1, 9)}`,
    turnCount: random.nextInteger(1, 3),
    battlePoints: pickRandom(random, [null, 1000, 2000]),
    rule: pickRandom(random, ['', 'Night fighting.']),
    missions: pickRandom(random, [[], ['Ambush', 'Siege']]),
  }
  const weekdayKey = pickRandom(random, ['turnStartDay', 'gameNightDay', 'resultsDueDay', 'ordersDueDay'] as const)
  const battle = pickRandom(random, getBattlesToSettle(campaign))?.id ?? 'none'
  const candidates: [odds: number, Command][] = [
    [2, { type: 'addExtraGame', sides, countsFor, date: '2027-03-10', wager: countsFor.map ? pickHexId() : null }],
    [4, { type: 'addExtraGame', sides, countsFor, site: pickHexId() }],
    [4, { type: 'pairBattle', sides, wager: null }],
    [4, { type: 'editBattle', battle, date: '2027-03-11', site: pickHexId() }],
    [4, { type: 'setAct', act, details }],
    [10, { type: 'moveActEarlier', act }],
    [15, { type: 'removeAct', act }],
    [6, { type: 'setSetting', key: weekdayKey, value: random.nextInteger(0, 8) }],
    [10, { type: 'setSetting', key: 'playersArrangeGames', value: rollOneIn(random, 2) }],
  ]
  return candidates.filter(([odds]) => rollOneIn(random, odds)).map(([, command]) => command)
}
