import { expect, test } from 'vitest'
import { formatEntryHeading, NO_FILTER, createTimeline, type Filter } from '@shared/history/timeline'
import { createTestCampaign, createPlayedOutcome } from '../../../support/campaign-driver'

const driver = createTestCampaign({ a: '1r* 1 2 2 2 2p* 3*' }, [['a_2'], ['a_6'], ['a_7']])
driver.dispatch(
  { type: 'order', army: 'p1-1', to: 'a_3' },
  { type: 'processOrders' },
  { type: 'giveBye', player: 'p3' },
)
driver.dispatch({ type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_3' }, { type: 'closeChallenges' })
driver.dispatch({ type: 'classicResult', battle: driver.battle.id, outcome: createPlayedOutcome(0), fallen: [] })
driver.answerRolls(4, 2).endTurn()
driver.dispatch(
  { type: 'renameArmy', army: 'p1-1', name: 'Éclaireurs' },
  { type: 'order', army: 'p1-1', to: 'a_5', sealed: true },
)

const { entries } = driver.history
const timeline = createTimeline(driver.history)
const findHeadings = (filter: Partial<Filter>) =>
  timeline.findEntries({ ...NO_FILTER, ...filter }).map((index) => formatEntryHeading(entries[index]!))

test('it lists every entry, newest first', () => {
  expect(findHeadings({})).toHaveLength(entries.length)
  expect(findHeadings({ turn: 2 })).toEqual(['The order for Éclaireurs', 'Renaming Vanguard'])
})

test('a search needs every word, ignores case and accents, and knows today’s names', () => {
  expect(findHeadings({ text: 'ECLAIREURS moves' })).toEqual(['Processing orders'])
  expect(findHeadings({ text: 'old fort' })).toEqual(['Spoils of war for Ash'])
})

test('it filters by player and by hex', () => {
  expect(findHeadings({ player: 'p3' })).toEqual(['The bye for Cog'])
  expect(findHeadings({ hex: 'a_3' })).toEqual([
    'The result of Ash v Blue',
    'Ash’s challenge to Blue',
    'Processing orders',
    'The order for Vanguard',
  ])
})

test('a sealed order cannot be read, searched for or filtered out', () => {
  expect(timeline.formatEntry(entries.at(-1)!).map(({ text }) => text)).toEqual(['Éclaireurs has a sealed order.'])
  expect(findHeadings({ hex: 'a_5' })).toEqual([])
  expect(findHeadings({ turn: 2, text: '5' })).toEqual([])
})
