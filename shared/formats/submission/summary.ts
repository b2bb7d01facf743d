import { createEventFormatter } from '../../game/event-format'
import { findOpenPrompt, getOpenPrompts } from '../../game/ruleset'
import { formatAnswer } from '../../history/correction/recorded-prompts'
import type { Campaign } from '../../model/campaign'
import { formatHexLabel } from '../../model/hexes'
import { getForceRules } from '../../game/presets'
import type { PlayerId, UnitId } from '../../model/schemas'
import { formatBattleTitle } from '../../rules/battles/battles'
import { describeOutcome } from '../../rules/battles/results'
import { findClassicUnit } from '../../rules/classic/units'
import { findUnit, KHAN_UNIT_ID } from '../../rules/crusade/units'
import { formatVictorBonus } from '../../rules/crusade/victor-bonus'
import { planOrders } from '../../rules/turn/orders'
import { sum } from '../../util/collections'
import { formatCount, formatList } from '../../util/text-format'
import type { Acceptance } from './acceptance'
import type { BatchStep } from './batch-builder'
import { findReportedBattle, type Report } from './battle-report'
import { SUBMISSION_NOUNS } from './message'
import { isGlorySubmission, type Submission, type SubmissionOf } from './schema'

export interface Summary {
  lines: string[]
  /** What the master still has to do, or should know, after accepting. */
  warnings: string[]
  /** Every event of a battle report. */
  details: string[]
}

/** A submission may name a player who is not in the campaign. */
export function formatSender(campaign: Campaign, player: PlayerId): string {
  return campaign.players[player]?.name ?? 'an unknown player'
}

function formatSides(campaign: Campaign, sides: readonly PlayerId[][]): string[] {
  return sides.map((players) => formatList(players.map((player) => formatSender(campaign, player))))
}

export function formatSentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`
}

export function formatUnitNames(campaign: Campaign, ids: readonly UnitId[]): string {
  const refs = ids.length > 0 ? getForceRules(campaign).getUnitRefs(campaign) : []
  const getName = (id: UnitId): string =>
    id === KHAN_UNIT_ID ? 'the Khan' : (refs.find((ref) => ref.id === id)?.name ?? 'an unknown unit')
  return formatList(ids.map(getName))
}

/** Such as "orders from Cinder Guard". It never reveals a destination. */
export function formatSubmissionTitle(campaign: Campaign, submission: Submission): string {
  if (isGlorySubmission(submission)) return `Moment of Glory from ${formatSender(campaign, submission.player)}`
  if (submission.kind !== 'report')
    return `${SUBMISSION_NOUNS[submission.kind]} from ${formatSender(campaign, submission.player)}`
  const battle = findReportedBattle(campaign, submission)
  const title = battle ? formatBattleTitle(campaign, battle) : formatSides(campaign, submission.sides).join(' v ')
  return `report of ${title}`
}

export function formatReportedOutcome(campaign: Campaign, report: Pick<Report, 'outcome' | 'sides'>): string {
  return `${describeOutcome(report.outcome, formatSides(campaign, report.sides))}.`
}

/** The facts of one half, without its outcome. */
export function describeHalf(campaign: Campaign, report: Report): string[] {
  const { force, fallen, answers, bonuses, site, mission, arranged, story } = report
  const destroyedIds = force?.units.flatMap(({ unit, destroyed }) => (destroyed ? unit : [])) ?? []
  const agendaXp = sum(force?.units.map(({ agenda }) => agenda) ?? [])
  const bonusTexts = bonuses.map(formatVictorBonus).filter(Boolean)
  const tallies = [
    force && `${formatCount(force.units.length, 'unit')} fought`,
    force && formatCount(sum(force.units.map(({ kills }) => kills)), 'kill'),
    agendaXp > 0 && `${agendaXp} agenda XP`,
    answers.length > 0 && formatCount(answers.length, 'roll or choice', 'rolls and choices'),
  ].filter(Boolean)
  const setting = [
    arranged && 'An extra game',
    arranged?.date,
    arranged?.points && formatCount(arranged.points, 'point'),
    mission,
    site && `at ${formatHexLabel(site)}`,
  ].filter(Boolean)
  return [
    setting.length > 0 && formatSentence(setting.join(', ')),
    tallies.length > 0 && formatSentence(tallies.join(', ')),
    destroyedIds.length > 0 && `Destroyed: ${formatUnitNames(campaign, destroyedIds)}.`,
    fallen.length > 0 && `Fallen: ${formatUnitNames(campaign, fallen)}.`,
    force?.marked && `Marked for Greatness: ${formatUnitNames(campaign, [force.marked])}.`,
    bonusTexts.length > 0 && `Victor bonus: ${bonusTexts.join('; ')}.`,
    story.trim() !== '' && `“${story.trim()}”`,
  ].filter((line): line is string => typeof line === 'string' && line !== '')
}

function formatFieldValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value !== 'object') return String(value ?? '') || 'none'
  const parts = Array.isArray(value) ? value : Object.entries(value ?? {}).map((entry) => entry.join(' '))
  return parts.join(', ') || 'none'
}

function describeUnitEdit(campaign: Campaign, unitId: UnitId, changes: object): string {
  const unit: Record<string, unknown> = (findUnit(campaign, unitId) ?? findClassicUnit(campaign, unitId))?.unit ?? {}
  const differences = Object.entries(changes).flatMap(([key, value]) => {
    const [previous, next] = [formatFieldValue(unit[key]), formatFieldValue(value)]
    const name = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    return value === undefined || previous === next ? [] : `${name} from ${previous} to ${next}`
  })
  return `${formatUnitNames(campaign, [unitId])}: ${differences.join('; ') || 'no change'}.`
}

/** Commands that emit no event, or none with their figures, are described from their fields. */
function describeCommand({ command, before }: BatchStep): string | null {
  switch (command.type) {
    case 'addCrusadeUnit':
    case 'addClassicUnit': {
      const { name, points, models } = command.details
      const {
        xp = 0,
        kills = 0,
        honours = [],
        enhancement,
        legendaryVeterans,
      } = ('past' in command && command.past) || {}
      const facts = [
        formatCount(points, 'point'),
        formatCount(models, 'model'),
        xp > 0 && `${xp} XP`,
        kills > 0 && formatCount(kills, 'kill'),
        ...honours.map((honour) => honour.name),
        enhancement?.name,
        legendaryVeterans && 'Legendary Veterans',
      ]
      return `Adds ${name}: ${facts.filter(Boolean).join(', ')}.`
    }
    case 'editCrusadeUnit':
      return describeUnitEdit(before, command.unit, { ...command.details, enhancement: command.enhancement })
    case 'emergingHero': {
      const { name, datasheet, points, keywords } = command.details
      const facts = [datasheet, formatCount(points, 'point'), ...keywords].filter(Boolean)
      return `Check that ${name} (${facts.join(', ')}) is like ${formatUnitNames(before, [command.unit])}.`
    }
    case 'rearm':
    case 'freshRecruits':
      return findUnit(before, command.unit)?.unit.points === command.points
        ? null
        : describeUnitEdit(before, command.unit, { points: command.points })
    case 'editClassicUnit':
      return describeUnitEdit(before, command.unit, command.details)
    case 'removeCrusadeUnit':
    case 'removeClassicUnit':
      return `Removes ${formatUnitNames(before, [command.unit])}.`
    case 'renameArmy':
      return `Renames ${before.armies[command.army]?.name} to ${command.name}.`
    case 'muster':
      return `Musters ${formatUnitNames(before, command.units) || 'no units'}.`
    case 'chooseAgendas':
      return `Agendas: ${formatList(command.agendas.flatMap((id) => before.ruleData.agendas[id]?.name ?? [])) || 'none'}.`
    case 'chooseBlessings':
      return `Blessings: ${formatList(command.names) || 'none'}.`
    case 'setLore':
      return `${command.unit ? formatUnitNames(before, [command.unit]) : 'The force'}: ${command.text ? `“${command.text}”` : 'no lore.'}`
    case 'answer': {
      const question = getOpenPrompts(before).find(({ prompt }) => prompt.id === command.prompt)?.question
      return question?.type === 'dice' ? null : `${question?.title}: ${formatAnswer(command, question)}.`
    }
    default:
      return null
  }
}

function summarizeOrders(campaign: Campaign, { orders }: SubmissionOf<'orders'>, isSealed: boolean): Summary {
  const planned = planOrders(campaign).filter(({ army }) => orders.some((order) => order.army === army.id))
  if (isSealed) return { lines: [`${formatCount(orders.length, 'sealed order')}.`], warnings: [], details: [] }
  return {
    lines: planned.map(
      ({ army, order }) => `${army.name} ${order.to === army.hex ? 'holds' : 'moves to'} ${formatHexLabel(order.to)}.`,
    ),
    warnings: planned.flatMap(({ army, problem }) => (problem ? `${army.name}: ${problem}` : [])),
    details: [],
  }
}

/** What accepting `submission`, and any other halves of its game, does. */
export function summarizeAcceptance(
  submission: Submission,
  { batch, rejected }: Acceptance,
  isSealed: boolean,
): Summary {
  const { campaign, steps } = batch
  if (submission.kind === 'orders') return summarizeOrders(campaign, submission, isSealed)
  const formatEvent = createEventFormatter(campaign)
  const battle = submission.kind === 'report' ? findReportedBattle(campaign, submission) : undefined
  const open = 'answers' in submission ? findOpenPrompt(campaign, battle?.id ?? submission.player) : null
  const warnings = [
    ...rejected.map(({ title, reason }) => `The answer to “${title}” is not used. ${reason}`),
    ...(open ? [`Left open: ${open.question.title}.`] : []),
  ]
  if (submission.kind === 'report') {
    const events = steps.flatMap((step) => step.events).map(formatEvent)
    const lines = events.flatMap(({ topic, text }) => (topic === 'battle' || topic === 'territory' ? text : []))
    return { lines, warnings, details: events.map(({ text }) => text) }
  }
  if (submission.kind === 'story' || submission.kind === 'photo') {
    const target = campaign.battles[submission.battle]
    const text = submission.kind === 'story' ? submission.text : submission.caption
    const lines = [`For ${target && formatBattleTitle(campaign, target)}${text ? `: “${text}”` : '.'}`]
    return { lines, warnings, details: [] }
  }
  const lines = steps.flatMap((step) => {
    if (step.command.type === 'recordSubmission' || step.command.type === 'holdAnswers') return []
    const texts = [describeCommand(step) ?? [], step.events.map((event) => formatEvent(event).text)].flat()
    return texts.length > 0 ? texts : formatSentence(step.label)
  })
  return { lines, warnings, details: [] }
}
