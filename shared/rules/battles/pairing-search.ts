import { getOriginalState, getReadonlySnapshot } from '../../util/immer'
import { areAllied, isAbsent, getPlayer, getCurrentTurnRecord } from '../../model/players'
import type { MapRulesState, Campaign } from '../../model/campaign'
import type { BattleId, PlayerId } from '../../model/schemas'
import { getSideLead, getOpenBattles, getOpponents, getBattlePlayers, getSide } from './battles'
import {
  countByes,
  getTargetTiers,
  hasChallengeOrBye,
  hasContact,
  getUnpairedPlayers,
  selectChallenge,
  type Challenge,
  type TargetTier,
} from './challenges'
import { getEligibleStandIns } from './pairings'

export type PairingAction =
  | { kind: 'bye'; player: PlayerId }
  | { kind: 'challenge'; challenge: Challenge; target: PlayerId }
  | { kind: 'standIn'; battle: BattleId; player: PlayerId }

/** A challenge against an absent player. `battle` is null while the challenge exists only in the search. */
interface Vacancy {
  battle: BattleId | null
  challenger: PlayerId
  standIns: PlayerId[]
}

interface SearchState {
  pool: PlayerId[]
  /** Players with a bye who could stand in for an absent ally. */
  reserves: PlayerId[]
  vacancies: Vacancy[]
  hasStarted: boolean
}

interface Transition {
  action: PairingAction | null
  /** The number of present players to whom `action` gives a game. */
  playerCount: number
  state: SearchState
}

type SearchResult = Pick<Transition, 'action' | 'playerCount'>

/** Divided by the square of the pool size, which is the cost of one node. Past the limit the search is greedy. */
const OPERATION_LIMIT = 1_500_000

/** Returns a function that counts the battles in which `player` has faced another player. */
export function createMeetingCounter(campaign: Campaign, player: PlayerId): (other: PlayerId) => number {
  const opponents = Object.values(getOriginalState(campaign.battles))
    .filter((battle) => battle.kind !== 'scenario' && getBattlePlayers(battle).includes(player))
    .flatMap((battle) => getOpponents(battle, player))
  return (other) => opponents.filter((opponent) => opponent === other).length
}

function excludePlayers(players: readonly PlayerId[], ...excluded: PlayerId[]): PlayerId[] {
  return players.filter((player) => !excluded.includes(player))
}

/** Memoized branch and bound over the legal sequences of byes, challenges and stand-ins. */
class PairingSearch {
  readonly initialState: SearchState
  private readonly board: MapRulesState
  private readonly absent: ReadonlySet<PlayerId>
  private readonly tiers = new Map<PlayerId, TargetTier[]>()
  private readonly results = new Map<string, SearchResult>()
  private readonly nodeLimit: number

  constructor(private readonly campaign: Campaign) {
    const { map, settings, players, armies, teams, teamsCompete } = campaign
    this.board = {
      map,
      settings,
      teams: getReadonlySnapshot(teams),
      teamsCompete,
      players: getReadonlySnapshot(players),
      armies: getReadonlySnapshot(armies),
    }
    this.absent = new Set(getCurrentTurnRecord(campaign).absent)
    const pool = getUnpairedPlayers(campaign)
    this.nodeLimit = OPERATION_LIMIT / pool.length ** 2
    const vacancies = getOpenBattles(campaign).flatMap((battle) => {
      const standIns = getEligibleStandIns(campaign, battle)
      if (standIns.length === 0 || !this.absent.has(getSideLead(getSide(battle, 1)))) return []
      const challenger = getSideLead(getSide(battle, 0))
      return this.absent.has(challenger) ? [] : [{ battle: battle.id, challenger, standIns }]
    })
    const reserves = getCurrentTurnRecord(campaign).byes.filter((player) => this.canStandIn(player))
    this.initialState = { pool, reserves, vacancies, hasStarted: hasChallengeOrBye(campaign) }
  }

  /** The first action of a sequence that gives the most present players a game, and their number. */
  findBest(state: SearchState): SearchResult {
    const key = JSON.stringify(state)
    const cached = this.results.get(key)
    if (cached) return cached
    const transitions = this.getTransitions(state)
      .map((transition) => ({ ...transition, bound: transition.playerCount + this.getUpperBound(transition.state) }))
      .sort((a, b) => b.bound - a.bound)
    // A challenge that nobody can play is proposed only when playable ones are waiting behind it.
    const canStop = this.countPairs(state.pool) === 0
    let best: SearchResult = { action: null, playerCount: canStop ? 0 : -1 }
    for (const [index, transition] of transitions.entries()) {
      if (transition.bound <= best.playerCount || (index > 0 && this.results.size > this.nodeLimit)) break
      const rest = this.findBest(transition.state)
      const playerCount = transition.playerCount + rest.playerCount
      if (playerCount > best.playerCount) best = { action: transition.action ?? rest.action, playerCount }
    }
    this.results.set(key, best)
    return best
  }

  applyBye(state: SearchState, player: PlayerId): SearchState {
    const reserves = this.canStandIn(player) ? [...state.reserves, player] : state.reserves
    return { ...state, pool: excludePlayers(state.pool, player), reserves, hasStarted: true }
  }

  private canStandIn(player: PlayerId): boolean {
    return !this.absent.has(player) && [...this.absent].some((other) => areAllied(this.board, player, other))
  }

  /** The maximum matching of the present `players` when the only constraint is that allies do not fight. */
  private countPairs(players: readonly PlayerId[]): number {
    const present = players.filter((player) => !this.absent.has(player))
    const allianceSizes = new Map<string, number>()
    for (const player of present) {
      const { alliance } = getPlayer(this.board, player)
      if (alliance !== null) allianceSizes.set(alliance, (allianceSizes.get(alliance) ?? 0) + 1)
    }
    return Math.min(Math.floor(present.length / 2), present.length - Math.max(0, ...allianceSizes.values()))
  }

  private getUpperBound({ pool, reserves, vacancies }: SearchState): number {
    return 2 * this.countPairs([...pool, ...reserves, ...vacancies.map(({ challenger }) => challenger)])
  }

  private findChallenge(pool: readonly PlayerId[]): Challenge | null {
    for (const player of pool) {
      if (this.absent.has(player)) continue
      const tiers = this.tiers.get(player) ?? getTargetTiers(this.board, player)
      this.tiers.set(player, tiers)
      const challenge = selectChallenge(player, tiers, pool)
      if (challenge) return challenge
    }
    return null
  }

  /** In order of preference. */
  private getTransitions(state: SearchState): Transition[] {
    const challenge = this.findChallenge(state.pool)
    if (challenge && !state.hasStarted && state.pool.length % 2 === 1)
      return state.pool.map((player) => ({
        action: { kind: 'bye', player },
        playerCount: 0,
        state: this.applyBye(state, player),
      }))
    const [vacancy, ...vacancies] = state.vacancies
    if (vacancy) return this.getStandInTransitions({ ...state, vacancies }, vacancy)
    return challenge ? this.getChallengeTransitions(state, challenge) : []
  }

  private getStandInTransitions(state: SearchState, { battle, standIns }: Vacancy): Transition[] {
    const available = [...state.reserves, ...state.pool].filter((player) => standIns.includes(player))
    return [
      ...available.map((player): Transition => ({
        action: battle === null ? null : { kind: 'standIn', battle, player },
        playerCount: 2,
        state: { ...state, pool: excludePlayers(state.pool, player), reserves: excludePlayers(state.reserves, player) },
      })),
      { action: null, playerCount: 0, state },
    ]
  }

  private getChallengeTransitions(state: SearchState, challenge: Challenge): Transition[] {
    const challenger = challenge.player
    // Only the first challenge is returned, and the order of later targets cannot change the optimum.
    const isFirst = state.pool.length === this.initialState.pool.length
    const countMeetings = isFirst ? createMeetingCounter(this.campaign, challenger) : () => 0
    return challenge.targets
      .map((target) => ({ target, isAbsent: this.absent.has(target), meetingCount: countMeetings(target) }))
      .sort((a, b) => Number(a.isAbsent) - Number(b.isAbsent) || a.meetingCount - b.meetingCount)
      .map(({ target, isAbsent }) => {
        const pool = excludePlayers(state.pool, challenger, target)
        const standIns = (isAbsent ? [...state.reserves, ...pool] : []).filter(
          (player) => !this.absent.has(player) && areAllied(this.board, player, target),
        )
        const vacancies = standIns.length > 0 ? [{ battle: null, challenger, standIns }] : []
        return {
          action: { kind: 'challenge', challenge, target },
          playerCount: isAbsent ? 0 : 2,
          state: { pool, reserves: state.reserves, vacancies, hasStarted: true },
        }
      })
  }
}

/** The next action towards a game for the most present players, or null when no further game is possible. */
export function findNextPairing(campaign: Campaign): PairingAction | null {
  const search = new PairingSearch(campaign)
  return search.findBest(search.initialState).action
}

/**
 * The pool, best choice for a bye first: whoever leaves the most present players a game; then whoever leaves an even
 * number present; then fewest byes, out of contact and highest scoring.
 */
export function rankByeCandidates(campaign: Campaign): PlayerId[] {
  const search = new PairingSearch(campaign)
  const { pool } = search.initialState
  const present = pool.filter((player) => !isAbsent(campaign, player))
  return pool
    .toReversed()
    .map((player) => ({
      player,
      remainder: excludePlayers(present, player).length % 2,
      byeCount: countByes(campaign, player),
      contact: Number(hasContact(campaign, player)),
    }))
    .sort((a, b) => a.remainder - b.remainder || a.byeCount - b.byeCount || a.contact - b.contact)
    .map(({ player }) => ({ player, ...search.findBest(search.applyBye(search.initialState, player)) }))
    .sort((a, b) => b.playerCount - a.playerCount)
    .map(({ player }) => player)
}
