import { hasArmies } from '@shared/model/capabilities'
import type { Command } from '@shared/game/commands'
import { getDefaultAppearance } from '@shared/game/create-campaign'
import type { RandomGenerator } from '@shared/engine/dice'
import { getActivePlayers, getAllArmies, getCurrentTurnRecord } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import { getWorkingPorts } from '@shared/model/hexes'
import { getOpenBattles } from '@shared/rules/battles/battles'
import { getRemovablePlayers } from '@shared/rules/battles/participant-commands'
import { areObjectiveConditionsMet, getSuggestedObjectives } from '@shared/rules/turn/objectives'
import { rollOneIn, pickRandom } from './random-values'
import { createRandomPictureCommand } from './random-pictures'

/** Random commands that manage players. Any of them may be invalid. */
export function createRandomPlayerCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  const pickPlayerId = () => pickRandom(random, getActivePlayers(campaign)).id
  const player = pickPlayerId()
  const army = pickRandom(random, getAllArmies(campaign))?.id ?? 'none'
  const battle = pickRandom(random, getOpenBattles(campaign))?.id ?? 'none'
  const byePlayerId = pickRandom(random, getCurrentTurnRecord(campaign).byes) ?? player
  const selectedBattle = campaign.battles[battle]
  const removable = selectedBattle?.sides.flatMap((side) => getRemovablePlayers(campaign, selectedBattle, side))[0]
  const playerCount = Object.keys(campaign.players).length
  const details = { name: `Latecomer ${playerCount}`, person: '', codex: '', ...getDefaultAppearance(playerCount) }
  const objective: Command = areObjectiveConditionsMet(campaign, player)
    ? { type: 'confirmObjective', player }
    : { type: 'setObjective', player, terms: pickRandom(random, getSuggestedObjectives(campaign)) }
  const candidates: [odds: number, Command][] = [
    [12, { type: 'formAlliance', name: 'Pact', players: [player, pickPlayerId()] }],
    [
      12,
      { type: 'setAlliance', player, alliance: pickRandom(random, [null, ...Object.keys(campaign.alliances).sort()]) },
    ],
    [6, { type: 'shareFuel', player, shares: !rollOneIn(random, 4) }],
    [10, { type: 'setAbsent', player, absent: !rollOneIn(random, 4), reopensByes: true }],
    [40, { type: 'handOverForce', player, person: 'A friend' }],
    [90, { type: 'removePlayer', player }],
    [
      90,
      {
        type: 'addPlayer',
        details,
        hexes: getWorkingPorts(campaign).length > 0 ? [pickRandom(random, getWorkingPorts(campaign)).id] : [],
      },
    ],
    [2, { type: 'joinSide', battle, side: random.nextInteger(0, 1), player: byePlayerId }],
    [2, { type: 'standIn', battle, player: byePlayerId }],
    [4, removable ? { type: 'leaveBattle', battle, player: removable } : { type: 'chooseArmy', battle, army }],
    [
      4,
      {
        type: 'editBattle',
        battle,
        points: pickRandom(random, [1000, 2000, 3000]),
        fortifications: rollOneIn(random, 2),
      },
    ],
    [2, { type: 'retrain', army }],
    [20, createRandomPictureCommand(campaign, random)],
    [hasArmies(campaign) ? 3 : 1e6, objective],
  ]
  return candidates.filter(([odds]) => rollOneIn(random, odds)).map(([, command]) => command)
}
