import { getReadonlySnapshot } from '../../util/immer'
import {
  getActivePlayers,
  getAllies,
  areAllied,
  getFriendlyPlayerIds,
  isAbsent,
  getPlayerName,
  getCurrentTurnRecord,
} from '../../model/players'
import type { MapRulesState, Campaign } from '../../model/campaign'
import type { ArmyId, HexId, PlayerId } from '../../model/schemas'
import { unique } from '../../util/collections'
import { formatList } from '../../util/text-format'
import { getNeighbors } from '../../model/hex-grid'
import { getHex, getHexes, isWorking, getWorkingPorts } from '../../model/hexes'
import { getOwnedHexes, getHexIds, getVictoryPoints } from '../map/ownership'
import type { Hex } from '../../model/map'
import { getInvolvedPlayers, getOpenBattles, getTurnBattles, isTurnGame } from './battles'
import type { TurnRecord } from '../../model/turn'

export type ChallengeCriterion = 1 | 2 | 3 | 5 | 6

export const CRITERION_DESCRIPTIONS: Record<ChallengeCriterion, string> = {
  1: 'Their armies share a hex',
  2: 'The challenger has an army in their hex',
  3: 'They have an army in the challenger’s hex',
  5: 'An ally of the challenger is in contact with them',
  6: 'No contact, so anyone may be challenged',
}

/** Fewest victory points first; ties go to fewer hexes, then to set-up order. */
export function getChallengeOrder(mapState: MapRulesState): PlayerId[] {
  return getActivePlayers(mapState)
    .map(({ id }) => ({ id, points: getVictoryPoints(mapState, id), hexes: getOwnedHexes(mapState, id).length }))
    .sort((a, b) => a.points - b.points || a.hexes - b.hexes)
    .map(({ id }) => id)
}

/** The players with no game yet this turn. A carried-over escalation does not count as a game. */
export function getUnpairedPlayers(campaign: Campaign): PlayerId[] {
  const games = getOpenBattles(campaign).filter((battle) => isTurnGame(battle) && battle.games.length === 1)
  const players = getReadonlySnapshot(campaign.players)
  const { byes, playedEarly } = getCurrentTurnRecord(campaign)
  const pairedPlayerIds = new Set([...games.flatMap(getInvolvedPlayers), ...byes, ...playedEarly])
  return campaign.challengeOrder.filter((player) => !pairedPlayerIds.has(player) && !players[player]?.hasLeft)
}

interface Contact {
  criterion: 1 | 2 | 3
  player: PlayerId
  hex: HexId
}

function getContacts(mapState: MapRulesState, player: PlayerId): Contact[] {
  const friendlyIds = getFriendlyPlayerIds(mapState, player)
  const armies = Object.values(getReadonlySnapshot(mapState.armies))
  const occupied = new Set(armies.filter((army) => army.player === player).map((army) => army.hex))
  const contacts: Contact[] = []
  for (const army of armies) {
    const { owner } = getHex(mapState, army.hex)
    if (army.player === player && owner !== null) contacts.push({ criterion: 2, player: owner, hex: army.hex })
    if (occupied.has(army.hex)) contacts.push({ criterion: 1, player: army.player, hex: army.hex })
    if (owner === player) contacts.push({ criterion: 3, player: army.player, hex: army.hex })
  }
  return contacts.filter((contact) => !friendlyIds.has(contact.player))
}

export interface Challenge {
  player: PlayerId
  criterion: ChallengeCriterion
  targets: PlayerId[]
}

export interface TargetTier {
  criterion: ChallengeCriterion
  players: ReadonlySet<PlayerId>
}

/** The enemies whom `player` could challenge under each criterion, in order of precedence. */
export function getTargetTiers(mapState: MapRulesState, player: PlayerId): TargetTier[] {
  const friendlyIds = getFriendlyPlayerIds(mapState, player)
  const createTier = (criterion: ChallengeCriterion, players: PlayerId[]): TargetTier => ({
    criterion,
    players: new Set(players.filter((other) => !friendlyIds.has(other))),
  })
  const own = getContacts(mapState, player)
  const throughAllies = getAllies(mapState, player).flatMap((ally) => getContacts(mapState, ally.id))
  return [
    ...([1, 2, 3] as const).map((criterion) =>
      createTier(
        criterion,
        own.flatMap((contact) => (contact.criterion === criterion ? contact.player : [])),
      ),
    ),
    createTier(
      5,
      throughAllies.map((contact) => contact.player),
    ),
    createTier(6, Object.keys(mapState.players)),
  ]
}

/** The first of `tiers` that has any target in `pool`. Null with no target. */
export function selectChallenge(
  player: PlayerId,
  tiers: readonly TargetTier[],
  pool: readonly PlayerId[],
): Challenge | null {
  for (const { criterion, players } of tiers) {
    const targets = pool.filter((other) => players.has(other))
    if (targets.length > 0) return { player, criterion, targets }
  }
  return null
}

export function findPlayerChallenge(
  mapState: MapRulesState,
  player: PlayerId,
  pool: readonly PlayerId[],
): Challenge | null {
  return selectChallenge(player, getTargetTiers(mapState, player), pool)
}

export function hasContact(mapState: MapRulesState, player: PlayerId): boolean {
  return getContacts(mapState, player).length > 0
}

/** True while two present enemies are in the pool. After that, a challenge against an absent player is optional. */
export function hasPlayableChallenge(campaign: Campaign): boolean {
  const present = getUnpairedPlayers(campaign).filter((player) => !isAbsent(campaign, player))
  return present.some((player) => present.some((other) => other !== player && !areAllied(campaign, player, other)))
}

/** The next challenger, with their legal targets. Absent players do not challenge. */
export function findNextChallenge(campaign: Campaign): Challenge | null {
  const pool = getUnpairedPlayers(campaign)
  for (const player of pool) {
    const challenge = isAbsent(campaign, player) ? null : findPlayerChallenge(campaign, player, pool)
    if (challenge) return challenge
  }
  return null
}

/** The hexes that may be fought over. If there is any, one must be chosen. */
export function getLegalWagers(
  campaign: Campaign,
  { player, criterion }: Omit<Challenge, 'targets'>,
  target: PlayerId,
): HexId[] {
  const wageredHexIds = new Set(getOpenBattles(campaign).map((battle) => battle.wager))
  const filterWagerable = (hexes: Hex[], owners: (PlayerId | null)[]): HexId[] =>
    unique(
      getHexIds(hexes.filter((hex) => !hex.locked && !wageredHexIds.has(hex.id) && owners.includes(hex.owner))),
    ).sort()
  const contactHexes = getContacts(campaign, player)
    .filter((contact) => contact.criterion === criterion && contact.player === target)
    .map((contact) => getHex(campaign, contact.hex))
  const contactWagers = filterWagerable(contactHexes, [player, target, null])
  return contactWagers.length > 0
    ? contactWagers
    : filterWagerable(getContestableHexes(campaign, player), [target, null])
}

function getContestableHexes(mapState: MapRulesState, player: PlayerId): Hex[] {
  const hexes = getHexes(mapState)
  const occupied = Object.values(getReadonlySnapshot(mapState.armies)).flatMap((army) =>
    army.player === player ? [getHex(mapState, army.hex)] : [],
  )
  const bases = [...getOwnedHexes(mapState, player), ...occupied]
  const ports = bases.some((hex) => isWorking(mapState, hex, 'port')) ? getWorkingPorts(mapState) : []
  return [...occupied, ...bases.flatMap((hex) => getNeighbors(hexes, hex.id)), ...ports]
}

export function hasChallengeOrBye(campaign: Campaign): boolean {
  return (
    getCurrentTurnRecord(campaign).byes.length > 0 ||
    getTurnBattles(campaign).some(
      (battle) => isTurnGame(battle) && battle.declaredTurn === campaign.turn && battle.status !== 'void',
    )
  )
}

/** With an odd number, one player is named before the first challenge. */
export function needsByeSelection(campaign: Campaign): boolean {
  return (
    campaign.phase === 'challenges' &&
    !hasChallengeOrBye(campaign) &&
    getUnpairedPlayers(campaign).length % 2 === 1 &&
    findNextChallenge(campaign) !== null
  )
}

/** An absent player can be named to make the pool even, but that is not a bye. */
export function getPresentByes({ byes, absent }: TurnRecord): PlayerId[] {
  return byes.filter((player) => !absent.includes(player))
}

export function countByes(campaign: Campaign, player: PlayerId): number {
  return getReadonlySnapshot(campaign.turnRecords).filter((record) => getPresentByes(record).includes(player)).length
}

/** The challenge that would result from moving an army to a hex, if no other army moved. */
export function describeForcedChallenge(mapState: MapRulesState, army: ArmyId, hex: HexId): string | null {
  const moved = mapState.armies[army]
  if (!moved) return null
  const after = { ...mapState, armies: { ...mapState.armies, [army]: { ...moved, hex } } }
  const hexContacts = getContacts(after, moved.player).filter((contact) => contact.hex === hex)
  const first = Math.min(...hexContacts.map((contact) => contact.criterion))
  const targets = unique(
    hexContacts
      .filter((contact) => contact.criterion === first)
      .map((contact) => getPlayerName(mapState, contact.player)),
  )
  return targets.length > 0 ? `Must challenge ${formatList(targets, 'or')} here` : null
}
