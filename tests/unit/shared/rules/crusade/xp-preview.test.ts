import { getBattleXp } from '@shared/rules/crusade/xp-awards'
import { unitResultSchema } from '@shared/model/crusade'
import { expect, test } from 'vitest'
import { createOutcome, createLeague } from '../../../../support/crusade/crusade-driver'

test.each([
  ['played', 0, {}, false, 1],
  ['noVictors', 0, {}, false, 2],
  ['noVictors', 0, { reserve: true }, false, 1],
  ['noVictors', 0, { destroyed: true }, false, 1],
  ['noVictors', 0, { kills: 3, agenda: 2 }, true, 8],
  ['noVictors', 29, {}, true, 1],
] as const)('getBattleXp equals the award: %s, %i XP, %j, marked %s', (ending, xp, row, marked, expectedXp) => {
  const driver = createLeague().addUnit('p1', 'A', 'Infantry', { xp })
  const unitResult = unitResultSchema.parse({ unit: 'a', ...row })
  expect(getBattleXp(driver.campaign, driver.getUnit('a'), unitResult, ending, marked, [])).toBe(expectedXp)
  driver.recordResult(createOutcome(ending), { a: { ...row, marked } })
  while (driver.question?.type === 'dice') driver.answerRolls(6)
  expect(driver.getUnit('a').xp).toBe(xp + expectedXp)
})
