import assert from 'node:assert'
import type { RandomGenerator } from '@shared/engine/dice'
import type { Command } from '@shared/game/commands'
import { getForceRules } from '@shared/game/presets'
import type { Campaign } from '@shared/model/campaign'
import { getActiveOwners } from '@shared/model/owners'
import { getActivePlayers } from '@shared/model/players'
import { clampTrackerValue, getTracker, getTrackerLedger } from '@shared/model/trackers'
import { getScoreLedger } from '@shared/rules/scoring/score-ledger'
import { getScores } from '@shared/rules/turn/standings'
import { sum } from '@shared/util/collections'
import { pickRandom, rollOneIn } from './random-values'

/** Random commands for scoring and trackers. Any of them may be invalid. */
export function createRandomScoringCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  const pick = <const Item>(...items: Item[]) => pickRandom(random, items)
  const pickAmount = () => random.nextInteger(-2, 5)
  const pickAmounts = () => ({ win: pickAmount(), draw: pickAmount(), loss: pickAmount() })
  const scope = pick('unit', 'player', 'team', 'hex')
  const player = pickRandom(random, getActivePlayers(campaign))
  const unitIds = getForceRules(campaign)
    .getUnitRefs(campaign)
    .map(({ id }) => id)
  const holder = {
    unit: { id: pickRandom(random, unitIds.sort()) ?? 'none' },
    player: { id: player.id },
    team: { id: player.team ?? 'none' },
    hex: {
      id: pickRandom(random, getActiveOwners(campaign)).id,
      hex: pickRandom(random, campaign.map.hexes)?.id ?? 'none',
    },
  }[scope]
  const entry = pick('first', 'second')
  const options = {
    hexes: pick('none', 'value', 'count'),
    hexTiming: pick('current', 'eachTurn', 'eachAct'),
    results: pick('none', 'wins', 'points', 'points'),
    maxGamesPerTurn: pick(null, 1, 2),
    target: rollOneIn(random, 6) ? { kind: pick('score', 'hexes'), amount: random.nextInteger(10, 60) } : null,
  }
  const details = {
    name: `Tracker for ${scope}`,
    scope,
    min: pick(0, -3, null),
    max: pick(4, null),
    initial: pick(0, 2),
    visibility: pick('public', 'owner', 'master'),
    resetsEachAct: rollOneIn(random, 2),
    decidesOwner: scope === 'hex' && rollOneIn(random, 2),
    gains: pickAmounts(),
  }
  const candidates: [odds: number, Command][] = [
    [3, { type: 'setScoring', options }],
    [2, { type: 'setResultBand', band: entry, details: { minPoints: pick(0, 1000), ...pickAmounts() } }],
    [12, { type: 'removeResultBand', band: entry }],
    [6, { type: 'setAward', award: entry, details: { name: 'Painted a unit', points: pickAmount() } }],
    [12, { type: 'removeAward', award: entry }],
    [
      2,
      { type: 'giveAward', owners: [pick(player.id, player.team ?? player.id)], name: 'Award', points: pickAmount() },
    ],
    [2, { type: 'setTracker', tracker: scope, details }],
    [1, { type: 'adjustTracker', tracker: scope, holder, amount: pickAmount() }],
    [
      6,
      {
        type: 'setOpeningFigures',
        scores: { [player.id]: pickAmount() },
        trackers: [{ tracker: scope, holder, value: 1 }],
      },
    ],
    [20, { type: 'removeTracker', tracker: scope }],
  ]
  return candidates.filter(([odds]) => rollOneIn(random, odds)).map(([, command]) => command)
}

export function assertScoringInvariants(campaign: Campaign) {
  const sumAmounts = (entries: { amount: number }[]) => sum(entries.map(({ amount }) => amount))
  for (const [id, accounts] of Object.entries(campaign.trackerAccounts)) {
    for (const { holder, value } of Object.values(accounts)) {
      assert.equal(sumAmounts(getTrackerLedger(campaign, id, holder)), value, 'a ledger does not add up to its value')
      assert.equal(clampTrackerValue(getTracker(campaign, id), value), value, 'a tracker is out of bounds')
    }
  }
  for (const [owner, score] of Object.entries(getScores(campaign)))
    assert.equal(sumAmounts(getScoreLedger(campaign, owner)), score, 'a ledger does not add up to its score')
}
