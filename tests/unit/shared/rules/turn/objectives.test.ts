import { areObjectiveConditionsMet, getSuggestedObjectives } from '@shared/rules/turn/objectives'
import { expect, test } from 'vitest'
import { createTestCampaign, createPlayedOutcome, type CampaignDriver } from '../../../../support/campaign-driver'

/** Gives Ash the ready-made objective `title`, with one hex to hold. */
function checkObjective(driver: CampaignDriver, title: string, changes = {}) {
  const terms = {
    ...getSuggestedObjectives(driver.campaign).find((objective) => objective.title === title)!,
    hexes: 1,
    ...changes,
  }
  return areObjectiveConditionsMet(driver.dispatch({ type: 'setObjective', player: 'p1', terms }).campaign, 'p1')
}

function playBattle(driver: CampaignDriver, winner: number | null, wager: string | null = null) {
  driver
    .dispatch({ type: 'processOrders' })
    .dispatchDecree({ type: 'challenge', challenger: 'p1', target: 'p2', wager })
  driver.dispatch({ type: 'closeChallenges' })
  return driver
    .dispatch({ type: 'classicResult', battle: driver.battle.id, outcome: createPlayedOutcome(winner), fallen: [] })
    .endTurn()
}

test.each([
  ['Lord of the orbits', { a: '1s 1s 2' }, { a: '1 1 1s 2s' }],
  ['Fuel baron', { a: '1r 1r 1z 2' }, { a: '1r 1r 1r! 2r' }],
  ['Arsenal', { a: '1f 1f 1f 1s 2' }, { a: '1f 1f 1f 1f! 2f' }],
  ['Governor', { a: '1c 1c 1c 2' }, { a: '1c 1c 1c! 2c' }],
  ['Two crowns', { a: '1 1 1 1', b: '1 1 1 1 2' }, { a: '1 1 1 1 1', b: '1 1 1 2' }],
])('“%s” looks met only with the hexes that its text names', (title, met, unmet) => {
  expect([met, unmet].map((worlds) => checkObjective(createTestCampaign(worlds, [[], []]), title))).toEqual([
    true,
    false,
  ])
})

test.each([
  [0, 'a_3', true],
  [0, 'a_2', false],
  [1, 'a_3', false],
  [0, 'a_1', false],
])('“At the gates” with winner %i over %s is %s', (winner, wager, expected) => {
  const driver = playBattle(createTestCampaign({ a: '1* 2 2*' }, [[], []]), winner, wager)
  expect(checkObjective(driver, 'At the gates')).toBe(expected)
})

test.each([
  [[0, 0, 0, 1], true],
  [[0, 0, 1, 0], false],
  [[0, null, 0, 0], false],
])('“Unbroken” with winners %j is %s', (winners, expected) => {
  const driver = createTestCampaign({ a: '1* 2*' }, [[], []])
  for (const winner of winners) playBattle(driver, winner)
  expect(checkObjective(driver, 'Unbroken')).toBe(expected)
})

test('a ready-made objective still needs its hexes, and an edited text is never said to be met', () => {
  const driver = createTestCampaign({ a: '1s 1s 2' }, [[], []])
  expect(checkObjective(driver, 'Lord of the orbits', { hexes: 3 })).toBe(false)
  expect(checkObjective(driver, 'Lord of the orbits', { text: 'Hold three stations at once.' })).toBe(false)
  expect(checkObjective(driver, 'Lord of the orbits', { text: '' })).toBe(true)
})
