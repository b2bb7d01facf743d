import type { Campaign } from '../../model/campaign'
import type { Battle } from '../../model/turn'
import { countEscalations } from './games'
import { getRuleOffError } from '../../model/settings/switches'

export interface BattlefieldSpec {
  size: string
  /** In inches. */
  table: [number, number]
  firstRound: number
  /** The divisor for the deployment map's distances. */
  divisor: number
}

function getFirstRound({ settings }: Campaign, escalations: number): number {
  return escalations === 0 ? 1 : settings.escalationRound + escalations - 1
}

/** Each escalation halves the table's longer side. */
export function getBattlefieldSpec(campaign: Campaign, battle: Battle): BattlefieldSpec {
  const { settings } = campaign
  const onslaught = battle.points > settings.strikeForcePoints
  const escalations = countEscalations(battle)
  let [width, length] = [settings.tableWidth, onslaught ? settings.onslaughtLength : settings.tableLength]
  for (let halved = 0; halved < escalations; halved++) {
    if (length >= width) length /= 2
    else width /= 2
  }
  return {
    size: onslaught ? 'Onslaught' : battle.points > settings.incursionPoints ? 'Strike Force' : 'Incursion',
    table: [width, length],
    firstRound: getFirstRound(campaign, escalations),
    divisor: 2 ** escalations,
  }
}

export function getEscalationError(campaign: Campaign, battle: Battle): string | null {
  if (!campaign.settings.usesEscalation) return getRuleOffError(campaign, 'usesEscalation')
  return getFirstRound(campaign, countEscalations(battle) + 1) > campaign.settings.battleRounds
    ? 'The stakes can rise no further: another escalation would start after the last round.'
    : null
}

/** The rounds of the current game in which a retreat can be ordered. */
export function getRetreatRounds(campaign: Campaign, battle: Battle): number[] {
  if (!campaign.settings.usesRetreat) return []
  const { firstRetreatRound, lastRetreatRound, battleRounds } = campaign.settings
  const first = Math.max(firstRetreatRound, getFirstRound(campaign, countEscalations(battle)))
  return Array.from({ length: Math.min(lastRetreatRound, battleRounds) - first + 1 }, (_, index) => first + index)
}

export function getRetreatError(campaign: Campaign, battle: Battle): string | null {
  if (!campaign.settings.usesRetreat) return getRuleOffError(campaign, 'usesRetreat')
  if (getRetreatRounds(campaign, battle).length > 0) return null
  const { firstRetreatRound, battleRounds } = campaign.settings
  return `This battle ${firstRetreatRound > battleRounds ? 'ends too early' : 'starts too late'} for an order to retreat.`
}
