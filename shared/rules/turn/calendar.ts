import { addDays } from 'date-fns/addDays'
import { format } from 'date-fns/format'
import { formatISO } from 'date-fns/formatISO'
import { getISODay } from 'date-fns/getISODay'
import { parseISO } from 'date-fns/parseISO'
import { startOfISOWeek } from 'date-fns/startOfISOWeek'
import { requireValue, throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { dateSchema } from '../../model/schemas'
import type { TurnRecord } from '../../model/turn'
import { getEnabledScenarios } from '../../model/scenarios'
import { hasArmies } from '../../model/capabilities'
import { GAME_NIGHT_WEEKS, LAST_DAY_OF_TURN, NO_DAY } from '../../model/settings/turn'
import { formatList } from '../../util/text-format'

/** ISO dates, such as 2027-03-08. They are advisory: only commands change the phase. */
export interface TurnDates {
  start: string
  ordersDue: string
  challengesStart: string
  challengesEnd: string
  battlesStart: string
  /** Empty if the campaign has no game night. */
  gameNights: string[]
  /** Null if results have no deadline. */
  battlesEnd: string | null
  /** The day before the last, in a turn that has a special scenario. */
  special: string | null
  end: string
}

function addDaysToDate(date: string, days: number): string {
  return formatISO(addDays(parseISO(date), days), { representation: 'date' })
}

/** The day at index `weekday`, where 0 is Monday, in the ISO week of `date`. */
export function getWeekStart(date: string, weekday = 0): string {
  if (!dateSchema.safeParse(date).success) throwValidationError('A date is written like 2027-03-08.')
  return formatISO(addDays(startOfISOWeek(parseISO(date)), weekday), { representation: 'date' })
}

export function createTurnRecord(start: string, weeks: number): TurnRecord {
  return { start, weeks, story: '', absent: [], byes: [], playedEarly: [], retrainings: 0, scores: {} }
}

/** The records of turns 1 to `firstTurn`, which begins on `start`. Earlier turns are dated backwards from it. */
export function createInitialTurnRecords(start: string, weeks: number, firstTurn: number): TurnRecord[] {
  return Array.from({ length: firstTurn }, (_, index) =>
    createTurnRecord(addDaysToDate(start, (index + 1 - firstTurn) * weeks * 7), weeks),
  )
}

/** Recorded turns use their stored dates. Later turns are projected from the current one. */
export function getTurnDates(campaign: Campaign, turn: number): TurnDates {
  const recordedTurn = Math.min(turn, campaign.turnRecords.length)
  const record = requireValue(campaign.turnRecords[recordedTurn - 1], 'turn')
  const weeks = turn === recordedTurn ? record.weeks : campaign.settings.weeksPerTurn
  const weeksAhead = turn === recordedTurn ? 0 : record.weeks + (turn - recordedTurn - 1) * weeks
  const getDateAtOffset = (days: number): string => addDaysToDate(record.start, weeksAhead * 7 + days)
  const { settings } = campaign
  const lastDay = weeks * 7 - 1
  const startWeekday = getISODay(parseISO(record.start)) - 1
  // The offset of the first `weekday` on or after the offset `from`.
  const findWeekday = (weekday: number, from: number): number => from + ((weekday - startWeekday - (from % 7) + 14) % 7)

  const ordersDue = findWeekday(settings.ordersDueDay, 0)
  const challengesEnd = Math.min(findWeekday(settings.challengesDueDay, ordersDue), lastDay)
  const hasScenario = getEnabledScenarios(campaign).some((scenario) => scenario.afterTurn === turn)
  const lastBattleDay = hasScenario ? lastDay - 2 : lastDay
  const firstBattleDay = hasArmies(campaign) ? challengesEnd : 0
  const gameNights =
    settings.gameNightDay === NO_DAY
      ? []
      : selectGameNights(findWeekday(settings.gameNightDay, 0), firstBattleDay, lastBattleDay, settings.gameNightWeeks)
  const resultsDue =
    settings.resultsDueDay === LAST_DAY_OF_TURN ? lastDay : findWeekday(settings.resultsDueDay, lastDay - 6)
  // A deadline never precedes the challenges or the last game night.
  const battlesEnd = Math.max(Math.min(resultsDue, lastBattleDay), firstBattleDay, ...gameNights)
  return {
    start: getDateAtOffset(0),
    ordersDue: getDateAtOffset(ordersDue),
    challengesStart: getDateAtOffset(Math.min(ordersDue + 1, challengesEnd)),
    challengesEnd: getDateAtOffset(challengesEnd),
    battlesStart: getDateAtOffset(Math.min(challengesEnd + 1, battlesEnd)),
    gameNights: gameNights.map(getDateAtOffset),
    battlesEnd: settings.resultsDueDay === NO_DAY ? null : getDateAtOffset(battlesEnd),
    special: hasScenario ? getDateAtOffset(lastDay - 1) : null,
    end: getDateAtOffset(lastDay),
  }
}

/**
 * The game nights from `firstDay` to `lastDay`, as offsets in days. `firstNight` is the weekday's first offset. If the
 * range has no such weekday, the game night is `lastDay`.
 */
function selectGameNights(firstNight: number, firstDay: number, lastDay: number, weeks: number): number[] {
  const nights: number[] = []
  for (let day = firstNight; day <= lastDay; day += 7) if (day >= firstDay) nights.push(day)
  if (nights.length === 0) return [lastDay]
  if (weeks === GAME_NIGHT_WEEKS.every) return nights
  return weeks === GAME_NIGHT_WEEKS.first ? nights.slice(0, 1) : nights.slice(-1)
}

/** Such as "20:00". */
export function formatOrdersDueTime({ settings }: Pick<Campaign, 'settings'>): string {
  return `${String(settings.ordersDueHour).padStart(2, '0')}:00`
}

/** Such as "Thu 11 Mar and Thu 18 Mar". Empty if there is no game night. */
export function formatGameNights({ gameNights }: TurnDates): string {
  return formatList(gameNights.map((date) => formatDay(date)))
}

/** Such as "Tue 9 Mar". */
export function formatDay(date: string, year?: 'with year'): string {
  return format(parseISO(date), year ? 'EEE d MMM yyyy' : 'EEE d MMM')
}
