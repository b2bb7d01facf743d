import { filterDraftItems, getReadonlySnapshot } from '../util/immer'
import { requireValue } from '../util/errors'
import type { MapRulesState, Campaign, Player } from './campaign'
import type { ArmyId, PlayerId } from './schemas'
import { sortByOrder } from '../util/collections'
import type { Army, TurnRecord } from './turn'
import { areTeammates, findPlayerTeam, type TeamsState } from './teams'

type PlayersState = Pick<MapRulesState, 'players'>

export function getPlayer(state: PlayersState, id: PlayerId): Player {
  return requireValue(state.players[id], 'player')
}

export function getPlayerName(state: PlayersState, id: PlayerId): string {
  return getPlayer(state, id).name
}

/** The players who have not left, in set-up order. */
export function getActivePlayers(state: PlayersState): Player[] {
  return sortByOrder(state.players).filter((player) => !player.hasLeft)
}

export function getActivePlayer(state: PlayersState, id: PlayerId): Player {
  const player = getPlayer(state, id)
  return requireValue(player.hasLeft ? null : player, 'player')
}

/** Team-mates count as allies. */
export function areAllied(state: TeamsState, one: PlayerId, other: PlayerId): boolean {
  const { alliance } = getPlayer(state, one)
  const sharesAlliance = one !== other && alliance !== null && alliance === getPlayer(state, other).alliance
  return sharesAlliance || areTeammates(state, one, other)
}

export function getAllies(state: TeamsState, id: PlayerId): Readonly<Player>[] {
  const { alliance } = getPlayer(state, id)
  const team = findPlayerTeam(state, id)?.id
  if (alliance === null && team === undefined) return []
  return getActivePlayers({ players: getReadonlySnapshot(state.players) }).filter(
    (other) => other.id !== id && ((alliance !== null && other.alliance === alliance) || other.team === team),
  )
}

/** The player and their allies. */
export function getFriendlyPlayerIds(state: TeamsState, id: PlayerId): Set<PlayerId | null> {
  return new Set([id, ...getAllies(state, id).map((ally) => ally.id)])
}

export function getArmy(state: Pick<MapRulesState, 'armies'>, id: ArmyId): Army {
  return requireValue(state.armies[id], 'army')
}

export function getPlayerArmies(state: Pick<MapRulesState, 'armies'>, player: PlayerId): Army[] {
  return filterDraftItems(state.armies, (army) => army.player === player).sort((a, b) => a.number - b.number)
}

/** Sorted by the player's set-up order, then by army number. */
export function getAllArmies(state: Pick<MapRulesState, 'armies' | 'players'>): Army[] {
  const getPlayerOrder = (army: Army): number => getPlayer(state, army.player).order
  return Object.values(state.armies).sort((a, b) => getPlayerOrder(a) - getPlayerOrder(b) || a.number - b.number)
}

export function getCurrentTurnRecord(campaign: Campaign): TurnRecord {
  return requireValue(campaign.turnRecords[campaign.turn - 1], 'turn')
}

export function isAbsent(campaign: Campaign, player: PlayerId): boolean {
  return getCurrentTurnRecord(campaign).absent.includes(player)
}
