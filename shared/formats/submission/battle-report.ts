import type { CommandOf } from '../../game/commands'
import { buildClassicResultCommand, type ClassicResultDraft } from '../../game/result-drafts/classic-result-draft'
import { buildResultCommand, EMPTY_FORCE_DRAFT, type ResultDraft } from '../../game/result-drafts/crusade-result-draft'
import type { Campaign } from '../../model/campaign'
import { hasCrusadeForces } from '../../model/capabilities'
import { getPlayerName } from '../../model/players'
import type { PlayerId } from '../../model/schemas'
import type { Battle, Outcome } from '../../model/turn'
import {
  getBattle,
  getBattleEditError,
  getOpenBattles,
  getPlayersBySide,
  getSideIndex,
  getBattlePlayers,
} from '../../rules/battles/battles'
import { getDefaultCountsFor } from '../../rules/battles/extra-games'
import { getBattleRoster } from '../../rules/crusade/games'
import { formatVictorBonus, getMissionBonuses } from '../../rules/crusade/victor-bonus'
import { unique } from '../../util/collections'
import { assertNoError, requireValue, throwValidationError } from '../../util/errors'
import { findUnitOwner } from './actions'
import { BatchBuilder } from './batch-builder'
import type { SubmissionContent, SubmissionOf } from './schema'

export type Report = SubmissionOf<'report'>
export type ReportContent = Extract<SubmissionContent, { kind: 'report' }>
export type ResultCommand = CommandOf<'crusadeResult' | 'classicResult'>
type ArrangedGame = Pick<SubmissionOf<'game'>, 'sides' | 'date' | 'points' | 'mission' | 'site'>

/**
 * `player`'s half, from a draft in which only their own force is filled in, or a message that names the missing input.
 * Add `actions`, `story`, `mission` and `site` as needed, and `arranged` if `battle` is from `previewArrangedGame`.
 */
export function buildReportContent(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  draft: ResultDraft | ClassicResultDraft,
): ReportContent | string {
  const command =
    'fallen' in draft
      ? buildClassicResultCommand(campaign, battle, draft)
      : buildResultCommand(campaign, battle, omitOtherForces(campaign, battle, player, draft))
  if (typeof command === 'string') return command
  const game = battle.games.length - 1
  const content = { kind: 'report', battle: battle.id, game, sides: getPlayersBySide(battle) } as const
  const { outcome } = command
  if (command.type === 'classicResult')
    return { ...content, outcome, fallen: command.fallen.filter((unit) => findUnitOwner(campaign, unit) === player) }
  const [force = null] = (command.forces ?? []).flatMap(({ player: id, ...fields }) => (id === player ? [fields] : []))
  return { ...content, outcome, force, bonuses: outcome.winner === getSideIndex(battle, player) ? command.bonuses : [] }
}

/** With no units in the other forces, `draft.allAway` decides whether they escaped in a retreat. */
function omitOtherForces(campaign: Campaign, battle: Battle, player: PlayerId, draft: ResultDraft): ResultDraft {
  const others = getBattlePlayers(battle)
    .filter((other) => other !== player)
    .map((other) => {
      const fought = Object.fromEntries(getBattleRoster(campaign, battle, other).map(({ id }) => [id, false]))
      return [other, { ...EMPTY_FORCE_DRAFT, fought }] as const
    })
  return { ...draft, forces: { ...draft.forces, ...Object.fromEntries(others) } }
}

function getSideKey(players: readonly PlayerId[]): string {
  return players.toSorted().join('+')
}

/** Equal for the same sides in any order. */
export function getSidesKey(sides: readonly PlayerId[][]): string {
  return sides.map(getSideKey).sort().join('/')
}

export function findOpenExtraGame(campaign: Campaign, sides: readonly PlayerId[][]): Battle | undefined {
  return getOpenBattles(campaign).find(
    (battle) =>
      battle.kind === 'extra' &&
      battle.status === 'planned' &&
      getSidesKey(getPlayersBySide(battle)) === getSidesKey(sides),
  )
}

export function addArrangedGame(batch: BatchBuilder, { sides, date, points, mission, site }: ArrangedGame): Battle {
  const { battles } = batch.campaign
  const countsFor = getDefaultCountsFor(batch.campaign)
  batch.applyCommand({
    type: 'addExtraGame',
    sides,
    countsFor,
    date,
    mission,
    site,
    ...(points !== null && { points }),
  })
  return requireValue(
    Object.values(batch.campaign.battles).find(({ id }) => !battles[id]),
    'battle',
  )
}

/** The state in which to fill in the report of a game that is not in the campaign. Throws a `ValidationError`. */
export function previewArrangedGame(campaign: Campaign, game: ArrangedGame): { campaign: Campaign; battle: Battle } {
  const batch = new BatchBuilder(campaign)
  const battle = findOpenExtraGame(campaign, game.sides) ?? addArrangedGame(batch, game)
  return { campaign: batch.campaign, battle }
}

/** The battle of `report`, if it is in the campaign. An arranged game is identified by its sides and date. */
export function findReportedBattle(campaign: Campaign, report: Report): Battle | undefined {
  const battle = campaign.battles[report.battle]
  if (!report.arranged) return battle
  const isSameGame =
    battle?.status !== 'void' &&
    battle?.date === report.arranged.date &&
    getSidesKey(getPlayersBySide(battle)) === getSidesKey(report.sides)
  return isSameGame ? battle : findOpenExtraGame(campaign, report.sides)
}

/** Why `report` no longer describes an unplayed game, or null. */
export function getStaleReportReason(campaign: Campaign, report: Report): string | null {
  const battle = findReportedBattle(campaign, report)
  if (!battle) return report.arranged ? null : 'That battle is no longer in the campaign.'
  if (battle.status === 'void' || battle.status === 'forfeited') return `That battle is ${battle.status}.`
  if (battle.status !== 'planned' || report.game < battle.games.length - 1) return 'That game already has its result.'
  const hasSameSides = getSidesKey(getPlayersBySide(battle)) === getSidesKey(report.sides)
  return hasSameSides ? null : 'The sides of that battle have changed since this was written.'
}

/** The facts on which the halves of a report must agree. The battle's other players may see them. */
export type ReportedResult = Pick<
  Report,
  'player' | 'battle' | 'game' | 'sides' | 'outcome' | 'site' | 'arranged' | 'bonuses'
>

/** `report.outcome` with the side indexes of `sides`, which has the same sides in any order. */
function getAlignedOutcome({ outcome, sides: reportedSides }: ReportedResult, sides: readonly PlayerId[][]): Outcome {
  const [keys, reportedKeys] = [sides.map(getSideKey), reportedSides.map(getSideKey)]
  const alignIndex = (index: number | null): number | null =>
    index === null ? null : keys.indexOf(requireValue(reportedKeys[index], 'side'))
  if (outcome.scores.length > 0 && outcome.scores.length !== sides.length)
    throwValidationError('Give a score for every side, or for none.')
  const scores = keys.flatMap((key) => outcome.scores[reportedKeys.indexOf(key)] ?? [])
  return { ...outcome, winner: alignIndex(outcome.winner), retreater: alignIndex(outcome.retreater), scores }
}

function getClaimedBonuses({ outcome, sides, player, bonuses }: ReportedResult): Report['bonuses'] {
  const isWinner = outcome.winner !== null && sides[outcome.winner]?.includes(player)
  return isWinner && bonuses.some((bonus) => formatVictorBonus(bonus) !== '') ? bonuses : []
}

/** The names of the facts on which `reports` differ. A fact that a half omits is not a difference. */
export function getDisagreements(reports: readonly ReportedResult[]): string[] {
  const sides = reports[0]?.sides ?? []
  const outcomes = reports.map((report) => getAlignedOutcome(report, sides))
  const facts: Record<string, string[]> = {
    'how it ended': outcomes.map(({ ending, retreater }) => `${ending}/${retreater}`),
    'who won': outcomes.map(({ winner }) => String(winner)),
    'the score': outcomes.map(({ scores }) => scores.join()),
    'the site': reports.map(({ site }) => site ?? ''),
    'the size of the game': reports.map(({ arranged }) => String(arranged?.points ?? '')),
    'the victor bonus': reports.map((report) => getClaimedBonuses(report).map(formatVictorBonus).join()),
  }
  return Object.keys(facts).filter((name) => unique(facts[name]?.filter(Boolean) ?? []).length > 1)
}

/** Applies what precedes the result of `reports`, which are halves of one game, and returns its battle. */
export function prepareReportedBattle(batch: BatchBuilder, reports: readonly Report[]): Battle {
  const first = requireValue(reports[0], 'report')
  for (const report of reports) {
    assertNoError(getStaleReportReason(batch.campaign, report))
    if (!report.sides.flat().includes(report.player))
      throwValidationError(`${getPlayerName(batch.campaign, report.player)} fields no force in that battle.`)
  }
  const mission = reports.find((report) => report.mission !== '')?.mission ?? ''
  const site = reports.find((report) => report.site !== null)?.site ?? null
  const points = reports.find((report) => report.arranged?.points)?.arranged?.points ?? null
  const battle =
    findReportedBattle(batch.campaign, first) ??
    addArrangedGame(batch, { sides: first.sides, date: first.arranged?.date ?? null, points, mission, site })
  if (first.game >= battle.games.length) throwValidationError('The game before this escalation has no result yet.')
  if (mission !== '' && battle.mission === '') batch.applyCommand({ type: 'editBattle', battle: battle.id, mission })
  if (site !== null && battle.site === null && !getBattleEditError(battle))
    batch.applyCommand({ type: 'editBattle', battle: battle.id, site })
  for (const { player, actions, game } of reports)
    for (const action of actions)
      batch.applyAction(player, { ...action, battle: battle.id, ...(action.type === 'momentOfGlory' && { game }) })
  return getBattle(batch.campaign, battle.id)
}

/** The result command for `reports`, with the outcome of the first. It has no rows for a force that has not reported. */
export function mergeReports(campaign: Campaign, battle: Battle, reports: readonly Report[]): ResultCommand {
  const outcomes = reports.map((report) => getAlignedOutcome(report, getPlayersBySide(battle)))
  const first = requireValue(outcomes[0], 'report')
  const agreeing = reports.filter((_, index) => outcomes[index]?.winner === first.winner)
  const scores = outcomes.find((other) => other.winner === first.winner && other.scores.length > 0)?.scores ?? []
  const outcome = { ...first, scores }
  const ordered = getBattlePlayers(battle).flatMap((player) => reports.find((report) => report.player === player) ?? [])
  if (!hasCrusadeForces(campaign)) {
    for (const { player, fallen } of ordered)
      if (fallen.some((unit) => findUnitOwner(campaign, unit) !== player))
        throwValidationError(`One of those characters does not belong to ${getPlayerName(campaign, player)}.`)
    return { type: 'classicResult', battle: battle.id, outcome, fallen: ordered.flatMap(({ fallen }) => fallen) }
  }
  const forces = ordered.flatMap(({ player, force }) => (force ? [{ ...force, player }] : []))
  // The winner's half may be missing, or may itself have named the mission.
  const missionBonuses = getMissionBonuses(campaign, battle)
  const bonuses =
    agreeing.map(getClaimedBonuses).find((claimed) => claimed.length > 0) ??
    (missionBonuses.some(formatVictorBonus) ? missionBonuses : [])
  return { type: 'crusadeResult', battle: battle.id, outcome, forces, bonuses }
}

/** The result command for one half alone. The other forces field no units, so they have no tests or honours. */
export function createHalfResult(campaign: Campaign, battle: Battle, report: Report): ResultCommand {
  const command = mergeReports(campaign, battle, [report])
  if (command.type === 'classicResult') return command
  const others = getBattlePlayers(battle).filter((player) => player !== report.player)
  return { ...command, forces: [...(command.forces ?? []), ...others.map((player) => ({ player, units: [] }))] }
}
