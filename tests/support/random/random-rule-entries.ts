import assert from 'node:assert'
import type { RandomGenerator } from '@shared/engine/dice'
import type { Command } from '@shared/game/commands'
import type { Campaign } from '@shared/model/campaign'
import { getActivePlayers } from '@shared/model/players'
import type { RuleEffect } from '@shared/model/rule-effects'
import { assignEvenRanges } from '@shared/model/table-dice'
import { getBuildingSites } from '@shared/rules/rule-data/buildings'
import { getPlayerUnits } from '@shared/rules/rule-data/conditions'
import { getReferenceError } from '@shared/rules/rule-data/references'
import { pickRandom, rollOneIn } from './random-values'

/** Random commands that edit and use tables, requisitions, buildings and incomes. Any of them may be invalid. */
export function createRandomRuleEntryCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  const pick = <const Item>(...items: Item[]) => pickRandom(random, items)
  const id = pick('first', 'second')
  const player = pickRandom(random, getActivePlayers(campaign)).id
  const tracker = pick('campaignPoints', ...Object.keys(campaign.trackers).sort())
  const amount = random.nextInteger(-2, 6)
  const pickEffect = () =>
    pick<RuleEffect>(
      { kind: 'tracker', tracker, amount },
      { kind: pick('rp', 'xp'), amount },
      { kind: 'grantHonour', name: pick('', 'Stubborn'), text: '' },
      { kind: 'grantScar', name: 'Limping', text: '' },
      { kind: pick('removeHonour', 'removeScar', 'loseHex', 'repairHex') },
      { kind: 'claimHex', count: 1, target: pick('neutral', 'opponents', 'any') },
      { kind: 'build', isFree: pick(true, false) },
      { kind: 'battleNote', text: 'Night fighting' },
      { kind: 'battlePercent', percent: pick(-10, 10) },
      { kind: 'rollTable', table: pick('first', id) },
    )
  const name = `Entry ${id}`
  const effects = [pickEffect()]
  const cost = { tracker: pick(null, tracker), amount: pick(0, 1) }
  const dice = pick('D3', 'D6', '2D6', 'D66')
  const rows = assignEvenRanges(
    dice,
    ['Low', 'Middle', 'High'].map((rowName) => ({
      name: rowName,
      keyword: pick('', '', 'Character'),
      effects: [pickEffect(), pickEffect()],
    })),
  )
  const trigger = pick('request', 'win', 'loss', 'battle', 'rankUp', 'turnStart', 'turnStartLeader', 'turnStartLast')
  const hex = pickRandom(random, getBuildingSites(campaign, player)) ?? 'none'
  const unit = pick(undefined, pickRandom(random, getPlayerUnits(campaign, player))?.id)
  const candidates: [odds: number, Command][] = [
    [2, { type: 'setTable', id, details: { name, dice, trigger, rows } }],
    [
      2,
      { type: 'setRequisition', id, details: { name, cost, effects, scope: pick('force', 'unit'), isUpgrade: true } },
    ],
    [
      3,
      {
        type: 'setBuilding',
        id,
        details: { name, cost, effects, defenderPercent: 10, availability: pick('afterWin', 'anyTime') },
      },
    ],
    [4, { type: 'setIncome', id, details: { name, building: pick(null, id), gain: cost } }],
    [2, { type: 'rollOnTable', table: id, player }],
    [1, { type: 'purchaseRequisition', requisition: id, player, unit }],
    [2, { type: 'constructBuilding', building: id, player, hex }],
    [6, { type: 'demolishBuilding', hex: campaign.map.hexes.find(({ building }) => building)?.id ?? 'none' }],
    [5, { type: 'removeRuleEntry', kind: pick('tables', 'requisitions', 'buildings', 'incomes'), id }],
  ]
  return candidates
    .filter(([odds]) => rollOneIn(random, odds))
    .map(([, command]) => JSON.parse(JSON.stringify(command)))
}

export function assertRuleEntryInvariants(campaign: Campaign) {
  assert.equal(getReferenceError(campaign, campaign.ruleData), null)
  for (const { building } of campaign.map.hexes)
    if (building)
      assert.equal(campaign.ruleData.buildings[building.id]?.name, building.name, 'a hex has a stale building')
}
