import { expect, test } from 'vitest'
import { createPhoneNotice } from '@shared/views/projector/phone-notice'
import { createLeague } from '../../../../support/crusade/crusade-driver'
import { acceptTestSubmissions, createTestReport } from '../../../../support/formats/submissions'

test('a player has reported once their half is waiting or their battle has a result', () => {
  const driver = createLeague(5).pairBattle(['p1'], ['p2']).pairBattle(['p3'], ['p4'])
  const createHalf = (player: string) => createTestReport(driver.campaign, player)
  acceptTestSubmissions(driver, createHalf('p1'), createHalf('p2'))
  expect(createPhoneNotice(driver.campaign, 'http://127.0.0.1:1', [createHalf('p4')]).reporters).toEqual([
    { player: 'p1', hasReported: true },
    { player: 'p2', hasReported: true },
    { player: 'p3', hasReported: false },
    { player: 'p4', hasReported: true },
  ])
})
