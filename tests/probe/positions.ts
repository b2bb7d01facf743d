import { readFileSync } from 'node:fs'
import { createInitialCampaign, getDefaultAppearance } from '@shared/game/create-campaign'
import type { Campaign } from '@shared/model/campaign'
import { sum } from '@shared/util/collections'
import { assignFuel } from '@shared/rules/map/fuel'
import { getHex } from '@shared/model/hexes'
import { getVictoryPoints } from '@shared/rules/map/ownership'
import { getMovementRange } from '@shared/rules/map/movement'
import { findPlayerChallenge, getChallengeOrder } from '@shared/rules/battles/challenges'
import { getDestructionModifiers } from '@shared/rules/battles/destruction'
import { getBattleBonuses } from '@shared/rules/battles/terms'
import { createBuiltInHexTypes } from '@shared/model/hex-types'

const mapById = (items: any[], mapItem: (item: any, index: number) => unknown) =>
  Object.fromEntries(items.map((item, index) => [item.id, mapItem(item, index)])) as any

/** A campaign in its orders phase, with the position's players, hexes and armies. */
export function createCampaignFromPosition(position: any): Campaign {
  const players = ['A', 'B'].map((name, index) => ({ name, person: '', codex: '', ...getDefaultAppearance(index) }))
  const worlds = [...new Set<string>(position.hexes.map((hex: any) => hex.world))]
  const initial = createInitialCampaign({
    name: 'Position',
    preset: 'classic',
    seed: 'position',
    start: '2027-01-04',
    players,
  })
  return {
    ...initial,
    phase: 'orders',
    turn: 1,
    map: {
      name: 'Position',
      hexTypes: createBuiltInHexTypes(),
      worlds: worlds.map((id, index) => ({ id, name: id, kind: 'planet', colour: '#888888', x: index * 20, y: 0 })),
      hexes: position.hexes.map((hex: any) => ({ name: '', ...hex })),
    },
    players: mapById(position.players, (player, order) => ({
      ...initial.players.p1,
      ...getDefaultAppearance(order),
      name: player.id,
      order,
      ...player,
    })),
    armies: mapById(position.armies, (army) => ({
      name: army.id,
      number: position.armies.filter(({ player }: any) => player === army.player).indexOf(army) + 1,
      force: army.id,
      warlord: null,
      trait: null,
      ...army,
    })),
  }
}

function evaluatePosition(position: any) {
  const campaign = createCampaignFromPosition(position)
  const order = getChallengeOrder(campaign)
  const armies = Object.values(campaign.armies)
  const getBonusFlags = (player: string, opponent: string, hex: string) => {
    const kinds = getBattleBonuses(campaign, player, opponent, hex).map((bonus) => bonus.kind)
    return {
      fastAttack: kinds.includes('fastAttack'),
      heavySupport: kinds.includes('heavySupport'),
      extraPoints: kinds.includes('outproduce'),
    }
  }
  return {
    victoryPoints: mapById(position.players, ({ id }) => getVictoryPoints(campaign, id)),
    challengeOrder: order,
    challenges: mapById(position.players, ({ id }) => {
      const challenge = findPlayerChallenge(campaign, id, order)
      return { criterion: challenge?.criterion ?? null, targets: challenge?.targets.toSorted() ?? [] }
    }),
    armies: mapById(armies, (army) => {
      const { fuel, march, fuelled, assault } = getMovementRange(campaign, army)
      return { fuel: fuel.toSorted(), march: march.toSorted(), fuelled: fuelled.toSorted(), spaceAssault: assault }
    }),
    mostFuelled: assignFuel(campaign, armies).size,
    battles: position.battles.map(({ hex, attacker, defender, points, sabotage }: any) => {
      const modifiers = getDestructionModifiers(campaign, getHex(campaign, hex), points, sabotage)
      return {
        attacker: getBonusFlags(attacker, defender, hex),
        defender: getBonusFlags(defender, attacker, hex),
        destructionModifier: modifiers && sum(modifiers.map(({ value }) => value)),
      }
    }),
  }
}

export function probePositions(file: string) {
  return JSON.parse(readFileSync(file, 'utf8')).map(evaluatePosition)
}
