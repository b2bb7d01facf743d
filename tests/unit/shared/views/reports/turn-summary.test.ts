import { expect, test } from 'vitest'
import { createBattleBrief } from '@shared/game/battle-brief'
import { createSampleHistory } from '@shared/sample'
import { createTurnView } from '@shared/views/public/public-view'
import { groupReportEvents } from '@shared/views/reports/turn-summary'
import { createTestCampaign } from '../../../../support/campaign-driver'

test('the report has only the net change of attendance', () => {
  const driver = createTestCampaign({ a: '1r* 1 2f 2 2 2p*' }, [['a_2'], ['a_6']])
  const absenceLines = [true, false, true].map((absent) => {
    driver.dispatch({ type: 'setAbsent', player: 'p1', absent })
    const { membership } = groupReportEvents(createTurnView(driver.history, 1))
    return membership.filter(({ kind }) => kind === 'attendance').map(({ text }) => text)
  })
  const expectedLine = expect.stringMatching(/is absent this turn/)
  expect(absenceLines).toEqual([[expectedLine], [], [expectedLine]])
})

test("a past battle's brief says that it was carried over only if its turn changed", () => {
  const { campaign } = createSampleHistory()
  const battle = Object.values(campaign.battles).find(({ turn, declaredTurn }) => turn === 2 && declaredTurn === 2)!
  const findLine = (turn: number) =>
    createBattleBrief(campaign, { ...battle, turn }).lines.find(({ label }) => label === 'Carried over')?.text
  expect([findLine(2), findLine(3)]).toEqual([undefined, 'From turn 2.'])
})
