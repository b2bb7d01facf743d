import type { NameResolver } from '../../engine/event'
import { getOriginalState, filterDraftItems } from '../../util/immer'
import { getPlayerArmies, getPlayerName } from '../../model/players'
import { requireValue } from '../../util/errors'
import type { MapRulesState, Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import type { ArmyId, BattleId, HexId, PlayerId } from '../../model/schemas'
import { compareByOrder, getUniqueName } from '../../util/collections'
import { formatList } from '../../util/text-format'
import { getHex } from '../../model/hexes'
import { searchHexes } from '../map/path-search'
import { findAct } from '../../model/acts'
import { COUNTS_FOR_ALL, type Army, type Battle, type Side } from '../../model/turn'
import { hasArmies } from '../../model/capabilities'

export function getBattle(campaign: Campaign, id: BattleId): Battle {
  return requireValue(campaign.battles[id], 'battle')
}

export function getSide(battle: Battle, index: number): Side {
  return requireValue(battle.sides[index], 'side')
}

/** The side's lead player, who rolls on the tables. */
export function getSideLead(side: Side): PlayerId {
  return requireValue(side.players[0], 'player')
}

/** The player whose wager and supply the side uses: the absent player, if there is a stand-in. */
export function getSidePrincipal(side: Side): PlayerId {
  return side.standsInFor ?? getSideLead(side)
}

export function getBattlePlayers(battle: Battle): PlayerId[] {
  return battle.sides.flatMap((side) => side.players)
}

export function getInvolvedPlayers(battle: Battle): PlayerId[] {
  return battle.sides.flatMap((side) =>
    side.standsInFor === null ? side.players : [...side.players, side.standsInFor],
  )
}

/** The index of the side on which `player` fields a force, or -1. */
export function getSideIndex(battle: Battle, player: PlayerId): number {
  return battle.sides.findIndex((side) => side.players.includes(player))
}

export function getOpponents(battle: Battle, player: PlayerId): PlayerId[] {
  return battle.sides.flatMap((side) => (side.players.includes(player) ? [] : side.players))
}

export function getBattleArmyId(battle: Battle, player: PlayerId): ArmyId | null {
  return battle.sides[getSideIndex(battle, player)]?.armies[player] ?? null
}

export function isBattleOpen(battle: Battle): boolean {
  return battle.status === 'planned' || battle.status === 'settling'
}

/** True for a battle that is its players' game for a turn, unlike a special scenario or an extra game. */
export function isTurnGame({ kind }: Pick<Battle, 'kind'>): boolean {
  return kind === 'challenge' || kind === 'paired'
}

/** True if the battle has an attacker, a defender, bonuses from the map and an aftermath on it. */
export function isArmyBattle(campaign: Campaign, battle: Battle): boolean {
  return hasArmies(campaign) && battle.kind !== 'scenario' && battle.countsFor.map
}

/** The act whose rule applies: the current definition until the first game is played, and the stored copy after. */
export function getBattleAct(campaign: Campaign, battle: Battle): Battle['act'] {
  if (getBattleEditError(battle)) return battle.act
  const act = findAct(campaign, battle.declaredTurn)
  return act && { name: act.name, rule: act.rule }
}

interface BattleIndex {
  battleCount: number
  /** The battles open before the command, plus those that it declared. A closed battle never reopens. */
  openIds: BattleId[]
}

const battleIndexCache = new WeakMap<object, BattleIndex>()

/** Caches the index, to avoid scanning all battles in each rule. `declareBattle` updates a draft's entry. */
function getBattleIndex(battles: Campaign['battles']): BattleIndex {
  const cached = battleIndexCache.get(battles)
  if (cached) return cached
  const before = getOriginalState(battles)
  const battleIndex =
    before === battles
      ? {
          battleCount: Object.keys(battles).length,
          openIds: filterDraftItems(battles, isBattleOpen).map(({ id }) => id),
        }
      : { ...getBattleIndex(before) }
  battleIndexCache.set(battles, battleIndex)
  return battleIndex
}

export function getOpenBattles(campaign: Campaign): Battle[] {
  return getBattleIndex(campaign.battles)
    .openIds.map((id) => getBattle(campaign, id))
    .filter(isBattleOpen)
    .sort(compareByOrder)
}

/** The open battles that block the end of this turn, which excludes those carried over to a later one. */
export function getBattlesToSettle(campaign: Campaign): Battle[] {
  return getOpenBattles(campaign).filter(({ turn }) => turn <= campaign.turn)
}

/** Includes battles carried over into or out of the turn. */
export function getTurnBattles(campaign: Campaign, turn = campaign.turn): Battle[] {
  return filterDraftItems(campaign.battles, (battle) => battle.declaredTurn <= turn && turn <= battle.turn).sort(
    compareByOrder,
  )
}

/** The battles that count as their players' game this turn, which excludes escalations from an earlier turn. */
export function getRegularTurnBattles(campaign: Campaign): Battle[] {
  return getTurnBattles(campaign).filter(
    ({ kind, status, declaredTurn: declared, games }) =>
      isTurnGame({ kind }) && status !== 'void' && (declared === campaign.turn || games.length === 1),
  )
}

export function formatSideName(mapState: MapRulesState, side: Side): string {
  return formatList(side.players.map((player) => getPlayerName(mapState, player)))
}

export function formatBattleTitle(campaign: Campaign, battle: Battle): string {
  if (battle.kind !== 'scenario') return battle.sides.map((side) => formatSideName(campaign, side)).join(' v ')
  return campaign.scenarios.find(({ id }) => id === battle.scenario)?.name ?? 'Special scenario'
}

export function getPlayersBySide(battle: Battle): PlayerId[][] {
  return battle.sides.map((side) => side.players)
}

export function formatMatchup(sides: readonly PlayerId[][], names: NameResolver): string {
  return sides.map(names.players).join(' v ')
}

/** Who plays and on what terms can change until the first game is played. */
export function getBattleEditError(battle: Battle): string | null {
  return battle.status === 'planned' && battle.games.length === 1 ? null : 'That battle is already under way or over.'
}

/** The player's armies that tie for nearest to the wager, counting all working ports as touching. */
export function findNearestArmies(mapState: MapRulesState, player: PlayerId, wager: HexId | null): Army[] {
  const armies = getPlayerArmies(mapState, player)
  if (wager === null) return armies
  const goals = new Set(armies.map((army) => army.hex))
  const visits = searchHexes(mapState, getHex(mapState, wager), { canEnter: () => true, canUsePort: () => true, goals })
  const getStepCount = (army: Army): number => visits.get(army.hex)?.steps ?? Infinity
  const minStepCount = Math.min(...armies.map(getStepCount))
  return armies.filter((army) => getStepCount(army) === minStepCount)
}

export function addPlayerToSide(mapState: MapRulesState, side: Side, player: PlayerId, wager: HexId | null): void {
  side.players.push(player)
  const [army] = findNearestArmies(mapState, player, wager)
  if (army) side.armies[player] = army.id
}

export function getDefaultBattlePoints(campaign: Campaign, forces: CommandContext['forces']): number {
  return findAct(campaign, campaign.turn)?.battlePoints ?? forces.getBattlePoints(campaign)
}

type BattleDeclaration = Pick<Battle, 'kind' | 'wager'> &
  Partial<Pick<Battle, 'criterion' | 'scenario' | 'site' | 'date' | 'countsFor'>>

/** The id derives from the turn and the scenario or players, so that a replay produces the same id and dice. */
export function declareBattle(
  context: CommandContext,
  playersBySide: readonly PlayerId[][],
  declared: BattleDeclaration,
): Battle {
  const { campaign, forces } = context
  // The prefix keeps an extra game from changing the id, and so the dice, of its players' paired battle.
  const baseId = `t${campaign.turn}-${declared.kind === 'extra' ? 'extra-' : ''}${
    declared.scenario ??
    playersBySide
      .map((players) => players[0])
      .sort()
      .join('-')
  }`
  const id = getUniqueName(baseId, '-', (candidate) => candidate in campaign.battles)
  const sides = playersBySide.map((players) => {
    const side: Side = { players: [], standsInFor: null, armies: {} }
    for (const player of players) addPlayerToSide(campaign, side, player, declared.wager)
    return side
  })
  const battleIndex = getBattleIndex(campaign.battles)
  battleIndex.openIds = [...battleIndex.openIds, id]
  campaign.battles[id] = {
    id,
    order: ++battleIndex.battleCount,
    turn: campaign.turn,
    declaredTurn: campaign.turn,
    criterion: null,
    scenario: null,
    site: null,
    date: null,
    countsFor: { ...COUNTS_FOR_ALL },
    act: null,
    ...declared,
    sides,
    points: getDefaultBattlePoints(campaign, forces),
    mission: '',
    tableNumber: null,
    format: 'standard',
    fortifications: true,
    terms: null,
    games: [{ outcome: null }],
    effects: [],
    status: 'planned',
    victor: null,
    story: '',
  }
  context.queue = id
  return getBattle(campaign, id)
}
