import { hasArmies, hasSelfArrangedGames } from '../model/capabilities'
import type { Command } from './commands'
import { isAbsent } from '../model/players'
import type { Campaign } from '../model/campaign'
import type { HexId } from '../model/schemas'
import { getHex, getHexValue } from '../model/hexes'
import { isCapital } from '../rules/map/ownership'
import {
  getRegularTurnBattles,
  getSideLead,
  getOpenBattles,
  getBattlePlayers,
  getBattleEditError,
  isTurnGame,
} from '../rules/battles/battles'
import { needsByeSelection, getLegalWagers } from '../rules/battles/challenges'
import { createMeetingCounter, findNextPairing, rankByeCandidates } from '../rules/battles/pairing-search'
import { getStandings } from '../rules/turn/standings'
import { findBestMatching } from '../rules/battles/matching'
import { findPlayerTeam } from '../model/teams'
import { getReadonlyItems } from '../util/immer'

/** The next command of a proposal, or null when everyone who can be paired is. */
export function getNextPairingCommand(campaign: Campaign): Command | null {
  if (!hasArmies(campaign)) return campaign.phase === 'battles' ? getNextLeaguePairing(campaign) : null
  if (campaign.phase !== 'challenges') return null
  const [byePlayerId] = needsByeSelection(campaign) ? rankByeCandidates(campaign) : []
  if (byePlayerId !== undefined) return { type: 'giveBye', player: byePlayerId }
  const action = findNextPairing(campaign)
  if (!action) return null
  if (action.kind === 'bye') return { type: 'giveBye', player: action.player }
  if (action.kind === 'standIn') return { type: 'standIn', battle: action.battle, player: action.player }
  const { challenge, target } = action
  const wager = findBestWager(campaign, getLegalWagers(campaign, challenge, target))
  return { type: 'challenge', challenger: challenge.player, target, wager }
}

/** Processes the orders, and gives each carried-over battle back to a player who is no longer absent. */
export function getProcessOrdersCommands(campaign: Campaign): Command[] {
  const withdrawals = getOpenBattles(campaign)
    .filter((battle) => getBattleEditError(battle) === null)
    .flatMap(({ id, sides }) =>
      sides
        .filter(({ standsInFor }) => standsInFor !== null && !isAbsent(campaign, standsInFor))
        .map((side): Command => ({ type: 'leaveBattle', battle: id, player: getSideLead(side) })),
    )
  return [{ type: 'processOrders' }, ...withdrawals]
}

/** The most valuable wager that can be conquered. */
export function findBestWager(campaign: Campaign, wagers: readonly HexId[]): HexId | null {
  const getValue = (id: HexId): number => {
    const hex = getHex(campaign, id)
    return isCapital(campaign, hex) ? -1 : getHexValue(campaign, hex)
  }
  return wagers.length > 0 ? wagers.reduce((a, b) => (getValue(b) > getValue(a) ? b : a)) : null
}

/** Outweighs any number of repeats, so that the players with the most games are the ones left without one. */
const MISSED_GAME_COST = 1_000_000

/**
 * Pairs across teams, giving as many present players a game as possible, with the fewest repeats. Among equal
 * proposals, players with fewer games come first and face the opponent nearest in the standings.
 */
function getNextLeaguePairing(campaign: Campaign): Command | null {
  if (hasSelfArrangedGames(campaign)) return null
  const pairedPlayerIds = new Set(getRegularTurnBattles(campaign).flatMap(getBattlePlayers))
  const pastPlayers = getReadonlyItems(campaign.battles)
    .filter((battle) => isTurnGame(battle) && battle.status === 'settled')
    .flatMap(getBattlePlayers)
  const candidates = getStandings(campaign)
    .filter(({ player }) => !pairedPlayerIds.has(player) && !isAbsent(campaign, player))
    .map(({ player }) => ({
      player,
      gameCount: pastPlayers.filter((other) => other === player).length,
      countMeetings: createMeetingCounter(campaign, player),
    }))
    .sort((a, b) => a.gameCount - b.gameCount)
  const maxGameCount = candidates.at(-1)?.gameCount ?? 0
  const [pair] = findBestMatching({
    items: candidates,
    getGroup: ({ player }) => findPlayerTeam(campaign, player)?.id ?? `/${player}`,
    getPairCost: (one, other) => one.countMeetings(other.player) ** 2,
    getUnmatchedCost: ({ gameCount }) => (maxGameCount - gameCount) * MISSED_GAME_COST,
  })
  return pair ? { type: 'pairBattle', sides: pair.map(({ player }) => [player]), wager: null } : null
}
