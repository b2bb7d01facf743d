import { getPlayerName } from '../../model/players'
import { getRowText, type TableRow } from '../../model/settings/definition'
import type { Campaign } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { formatNumber, formatList, formatCount } from '../../util/text-format'
import {
  getBattleArmyId,
  getSideLead,
  getBattlePlayers,
  getSide,
  getSideIndex,
  formatSideName,
} from '../battles/battles'
import type { ForceBrief, LabelledLine, UnitCard } from '../../engine/force-rules'
import type { Battle, Side } from '../../model/turn'
import { getTraitName } from '../turn/warlord-traits'
import { createUnitCard } from './cards'
import { getBattlefieldSpec, getRetreatRounds } from './battle-options'
import {
  getEarlierUnitResults,
  countEscalations,
  formatGameName,
  getGame,
  getMusteredUnits,
  getParticipation,
} from './games'
import { getTotalCrusadePoints } from './honours'
import { getBlessingAllowance, getSideUnits } from './muster'
import { getFieldedUnits, getDuellists, formatGloryText } from './preparations'
import type { CrusadeUnit, Participation } from '../../model/crusade'
import { REQUISITIONS, TABLE_RULES } from './tables'
import { getForce, getTotalPoints, getForceUnits } from './units'
import { formatVictorBonus, getMissionBonuses } from './victor-bonus'
import { findByName } from '../../model/battle-lists'
import { formatAgendaText, getAgendaOptions, getChosenAgendas } from './agendas'

function createRuleLine(campaign: Campaign, row: TableRow): LabelledLine {
  return { label: row.name, text: getRowText(campaign, row) }
}

function filterLowestSides(sides: readonly Side[], getSideValue: (side: Side) => number): Side[] {
  const minValue = Math.min(...sides.map(getSideValue))
  return sides.filter((side) => getSideValue(side) === minValue)
}

/** The lower scorer chooses; then whoever musters fewer points; then they roll off. */
function formatFirstTurnText(campaign: Campaign, battle: Battle): string {
  const scores = battle.games.at(-2)?.outcome?.scores ?? []
  const trailing = filterLowestSides(battle.sides, (side) => scores[battle.sides.indexOf(side)] ?? 0)
  const formatChooser = (sides: Side[], reason: string): string | null =>
    sides.length === 1
      ? `${sides.map((side) => formatSideName(campaign, side)).join()} chooses who goes first, ${reason}.`
      : null
  if (trailing.some((side) => !getSideUnits(campaign, battle, side)))
    return (
      formatChooser(trailing, 'having scored less') ?? 'The scores were level: whoever musters fewer points chooses.'
    )
  const smallest = filterLowestSides(trailing, (side) => getTotalPoints(getSideUnits(campaign, battle, side) ?? []))
  return (
    formatChooser(trailing, 'having scored less') ??
    formatChooser(smallest, 'having mustered fewer points') ??
    'Scores and musters are level: roll off, and the winner chooses who goes first.'
  )
}

function createEscalationLines(campaign: Campaign, battle: Battle): LabelledLine[] {
  const { divisor } = getBattlefieldSpec(campaign, battle)
  const mission = battle.mission === '' ? 'Choose or roll a new mission. ' : ''
  return [
    {
      label: 'Escalation',
      text: `${mission}Divide the deployment map’s distances by ${divisor}. No unit starts in reserves, and survivors start as they ended.`,
    },
    { label: 'First turn', text: formatFirstTurnText(campaign, battle) },
    {
      label: 'At stake',
      text: 'Only the victor gains RP, and wins the whole chain with each victor bonus. Anyone else tests every unit.',
    },
  ]
}

function createTeamLine(campaign: Campaign, battle: Battle, size: number): LabelledLine {
  const { label, text } = createRuleLine(campaign, TABLE_RULES.teams)
  const standardPoints = size > 2 ? campaign.settings.onslaughtPoints : campaign.settings.strikeForcePoints
  const adviceText = ` Teams of ${size} usually play ${formatNumber(standardPoints)} points a side.`
  return { label, text: battle.points === standardPoints || countEscalations(battle) > 0 ? text : text + adviceText }
}

function createRetreatLines(campaign: Campaign, battle: Battle): LabelledLine[] {
  const rounds = getRetreatRounds(campaign, battle).map(String)
  const { label, text } = createRuleLine(campaign, TABLE_RULES.retreat)
  return rounds.length > 0 ? [{ label, text: `In round ${formatList(rounds, 'or')}. ${text}` }] : []
}

function createBattlefieldLines(campaign: Campaign, battle: Battle): LabelledLine[] {
  const { size, table, firstRound } = getBattlefieldSpec(campaign, battle)
  const last = campaign.settings.battleRounds
  const rounds = firstRound < last ? `rounds ${firstRound} to ${last}` : `round ${firstRound} only`
  const team = Math.max(...battle.sides.map((side) => side.players.length))
  const bonus = getMissionBonuses(campaign, battle).map(formatVictorBonus).at(-1)
  return [
    ...(bonus ? [{ label: 'For the victor', text: `${bonus}.` }] : []),
    { label: 'Battlefield', text: `${size}: ${table.join(' × ')} inches, ${rounds}.` },
    ...(countEscalations(battle) > 0 ? createEscalationLines(campaign, battle) : []),
    ...(team > 1 && campaign.settings.usesTeamBattleRules ? [createTeamLine(campaign, battle, team)] : []),
    ...(campaign.settings.usesMomentsOfGlory ? [createRuleLine(campaign, TABLE_RULES.glory)] : []),
    ...createRetreatLines(campaign, battle),
  ]
}

/** A summary of each game played so far. */
function createGameHistoryLines(campaign: Campaign, battle: Battle): LabelledLine[] {
  return battle.games.flatMap((_, index): LabelledLine[] => {
    const { mission, bonuses, bonusTo } = getGame(campaign, battle, index)
    const lines = getBattlePlayers(battle).flatMap((player): LabelledLine[] => {
      const { glory } = getParticipation(campaign, battle, player, index)
      const text =
        glory &&
        `${getPlayerName(campaign, player)} gave ${getPlayerName(campaign, glory.to)} ${formatGloryText(glory)}`
      const gamePrefix = countEscalations(battle) > 0 ? `${formatGameName(index)}: ` : ''
      return text ? [{ label: 'Moment of Glory', text: gamePrefix + text, tone: 'good' }] : []
    })
    if (mission !== '' && index < countEscalations(battle)) lines.unshift({ label: 'Earlier mission', text: mission })
    if (bonusTo !== null)
      lines.push({
        label: 'Victor bonus',
        text: `${[getPlayerName(campaign, bonusTo), ...bonuses.map(formatVictorBonus)].join(': ')}.`,
      })
    return lines
  })
}

function createBlessingLines(campaign: Campaign, battle: Battle, player: PlayerId): LabelledLine[] {
  const side = getSideIndex(battle, player)
  const allowance = getSideLead(getSide(battle, side)) === player ? getBlessingAllowance(campaign, battle, side) : null
  if (!allowance || allowance.count === 0) return []
  const chosen = getParticipation(campaign, battle, player).blessings.slice(0, allowance.count)
  const text = `For ${allowance.own} Crusade points against ${allowance.strongest}${chosen.length > 0 ? `: ${formatList(chosen)}` : ''}.`
  const ruleLines = chosen.flatMap((name) => {
    const blessing = findByName(campaign.ruleData.blessings, name)
    return blessing?.text ? [{ label: blessing.name, text: blessing.text }] : []
  })
  return [{ label: formatCount(allowance.count, 'Blessing'), text, tone: 'good' }, ...ruleLines]
}

function createAgendaLines(campaign: Campaign, battle: Battle, player: PlayerId): LabelledLine[] {
  const agendas = getChosenAgendas(campaign, battle, player)
  if (battle.status === 'planned')
    return agendas.map((agenda) => ({ label: `Agenda: ${agenda.name}`, text: formatAgendaText(campaign, agenda) }))
  return agendas.length > 0 ? [{ label: 'Agendas', text: `${formatList(agendas.map(({ name }) => name))}.` }] : []
}

/** Agendas that are still to be chosen get numbered columns. Undefined if `player` has no agendas to choose from. */
function getAgendaTallyHeadings(campaign: Campaign, battle: Battle, player: PlayerId): string[] | undefined {
  const optionCount = getAgendaOptions(campaign, battle, player).length
  if (optionCount === 0) return undefined
  const names = getChosenAgendas(campaign, battle, player).map(({ name }) => name)
  const length = Math.max(names.length, Math.min(optionCount, campaign.settings.agendasPerBattle))
  return [
    'Destroyed',
    'Kills',
    ...Array.from({ length }, (_, index) => names[index] ?? `Agenda ${index + 1}`),
    'Marked',
  ]
}

export function formatDuelText(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  duel: NonNullable<Participation['duel']>,
): string {
  const { own, enemy } = getDuellists(campaign, battle, player, duel)
  return `Between ${own?.name ?? 'a friendly unit'} and ${enemy?.name ?? 'an enemy unit'}`
}

function createPurchaseLines(campaign: Campaign, battle: Battle, player: PlayerId): LabelledLine[] {
  const { khan, duel, fee } = getParticipation(campaign, battle, player)
  const isPlanned = battle.status === 'planned'
  const createLine = (row: TableRow, detailText: string): LabelledLine => ({
    label: row.name,
    text: isPlanned ? `${detailText}. ${getRowText(campaign, row)}` : `${detailText}.`,
    tone: 'good',
  })
  const lines: LabelledLine[] = []
  if (khan) lines.push(createLine(REQUISITIONS.khan, formatCount(khan.points, 'point')))
  if (duel) lines.push(createLine(REQUISITIONS.duel, formatDuelText(campaign, battle, player, duel)))
  if (fee) lines.push({ label: 'Fresh units', text: 'Paid for, so units that missed the last battle may join.' })
  return lines
}

/** The state in which a survivor of the escalation chain starts this game. */
export function formatCarriedOverState(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  unit: CrusadeUnit,
): string | null {
  const unitResult = getEarlierUnitResults(campaign, battle, player, unit.id).findLast(Boolean)
  if (!unitResult || unitResult.destroyed) return null
  const parts = [
    unitResult.models !== null && unitResult.models < unit.models && `${unitResult.models} of ${unit.models} models`,
    unitResult.wounds !== '' && `wounds left: ${unitResult.wounds}`,
  ]
  return parts.filter(Boolean).join(', ') || null
}

function createBattleUnitCard(campaign: Campaign, battle: Battle, player: PlayerId, unit: CrusadeUnit): UnitCard {
  const card = createUnitCard(campaign, unit)
  const text = formatCarriedOverState(campaign, battle, player, unit)
  return text ? { ...card, lines: [{ label: 'Starts with', text: `${text}.`, tone: 'bad' }, ...card.lines] } : card
}

function createForceLines(campaign: Campaign, battle: Battle, player: PlayerId): LabelledLine[] {
  const force = getForce(campaign, player)
  const army = campaign.armies[getBattleArmyId(battle, player) ?? '']
  const warlordParts = [force.units[army?.warlord ?? '']?.name, army?.trait && getTraitName(army.trait)].filter(Boolean)
  const benched = getForceUnits(force).filter((unit) => unit.benched)
  const units = getMusteredUnits(campaign, battle, player)
  const figures = [
    formatCount(units.length, 'unit'),
    formatCount(getTotalPoints(units), 'point'),
    formatCount(getTotalCrusadePoints(campaign, units), 'Crusade point'),
  ]
  const lines: LabelledLine[] = []
  if (warlordParts.length > 0) lines.push({ label: 'Warlord', text: `${warlordParts.join(', with ')}.` })
  if (units.length > 0) lines.push({ label: 'Muster', text: `${figures.join(', ')}.` })
  if (benched.length > 0)
    lines.push({ label: 'Out of action', text: `${formatList(benched.map(({ name }) => name))}.`, tone: 'bad' })
  return [...lines, ...createBlessingLines(campaign, battle, player)]
}

/** After the battle, the current rosters no longer describe it, so only the game summaries are included. */
export function createCrusadeBrief(campaign: Campaign, battle: Battle): ForceBrief {
  const isPlanned = battle.status === 'planned'
  const createPlayerBrief = (player: PlayerId): ForceBrief['players'][string] => ({
    lines: [
      ...(isPlanned ? createForceLines(campaign, battle, player) : []),
      ...createAgendaLines(campaign, battle, player),
      ...createPurchaseLines(campaign, battle, player),
    ],
    tally: isPlanned ? getAgendaTallyHeadings(campaign, battle, player) : undefined,
    units: isPlanned
      ? getFieldedUnits(campaign, battle, player).map((unit) => createBattleUnitCard(campaign, battle, player, unit))
      : [],
  })
  return {
    lines: [
      ...(isPlanned ? createBattlefieldLines(campaign, battle) : []),
      ...createGameHistoryLines(campaign, battle),
    ],
    tally: ['Destroyed', 'Kills', 'Agenda XP', 'Marked'],
    players: Object.fromEntries(getBattlePlayers(battle).map((player) => [player, createPlayerBrief(player)])),
  }
}
