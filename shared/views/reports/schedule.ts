import { hasArmies } from '../../model/capabilities'
import type { PublicView } from '../public/types'
import { formatDay, formatGameNights, formatOrdersDueTime, type TurnDates } from '../../rules/turn/calendar'
import type { LabelledLine } from '../../engine/force-rules'
import { isTurnOver } from './turn-summary'
import { formatCount, formatList } from '../../util/text-format'

export interface Schedule {
  turn: number
  lines: LabelledLine[]
}

export function formatDateRange({ start, end }: Pick<TurnDates, 'start' | 'end'>): string {
  return `${formatDay(start)} to ${formatDay(end, 'with year')}`
}

/** The dates of the current turn, while it is in progress, and of the next turn. */
export function getSchedules(view: PublicView): Schedule[] {
  const createSchedule = (turn: number, dates: TurnDates, act: PublicView['act']): Schedule => ({
    turn,
    lines: [...createActLines(act), ...createDateLines(view, dates)],
  })
  return [
    ...(isTurnOver(view) ? [] : [createSchedule(view.turn, view.dates, view.act)]),
    ...(view.nextDates ? [createSchedule(view.turn + 1, view.nextDates, view.nextAct)] : []),
  ]
}

function createActLines(act: PublicView['act']): LabelledLine[] {
  if (!act) return []
  const lines = [
    { label: 'Act', text: act.name },
    { label: 'Battle size', text: act.battlePoints === null ? '' : formatCount(act.battlePoints, 'point') },
    { label: 'Missions', text: formatList(act.missions, 'or') },
    { label: 'In every battle', text: act.rule.trim() },
  ]
  return lines.filter(({ text }) => text !== '')
}

function createDateLines(view: PublicView, dates: TurnDates): LabelledLine[] {
  const mapLines = [
    { label: 'Orders due', text: `${formatDay(dates.ordersDue)}, ${formatOrdersDueTime(view)}` },
    { label: 'Challenges', text: `${formatDay(dates.challengesStart)} to ${formatDay(dates.challengesEnd)}` },
  ]
  return [
    ...(hasArmies(view) ? mapLines : [{ label: 'Starts', text: formatDay(dates.start) }]),
    ...(dates.gameNights.length > 0 ? [{ label: 'Game night', text: formatGameNights(dates) }] : []),
    ...(dates.battlesEnd ? [{ label: 'Battles played by', text: formatDay(dates.battlesEnd) }] : []),
    ...(dates.special ? [{ label: 'Special scenario', text: formatDay(dates.special) }] : []),
  ]
}
