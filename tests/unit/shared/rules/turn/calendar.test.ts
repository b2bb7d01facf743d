import { expect, test } from 'vitest'
import type { SettingKey, Settings } from '@shared/model/settings'
import { GAME_NIGHT_WEEKS, NO_DAY } from '@shared/model/settings/turn'
import { getSchedules } from '@shared/views/reports/schedule'
import type { CampaignDriver } from '../../../../support/campaign-driver'
import { createLeague } from '../../../../support/crusade/crusade-driver'
import { createBorderCampaign } from '../../../../support/rules/battle'

const [WEDNESDAY, THURSDAY, FRIDAY, SUNDAY] = [2, 3, 4, 6]

function getScheduleLines(driver: CampaignDriver, settings: Partial<Settings>) {
  for (const [key, value] of Object.entries(settings))
    driver.dispatch({ type: 'setSetting', key: key as SettingKey, value })
  return getSchedules(driver.view)[0]!.lines.map(({ label, text }) => `${label}: ${text}`)
}

// Turn 1 is in the two weeks from Monday 8 March 2027.
test.each<[Partial<Settings>, string[]]>([
  [{ gameNightDay: THURSDAY }, ['Starts: Mon 8 Mar', 'Game night: Thu 11 Mar', 'Battles played by: Sun 21 Mar']],
  [
    { gameNightDay: THURSDAY, gameNightWeeks: GAME_NIGHT_WEEKS.every, resultsDueDay: FRIDAY },
    ['Starts: Mon 8 Mar', 'Game night: Thu 11 Mar and Thu 18 Mar', 'Battles played by: Fri 19 Mar'],
  ],
  [
    { turnStartDay: FRIDAY, gameNightDay: THURSDAY, gameNightWeeks: GAME_NIGHT_WEEKS.last },
    ['Starts: Fri 12 Mar', 'Game night: Thu 25 Mar', 'Battles played by: Thu 25 Mar'],
  ],
  [{ gameNightDay: NO_DAY, resultsDueDay: NO_DAY }, ['Starts: Mon 8 Mar']],
])('a league with %j has the schedule %j', (settings, expected) => {
  expect(getScheduleLines(createLeague(), settings)).toEqual(expected)
})

test('with armies, game night follows the challenges', () => {
  const driver = createBorderCampaign()
  const settings = { ordersDueDay: FRIDAY, ordersDueHour: 9, challengesDueDay: SUNDAY, gameNightDay: WEDNESDAY }
  expect(getScheduleLines(driver, settings)).toEqual([
    'Orders due: Fri 12 Mar, 09:00',
    'Challenges: Sat 13 Mar to Sun 14 Mar',
    'Game night: Wed 17 Mar',
    'Battles played by: Sun 21 Mar',
  ])
})
