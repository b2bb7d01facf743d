import { getReadonlySnapshot } from '../../util/immer'
import { getPlayer } from '../../model/players'
import type { MapRulesState, Campaign } from '../../model/campaign'
import type { HexId, PlayerId } from '../../model/schemas'
import { sum } from '../../util/collections'
import { formatNumber, formatCount } from '../../util/text-format'
import { getHex, formatHexLabel, isWorking } from '../../model/hexes'
import { getWorkingFactories } from '../map/ownership'
import { findSupplyChain } from '../map/supply'
import { getSidePrincipal, getSide, isArmyBattle } from './battles'
import { getBattleEffects } from './effects'
import type { ForceRules } from '../../engine/force-rules'
import type { Battle, Bonus, BattleTerms } from '../../model/turn'
import { getBattleModifiers } from '../rule-data/battle-modifiers'

/** Opponents may ally after a challenge. The battle remains, and neither supplies the other in it. */
function excludeFromAlliance(mapState: MapRulesState, opponent: PlayerId): MapRulesState {
  const { map, armies, settings, teams, teamsCompete } = mapState
  return {
    map,
    armies,
    settings,
    teams,
    teamsCompete,
    players: {
      ...getReadonlySnapshot(mapState.players),
      [opponent]: { ...getPlayer(mapState, opponent), alliance: null, team: null },
    },
  }
}

/** Each bonus applies once. A battle with no wager has no hex to supply. */
export function getBattleBonuses(
  mapState: MapRulesState,
  player: PlayerId,
  opponent: PlayerId,
  wager: HexId | null,
): Bonus[] {
  const chain =
    wager === null
      ? []
      : findSupplyChain(excludeFromAlliance(mapState, opponent), player, wager, 'battlefield').map((visit) => visit.hex)
  const refinery = chain.find((hex) => hex.owner === player && isWorking(mapState, hex, 'refinery'))
  const factory = chain.find((hex) => isWorking(mapState, hex, 'factory'))
  const factories = getWorkingFactories(mapState, player).length
  const against = getWorkingFactories(mapState, opponent).length
  const bonuses: Bonus[] = []
  // Strictly more, so one factory against none is enough.
  if (factories > mapState.settings.outproduceRatio * against) {
    bonuses.push({ kind: 'outproduce', factories, against, percent: mapState.settings.outproducePercent })
  }
  if (refinery) bonuses.push({ kind: 'fastAttack', from: refinery.id })
  if (factory) bonuses.push({ kind: 'heavySupport', from: factory.id })
  return bonuses
}

/** The wager's owner defends, even as challenger; otherwise the challenged does. */
export function computeBattleTerms(
  campaign: Campaign,
  forces: Pick<ForceRules, 'getChoicePercent'>,
  battle: Battle,
): BattleTerms {
  const choicePercent = forces.getChoicePercent(campaign)
  if (battle.kind === 'scenario') return { defender: 0, bonuses: battle.sides.map(() => []), choicePercent }
  if (!isArmyBattle(campaign, battle)) return { defender: 1, bonuses: battle.sides.map(() => []), choicePercent }
  const [challenger, challenged] = [getSidePrincipal(getSide(battle, 0)), getSidePrincipal(getSide(battle, 1))]
  const { wager } = battle
  return {
    defender: wager !== null && getHex(campaign, wager).owner === challenger ? 0 : 1,
    bonuses: [
      getBattleBonuses(campaign, challenger, challenged, wager),
      getBattleBonuses(campaign, challenged, challenger, wager),
    ],
    choicePercent,
  }
}

/** The stored terms or, before challenges close, terms computed from the current state. */
export function getBattleTerms(
  campaign: Campaign,
  forces: Pick<ForceRules, 'getChoicePercent'>,
  battle: Battle,
): BattleTerms {
  return battle.terms ?? computeBattleTerms(campaign, forces, battle)
}

export function formatBonusReason(bonus: Bonus): string {
  if (bonus.kind === 'outproduce') return `${formatCount(bonus.factories, 'factory', 'factories')} to ${bonus.against}`
  return `${bonus.kind === 'fastAttack' ? 'fuel' : 'supplies'} from ${formatHexLabel(bonus.from)}`
}

export interface PointsLimit {
  side: number
  /** The side's points split evenly among its players. */
  perPlayer: number
  reason: string
}

/** Percentages add up and round down. Each escalation halves the result. */
export function getPointsLimit(campaign: Campaign, battle: Battle, terms: BattleTerms, index: number): PointsLimit {
  const { players } = getSide(battle, index)
  const choice = terms.choicePercent ?? 0
  const eliteEffects = getBattleEffects(campaign, battle).filter(
    ({ kind, player }) => kind === 'extraElite' && players.includes(player),
  )
  const extras = [
    ...(terms.bonuses[index] ?? []).map((bonus) => ({
      percent: bonus.kind === 'outproduce' ? bonus.percent : choice,
      reason: formatBonusReason(bonus),
    })),
    ...eliteEffects.map(() => ({ percent: choice, reason: 'their finest hour' })),
    ...getBattleModifiers(campaign, battle)
      .filter(({ player }) => players.includes(player))
      .map(({ percent, name }) => ({ percent, reason: name })),
  ].filter(({ percent }) => percent !== 0)
  const pointsWithBonuses = Math.floor(
    (battle.points * Math.max(0, 100 + sum(extras.map(({ percent }) => percent)))) / 100,
  )
  const divisor = 2 ** (battle.games.length - 1)
  const side = Math.floor(pointsWithBonuses / divisor)
  const parts = [
    formatNumber(battle.points),
    ...extras.map(({ percent, reason }) => `${percent < 0 ? '−' : '+'} ${Math.abs(percent)}% (${reason})`),
  ].join(' ')
  const formula = divisor > 1 ? `${extras.length > 0 ? `(${parts})` : parts} ÷ ${divisor} for escalating` : parts
  const isUnmodified = divisor === 1 && extras.length === 0
  return {
    side,
    perPlayer: Math.floor(side / players.length),
    reason: formatCount(side, 'point') + (isUnmodified ? '' : ` = ${formula}`),
  }
}
