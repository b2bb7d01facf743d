import { hasArmies, hasMap, hasSelfArrangedGames } from '../model/capabilities'
import { getPlayerName } from '../model/players'
import { getForceRules } from './presets'
import type { Campaign } from '../model/campaign'
import { formatList } from '../util/text-format'
import { getHex, formatHexTitle } from '../model/hexes'
import { isCapital } from '../rules/map/ownership'
import {
  formatBattleTitle,
  getBattleAct,
  getBattleEditError,
  isArmyBattle,
  isBattleOpen,
  getSide,
  formatSideName,
} from '../rules/battles/battles'
import { CRITERION_DESCRIPTIONS, type ChallengeCriterion } from '../rules/battles/challenges'
import { createEffectLine, getBattleEffects } from '../rules/battles/effects'
import type { ForceBrief, LabelledLine, UnitCard } from '../engine/force-rules'
import { BATTLE_FORMAT_NAMES, getAllowedFormats } from '../rules/battles/pairings'
import { describeOutcome } from '../rules/battles/results'
import type { Battle, Bonus, BattleTerms, Side } from '../model/turn'
import { formatBonusReason, getPointsLimit, getBattleTerms } from '../rules/battles/terms'
import type { ArmyId, BattleId, HexId, PlayerId } from '../model/schemas'
import { formatCountsFor } from '../rules/battles/extra-games'
import { formatDay } from '../rules/turn/calendar'
import { getBattlePhotos, type BattlePhoto } from '../model/pictures'
import { createHoldingRuleLines, createSiteRuleLines } from '../rules/map/public-rules'
import { addUnitTrackers, createHexTrackerLines, createTrackerLines } from '../rules/scoring/tracker-lines'
import { describeClaimRule, givesClaims } from '../rules/battles/result-claims'
import { getTableNumber } from '../rules/battles/table-numbers'
import { findPlayerTeam } from '../model/teams'
import { unique } from '../util/collections'
import { createModifierLine, getBattleModifiers } from '../rules/rule-data/battle-modifiers'
import { createUpgradeLines } from '../rules/rule-data/purchases'
import { getBattleMissions } from '../rules/battles/missions'
import { findByName } from '../model/battle-lists'

export interface BriefPlayer {
  player: PlayerId
  army: ArmyId | null
  /** The player's share of the side's points. */
  points: number
  lines: LabelledLine[]
  units: UnitCard[]
  /** Replaces the brief's `tally` for this player. */
  tally: string[] | null
}

export interface BriefSide {
  name: string
  role: 'attacker' | 'defender' | null
  standsInFor: PlayerId | null
  points: number
  /** Such as "1,150 points = 1,000 + 10% (5 factories to 2) + 5% (fuel from MP B2)". */
  pointsReason: string
  lines: LabelledLine[]
  players: BriefPlayer[]
}

export interface BattleBriefData {
  id: BattleId
  kind: Battle['kind']
  status: Battle['status']
  turn: number
  title: string
  /** Such as "Refinery MP H2", or "No wager". */
  location: string
  wager: HexId | null
  site: HexId | null
  /** The day of the game, if recorded. */
  date: string | null
  /** Null for an extra game without an assigned table. */
  tableNumber: number | null
  lines: LabelledLine[]
  sides: BriefSide[]
  tally: string[]
  /** Null until a game has been played. */
  result: string | null
  victor: number | null
  /** The index of the side that won the last game, or by forfeit. Null for a draw, which can still have a `victor`. */
  winner: number | null
  /** Each side's battle score in the last game. Empty if not recorded. */
  scores: number[]
  story: string
  photos: BattlePhoto[]
}

/** Everything that the players need at the table, for the battle's current game. */
export function createBattleBrief(campaign: Campaign, battle: Battle): BattleBriefData {
  const forces = getForceRules(campaign)
  const terms = getBattleTerms(campaign, forces, battle)
  const forceBrief = forces.createBrief(campaign, battle)
  const outcome = battle.status === 'void' ? null : battle.games.at(-1)?.outcome
  return {
    id: battle.id,
    kind: battle.kind,
    status: battle.status,
    turn: battle.turn,
    title: formatBattleTitle(campaign, battle),
    location: formatBattleLocation(campaign, battle),
    wager: battle.wager,
    site: battle.site,
    date: battle.date,
    tableNumber: getTableNumber(campaign, battle),
    lines: [
      ...createBattleLines(campaign, battle),
      ...createSiteRuleLines(campaign, battle),
      ...createHexTrackerLines(campaign, battle),
      ...forceBrief.lines,
    ],
    sides: battle.sides.map((_, index) => createSideBrief(campaign, battle, terms, index, forceBrief)),
    tally: forceBrief.tally,
    result: formatBattleResult(campaign, battle),
    victor: battle.victor,
    winner: battle.status === 'forfeited' ? battle.victor : (outcome?.winner ?? null),
    scores: outcome?.scores ?? [],
    story: battle.story,
    photos: getBattlePhotos(campaign, battle.id),
  }
}

export function formatBattleLocation(campaign: Campaign, battle: Battle): string {
  if (battle.kind === 'scenario') return 'Special scenario'
  if (battle.wager !== null) return formatHexTitle(campaign, getHex(campaign, battle.wager))
  if (battle.site !== null) return formatHexTitle(campaign, getHex(campaign, battle.site))
  if (battle.kind === 'extra') return hasSelfArrangedGames(campaign) ? 'Game' : 'Extra game'
  return hasArmies(campaign) ? 'No wager' : hasMap(campaign) ? 'Paired battle' : 'League battle'
}

function formatBattleResult(campaign: Campaign, battle: Battle): string | null {
  const names = battle.sides.map((side) => formatSideName(campaign, side))
  if (battle.status === 'void') return battle.sides.length > 0 ? 'Void' : 'Not played'
  if (battle.status === 'forfeited') return `Victory for ${names[battle.victor ?? 0]} by forfeit`
  const played = battle.games.flatMap(({ outcome }) => (outcome ? [describeOutcome(outcome, names)] : []))
  const isDraw = battle.victor !== null && battle.games.at(-1)?.outcome?.winner === null
  if (isDraw) played.push(`On the map it goes to ${names[battle.victor ?? 0]}`)
  if (battle.turn > campaign.turn) played.push(`Carried over to turn ${battle.turn}`)
  return played.length > 0 ? played.join('. ') : null
}

function createBattleLines(campaign: Campaign, battle: Battle): LabelledLine[] {
  const scenario = campaign.scenarios.find(({ id }) => id === battle.scenario)
  const others = getAllowedFormats(campaign, battle).filter((format) => format !== battle.format)
  const alternativesText =
    others.length > 0 && isBattleOpen(battle)
      ? `. If both agree: ${formatList(
          others.map((format) => BATTLE_FORMAT_NAMES[format]),
          'or',
        )}`
      : ''
  const capital = battle.wager !== null && isCapital(campaign, getHex(campaign, battle.wager))
  const act = getBattleAct(campaign, battle)
  const missions = battle.mission === '' && !getBattleEditError(battle) ? getBattleMissions(campaign, battle) : []
  const lines: [string, string | false | null | undefined][] = [
    ['Mission', battle.mission],
    ['Mission rules', battle.status === 'planned' && findByName(campaign.ruleData.missions, battle.mission)?.text],
    ['Missions', missions.length > 0 && `${formatList(missions, 'or')}.`],
    [act?.name ?? '', act?.rule.trim()],
    ['Date', battle.date && formatDay(battle.date, 'with year')],
    ['Counts for', formatCountsFor(campaign, battle.countsFor)],
    ['Briefing', scenario?.briefing],
    ['Rewards', scenario?.rewards],
    ['Claims', isBattleOpen(battle) && givesClaims(campaign, battle) && describeClaimRule(campaign.settings)],
    ['Challenge', battle.criterion !== null && `${CRITERION_DESCRIPTIONS[battle.criterion as ChallengeCriterion]}.`],
    [
      'Wager',
      capital &&
        `A capital: it ${campaign.settings.usesDestruction ? 'can be sabotaged but not' : 'cannot be'} conquered.`,
    ],
    [
      'Format',
      (battle.format !== 'standard' || alternativesText !== '') &&
        `${BATTLE_FORMAT_NAMES[battle.format]}${alternativesText}.`,
    ],
    ['Fortifications', !battle.fortifications && 'Not allowed.'],
    ['Carried over', battle.declaredTurn < Math.min(battle.turn, campaign.turn) && `From turn ${battle.declaredTurn}.`],
  ]
  return lines.flatMap(([label, text]) => (text ? [{ label, text }] : []))
}

function createBonusLine(bonus: Bonus, { choicePercent }: BattleTerms): LabelledLine {
  const percent = bonus.kind === 'outproduce' ? bonus.percent : choicePercent
  const choice = `Extra ${bonus.kind === 'fastAttack' ? 'Fast Attack' : 'Heavy Support'} choice`
  const reason = formatBonusReason(bonus)
  return {
    label: percent === null ? choice : `+${percent}% points`,
    text: `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`,
    tone: 'good',
  }
}

function createTeamLines(campaign: Campaign, { players }: Side): LabelledLine[] {
  const names = unique(players.flatMap((player) => findPlayerTeam(campaign, player)?.name ?? []))
  return names.length === 0 ? [] : [{ label: 'Fights for', text: formatList(names) }]
}

function createSideBrief(
  campaign: Campaign,
  battle: Battle,
  terms: BattleTerms,
  index: number,
  forceBrief: ForceBrief,
): BriefSide {
  const side = getSide(battle, index)
  // A finished chain of escalations is one battle, at the size of its first game.
  const games = battle.status === 'planned' ? battle.games : battle.games.slice(0, 1)
  const limit = getPointsLimit(campaign, { ...battle, games }, terms, index)
  // An escalation is not the "next battle" that effects wait for.
  const effects = battle.games.length === 1 ? getBattleEffects(campaign, battle) : []
  const standIn =
    side.standsInFor === null
      ? []
      : [{ label: 'Stand-in', text: `For ${getPlayerName(campaign, side.standsInFor)}, whose wager and supply count.` }]
  return {
    name: formatSideName(campaign, side),
    role: !isArmyBattle(campaign, battle) ? null : index === terms.defender ? 'defender' : 'attacker',
    standsInFor: side.standsInFor,
    points: limit.side,
    pointsReason: limit.reason,
    lines: [
      ...createTeamLines(campaign, side),
      ...standIn,
      ...(terms.bonuses[index] ?? []).map((bonus) => createBonusLine(bonus, terms)),
      ...createHoldingRuleLines(campaign, battle, side),
    ],
    players: side.players.map((player) => ({
      player,
      army: campaign.armies[side.armies[player] ?? '']?.id ?? null,
      points: limit.perPlayer,
      lines: [
        ...effects
          .filter((effect) => effect.player === player)
          .map((effect) => createEffectLine(campaign, getForceRules(campaign), effect)),
        ...getBattleModifiers(campaign, battle)
          .filter((modifier) => modifier.player === player)
          .map(createModifierLine),
        ...(isBattleOpen(battle) ? createUpgradeLines(campaign, player) : []),
        ...(forceBrief.players[player]?.lines ?? []),
        ...createTrackerLines(campaign, player),
      ],
      units: addUnitTrackers(campaign, forceBrief.players[player]?.units ?? [], player),
      tally: forceBrief.players[player]?.tally ?? null,
    })),
  }
}
