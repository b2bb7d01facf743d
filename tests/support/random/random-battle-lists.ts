import assert from 'node:assert'
import { STARTER_PACK } from '@shared/content/starter-pack'
import type { RandomGenerator } from '@shared/engine/dice'
import type { Command } from '@shared/game/commands'
import type { Campaign } from '@shared/model/campaign'
import { getBattlePlayers, getOpenBattles } from '@shared/rules/battles/battles'
import { rollMission } from '@shared/rules/battles/missions'
import { pickRandom, rollOneIn } from './random-values'

/** Random commands for missions, agendas, Blessings and packs. Any of them may be invalid. */
export function createRandomBattleListCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  const entry = pickRandom(random, ['first', 'second'])
  const name = pickRandom(random, ['Ambush', 'Siege', 'Raid'])
  const tracker = pickRandom(random, [null, ...Object.keys(campaign.trackers).sort()])
  const list = pickRandom(random, ['missions', 'agendas', 'blessings'] as const)
  const candidates: [odds: number, Command][] = [
    [20, { type: 'importRulePack', pack: STARTER_PACK }],
    [4, { type: 'setMission', entry, details: { name, bonus: { xp: random.nextInteger(0, 2) } } }],
    [3, { type: 'setAgenda', entry, details: { name, xp: random.nextInteger(0, 2), tracker, amount: 1 } }],
    [6, { type: 'setBlessing', entry, details: { name } }],
    [6, { type: 'removeBattleListEntry', list, entry }],
  ]
  for (const battle of getOpenBattles(campaign)) {
    const agendas = random.shuffle(Object.keys(campaign.ruleData.agendas).sort()).slice(0, 2)
    const player = pickRandom(random, getBattlePlayers(battle)) ?? 'none'
    candidates.push(
      [2, { type: 'chooseAgendas', battle: battle.id, player, agendas }],
      [6, { type: 'editBattle', battle: battle.id, mission: rollMission(campaign, battle) ?? '' }],
    )
  }
  return candidates.filter(([odds]) => rollOneIn(random, odds)).map(([, command]) => command)
}

export function assertBattleListInvariants({ ruleData }: Campaign) {
  for (const entries of [ruleData.missions, ruleData.agendas, ruleData.blessings]) {
    const names = Object.values<{ name: string }>(entries).map(({ name }) => name)
    assert.equal(new Set(names).size, names.length, 'two entries of a list have the same name')
  }
}
