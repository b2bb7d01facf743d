import { defineNumberSetting, defineBooleanSetting, defineEnumSetting } from './definition'

/** A weekday setting stores an index into this list. */
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']

/** The values after the weekdays, in `gameNightDay` and `resultsDueDay`. */
export const NO_DAY = WEEKDAYS.length
export const LAST_DAY_OF_TURN = WEEKDAYS.length + 1

/** The values of `gameNightWeeks`. */
export const GAME_NIGHT_WEEKS = { first: 0, last: 1, every: 2 } as const

export const calendarSettings = {
  turns: defineNumberSetting('Calendar', 'Turns in the campaign', 'text', 12, [1, 99]),
  weeksPerTurn: defineNumberSetting('Calendar', 'Weeks in a turn', 'text', 2, [1, 12]),
  turnStartDay: defineEnumSetting('Calendar', 'A turn starts on', 'text', 0, WEEKDAYS),
  gameNightDay: defineEnumSetting('Calendar', 'Game night', 'text', 6, [...WEEKDAYS, 'No game night']),
  gameNightWeeks: defineEnumSetting('Calendar', 'Weeks with a game night', 'text', GAME_NIGHT_WEEKS.first, [
    'The turn’s first',
    'The turn’s last',
    'Every week',
  ]),
  resultsDueDay: defineEnumSetting('Calendar', 'Results are due', 'text', LAST_DAY_OF_TURN, [
    ...WEEKDAYS.map((weekday) => `The last ${weekday}`),
    'No deadline',
    'The turn’s last day',
  ]),
}

/** Apply only with armies. */
export const deadlineSettings = {
  ordersDueDay: defineEnumSetting('Orders and challenges', 'Orders are due on', 'text', 1, WEEKDAYS),
  ordersDueHour: defineNumberSetting('Orders and challenges', 'Hour at which orders are due', 'text', 20, [0, 23]),
  challengesDueDay: defineEnumSetting('Orders and challenges', 'Challenges close on', 'text', 3, WEEKDAYS),
}

/** Apply only without armies. */
export const pairingSettings = {
  playersArrangeGames: defineBooleanSetting(
    'Games',
    'Players arrange their own games, with no pairings',
    'ours',
    false,
  ),
}

/** Apply only on a map without armies. */
export const siteSettings = {
  battlesHaveSites: defineBooleanSetting('Games', 'Each battle is fought at a site on the map', 'ours', false),
}

export const mapSettings = {
  startingArmies: defineNumberSetting('Armies', 'Armies at the start', 'text', 2, [1, 6]),
  armiesStartAnywhere: defineBooleanSetting('Armies', 'A new army may start on any hex its player owns', 'ours', true),
  marchSteps: defineNumberSetting('Armies', 'Steps in a march', 'text', 1, [1, 10]),
  fuelledSteps: defineNumberSetting('Armies', 'Steps in a fuelled move', 'text', 3, [1, 20]),
  armiesTakeNeutral: defineBooleanSetting('Armies', 'Armies alone on a neutral hex take it', 'ours', true),
  retrainingsPerTurn: defineNumberSetting('Armies', 'Warlords the Schola retrains in a turn', 'ours', 1, [0, 10]),

  outproduceRatio: defineNumberSetting(
    'Battles',
    'To outproduce, have more than this many times the factories',
    'text',
    2,
    [1, 10],
  ),
  outproducePercent: defineNumberSetting('Battles', 'Extra points for outproducing, in per cent', 'text', 10, [0, 100]),

  destructionThreshold: defineNumberSetting(
    'Destruction',
    'Destruction roll that devastates a hex',
    'ours',
    7,
    [1, 20],
  ),
  destructionPoints: defineNumberSetting(
    'Destruction',
    'Battle points for each step of the size modifier',
    'text',
    1000,
    [100, 10_000],
  ),
  sabotageModifier: defineNumberSetting('Destruction', 'Modifier for sabotage', 'text', 3, [-10, 10]),
  cityOrPortModifier: defineNumberSetting('Destruction', 'Modifier for a city or port', 'text', -1, [-10, 10]),
  refineryModifier: defineNumberSetting('Destruction', 'Modifier for a refinery', 'text', 1, [-10, 10]),
  devastatedHexesScore: defineBooleanSetting('Destruction', 'A devastated hex keeps its victory points', 'ours', false),

  devastatedHexesOperate: defineBooleanSetting(
    'Destruction',
    'A devastated hex still works as a port, factory or refinery',
    'ours',
    false,
  ),
  breakTiesByHexCount: defineBooleanSetting('Victory', 'A tie for the campaign goes to most hexes', 'ours', true),
}
