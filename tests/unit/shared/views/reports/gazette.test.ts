import { expect, test } from 'vitest'
import { createSampleHistory } from '@shared/sample'
import { appendCommands } from '@shared/history/append-commands'
import { createTurnView } from '@shared/views/public/public-view'
import { getBattleConsequences, getScoredSides } from '@shared/views/reports/battle-reports'
import { formatBattleHeadline, formatTotals, getHeadline } from '@shared/views/reports/headlines'
import { getCampaignAwards, getMentions } from '@shared/views/reports/mentions'
import { createPlayedOutcome, createTestCampaign } from '../../../../support/campaign-driver'
import { simulateCampaign } from '../../../../support/random/random-player'
import { createTeamLeague, playGame } from '../../../../support/rules/scoring'

/** Blue owns the only city. Ash challenges for it, and the scores are Ash's, then Blue's. */
function playBattleForCity(winner: number, scores: number[]) {
  const driver = createTestCampaign({ a: '1r* 1 2c 2 2 2p*' }, [['a_2'], ['a_6']]).endTurn()
  driver.dispatch({ type: 'order', army: 'p1-1', to: 'a_3' }, { type: 'processOrders' })
  driver.dispatch({ type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_3' }, { type: 'closeChallenges' })
  const outcome = { ...createPlayedOutcome(winner), scores }
  return driver.dispatch({ type: 'classicResult', battle: driver.battle.id, outcome, fallen: [] })
}

test('a conquest that changes the leader is the headline, and its battle says what fell', () => {
  const { view } = playBattleForCity(0, [60, 20]).chooseOption('conquer')
  expect(getHeadline(view)).toBe('Ash seizes the lead at A 3')
  expect(formatTotals([view])).toBe('1 battle fought and 1 hex taken.')
  expect(formatBattleHeadline(view, view.battles[0]!)).toBe('City A 3 falls')
  expect(getBattleConsequences(view, view.battles[0]!)).toEqual([expect.stringMatching(/^Ash takes A 3 from Blue/)])
})

test('a successful defence is reported with the winner first', () => {
  const { view } = playBattleForCity(1, [20, 60])
  expect(getHeadline(view)).toBe('Blue defeats Ash')
  expect(getScoredSides(view.battles[0]!).map(({ side, score }) => [side.name, score])).toEqual([
    ['Blue', 60],
    ['Ash', 20],
  ])
  expect(getCampaignAwards(view, [view]).find(({ title }) => title === 'Greatest victory')?.player).toBe('p2')
})

test('edits to an earlier turn replace the proposals until they are reset', () => {
  const sample = createSampleHistory()
  const proposed = createTurnView(sample, 3)
  expect(getMentions(proposed).map(({ title }) => title)).toContain('Deadliest')
  const mentions = [{ title: 'Best painted', player: 'p2', unit: null, text: 'By vote.' }]
  const edited = appendCommands(sample, [{ type: 'editGazette', turn: 3, edits: { headline: 'Fire', mentions } }], 0)
  expect([getHeadline(createTurnView(edited, 3)), getMentions(createTurnView(edited, 3))]).toEqual(['Fire', mentions])
  expect(getHeadline(createTurnView(edited, 4))).not.toBe('Fire')
  const reset = appendCommands(edited, [{ type: 'editGazette', turn: 3, edits: { headline: null, mentions: null } }], 0)
  expect(createTurnView(reset, 3)).toEqual(proposed)
})

test('every dead or captive Classic unit is in the news of some turn, and a captive names its captor', () => {
  const history = simulateCampaign({ seed: 'gazette', preset: 'classic', players: 6, includesPlayerChanges: false })
  const views = history.campaign.turnRecords.map((_, index) => createTurnView(history, index + 1))
  const news = views.flatMap(({ unitNews }) => unitNews.map(({ kind, unit }) => `${kind} ${unit.id}`))
  const cards = views.flatMap(({ forces }) => forces.flatMap(({ units }) => units))
  const deadCards = cards.filter(({ unavailable }) => unavailable === 'Dead')
  const captiveCards = cards.filter(({ unavailable }) => unavailable?.startsWith('Prisoner'))
  expect(Math.min(deadCards.length, captiveCards.length)).toBeGreaterThan(0)
  for (const { id } of deadCards) expect(news).toContain(`fallen ${id}`)
  for (const { id, captor, unavailable } of captiveCards) {
    expect(news).toContain(`captured ${id}`)
    expect(unavailable).toBe(`Prisoner of ${history.campaign.players[captor!]!.name}`)
  }
})

test('a Crusade unit’s card has the XP to its next rank', () => {
  const cards = createTurnView(createSampleHistory(), 4).forces.flatMap(({ units }) => units)
  const getNextRankXps = (rank: string) =>
    new Set(
      cards
        .filter(({ figures }) => figures[0]!.text === rank)
        .map(({ progress }) => progress!.xp + progress!.xpToNextRank!),
    )
  expect([getNextRankXps('Battle-ready'), getNextRankXps('Blooded')]).toEqual([new Set([6]), new Set([16])])
})

test('adding an extra game is not one of its consequences', () => {
  const { view } = playGame(createTeamLeague(4), ['p1', 'p2'], 0)
  expect(getBattleConsequences(view, view.battles[0]!).join(' ')).not.toContain('is added')
})
