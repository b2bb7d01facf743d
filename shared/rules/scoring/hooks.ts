import type { CommandContext } from '../../engine/command-context'
import { findAct } from '../../model/acts'
import type { Campaign } from '../../model/campaign'
import { getOwnerId } from '../../model/owners'
import { getActivePlayers } from '../../model/players'
import type { PlayerId, UnitId } from '../../model/schemas'
import { findPlayerTeam, getTeams } from '../../model/teams'
import { CAMPAIGN_POINTS, type ResultAmounts, type Tracker, type TrackerHolder } from '../../model/trackers'
import type { Battle, Outcome } from '../../model/turn'
import { sortByOrder, unique } from '../../util/collections'
import { getReadonlyItems } from '../../util/immer'
import { formatCount, formatNumber } from '../../util/text-format'
import { getSideResult } from './battle-records'
import { findHexIncome, getScoring } from './score'
import { findUnitPlayer, matchesCodex } from './tracker-holders'
import { appendTrackerEntry, applyTrackerChange, rewriteTrackerValues, updateHexOwners } from './trackers'

const RESULT_NAMES: Record<keyof ResultAmounts, string> = { win: 'Win', draw: 'Draw', loss: 'Loss' }

/** The number of other battles that `player` has finished this turn and that count for the score. */
function countScoredBattles(campaign: Campaign, battle: Battle, player: PlayerId): number {
  return getReadonlyItems(campaign.battles).filter(({ id, turn, countsFor, games, sides }) => {
    const ending = games.at(-1)?.outcome?.ending
    const isFinished = ending !== undefined && ending !== 'escalated'
    const isInTurn = id !== battle.id && turn === battle.turn
    return isInTurn && isFinished && countsFor.score && sides.some(({ players }) => players.includes(player))
  }).length
}

function addResultPoints(context: CommandContext, battle: Battle, player: PlayerId, result: keyof ResultAmounts): void {
  const { resultBands, maxGamesPerTurn } = getScoring(context.campaign)
  const band = Object.values(resultBands)
    .sort((a, b) => b.minPoints - a.minPoints)
    .find(({ minPoints }) => minPoints <= battle.points)
  const isOverLimit =
    maxGamesPerTurn !== null && countScoredBattles(context.campaign, battle, player) >= maxGamesPerTurn
  const amount = isOverLimit ? 0 : (band?.[result] ?? 0)
  const reason = isOverLimit
    ? `${RESULT_NAMES[result]}, over the limit of ${formatCount(maxGamesPerTurn, 'game')} a turn`
    : `${RESULT_NAMES[result]} at ${formatNumber(battle.points)} points`
  // An entry of 0 explains why a game did not score.
  if (amount === 0) appendTrackerEntry(context, CAMPAIGN_POINTS, { id: player }, 0, reason)
  else applyTrackerChange(context, CAMPAIGN_POINTS, { id: player }, amount, reason)
}

/** The holders of `tracker` on the side of `players`. A team or an owner gains once, however many of its players fight. */
function getGainingHolders(
  campaign: Campaign,
  battle: Battle,
  tracker: Tracker,
  players: readonly PlayerId[],
  fieldedUnits: readonly UnitId[],
): TrackerHolder[] {
  const eligiblePlayers = players.filter((player) => matchesCodex(campaign, tracker, player))
  const { countsFor } = battle
  switch (tracker.scope) {
    case 'unit':
      return fieldedUnits
        .filter((id) => eligiblePlayers.includes(findUnitPlayer(campaign, id) ?? ''))
        .map((id) => ({ id }))
    case 'player':
      return countsFor.score ? eligiblePlayers.map((id) => ({ id })) : []
    case 'team': {
      const teams = unique(players.flatMap((player) => findPlayerTeam(campaign, player)?.id ?? []))
      return countsFor.score ? teams.map((id) => ({ id })) : []
    }
    case 'hex': {
      const hex = battle.site ?? battle.wager
      if (hex === null || !countsFor.map) return []
      return unique(players.map((player) => getOwnerId(campaign, player))).map((id) => ({ id, hex }))
    }
  }
}

function addTrackerGains(
  context: CommandContext,
  battle: Battle,
  outcome: Outcome,
  tracker: Tracker,
  fieldedUnits: readonly UnitId[],
): void {
  const hexes = battle.sides.flatMap(({ players }, index) => {
    const result = getSideResult(outcome, index)
    const amount = tracker.gains[result]
    const holders = amount === 0 ? [] : getGainingHolders(context.campaign, battle, tracker, players, fieldedUnits)
    for (const holder of holders) applyTrackerChange(context, tracker, holder, amount, RESULT_NAMES[result])
    return holders.flatMap(({ hex }) => hex ?? [])
  })
  updateHexOwners(context, tracker, hexes)
}

/** Runs when a game's result is recorded. An escalation chain scores once, with its last game. */
export function scoreGame(
  context: CommandContext,
  battle: Battle,
  outcome: Outcome,
  fieldedUnits: readonly UnitId[],
): void {
  if (outcome.ending === 'escalated') return
  if (battle.countsFor.score && getScoring(context.campaign).results === 'points') {
    battle.sides.forEach(({ players }, index) => {
      for (const player of players) addResultPoints(context, battle, player, getSideResult(outcome, index))
    })
  }
  for (const tracker of sortByOrder(context.campaign.trackers))
    addTrackerGains(context, battle, outcome, tracker, fieldedUnits)
}

/** Runs just before the next turn starts: stores the hex income, then resets trackers if an act ends. */
export function scoreTurnEnd(context: CommandContext): void {
  const { campaign } = context
  for (const { id } of [...getTeams(campaign), ...getActivePlayers(campaign)]) {
    const income = findHexIncome(campaign, id)
    if (income) appendTrackerEntry(context, CAMPAIGN_POINTS, { id }, income.amount, income.reason)
  }
  const act = findAct(campaign, campaign.turn)
  if (act?.lastTurn !== campaign.turn) return
  for (const tracker of sortByOrder(campaign.trackers))
    if (tracker.resetsEachAct) rewriteTrackerValues(context, tracker, () => tracker.initial, `Reset after ${act.name}`)
}
