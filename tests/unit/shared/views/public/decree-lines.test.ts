import { expect, test } from 'vitest'
import { createDecree } from '@shared/game/commands'
import { appendCommands } from '@shared/history/append-commands'
import { groupReportEvents } from '@shared/views/reports/turn-summary'
import { createTestCampaign } from '../../../../support/campaign-driver'

const createCampaign = () => createTestCampaign({ a: '1* - - - 2*' }, [[], []])
const getDecreeTexts = (driver) => groupReportEvents(driver.view).decrees.map(({ text }) => text)

test('each brush stroke is one line, and its reason may be empty', () => {
  const driver = createCampaign().dispatch(
    createDecree(' ', { type: 'paintOwner', hexes: ['a_2', 'a_3', 'a_4'], owner: 'p1' }),
    createDecree('A truce.', { type: 'paintOwner', hexes: ['a_3', 'a_4'], owner: null }),
  )
  expect(getDecreeTexts(driver)).toEqual([
    'Ash takes 3 hexes: A 2, A 3 and A 4. By decree.',
    'Now neutral: A 3 and A 4. By decree: A truce.',
  ])
})

test('a batch of decrees is one line, with its reason once', () => {
  const driver = createCampaign()
  const decrees = ['a_2', 'a_4'].map((hex) =>
    createDecree('Storms.', { type: 'paintLock', hexes: [hex], locked: true }),
  )
  driver.history = appendCommands(driver.history, decrees, 0)
  expect(getDecreeTexts(driver)).toEqual(['Locked: A 2. Locked: A 4. By decree: Storms.'])
})
